//! The command line. Its names are a promise to scripts: add to them, and rename nothing.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use sandtable_ai::Player;
use sandtable_rules::{BySide, Seat};

use crate::{campaign, player};

/// Miniature wargames in the terminal: play them, check scenarios, and work out the odds.
#[derive(Parser)]
#[command(version, after_help = "SCENARIO is a file, or an id from `sandtable-cli list`.")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print the result as JSON
    #[arg(long, global = true, overrides_with = "json", display_order = 100)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the shipped scenarios and campaigns
    List,
    /// Find the mistakes in scenario and campaign files
    Check {
        /// Files, or ids from `list`
        #[arg(required = true, value_name = "SCENARIO")]
        scenarios: Vec<PathBuf>,
    },
    /// Work out the exact odds of one attack
    Odds(Odds),
    /// Show where one ordinary move can end
    Moves {
        /// A file, or an id from `list`
        scenario: PathBuf,
        /// The id of the piece that moves
        unit: String,
    },
    /// Show the cells in sight from a cell, at any range
    Sight {
        /// A file, or an id from `list`
        scenario: PathBuf,
        /// Such as H7
        cell: String,
    },
    /// Play a battle in the terminal
    Play(Play),
    /// Verify a saved game and tell its battle
    Replay {
        /// A saved game
        save: PathBuf,
    },
    /// Have the computer play a scenario many times
    Simulate(Simulate),
    /// Say whether a scenario is fair, and find small changes that even it out
    Balance(Balance),
    /// Print a battle's pack, a game's report or a whole war, as PDF, SVG or PNG
    Sheet(crate::sheet::Request),
    /// Show what house rules do to a scenario, by playing the same seeds with and without them
    Compare(crate::compare::Request),
    /// List the numbers that house rules may change, with their bounds, and the handicaps
    HouseRules {
        /// A rule set, or a scenario to see its own house rules as well
        #[arg(value_name = "RULES|SCENARIO")]
        source: PathBuf,
    },
    /// Fight a campaign: linked battles, kept in one file
    #[command(subcommand)]
    Campaign(campaign::arguments::Command),
    /// Make a scenario from a map of the Memoir '44 editor
    Import(crate::import::Request),
    /// Print a random scenario
    Generate {
        /// A rule set, as `list` names it
        rules: String,
        /// The same seed gives the same scenario [default: a new one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Print a script that teaches a shell to complete these commands
    Completions {
        /// The shell that will read it
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Write a man page for each command
    ManPages {
        /// Such as ~/.local/share/man/man1
        folder: PathBuf,
    },
}

#[derive(Args)]
pub struct Odds {
    /// A file, or an id from `list`
    pub scenario: PathBuf,
    /// The id of the piece that attacks
    pub attacker: String,
    /// The id of the piece that it attacks
    pub target: String,
    /// The kind of attack [default: the rule set's first]
    #[arg(long, value_name = "KIND")]
    pub attack: Option<String>,
}

#[derive(Args)]
pub struct Play {
    /// A scenario to start, or a saved game to resume
    #[arg(value_name = "SCENARIO|SAVE")]
    pub source: PathBuf,
    #[arg(long, value_name = "A,B", value_parser = player::seats, help = player::seats_help(", or the save's own"))]
    pub players: Option<BySide<Seat>>,
    /// The same seed and the same actions give the same game [default: the scenario's, or a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Who rolls the dice [default: as the save was played, or seeded]
    #[arg(long, value_enum, ignore_case = true)]
    pub dice: Option<Rolling>,
    /// Keep the game in this file as it goes
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Ask about choices out of turn, such as where to retreat
    #[arg(long)]
    pub ask: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Rolling {
    /// The program rolls
    Seeded,
    /// You roll real dice for both sides, type the faces, and may overrule as umpire
    Typed,
}

#[derive(Args)]
pub struct Simulate {
    /// A file, or an id from `list`
    pub scenario: PathBuf,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    #[arg(long, value_name = "A,B", default_value = "recruit,recruit", value_parser = player::levels)]
    #[arg(help = player::levels_help())]
    pub players: [Player; 2],
    /// Play each seed from both sides
    #[arg(long)]
    pub swap: bool,
    /// The same seed gives the same games [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<std::num::NonZeroUsize>,
}

#[derive(Args)]
pub struct Balance {
    /// A file, or an id from `list`
    pub scenario: PathBuf,
    /// How many games to judge the scenario by, and each change that is listed
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u32).range(1..=100_000))]
    pub games: u32,
    /// The same seed gives the same result [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<std::num::NonZeroUsize>,
    /// Write the scenario with the best change made
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "output")]
    pub force: bool,
}

/// The seed that was asked for, or a new one that is short enough to type again.
pub fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::random_range(0..1_000_000_000))
}
