//! `list`: the shipped scenarios, and for people the campaigns too.

use sandtable_rules::internal::{Campaign, ShippedCampaign};
use sandtable_rules::{Scenario, Shipped, Side};
use serde_json::json;

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::words::counted;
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
        format!("{table}\n{}\nA scenario starts with `play ID`, and a campaign with `campaign new ID`.\n", campaigns())
    })
}

fn campaigns() -> String {
    let mut table = Columns::headed([("Campaign", Left), ("Rules", Left), ("Title", Left), ("Kind", Left)]);
    for shipped in ShippedCampaign::all() {
        let campaign = shipped.campaign();
        table.row([&shipped.id(), &campaign.rules.id, &campaign.title, &extent(&campaign)]);
    }
    table.to_string()
}

/// "press campaign of 6 battles".
pub fn extent(campaign: &Campaign) -> String {
    match (campaign.press(), campaign.map()) {
        (Some(press), _) => format!("press campaign of {}", counted(press.battles.into(), "battle")),
        (_, map) => format!("supply campaign on {}", counted(map.map_or(0, |map| map.squares.len()), "square")),
    }
}

/// "4 v 6".
pub fn forces(scenario: &Scenario) -> String {
    format!("{} v {}", scenario.force(Side::First), scenario.force(Side::Second))
}
