//! What an attack is likely to do. The dice are counted by the rules' own code, and no specialist is supposed to fall.

use super::Squads;
use super::opposed::{Factors, sum};
use super::pool::dice;
use super::profile::Combat;
use super::state::Strike;
use super::verbs::{FIGHT, INTENSIVE_FIRE, POWERFUL_ATTACK, SHOOT};
use crate::{PieceId, Prospect, Toll};

/// More than the dice in any pool.
const SCORES: usize = 8;
/// An assault is followed through its ties until they are less likely than this.
const NEGLIGIBLE: f32 = 0.001;

/// The chance of each number of dice that reach a score.
pub(super) fn successes(dice: u8, needs: u8) -> [f32; SCORES] {
    let (chance, mut counts) = (f32::from(7 - needs) / 6.0, [0.0; SCORES]);
    counts[0] = 1.0;
    for _ in 0..dice {
        counts =
            std::array::from_fn(|n| counts[n] * (1.0 - chance) + n.checked_sub(1).map_or(0.0, |n| counts[n] * chance));
    }
    counts
}

/// Each margin of an opposed roll, with its chance.
fn margins([own, others]: &[Factors; 2]) -> impl Iterator<Item = (i8, f32)> + use<> {
    let edge = sum(own) - sum(others);
    (-5..=5_i8).map(move |lead| (lead + edge, f32::from(6 - lead.abs()) / 36.0))
}

impl Squads {
    pub(super) fn estimate_legal_shot(&self, strike: Strike) -> Option<Prospect> {
        self.estimate_shot(strike, self.range(strike), self.check_aim(strike.reply()).is_ok())
    }

    /// None if it has no weapon for that target at that range.
    pub(super) fn estimate_shot(&self, strike: Strike, range: f64, may_be_answered: bool) -> Option<Prospect> {
        let (target, reply_chance) = self.volley(strike, range)?;
        let reply = may_be_answered.then(|| self.volley(strike.reply(), range)).flatten();
        let attacker = reply.map_or_else(Toll::default, |(toll, _)| toll.times(reply_chance));
        Some(Prospect { verb: if strike.all_out { INTENSIVE_FIRE } else { SHOOT }, target, attacker })
    }

    pub(super) fn estimate_fight(&self, strike: Strike) -> Prospect {
        let [attacker, target] = match self.combat() {
            Combat::Opposed => self.close_combat_tolls(strike),
            Combat::Pool => self.assault_tolls(strike),
        };
        Prospect { verb: if strike.all_out { POWERFUL_ATTACK } else { FIGHT }, target, attacker }
    }

    fn toll(&self, unit: PieceId, casualties: u8, chance: f32) -> Toll {
        let strength = self.field.strength(unit);
        let destroyed = f32::from(casualties >= strength);
        Toll { loss: casualties.min(strength).into(), destroyed, ..Toll::default() }.times(chance)
    }

    /// Q6 and Q8: the toll of one shot, and the chance that it is answered if it can be.
    fn volley(&self, strike: Strike, range: f64) -> Option<(Toll, f32)> {
        let target = strike.target;
        if self.combat() == Combat::Pool {
            let hits = successes(dice(&self.fire_factors(strike)), self.profile(target).build.falls_on);
            let tolls = (0..).zip(hits).map(|(hits, chance)| self.toll(target, hits, chance));
            let (toll, nerve) =
                (tolls.fold(Toll::default(), Toll::plus), successes(1, self.profile(target).quality)[1]);
            return self.can_shoot(strike.attacker).then_some((toll, (1.0 - toll.destroyed) * nerve));
        }
        self.best_shot_from(range, strike)?;
        let cost = self.cost_under_fire(target);
        let add = |(toll, reply): (Toll, f32), (margin, chance): (i8, f32)| match margin {
            1.. => (toll.plus(self.toll(target, margin.unsigned_abs() / cost, chance)), reply),
            _ => (toll, reply + chance),
        };
        Some(margins(&self.shooting_factors_from(range, strike)).fold((Toll::default(), 0.0), add))
    }

    /// Q7: the attacker's and the target's.
    fn close_combat_tolls(&self, strike: Strike) -> [Toll; 2] {
        let (mut tolls, mut decisive) = ([Toll::default(); 2], 0.0);
        for (margin, chance) in margins(&self.fighting_factors(strike)) {
            let (nth, loser) = if margin > 0 { (1, strike.target) } else { (0, strike.attacker) };
            let casualties = margin.unsigned_abs() / self.profile(loser).build.cost;
            tolls[nth] = tolls[nth].plus(self.toll(loser, casualties, chance));
            decisive += if casualties > 0 || self.is_one_roll(strike) { chance } else { 0.0 };
        }
        tolls.map(|toll| toll.times(1.0 / decisive))
    }

    /// Q9: the attacker's and the target's.
    fn assault_tolls(&self, strike: Strike) -> [Toll; 2] {
        let units = [strike.attacker, strike.target];
        let [taken, dealt] = [strike.reply(), strike]
            .map(|blow| successes(dice(&self.assault_factors(blow)), self.profile(blow.target).build.falls_on));
        let (strengths, decisive) = (units.map(|unit| self.field.strength(unit)), 1.0 - taken[0] * dealt[0]);
        let scores = |hits: [f32; SCORES]| (0_u8..).zip(hits).filter(|&(_, chance)| chance > 0.0);
        // The chance of coming to a round with so many lost on each side in ties.
        let (mut rounds, mut tolls) = ([0.0; 16], [Toll::default(); 2]);
        rounds[0] = 1.0;
        for tied in 0..strengths[0].min(strengths[1]) {
            let reached = rounds[usize::from(tied)];
            let throws = scores(taken).flat_map(|taken| scores(dealt).map(move |dealt| [taken, dealt]));
            for throw in throws.skip(1).filter(|_| reached > NEGLIGIBLE) {
                let chance = reached * throw[0].1 * throw[1].1 / decisive;
                let lost = [0, 1].map(|nth| (tied + throw[nth].0).min(strengths[nth]));
                if lost[0] == lost[1] && lost[0] < strengths[0].min(strengths[1]) {
                    rounds[usize::from(lost[0])] += chance;
                    continue;
                }
                for nth in [0, 1] {
                    let retires = lost[nth] > lost[1 - nth] && lost[nth] < strengths[nth];
                    let driven_back = if retires { chance } else { 0.0 };
                    tolls[nth] = tolls[nth].plus(Toll { driven_back, ..self.toll(units[nth], lost[nth], chance) });
                }
            }
        }
        tolls
    }
}
