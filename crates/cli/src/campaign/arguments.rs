//! The command line of `campaign`. Its names are a promise to scripts: add to them, and rename nothing.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};
use sandtable_ai::Player;
use sandtable_rules::{BySide, Seat};

use crate::player;

const EXAMPLES: &str = "\
A SIDE or UNIT is its name, enough whole words of it to tell it apart, or the id that `campaign next` shows.

Examples:
  campaign record war.json battle.json
  campaign record war.json --computer
  campaign record war.json --winner Ustoria --lost Ustoria=1,Novia=2 --rolls Novia=5,2
  campaign record war.json --draw --lost \"Imperial Guard\" --charge Hussars --valiant \"Novia=Crow Wood\"";

#[derive(Subcommand)]
pub enum Command {
    /// Start a campaign in a new file
    New(New),
    /// Tell the story so far, with public opinion or the map
    Status(Status),
    /// Show what comes next, and write the next battle to a file
    Next(Next),
    /// Enter the battle's result: from a saved game, from the computer, or typed in
    #[command(after_help = EXAMPLES)]
    Record(Record),
    /// Have the computer fight a campaign to its end
    Auto(Auto),
    /// Attack a square of the map
    Attack {
        /// A saved campaign
        save: PathBuf,
        /// Such as C3, or its name
        square: String,
        /// Spend more supplies, for a larger force [default: a limited attack]
        #[arg(long)]
        all_out: bool,
    },
    /// Make no attack in this turn
    Pass {
        /// A saved campaign
        save: PathBuf,
    },
    /// Pick a unit for each die of your force
    Pick(Pick),
    /// Take back the last result, and all that came after it
    Undo {
        /// A saved campaign
        save: PathBuf,
    },
}

#[derive(Args)]
pub struct New {
    /// A campaign file, or a campaign's id from `list`
    pub kind: PathBuf,
    /// The file to keep it in [default: a new campaign-1.json]
    #[arg(long, short = 'o', value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[arg(long, value_name = "A,B", value_parser = player::seats, help = player::seats_help(""))]
    pub players: Option<BySide<Seat>>,
    /// The same seed and the same results give the same campaign [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Replace the file if there is one
    #[arg(long, requires = "save")]
    pub force: bool,
}

#[derive(Args)]
pub struct Status {
    /// A saved campaign
    pub save: PathBuf,
    /// Show this battle in full [default: the last]
    #[arg(long, value_name = "N")]
    pub battle: Option<u16>,
    /// List the regiments and their honours
    #[arg(long)]
    pub regiments: bool,
}

#[derive(Args)]
pub struct Next {
    /// A saved campaign
    pub save: PathBuf,
    /// Write the battle: as a scenario, or as a game with the campaign's players and dice if FILE ends in .json
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace that file if there is one
    #[arg(long, requires = "output")]
    pub force: bool,
}

#[derive(Args)]
#[command(group = ArgGroup::new("result").required(true).args(["game", "computer", "winner", "draw"]))]
#[command(override_usage = "sandtable-cli campaign record <SAVE> <GAME|--computer|--winner <SIDE>|--draw> [OPTIONS]")]
pub struct Record {
    /// A saved campaign
    pub save: PathBuf,
    /// The saved game of the battle, played to its end
    #[arg(conflicts_with = "details")]
    pub game: Option<PathBuf>,
    /// Have the computer fight the battle, for both sides
    #[arg(long, conflicts_with = "details")]
    pub computer: bool,
    /// Who won the battle on a real table
    #[arg(long, value_name = "SIDE")]
    pub winner: Option<String>,
    /// Nobody won it
    #[arg(long)]
    pub draw: bool,
    #[command(flatten)]
    pub details: Details,
}

#[derive(Args)]
#[group(id = "details")]
#[command(next_help_heading = "With --winner or --draw, each as often as it is needed")]
pub struct Details {
    /// Units lost, by name or by count, with commas between
    #[arg(long, value_name = "UNIT|SIDE=N", value_delimiter = ',')]
    pub lost: Vec<String>,
    /// A side's saving rolls, in the order that its losses are typed [default: the program rolls]
    #[arg(long, value_name = "SIDE=4,2")]
    pub rolls: Vec<String>,
    /// This unit or side took a position that the enemy held
    #[arg(long, value_name = "WHO=POSITION")]
    pub glorious: Vec<String>,
    /// This unit or side held a position to the end, after being attacked in it
    #[arg(long, value_name = "WHO=POSITION")]
    pub valiant: Vec<String>,
    /// This cavalry unit, or one of this side's, destroyed a unit by a charge
    #[arg(long, value_name = "WHO")]
    pub charge: Vec<String>,
}

#[derive(Args)]
pub struct Auto {
    /// A campaign file, a campaign's id from `list`, or a saved campaign to finish
    #[arg(value_name = "KIND|SAVE")]
    pub source: PathBuf,
    #[arg(long, value_name = "A,B", value_parser = player::levels, help = player::levels_help())]
    pub players: Option<[Player; 2]>,
    /// The same seed gives the same campaign [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Keep the finished campaign in this file [default: no file is written]
    #[arg(long, short = 'o', value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Replace that file if there is one
    #[arg(long, requires = "save")]
    pub force: bool,
}

#[derive(Args)]
pub struct Pick {
    /// A saved campaign
    pub save: PathBuf,
    /// A unit for every die, such as infantry=6 tank=2 mortar [default: the suggested force]
    #[arg(value_name = "TYPE[=N]", value_delimiter = ',')]
    pub units: Vec<String>,
    /// The edge of the table that the defender holds [default: the suggested one]
    #[arg(long)]
    pub edge: Option<String>,
}
