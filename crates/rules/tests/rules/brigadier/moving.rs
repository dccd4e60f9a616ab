//! B4: moving.

use super::position::{both, choice, ended, ends, faces, hexes, shows, squares};

const ROAD: &str = "A5 B5 C5 D5 E5 F5 G5 H5";

#[test]
fn b4_turning_is_free_during_a_move() {
    for position in both("a infantry H5", "t infantry A1") {
        let play = position.start().act("move a H7 s");
        assert_eq!([&play.at("a"), faces(&play, "a"), &play.orders()], ["H7", "s", "3 orders, 2 left"]);
    }
}

#[test]
fn b4_turning_on_the_spot_is_a_move_after_which_it_may_charge_but_not_shoot() {
    let play = squares("a infantry H5", "t infantry I5").start();
    assert_eq!([play.verdict("turn a H5 n"), play.verdict("turn a H4 e")], ["B4", "B4"]);
    let play = play.act("turn a H5 e");
    assert_eq!(play.orders(), "3 orders, 2 left");
    assert_eq!(["move a H6 n", "shoot a t", "charge a t"].map(|next| play.verdict(next)), ["B3", "B1", "allowed"]);
}

#[test]
fn b4_a_piece_stops_on_coming_next_to_an_enemy() {
    for position in both("a cavalry E5", "t infantry G4") {
        let play = position.start();
        assert_eq!([play.verdict("move a G5 n"), play.verdict("move a H5 n")], ["allowed", "B4"]);
    }
    assert_eq!(squares("lee general E5", "t infantry G4").start().verdict("move lee H5"), "B4");
}

#[test]
fn b4_a_diagonal_enemy_or_a_lone_general_stops_no_one() {
    assert_eq!(squares("a cavalry G7", "t infantry H4").start().verdict("move a G4 n"), "allowed");
    assert_eq!(squares("a cavalry E5", "t infantry A1, grant general G4").start().verdict("move a H5 n"), "allowed");
}

#[test]
fn b4_a_unit_that_starts_next_to_an_enemy_may_leave() {
    assert_eq!(hexes("a infantry H5", "t infantry H4").start().verdict("move a H7 n"), "allowed");
}

#[test]
fn b4_a_column_goes_one_cell_further_wholly_along_a_road() {
    for position in both("a infantry A5, b infantry B4, lee general H5", "t infantry O1") {
        let play = position.terrain("road", ROAD).start();
        assert_eq!(ends(&play, "march", "a"), ["B5", "C5", "D5"]);
        assert_eq!(play.verdict("move a D5 n"), "B1");
        assert_eq!(["march a A6 n", "march b B5 n", "march lee G5"].map(|action| play.verdict(action)), ["B4"; 3]);
    }
}

#[test]
fn b4_a_column_cannot_cut_across_a_gap_in_the_road() {
    let play = squares("a infantry A5", "t infantry O1").terrain("road", "A5 C5").start();
    assert_eq!(play.verdict("march a C5 n"), "B4");
}

#[test]
fn b4_a_column_neither_shoots_nor_charges_until_it_deploys() {
    let play = squares("a cavalry A5", "t infantry C5").terrain("road", ROAD).start();
    assert!(!choice(&play, "march a B5 e").attacks_after);
    let play = play.act("march a B5 e");
    assert_eq!(play.verdict("charge a t"), "B4");
    let play = ended(ended(play));
    assert!(shows(&play, "a", "column"));
    assert_eq!([play.verdict("shoot a t"), play.verdict("charge a t")], ["B4", "B4"]);
    for deployment in ["turn a B5 e", "move a C6 n"] {
        let play = play.clone().act(deployment);
        assert!(!shows(&play, "a", "column") && play.verdict("charge a t") == "allowed");
    }
}

#[test]
fn b4_the_reach_of_a_column_includes_its_march() {
    let reaches = ["", "column"].map(|formation| {
        let play = squares(&format!("a infantry A5 {formation}"), "t infantry O1").terrain("road", ROAD).start();
        play.battle.reach(play.counter("a").id).contains(&"D5".parse().unwrap())
    });
    assert_eq!(reaches, [false, true]);
}

#[test]
fn b4_artillery_enters_woods_or_a_town_only_by_road() {
    for kind in ["woods", "town"] {
        let south = "a foot-artillery A5, b horse-artillery C7, c light-artillery F5, d foot-artillery H5";
        let play = squares(south, "t infantry O1").terrain("road", ROAD).terrain(kind, "C5 F6 H5").start();
        let verdicts = ["a C5", "b C5", "c F6", "d H7"].map(|step| play.verdict(&format!("move {step} n")));
        assert_eq!(verdicts, ["allowed", "B4", "B4", "allowed"], "{kind}");
    }
}

#[test]
fn b4_formed_troops_move_only_one_cell_into_or_out_of_woods() {
    for kind in ["cavalry", "light-cavalry", "infantry", "militia", "spearmen"] {
        for position in both(&format!("a {kind} B5, b {kind} K5"), "t infantry O1") {
            let play = position.terrain("woods", "A5 D5 K5").start();
            let verdicts = ["a A5", "a D5", "b L5", "b M5"].map(|step| play.verdict(&format!("move {step} n")));
            assert_eq!(verdicts, ["allowed", "B4", "allowed", "B4"], "{kind}");
        }
    }
}

#[test]
fn b4_woods_do_not_slow_skirmishers_or_generals_and_towns_slow_no_one() {
    let play = squares("a skirmishers A5, lee general A6, b cavalry A7", "t infantry O1");
    let play = play.terrain("woods", "B5 C5 B6 C6").terrain("town", "B7 C7").start();
    assert_eq!(["move a C5 n", "move lee D6", "move b D7 n"].map(|action| play.verdict(action)), ["allowed"; 3]);
}

#[test]
fn b4_entering_a_stream_costs_one_more() {
    let play =
        squares("a cavalry H7, b infantry C6, c infantry M7", "t infantry M5").terrain("stream", "H6 C6 M6").start();
    let verdicts = ["a H5", "a H4", "b C4", "c M6"].map(|step| play.verdict(&format!("move {step} n")));
    assert_eq!(verdicts, ["allowed", "B4", "allowed", "allowed"]);
    assert_eq!(play.act("move c M6 n").verdict("charge c t"), "B1");
}

#[test]
fn b4_a_road_lifts_no_limit_but_a_column_still_gains_its_cell() {
    let road = squares("a cavalry A5", "t infantry O1").terrain("road", ROAD);
    assert_eq!(ends(&road.clone().terrain("stream", "B5").start(), "march", "a"), ["B5", "C5", "D5"]);
    assert_eq!(ends(&road.terrain("woods", "B5").start(), "march", "a"), ["B5", "C5"]);
}
