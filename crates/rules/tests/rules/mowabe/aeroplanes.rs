//! M25 and M26: aeroplanes.

use super::position::{position, start};

#[test]
fn m25_in_flight_it_ignores_terrain_may_share_any_hex_and_battles_after_five() {
    let play = position("a aeroplane A5", "t foot F5, u foot C5").terrain("woods", "B5 F5").terrain("water", "D5");
    let play = play.start().act("move a F5");
    assert_eq!([&play.at("a"), play.verdict("bomb a t")], ["over F5", "allowed"]);
}

#[test]
fn m25_it_bombs_only_its_own_hex_with_four_dice_and_no_bonus_hits() {
    assert_eq!(start("a aeroplane H5", "t foot H4").verdict("bomb a t"), "M25");
    assert_eq!(start("a aeroplane H4", "t foot H4").fight("bomb a t", &[5, 5, 5, 6]).figures("t"), 7);
}

#[test]
fn m25_it_strafes_up_to_two_hexes_with_three_dice_and_bonus_hits() {
    assert_eq!(start("a aeroplane H7", "t foot H4").verdict("strafe a t"), "M25");
    for hex in ["H4", "H5", "H6"] {
        assert_eq!(start(&format!("a aeroplane {hex}"), "t foot H4").fight("strafe a t", &[5, 6, 2]).figures("t"), 6);
    }
}

#[test]
fn m25_it_either_bombs_or_strafes_and_nothing_else_does() {
    let play = start("a aeroplane H4, b foot H7", "t foot H4");
    assert_eq!([play.verdict("battle a t"), play.verdict("strafe b t")], ["M25", "M25"]);
    assert_eq!(play.fight("bomb a t", &[2; 4]).verdict("strafe a t"), "M10");
}

#[test]
fn m25_both_attacks_count_as_fire() {
    let play = start("a aeroplane H4", "t machine-gun H4, chief officer H4");
    assert_eq!(play.clone().fight("bomb a t", &[2, 2, 2, 2, 6, 5]).at("chief"), "H4");
    assert_eq!(play.fight("strafe a t", &[2, 2, 2, 6, 5]).at("chief"), "H4");
}

#[test]
fn m25_its_target_keeps_its_cover() {
    let play = position("a aeroplane H4", "t foot H4").terrain("town", "H4").start();
    assert_eq!([play.dice("bomb a t"), play.dice("strafe a t")], [2, 1]);
}

#[test]
fn m25_units_block_sight_to_and_from_the_air_and_terrain_does_not() {
    let play = position("a aeroplane F5", "t machine-gun H5").terrain("woods", "G5").start();
    assert_eq!([play.verdict("strafe a t"), play.end().verdict("battle t a")], ["allowed", "allowed"]);
    let play = start("a aeroplane F5", "t machine-gun H5, u foot G5");
    assert_eq!([play.verdict("strafe a t"), play.end().verdict("battle t a")], ["M11", "M11"]);
}

#[test]
fn m25_after_six_turns_ordered_or_not_it_flies_home_for_no_token() {
    let play = (1..6).fold(start("a aeroplane H9", "t foot A1"), |play, _| play.next_turn());
    assert_eq!((play.at("a").as_str(), play.counter("a").gauge), ("over H9", Some(1)));
    let play = play.end();
    assert_eq!((play.at("a").as_str(), play.tokens().0), ("withdrawn", [0, 0]));
}

#[test]
fn m25_only_machine_guns_and_aeroplanes_attack_it_in_flight() {
    let attacks = [
        ("foot H5", "battle", "M25"),
        ("artillery set-up H7", "battle", "M25"),
        ("aeroplane H4", "bomb", "M25"),
        ("machine-gun H7", "battle", "allowed"),
        ("armoured-car H4", "battle", "allowed"),
        ("boat late-machine-gun H7", "battle", "allowed"),
        ("aeroplane H6", "strafe", "allowed"),
    ];
    for (attacker, verb, verdict) in attacks {
        let play = start(&format!("a {attacker}"), "t aeroplane H4");
        assert_eq!(play.verdict(&format!("{verb} a t")), verdict, "{attacker}");
    }
}

#[test]
fn m25_in_flight_it_ignores_flags_has_no_cover_and_never_battles_back() {
    let play = position("a machine-gun H5", "t aeroplane H4").terrain("town", "H4").start();
    assert_eq!(play.roll("battle a t", &[1, 1, 1]).at("t"), "over H4");
}

#[test]
fn m25_in_flight_each_hit_is_rolled_again_and_a_six_destroys_it() {
    let play = start("a machine-gun H7", "t aeroplane H4");
    assert_eq!([5, 6].map(|face| play.clone().fight("battle a t", &[6, 5, 2, 5, face]).at("t")), ["over H4", "lost"]);
}

#[test]
fn m25_on_the_ground_it_is_hit_and_retreats_as_a_truck() {
    let play = position("a foot H7", "t aeroplane H4 landed").terrain("woods", "I3").start();
    assert_eq!(play.clone().fight("battle a t", &[6, 2, 2, 5]).at("t"), "lost");
    assert_eq!(play.fight("battle a t", &[1, 1, 2]).at("t"), "H3");
}

#[test]
fn m25_on_the_ground_it_neither_moves_nor_battles() {
    let play = start("a aeroplane H5 landed", "t foot H4");
    assert_eq!([play.verdict("move a H6"), play.verdict("strafe a t")], ["M26", "M25"]);
    assert_eq!(play.end().fight("battle t a", &[2; 3]).figures("t"), 8);
}

#[test]
fn m26_a_landing_run_is_two_empty_open_hexes_and_ends_in_the_second() {
    let strip = |south| position(south, "t foot O1").terrain("scrub", "G4 H4 G6 H6 I5").start();
    assert_eq!(strip("a aeroplane E5").act("land a H5").at("a"), "H5");
    assert_eq!(strip("a aeroplane E5").verdict("land a H4"), "M26");
    assert_eq!(strip("a aeroplane E5, b foot G5").verdict("land a H5"), "M26");
    assert_eq!(strip("a aeroplane E5, b foot H5").verdict("land a H5"), "M26");
}

#[test]
fn m26_landing_is_the_turns_move_and_empties_the_tank() {
    let play = start("a aeroplane A5, b foot A9", "t foot H5");
    assert_eq!(play.verdict("land a G5"), "M1");
    let play = play.act("land a F5");
    assert_eq!((play.counter("a").gauge, play.orders().as_str()), (Some(0), "3 orders, 2 left"));
    assert_eq!(play.next_turn().verdict("take-off a F7"), "M26");
}

#[test]
fn m26_refuelling_takes_two_ordered_turns_next_to_a_bowser_or_aircrew() {
    for helper in ["bowser", "aircrew"] {
        let play = start(&format!("a aeroplane H5 landed fuel=0, b {helper} H6"), "t foot A1").act("refuel a");
        assert_eq!([play.verdict("refuel a"), &play.orders()], ["M10", "3 orders, 2 left"]);
        let play = play.next_turn();
        assert_eq!(play.verdict("take-off a J5"), "M26");
        let play = play.act("refuel a");
        assert_eq!((play.counter("a").gauge, play.verdict("take-off a J5")), (Some(6), "M10"));
    }
}

#[test]
fn m26_nothing_else_refuels_it() {
    let play = start("a aeroplane H5 landed fuel=0, b truck H6, far bowser H7", "t bowser H4");
    assert_eq!(play.verdict("refuel a"), "M26");
}

#[test]
fn m26_a_bowser_carries_nothing_and_aircrew_are_four_figures_that_move_two_and_never_battle() {
    let play = start("fuel bowser A9, a foot B9, crew aircrew H5", "t foot H4");
    assert_eq!(play.figures("crew"), 4);
    let verdicts = ["load a fuel", "move crew J5", "move crew K5", "battle crew t"].map(|action| play.verdict(action));
    assert_eq!(verdicts, ["M24", "allowed", "M1", "M1"]);
}

#[test]
fn m26_taking_off_needs_two_empty_open_hexes_in_any_straight_line() {
    let play = position("a aeroplane H5 landed, b foot G5", "t foot J5").terrain("rocks", "H6").start();
    assert_eq!(play.cells("take-off", "a"), ["G3", "G7", "I3"]);
}

#[test]
fn m26_taking_off_takes_the_turn_and_the_first_of_the_fuel() {
    let play = start("a aeroplane H5 landed", "t foot K5").act("take-off a J5");
    assert_eq!([&play.at("a"), play.verdict("strafe a t")], ["over J5", "M10"]);
    assert_eq!(play.end().counter("a").gauge, Some(5));
}
