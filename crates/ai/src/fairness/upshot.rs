//! What one game between recruits came to.

use std::sync::Arc;

use sandtable_rules::{Battle, BySide, Place, Scenario, Side};

use super::Watch;
use crate::bout::Bout;
use crate::{Level, Player};

pub(super) const RECRUITS: BySide<Player> = BySide([Player::steady(Level::Recruit); 2]);

#[derive(Clone, Copy, Debug)]
pub(super) struct Upshot {
    pub(super) winner: Option<Side>,
    pub(super) turns: u16,
    pub(super) at_limit: bool,
    pub(super) units_lost: BySide<u16>,
}

impl Upshot {
    /// None if it is cancelled.
    pub(super) fn play(scenario: &Arc<Scenario>, seed: u64, round: u32, watch: &Watch) -> Option<Self> {
        let mut bout = Bout::new(scenario, RECRUITS, seed, round);
        while bout.step_quietly() {
            watch.carry_on()?;
        }
        Some(Self::of(&bout.battle))
    }

    pub(super) fn of(battle: &Battle) -> Self {
        let (scenario, outcome) = (battle.scenario(), battle.outcome());
        let units = |side: Side| scenario.sides[side].pieces().filter(|&piece| scenario.piece(piece).counts);
        Self {
            winner: outcome.and_then(|outcome| outcome.winner),
            turns: battle.turn(),
            at_limit: outcome.is_some_and(|outcome| outcome.at_limit),
            units_lost: BySide::from_fn(|side| {
                units(side).filter(|&unit| battle.place(unit) == Place::Lost).count() as u16
            }),
        }
    }
}

/// 0 if there are none.
pub(super) fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1) as f64;
    values.fold(0.0, |sum, value| sum + value) / count
}
