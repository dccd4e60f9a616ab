//! A battle: a position that waits for one decision, or is over.

mod action;
mod arranging;
mod counsel;
mod dispatch;
mod estimates;
mod event;
mod field;
mod lottery;
mod machine;
mod marching;
mod measuring;
mod muster;
mod occupancy;
mod odds;
mod onset;
mod outcome;
mod outlook;
mod overrule;
mod piece;
mod position;
mod purpose;
mod ruleset;
mod showing;
mod siting;
pub(crate) mod verbs;
mod view;
mod wording;

use std::sync::Arc;

pub(crate) use action::VerbEntry;
pub use action::{Action, Activation, Aim, Choice, Target, Verb, VerbKind};
pub(crate) use counsel::Advise;
pub use counsel::Counsel;
pub use dispatch::{Dispatch, Emphasis};
pub use estimates::{Post, Prize, Prospect, Standing, Toll};
pub(crate) use event::score;
pub use event::{Event, Gait, Manner};
pub(crate) use field::Field;
pub(crate) use lottery::Lottery;
pub(crate) use machine::{keeps_field_and_state, stacks_steps};
pub use measuring::{Proposal, Zone, ZoneKind};
pub(crate) use muster::{Muster, Mustering};
pub use odds::{Fate, Odds};
pub use onset::{Lie, Losses, Onset};
pub use outcome::Outcome;
pub(crate) use outlook::Foresee;
pub use outlook::{Footing, Gamble, Mettle, Mobility, Opening, Outlook};
pub use overrule::{Override, OverrideError, Recruit, Station};
pub(crate) use overrule::{Overrule, UMPIRE};
pub(crate) use piece::{Piece, Status};
pub use piece::{PieceId, Place, Role};
pub(crate) use position::Position;
pub use purpose::Purpose;
pub(crate) use ruleset::{BreakingPoint, Describe, Ruleset, require};
pub use ruleset::{Decision, Refusal, Reply};
pub(crate) use siting::Site;
pub use view::{AttackNotes, Card, PieceView, Prompt, Token, Track, View};
pub use wording::ActionError;

use self::showing::Showing;
use crate::dice::Umpire;
use crate::{Cell, Dice, Facing, Scenario, Side, WantedRoll};

/// Between two decisions. No play comes near it, but a save that was edited by hand might never reach the next.
const MOST_STEPS: u32 = 200_000;

/// Why an action was not applied. The battle and the dice are as they were.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ApplyError {
    #[error(transparent)]
    Illegal(#[from] Refusal),
    /// Given dice ran out. Try again with this roll added to them.
    #[error(transparent)]
    DiceWanted(#[from] WantedRoll),
    /// A given face is not on the die that it fell to.
    #[error("a D{sides} has no face {face}")]
    #[non_exhaustive]
    NoSuchFace { face: u8, sides: u8 },
}

/// The position of a battle under any rule set. It is cheap to clone, and holds no dice.
///
/// Methods that take a [`PieceId`] panic if it comes from another scenario.
#[derive(Debug)]
pub struct Battle(Box<dyn Ruleset>);

impl Clone for Battle {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl PartialEq for Battle {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Battle {
    /// The scenario as it is written, before any die is rolled.
    pub fn new(scenario: Arc<Scenario>) -> Self {
        let mut rules = (scenario.rules.start)(scenario);
        let field = rules.field_mut();
        // A piece that an umpire added is nowhere until his override places it.
        for piece in field.scenario.added() {
            field.replace(piece, Piece::mustered(field.scenario.piece(piece)));
        }
        Self(rules)
    }

    #[inline]
    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.field().scenario
    }

    pub(crate) fn breaks_at(&self, side: Side) -> Option<BreakingPoint> {
        self.0.breaks_at(side)
    }

    /// 0 until the first turn begins.
    #[inline]
    pub fn turn(&self) -> u16 {
        self.field().turn
    }

    /// The turn, and the side whose part of it is being played. None until the first begins.
    #[inline]
    #[doc(hidden)]
    pub fn player_turn(&self) -> Option<(u16, Side)> {
        let field = self.field();
        (field.turn > 0).then_some((field.turn, field.active))
    }

    #[inline]
    pub fn outcome(&self) -> Option<&Outcome> {
        self.field().outcome.as_ref()
    }

    #[inline]
    pub fn place(&self, piece: PieceId) -> Place {
        self.field()[piece].place
    }

    /// None if the piece has no facing.
    #[inline]
    pub fn facing(&self, piece: PieceId) -> Option<Facing> {
        self.field()[piece].facing
    }

    /// None when the battle is over.
    pub fn decision(&self) -> Option<Decision> {
        self.outcome().is_none().then(|| self.0.decision())
    }

    /// The pieces that have something to do.
    pub fn actors(&self) -> Vec<PieceId> {
        self.field().ids().filter(|&piece| self.outcome().is_none() && self.0.can_act(piece)).collect()
    }

    /// What a piece can do; or, with `None`, what the side can do as a whole. The usual course comes first.
    #[inline]
    pub fn options(&self, piece: Option<PieceId>) -> Vec<Choice> {
        let mut choices = Vec::new();
        if self.outcome().is_none() {
            self.0.options(piece, &mut choices);
        }
        choices
    }

    /// One of a piece's [`Self::options`], picked by a random number. None only if it has none.
    ///
    /// It is quicker than listing them. On a grid each is as likely as any other, and on a free table some are likelier.
    #[doc(hidden)]
    pub fn any_option(&self, piece: PieceId, whim: u32) -> Option<Action> {
        self.outcome().is_none().then(|| self.0.any_option(piece, whim))?
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        require(self.outcome().is_none(), "T8", "the battle is over")?;
        require(action.fits(self.scenario()), "T1", "that names something that is not in this battle")?;
        self.0.check(action)
    }

    /// Does the action and all that follows from it, up to the next decision.
    pub fn apply(&mut self, action: Action, dice: &mut Dice) -> Result<Vec<Event>, ApplyError> {
        let before = Showing::of(&*self.0);
        let mut events = Vec::new();
        self.run(action, dice, Some(&mut events))?;
        self.tell_changes(&before, &mut events);
        Ok(events)
    }

    /// What an action would bring about with these dice until they run out, and the roll that is then wanted.
    pub(crate) fn rehearse(&self, action: Action, faces: Vec<u8>) -> (Vec<Event>, Option<WantedRoll>) {
        let mut events = Vec::new();
        match self.clone().run(action, &mut Dice::given(faces), Some(&mut events)) {
            Err(ApplyError::DiceWanted(wanted)) => (events, Some(wanted)),
            _ => (events, None),
        }
    }

    /// As [`Self::apply`], but spends nothing on events.
    pub fn apply_quietly(&mut self, action: Action, dice: &mut Dice) -> Result<(), ApplyError> {
        self.run(action, dice, None)
    }

    /// The same pieces, but in the turn of the one that would do this, and with an order for it.
    pub fn supposing(&self, action: Action) -> Self {
        let mut supposed = self.clone();
        if let Some(piece) = action.piece().filter(|_| action.fits(self.scenario())) {
            supposed.0.suppose_turn(piece);
        }
        supposed
    }

    /// Where one ordinary move by this piece can end, whoever's turn it is.
    pub fn reach(&self, piece: PieceId) -> Vec<Cell> {
        self.0.reach(piece)
    }

    /// The other cells in sight from a cell, at any range: to the side that has a piece there, or else to the side
    /// whose turn it is.
    pub fn sight(&self, from: Cell) -> Vec<Cell> {
        let (field, table) = (self.field(), self.field().table());
        let side = field.ids().find(|&piece| field.cell(piece) == Some(from)).map_or(field.active, |it| field.side(it));
        table.cells().filter(|&to| table.contains(from) && to != from && self.0.in_sight(side, from, to)).collect()
    }

    /// The cells that this piece could attack from where it stands.
    #[doc(hidden)]
    pub fn field_of_fire(&self, piece: PieceId) -> Vec<Cell> {
        self.field().table().cells().filter(|&cell| self.0.threatens(piece, cell)).collect()
    }

    /// The battle as a side may see it. The sides' views differ only by secret orders, and by pieces whose place is
    /// [`Place::Unknown`].
    pub fn view(&self, side: Side) -> View {
        let field = self.field();
        let (phases, phase) = self.0.phases();
        let objectives = field.scenario.objectives.iter().map(|objective| {
            let (done, needed) = field.progress(objective);
            Track::Objective { side: objective.side, text: objective.text.clone(), done, needed }
        });
        let secrets = Some(self.0.secrets(side)).filter(|lines| !lines.is_empty());
        let secrets = secrets.map(|lines| Track::Roster { title: Track::SECRETS, side, lines });
        let prompt = self.outcome().is_none().then(|| self.0.prompt());
        let mut tokens = self.0.tokens();
        tokens.sort();
        View {
            turn: field.turn,
            active: if field.turn == 0 { Side::First } else { field.active },
            phases,
            phase,
            pieces: field.ids().map(|piece| self.piece_view(piece, side)).collect(),
            tokens,
            tracks: self.0.tracks().into_iter().chain(objectives).chain(secrets).collect(),
            prompt: prompt.map(|prompt| Prompt { hint: field.scenario.hint(field.turn, phase, prompt.side), ..prompt }),
            outcome: field.outcome.clone(),
        }
    }

    /// Whether a side's view shows anything that the enemy's does not.
    #[doc(hidden)]
    pub fn has_secrets(&self, side: Side) -> bool {
        !self.0.secrets(side).is_empty() || self.field().army(side).any(|piece| self.0.is_secret(piece))
    }

    #[doc(hidden)]
    pub fn card(&self, piece: PieceId) -> Card {
        self.0.card(piece)
    }

    /// How a legal attack's dice are counted.
    #[doc(hidden)]
    pub fn attack_notes(&self, attack: Action) -> Option<AttackNotes> {
        self.check(attack).ok().and_then(|()| self.0.attack_notes(attack))
    }

    /// Eight hexadecimal digits that are the same for the same position on every machine.
    #[doc(hidden)]
    pub fn checksum(&self) -> String {
        Position::of(self).checksum()
    }

    #[inline]
    fn field(&self) -> &Field {
        self.0.field()
    }

    fn piece_view(&self, id: PieceId, viewer: Side) -> PieceView {
        let side = self.field().side(id);
        if side != viewer && self.0.is_secret(id) {
            return PieceView::unknown(id, side);
        }
        self.open_piece_view(id)
    }

    fn open_piece_view(&self, id: PieceId) -> PieceView {
        let (markers, gauge) = self.0.markers(id);
        PieceView {
            place: self.place(id),
            facing: self.facing(id),
            strength: self.field().strength(id),
            markers: markers.into_iter().map(String::from).collect(),
            gauge,
            ..PieceView::as_written(id, self.scenario())
        }
    }

    /// Adds the events for what it shows now and did not before. The battle's end stays last.
    fn tell_changes(&self, before: &Showing, events: &mut Vec<Event>) {
        let last = events.pop_if(|event| matches!(event, Event::Ended { .. }));
        events.extend(Showing::of(&*self.0).changes_since(before));
        events.extend(last);
    }

    fn run(&mut self, action: Action, dice: &mut Dice, events: Option<&mut Vec<Event>>) -> Result<(), ApplyError> {
        self.check(action)?;
        let before = dice.can_run_out().then(|| (self.clone(), dice.clone()));
        let mut umpire = Umpire::new(dice, events);
        self.0.perform(action, &mut umpire);
        self.run_on(MOST_STEPS, &mut umpire);

        let Some((wanted, before)) = umpire.wanted(self.scenario()).zip(before) else { return Ok(()) };
        let error = match dice.unused().first() {
            Some(&face) => ApplyError::NoSuchFace { face, sides: wanted.sides },
            None => wanted.into(),
        };
        (*self, *dice) = before;
        Err(error)
    }

    /// To the next decision, or to a draw if that is more than so many steps away.
    fn run_on(&mut self, steps: u32, umpire: &mut Umpire) {
        if (0..steps).all(|_| self.outcome().is_none() && self.0.step(umpire)) && self.outcome().is_none() {
            self.0.field_mut().draw("T8", "The rules lead nowhere from this position.", umpire);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shipped;

    /// A battle in which nobody fights, as its last action leaves it, and the steps from there to its end.
    fn at_the_last(mut battle: Battle, dice: &mut Dice) -> (Battle, Dice, u32) {
        loop {
            let choices = [battle.options(None), battle.options(battle.actors().first().copied())].concat();
            battle.0.perform(choices[0].action, &mut Umpire::new(dice, None));
            let (begun, unrolled, mut steps) = (battle.clone(), dice.clone(), 0);
            while battle.outcome().is_none() && battle.0.step(&mut Umpire::new(dice, None)) {
                steps += 1;
            }
            if battle.outcome().is_some() {
                return (begun, unrolled, steps);
            }
        }
    }

    #[test]
    fn only_a_battle_that_runs_out_of_steps_is_drawn() {
        let battles = Shipped::all().into_iter().map(|shipped| Battle::new(shipped.scenario()));
        let mut endings = battles.map(|battle| at_the_last(battle, &mut Dice::seeded(1)));
        let (begun, dice, needed) = endings.find(|ending| ending.2 > 0).unwrap();
        let is_cut_short = |steps| {
            let mut battle = begun.clone();
            battle.run_on(steps, &mut Umpire::new(&mut dice.clone(), None));
            battle.outcome().unwrap().reason.contains("lead nowhere")
        };
        assert_eq!([needed - 1, needed].map(is_cut_short), [true, false]);
    }
}
