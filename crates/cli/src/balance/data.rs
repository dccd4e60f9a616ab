//! `balance` for programs.

use sandtable_ai::{Appraisal, Heat, Remedy};
use sandtable_rules::{Cell, Scenario, Side};
use serde_json::{Value, json};

pub fn of(scenario: &Scenario, appraisal: &Appraisal, remedies: &[Remedy]) -> Value {
    let name = |side: Side| &scenario.sides[side].name;
    let pieces = scenario.pieces.iter().zip(&appraisal.survival);
    let pieces =
        pieces.map(|(piece, survival)| json!({"id": piece.id, "side": name(piece.side), "survival": survival}));
    let remedy = |Remedy { sentence, cautions, results, draft }: &Remedy| json!({"change": sentence, "cautions": cautions, "even": results.is_even(), "results": results, "scenario": draft.text()});
    let results = &appraisal.results;
    json!({
        "sides": Side::BOTH.map(name),
        "verdict": appraisal.verdict,
        "even": results.is_even(),
        "favoured": results.favoured().map(name),
        "results": results,
        "lengths": appraisal.lengths,
        "pieces": pieces.collect::<Value>(),
        "heat": appraisal.heat.iter().map(|(&cell, heat)| spot(scenario, cell, heat)).collect::<Value>(),
        "remedies": remedies.iter().map(remedy).collect::<Value>(),
    })
}

/// Nobody sees a free table's squares, so their middles are given.
fn spot(Scenario { table, .. }: &Scenario, cell: Cell, heat: &Heat) -> Value {
    let at = if table.size().is_some() { json!(table.measured(table.centre(cell))) } else { json!(cell) };
    json!({"at": at, "attacks": heat.attacks, "losses": heat.losses})
}
