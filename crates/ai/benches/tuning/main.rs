//! Tunes the veteran's weights by self-play, and prints them for `src/tactics/veteran.toml`.
//!
//! Each bout scatters every weight at once, and plays the result against its mirror image from both sides (SPSA). After
//! many bouts, each weight moves as far as the evidence on it warrants. In every other bout both play the recruit
//! instead, so that the veteran does not learn only how to beat himself.

mod even;

use std::error::Error;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use sandtable_ai::Pupil;
use sandtable_rules::{Battle, RuleBook, Scenario, Side};

/// The ladder plays the scenarios below this, so that it reports on none that were tuned on.
const FIRST_SCENARIO: u64 = 1_000_000;
/// A weight is tried at this power of e times its value, and divided by it.
const SCATTER: f64 = 0.55;
const BOUTS_IN_A_STEP: u64 = 300;
/// Standard errors of evidence at which a weight begins to move, and at which it moves by the whole rate.
const EVIDENCE: [f64; 2] = [0.6, 3.0];
const SCENARIOS: usize = 100;
/// Games against the recruit, at the end.
const EXAMINATION: u64 = 400;
/// These are shares, and mean nothing above 1.
const SHARES: [&str; 10] = [
    "distraction",
    "going_rate",
    "tenuous",
    "recklessness",
    "distant",
    "crossfire",
    "creep",
    "least_care",
    "deterrence",
    "patience",
];

/// `RULES STEPS [RATE [FILE]] [--even] [--defender]`. With a file it starts from that, and rewrites its table there. Where
/// the two sides have different tables it tunes the attacker's, unless it is told otherwise.
fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let [id, steps, rest @ ..] = &words[..] else {
        println!("name a rule set and a number of steps, and perhaps a rate and a file");
        return Ok(());
    };
    let rules = RuleBook::all().iter().find(|rules| rules.id == id).ok_or("there is no such rule set")?;
    let (steps, rate, file) = (steps.parse::<u64>()?, rest.first().map_or(Ok(0.6), |it| it.parse())?, rest.get(1));
    let read = || file.map_or(Ok(Pupil::WEIGHTS.into()), std::fs::read_to_string);
    let mut course = Course::of(rules, read()?.parse()?)?;
    let mut lot = Pcg32::seed_from_u64(course.logs.iter().sum::<f64>().to_bits());
    for _ in 0..steps {
        let seeds: Vec<_> = (0..BOUTS_IN_A_STEP).map(|nth| (nth, lot.random())).collect();
        let pulls: Vec<_> = seeds.par_iter().map(|&(nth, seed)| course.bout(seed, nth % 2 == 0)).collect();
        for (nth, log) in course.logs.iter_mut().enumerate() {
            let (sum, squares) =
                pulls.iter().fold((0.0, 0.0), |(sum, squares), it| (sum + it[nth], squares + it[nth] * it[nth]));
            let evidence = sum / f64::sqrt(squares).max(f64::EPSILON);
            *log += rate
                * ((evidence.abs() - EVIDENCE[0]) / (EVIDENCE[1] - EVIDENCE[0])).clamp(0.0, 1.0).copysign(evidence);
            *log = if SHARES.contains(&course.names[nth].as_str()) { log.min(0.0) } else { *log };
        }
    }
    let tuned = course.weights(&course.logs);
    let [share, score] = course.examine(&Pupil::with(tuned.clone())?);
    println!(
        "{id}, [{}], against the recruit: {share:.1}% of the decided games, and {score:+.2} units a game",
        course.table
    );
    let text = read()?;
    let mut all: toml::Table = text.parse()?;
    all[&course.table] = tuned[&course.table].clone();
    let text = format!("{}\n\n{all}", text.lines().next().unwrap_or_default());
    match file {
        Some(file) => std::fs::write(file, text)?,
        None => print!("{text}"),
    }
    Ok(())
}

struct Course {
    scenarios: Vec<(u64, Arc<Scenario>)>,
    all: toml::Table,
    table: String,
    names: Vec<String>,
    /// Of the weights, so that each changes in proportion to its size.
    logs: Vec<f64>,
}

impl Course {
    fn of(rules: &'static RuleBook, all: toml::Table) -> Result<Self, Box<dyn Error>> {
        Pupil::with(all.clone())?;
        let scenarios = even::scenarios(rules, FIRST_SCENARIO, SCENARIOS);
        let defender = Battle::new(Arc::clone(&scenarios[0].1)).counsel().defender().unwrap_or(Side::Second);
        let side = if std::env::args().any(|word| word == "--defender") { defender } else { defender.enemy() };
        let table = Pupil::table_for(&scenarios[0].1, side);
        let weights = all.get(&table).and_then(toml::Value::as_table).ok_or("it has no table of weights")?;
        let (names, logs) = weights.iter().filter_map(|(name, it)| Some((name.clone(), it.as_float()?.ln()))).unzip();
        Ok(Self { scenarios, all, table, names, logs })
    }

    fn weights(&self, logs: &[f64]) -> toml::Table {
        let mut all = self.all.clone();
        for (name, log) in self.names.iter().zip(logs) {
            let weight = if SHARES.contains(&name.as_str()) { log.exp().min(1.0) } else { log.exp() };
            all[&self.table][name] = format!("{weight:.2e}").parse().unwrap_or(weight).into();
        }
        all
    }

    /// How far each weight is pulled, up or down.
    fn bout(&self, seed: u64, is_against_the_recruit: bool) -> Vec<f64> {
        let mut lot = Pcg32::seed_from_u64(seed);
        let signs: Vec<_> = self.logs.iter().map(|_| if lot.random() { 1.0 } else { -1.0 }).collect();
        let [up, down] = [SCATTER, -SCATTER].map(|scatter| {
            let logs: Vec<_> = self.logs.iter().zip(&signs).map(|(log, sign)| log + scatter * sign).collect();
            Pupil::with(self.weights(&logs)).expect("only the values differ")
        });
        let score = |pupil: &Pupil, rival: &Pupil| f64::from(self.spar(pupil, rival, seed)[1]);
        let lead = match is_against_the_recruit {
            true => score(&up, &Pupil::RECRUIT) - score(&down, &Pupil::RECRUIT),
            false => score(&up, &down) - score(&down, &up),
        };
        signs.iter().map(|sign| sign * lead).collect()
    }

    /// The percentage of the decided games, and the mean score.
    fn examine(&self, pupil: &Pupil) -> [f32; 2] {
        let games: Vec<_> =
            (0..EXAMINATION).into_par_iter().map(|seed| self.spar(pupil, &Pupil::RECRUIT, seed)).collect();
        let [won, lost] = [1.0, -1.0].map(|result| games.iter().filter(|game| game[0] == result).count() as f32);
        [100.0 * won / (won + lost), games.iter().map(|game| game[1]).sum::<f32>() / games.len() as f32]
    }

    /// The seed picks the scenario and, of the sides that are played by this table, the pupil's.
    fn spar(&self, pupil: &Pupil, rival: &Pupil, seed: u64) -> [f32; 2] {
        let scenario = &self.scenarios[(seed / 2) as usize % SCENARIOS].1;
        let side = Side::BOTH[(seed % 2) as usize];
        match if Pupil::table_for(scenario, side) == self.table { side } else { side.enemy() } {
            Side::First => pupil.spar(rival, scenario, seed),
            Side::Second => rival.spar(pupil, scenario, seed).map(|it| -it),
        }
    }
}
