//! Who starts, and how the battle is won.
//!
//! There, ground and kills add up to one score. Here an objective wins by itself, so medals make one only where they
//! would have won the game with no kills at all.

use std::collections::{BTreeMap, BTreeSet};

use super::board::Board;
use super::loose::Loose;
use super::notes::{Heading, Notes};
use super::tiles::{self, Alliance};
use crate::Cell;
use crate::generator::{Force, Terms};

/// So many of these cells, held at one time.
struct Hold {
    cells: BTreeSet<Cell>,
    need: usize,
}

/// `sides` and `forces` have the second player's first.
pub(super) fn terms(info: Loose, board: &Board, sides: [Alliance; 2], forces: &[Force; 2], notes: &mut Notes) -> Terms {
    let mut terms = Terms::default();
    for ((player, alliance), force) in ["player2", "player1"].into_iter().zip(sides).zip(forces) {
        if info.get("starting").word() == player {
            terms.name_side("first", alliance.name());
        }
        let target = info.get(&format!("victory_{player}")).count().filter(|&target| target > 0);
        let holds = sudden_deaths(info, board, alliance).chain(medals(board, alliance, target, notes));
        for Hold { cells, need } in holds {
            if (1..=cells.len().min(force.units.len())).contains(&need) {
                terms.seize(alliance.name(), &Vec::from_iter(cells), need);
            } else {
                notes.add(Heading::LeftOut, &format!("an objective that the {} could not meet", force.name), cells);
            }
        }
    }
    note_the_rest(info, notes);
    terms
}

fn conditions(info: Loose<'_>) -> impl Iterator<Item = (&str, Loose<'_>)> {
    let listed = info.get("victory").get("condition").items().chain(info.get("victory_conditions").items());
    listed.flat_map(Loose::entries)
}

/// The name of the condition that is one of our objectives.
const SUDDEN_DEATH: &str = "group_sudden_death";

fn sudden_deaths(info: Loose, board: &Board, alliance: Alliance) -> impl Iterator<Item = Hold> {
    let own = conditions(info).filter(move |&(name, condition)| sudden_death_for(name, condition) == Some(alliance));
    own.map(|(_, condition)| Hold { cells: group(condition, board), need: or_one(condition.get("number")) })
}

fn sudden_death_for(name: &str, condition: Loose) -> Option<Alliance> {
    Alliance::called(&condition.get("side").word()).filter(|_| name.eq_ignore_ascii_case(SUDDEN_DEATH))
}

fn medals(board: &Board, alliance: Alliance, target: Option<u8>, notes: &mut Notes) -> Vec<Hold> {
    let target = target.map_or(usize::MAX, usize::from);
    let (mut holds, mut single, mut lesser) = (Vec::new(), BTreeMap::new(), Vec::new());
    for &(cell, hex) in &board.hexes {
        for marker in hex.get("tags").items().filter(|marker| tiles::medal(&marker.name()) == Some(alliance)) {
            let (mut cells, medal) = (group(marker, board), marker.get("medal"));
            cells.insert(cell);
            match or_one(medal.get("counts_for")) {
                worth if worth >= target => holds.push(Hold { cells, need: or_one(medal.get("nbr_hex")) }),
                worth if cells.len() == 1 => *single.entry(cell).or_insert(0) += worth,
                _ => lesser.extend(cells),
            }
        }
    }
    // Any of the cells must do, so each counts as the least of them.
    let need = single.values().min().map(|&least| target.div_ceil(least)).filter(|&need| need <= single.len());
    let (cells, side) = (BTreeSet::from_iter(single.into_keys()), alliance.adjective());
    match need {
        Some(need) => {
            let what = format!("{side} medals to an objective, won by holding {need} at once");
            notes.add(Heading::Changed, &what, cells.iter().copied());
            holds.push(Hold { cells, need });
        }
        None => lesser.extend(cells),
    }
    if !lesser.is_empty() {
        notes.add(Heading::LeftOut, &format!("{side} medals, too few to win by themselves"), lesser);
    }
    holds
}

fn group(owner: Loose, board: &Board) -> BTreeSet<Cell> {
    owner.get("group").items().filter_map(|name| board.cell_called(name)).collect()
}

fn or_one(number: Loose) -> usize {
    number.count().unwrap_or(1).max(1).into()
}

fn note_the_rest(info: Loose, notes: &mut Notes) {
    notes.add(Heading::Changed, "command cards and the count of medals to the rule set's own orders and victory", []);
    for (name, condition) in conditions(info) {
        if !name.eq_ignore_ascii_case("standard") && sudden_death_for(name, condition).is_none() {
            notes.add(Heading::LeftOut, &format!("the victory condition \"{name}\""), []);
        }
    }
    for (name, _) in info.get("options").entries().filter(|(_, value)| value.is_given()) {
        notes.add(Heading::LeftOut, &format!("the special rule \"{name}\""), []);
    }
}
