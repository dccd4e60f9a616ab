//! Exact odds, from running the real combat code down every branch of the dice.

use rustc_hash::FxHashMap;
use serde::Serialize;
use smallvec::SmallVec;

use super::{Battle, Field, Ruleset};
use crate::dice::{Branches, Umpire};
use crate::{Action, PieceId, Place, Refusal, Target, VerbKind};

/// What an attack and all that follows from it may do, under the standing choices (T6).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Odds {
    pub target: Fate,
    pub attacker: Fate,
}

/// What may become of one piece.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fate {
    /// `loss[n]` is the chance of losing exactly n of its strength. Trailing zeros are left out.
    pub loss: Vec<f64>,
    /// Of being removed, for any cause.
    pub destroyed: f64,
    /// Of surviving and leaving its place.
    pub driven_back: f64,
    /// Of surviving in disorder, in rule sets that have it.
    pub disordered: f64,
}

impl Fate {
    pub fn expected_loss(&self) -> f64 {
        self.loss.iter().enumerate().map(|(loss, chance)| loss as f64 * chance).sum()
    }

    fn add(&mut self, piece: PieceId, before: &Field, future: &dyn Ruleset, chance: f64) {
        let after = future.field();
        let loss = usize::from(before.strength(piece) - after.strength(piece));
        self.loss.resize(self.loss.len().max(loss + 1), 0.0);
        self.loss[loss] += chance;
        if after[piece].place == Place::Lost {
            self.destroyed += chance;
            return;
        }
        if after[piece].place != before[piece].place {
            self.driven_back += chance;
        }
        if future.is_disordered(piece) {
            self.disordered += chance;
        }
    }
}

/// Positions and their chances, in the order that they were found. Equal ones are merged, so that they stay few.
#[derive(Default)]
struct Futures {
    found: Vec<(Box<dyn Ruleset>, f64)>,
    /// Places in `found`, by the digest of their pieces.
    alike: FxHashMap<u64, SmallVec<[usize; 8]>>,
}

impl Futures {
    fn add(&mut self, future: Box<dyn Ruleset>, chance: f64) {
        let alike = self.alike.entry(future.field().digest()).or_default();
        match alike.iter().find(|&&index| self.found[index].0.equals(&*future)) {
            Some(&index) => self.found[index].1 += chance,
            None => {
                alike.push(self.found.len());
                self.found.push((future, chance));
            }
        }
    }
}

impl Battle {
    /// The exact odds of a legal attack. They leave out any follow-up.
    pub fn odds(&self, attack: Action) -> Result<Odds, Refusal> {
        let (VerbKind::Attack, Some(attacker), Target::Piece(target)) =
            (attack.verb().kind(), attack.piece(), attack.target())
        else {
            return Err(Refusal::new("T6", "only an attack has odds"));
        };
        self.check(attack)?;

        let mut odds = Odds { target: Fate::default(), attacker: Fate::default() };
        let mut futures = Futures::default();
        branch(&*self.0, 1.0, &mut futures, |future, umpire| future.perform(attack, umpire));
        while !futures.found.is_empty() {
            for (future, chance) in std::mem::take(&mut futures).found {
                if future.is_resolving() {
                    branch(&*future, chance, &mut futures, step_or_let_stand);
                } else {
                    odds.target.add(target, self.field(), &*future, chance);
                    odds.attacker.add(attacker, self.field(), &*future, chance);
                }
            }
        }
        Ok(odds)
    }
}

fn step_or_let_stand(future: &mut dyn Ruleset, umpire: &mut Umpire) {
    if !future.step(umpire) {
        let (_, standing) = future.decision().standing.expect("every choice within an attack has a standing answer");
        future.perform(standing, umpire);
    }
}

/// Adds every way that `play` can turn out.
fn branch(from: &dyn Ruleset, chance: f64, futures: &mut Futures, play: impl Fn(&mut dyn Ruleset, &mut Umpire)) {
    let (mut branches, mut found, mut decisive) = (Branches::default(), Vec::new(), 1.0);
    loop {
        let mut future = from.duplicate();
        play(&mut *future, &mut Umpire::of_every_outcome(&mut branches));
        if branches.is_void() {
            decisive -= branches.chance();
        } else {
            found.push((future, branches.chance()));
        }
        if !branches.advance() {
            break;
        }
    }
    found.into_iter().for_each(|(future, share)| futures.add(future, chance * share / decisive));
}
