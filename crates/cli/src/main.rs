//! `sandtable-cli`: Sandtable in the terminal. It is a program, and offers no API.

mod arguments;
mod balance;
mod campaign;
mod cells;
mod check;
mod columns;
mod compare;
mod failure;
mod files;
mod generate;
mod house_rules;
mod import;
mod installing;
mod list;
mod map;
mod narration;
mod odds;
mod open;
mod output;
mod plan;
mod play;
mod player;
mod replay;
mod sheet;
mod simulate;
mod words;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use failure::Failure;
use output::Output;

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    match run(command, Output { json }) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Told) => ExitCode::FAILURE,
        Err(failure) => {
            output::remark(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, output: Output) -> Result<(), Failure> {
    match command {
        Command::List => list::run(output),
        Command::Check { scenarios } => check::run(&scenarios, output),
        Command::Odds(request) => odds::run(&request, output),
        Command::Moves { scenario, unit } => cells::moves(&scenario, &unit, output),
        Command::Sight { scenario, cell } => cells::sight(&scenario, &cell, output),
        Command::Play(request) => play::run(request, output),
        Command::Replay { save } => replay::run(&save, output),
        Command::Simulate(request) => simulate::run(&request, output),
        Command::Balance(request) => balance::run(&request, output),
        Command::Sheet(request) => sheet::run(&request, output),
        Command::Compare(request) => compare::run(&request, output),
        Command::HouseRules { source } => house_rules::run(&source, output),
        Command::Campaign(command) => campaign::run(command, output),
        Command::Import(request) => import::run(&request, output),
        Command::Generate { rules, seed } => generate::run(&rules, seed, output),
        Command::Completions { shell } => installing::completions(shell, output),
        Command::ManPages { folder } => installing::man_pages(&folder, output),
    }
}
