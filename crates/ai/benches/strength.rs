//! How well the recruit plays, and how even the scenarios are. The games are seeded, so every machine prints the same.

use std::sync::Arc;

use sandtable_ai::{Level, Tally, Trial, simulate};
use sandtable_rules::{RuleBook, Scenario, Shipped};

const GENERATED_SCENARIOS: u64 = 250;
const GAMES_OF_A_SHIPPED_SCENARIO: u32 = 500;
/// For the spread of fairness: so many generated scenarios, each played so often.
const SAMPLE: (u64, u32) = (40, 50);

fn main() {
    // Rule sets and shipped scenarios may be named, to play only those. With a number, it plays so many generated
    // scenarios and leaves out their spread.
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |id: &str| named.is_empty() || named.iter().any(|name| name == id);
    let count = named.iter().find_map(|word| word.parse().ok());
    let scenarios = count.unwrap_or(GENERATED_SCENARIOS);
    for rules in RuleBook::all().iter().filter(|rules| rules.is_enforced() && is_wanted(rules.id)) {
        let generated = |seed| Scenario::parse("generated", &rules.generate(seed)).expect("it is valid");
        println!("{}: {scenarios} generated scenarios, two games of each", rules.id);
        heading();
        for rival in [Level::Random, Level::Recruit] {
            // Between equals, playing a seed again from the other side would repeat the game.
            let swap = rival != Level::Recruit;
            let tallies: Vec<_> = (0..scenarios).map(|seed| play(&generated(seed), rival, 2, swap, seed)).collect();
            row(&format!("recruit v {}", rival.word()), &tallies);
        }
        if count.is_some() {
            continue;
        }

        let mut shares: Vec<_> = (0..SAMPLE.0)
            .map(|seed| play(&generated(seed), Level::Recruit, SAMPLE.1, false, seed).wins_by_side)
            .map(|[first, second]| percent(first.min(second), first + second))
            .collect();
        shares.sort_by(f64::total_cmp);
        let (least, median) = (shares[0], shares[shares.len() / 2]);
        println!(
            "the weaker side's share, in {} scenarios of {} games: median {median:.0}%, least {least:.0}%\n",
            SAMPLE.0, SAMPLE.1
        );
    }

    println!("shipped scenarios, recruit v recruit");
    heading();
    for shipped in Shipped::all().into_iter().filter(|it| it.scenario().rules.is_enforced() && is_wanted(it.id())) {
        row(shipped.id(), &[play(&shipped.scenario(), Level::Recruit, GAMES_OF_A_SHIPPED_SCENARIO, false, 0)]);
    }
}

fn play(scenario: &Arc<Scenario>, rival: Level, games: u32, swap: bool, seed: u64) -> Tally {
    simulate(
        scenario,
        &Trial { games, players: [Level::Recruit.into(), rival.into()], swap, seed, threads: None },
        || (),
    )
}

fn heading() {
    println!(
        "{:24} {:>6} {:>13} {:>11} {:>6} {:>9} {:>6}",
        "", "games", "first player", "first side", "draws", "at limit", "turns"
    );
}

/// The first player's share is of all games, and the first side's of those decided.
fn row(title: &str, tallies: &[Tally]) {
    let sum = |count: fn(&Tally) -> u32| tallies.iter().map(count).sum::<u32>();
    let (games, draws) = (sum(|tally| tally.games), sum(|tally| tally.draws));
    println!(
        "{title:24} {games:6} {:12.1}% {:10.1}% {draws:6} {:8.1}% {:6.1}",
        percent(sum(|tally| tally.wins[0]), games),
        percent(sum(|tally| tally.wins_by_side[0]), games - draws),
        percent(sum(|tally| tally.timeouts), games),
        tallies.iter().map(|tally| tally.mean_turns).sum::<f64>() / tallies.len() as f64,
    );
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole.max(1))
}
