//! `moves` and `sight`: the two commands that answer with a set of cells.

use std::path::Path;

use sandtable_rules::{Battle, Cell, Side};
use serde_json::json;

use crate::map::Map;
use crate::words::{counted, wrapped};
use crate::{Failure, Output, open};

pub fn moves(scenario: &Path, unit: &str, output: Output) -> Result<(), Failure> {
    let battle = on_a_grid(scenario, "\"? PIECE\" lists some of a piece's moves")?;
    let piece = battle.scenario().piece_called(unit)?;
    let name = &battle.scenario().piece(piece).name;
    let Some(from) = battle.place(piece).cell() else {
        return Err(Failure::Refused(format!(
            "{name} has no cell to move from: the scenario does not start it in one"
        )));
    };
    show(&battle, battle.reach(piece), &format!("in reach of {name}, from {from}"), output)
}

pub fn sight(scenario: &Path, cell: &str, output: Output) -> Result<(), Failure> {
    let battle = on_a_grid(scenario, "\"? PIECE\" lists the targets that a piece can see")?;
    let from = battle.scenario().cell_called(cell)?;
    show(&battle, battle.sight(from), &format!("in sight from {from}"), output)
}

fn on_a_grid(scenario: &Path, instead: &str) -> Result<Battle, Failure> {
    let scenario = open::ruled_scenario(scenario)?;
    if scenario.table.size().is_some() {
        let rules = scenario.rules.title;
        return Err(Failure::Refused(format!(
            "{rules} is played on a free table, which has no cells; in play, {instead}"
        )));
    }
    Ok(Battle::new(scenario))
}

/// "A1 A2 B1", in that order.
pub fn listed(mut cells: Vec<Cell>) -> String {
    cells.sort();
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn show(battle: &Battle, mut cells: Vec<Cell>, what: &str, output: Output) -> Result<(), Failure> {
    cells.sort();
    output.result(&json!({ "cells": cells }), || {
        let view = battle.view(Side::First);
        let map = Map::new(battle.scenario(), &view).draw(|cell| cells.binary_search(&cell).is_ok());
        format!("{map}\n{} {what}\n{}", counted(cells.len(), "cell"), wrapped(&listed(cells.clone()), "  "))
    })
}
