//! B3: brigades.

use super::position::{BLANK, both, choice, ended, ends, faces, hexes, shows, squares};

const BRIGADE: &str = "lee general H7, a infantry H7, b infantry G7, c infantry I7";

#[test]
fn b3_a_brigade_is_the_general_his_unit_and_its_neighbours() {
    let members = both(&format!("{BRIGADE}, d infantry G6, e infantry J7"), "t infantry A1").map(|position| {
        let play = position.start().act("brigade lee");
        ["lee", "a", "b", "c", "d", "e"].into_iter().filter(|piece| shows(&play, piece, "brigaded")).collect::<String>()
    });
    assert_eq!(members, ["leeabcd", "leeabc"]);
}

#[test]
fn b3_a_brigade_all_moves_for_one_pip_each_its_own_way() {
    let play = squares(&format!("{BRIGADE}, d infantry A9"), "t infantry A1").with_orders(1).act("brigade lee");
    let play = play.act("move lee H9").act("move a H5 n").act("move b E7 w").act("turn c I7 e");
    assert_eq!(["lee", "a", "b"].map(|piece| play.at(piece)), ["H9", "H5", "E7"]);
    assert_eq!([play.verdict("move d A8 n"), play.verdict("move b D7 w")], ["B3", "B3"]);
    assert!(!shows(&play, "a", "brigaded"));
}

#[test]
fn b3_each_charge_of_a_brigade_costs_its_own_pip() {
    let play = squares(BRIGADE, "t infantry G5, u infantry I5").with_orders(2).act("brigade lee").act("move b G6 n");
    assert!(choice(&play, "move c I6 n").attacks_after);
    let play = play.roll("charge b t", &[BLANK; 3]);
    assert!(!choice(&play, "move c I6 n").attacks_after);
    assert_eq!(play.act("move c I6 n").verdict("charge c u"), "B3");
}

#[test]
fn b3_a_member_may_shoot_in_place_of_its_move() {
    let play = squares(BRIGADE, "t infantry G4").start().act("brigade lee").roll("shoot b t", &[BLANK]);
    assert!(!shows(&play, "b", "brigaded") && play.verdict("move b G6 n") == "B3");
}

#[test]
fn b3_a_brigades_order_needs_a_general_a_pip_and_two_pieces_to_move() {
    let play = squares("lee general H7, b infantry G7, c infantry A9, hill general O9", "t infantry A1").with_orders(2);
    assert_eq!(["lee", "b", "hill"].map(|piece| play.verdict(&format!("brigade {piece}"))), ["allowed", "B3", "B3"]);
    assert_eq!(play.clone().act("turn b G7 e").verdict("brigade lee"), "B3");
    let play = play.act("move c A8 n").act("move hill O8");
    assert_eq!([play.verdict("brigade lee"), play.verdict("advance lee H6 n")], ["B3", "B3"]);
}

#[test]
fn b3_a_general_may_ride_to_a_brigade_but_orders_only_one_a_turn() {
    let south = format!("{BRIGADE}, d infantry K8, e infantry J9");
    let play = squares(&south, "t infantry A1").start();
    assert_eq!(play.clone().act("move lee J8").verdict("brigade lee"), "allowed");
    assert_eq!(play.act("brigade lee").act("move lee J8").verdict("brigade lee"), "B3");
}

#[test]
fn b3_a_free_move_that_is_not_used_is_lost() {
    let play = ended(ended(squares(BRIGADE, "t infantry A1").start().act("brigade lee")));
    assert_eq!(play.act("move b G6 n").orders(), "3 orders, 2 left");
}

#[test]
fn b3_a_brigade_advances_as_one_for_one_pip_and_takes_one_facing() {
    let play = hexes(&format!("{BRIGADE}, d infantry H6, e cavalry G8"), "t infantry A1").start();
    let play = play.act("advance lee H6 ne");
    assert_eq!(["lee", "a", "b", "c", "d", "e"].map(|piece| play.at(piece)), ["H6", "H6", "G6", "I6", "I5", "H7"]);
    assert_eq!(["a", "b", "e", "lee"].map(|piece| faces(&play, piece)), ["ne", "ne", "ne", "none"]);
    assert_eq!([&play.orders(), play.verdict("move b G5 n")], ["3 orders, 2 left", "B3"]);
}

#[test]
fn b3_rear_ranks_follow_into_the_cells_that_front_ranks_leave() {
    let play = squares("rear infantry H8, lee general H7, van infantry H6", "t infantry A1").start();
    let play = play.act("advance lee H5 n");
    assert_eq!(["van", "lee", "rear"].map(|piece| play.at(piece)), ["H4", "H5", "H6"]);
    assert_eq!(ended(ended(play)).verdict("move van H6 s"), "B1");
}

#[test]
fn b3_a_brigade_advances_only_where_every_member_can() {
    let play = squares(&format!("{BRIGADE}, post infantry K7"), "t infantry A1").terrain("woods", "G5").start();
    assert_eq!(ends(&play, "advance", "lee"), ["F7", "G6", "G7", "G8", "H6", "H8", "H9", "I6", "I7", "I8"]);
    assert_eq!(["H5", "J7", "H4"].map(|cell| play.verdict(&format!("advance lee {cell} n"))), ["B3"; 3]);
}

#[test]
fn b3_an_ordered_brigade_advances_free_and_leaves_those_that_have_acted() {
    let play = squares(BRIGADE, "t infantry H4").with_orders(1).act("brigade lee").roll("shoot a t", &[BLANK]);
    let play = play.act("advance lee H6 n");
    assert_eq!(["lee", "a", "b", "c"].map(|piece| play.at(piece)), ["H6", "H7", "G6", "I6"]);
}
