//! Saves, undo and events all tell the same game.

use sandtable_rules::internal::Track;
use sandtable_rules::{Dice, Game, Side, Verified, View};

use super::playout::{PLAYOUTS, moments};

#[test]
fn a_save_from_any_point_has_the_same_position_and_the_same_future() {
    let in_mid_attack = moments(1).filter(|moment| moment.entry.reply).step_by(29);
    for moment in moments(307).chain(in_mid_attack) {
        let text = moment.game_so_far().to_json();
        let mut loaded = Game::from_json(&text).unwrap_or_else(|error| panic!("{moment}: {error}"));
        assert!(loaded.battle() == moment.before && loaded.to_json() == text && loaded.can_rewind(0), "{moment}");
        assert_eq!(loaded.battle().checksum(), moment.before.checksum(), "{moment}");
        for entry in &moment.playout.game.record()[moment.index..] {
            let action = loaded.scenario().action(&entry.action).unwrap();
            assert_eq!(loaded.play(action), Ok(entry), "{moment}");
        }
    }
}

#[test]
fn a_finished_game_is_saved_and_replays() {
    for playout in PLAYOUTS.iter().step_by(5) {
        let loaded = Game::from_json(&playout.game.to_json()).unwrap();
        assert_eq!(loaded.verify().unwrap(), Verified::Replayed);
        assert!(loaded.battle() == playout.game.battle() && loaded.report() == playout.game.report());
    }
}

#[test]
fn rewinding_restores_the_position_and_its_dice() {
    for moment in moments(53) {
        let mut game = moment.game_so_far();
        assert!(game.battle() == moment.before && game.record().len() == moment.index, "{moment}");
        assert_eq!(game.battle().view(Side::First), moment.before.view(Side::First), "{moment}");
        assert_eq!(game.play(moment.action), Ok(moment.entry), "{moment}");
    }
}

#[test]
fn listening_to_events_does_not_change_what_happens() {
    for moment in moments(1) {
        let (mut battle, mut dice) = (moment.before.clone(), Dice::given(&moment.entry.dice[..]));
        assert_eq!(battle.apply_quietly(moment.action, &mut dice), Ok(()), "{moment}");
        assert!(battle == *moment.after && dice.unused().is_empty(), "{moment}");
    }
}

#[test]
fn showing_the_events_gives_the_real_view() {
    let is_kept_up = |track: &&Track| match track {
        Track::Roster { title, .. } => *title != Track::SECRETS,
        _ => matches!(track, Track::Tokens { .. } | Track::Score { .. }),
    };
    let tracks = |view: &View| view.tracks.iter().filter(is_kept_up).cloned().collect::<Vec<_>>();
    for (moment, side) in moments(1).flat_map(|moment| Side::BOTH.map(|side| (moment, side))) {
        let (mut shown, real) = (moment.before.view(side), moment.after.view(side));
        moment.entry.events.iter().for_each(|event| shown.show(event, moment.after.scenario()));
        assert_eq!(shown.pieces, real.pieces, "{moment}");
        assert_eq!((&shown.tokens, tracks(&shown)), (&real.tokens, tracks(&real)), "{moment}");
        assert_eq!((shown.turn, shown.active, shown.outcome), (real.turn, real.active, real.outcome), "{moment}");
    }
}
