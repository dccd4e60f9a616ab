//! The command line.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::Parser;
use sandtable_rules::{BySide, Seat};

use crate::players;
use crate::table::TableView;

/// A desktop wargame that plays miniature wargamers' own rules.
#[derive(Parser, Resource, Debug)]
#[command(name = "sandtable", version)]
pub struct Arguments {
    /// A scenario, a campaign, the id of a shipped one, or a save. Without one, the menu opens
    pub file: Option<PathBuf>,
    /// Open the scenario in the planner
    #[arg(long, requires = "file")]
    pub plan: bool,
    /// Who plays each side: human, random, recruit, veteran or general. A level may have bold-, cautious- or secret-
    /// before it
    #[arg(long, value_name = "A,B", value_parser = seats)]
    pub players: Option<BySide<Seat>>,
    /// The seed of a new battle's or campaign's dice
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How the table is shown
    #[arg(long, value_enum, ignore_case = true, default_value = "2d")]
    pub view: TableView,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<UVec2>,
    /// Write the first complete frame to this PNG file, and exit
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
}

fn seats(text: &str) -> Result<BySide<Seat>, String> {
    let (first, second) = text.split_once(',').ok_or("name two players, such as human,recruit")?;
    Ok(BySide([players::seat(first)?, players::seat(second)?]))
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|pixels| (320..=8192).contains(pixels));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.map(UVec2::from).ok_or_else(|| "give a width and a height from 320 to 8192, such as 1280x720".into())
}
