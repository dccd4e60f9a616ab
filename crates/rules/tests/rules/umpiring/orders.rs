//! The computer's orders in plain words.

use sandtable_rules::{Game, Seat, Side};

use super::{game, position};
use crate::position::{Position, piece};

fn orders(mut game: Game, pending: Option<&str>) -> Vec<String> {
    game.set_seat(Side::First, Seat::new("recruit"));
    game.orders(1, pending.map(|action| game.scenario().action(action).expect("an action")))
}

#[test]
fn one_pieces_actions_make_one_sentence() {
    let moves: [(_, &[u8]); 2] = [("move b A8", &[]), ("move a H5", &[])];
    let game = game(&position("a foot H6, b foot A9", "t foot H4"), &[3, 1], &moves);
    assert_eq!(orders(game, Some("battle a t")), ["B: A9 to A8.", "A: H6 to H5, then attack t at H4."]);
}

#[test]
fn a_new_facing_is_given() {
    let sides = ["a infantry H6 weapon='musket'", "t infantry A1 weapon='musket'"];
    let game = game(&Position::<()>::new("brigadier", ("square", 15, 9), sides, piece), &[6], &[("move a H5 e", &[])]);
    assert_eq!(orders(game, None), ["A: H6 to H5, facing east."]);
}

#[test]
fn a_move_that_needs_a_roll_says_so() {
    let position = Position::<()>::new("french-indian", ("square", 12, 9), ["a line H6", "t line A1"], piece);
    assert_eq!(orders(game(&position, &[], &[]), Some("move a H5")), ["A: H6 to H5, if the dice allow."]);
    assert_eq!(orders(game(&position, &[], &[("move a H5", &[1])]), None), ["A: H6 to H5, but the dice forbid it."]);
    assert_eq!(orders(game(&position, &[], &[("move a H5", &[6])]), None), ["A: H6 to H5."]);
}

#[test]
fn a_move_on_a_free_table_can_be_made_with_a_tape() {
    let element = |text: &str| match text.trim() {
        "a" => "{ id = 'a', name = 'Lancers', type = 'cavalry', at = [200, 400] }".into(),
        "b" => "{ id = 'b', name = 'Scouts', type = 'cavalry', at = [500, 400] }".into(),
        _ => "{ id = 't', name = 'Guns', type = 'cavalry', at = [200, 350] }".into(),
    };
    let moves: [(_, &[u8]); 2] = [("move a 200,350 0", &[]), ("move b 525,375 30", &[])];
    let game = game(&Position::<()>::free("colonial", [600, 600], ["a, b", "t"], element), &[6], &moves);
    assert_eq!(
        orders(game, None),
        [
            "Lancers: 200p straight ahead, into contact with Guns (its front 20 cm from the west edge, 25 cm from the south).",
            "Scouts: 141p north-east, wheeling 30° right to face about north-east (its front 7.5 cm from the east edge, 22.5 cm from the south).",
        ]
    );
}

#[test]
fn an_order_does_not_say_which_flank() {
    let sides = ["a infantry H14, b cavalry detachment='flank-march'", "t infantry H2"];
    let position = Position::<()>::new("scailand", ("square", 24, 16), sides, piece);
    for flank in ["left-flank", "right-flank"] {
        assert_eq!(orders(game(&position, &[], &[(flank, &[])]), None), ["South: choose a flank in secret."]);
    }
}
