//! M21: terrain.

use super::position::position;

const KINDS: [&str; 7] = ["town", "woods", "scrub", "rocks", "fortification", "ford", "bridge"];

#[test]
fn m21_a_unit_stops_on_entering_rough_ground() {
    let passes = |kind| {
        let play = position("a foot A5", "t foot O1").terrain(kind, "B5").start();
        assert_eq!(play.verdict("move a B5"), "allowed", "{kind}");
        play.verdict("move a C5") == "allowed"
    };
    assert_eq!(KINDS.map(passes), [false, false, false, false, false, true, true]);
}

#[test]
fn m21_rough_ground_does_not_slow_a_unit_that_starts_in_it() {
    assert_eq!(position("a foot A5", "t foot O1").terrain("woods", "A5").start().verdict("move a C5"), "allowed");
}

#[test]
fn m21_terrain_takes_dice_from_fire_and_melee_alike() {
    for south in ["a foot red H7", "a foot red H5"] {
        let dice = |kind| position(south, "t foot H4").terrain(kind, "H4").start().dice("battle a t");
        assert_eq!(KINDS.map(dice), [2, 3, 3, 3, 2, 4, 4]);
    }
}

#[test]
fn m21_towns_woods_scrub_and_fortifications_block_sight() {
    let blocks = |kind| !position("a foot A9", "t foot O1").terrain(kind, "F5").start().sees("E5", "G5");
    assert_eq!(KINDS.map(blocks), [true, true, true, false, true, false, false]);
    assert!(!blocks("water"));
}

#[test]
fn m21_only_natives_in_scrub_battle_on_the_turn_of_entering_rough_ground() {
    let battles = |south, kind| {
        position(south, "t foot H4").terrain(kind, "H5").start().act("move a H5").verdict("battle a t") == "allowed"
    };
    assert_eq!(KINDS.map(|kind| battles("a foot H6", kind)), [false, false, false, false, false, true, true]);
    assert_eq!(KINDS.map(|kind| battles("a foot native H6", kind)), [false, false, true, false, false, true, true]);
}

#[test]
fn m21_a_unit_battles_from_rough_ground_on_later_turns() {
    let play = position("a foot H5 moved", "t foot H4").terrain("woods", "H5").start();
    assert_eq!(play.verdict("battle a t"), "M21");
    assert_eq!(play.next_turn().verdict("battle a t"), "allowed");
}

#[test]
fn m21_only_boats_enter_water_and_it_gives_no_cover() {
    let play = position("a foot H5, launch boat F4", "t boat H4").terrain("water", "F4 G4 H4").start();
    assert_eq!([play.verdict("move a G4"), play.verdict("move launch G4")], ["M21", "allowed"]);
    assert_eq!(play.dice("battle a t"), 3);
}

#[test]
fn m21_fords_and_bridges_are_open_to_boats() {
    for kind in ["ford", "bridge"] {
        let play = position("a boat A5", "t foot O1").terrain("water", "A5 B5 C5").terrain(kind, "B5").start();
        assert_eq!(play.cells("move", "a"), ["B5", "C5"]);
    }
}
