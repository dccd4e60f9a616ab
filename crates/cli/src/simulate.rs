//! `simulate`: many games between computers.

use std::num::NonZeroUsize;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use sandtable_ai::{Tally, Trial, simulate};
use sandtable_rules::{Scenario, Side};
use serde_json::json;

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::words::{counted, percent};
use crate::{Failure, Output, arguments, open};

pub fn run(request: &arguments::Simulate, output: Output) -> Result<(), Failure> {
    let scenario = open::ruled_scenario(&request.scenario)?;
    let trial = Trial {
        games: request.games,
        players: request.players,
        swap: request.swap,
        seed: arguments::seed_or_new(request.seed),
        threads: threads(request.threads),
    };
    let (progress, start) = (progress_bar(request.games), Instant::now());
    let tally = simulate(&scenario, &trial, || progress.inc(1));
    let seconds = start.elapsed().as_secs_f64();
    progress.finish_and_clear();

    let data = json!({
        "games": tally.games,
        "wins": tally.wins,
        "wins_by_side": tally.wins_by_side,
        "draws": tally.draws,
        "timeouts": tally.timeouts,
        "mean_turns": tally.mean_turns,
        "actions": tally.actions,
        "seconds": seconds,
        "seed": trial.seed,
    });
    output.result(&data, || in_words(&scenario, &trial, &tally, seconds))
}

/// More threads than cores gain nothing, and far more cannot be started.
pub fn threads(asked: Option<NonZeroUsize>) -> Option<usize> {
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    asked.map(|threads| threads.min(cores).get())
}

/// It draws on standard error, and only if that is a terminal.
pub fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix}{wide_bar} {pos} of {len} games, {eta} left");
    ProgressBar::new(games.into()).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn in_words(scenario: &Scenario, trial: &Trial, tally: &Tally, seconds: f64) -> String {
    let mut table = Columns::headed([("Result", Left), ("Games", Right), ("Share", Right)]);
    let mut row = |result: String, games: u32| {
        table.row([&result, &games, &percent(f64::from(games) / f64::from(tally.games))]);
    };
    for side in Side::BOTH {
        let (player, army) = (trial.players[side.index()], &scenario.sides[side].name);
        let place = if trial.swap { format!("player {}", side.index() + 1) } else { army.clone() };
        row(format!("Won by {place} ({player})"), tally.wins[side.index()]);
    }
    row("Drawn".into(), tally.draws);
    for side in Side::BOTH.into_iter().filter(|_| trial.swap) {
        row(format!("Won as {}", scenario.sides[side].name), tally.wins_by_side[side.index()]);
    }
    row("Reached the turn limit".into(), tally.timeouts);
    format!(
        "{}: {}, seed {}\n\n{table}\n{:.1} turns a game. {} actions in {seconds:.2} s.\n",
        scenario.title,
        counted(tally.games as usize, "game"),
        trial.seed,
        tally.mean_turns,
        tally.actions,
    )
}
