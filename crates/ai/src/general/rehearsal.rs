//! One trial of a plan: the next few turns between veterans, on an imagined copy of the battle with imagined dice.

use sandtable_rules::{Battle, Side, VerbKind};

use super::knob;
use crate::cast::Cast;
use crate::ledger::Ledger;
use crate::tactics::{Brief, Posture, Tactician, footing};
use crate::{Temperament, Watch};

/// Player turns: its own, the enemy's answer, and one more each.
const HORIZON: u16 = 4;
/// With so few turns to go, it plays to the end.
const ENDGAME: u16 = 3;
/// In ordinary units, on top of the losses.
const VICTORY: f32 = 1.5;
/// The share of a side's footing that counts. The losses are sure, and that is only a hope.
const FOOTING: f32 = 0.5;

pub(super) struct Stage<'a> {
    battle: &'a Battle,
    side: Side,
    tactician: &'a Tactician,
    ledger: Ledger,
    horizon: u16,
    most_effort: usize,
    watch: &'a Watch,
    footing: f32,
}

pub(super) struct Trial {
    /// In ordinary units, for the general's side.
    pub(super) score: f32,
    pub(super) effort: usize,
    /// Somebody attacked, or the battle ended.
    pub(super) is_eventful: bool,
}

impl<'a> Stage<'a> {
    pub(super) fn set(battle: &'a Battle, tactician: &'a Tactician, most_effort: usize, watch: &'a Watch) -> Self {
        let side = battle.counsel().active();
        let horizon = if battle.turn() + ENDGAME > battle.scenario().turns {
            u16::MAX
        } else {
            knob("HORIZON", HORIZON.into()) as u16
        };
        let ledger = Ledger::open(&battle.as_imagined_by(side, 0));
        Self { battle, side, tactician, ledger, horizon, most_effort, watch, footing: knob("FOOTING", FOOTING) }
    }

    /// None if it was cancelled, or the table is too large to play it out.
    pub(super) fn rehearse(&self, postures: Vec<Posture>, seed: u64) -> Option<Trial> {
        let (mut battle, mut ledger) = (self.battle.as_imagined_by(self.side, seed), self.ledger.clone());
        let mut own = self.tactician.clone();
        own.brief.postures = postures;
        let mut enemy = Tactician::new(Brief::new(own.brief.school.clone(), Temperament::Steady));
        let mut cast = Cast::of(seed);
        let (mut is_eventful, mut before_the_last) = (false, None);
        while let Some(decision) = battle.decision().filter(|_| cast.player_turns < self.horizon) {
            if self.watch.is_cancelled() || own.effort() + enemy.effort() > self.tactician.effort() + self.most_effort {
                return None;
            }
            let tactician = if decision.side == self.side { &mut own } else { &mut enemy };
            let action = tactician.choose(&battle, &mut cast.whim())?;
            is_eventful |= action.verb().kind() == VerbKind::Attack;
            ledger.enter(&battle, action);
            if cast.apply(&mut battle, action) {
                own.brief.postures.clear();
                if cast.player_turns + 1 == self.horizon {
                    before_the_last = Some(ledger.balance(&battle));
                }
            }
        }
        // Whoever moves last gets a blow that is not returned, so that turn counts for half.
        let balance = ledger.balance(&battle);
        let balance = before_the_last.map_or(balance, |before| before.midpoint(balance));
        let ending = match battle.outcome() {
            Some(outcome) => outcome.winner.map_or(0.0, |winner| if winner == self.side { VICTORY } else { -VICTORY }),
            None => 0.0,
        };
        let footing =
            if self.horizon == u16::MAX { 0.0 } else { self.footing * footing(&battle, self.side, &own.brief) };
        Some(Trial {
            score: ending + footing + if self.side == Side::First { balance } else { -balance },
            effort: own.effort() + enemy.effort() - self.tactician.effort(),
            is_eventful: is_eventful || battle.outcome().is_some(),
        })
    }
}
