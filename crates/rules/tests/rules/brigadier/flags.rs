//! B8: disorder and retreats.

use super::position::{BLANK, FLAG, HIT, Position, both, ended, faces, hexes, shows, squares};
use crate::play::Play;

/// `t`, under so many flags from `a`'s three dice, before any choice.
fn flagged(position: Position, flags: usize) -> Play {
    let dice: Vec<_> = (0..3).map(|die| if die < flags { FLAG } else { BLANK }).collect();
    position.start().roll("shoot a t", &dice)
}

#[test]
fn b8_the_first_flag_disorders_and_each_further_one_drives_back_a_cell() {
    let plays = [1, 2, 3].map(|flags| flagged(squares("a infantry H5", "t infantry H4"), flags));
    assert_eq!(plays.each_ref().map(|play| play.at("t")), ["H4", "H3", "H2"]);
    assert!(plays.iter().all(|play| shows(play, "t", "disordered") && faces(play, "t") == "s"));
}

#[test]
fn b8_every_flag_drives_back_a_unit_that_was_disordered_already() {
    let play = squares("a infantry H5, b infantry K4 w", "t infantry H4").start().roll("shoot b t", &[FLAG]);
    assert_eq!(play.roll("shoot a t", &[FLAG, FLAG, BLANK]).at("t"), "H2");
}

#[test]
fn b8_on_hexes_the_defender_chooses_between_the_cells_toward_his_baseline() {
    let play = flagged(hexes("a infantry H5", "t infantry H4"), 3);
    assert_eq!((play.asked(), play.cells("retreat", "t").join(" ")), ("North", "G2 H2 I2".into()));
    assert_eq!([play.verdict("retreat t H3"), play.verdict("end")], ["B8", "B8"]);
}

#[test]
fn b8_a_retreat_is_toward_the_baseline_wherever_the_attack_came_from() {
    assert_eq!(flagged(squares("a infantry G4 e", "t infantry H4 n"), 2).at("t"), "H3");
    assert_eq!(flagged(squares("a infantry H5 n", "t infantry H4").edges("west", "east"), 2).at("t"), "I4");
}

#[test]
fn b8_militia_go_two_cells_for_each_flag() {
    assert_eq!(
        [1, 2, 3].map(|flags| flagged(squares("a infantry H7", "t militia H6"), flags).at("t")),
        ["H6", "H4", "H2"]
    );
}

#[test]
fn b8_light_troops_go_one_or_two_for_each_flag_and_the_standing_choice_is_one() {
    for kind in ["skirmishers", "light-cavalry"] {
        let play = flagged(squares("a infantry H7", &format!("t {kind} H6")).terrain("town", "H3"), 3);
        assert_eq!(play.cells("retreat", "t"), ["H2", "H3", "H4"]);
        assert_eq!(play.standing().unwrap(), "retreat t H4");
        assert_eq!(play.act("retreat t H2").figures("t"), 2);
    }
}

#[test]
fn b8_light_troops_lose_nothing_for_the_second_cell_that_they_need_not_go() {
    let play = flagged(squares("a infantry H3", "t skirmishers H2"), 2);
    assert_eq!((play.at("t"), play.figures("t")), ("H1".into(), 2));
}

#[test]
fn b8_each_cell_beyond_the_edge_is_a_hit() {
    for position in both("a infantry H2", "t infantry H1") {
        let play = flagged(position, 3);
        assert_eq!((play.at("t"), play.figures("t")), ("H1".into(), 2));
    }
    let play = flagged(squares("a infantry H3", "t militia H2"), 2);
    assert_eq!((play.at("t"), play.figures("t")), ("H1".into(), 2));
}

#[test]
fn b8_one_unit_behind_blocks_a_retreat_on_squares_and_it_takes_two_on_hexes() {
    let left = |position| flagged(position, 2).figures("t");
    assert_eq!(both("a infantry H5", "t infantry H4, u infantry H3").map(left), [4, 3]);
    assert_eq!(left(hexes("a infantry H5, b infantry I3", "t infantry H4, u infantry H3")), 3);
}

#[test]
fn b8_a_blocked_retreat_can_destroy_the_unit() {
    let play = flagged(squares("a infantry H2", "t militia H1"), 3);
    assert_eq!([&play.at("t"), play.result()], ["lost", "South"]);
}

#[test]
fn b8_woods_streams_and_enemies_nearby_do_not_shorten_a_retreat() {
    let position =
        squares("a infantry H5, b infantry G3", "t infantry H4").terrain("woods", "H3").terrain("stream", "H2");
    let play = flagged(position, 3);
    assert_eq!((play.at("t"), play.figures("t")), ("H2".into(), 4));
}

#[test]
fn b8_artillery_retreats_into_woods_only_by_road() {
    let position = squares("a infantry H5", "t foot-artillery H4").terrain("woods", "H3");
    let ends = ["H3 H2", "H4 H3"].map(|road| flagged(position.clone().terrain("road", road), 2).at("t"));
    assert_eq!(ends, ["H4", "H3"]);
}

#[test]
fn b8_a_retreat_comes_on_top_of_an_evade() {
    let fate = |south, north| {
        let play = squares(south, north).start().fight("shoot a t", &[HIT, FLAG, FLAG]);
        (play.at("t"), play.figures("t"))
    };
    assert_eq!(fate("a infantry H5", "t skirmishers H4"), ("H2".into(), 2));
    assert_eq!(fate("a infantry H3", "t skirmishers H2"), ("H1".into(), 1));
}

#[test]
fn b8_a_unit_recovers_as_its_own_player_turn_ends() {
    let play = ended(flagged(squares("a infantry H5", "t infantry H4"), 1));
    assert_eq!((shows(&play, "t", "disordered"), play.dice("shoot t a")), (true, 2));
    assert!(!shows(&ended(play), "t", "disordered"));
}

#[test]
fn t7_the_standing_retreat_loses_least_and_then_takes_the_best_cover() {
    let position = hexes("a infantry H5", "t infantry H4").terrain("woods", "H3").terrain("fortification", "I3");
    assert_eq!(flagged(position, 2).standing().unwrap(), "retreat t I3");
    let position = hexes("a infantry H5", "t infantry H4, u infantry H2, v infantry I2").terrain("town", "I3");
    let play = flagged(position, 3);
    assert_eq!(play.standing().unwrap(), "retreat t G2");
    assert_eq!(play.act("retreat t I3").figures("t"), 3);
}
