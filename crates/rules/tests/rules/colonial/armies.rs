//! C1 and C2: the elements, and those that carry others.

use sandtable_rules::Scenario;

use super::position::{Position, alone, bare, next_turn, offered, proposed, spot};
use crate::play::state;

fn warnings(position: &Position) -> String {
    format!("{:?}", position.open().battle.scenario().warnings)
}

#[test]
fn c1_each_type_has_its_depth_and_its_move_in_good_going_in_bad_and_by_road() {
    let table = [
        ("general", 30, [500, 200, 500]),
        ("heavy-cavalry", 30, [300, 200, 400]),
        ("cavalry", 30, [500, 200, 500]),
        ("camelry", 30, [500, 500, 500]),
        ("elephants", 40, [300, 200, 400]),
        ("mounted-infantry", 40, [500, 200, 500]),
        ("rifles", 20, [200, 200, 400]),
        ("skirmishers", 30, [300, 300, 400]),
        ("blades", 15, [200, 200, 400]),
        ("spears", 15, [200, 200, 400]),
        ("warband", 20, [200, 200, 400]),
        ("horde", 30, [200, 200, 400]),
        ("gun", 40, [200, 200, 400]),
        ("mortar", 40, [200, 200, 400]),
        ("machine-gun", 40, [200, 200, 400]),
    ];
    for (kind, depth, moves) in table {
        let open = alone(&format!("a {kind} 300:500"));
        let rough = open.clone().block("rough", [200, 300, 400, 590]);
        let road = rough.clone().path("road", &[[300, 600], [300, 0]], 20);
        assert_eq!(open.open().counter("a").footprint.unwrap().size(), [40.0, f64::from(depth)], "{kind}");
        for (position, paces) in [open, rough, road].iter().zip(moves) {
            let verdict =
                |beyond: u16| position.moving().verdict(&format!("move a 300,{} 0", 500 - paces / 4 - beyond));
            assert!(verdict(0) == "allowed" && verdict(1) != "allowed", "{kind} at {paces}p");
        }
    }
}

#[test]
fn c1_a_river_is_crossed_at_100p_except_by_a_bridge() {
    let river = alone("a cavalry 300:420, b cavalry 100:420").path("river", &[[0, 400], [600, 400]], 30);
    let play = river.path("road", &[[100, 600], [100, 0]], 20).moving();
    assert_eq!([play.verdict("move a 300,395 0"), play.verdict("move a 300,394 0")], ["allowed", "C1"]);
    assert_eq!(play.verdict("move b 100,295 0"), "allowed");
}

#[test]
fn c1_camelry_keep_their_group_in_dunes_but_not_in_rough() {
    let verdict = |kind| {
        let position = alone("a camelry 300:500, b camelry 340:500").block(kind, [200, 400, 400, 480]);
        position.moving().verdict("move a+b 300,450 0")
    };
    assert_eq!(["dunes", "oasis", "rough"].map(verdict), ["allowed", "allowed", "C9"]);
}

#[test]
fn c1_an_army_over_its_points_is_warned_of_and_still_plays() {
    let guns = |count: usize| (0..count).map(|number| format!("g{number} gun")).collect::<Vec<_>>().join(",");
    let army = |count| bare(&guns(count), "far blades").with("options = { points = 24 }");
    assert_eq!(warnings(&army(8)), "[]");
    assert!(warnings(&army(9)).contains("27 army points"));
}

fn harbour(south: &str) -> Position {
    alone(south).block("waterway", [0, 0, 100, 600])
}

#[test]
fn c2_a_boat_keeps_to_the_water_and_troops_keep_out_of_it() {
    let play = harbour("boat gunboat 50:400, dhow transport 50:520, a rifles 130:300").moving();
    let verdicts = ["boat 50,300 0", "boat 50,299 0", "boat 90,350 0", "a 110,300 0"];
    assert_eq!(verdicts.map(|it| play.verdict(&format!("move {it}"))), ["allowed", "C9", "C1", "C5"]);
}

#[test]
fn c2_loading_and_unloading_each_cost_a_pip_and_the_load_sails_with_its_boat() {
    let play = harbour("boat gunboat 75:400, a rifles 130:420, b rifles 130:450, c rifles 150:380").moving();
    assert_eq!(play.verdict("load c boat"), "C2");
    let play = play.act("load a boat");
    assert_eq!((spot(&play, "a"), state(&play, "boat")), ("aboard boat".into(), "laden".into()));
    assert_eq!([play.verdict("load b boat"), play.verdict("unload a 130,420 0")], ["C2", "C8"]);
    assert_eq!(play.orders(), "5 PIPs to spend");

    let play = next_turn(play.act("move boat 75,300 0"));
    assert_eq!([play.verdict("unload a 130,420 0"), play.verdict("unload a 30,280 0")], ["C2", "C5"]);
    assert!(offered(&play, "a").iter().any(|order| order.starts_with("unload a")));
    let play = play.act("unload a 130,320 90");
    assert_eq!((spot(&play, "a"), play.orders()), ("130,320 90".into(), "5 PIPs to spend".into()));
}

#[test]
fn c2_a_train_carries_two_and_follows_its_rails_either_way() {
    let train = "train armoured-train 300:400, a rifles aboard='train', b gun aboard='train', c rifles 345:420";
    let play = alone(train).path("railway", &[[300, 600], [300, 380], [340, 260], [340, 0]], 10).moving();
    assert_eq!(play.verdict("load c train"), "C2");
    let verdicts = ["300,500 0", "280,380 0", "300,480 180"].map(|it| play.verdict(&format!("move train {it}")));
    assert_eq!(verdicts, ["allowed", "C1", "C1"]);
    let round_the_bend = proposed(&play, "move train 500,310 0");
    assert!(spot(&play.act(&round_the_bend), "train").starts_with("32"), "{round_the_bend}");
}

#[test]
fn c2_a_boat_with_no_waterway_stays_off_the_table_and_its_load_marches() {
    let play = alone("boat gunboat, a rifles aboard='boat'").open().act("begin");
    assert_eq!([spot(&play, "boat"), spot(&play, "a")], ["withdrawn", "due"]);
}

#[test]
fn c2_a_scenario_cannot_overload_a_carrier() {
    let refusal = |south| Scenario::parse("test.toml", &harbour(south).text()).unwrap_err().to_string();
    assert!(refusal("boat gunboat 50:400, a rifles aboard='boat', b gun aboard='boat'").contains("no room for b"));
    assert!(refusal("boat gunboat aboard='boat'").contains("cannot be carried"));
}
