//! What the player can ask of the battle that is open.

use sandtable_rules::{Action, Battle, Cell, Choice, PieceId, Role, Verb, VerbKind};

use super::Gesture;
use crate::session::{Click, Posing, Preview, Session, aimed_at, stack, whereabouts};
use crate::storage::Settings;
use crate::ui::{Dialog, Meaning};

#[derive(Clone, Copy, Debug)]
pub enum Play {
    Hover(Option<Cell>),
    /// Puts the pointer there by keyboard.
    Point(Cell),
    Click {
        cell: Cell,
        on_leader: bool,
    },
    Gesture(Gesture),
    Select(PieceId),
    NextPiece {
        backward: bool,
    },
    /// Takes up a piece's task that needs a target, or puts it down again.
    Aim(PieceId, Verb),
    /// Turns the piece that is being posed toward a bearing, in degrees clockwise from north.
    Face(f32),
    /// Turns it so many facings clockwise.
    Wheel(i32),
    /// Drops the facing, the task or the selection, whichever came last.
    Cancel,
    /// Does it, after asking if it forfeits something.
    Choose(Choice),
    Do(Action),
    Undo,
    Delegate,
    Skip,
    MoveNow,
    ToggleAdvice,
    LiftCurtain,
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
            Self::Gesture(gesture) => return gesture.apply(session, settings),
            Self::Select(piece) => session.select(Some(piece)),
            Self::NextPiece { backward } => next_piece(session, backward),
            Self::Aim(piece, verb) => {
                if session.hand.selected != Some(piece) {
                    session.select(Some(piece));
                }
                session.notice = None;
                let (hand, battle) = session.hand_and_battle();
                hand.aim(battle, verb);
            }
            Self::Face(bearing) => pose(session, |posing| posing.face(bearing)),
            Self::Wheel(steps) => pose(session, |posing| posing.turn(steps)),
            Self::Cancel if session.advice.is_some() => session.toggle_advice(),
            Self::Cancel => {
                let (hand, battle) = session.hand_and_battle();
                if !hand.step_back(battle) {
                    hand.by_keys = false;
                    session.select(None);
                }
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
            Self::MoveNow => session.move_now(),
            Self::ToggleAdvice => session.toggle_advice(),
            Self::LiftCurtain => session.curtain = None,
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
        Click::Choose(choices) => return choose_among(choices, session, settings),
    }
    None
}

/// An aircraft can fly to a friend's cell, but a click there may as well be meant to pick the friend up.
pub(super) fn choose_among(choices: Vec<Choice>, session: &mut Session, settings: &Settings) -> Option<Dialog> {
    let (battle, first) = (session.battle(), choices.first()?.action);
    let setup = |piece| battle.scenario().piece(piece);
    let flier =
        first.piece().filter(|&piece| setup(piece).role == Role::Aircraft && first.verb().kind() == VerbKind::Move);
    let below = aimed_at(battle, first).and_then(|cell| stack(battle, cell).first().copied());
    let friend = below.filter(|&other| flier.is_some_and(|flier| setup(other).side == setup(flier).side));
    if let ([only], None) = (&choices[..], friend) {
        return Play::Choose(*only).apply(session, settings);
    }
    let select = friend.map(|friend| Meaning {
        label: format!("Select {}", setup(friend).name),
        play: Play::Select(friend),
        preview: None,
    });
    let meanings = select.into_iter().chain(choices.iter().map(|&choice| meaning(battle, choice)));
    let Some(posing) = Posing::among(battle, choices.clone()) else { return Some(Dialog::Which(meanings.collect())) };
    (session.hand.posing, session.notice) = (Some(posing), None);
    session.point(session.hand.pointer);
    None
}

fn meaning(battle: &Battle, choice: Choice) -> Meaning {
    let (verb, preview) = (choice.action.verb(), Preview::of(battle, choice));
    let label = match &preview {
        Some(preview) if preview.choice == choice => verb.label().into(),
        Some(Preview { choice: next, .. }) => {
            format!("{} here, to {}", verb.label(), next.action.verb().label().to_lowercase())
        }
        None => format!("{} here", verb.label()),
    };
    Meaning { label, play: Play::Choose(choice), preview }
}

fn pose(session: &mut Session, turn: impl FnOnce(&mut Posing)) {
    if let Some(posing) = &mut session.hand.posing {
        turn(posing);
    }
    session.point(session.hand.pointer);
}

fn next_piece(session: &mut Session, backward: bool) {
    let Some(piece) = session.hand.next_actor(backward) else { return };
    session.select(Some(piece));
    if session.is_on_a_free_table() {
        return;
    }
    let first_aim = || session.hand.aimed(session.battle()).next().map(|(cell, _)| cell);
    let cell = whereabouts(session.battle(), piece).or_else(first_aim);
    session.hand.by_keys = true;
    session.point(cell);
}

fn undo(session: &mut Session, settings: &Settings) {
    match session.undo_point(settings.undo_past_dice) {
        _ if session.replay.is_some() => {}
        _ if session.rolling.is_some() => drop(session.take_back_a_roll()),
        _ if session.game().is_umpired() && session.undo_point(false).is_none() && session.take_back_a_roll() => {}
        Some(entries) => session.rewind(entries),
        None if session.undo_point(true).is_some() => {
            session.notify("Dice have been rolled since. The settings can allow undo past them.".into());
        }
        None => {}
    }
}

fn confirm(choice: Choice) -> Dialog {
    let (title, text, yes) = match choice.action.verb().kind() {
        VerbKind::Attack => {
            ("Stop moving?", "Some of your pieces could still move, and none may after this attack.", "Attack now")
        }
        _ => ("End the turn?", "Some of your pieces can still act.", choice.action.verb().label()),
    };
    Dialog::Confirm { title, text: text.into(), yes, then: Box::new(Play::Do(choice.action).into()) }
}
