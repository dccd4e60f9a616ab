//! T1, T2, T4, T6, T7 and T12: the table, choices out of turn, and lone leaders.

use super::position::{position, start};

#[test]
fn t1_a1_is_the_north_west_corner() {
    let play = start("a foot A1", "t foot O9");
    assert_eq!(play.cells("move", "a"), ["A2", "A3", "B1", "B2", "B3", "C1"]);
    assert!(play.battle.scenario().cell_called("P1").is_err() && play.battle.scenario().cell_called("A10").is_err());
}

#[test]
fn t2_even_rows_sit_half_a_hex_to_the_east() {
    let play = start("even artillery B2, odd artillery H5", "t foot O1");
    assert_eq!(play.cells("move", "even"), ["A2", "B1", "B3", "C1", "C2", "C3"]);
    assert_eq!(play.cells("move", "odd"), ["G4", "G5", "G6", "H4", "H6", "I5"]);
}

#[test]
fn t2_every_row_has_the_same_number_of_hexes() {
    assert_eq!(start("a artillery O4", "t foot A1").cells("move", "a"), ["N4", "O3", "O5"]);
}

#[test]
fn t4_the_end_hexes_never_block_sight() {
    let play = position("a foot A9", "t foot A1").terrain("woods", "E5 H5").start();
    assert!(play.sees("E5", "H5"));
    assert!(!play.sees("D5", "H5"));
}

#[test]
fn t4_a_line_along_a_hexside_is_blocked_only_from_both_sides() {
    let sees = |woods| position("a foot A9", "t foot A1").terrain("woods", woods).start().sees("H5", "H3");
    assert_eq!([sees("G4"), sees("H4"), sees("G4 H4")], [true, true, false]);
}

#[test]
fn t4_the_two_obstacles_need_not_be_side_by_side() {
    assert!(!position("a foot A9", "t foot A1").terrain("woods", "G6 H4").start().sees("H7", "H3"));
}

#[test]
fn t4_beyond_the_edge_is_open() {
    assert!(position("a foot H9", "t foot H1").terrain("woods", "A4").start().sees("A5", "A3"));
}

#[test]
fn t6_the_defender_is_asked_out_of_turn_and_the_attacker_waits() {
    let play = start("a foot H7, b foot I7", "t foot H4").roll("battle a t", &[1, 2, 2]);
    assert_eq!(play.asked(), "North");
    assert_eq!([play.verdict("battle b t"), play.verdict("end")], ["M16", "M16"]);
    assert_eq!(play.act("retreat t I3").asked(), "South");
}

#[test]
fn t6_a_choice_with_one_answer_is_never_asked() {
    let play = start("a foot H7", "t foot H4, friend foot H3").roll("battle a t", &[1, 2, 2]);
    assert_eq!([play.asked(), &play.at("t")], ["South", "I3"]);
}

#[test]
fn t7_the_standing_retreat_ends_in_the_best_cover() {
    for (woods, town) in [("H3", "I3"), ("I3", "H3")] {
        let play = position("a foot H7", "t foot H4").terrain("woods", woods).terrain("town", town).start();
        assert_eq!(play.fight("battle a t", &[1, 2, 2]).at("t"), town);
    }
}

#[test]
fn t7_losing_least_comes_before_cover() {
    let play = position("a foot H7", "t foot H4").terrain("town", "H3").terrain("water", "G2 H2").start();
    let play = play.roll("battle a t", &[1, 1, 2]);
    assert_eq!(play.cells("retreat", "t"), ["H3", "I2"]);
    assert_eq!(play.standing().unwrap(), "retreat t I2");
    assert_eq!(play.act("retreat t H3").figures("t"), 7);
}

#[test]
fn t12_a_lone_leader_blocks_neither_sight_nor_a_move() {
    let play = start("a foot E5", "t foot H5, chief officer F5");
    assert_eq!([play.verdict("battle a t"), play.verdict("move a G5")], ["allowed", "allowed"]);
}

#[test]
fn t12_an_enemy_in_his_hex_drives_him_off_without_a_roll() {
    let play = start("a foot H5", "t foot A1, chief officer H4").act("move a H4");
    assert_eq!(play.asked(), "North");
    let play = play.act("retreat chief H2");
    assert_eq!([play.at("a"), play.at("chief")], ["H4", "H2"]);
}

#[test]
fn t12_a_leader_with_nowhere_to_go_is_lost() {
    assert_eq!(start("a foot H2", "t foot A1, chief officer H1").act("move a H1").at("chief"), "lost");
}

#[test]
fn t12_a_lone_leader_does_not_block_a_retreat() {
    let play = position("a foot H7, hale officer H3", "t foot H4").terrain("water", "I3").start();
    let play = play.roll("battle a t", &[1, 2, 2]).act("retreat hale G4");
    assert_eq!((play.at("t").as_str(), play.figures("t")), ("H3", 8));
}

#[test]
fn t12_a_lone_leader_does_not_block_deployment() {
    let play = position("a foot", "t foot A1, chief officer H8").open().roll("begin", &[6]).act("deploy a H8");
    assert_eq!(play.roll("retreat chief H7", &[3, 1]).at("a"), "H8");
}
