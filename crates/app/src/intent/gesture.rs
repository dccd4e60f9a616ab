//! What the player's hand does on a free table.

use sandtable_rules::Choice;

use super::Play;
use super::play::choose_among;
use crate::session::{Grip, Session, Touch};
use crate::storage::Settings;
use crate::ui::Dialog;

#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Point(Option<Touch>),
    /// `adds`: a piece joins the group in hand, or leaves it.
    Click {
        touch: Touch,
        adds: bool,
    },
    Grab(Grip),
    LetGo,
    /// Takes up the whole group of the piece in hand.
    Group,
    /// Moves the ghost: to its right and ahead in millimetres, and clockwise in degrees.
    Nudge([f64; 3]),
    Suggest,
    /// Does what the ghost shows.
    Confirm,
    ToggleRuler,
}

impl From<Gesture> for super::Intent {
    fn from(gesture: Gesture) -> Self {
        Play::Gesture(gesture).into()
    }
}

impl Gesture {
    pub(super) fn apply(self, session: &mut Session, settings: &Settings) -> Option<Dialog> {
        if !matches!(self, Self::Point(_) | Self::LetGo) {
            session.notice = None;
        }
        let (hand, battle) = session.hand_and_battle();
        match self {
            Self::Point(touch) => hand.touch(battle, touch),
            Self::Click { touch, adds } => return click(session, touch, adds, settings),
            Self::Grab(grip) => hand.grab(battle, grip),
            Self::LetGo if hand.let_go(battle) => return confirm(session, settings),
            Self::LetGo => {}
            Self::Group => hand.selected.into_iter().for_each(|piece| hand.take_up(battle, battle.group_of(piece))),
            Self::Nudge([right, ahead, degrees]) => hand.nudge(battle, right, ahead, degrees),
            Self::Suggest => hand.suggest(battle),
            Self::Confirm => return confirm(session, settings),
            Self::ToggleRuler => (session.is_measuring, session.hand.tape.ruled) = (!session.is_measuring, None),
        }
        None
    }
}

/// A click during an animation ends it. It counts as a click too, but only ever picks a piece up.
fn click(session: &mut Session, touch: Touch, adds: bool, settings: &Settings) -> Option<Dialog> {
    let was_animating = session.stage.is_busy();
    session.stage.finish();
    session.settle(settings);
    let is_live = session.is_live();
    let (hand, battle) = session.hand_and_battle();
    let side = |piece| battle.scenario().piece(piece).side;
    let is_placing = hand.selected.is_some_and(|piece| battle.place(piece).pose().is_none());
    let choices = touch.piece.map(|piece| hand.choices_on(piece)).unwrap_or_default();
    match touch.piece {
        _ if !is_live => {}
        piece if was_animating => session.select(piece),
        _ if hand.is_on_the_ghost(battle, touch.place) => return confirm(session, settings),
        Some(_) if !choices.is_empty() => return choose_among(choices, session, settings),
        Some(piece) if adds && hand.selected.map(side) == Some(side(piece)) => hand.toggle(battle, piece),
        // On an enemy, it means going into contact with him.
        Some(piece)
            if hand.spot_verb(battle).is_none() || hand.selected.map(side) == Some(side(piece)) && !is_placing =>
        {
            session.select(Some(piece));
        }
        None if hand.spot_verb(battle).is_none() => session.select(None),
        Some(_) if !is_placing => drop(hand.put(battle, touch.place)),
        _ if hand.put(battle, touch.place) => return confirm(session, settings),
        _ => {}
    }
    None
}

fn confirm(session: &mut Session, settings: &Settings) -> Option<Dialog> {
    let proposal = session.hand.tape.proposal.clone()?;
    if proposal.is_legal {
        let offered = session
            .hand
            .offer
            .iter()
            .flat_map(|offer| &offer.choices)
            .find(|it| it.action.verb() == proposal.action.verb());
        let mut choice = offered.copied().unwrap_or(Choice::from(proposal.action));
        choice.action = proposal.action;
        return Play::Choose(choice).apply(session, settings);
    }
    let (hand, battle) = session.hand_and_battle();
    hand.step_back(battle);
    session.notice = proposal.limit.map(Into::into);
    None
}
