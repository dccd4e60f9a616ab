//! A tray and the computer's orders, along random games.

use sandtable_rules::{Event, Place, Seat, Side, Target, VerbKind};

use super::playout::{PLAYOUTS, moments};

#[test]
fn a_tray_asks_for_each_roll_in_turn_and_shows_only_what_has_happened() {
    for moment in moments(1).filter(|moment| !moment.entry.dice.is_empty()).step_by(97) {
        let mut game = moment.game_so_far();
        let mut tray = game.tray(moment.action).unwrap();
        for (index, event) in moment.entry.events.iter().enumerate() {
            let Event::Rolled { side, piece, faces, .. } = event else { continue };
            let Some(wanted) = tray.wanted().filter(|_| !faces.is_empty()) else { continue };
            assert_eq!(
                (wanted.side, wanted.piece, usize::from(wanted.count)),
                (*side, *piece, faces.len()),
                "{moment}"
            );
            assert_eq!(wanted.pictures.is_some(), faces[0].pictured, "{moment}");
            assert_eq!(tray.events(), &moment.entry.events[..index], "{moment}");
            let mut known = moment.before.view(side.enemy());
            tray.events().iter().for_each(|event| known.show(event, game.scenario()));
            assert!(piece.is_none_or(|piece| known.pieces[piece.index()].place != Place::Unknown), "{moment}");
            tray.roll();
        }
        assert_eq!(game.settle(&tray), Ok(moment.entry), "{moment}");

        let mut reopened = game.reopen_last_roll().unwrap();
        assert!(game.battle() == moment.before && reopened.wanted().is_some(), "{moment}");
        reopened.put(tray.handfuls().last().unwrap()).unwrap();
        assert_eq!(game.settle(&reopened), Ok(moment.entry), "{moment}");
    }
}

#[test]
fn an_order_names_its_piece_and_its_goal_unless_the_piece_is_a_secret() {
    for moment in moments(101) {
        let (mut game, scenario, side) = (moment.game_so_far(), moment.before.scenario(), moment.entry.side);
        assert_eq!(game.orders(0, Some(moment.action)), [""; 0], "{moment}");
        game.set_seat(side, Seat::new("recruit"));
        let pending = game.orders(moment.index, Some(moment.action));
        game.play(moment.action).unwrap();
        let (given, known) = (game.orders(moment.index, None), moment.after.view(side.enemy()));
        if moment.action.piece().is_some_and(|piece| known.pieces[piece.index()].place == Place::Unknown) {
            assert!(pending.is_empty() && given.is_empty(), "{moment}");
            continue;
        }
        assert_eq!((pending.len(), given.len()), (1, 1), "{moment}");
        let goal = match moment.action.target() {
            Target::Cell(cell) if moment.action.verb().kind() == VerbKind::Move => cell.to_string(),
            Target::Piece(target) => scenario.piece(target).name.clone(),
            Target::Spot(_) => "edge".into(),
            _ => ": ".into(),
        };
        let subject = moment.action.piece().map_or(&scenario.sides[side].name, |piece| &scenario.piece(piece).name);
        assert!(pending[0].starts_with(subject) && pending[0].contains(&goal), "{moment}: {pending:?}");
    }
}

#[test]
fn orders_never_say_which_flank() {
    let is_a_flank = |action: &str| action.ends_with("-flank");
    let playouts =
        PLAYOUTS.iter().filter(|playout| playout.game.record().iter().any(|entry| is_a_flank(&entry.action)));
    let games = playouts.map(|playout| playout.game.clone()).take(3).collect::<Vec<_>>();
    assert!(!games.is_empty() || std::env::var("SANDTABLE_RULES").is_ok());
    for mut game in games {
        Side::BOTH.into_iter().for_each(|side| game.set_seat(side, Seat::new("recruit")));
        let orders = game.orders(0, None).concat();
        assert!(orders.contains("in secret") && !orders.contains("left flank") && !orders.contains("right flank"));
    }
}
