//! Q5, Q6 and Q7: combat by opposed rolls.

use smallvec::SmallVec;

use super::Squads;
use super::state::{Step, Strike};
use crate::dice::{Die, Roll, Umpire};
use crate::{Event, Manner, PieceId};

/// What is added to a die or a pool of dice, each with its cause.
pub(super) type Factors = SmallVec<[(&'static str, i8); 4]>;

pub(super) fn factors(all: impl IntoIterator<Item = Option<(&'static str, i8)>>) -> Factors {
    all.into_iter().flatten().filter(|&(_, amount)| amount != 0).collect()
}

pub(super) fn sum(factors: &Factors) -> i8 {
    factors.iter().map(|&(_, amount)| amount).sum()
}

impl Squads {
    fn leadership(&self, unit: PieceId) -> Option<(&'static str, i8)> {
        self.leader(unit).map(|leader| (leader.word, leader.bonus as i8))
    }

    /// Q5 and Q6: the shooter's, and the target's.
    pub(super) fn shooting_factors(&self, strike: Strike) -> [Factors; 2] {
        self.shooting_factors_from(self.range(strike), strike)
    }

    pub(super) fn shooting_factors_from(&self, range: f64, strike: Strike) -> [Factors; 2] {
        let weapon = self.best_shot_from(range, strike).map(|(weapon, bonus)| (weapon.word, bonus as i8));
        let effort = strike.all_out.then_some(("intensive fire", 1));
        [factors([weapon, self.leadership(strike.attacker), effort]), factors([self.leadership(strike.target)])]
    }

    /// Q5 and Q7: the attacker's, and the target's.
    pub(super) fn fighting_factors(&self, strike: Strike) -> [Factors; 2] {
        [strike, strike.reply()].map(|Strike { attacker, target, all_out }| {
            let body = self.profile(target).body as usize;
            let weapons = self.weapons(attacker).map(|weapon| (weapon.word, weapon.fights[body] as i8));
            let numbers = (self.field.strength(attacker) > self.field.strength(target)).then_some(("more figures", 1));
            let effort = all_out.then_some(("powerful attack", 1));
            factors([weapons.max_by_key(|&(_, bonus)| bonus), self.leadership(attacker), effort, numbers])
        })
    }

    /// Q6: the margin that buys one casualty from a shot.
    pub(super) fn cost_under_fire(&self, unit: PieceId) -> u8 {
        let has_cover = !self.profile(unit).is_big() && self.is_in_cover(unit);
        self.profile(unit).build.cost + if has_cover { self.numbers(unit).cover_margin } else { 0 }
    }

    /// Q7: a fight with a big model is one roll, whatever comes of it.
    pub(super) fn is_one_roll(&self, strike: Strike) -> bool {
        self.profile(strike.attacker).is_big() || self.profile(strike.target).is_big()
    }

    pub(super) fn shoot_opposed(&mut self, strike: Strike, umpire: &mut Umpire) {
        if self.exchange_fire(strike, Manner::Fire, umpire) <= 0 {
            self.then([Step::Reply(strike.reply())]);
        }
    }

    /// Gives the shooter's margin.
    pub(super) fn exchange_fire(&mut self, strike: Strike, manner: Manner, umpire: &mut Umpire) -> i8 {
        let Strike { attacker, target, .. } = strike;
        umpire.tell(|| Event::Attacked { attacker, target, manner });
        let margin =
            self.margin(strike, &self.shooting_factors(strike), ("Q6", ["the shot", "facing the shot"]), umpire);
        let casualties = margin.max(0).unsigned_abs() / self.cost_under_fire(target);
        if casualties == 0 && margin > 0 {
            umpire.note("Q6", self.field.side(attacker), || format!("A win by {margin} was too small to do harm."));
        }
        self.harm((attacker, target), (casualties, 0), "Q6", umpire);
        margin
    }

    pub(super) fn fight_opposed(&mut self, strike: Strike, umpire: &mut Umpire) {
        let (Strike { attacker, target, .. }, factors) = (strike, self.fighting_factors(strike));
        umpire.tell(|| Event::Attacked { attacker, target, manner: Manner::Melee });
        let result = umpire.until_decisive(|umpire| {
            let margin = self.margin(strike, &factors, ("Q7", ["close combat"; 2]), umpire);
            let (winner, loser) = if margin > 0 { (attacker, target) } else { (target, attacker) };
            let casualties = margin.unsigned_abs() / self.profile(loser).build.cost;
            (casualties > 0 || self.is_one_roll(strike)).then_some(((winner, loser), casualties))
        });
        match result {
            Some((_, 0)) => umpire.note("Q7", self.field.side(attacker), || "Neither did any harm.".into()),
            Some((pair, casualties)) => drop(self.harm(pair, (casualties, 0), "Q7", umpire)),
            None => {}
        }
    }

    /// The attacker's score less the target's.
    fn margin(
        &self,
        strike: Strike,
        factors: &[Factors; 2],
        (rule, purposes): (&'static str, [&'static str; 2]),
        umpire: &mut Umpire,
    ) -> i8 {
        let [own, other] = [0, 1].map(|nth| {
            let (unit, bonus) = ([strike.attacker, strike.target][nth], sum(&factors[nth]));
            let roll = Roll::new(rule, purposes[nth], self.field.side(unit), Die::D6).about(unit);
            let thrown = umpire.roll_and_tell(roll, |thrown| match bonus {
                0 => format!("scored {}", thrown.total()),
                _ => format!("added {bonus} and scored {}", thrown.total() as i8 + bonus),
            });
            thrown.total() as i8 + bonus
        });
        own - other
    }
}
