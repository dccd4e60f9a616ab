//! A force in brigades: two of foot with the guns between them, and the horse on a wing.

use super::rosters::Roster;
use super::story;
use crate::Edge;
use crate::generator::{Country, Entry, Force, Line, Lot, Troops};

/// A force of so many units has a third general, for its horse.
const LARGE: usize = 11;
const RANKS: [&str; 3] = ["General", "Brigadier", "Colonel"];
/// For each brigade, its general's columns from the centre.
const STATIONS: [u8; 3] = [2, 2, 5];
const HORSE: usize = 2;

pub(super) fn generals(units: usize) -> usize {
    if units < LARGE { 2 } else { 3 }
}

pub(super) fn muster(lot: &mut Lot, roster: &Roster, troops: &[&Troops]) -> Force {
    let name = format!("{} {}", story::province(lot), lot.fresh(roster.styles));
    let ranks = &RANKS[..generals(troops.len())];
    let leaders = ranks.iter().map(|rank| Entry::leader("general", rank, &story::surname(lot))).collect();
    let units = troops.iter().map(|troops| Entry::of(lot, troops, roster.names)).collect();
    Force { name, aims: &story::AIMS, leaders, units }
}

/// Every unit faces the enemy's edge, as it does by default.
pub(super) fn form(lot: &mut Lot, country: &Country, force: &mut Force, edge: Edge) {
    let mut line = Line::new(lot, &country.table, edge);
    let is_open = |cell| country.kind_at(cell).is_none();
    let mut brigades = STATIONS.map(|_| Vec::new());
    for (index, unit) in force.units.iter_mut().enumerate() {
        match unit.kind {
            "foot-artillery" | "light-artillery" => unit.at = line.post(lot, [1, 0], is_open),
            "cavalry" | "light-cavalry" | "horse-artillery" => brigades[HORSE].push(unit),
            _ => brigades[index % 2].push(unit),
        }
    }
    // Each general rides with the first unit of his brigade, and the rest form round it (B3).
    let hearts = STATIONS.map(|aside| line.post(lot, [1, aside], is_open));
    for (general, heart) in force.leaders.iter_mut().zip(hearts) {
        general.at = heart;
    }
    for (brigade, heart) in brigades.into_iter().zip(hearts) {
        for (nth, unit) in brigade.into_iter().enumerate() {
            let is_foot = !unit.kind.contains("cavalry") && !unit.kind.contains("artillery");
            let suits = |cell| is_open(cell) || is_foot && !country.has(cell, "stream");
            unit.at = if nth == 0 { heart } else { heart.and_then(|heart| line.post_by(lot, heart, suits)) };
        }
    }
}
