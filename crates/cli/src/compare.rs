//! `compare`: what house rules do to a scenario.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, value_parser};
use sandtable_ai::{Comparison, Shift, Watch, compare};
use sandtable_rules::internal::{Draft, alike};
use sandtable_rules::{Scenario, Side};
use serde_json::json;

use crate::balance::watched;
use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::simulate::threads;
use crate::words::{counted, suggestion};
use crate::{Failure, Output, arguments, open};

#[derive(Args)]
pub struct Request {
    /// A file, or an id from `list`. By itself it is played without its house rules, and then with them
    scenario: PathBuf,
    /// Another scenario to compare it with
    #[arg(group = "change")]
    other: Option<PathBuf>,
    /// Add these house rules: a file, or the id of shipped ones
    #[arg(long, value_name = "FILE", group = "change")]
    house_rules: Option<PathBuf>,
    /// Give one side a handicap that `house-rules` lists
    #[arg(long, value_name = "ID", group = "change", requires = "side")]
    handicap: Option<String>,
    /// The side that the handicap helps
    #[arg(long, value_name = "NAME", requires = "handicap")]
    side: Option<String>,
    /// How many games to play of each
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u32).range(2..=100_000))]
    games: u32,
    /// The same seed gives the same result [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

pub fn run(request: &Request, output: Output) -> Result<(), Failure> {
    let [before, after] = scenarios(request)?;
    let (seed, watch) = (arguments::seed_or_new(request.seed), Watch::with_threads(threads(request.threads)));
    let comparison = watched(&watch, || compare(&before, &after, request.games, seed, &watch));
    let Comparison { wins, turns, units_lost, .. } = comparison;
    let data = json!({
        "games": request.games,
        "seed": seed,
        "sides": Side::BOTH.map(|side| &after.sides[side].name),
        "house_rules": {"before": before.house_rules(), "after": after.house_rules()},
        "before": comparison.before,
        "after": comparison.after,
        "shift": {"wins": wins, "turns": turns, "units_lost": units_lost},
    });
    output.result(&data, || in_words(&before, &after, &comparison))
}

fn scenarios(request: &Request) -> Result<[Arc<Scenario>; 2], Failure> {
    let scenario = open::ruled_scenario(&request.scenario)?;
    let after = if let Some(other) = &request.other {
        open::ruled_scenario(other)?
    } else if let Some(file) = &request.house_rules {
        let mut draft = Draft::of(&scenario);
        draft.adopt(file)?;
        draft.scenario()?
    } else if let Some((id, side)) = request.handicap.as_ref().zip(request.side.as_ref()) {
        let handicaps = scenario.rules.handicaps();
        let handicap = &handicaps[place_of("handicap", id, &handicaps.iter().map(|it| it.id).collect::<Vec<_>>())?];
        let side = Side::BOTH[place_of("side", side, &Side::BOTH.map(|side| &*scenario.sides[side].name))?];
        handicap.given(&scenario, side)?
    } else if scenario.has_house_rules() {
        return Ok([Draft::of(&scenario).without_house_rules()?.scenario()?, scenario]);
    } else {
        let name = request.scenario.display();
        let cause = format!("{name} has no house rules; give --house-rules, --handicap or another scenario");
        return Err(Failure::Refused(cause));
    };
    Ok([scenario, after])
}

fn place_of(noun: &str, typed: &str, valid: &[&str]) -> Result<usize, Failure> {
    let place = valid.iter().position(|word| alike(word, typed));
    place.ok_or_else(|| Failure::Refused(format!("there is no {noun} \"{typed}\"{}", suggestion(typed, valid))))
}

fn in_words(before: &Scenario, after: &Scenario, comparison: &Comparison) -> String {
    let headings = [("", Left), ("Before", Right), ("After", Right), ("Shift", Right), ("", Left)];
    let (mut table, results) = (Columns::headed(headings), [comparison.before, comparison.after]);
    let mut row = |label: String, [before, after]: [f64; 2], shift: Shift, (scale, unit): (f64, &str)| {
        let [before, after] = [before, after].map(|value| format!("{:.1}{unit}", scale * value));
        let change = shift.written(scale, 1);
        table.row([&label, &before, &after, &change, &if shift.is_clear() { "clear" } else { "within chance" }]);
    };
    for side in Side::BOTH {
        let shares = results.map(|results| results.wins[side].share);
        row(format!("Won by {}", after.sides[side].name), shares, comparison.wins[side], (100.0, "%"));
    }
    row("Turns".into(), results.map(|results| results.mean_turns), comparison.turns, (1.0, ""));
    for side in Side::BOTH {
        let losses = results.map(|results| results.mean_units_lost[side]);
        row(format!("Units lost by {}", after.sides[side].name), losses, comparison.units_lost[side], (1.0, ""));
    }
    let [old, new] = [before, after].map(Scenario::house_rules);
    let only = |when: &str, these: &[String], others: &[String]| -> String {
        these.iter().filter(|rule| !others.contains(rule)).map(|rule| format!("  {when}: {rule}\n")).collect()
    };
    format!(
        "{}: {} of each between recruits, seed {}\n{}{}\n{table}\nThe margins are at 95%.\n",
        after.title,
        counted(comparison.after.games as usize, "game"),
        comparison.after.seed,
        only("Before", &old, &new),
        only("After", &new, &old),
    )
}
