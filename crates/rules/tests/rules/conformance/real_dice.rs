//! A tray and the computer's orders, along a random game of each test scenario.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Event, Game, Place, Scenario, Seat, Target, VerbKind, View};

use super::playout::{choose, new_game, rule_books};
use crate::files;

const ACTIONS: usize = 150;

/// `check` has the game before an action, the action, the game after it, and the moment in words.
fn along_random_games(check: impl Fn(&Game, Action, &Game, &str)) {
    let scenarios = files::under("tests/scenarios").into_iter().map(|path| Scenario::load(&path).expect("it is valid"));
    for scenario in scenarios.filter(|scenario| rule_books().any(|rules| rules.id == scenario.rules.id)) {
        let (mut game, chance) = (new_game(scenario.clone(), 0), &mut Pcg32::seed_from_u64(0));
        while game.battle().outcome().is_none() && game.record().len() < ACTIONS {
            let (before, action) = (game.clone(), choose(game.battle(), chance));
            game.play(action).expect("it is an option");
            let moment = format!("{}, action {} ({})", scenario.title, before.record().len(), action.text(&scenario));
            check(&before, action, &game, &moment);
        }
    }
}

#[test]
fn a_tray_asks_for_each_roll_in_turn_and_shows_only_what_has_happened() {
    along_random_games(|before, action, after, moment| {
        let (mut tray, entry) = (before.tray(action).unwrap(), after.record().last().unwrap());
        for (index, event) in entry.events.iter().enumerate() {
            let Event::Rolled { side, piece, faces, .. } = event else { continue };
            let Some(face) = faces.first() else { continue };
            let wanted = tray.wanted().expect(moment);
            assert_eq!((wanted.side, wanted.piece, wanted.count.into()), (*side, *piece, faces.len()), "{moment}");
            assert_eq!((wanted.pictures.is_some(), tray.events()), (face.pictured, &entry.events[..index]), "{moment}");
            let is_secret = |view: View| piece.is_some_and(|it| view.pieces[it.index()].place == Place::Unknown);
            assert!(!is_secret(after.battle().view(side.enemy())), "{moment}");
            tray.roll();
        }
        assert_eq!(before.clone().settle(&tray), Ok(entry), "{moment}");

        if let Some(last) = tray.handfuls().last().filter(|_| before.record().len().is_multiple_of(5)) {
            let mut game = after.clone();
            let mut reopened = game.reopen_last_roll().unwrap();
            assert!(game.battle() == before.battle(), "{moment}");
            reopened.put(last).unwrap();
            assert_eq!(game.settle(&reopened), Ok(entry), "{moment}");
        }
    });
}

#[test]
fn an_order_names_its_piece_and_its_goal_unless_the_piece_is_a_secret() {
    along_random_games(|before, action, after, moment| {
        let (scenario, index) = (before.scenario(), before.record().len());
        let side = after.record()[index].side;
        let by_the_computer = |game: &Game, pending| {
            let mut game = game.clone();
            game.set_seat(side, Seat::new("recruit"));
            game.orders(index, pending)
        };
        assert!(after.orders(index, None).is_empty(), "{moment}");
        let (pending, given) = (by_the_computer(before, Some(action)), by_the_computer(after, None));
        let known = after.battle().view(side.enemy());
        if action.piece().is_some_and(|piece| known.pieces[piece.index()].place == Place::Unknown) {
            return assert!(pending.is_empty() && given.is_empty(), "{moment}");
        }
        assert_eq!((pending.len(), given.len()), (1, 1), "{moment}");
        let goal = match action.target() {
            Target::Cell(cell) if action.verb().kind() == VerbKind::Move => cell.to_string(),
            Target::Piece(target) => scenario.piece(target).name.clone(),
            Target::Spot(_) => "edge".into(),
            _ => ": ".into(),
        };
        let subject = action.piece().map_or(&scenario.sides[side].name, |piece| &scenario.piece(piece).name);
        let is_named = pending[0].to_lowercase().starts_with(&subject.to_lowercase());
        assert!(is_named && pending[0].contains(&goal), "{moment}: {pending:?}");
    });
}
