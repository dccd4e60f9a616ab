//! One trial of a plan: the next few turns, played greedily on an imagined copy of the battle with imagined dice.

use sandtable_rules::{Battle, Side, VerbKind};

use super::Depth;
use crate::cast::Cast;
use crate::ledger::Ledger;
use crate::tactics::{Brief, Posture, Tactician, footing, share_of_prizes};
use crate::{Temperament, Watch};

// A score is in ordinary units.
const VICTORY: f32 = 1.0;
/// The share of a side's footing that counts. The losses are sure, and that is only a hope.
const FOOTING: f32 = 0.12;
/// For all the prizes at the limit. Losses then count only for what they do to the prizes.
const PRIZES: f32 = 6.0;

pub(super) struct Stage<'a> {
    battle: &'a Battle,
    side: Side,
    tactician: &'a Tactician,
    ledger: Ledger,
    depth: &'a Depth,
    most_effort: usize,
    watch: &'a Watch,
}

pub(super) struct Trial {
    pub(super) score: f32,
    pub(super) effort: usize,
    /// Somebody attacked, or the battle ended.
    pub(super) is_eventful: bool,
}

pub(super) fn is_the_endgame(battle: &Battle, depth: &Depth) -> bool {
    battle.turn() + depth.endgame > battle.scenario().turns
}

impl<'a> Stage<'a> {
    pub(super) fn set(
        battle: &'a Battle,
        tactician: &'a Tactician,
        depth: &'a Depth,
        most_effort: usize,
        watch: &'a Watch,
    ) -> Self {
        let side = battle.counsel().active();
        Self {
            battle,
            side,
            tactician,
            ledger: Ledger::open(&battle.as_imagined_by(side, 0)),
            depth,
            most_effort,
            watch,
        }
    }

    /// None if it was cancelled, or the table is too large to play it out.
    pub(super) fn rehearse(&self, postures: Vec<Posture>, seed: u64) -> Option<Trial> {
        let (mut battle, mut ledger) = (self.battle.as_imagined_by(self.side, seed), self.ledger.clone());
        let mut own = self.tactician.clone();
        own.brief.postures = postures;
        let mut enemy = Tactician::new(Brief::new(own.brief.school.clone(), Temperament::Steady));
        let (mut cast, mut balance) = (Cast::of(seed), ledger.balance(&battle));
        let mut trial = Trial { score: 0.0, effort: 0, is_eventful: false };
        while let Some(decision) = battle.decision()
            && let Some(weight) = self.weight(cast.player_turns, battle.counsel().active())
        {
            trial.effort = own.effort() + enemy.effort() - self.tactician.effort();
            if self.watch.is_cancelled() || trial.effort > self.most_effort {
                return None;
            }
            let tactician = if decision.side == self.side { &mut own } else { &mut enemy };
            let action = tactician.choose(&battle, &mut cast.whim())?;
            trial.is_eventful |= action.verb().kind() == VerbKind::Attack;
            ledger.enter(&battle, action);
            if cast.apply(&mut battle, action) || battle.outcome().is_some() {
                own.brief.postures.clear();
                let before = std::mem::replace(&mut balance, ledger.balance(&battle));
                trial.score += weight * if self.side == Side::First { balance - before } else { before - balance };
            }
        }
        Some(self.concluded(trial, &battle, &own.brief))
    }

    /// Of a player turn; None beyond the horizon. The cautious mind the enemy's more, and the bold less.
    fn weight(&self, player_turn: u16, active: Side) -> Option<f32> {
        let weight = if is_the_endgame(self.battle, self.depth) {
            1.0
        } else {
            *self.depth.turns.get(usize::from(player_turn))?
        };
        Some(if active == self.side { weight } else { weight * self.tactician.brief.temperament.bent().care.sqrt() })
    }

    fn concluded(&self, trial: Trial, battle: &Battle, brief: &Brief) -> Trial {
        let keenness = brief.temperament.bent().urge;
        let ground = || FOOTING * keenness * footing(battle, self.side, brief);
        let Some(outcome) = battle.outcome() else { return Trial { score: trial.score + ground(), ..trial } };
        let victory = outcome.winner.map_or(0.0, |winner| if winner == self.side { VICTORY } else { -VICTORY });
        let prizes = share_of_prizes(battle, self.side).filter(|_| is_the_endgame(self.battle, self.depth));
        let score = match prizes {
            Some(share) => victory + PRIZES * if outcome.at_limit { share } else { victory / VICTORY },
            None if is_the_endgame(self.battle, self.depth) => victory + trial.score,
            None => victory + trial.score + ground(),
        };
        Trial { score, is_eventful: true, ..trial }
    }
}
