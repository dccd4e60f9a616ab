//! What can be seen on the table.

use std::collections::BTreeSet;

use sandtable_rules::{Event, Place, Role, Side, Target, VerbKind};

use super::legality::{listed, pieces};
use super::playout::moments;

#[test]
fn no_two_units_share_a_cell_nor_two_leaders_of_a_side() {
    for moment in moments(1) {
        let (scenario, mut taken) = (moment.after.scenario(), BTreeSet::new());
        for piece in pieces(scenario) {
            let (setup, Place::At(cell)) = (scenario.piece(piece), moment.after.place(piece)) else { continue };
            assert!(taken.insert((cell, (setup.role == Role::Leader).then_some(setup.side))), "{moment}: {cell}");
        }
    }
}

#[test]
fn a_piece_is_lost_exactly_when_it_has_no_strength_left_or_has_routed() {
    for moment in moments(3) {
        let events = || moment.playout.game.record()[..=moment.index].iter().flat_map(|entry| &entry.events);
        let routed =
            |id| events().any(|event| matches!(event, Event::Placed { piece, routed: true, .. } if *piece == id));
        let own = |side| moment.after.view(side).pieces.into_iter().filter(move |piece| piece.side == side);
        for piece in Side::BOTH.into_iter().flat_map(own) {
            let is_lost = piece.place == Place::Lost;
            assert_eq!(is_lost, piece.strength == 0 || is_lost && routed(piece.id), "{moment}: {}", piece.name);
        }
    }
}

#[test]
fn t4_sight_is_mutual() {
    for moment in moments(499).filter(|moment| moment.after.scenario().table.size().is_none() && moment.sight_is_even())
    {
        let (battle, table) = (moment.after, &moment.after.scenario().table);
        let lines: BTreeSet<_> =
            table.cells().flat_map(|from| battle.sight(from).into_iter().map(move |to| (from, to))).collect();
        assert!(!lines.is_empty() && lines.iter().all(|&(from, to)| lines.contains(&(to, from))), "{moment}");
    }
}

#[test]
fn a_listed_move_is_within_reach_and_a_listed_attack_has_notes() {
    for moment in moments(41) {
        for action in listed(moment.before) {
            match (action.verb().kind(), action.piece(), action.target()) {
                (VerbKind::Move, Some(piece), Target::Cell(cell)) => {
                    assert!(moment.before.reach(piece).contains(&cell), "{moment}: {action:?}");
                }
                (VerbKind::Attack, ..) => assert!(moment.before.attack_notes(action).is_some(), "{moment}: {action:?}"),
                _ => {}
            }
        }
    }
}

#[test]
fn every_prompt_card_and_dispatch_has_words() {
    for moment in moments(7) {
        let (battle, scenario) = (moment.before, moment.before.scenario());
        let view = battle.view(moment.entry.side);
        assert!(view.phases.contains(&view.phase), "{moment}");
        assert!(view.prompt.is_some_and(|prompt| prompt.side == moment.entry.side && !prompt.task.is_empty()));
        assert!(pieces(scenario).all(|piece| !battle.card(piece).kind.is_empty()), "{moment}");
        let mut told = moment.entry.events.iter().filter_map(|event| event.dispatch(scenario));
        assert!(told.all(|dispatch| !dispatch.text.is_empty()), "{moment}");
    }
}
