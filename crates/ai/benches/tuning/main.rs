//! Tunes one table of the veteran's weights by self-play, and rewrites it in a file like `src/tactics/veteran.toml`.
//!
//! Each bout scatters every weight at once, and plays the result and its mirror image on the same dice (SPSA). Every
//! weight then moves a little toward the better of the two. In every other bout both play the recruit and not each other,
//! so that the veteran does not learn only how to beat himself.

mod course;
mod weights;

use std::error::Error;

use course::Course;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use sandtable_ai::Pupil;
use sandtable_rules::RuleBook;
use weights::Weights;

/// Bouts that are played side by side, from the same weights.
const BATCH: usize = 20;
/// The share of its scatter that a weight moves after a bout with an ordinary lead.
const RATE: f64 = 0.011;
/// No lead counts for more than so many ordinary ones.
const GREATEST_LEAD: f64 = 2.5;
/// This much of the way that luck alone would take a weight is left out of its change.
const DISTRUST: f64 = 0.5;

/// `RULES BOUTS FILE [--defender]`. Where the two sides have different tables it tunes the attacker's, unless it is told
/// otherwise.
fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let [id, bouts, file] = &words[..] else {
        println!("name a rule set, a number of bouts and a file of weights");
        return Ok(());
    };
    let rules = RuleBook::all().iter().find(|rules| rules.id == id).ok_or("there is no such rule set")?;
    let bouts = bouts.parse()?;
    let course = Course::of(rules, bouts, std::env::args().any(|word| word == "--defender"));
    let weights = Weights::of(std::fs::read_to_string(file)?.parse()?, &course.table)?;

    let changes = descend(&course, &weights, bouts);
    let [before, after] = [&vec![0.0; changes.len()], &changes].map(|changes| course.examine(&weights.pupil(changes)));
    println!("{id}, [{}], against the recruit: {before}; and now {after}", course.table);

    // Another table may have been tuned meanwhile.
    let text = std::fs::read_to_string(file)?;
    let mut all: toml::Table = text.parse()?;
    all[&course.table] = weights.changed(&changes)[&course.table].clone();
    Ok(std::fs::write(file, format!("{}\n\n{all}", text.lines().next().unwrap_or_default()))?)
}

/// How many scatters each weight should move. It is the mean over the second half of the way, which has less luck in it
/// than the end.
fn descend(course: &Course, weights: &Weights, bouts: usize) -> Vec<f64> {
    let mut lot = Pcg32::seed_from_u64(weights.digest());
    let (mut changes, mut sums) = (vec![0.0; weights.len()], vec![0.0; weights.len()]);
    let (batches, mut squares) = (bouts.div_ceil(BATCH), 0.0);
    for batch in 0..batches {
        let seeds: Vec<_> = (0..BATCH).map(|nth| (lot.next_u64(), nth % 2 == 0)).collect();
        let played = seeds.par_iter().map(|&(seed, is_against_the_recruit)| {
            let mut lot = Pcg32::seed_from_u64(seed);
            let signs: Vec<_> = changes.iter().map(|_| if lot.random() { 1.0 } else { -1.0 }).collect();
            let scattered = |way: f64| Vec::from_iter(changes.iter().zip(&signs).map(|(it, sign)| it + way * sign));
            let pupils: [Pupil; 2] = [1.0, -1.0].map(|way| weights.pupil(&scattered(way)));
            (course.lead(&pupils, seed, is_against_the_recruit), signs)
        });
        let played: Vec<_> = played.collect();
        squares += played.iter().map(|(lead, _)| lead * lead).sum::<f64>();
        let ordinary = (squares / ((batch + 1) * BATCH) as f64).sqrt().max(f64::EPSILON);
        for (lead, signs) in played {
            let step = RATE * (lead / ordinary).clamp(-GREATEST_LEAD, GREATEST_LEAD);
            changes.iter_mut().zip(signs).for_each(|(change, sign)| *change += step * sign);
        }
        if batch >= batches / 2 {
            sums.iter_mut().zip(&changes).for_each(|(sum, change)| *sum += change);
        }
    }
    let by_luck = DISTRUST * RATE * (bouts as f64 * 2.0 / 3.0).sqrt();
    let means = sums.iter().map(|sum| sum / batches.div_ceil(2).max(1) as f64);
    means.map(|mean| (mean.abs() - by_luck).max(0.0).copysign(mean)).collect()
}
