//! C6 and C7: deployment, ambushes, and what the enemy may know of them.

use sandtable_rules::{Dice, Event, Place, Side, View};

use super::position::{Position, alone, bare, next_turn, offered, proposed, spot};
use crate::play::Play;

#[test]
fn c6_the_defender_deploys_600p_in_and_then_the_attacker_1200p_in_and_the_defender_moves_first() {
    let play = bare("g general, a rifles", "n warband").open().act("begin");
    let verdicts = ["deploy a 300,449 0", "deploy n 300,100 180", "end-deployment"].map(|it| play.verdict(it));
    assert_eq!((play.asked(), verdicts), ("South", ["C6", "C8", "C6"]));
    let play = play.act("deploy a 300,450 0").act("deploy g 300,500 0");
    assert_eq!((play.asked(), play.verdict("deploy n 300,301 180")), ("North", "C6"));
    assert_eq!(play.roll("deploy n 300,300 180", &[3]).asked(), "South");
}

#[test]
fn c6_a_camp_stands_in_good_going_on_the_base_edge_near_its_centre() {
    let play = alone("camp camp, g general").block("rough", [200, 540, 260, 600]).open().act("begin");
    let verdicts = ["300,560", "420,560", "422,560", "300,550", "230,560"];
    assert_eq!(
        verdicts.map(|at| play.verdict(&format!("deploy camp {at} 0"))),
        ["allowed", "allowed", "C6", "C6", "C6"]
    );
    assert_eq!(proposed(&play, "deploy camp 320,500 0"), "deploy camp 320,560 0");
}

#[test]
fn c6_a_camp_cannot_be_cut_off() {
    let cove = |east| {
        let walls = alone("camp camp, g general").block("cliff", [200, 480, 210, 600]);
        walls.block("cliff", [200, 480, east, 490]).block("cliff", [390, 480, 400, 600]).open().act("begin")
    };
    assert_eq!([400, 300].map(|east| cove(east).verdict("deploy camp 300,560 0")), ["C6", "allowed"]);
}

#[test]
fn c6_a_town_takes_the_camp_its_denizens_and_one_element_however_far_in() {
    let town = alone("camp camp, folk denizens, a rifles, b rifles").block("town", [100, 300, 220, 420]);
    let play = town.open().act("begin");
    assert_eq!(play.verdict("deploy folk 300,500 0"), "C6");
    let play = play.act("deploy camp 130,370 0").act("deploy folk 180,370 0").act("deploy a 130,320 0");
    assert_eq!(play.verdict("deploy b 180,320 0"), "C17");
}

#[test]
fn c6_a_side_whose_edge_is_a_waterway_measures_from_the_shore() {
    let play = alone("a rifles, boat gunboat").block("waterway", [0, 520, 600, 600]).open().act("begin");
    assert_eq!([370, 369].map(|y| play.verdict(&format!("deploy a 300,{y} 0"))), ["allowed", "C6"]);
    let afloat = offered(&play, "boat").swap_remove(0);
    assert_eq!(spot(&play.act(&afloat).roll("load a boat", &[1]), "a"), "aboard boat");
}

#[test]
fn c6_an_element_is_brought_into_its_zone_and_into_line() {
    let play = alone("a rifles 300:450, b gun, c gun").open().act("begin");
    assert_eq!(proposed(&play, "deploy b 335,300 5"), "deploy b 340,450 0");
    assert_eq!(proposed(&play, "deploy b 5,500 0"), "deploy b 20,500 0");
}

#[test]
fn t10_a_late_arrival_takes_its_place_or_comes_on_at_its_edge() {
    let play = next_turn(alone("a rifles 300:450, b gun 100:500 arrives=2, c gun arrives=2").moving());
    assert_eq!((spot(&play, "b"), play.verdict("enter c 200,500 0")), ("100,500 0".into(), "T11"));
    assert_eq!(play.act("enter c 200,560 0").orders(), "6 PIPs to spend");
}

fn in_ambush(hidden: &str) -> Position {
    let woods = bare(&format!("a rifles 300:550, {hidden}"), "n blades 480:140").block("woods", [50, 250, 200, 350]);
    woods.block("rough", [250, 250, 350, 350]).block("marsh", [420, 100, 540, 200])
}

#[test]
fn c7_the_defender_may_leave_four_in_ambush_or_six_in_a_large_battle() {
    let verdict = |count: usize, points: u8| {
        let hidden: Vec<_> = (0..count).map(|number| format!("h{number} horde")).collect();
        let position = in_ambush(&hidden.join(",")).with(&format!("options = {{ points = {points} }}"));
        position.open().act("begin").verdict("end-deployment")
    };
    assert_eq!([verdict(4, 24), verdict(5, 24), verdict(6, 36), verdict(7, 36)], ["allowed", "C7", "allowed", "C7"]);
    assert_eq!(bare("a rifles 300:550", "n blades").open().act("begin").verdict("end-deployment"), "C6");
}

#[test]
fn c7_an_army_that_brings_36_points_may_hide_six_though_its_scenario_names_none() {
    let verdict = |guns: u16| {
        let hidden = (0..6).map(|number| format!("h{number} elephants"));
        let placed = (0..guns).map(|number| format!("g{number} gun {}:500", 40 + 40 * number));
        in_ambush(&hidden.chain(placed).collect::<Vec<_>>().join(",")).open().act("begin").verdict("end-deployment")
    };
    assert_eq!([5, 6].map(verdict), ["C7", "allowed"]);
}

#[test]
fn c7_one_pip_places_the_whole_ambush_in_one_feature_free_of_enemy() {
    let play = in_ambush("b warband ambush, c warband ambush").open().roll("begin", &[1]);
    assert_eq!([play.verdict("ambush b 300,450 0"), play.verdict("ambush b 500,175 0")], ["C7", "C7"]);
    let play = play.act("ambush b 100,300 0");
    assert_eq!((play.orders().as_str(), play.verdict("ambush c 300,300 0")), ("0 PIPs to spend", "C7"));
    assert_eq!(spot(&play.act("ambush c 140,300 0"), "c"), "140,300 0");
}

#[test]
fn c7_those_not_placed_by_the_second_bound_are_lost_and_the_player_is_warned() {
    let forfeits = |play: &Play| play.battle.options(None)[0].forfeits;
    let first = in_ambush("b horde ambush").moving();
    let second = next_turn(first.clone());
    assert_eq!((forfeits(&first), forfeits(&second), second.verdict("ambush b 100,300 0")), (false, true, "allowed"));
    assert_eq!(spot(&second.roll("end-moves", &[1]), "b"), "lost");
}

/// All that North is shown and offered while both sides play a turn.
fn known_to_north(hidden: &str) -> Vec<(View, Vec<Event>, Vec<String>)> {
    let mut play = in_ambush(hidden).open();
    let actions = ["begin", "deploy g 300,500 0", "move a 340,550 0", "end-moves", "move n 480,180 180", "end-moves"];
    let mut dice = Dice::seeded(4);
    let watch = |action| {
        let action = play.battle.scenario().action(action).expect("an action of this scenario");
        let events = play.battle.apply(action, &mut dice).expect("a legal action");
        (play.battle.view(Side::Second), events, offered(&play, "n"))
    };
    actions.map(watch).into()
}

#[test]
fn c7_changing_a_secret_changes_nothing_that_the_enemy_sees() {
    let known = known_to_north("g general, x warband ambush, y lurkers");
    assert!(known[0].0.pieces[1..4].iter().all(|piece| piece.place == Place::Unknown && piece.name.is_empty()));
    assert!(!known[3].2.is_empty());
    for other in
        ["x rifles ambush, y lurkers trap", "x water-lurkers, y cavalry ambush", "x horde ambush, y blades ambush"]
    {
        assert_eq!(known_to_north(&format!("g general, {other}")), known, "{other}");
    }
}
