//! `list`: the shipped scenarios.

use sandtable_rules::{Scenario, Shipped, Side};
use serde_json::json;

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::{Failure, Output};

pub fn run(output: Output) -> Result<(), Failure> {
    let shipped: Vec<_> = Shipped::all().into_iter().map(|shipped| (shipped.id(), shipped.scenario())).collect();
    let data: Vec<_> = shipped
        .iter()
        .map(|(id, scenario)| json!({ "id": id, "rules": scenario.rules.id, "title": scenario.title }))
        .collect();
    output.result(&data, || {
        let mut table =
            Columns::headed([("Id", Left), ("Rules", Left), ("Title", Left), ("Units", Right), ("Turns", Right)]);
        for (id, scenario) in &shipped {
            table.row([id, &scenario.rules.id, &scenario.title, &forces(scenario), &scenario.turns]);
        }
        table.to_string()
    })
}

/// "4 v 6".
pub fn forces(scenario: &Scenario) -> String {
    format!("{} v {}", scenario.force(Side::First), scenario.force(Side::Second))
}
