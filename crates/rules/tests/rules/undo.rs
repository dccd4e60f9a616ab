//! How far back a player may go.

use sandtable_rules::{Dice, Game, Seat, Side};

use crate::conformance::playout::new_game;
use crate::mowabe::position::position;

fn played(actions: &[(&str, &[u8])]) -> Game {
    let mut game = new_game(position("a foot H7, b foot A9", "t foot H4").open().battle.scenario().clone(), 0);
    for &(action, dice) in [("begin", &[3_u8, 1][..])].iter().chain(actions) {
        let action = game.scenario().action(action).expect("an action of the scenario");
        game.play_with(action, &mut Dice::given(dice)).expect("a legal action");
    }
    game
}

#[test]
fn moves_are_taken_back_one_at_a_time_as_far_as_the_last_roll() {
    let mut game = played(&[("move a H6", &[]), ("move b A8", &[])]);
    for entries in [2, 1] {
        assert_eq!(game.undo_point(false), Some(entries));
        assert!(game.rewind(entries));
    }
    assert!(game.undo_point(false).is_none() && game.battle() == played(&[]).battle());
}

#[test]
fn an_attack_is_taken_back_with_its_replies_and_only_by_agreement() {
    let game = played(&[("battle a t", &[1, 2, 2]), ("retreat t H3", &[])]);
    assert_eq!([game.undo_point(false), game.undo_point(true)], [None, Some(1)]);
}

#[test]
fn undo_passes_over_the_computers_actions() {
    let mut game = played(&[("end", &[3, 1]), ("move t H3", &[])]);
    game.set_seat(Side::Second, Seat::new("recruit"));
    assert_eq!([game.undo_point(false), game.undo_point(true)], [None, Some(1)]);
}

#[test]
fn a_game_cannot_be_wound_forward() {
    let mut game = played(&[]);
    assert!(!game.can_rewind(2) && !game.rewind(2) && game.record().len() == 1);
}
