//! A press campaign in text: opinion, the accounts, the front pages and the regiments.

use sandtable_rules::Side;
use sandtable_rules::internal::{FrontPage, War};

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::words::{WIDTH, wrapped};

/// Points of opinion to each block of a bar.
const BLOCK: u8 = 5;

/// As it stands. Empty in a supply campaign.
pub fn opinion(war: &War) -> String {
    let Some(opinion) = war.opinion().pop() else { return String::new() };
    let mut table = Columns::headed([("Country", Left), ("Opinion", Right), ("", Left)]);
    for side in Side::BOTH {
        let bar = "█".repeat(opinion[side].div_ceil(BLOCK).into());
        table.row([&war.campaign().sides[side].name, &format!("{}%", opinion[side]), &bar]);
    }
    table.to_string()
}

pub fn account(war: &War, chapter: usize, side: Side) -> String {
    let Some(account) = war.account(chapter, side) else { return String::new() };
    let name = war.campaign().sides[side].name.as_str();
    let mut table = Columns::headed([(name, Left), ("Roll", Right), ("Opinion", Right)]);
    table.row([&"Before the battle", &"", &format!("{}%", account.before)]);
    for item in &account.items {
        let roll = item.roll.map(|roll| roll.to_string()).unwrap_or_default();
        let points = if item.points == 0 { "0".into() } else { format!("{:+}", item.points) };
        table.row([&format!("{} ({})", item.text, item.rule), &roll, &points]);
    }
    table.row([&"After it", &"", &format!("{}%", account.after)]);
    table.to_string()
}

pub fn front_page(war: &War, chapter: usize, side: Side) -> String {
    let Some(FrontPage { masthead, date, headline, subheading, columns, .. }) = war.front_page(chapter, side) else {
        return String::new();
    };
    let (rule, banner) = ("═".repeat(WIDTH), format!("{}\n{subheading}", headline.to_uppercase()));
    let columns = columns.iter().map(|column| format!("\n{}\n{}", column.heading, wrapped(&column.text, "  ")));
    format!("{rule}\n{masthead} · {date}\n{rule}\n{}{}", wrapped(&banner, ""), columns.collect::<String>())
}

pub fn regiments(war: &War) -> String {
    if war.campaign().press().is_none() {
        return "This campaign keeps no regiments: every force is rolled afresh.\n".into();
    }
    let army = |side: Side| {
        let name = war.campaign().sides[side].name.as_str();
        let mut table =
            Columns::headed([(name, Left), ("Type", Left), ("Battles", Right), ("Lost", Right), ("Honours", Left)]);
        for colours in war.regiments(side) {
            let honours = colours.honours.iter().map(|honour| honour.text.as_str()).collect::<Vec<_>>().join(", ");
            table.row([&colours.name, &colours.kind, &colours.battles.len(), &colours.reverses.len(), &honours]);
        }
        table.to_string()
    };
    Side::BOTH.map(army).join("\n")
}
