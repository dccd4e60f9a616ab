//! M8 to M10: command dice, doubles and orders.

use super::position::{position, start};
use crate::play::Play;

const LINE: &str = "a foot A7, b foot B7, c foot C7, d foot D7";

/// South rolls a double, then these dice.
fn double(south: &str, north: &str, dice: &[u8]) -> Play {
    position(south, north).open().roll("begin", &[&[2, 2], dice].concat())
}

/// North has shot one of South's officers, and is about to end its turn.
fn bereaved(south: &str) -> Play {
    start(&format!("{south}, fallen officer N5"), "t foot N3").end().fight("battle t fallen", &[6, 6])
}

#[test]
fn m8_each_officer_on_the_table_rolls_a_d3() {
    let south = "a foot A9, b officer B9, c officer C9, d officer D9, late officer arrives=9";
    let play = position(south, "t foot A1").open();
    let roll = play.next_roll("begin", &[]);
    assert_eq!((roll.count, roll.sides), (3, 3));
    assert_eq!(play.roll("begin", &[1, 2, 3]).orders(), "6 orders, 6 left");
}

#[test]
fn m8_with_one_officer_or_none_the_second_die_counts_only_for_the_double() {
    for south in ["a foot A9", "a foot A9, hale officer A9"] {
        let play = position(south, "t foot A1").open();
        assert_eq!(play.next_roll("begin", &[2, 2]).rule, "M9");
        assert_eq!(play.roll("begin", &[2, 3]).orders(), "2 orders, 2 left");
    }
}

#[test]
fn m8_only_the_first_two_dice_make_a_double() {
    let play = position("a foot A9, b officer B9, c officer C9, d officer D9", "t foot A1").open();
    assert_eq!(play.roll("begin", &[1, 3, 3]).orders(), "7 orders, 7 left");
}

#[test]
fn m8_each_lost_officer_costs_an_order_down_to_one() {
    let orders = |dice: [u8; 2]| bereaved("a foot A9").roll("end", &dice).orders();
    assert_eq!([[3, 1], [1, 3]].map(orders), ["2 orders, 2 left", "1 order, 1 left"]);
}

#[test]
fn m8_no_more_units_act_than_there_are_orders() {
    let play = start(LINE, "t foot D5").act("move a A8").act("move b B8").act("move c C6");
    assert_eq!(["move d D8", "battle d t", "battle c t"].map(|action| play.verdict(action)), ["M8", "M8", "allowed"]);
}

#[test]
fn m8_a_side_orders_only_its_own_pieces() {
    let play = start("a foot H5", "t foot H4");
    assert_eq!([play.verdict("move t H3"), play.verdict("battle t a")], ["M8", "M8"]);
}

#[test]
fn m9_one_orders_2d3_units_in_one_connected_group() {
    let play = double(&format!("{LINE}, apart foot H7"), "t foot O1", &[1, 1, 2]);
    assert_eq!(play.orders(), "3 orders, 3 left");
    let play = play.act("move a A5");
    assert_eq!(["move apart H6", "move d D6", "move b B6"].map(|action| play.verdict(action)), ["M9", "M9", "allowed"]);
}

#[test]
fn m9_one_keeps_an_order_for_the_unit_that_links_the_group() {
    let play = double(&format!("{LINE}, below foot A8"), "t foot O1", &[1, 1, 2]).act("move a A5").act("move c C5");
    assert_eq!(["move below A9", "move d D6", "move b B6"].map(|action| play.verdict(action)), ["M9", "M9", "allowed"]);
}

#[test]
fn m9_one_finds_the_group_in_a_large_close_army() {
    let block = (4..=9).flat_map(|row| ('A'..='O').map(move |column| format!("u{column}{row} foot {column}{row}")));
    let play = double(&block.collect::<Vec<_>>().join(","), "t foot O1", &[1, 3, 3]).act("move uH4 H3");
    assert_eq!([play.verdict("move uM4 M3"), play.verdict("move uN4 N3")], ["allowed", "M9"]);
}

#[test]
fn m9_one_orders_all_foot_or_all_cavalry() {
    let play = double("a foot A7, b cavalry B7, c cavalry C7, gun machine-gun D7", "t foot O1", &[1, 3, 3]);
    assert_eq!(play.verdict("move gun D6"), "M9");
    let play = play.act("move b B6");
    assert_eq!([play.verdict("move a A6"), play.verdict("move c C6")], ["M9", "allowed"]);
}

#[test]
fn m9_one_lets_foot_move_two_and_battle_and_cavalry_keep_their_three() {
    for (kind, hex) in [("foot red", "C5"), ("cavalry", "D5")] {
        let play = double(&format!("a {kind} A5"), "t foot E5", &[1, 1, 1]).act(&format!("move a {hex}"));
        assert_eq!(play.verdict("battle a t"), "allowed", "{kind}");
    }
}

#[test]
fn m9_one_leaves_terrain_limits_standing() {
    let play = position("a foot red A5", "t foot E5").terrain("woods", "C5").open().roll("begin", &[2, 2, 1, 1, 1]);
    assert_eq!(play.act("move a C5").verdict("battle a t"), "M21");
}

#[test]
fn m9_two_three_and_four_order_2d3_red_blue_or_green_units() {
    let south =
        "red foot red A7, blue cavalry blue C7, green machine-gun green E7, car armoured-car G7, hale officer I7";
    for (face, grade) in [(2, "red"), (3, "blue"), (4, "green")] {
        let play = double(south, "t foot O1", &[face, 2, 3]);
        let able: Vec<_> = play.battle.actors().iter().map(|&id| play.battle.scenario().piece(id).id.clone()).collect();
        assert_eq!((play.orders().as_str(), able), ("5 orders, 5 left", vec![grade.to_owned()]));
    }
}

#[test]
fn m9_lost_officers_reduce_a_2d3() {
    assert_eq!(bereaved("a foot A9").roll("end", &[2, 2, 3, 2, 3]).orders(), "4 orders, 4 left");
}

#[test]
fn m9_five_orders_one_unit_which_rolls_one_more_die() {
    let play = double("a foot H7, b foot I7, hale officer A9", "t foot H4", &[5]);
    assert_eq!(play.verdict("move hale A8"), "M9");
    assert_eq!(play.fight("battle a t", &[2; 4]).verdict("battle b t"), "M8");
}

#[test]
fn m9_five_lasts_through_a_second_battle_and_not_beyond_the_turn() {
    let play = double("a cavalry H5", "t foot H4", &[5]).fight("battle a t", &[1, 2, 2, 2]).act("follow-up a H4");
    assert_eq!(play.dice("battle a t"), 4);
    assert_eq!(play.act("hold a").next_turn().dice("battle a t"), 3);
}

#[test]
fn m9_five_gives_the_enemys_battle_back_nothing() {
    let play = double("a foot H5", "t armoured-car H4", &[5]);
    assert_eq!(play.next_roll("battle a t", &[2; 4]).count, 3);
}

#[test]
fn m9_five_left_unspent_gives_no_die_once_the_turn_is_over() {
    let south = "a foot A9, hale officer H4";
    let play = position(south, "t foot H5, late foot H4 arrives=2").terrain("water", "I5").start();
    let play = play.roll("end", &[2, 2, 5]).act("end");
    assert_eq!(play.next_roll("retreat hale H6", &[]).count, 3);
}

#[test]
fn m9_six_lets_every_ranged_unit_battle_twice() {
    let south = "a foot G7, b foot H7, c foot I7, d foot J7";
    let play = ["a", "b", "c", "d", "d", "c", "b", "a"]
        .iter()
        .fold(double(south, "t foot H4", &[6]), |play, unit| play.fight(&format!("battle {unit} t"), &[2; 3]));
    assert_eq!(play.verdict("battle a t"), "M10");
}

#[test]
fn m9_six_allows_no_move_and_no_melee() {
    let play = double("a foot H7, close foot H5, spears foot sword-and-spear I5", "t foot H4", &[6]);
    assert_eq!(["move a H6", "battle close t", "battle spears t"].map(|action| play.verdict(action)), ["M9"; 3]);
}

#[test]
fn m9_six_lets_a_gun_set_up_in_place_of_firing() {
    assert_eq!(double("gun artillery H7", "t foot H4", &[6]).act("set-up gun").verdict("battle gun t"), "M10");
}

#[test]
fn m9_a_result_that_fits_no_unit_orders_any_one() {
    for face in [1, 2, 3, 4, 6] {
        let play = double("a truck A7, b truck C7, absent foot arrives=9", "t foot O1", &[face]).act("move a A6");
        assert_eq!([&play.orders(), play.verdict("move b C6")], ["1 order, 0 left", "M8"], "{face}");
    }
}

#[test]
fn m10_all_moves_come_before_all_battles() {
    let play = start("a foot H7, b foot A9", "t foot H4");
    for play in [play.clone().fight("battle a t", &[2; 3]), play.act("end-moves")] {
        assert_eq!(play.verdict("move b A8"), "M10");
    }
}

#[test]
fn m10_a_unit_moves_once_and_battles_once() {
    let play = start("a foot H7, b foot A9", "t foot H4").act("move a H6");
    assert_eq!(play.verdict("move a H5"), "M10");
    assert_eq!(play.fight("battle a t", &[2; 3]).verdict("battle a t"), "M10");
}

#[test]
fn m10_a_unit_spends_one_order_when_it_first_moves_or_battles() {
    let play = start("a foot H7, b foot I7", "t foot H4").act("move a G6").fight("battle a t", &[2; 3]);
    assert_eq!(play.orders(), "3 orders, 2 left");
    assert_eq!(play.fight("battle b t", &[2; 3]).orders(), "3 orders, 1 left");
}
