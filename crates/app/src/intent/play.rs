//! What the player can ask of the battle that is open.

use sandtable_rules::{Action, Cell, Choice, PieceId, Verb, VerbKind};

use crate::session::{Click, Notice, Preview, Session, whereabouts};
use crate::storage::Settings;
use crate::ui::Dialog;

#[derive(Clone, Copy, Debug)]
pub enum Play {
    Hover(Option<Cell>),
    /// Puts the pointer there by keyboard.
    Point(Cell),
    Click {
        cell: Cell,
        on_leader: bool,
    },
    Select(PieceId),
    NextPiece {
        backward: bool,
    },
    /// Takes up a task that needs a target, or puts it down again.
    Aim(Verb),
    /// Drops the task, or else the selection.
    Cancel,
    /// Does it, after asking if it forfeits something.
    Choose(Choice),
    Do(Action),
    Undo,
    Delegate,
    Skip,
    ToggleSight,
    ToggleThreats,
    Seek(usize),
    ReplayNext,
    SetPlaying(bool),
    LeaveReplay,
}

impl Play {
    /// Gives the question that must be answered first, if there is one.
    pub fn apply(self, session: &mut Session, settings: &Settings) -> Option<Dialog> {
        match self {
            Self::Hover(cell) => {
                session.hand.by_keys = false;
                session.point(cell);
            }
            Self::Point(cell) => {
                session.hand.by_keys = true;
                session.point(Some(cell));
            }
            Self::Click { cell, on_leader } => return click(session, cell, on_leader, settings),
            Self::Select(piece) => session.select(Some(piece)),
            Self::NextPiece { backward } => next_piece(session, backward),
            Self::Aim(verb) => {
                session.hand.task = Some(verb).filter(|_| session.hand.task != Some(verb));
                session.notice = None;
            }
            Self::Cancel if session.hand.task.is_some() => session.hand.task = None,
            Self::Cancel => {
                session.hand.by_keys = false;
                session.select(None);
            }
            Self::Choose(choice) if choice.forfeits && settings.confirm_forfeits => return Some(confirm(choice)),
            Self::Choose(Choice { action, .. }) | Self::Do(action) => {
                if session.hand.offer.is_some() {
                    session.play(action);
                }
            }
            Self::Undo => undo(session, settings),
            Self::Delegate => session.delegate(),
            Self::Skip => session.hurry(),
            Self::ToggleSight => session.shows_sight ^= true,
            Self::ToggleThreats => session.shows_threats ^= true,
            Self::Seek(position) => session.seek(position),
            Self::ReplayNext => {
                session.set_playing(false);
                session.stage.finish();
                session.replay_next();
            }
            Self::SetPlaying(playing) => session.set_playing(playing),
            Self::LeaveReplay => session.leave_replay(),
        }
        None
    }
}

/// A click during an animation ends it. It counts as a click too, but only ever picks a piece up.
fn click(session: &mut Session, cell: Cell, on_leader: bool, settings: &Settings) -> Option<Dialog> {
    let was_animating = session.stage.is_busy();
    session.stage.finish();
    session.settle(settings);
    if !session.is_live() {
        return None;
    }
    match session.hand.click(session.battle(), cell, on_leader) {
        Click::Select(piece) => session.select(piece),
        _ if was_animating => {}
        Click::Refused(refusal) => session.notice = Some(refusal.into()),
        Click::Choose(choices) => {
            return match choices[..] {
                [only] => Play::Choose(only).apply(session, settings),
                _ => {
                    Some(Dialog::Which(choices.into_iter().map(|choice| (choice, describe(session, choice))).collect()))
                }
            };
        }
    }
    None
}

fn describe(session: &Session, choice: Choice) -> String {
    match Preview::of(session.battle(), choice.action) {
        Some(Preview { odds, notes, .. }) => {
            let harm = 1.0 - odds.target.loss.first().unwrap_or(&0.0);
            format!("{}: {:.0}% to do harm", notes.title, harm * 100.0)
        }
        None => format!("{} here", choice.action.verb().label()),
    }
}

fn next_piece(session: &mut Session, backward: bool) {
    let Some(piece) = session.hand.next_actor(backward) else { return };
    session.select(Some(piece));
    let first_aim = || session.hand.aimed(session.battle()).next().map(|(cell, _)| cell);
    let cell = whereabouts(session.battle(), piece).or_else(first_aim);
    session.hand.by_keys = true;
    session.point(cell);
}

fn undo(session: &mut Session, settings: &Settings) {
    match session.game().undo_point(settings.undo_past_dice) {
        _ if session.replay.is_some() => {}
        Some(entries) => session.rewind(entries),
        None if session.game().undo_point(true).is_some() => {
            let text = "Dice have been rolled since. The settings can allow undo past them.".into();
            session.notice = Some(Notice { text, rule: None });
        }
        None => {}
    }
}

fn confirm(choice: Choice) -> Dialog {
    let (title, text, yes) = match choice.action.verb().kind() {
        VerbKind::Attack => {
            ("Stop moving?", "You still have orders to move with, and no piece may move after an attack.", "Attack now")
        }
        _ => ("End the turn?", "Some of your pieces can still move or attack.", choice.action.verb().label()),
    };
    Dialog::Confirm { title, text: text.into(), yes, then: Box::new(Play::Do(choice.action).into()) }
}
