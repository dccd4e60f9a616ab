//! An attack in words: what is rolled, what does harm, and the reply to expect.

use super::Squads;
use super::opposed::{Factors, sum};
use super::pool::dice;
use super::profile::Combat;
use super::state::Strike;
use crate::words::{counted, spaced};
use crate::{AttackNotes, PieceId, Yardstick};

impl Squads {
    pub(super) fn notes_on_a_shot(&self, strike: Strike) -> AttackNotes {
        let (target, reply) = (strike.target, strike.reply());
        let (mut lines, answer) = match self.combat() {
            Combat::Opposed => {
                let ([own, others], cost) = (self.shooting_factors(strike), self.cost_under_fire(target));
                let cover = if cost > self.profile(target).build.cost { ", with its cover" } else { "" };
                (
                    vec![format!("{} against {}", score(&own), score(&others)), self.price(target, cost) + cover],
                    format!("Unless it is beaten, it shoots back with {}", score(&self.shooting_factors(reply)[0])),
                )
            }
            Combat::Pool => (
                vec![self.pool(strike, &self.fire_factors(strike))],
                format!(
                    "On {}+ it fires back: {}",
                    self.profile(target).quality,
                    self.pool(reply, &self.fire_factors(reply))
                ),
            ),
        };
        lines.push(if self.check_shot(reply).is_ok() { answer } else { "It has no shot back at this unit".into() });
        let (deed, range) = (if strike.all_out { "Intensive fire on" } else { "Shoot at" }, self.range(strike));
        AttackNotes {
            title: format!("{deed} {}, at {}", self.field.name(target), Yardstick::INCHES.written(range)),
            lines,
        }
    }

    pub(super) fn notes_on_a_fight(&self, strike: Strike) -> AttackNotes {
        let (deed, lines) = match self.combat() {
            Combat::Opposed => {
                let [own, others] = self.fighting_factors(strike);
                let price = |unit| self.price(unit, self.profile(unit).build.cost);
                let length =
                    if self.is_one_roll(strike) { "One roll only" } else { "Rolled again until a figure falls" };
                let scores = format!("{} against {}", score(&own), score(&others));
                ("Fight", vec![scores, price(strike.target), price(strike.attacker), length.into()])
            }
            Combat::Pool => {
                let [own, others] = [strike, strike.reply()].map(|blow| self.pool(blow, &self.assault_factors(blow)));
                let end = "The side that loses more retires; a tie is fought again";
                ("Assault", vec![own, format!("At the same time it rolls {others}"), end.into()])
            }
        };
        let deed = if strike.all_out { "Powerful attack on" } else { deed };
        AttackNotes { title: format!("{deed} {}", self.field.name(strike.target)), lines }
    }

    fn price(&self, unit: PieceId, cost: u8) -> String {
        let name = self.field.name(unit);
        if self.profile(unit).is_big() {
            format!("A margin of {cost} destroys {name}")
        } else {
            format!("Each {cost} of the margin fells a figure of {name}")
        }
    }

    /// "3 dice (+2 support weapon, -1 cover), each 4+ a casualty".
    fn pool(&self, strike: Strike, factors: &Factors) -> String {
        let profile = self.profile(strike.target);
        let harm = if profile.is_big() { "a hit point" } else { "a casualty" };
        format!("{}{}, each {}+ {harm}", counted(dice(factors), "die"), causes(factors), profile.build.falls_on)
    }
}

/// "D6+3 (+2 claws, +1 veteran)".
fn score(factors: &Factors) -> String {
    if factors.is_empty() { "D6".into() } else { format!("D6{:+}{}", sum(factors), causes(factors)) }
}

fn causes(factors: &Factors) -> String {
    let causes: Vec<_> = factors.iter().map(|(cause, amount)| format!("{amount:+} {}", spaced(cause))).collect();
    if causes.is_empty() { String::new() } else { format!(" ({})", causes.join(", ")) }
}
