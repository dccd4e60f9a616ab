//! T8, T10 and T11 on a free table.

use sandtable_rules::internal::ZoneKind;

use super::position::{bare, drawn_to, opposed};

#[test]
fn t11_a_base_deploys_wholly_within_its_quarter_and_clear_of_others() {
    let position = opposed("a 5 light rifles, b 5 light rifles 300:1000", "t 5 light claws");
    let play = position.block("building", [800, 1000, 900, 1100]).open().act("begin");
    let verdicts =
        ["600,960", "600,959", "600,1141", "419,1000", "741,1050"].map(|at| play.verdict(&format!("deploy a {at}")));
    assert_eq!(verdicts, ["allowed", "T11", "T3", "T11", "Q3"]);
    assert_eq!([play.verdict("deploy t 600,100"), play.verdict("enter a 600,1140")], ["T11", "T11"]);
    let [zone] = &play.battle.zones(play.counter("a").id)[..] else { panic!("one zone") };
    assert_eq!((zone.kind, zone.outline[0]), (ZoneKind::Deployment, [0.0, 900.0]));
    assert_eq!(play.act("deploy a 600,960").act("deploy t 600,240").verdict("roll-1 a"), "allowed");
}

#[test]
fn t11_a_placing_is_brought_inside_the_zone_and_off_other_bases() {
    let play = opposed("a 5 light rifles, b 5 light rifles 300:1000", "t 5 light claws 600:100").open().act("begin");
    assert_eq!(
        [drawn_to(&play, "deploy a 1190,500"), drawn_to(&play, "deploy a 412,1000")],
        [[1140.0, 960.0], [420.0, 1000.0]]
    );
}

#[test]
fn t11_a_late_arrival_touches_its_own_edge() {
    let position = opposed("a 5 light rifles 600:600, b vehicle light rifles arrives=2", "t 5 light claws 900:100");
    let play = position.edges("west", "east").start().act("end").act("end");
    assert_eq!([play.verdict("enter b 41,300"), play.verdict("enter b 40,300")], ["T11", "allowed"]);
    assert_eq!(drawn_to(&play, "enter b 500,300"), [40.0, 300.0]);
}

#[test]
fn t10_a_base_with_a_place_and_a_turn_waits_until_that_place_is_clear() {
    let position = opposed("a 5 light rifles 600:600, b 5 light rifles 600:650 arrives=2", "t 5 light claws 900:100");
    let play = position.start().act("end").act("end");
    assert_eq!(play.at("b"), "due");
    assert_eq!(play.roll("roll-1 a", &[6]).act("move a 600,500").act("end").act("end").at("b"), "600,650");
}

#[test]
fn t8_a_feature_is_held_by_the_only_side_with_a_base_in_it_or_against_it() {
    let result = |south: u16, north: u16| {
        let position = bare(&format!("a 5 light rifles 600:{south}"), &format!("t 5 light claws 600:{north}"));
        let terms = "turns = 1\nobjective = [{ side = 'South', hold = ['building'] }]";
        position.block("building", [500, 500, 700, 700]).with(terms).start().act("end").act("end").result().to_owned()
    };
    assert_eq!([result(760, 439), result(761, 439), result(760, 440)], ["South", "draw", "draw"]);
}

#[test]
fn t8_a_base_that_touches_the_named_edge_may_leave_for_an_action() {
    let position = bare("a 5 light rifles 300:100", "t 5 light claws 900:600");
    let play = position.with("objective = [{ side = 'South', exit = 'north', units = 1 }]").acting();
    assert_eq!(play.verdict("exit a"), "T8");
    assert_eq!(play.act("move a 300,60").act("exit a").result(), "South");
}
