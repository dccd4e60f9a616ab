//! F9, F13 and the sight of F8.

use super::position::{Position, draft, revised, start};

#[test]
fn f8_woods_buildings_and_hills_block_sight_and_no_other_terrain_does() {
    let kinds = "woods buildings fields fences entrenchment stream rough bridge ford marsh lake river hill road";
    for kind in kinds.split(' ') {
        let verdict = revised("a line F6", "t line F4").terrain(kind, "F5").start().verdict("shoot a t");
        assert_eq!(verdict, if ["woods", "buildings", "hill"].contains(&kind) { "F8" } else { "allowed" }, "{kind}");
    }
}

#[test]
fn f8_units_of_either_side_block_sight_even_from_a_hill() {
    let from_hill = |south, north| revised(south, north).terrain("hill", "F7").start().verdict("shoot a t");
    assert_eq!(from_hill("a light-artillery F7, b line F5", "t line F3"), "F8");
    assert_eq!(from_hill("a light-artillery F7", "t line F3, u line F5"), "F8");
}

#[test]
fn f8_muskets_reach_an_entrenchment_only_from_the_next_square() {
    for edition in [revised, draft] {
        let verdict = |south| edition(south, "t line F4").terrain("entrenchment", "F4").start().verdict("shoot a t");
        assert_eq!(["a line F6", "a line F5", "a light-artillery F8"].map(verdict), ["F8", "allowed", "allowed"]);
    }
}

#[test]
fn f9_muskets_reach_two_squares_and_artillery_four() {
    for edition in [revised, draft] {
        let verdict = |south| edition(south, "t line F2").start().verdict("shoot a t");
        assert_eq!(["a line H4", "a light-artillery J6", "a medium-artillery F6"].map(verdict), ["allowed"; 3]);
        assert_eq!(["a line F5", "a light-artillery F7", "a medium-artillery K2"].map(verdict), ["F9"; 3]);
    }
}

#[test]
fn f9_muskets_must_take_a_nearest_target() {
    let play = draft("a line F6", "t line F4, u line E7, v line G7").start();
    assert_eq!([play.verdict("shoot a t"), play.verdict("volley a t")], ["F9", "F9"]);
    assert_eq!(play.cells("shoot", "a"), ["u", "v"]);
}

#[test]
fn f9_a_nearer_enemy_that_cannot_be_shot_is_ignored() {
    let play = revised("a line F6", "t line F4, u line G7").terrain("woods", "G6 F7").start();
    assert_eq!([play.verdict("shoot a u"), play.verdict("shoot a t")], ["F8", "allowed"]);
}

#[test]
fn f9_artillery_takes_any_target_unless_an_enemy_is_next_to_it() {
    assert_eq!(start("a light-artillery F6", "t line F2, u line H6").cells("shoot", "a"), ["t", "u"]);
    let play = start("a light-artillery F6", "t line F2, u line G6");
    assert_eq!([play.verdict("shoot a t"), play.verdict("shoot a u")], ["F9", "allowed"]);
}

#[test]
fn f9_in_the_revision_muskets_reach_cover_only_at_one_square() {
    for kind in ["woods", "buildings", "fields", "fences"] {
        let verdict = |position: Position| position.terrain(kind, "F4").start().verdict("shoot a t");
        assert_eq!(verdict(revised("a line F6", "t line F4")), "F9");
        assert_eq!(verdict(revised("a line F5", "t line F4")), "allowed");
        assert_eq!(verdict(revised("a light-artillery F8", "t line F4")), "allowed");
        assert_eq!(verdict(draft("a line F6", "t line F4")), "allowed");
    }
}

#[test]
fn f9_in_the_revision_a_volley_reaches_only_one_square() {
    let verdicts = [revised, draft].map(|edition| edition("a line F6", "t line F4").start().verdict("volley a t"));
    assert_eq!(verdicts, ["F9", "allowed"]);
}

#[test]
fn f9_friends_and_absent_units_are_no_targets() {
    let play = start("a line F6, b line F5", "t line arrives=3");
    assert_eq!([play.verdict("charge a b"), play.verdict("shoot a t")], ["F9", "F9"]);
}

#[test]
fn f9_the_field_of_fire_is_what_the_unit_could_reach() {
    let play = revised("a line A8", "t line L1").terrain("fields", "A6").terrain("woods", "B7").start();
    let cells = play.battle.field_of_fire(play.counter("a").id);
    assert_eq!(cells.iter().map(ToString::to_string).collect::<Vec<_>>(), ["A7", "B7", "B8", "C8"]);
}

#[test]
fn f13_a_charge_starts_from_an_adjacent_square() {
    let verdict = |north| start("a light F6", north).verdict("charge a t");
    assert_eq!(["t line F5", "t line G7", "t line F4"].map(verdict), ["allowed", "allowed", "F13"]);
}

#[test]
fn f13_a_charge_needs_no_sight_but_the_reply_does() {
    let play = revised("a line F6", "t line G5").terrain("woods", "F5 G6").start();
    assert_eq!(play.odds("charge a t").attacker.loss, [1.0]);
}
