//! What an umpire can do by his own authority, and what he is refused.

use sandtable_rules::internal::{BattleResult, Track};
use sandtable_rules::{Dice, Game, Place, Side};

use super::{game, position, told};
use crate::position::{Position, piece};

fn field() -> Game {
    let north = "t foot H4, u foot A1, v foot B1, w foot C1, x foot D1, y foot E1";
    game(&position("a foot H7, b foot A9, o officer H7", north), &[3, 1, 2], &[])
}

/// Its dispatches, or why it was refused.
fn rule(game: &mut Game, text: &str) -> Result<Vec<String>, String> {
    let ruling = game.scenario().ruling(text).map_err(|error| error.to_string())?;
    let events = game.overrule(ruling).map_err(|error| error.to_string())?.events.clone();
    Ok(told(game, &events))
}

fn standing(game: &Game, id: &str) -> (Option<String>, u8) {
    let piece = &game.battle().open_view().pieces[game.scenario().piece_called(id).expect("a piece").index()];
    (piece.place.cell().map(|cell| cell.to_string()), piece.strength)
}

fn tokens(game: &Game) -> Option<u16> {
    let held = |track| if let Track::Tokens { held, .. } = track { Some(held[Side::First]) } else { None };
    game.battle().open_view().tracks.into_iter().find_map(held)
}

#[test]
fn a_unit_is_moved_anywhere_with_its_leader() {
    let mut game = field();
    assert_eq!(rule(&mut game, "move a n2").unwrap(), ["The umpire moved a to N2."]);
    assert_eq!([standing(&game, "a").0, standing(&game, "o").0], [Some("N2".into()), Some("N2".into())]);
    assert_eq!((game.record()[1].action.as_str(), game.undo_point(false)), ("umpire move a N2", Some(1)));
}

#[test]
fn a_loss_scores_and_restoring_it_gives_the_token_back() {
    let mut game = field();
    rule(&mut game, "damage t 9").unwrap();
    assert_eq!((standing(&game, "t"), tokens(&game)), ((None, 0), Some(1)));
    assert_eq!(
        rule(&mut game, "restore t 1").unwrap(),
        ["The umpire brought back t at H4.", "South gave back a victory token."]
    );
    assert_eq!((standing(&game, "t"), tokens(&game)), ((Some("H4".into()), 1), Some(0)));
    rule(&mut game, "restore t").unwrap();
    assert_eq!((game.report().units_lost[Side::Second], game.report().losses[0][Side::Second]), (0, 0));
}

#[test]
fn a_removal_can_end_the_battle_and_a_withdrawal_cannot() {
    let mut game = field();
    ["remove t", "withdraw u"].into_iter().for_each(|text| drop(rule(&mut game, text).unwrap()));
    assert!(game.battle().outcome().is_none());
    rule(&mut game, "remove v").unwrap();
    assert_eq!(game.battle().outcome().unwrap().winner, Some(Side::First));
    assert_eq!(rule(&mut game, "restore v").unwrap_err(), "the battle is over; undo its last action first");
}

#[test]
fn an_added_piece_fights_is_saved_and_goes_again_with_undo() {
    let mut game = field();
    let ids: Vec<_> = game.scenario().pieces.iter().map(|piece| piece.id.clone()).collect();
    assert_eq!(rule(&mut game, "add a H5").unwrap(), ["The umpire added a 2 at H5."]);
    rule(&mut game, "add north { type = 'foot', grade = 'green', weapon = 'bow', name = 'Late  Levy' } N1").unwrap();
    game.play(game.scenario().action("battle a2 t").unwrap()).unwrap();

    let mut loaded = Game::from_json(&game.to_json()).unwrap();
    let added: Vec<_> = loaded.scenario().added().map(|piece| loaded.scenario().piece(piece).clone()).collect();
    assert_eq!(
        [(&*added[0].id, added[0].side), (&*added[1].name, added[1].side)],
        [("a2", Side::First), ("Late  Levy", Side::Second)]
    );
    assert!(loaded.rewind(1) && loaded.scenario().pieces.iter().map(|piece| &piece.id).eq(&ids));
}

#[test]
fn a_campaign_is_not_told_of_an_added_piece() {
    let mut game = field();
    ["add t N1", "remove t2", "remove u"].into_iter().for_each(|text| drop(rule(&mut game, text).unwrap()));
    let lost: Vec<_> = BattleResult::of(&game).losses.iter().map(|loss| loss.unit).collect();
    assert_eq!(lost, [game.scenario().piece_called("u").ok()]);
    assert_eq!(game.scenario().source, field().scenario().source);
}

#[test]
fn a_bad_override_is_refused_with_its_reason_and_changes_nothing() {
    let mut game = field();
    for (text, reason) in [
        ("move a H4", "t is in the way"),
        ("move t H7", "a is in the way"),
        ("move a Z99", "Z99"),
        ("move a", "write it as \"move PIECE PLACE [FACING]\""),
        ("move a H7", "that would change nothing"),
        ("damage a 0", "\"0\" is not a number of hits"),
        ("restore a", "a is at full strength"),
        ("mark a set-up", "a cannot be marked \"set-up\", only moved"),
        ("mark a asleep", "there is no status \"asleep\""),
        ("add south { type = 'dragon' } N1", "dragon"),
        ("add south { type = 'foot' } N1", "grade"),
        ("add south { type = } N1", "write the keys as a scenario does"),
        ("add { type = 'officer' } N1", "name the side before the keys: South or North"),
        ("promote a", "the umpire can add, move, damage, restore, remove, withdraw, mark or unmark a piece"),
    ] {
        let refusal = rule(&mut game, text).unwrap_err();
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
    assert_eq!(game.to_json(), field().to_json());
}

#[test]
fn the_umpire_waits_for_an_attack_to_be_settled() {
    let mut game = field();
    game.play_with(game.scenario().action("battle a t").unwrap(), &mut Dice::given([1, 2, 2, 2])).unwrap();
    assert!(rule(&mut game, "remove t").unwrap_err().starts_with("the umpire can step in once this is settled: "));
}

#[test]
fn a_status_is_set_and_a_piece_that_has_not_arrived_is_brought_on() {
    let sides =
        ["a infantry H6 weapon='musket', b infantry weapon='musket' arrives=5", "t infantry A1 weapon='musket'"];
    let mut game = game(&Position::<()>::new("brigadier", ("square", 15, 9), sides, piece), &[6], &[]);
    let late = game.scenario().piece_called("b").unwrap();
    assert_eq!(game.battle().place(late), Place::Absent);
    assert_eq!(rule(&mut game, "move b C3 e").unwrap(), ["The umpire brought on b at C3.", "b faced east."]);
    rule(&mut game, "mark b disordered").unwrap();
    assert_eq!(game.battle().statuses(late), [("disordered", true), ("column", false), ("moved", false)]);
}
