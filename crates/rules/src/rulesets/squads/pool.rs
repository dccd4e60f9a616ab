//! Q8 and Q9: combat by pools of dice.

use std::cmp::Ordering;

use super::Squads;
use super::opposed::{Factors, factors, sum};
use super::profile::Body;
use super::state::{Step, Strike};
use crate::dice::{Die, Reading, Roll, Umpire};
use crate::table::point;
use crate::{Event, Gait, Manner, PieceId, Pose};

pub(super) const BASIC_DICE: i8 = 2;

pub(super) fn dice(factors: &Factors) -> u8 {
    (BASIC_DICE + sum(factors)).unsigned_abs()
}

impl Squads {
    /// Q8.
    pub(super) fn fire_factors(&self, Strike { attacker, target, all_out }: Strike) -> Factors {
        let body = self.profile(target).body;
        let weapons = self.weapons(attacker).map(|weapon| (weapon.word, weapon.fire_dice[body as usize] as i8));
        let cover = || self.is_in_cover(target).then(|| ("cover", -self.numbers(target).cover_dice));
        let hindrance = if body == Body::Vehicle { Some(("a vehicle", -1)) } else { cover() };
        let effort = all_out.then_some(("intensive fire", 1));
        factors([weapons.max_by_key(|&(_, dice)| dice), effort, hindrance])
    }

    /// Q9: each kind of weapon counts once.
    pub(super) fn assault_factors(&self, Strike { attacker, target, all_out }: Strike) -> Factors {
        let body = self.profile(target).body;
        let carried = self
            .numbers(attacker)
            .weapons
            .iter()
            .filter(|&kind| self.weapons(attacker).any(|weapon| weapon.word == kind.word));
        let weapons = carried.map(|weapon| Some((weapon.word, weapon.assault_dice[body as usize] as i8)));
        factors(weapons.chain([(all_out && body != Body::Vehicle).then_some(("powerful attack", 1))]))
    }

    pub(super) fn shoot_pool(&mut self, strike: Strike, umpire: &mut Umpire) {
        self.then([Step::Reply(strike.reply())]);
        self.fire(strike, Manner::Fire, umpire);
    }

    /// Q8: it must first pass one quality die.
    pub(super) fn fire_back(&mut self, reply: Strike, umpire: &mut Umpire) {
        let verdict = |passed| if passed > 0 { "could fire back" } else { "kept low" }.to_owned();
        if self.roll_quality(reply.attacker, 1, ("Q8", "firing back"), verdict, umpire) > 0 {
            self.fire(reply, Manner::ReturnFire, umpire);
        }
    }

    fn fire(&mut self, strike: Strike, manner: Manner, umpire: &mut Umpire) {
        let Strike { attacker, target, .. } = strike;
        umpire.tell(|| Event::Attacked { attacker, target, manner });
        let scored = self.throw(strike, &self.fire_factors(strike), ("Q8", "the shot"), umpire);
        self.harm((attacker, target), scored, "Q8", umpire);
    }

    pub(super) fn assault(&mut self, strike: Strike, umpire: &mut Umpire) {
        umpire.tell(|| Event::Attacked { attacker: strike.attacker, target: strike.target, manner: Manner::Charge });
        self.then([Step::Assault(strike)]);
    }

    /// Both roll before either takes its losses.
    pub(super) fn fight_a_round(&mut self, strike: Strike, umpire: &mut Umpire) {
        let Strike { attacker, target, .. } = strike;
        let (Some(own), Some(others)) = (self.field.pose(attacker), self.field.pose(target)) else { return };
        let scores = umpire.until_decisive(|umpire| {
            let scores = [strike, strike.reply()]
                .map(|blow| self.throw(blow, &self.assault_factors(blow), ("Q9", "the assault"), umpire));
            scores.iter().any(|&(hits, _)| hits > 0).then_some(scores)
        });
        let Some([dealt, taken]) = scores else { return };
        let [left, others_left] = [attacker, target].map(|unit| self.field.strength(unit));
        let retire = |loser, winner, from| Step::Retire { loser, winner, from, was_target: loser == target };
        self.then(match dealt.0.min(others_left).cmp(&taken.0.min(left)) {
            Ordering::Greater => Some(retire(target, attacker, others)),
            Ordering::Less => Some(retire(attacker, target, own)),
            Ordering::Equal if taken.0 >= left => None,
            Ordering::Equal if dealt.0 >= others_left => Some(retire(target, attacker, others)),
            Ordering::Equal => Some(Step::Assault(strike)),
        });
        self.harm((attacker, target), dealt, "Q9", umpire);
        self.harm((target, attacker), taken, "Q9", umpire);
    }

    /// The odds leave the attacker's advance out, as they do every follow-up.
    pub(super) fn retire(
        &mut self,
        loser: PieceId,
        winner: PieceId,
        (from, was_target): (Pose, bool),
        umpire: &mut Umpire,
    ) {
        let (from, homeward) = (point(from.at()), self.homeward(loser));
        self.give_ground(loser, self.centre(winner).map_or(homeward, |enemy| from - enemy), Gait::Retreat, umpire);
        if was_target && !umpire.is_weighing_odds() {
            self.follow_up(winner, from, umpire);
        }
    }

    /// The hits, and the sixes among them that have a specialist to pick.
    fn throw(
        &self,
        strike: Strike,
        factors: &Factors,
        (rule, purpose): (&'static str, &'static str),
        umpire: &mut Umpire,
    ) -> (u8, u8) {
        let (needs, can_pick) =
            (self.profile(strike.target).build.falls_on, !self.specialists(strike.target).is_empty());
        let die = Die::reading(|pips| match pips {
            6 if can_pick => Reading::Bonus,
            _ if pips >= needs => Reading::Hit,
            _ => Reading::Miss,
        });
        let roll = Roll::new(rule, purpose, self.field.side(strike.attacker), die).about(strike.attacker);
        let thrown = umpire.roll(roll.dice(dice(factors)).attacking());
        (thrown.hits() + thrown.count(Reading::Bonus), thrown.count(Reading::Bonus))
    }
}
