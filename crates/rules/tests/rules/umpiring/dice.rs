//! Real dice, a handful at a time.

use sandtable_rules::internal::Tray;
use sandtable_rules::{Game, Side};

use super::{game, position, told};
use crate::position::{Position, piece};

fn melee() -> (Game, Tray) {
    let game = game(&position("a foot H5, b foot A9", "t foot H4, u foot G4, v foot I4"), &[3, 1], &[]);
    let tray = game.tray(game.scenario().action("battle a t").expect("a legal attack")).expect("a legal attack");
    (game, tray)
}

#[test]
fn a_handful_is_typed_in_any_of_several_ways() {
    for typed in ["6 3 4", "634", "6,3,4", " 6, 3  4 ", "63 4"] {
        let (_, mut tray) = melee();
        assert_eq!((tray.enter(typed), tray.handfuls()), (Ok(()), &[vec![6, 3, 4]][..]), "{typed}");
    }
}

#[test]
fn a_bad_handful_is_refused_with_its_fault_and_asked_for_again() {
    let (_, mut tray) = melee();
    let wanted = tray.wanted().cloned();
    for (typed, fault) in [
        ("6 7 1", "7 is not a face; a D6 shows 1 to 6"),
        ("0 1 1", "0 is not a face; a D6 shows 1 to 6"),
        ("6 3", "that is 2 dice, and this roll takes 3 dice"),
        ("6311", "that is 4 dice, and this roll takes 3 dice"),
        ("6 -3 1", "\"-3\" is not a face; a D6 shows 1 to 6"),
        ("flag 1 1", "\"flag\" is not a face; a D6 shows 1 to 6"),
    ] {
        assert_eq!(tray.enter(typed).unwrap_err().to_string(), fault);
        assert!(tray.wanted() == wanted.as_ref() && tray.handfuls().is_empty());
    }
}

#[test]
fn the_hits_are_shown_before_the_battle_back_is_asked_for_and_can_be_taken_back() {
    let (game, mut tray) = melee();
    tray.enter("6 5 3").unwrap();
    assert_eq!(
        told(&game, tray.events()),
        ["a attacked t.", "2 hits", "t lost 2 figures.", "t battled back against a."]
    );
    assert_eq!(tray.wanted().map(|wanted| wanted.side), Some(Side::Second));
    assert_eq!(tray.take_back(), Some(vec![6, 5, 3]));
    assert_eq!((told(&game, tray.events()).len(), tray.wanted().unwrap().side), (1, Side::First));
    assert_eq!(tray.take_back(), None);
}

#[test]
fn a_finished_action_is_reopened_at_its_last_handful() {
    let (mut game, mut tray) = melee();
    tray.enter("6 5 3").unwrap();
    tray.roll();
    assert_eq!(tray.enter("1").unwrap_err().to_string(), "no more dice are wanted");
    game.settle(&tray).unwrap();
    let reopened = game.reopen_last_roll().unwrap();
    assert_eq!((reopened.handfuls(), game.record().len()), (&[vec![6, 5, 3]][..], 1));
}

#[test]
fn pictured_faces_are_typed_by_name() {
    let sides = ["a infantry H6 weapon='musket'", "t infantry H4 weapon='musket'"];
    let game = game(&Position::<()>::new("brigadier", ("hex", 15, 9), sides, piece), &[6], &[]);
    let tray = game.tray(game.scenario().action("shoot a t").unwrap()).unwrap();
    let wanted = tray.wanted().unwrap();
    assert_eq!(wanted.read("Sabre b horse fl 4"), Ok(vec![1, 2, 5, 6, 4]));
    assert!(wanted.read("f").unwrap_err().to_string().ends_with("sabre, blank, foot, horse-and-guns or flag"));
}

#[test]
fn a_save_keeps_whether_the_game_is_umpired() {
    let (mut game, _) = melee();
    assert!(!Game::from_json(&game.to_json()).unwrap().is_umpired());
    game.set_umpired(true);
    assert!(Game::from_json(&game.to_json()).unwrap().is_umpired());
}
