//! B2: facing and arcs.

use super::position::{both, faces, hexes, squares};
use crate::play::Play;

fn field_of_fire(play: &Play) -> Vec<String> {
    let unit = play.battle.scenario().piece_called("a").expect("a piece called a");
    play.battle.field_of_fire(unit).iter().map(ToString::to_string).collect()
}

#[test]
fn b2_a_unit_faces_a_corner_of_a_hex_or_a_side_of_a_square() {
    let [on_hexes, on_squares] = both("a infantry H5", "t infantry A1").map(|at| at.start().cells("turn", "a"));
    assert_eq!(on_hexes, ["H5 ne", "H5 nw", "H5 s", "H5 se", "H5 sw"]);
    assert_eq!(on_squares, ["H5 e", "H5 s", "H5 w"]);
}

#[test]
fn b2_a_unit_starts_facing_away_from_its_edge() {
    for position in both("a infantry H5, lee general H5", "t infantry A1") {
        assert_eq!(["a", "t", "lee"].map(|piece| faces(&position.start(), piece)), ["n", "s", "none"]);
    }
}

#[test]
fn b2_the_arc_on_hexes_lies_between_the_two_front_hexes() {
    let arc = |facing| field_of_fire(&hexes(&format!("a infantry musket H5 {facing}"), "t infantry A1").start());
    assert_eq!(arc("n"), ["G3", "H3", "I3", "G4", "H4"]);
    assert_eq!(arc("se"), ["I5", "J5", "H6", "I6", "I7"]);
}

#[test]
fn b2_the_arc_on_squares_includes_its_edges_and_range_counts_orthogonal_steps() {
    let play = squares("a infantry musket H5", "t infantry I4").start();
    assert_eq!(field_of_fire(&play), ["H3", "G4", "H4", "I4"]);
    assert_eq!(play.dice("shoot a t"), 1);
}

#[test]
fn b2_a_diagonal_square_is_two_steps_away() {
    let play = squares("a infantry H5", "t infantry I4").start();
    assert_eq!([play.verdict("charge a t"), play.verdict("move a F3 n")], ["B5", "B1"]);
    assert_eq!(play.verdict("move a G6 n"), "allowed");
}

#[test]
fn b2_a_unit_must_name_a_facing_and_a_general_must_not() {
    let play = hexes("a infantry H5, lee general A9", "t infantry A1").start();
    assert_eq!(["move a H4", "move lee A8 n", "turn lee A9 n"].map(|action| play.verdict(action)), ["B2"; 3]);
}

#[test]
fn b2_a_field_of_fire_is_only_what_the_unit_is_fit_to_attack() {
    let field = |unit| field_of_fire(&squares(&format!("a {unit} H5"), "t infantry A1").start());
    assert_eq!([field("spearmen"), field("infantry musket disordered")], [["H4"], ["H4"]]);
    assert!(field("infantry column").is_empty() && field("general").is_empty());
}
