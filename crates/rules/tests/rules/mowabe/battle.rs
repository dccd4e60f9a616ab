//! M11 to M14 and M17: targets, dice, hits and battling back.

use super::position::{position, start};

#[test]
fn m11_units_of_either_side_block_sight() {
    for (south, north) in [("a foot E5, b foot F5", "t foot H5"), ("a foot E5", "t foot H5, u foot G5")] {
        assert_eq!(start(south, north).verdict("battle a t"), "M11");
    }
}

#[test]
fn m11_lone_officers_and_flying_aeroplanes_do_not_block_sight() {
    let play = start("a foot E5, hale officer F5", "t foot H5, plane aeroplane G5");
    assert_eq!(play.verdict("battle a t"), "allowed");
    assert_eq!(start("a foot E5", "t foot H5, plane aeroplane G5 landed").verdict("battle a t"), "M11");
}

#[test]
fn m11_a_unit_next_to_an_enemy_unit_attacks_only_an_adjacent_one() {
    let play = start("a foot H5", "near truck H4, far foot K5");
    assert_eq!([play.verdict("battle a far"), play.verdict("battle a near")], ["M11", "allowed"]);
}

#[test]
fn m11_a_lone_officer_or_a_flying_aeroplane_pins_no_one() {
    assert_eq!(start("a foot H5", "chief officer H4, plane aeroplane G5, t foot K5").verdict("battle a t"), "allowed");
}

#[test]
fn m11_a_flying_aeroplane_blocks_no_move_or_retreat() {
    assert_eq!(start("a foot H5", "t aeroplane H4").act("move a H4").at("a"), "H4");
    let play = position("a foot H7, plane aeroplane H3", "t foot H4").terrain("water", "I3").start();
    assert_eq!(play.fight("battle a t", &[1, 2, 2]).at("t"), "H3");
}

#[test]
fn m11_a_flying_aeroplane_supports_no_one() {
    let play = start("a foot H7", "t foot H4, u foot G4, plane aeroplane I4").fight("battle a t", &[1, 2, 2]);
    assert_ne!(play.at("t"), "H4");
}

#[test]
fn m11_friends_are_not_targets() {
    assert_eq!(start("a foot H5, b foot H4", "t foot A1").verdict("battle a b"), "M11");
}

#[test]
fn m12_an_officer_adds_a_die_and_only_the_targets_terrain_takes_any() {
    let position = position("a foot H6, hale officer H6", "t foot H4").terrain("town", "H6");
    assert_eq!(position.start().dice("battle a t"), 4);
    assert_eq!(position.terrain("woods", "H4").start().dice("battle a t"), 3);
}

#[test]
fn m12_with_no_dice_left_there_is_no_attack() {
    assert_eq!(position("a foot green H5", "t foot H4").terrain("town", "H4").start().verdict("battle a t"), "M12");
}

#[test]
fn m12_six_and_five_hit_one_is_a_flag_and_the_rest_miss() {
    let result = |face| {
        let play = start("a foot H7", "t foot H4, u foot I3").fight("battle a t", &[face, 3, 3]);
        format!("{} at {}", play.figures("t"), play.at("t"))
    };
    assert_eq!([1, 2, 3, 4, 5, 6].map(result), ["8 at H3", "8 at H4", "8 at H4", "8 at H4", "7 at H4", "7 at H4"]);
}

#[test]
fn m12_each_hit_removes_a_figure_until_none_is_left() {
    assert_eq!(start("a foot H7", "t foot H4").fight("battle a t", &[6, 5, 6]).figures("t"), 5);
    assert_eq!(start("a foot H7", "t foot H4 hits=6").fight("battle a t", &[6, 5, 6]).at("t"), "lost");
}

#[test]
fn m13_a_red_unit_ignores_the_first_bonus_hit_of_each_fire() {
    let play = start("a foot H7, b foot I7", "t foot red H4").fight("battle a t", &[5, 5, 6]);
    assert_eq!(play.figures("t"), 6);
    assert_eq!(play.fight("battle b t", &[5, 2, 2]).figures("t"), 6);
}

#[test]
fn m13_a_red_unit_takes_every_bonus_hit_in_melee() {
    assert_eq!(start("a foot H5", "t foot red H4").fight("battle a t", &[5, 5, 2]).figures("t"), 6);
}

#[test]
fn m13_an_aeroplane_is_never_an_adjacent_enemy() {
    assert_eq!(start("a aeroplane H5", "t foot red H4").fight("strafe a t", &[5, 5, 2]).figures("t"), 7);
}

#[test]
fn m13_machine_guns_and_artillery_ignore_all_bonus_hits() {
    for kind in ["machine-gun", "artillery"] {
        let play = start("a foot H5", &format!("t {kind} H4"));
        assert_eq!(play.fight("battle a t", &[5, 5, 6]).figures("t"), 3, "{kind}");
    }
}

#[test]
fn m14_hits_come_before_flags() {
    let play = start("a foot H7", "t foot H4 hits=7").roll("battle a t", &[1, 6, 2]);
    assert_eq!(play.at("t"), "lost");
}

#[test]
fn m14_an_officer_who_falls_gives_no_support_against_the_same_attack() {
    let play = start("a foot H5", "t foot H4, chief officer H4, u foot I3");
    assert_eq!(play.clone().fight("battle a t", &[1, 2, 2, 6]).at("t"), "H3");
    assert_eq!(play.fight("battle a t", &[2, 2, 2, 6]).figures("a"), 8);
}

#[test]
fn m17_a_supported_unit_battles_back_at_full_effect() {
    let play = start("a foot H5", "t foot red H4, u foot H3, v foot I3").fight("battle a t", &[6, 6, 6, 6, 5, 1, 2]);
    assert_eq!((play.figures("t"), play.figures("a")), (5, 6));
    assert_ne!(play.at("a"), "H5");
}

#[test]
fn m17_an_unsupported_unit_does_not_battle_back() {
    assert_eq!(start("a foot H5", "t foot H4, u foot H3").fight("battle a t", &[2; 3]).figures("a"), 8);
}

#[test]
fn m17_a_unit_that_retreats_does_not_battle_back_even_if_it_is_still_adjacent() {
    let position = position("a foot G4", "t foot H4, chief officer H4").terrain("water", "I3");
    assert_eq!(position.start().fight("battle a t", &[1, 1, 2, 2]).at("t"), "H3");
}

#[test]
fn m17_supported_unit_battles_back_after_a_blocked_retreat() {
    let play = start("a foot H5", "t foot H4, u foot H3, v foot I3").fight("battle a t", &[1, 1, 1, 6, 2, 2]);
    assert_eq!((play.figures("t"), play.figures("a")), (6, 7));
}

#[test]
fn m17_there_is_no_battle_back_against_fire() {
    assert_eq!(start("a foot H6", "t foot H4, u foot H3, v foot I3").fight("battle a t", &[2; 3]).figures("a"), 8);
}

#[test]
fn m17_the_attackers_terrain_counts_and_there_is_no_battle_back_against_a_battle_back() {
    let play = position("a foot H5", "t foot H4").terrain("town", "H4 H5").start().fight("battle a t", &[2, 6]);
    assert_eq!((play.figures("a"), play.figures("t")), (7, 8));
}

#[test]
fn m17_terrain_may_leave_no_dice_to_battle_back_with() {
    let play = position("a foot H5", "t foot green H4").terrain("town", "H4 H5").start();
    assert_eq!(play.fight("battle a t", &[2]).figures("a"), 8);
}

#[test]
fn m17_there_is_no_follow_up_after_a_battle_back() {
    let play = position("a foot H5", "t cavalry H4").terrain("town", "H4").start().fight("battle a t", &[2, 1, 2, 2]);
    assert_ne!(play.at("a"), "H5");
    assert_eq!([play.asked(), play.verdict("follow-up t H5")], ["South", "M10"]);
}
