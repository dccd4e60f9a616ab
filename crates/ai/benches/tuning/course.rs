//! The scenarios that a pupil is tuned on, and his games in them.

use std::sync::Arc;

use rayon::prelude::*;
use sandtable_ai::Pupil;
use sandtable_rules::{Battle, RuleBook, Scenario, Side};

/// The ladder plays the scenarios below this, so that it reports on none that were tuned on.
const FIRST_SCENARIO: u64 = 1_000_000;
const BOUTS_IN_A_SCENARIO: usize = 10;
/// Games against the recruit, before and after.
const EXAMINATION: u64 = 600;

pub struct Course {
    /// The one that is tuned.
    pub table: String,
    scenarios: Vec<Arc<Scenario>>,
}

impl Course {
    /// Of twice the scenarios that it needs, it keeps those in which a game between recruits was closest.
    pub fn of(rules: &'static RuleBook, bouts: usize, is_for_the_defender: bool) -> Self {
        let wanted = bouts.div_ceil(BOUTS_IN_A_SCENARIO).max(1);
        let tried = (FIRST_SCENARIO..FIRST_SCENARIO + 2 * wanted as u64).into_par_iter().map(|seed| {
            let scenario = Scenario::parse("generated", &rules.generate(seed)).expect("it is valid");
            (Pupil::RECRUIT.spar(&Pupil::RECRUIT, &scenario, seed)[1].abs(), scenario)
        });
        let mut tried: Vec<_> = tried.collect();
        tried.sort_by(|a, b| a.0.total_cmp(&b.0));
        let scenarios: Vec<_> = tried.into_iter().take(wanted).map(|(_, scenario)| scenario).collect();
        let defender = Battle::new(Arc::clone(&scenarios[0])).counsel().defender().unwrap_or(Side::Second);
        let side = if is_for_the_defender { defender } else { defender.enemy() };
        Self { table: Pupil::table_for(&scenarios[0], side), scenarios }
    }

    /// How much better the one scores than the other.
    pub fn lead(&self, [one, other]: &[Pupil; 2], seed: u64, is_against_the_recruit: bool) -> f64 {
        let score =
            |pupil, rival| self.spar(pupil, if is_against_the_recruit { &Pupil::RECRUIT } else { rival }, seed)[1];
        f64::from(score(one, other) - score(other, one))
    }

    pub fn examine(&self, pupil: &Pupil) -> String {
        let games: Vec<_> =
            (0..EXAMINATION).into_par_iter().map(|seed| self.spar(pupil, &Pupil::RECRUIT, seed)).collect();
        let [won, lost] = [1.0, -1.0].map(|result| games.iter().filter(|game| game[0] == result).count() as f32);
        let score = games.iter().map(|game| game[1]).sum::<f32>() / games.len() as f32;
        format!("{:.1}% of the decided games, and {score:+.2} units a game", 100.0 * won / (won + lost))
    }

    /// The seed picks the scenario and, of the sides that are played by this table, the pupil's.
    fn spar(&self, pupil: &Pupil, rival: &Pupil, seed: u64) -> [f32; 2] {
        let scenario = &self.scenarios[(seed / 2) as usize % self.scenarios.len()];
        let side = Side::BOTH[(seed % 2) as usize];
        match if Pupil::table_for(scenario, side) == self.table { side } else { side.enemy() } {
            Side::First => pupil.spar(rival, scenario, seed),
            Side::Second => rival.spar(pupil, scenario, seed).map(|it| -it),
        }
    }
}
