//! How long an appraisal takes on two threads, and what `balance` makes of shipped scenarios that are made lopsided.
//!
//! Scenarios may be named, to try only those, and a number sets the games.

use std::sync::Arc;
use std::time::Instant;

use sandtable_ai::{Appraisal, Watch, appraise, balance};
use sandtable_rules::internal::Draft;
use sandtable_rules::{Scenario, Shipped, Side};

const GAMES: u32 = 500;
const LOPSIDED: f64 = 0.8;

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let games = named.iter().find_map(|word| word.parse().ok()).unwrap_or(GAMES);
    let is_wanted =
        |id: &str| named.iter().all(|name| Shipped::find(name).is_none()) || named.iter().any(|name| name == id);
    let watch = Watch::with_threads(Some(2));
    let appraised = |scenario: &Arc<Scenario>| appraise(scenario, games, 0, &watch).expect("it is not cancelled");

    for shipped in
        Shipped::all().into_iter().filter(|shipped| is_wanted(shipped.id()) && shipped.scenario().rules.is_enforced())
    {
        let (mut draft, start) = (Draft::of(&shipped.scenario()), Instant::now());
        let mut appraisal = appraised(draft.sketch());
        println!("{}: {games} games in {:.1} s. {}", shipped.id(), start.elapsed().as_secs_f64(), appraisal.verdict);

        let mut taken = 0;
        while !is_lopsided(&appraisal) && take_a_unit(&mut draft, Side::Second) {
            (appraisal, taken) = (appraised(draft.sketch()), taken + 1);
        }
        println!("  with {taken} of the second side's units taken away: {}", appraisal.verdict);
        let start = Instant::now();
        let remedies = balance(draft.sketch(), &appraisal, &watch).expect("it is not cancelled");
        println!("  balanced in {:.1} s; the first side then wins", start.elapsed().as_secs_f64());
        for remedy in remedies {
            println!("    {}  {}", remedy.results.decided[Side::First], remedy.sentence);
        }
    }
}

fn is_lopsided(appraisal: &Appraisal) -> bool {
    appraisal.results.decided.0.iter().any(|rate| rate.share >= LOPSIDED)
}

/// The last that it can do without. False if there is none.
fn take_a_unit(draft: &mut Draft, side: Side) -> bool {
    let scenario = Arc::clone(draft.sketch());
    let without = |unit| {
        let mut smaller = draft.clone();
        smaller.remove(draft.part_of(unit)).and_then(|()| smaller.scenario()).is_ok().then_some(smaller)
    };
    let units = scenario.sides[side].pieces().filter(|&piece| scenario.piece(piece).counts);
    units.filter_map(without).last().map(|smaller| *draft = smaller).is_some()
}
