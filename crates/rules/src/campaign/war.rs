//! A war: a campaign with its players, its dice and its history.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chapter::Situation;
use super::fortune::Fortune;
use super::{BattleResult, CallUp, Campaign, Chapter, Episode, Fixture, Kind, Objection, insist};
use crate::{BySide, Game, Seat, Side};

/// A campaign being fought. It always waits for one [`Step`], or is over.
#[derive(Clone, Debug)]
pub struct War {
    pub(super) campaign: Arc<Campaign>,
    pub(super) seats: BySide<Seat>,
    pub(super) seed: u64,
    pub(super) history: Vec<Chapter>,
    pub(super) step: Step,
    pub(super) game: Option<Game>,
}

/// What a war waits for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Step {
    /// This side's attack or pass: see [`War::orders`] and [`War::order`].
    Order(Side),
    /// A side's picks for its dice: see [`War::muster`]. The defender is asked first.
    Muster(Box<CallUp>),
    /// A battle's result: see [`War::fight`], [`War::conclude`] and [`War::record`].
    Battle(Fixture),
    Over(Ending),
}

/// How a war ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// None in a draw.
    pub winner: Option<Side>,
    /// A sentence or two for the players.
    pub reason: String,
    pub rule: String,
}

/// The side with more, if either has.
pub(super) fn ahead<T: Ord>(score: &BySide<T>) -> Option<Side> {
    match score[Side::First].cmp(&score[Side::Second]) {
        Ordering::Greater => Some(Side::First),
        Ordering::Less => Some(Side::Second),
        Ordering::Equal => None,
    }
}

impl War {
    /// It fails only if the rule set can make no valid first battle of the campaign's forces.
    pub fn new(campaign: Arc<Campaign>, seats: BySide<Seat>, seed: u64) -> Result<Self, Objection> {
        let mut war = Self { campaign, seats, seed, history: Vec::new(), step: Step::Order(Side::First), game: None };
        war.step = war.next_step()?;
        Ok(war)
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    pub fn seats(&self) -> &BySide<Seat> {
        &self.seats
    }

    /// A side may change hands at any time, in the battle in progress too.
    pub fn set_seat(&mut self, side: Side, seat: Seat) {
        if let Some(game) = &mut self.game {
            game.set_seat(side, seat.clone());
        }
        self.seats[side] = seat;
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Methods that take a `chapter` mean a place in this list. A press campaign has nothing in it but battles.
    pub fn history(&self) -> &[Chapter] {
        &self.history
    }

    /// The battles of [`Self::history`].
    pub fn battles(&self) -> impl DoubleEndedIterator<Item = (&Fixture, &BattleResult)> {
        self.history.iter().filter_map(Chapter::battle)
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    /// The battle that it waits for, if it waits for one.
    pub fn fixture(&self) -> Option<&Fixture> {
        if let Step::Battle(fixture) = &self.step { Some(fixture) } else { None }
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let Step::Over(ending) = &self.step { Some(ending) } else { None }
    }

    /// The battle in progress, as it was last given to [`Self::keep`].
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// A game of the battle that it waits for: the one in progress, or a new one.
    pub fn fight(&self) -> Option<Game> {
        let fixture = self.fixture()?;
        self.game.clone().or_else(|| Some(Game::new(fixture.scenario.clone(), self.seats.clone(), fixture.seed)))
    }

    /// Keeps the battle in progress, so that a save has it.
    pub fn keep(&mut self, game: Game) -> Result<(), Objection> {
        self.awaited(Some(&game))?;
        self.game = Some(game);
        Ok(())
    }

    /// Forgets the battle in progress, which can then be fought again.
    pub fn abandon(&mut self) {
        self.game = None;
    }

    /// Records the result of a finished game of the battle that it waits for.
    pub fn conclude(&mut self, game: &Game) -> Result<(), Objection> {
        let fixture = self.awaited(Some(game))?;
        insist(game.battle().outcome().is_some(), "T8", || "the battle is not over yet".into())?;
        self.enter(fixture.clone(), self.heeded(fixture, BattleResult::of(game)))
    }

    /// Whether [`Self::record`] would find this result possible.
    pub fn check(&self, result: &BattleResult) -> Result<(), Objection> {
        let fixture = self.awaited(None)?;
        let rule = if self.campaign.press().is_some() { "P3" } else { "W3" };
        self.heeded(fixture, result.clone()).vet(fixture, rule)
    }

    /// Records the result of a battle that was fought elsewhere, in place of any game of it in progress.
    pub fn record(&mut self, result: BattleResult) -> Result<(), Objection> {
        self.check(&result)?;
        let fixture = self.awaited(None)?;
        self.enter(fixture.clone(), self.heeded(fixture, result))
    }

    /// Whether there is a result for [`Self::take_back`].
    pub fn can_take_back(&self) -> bool {
        self.battles().next().is_some()
    }

    /// Waits again for the last battle that has a result, and forgets all that came after. Gives that result, without
    /// its saving rolls, so that it can be corrected and recorded again.
    pub fn take_back(&mut self) -> Option<BattleResult> {
        let last = self.history.iter().rposition(|chapter| chapter.battle().is_some())?;
        let Episode::Battle { fixture, mut result } = self.history.drain(last..).next()?.episode else { return None };
        (self.step, self.game) = (Step::Battle(fixture), None);
        result.losses.iter_mut().for_each(|loss| loss.roll = None);
        Some(result)
    }

    /// The dice of the chapter that is being written.
    pub(super) fn fortune(&self) -> Fortune {
        Fortune { seed: self.seed, chapter: self.history.len() }
    }

    /// Adds a chapter and moves on, or changes nothing.
    pub(super) fn write(&mut self, episode: Episode, after: Situation) -> Result<(), Objection> {
        self.history.push(Chapter { episode, after });
        self.step = self.next_step().inspect_err(|_| drop(self.history.pop()))?;
        self.game = None;
        Ok(())
    }

    /// The objection to anything but what it waits for.
    pub(super) fn out_of_step(&self) -> Objection {
        let called = |side: Side| &self.campaign.sides[side].called;
        let reason = match &self.step {
            Step::Order(side) => format!("the campaign is waiting for {} to attack or pass", called(*side)),
            Step::Muster(call_up) => format!("the campaign is waiting for {} to pick a force", called(call_up.side)),
            Step::Battle(fixture) => {
                format!("the campaign is waiting for the result of the battle at {}", fixture.place)
            }
            Step::Over(_) => "the campaign is over".into(),
        };
        Objection { rule: self.campaign.sequence(), reason }
    }

    /// The battle that it waits for, of which any game that is given must be one.
    fn awaited(&self, game: Option<&Game>) -> Result<&Fixture, Objection> {
        let fixture = self.fixture().ok_or_else(|| self.out_of_step())?;
        let is_it = game.is_none_or(|game| game.scenario().source == fixture.scenario.source);
        insist(is_it, self.campaign.sequence(), || "that is not the battle that the campaign is waiting for".into())?;
        Ok(fixture)
    }

    /// As much of a result as this kind of campaign reads.
    fn heeded(&self, fixture: &Fixture, mut result: BattleResult) -> BattleResult {
        if self.campaign.press().is_none() {
            result.deeds.clear();
            result.losses.iter_mut().for_each(|loss| loss.roll = None);
        }
        result.tidied(fixture)
    }

    fn enter(&mut self, fixture: Fixture, mut result: BattleResult) -> Result<(), Objection> {
        let after = match &self.campaign.kind {
            Kind::Press(press) => Situation::Opinion(press.reckon(self, &mut result)),
            Kind::Supply(map) => Situation::Front(map.front(self).after(&fixture, &result)),
        };
        self.write(Episode::Battle { fixture, result }, after)
    }

    fn next_step(&self) -> Result<Step, Objection> {
        match &self.campaign.kind {
            Kind::Press(press) => press.next_step(self),
            Kind::Supply(map) => Ok(map.next_step(self)),
        }
    }
}
