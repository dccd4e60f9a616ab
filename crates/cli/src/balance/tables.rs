//! `balance` for people.

use sandtable_ai::{Appraisal, Remedy};
use sandtable_rules::internal::Spot;
use sandtable_rules::{Cell, Scenario, Side};

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::words::{counted, percent, wrapped};

const MOST_BARS: usize = 12;
const LONGEST_BAR: u32 = 40;
const HOTTEST: usize = 5;

pub fn appraisal(scenario: &Scenario, appraisal: &Appraisal) -> String {
    let (games, seed) = (counted(appraisal.results.games as usize, "game"), appraisal.results.seed);
    let heading = format!("{}: {games} between recruits, seed {seed}\n", scenario.title);
    let parts = [
        heading,
        outcomes(scenario, appraisal),
        lengths(appraisal),
        survival(scenario, appraisal),
        fighting(scenario, appraisal),
        wrapped(&appraisal.verdict, ""),
    ];
    parts.join("\n")
}

pub fn remedies(scenario: &Scenario, appraisal: &Appraisal, remedies: &[Remedy]) -> String {
    let Some(best) = remedies.first() else {
        let is_wanted = appraisal.results.favoured().is_some();
        return if is_wanted { "No small change brings it nearer to even.\n" } else { "No change was looked for.\n" }
            .into();
    };
    let (games, seed) = (counted(best.results.games as usize, "fresh game"), best.results.seed);
    let what =
        if best.results.is_even() { "Changes that bring it" } else { "No small change makes it fair. These bring it" };
    let mut text =
        format!("\n{}", wrapped(&format!("{what} nearest to even, each confirmed in {games} (seed {seed}):"), ""));
    for (index, Remedy { sentence, cautions, results, .. }) in remedies.iter().enumerate() {
        let [first, second] = Side::BOTH.map(|side| format!("{} {}", scenario.sides[side].name, results.wins[side]));
        let draws = if results.draws.count > 0 { format!(", drawn {}", results.draws) } else { String::new() };
        text += &format!("\n{}. {}", index + 1, wrapped(sentence, "   ").trim_start());
        text += &format!("   {first}, {second}{draws}\n");
        text.extend(cautions.iter().map(|caution| wrapped(&format!("Note: {caution}"), "   ")));
    }
    text
}

fn outcomes(scenario: &Scenario, Appraisal { results, .. }: &Appraisal) -> String {
    let mut table = Columns::headed([("Result", Left), ("Games", Right), ("Share", Right), ("Margin", Right)]);
    let wins = Side::BOTH.map(|side| (format!("Won by {}", scenario.sides[side].name), results.wins[side]));
    let others = [("Drawn".into(), results.draws), ("Reached the turn limit".into(), results.timeouts)];
    for (result, rate) in wins.into_iter().chain(others) {
        table.row([&result, &rate.count, &percent(rate.share), &format!("± {:.1}", 100.0 * rate.margin)]);
    }
    table.to_string()
}

fn lengths(Appraisal { lengths, results, .. }: &Appraisal) -> String {
    let shortest = lengths.iter().take_while(|&&games| games == 0).count();
    let span = (lengths.len() - shortest).div_ceil(MOST_BARS).max(1);
    let bars: Vec<(usize, u32)> =
        lengths[shortest..].chunks(span).map(|turns| (turns.len(), turns.iter().sum())).collect();
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);
    let mut table =
        Columns::headed([("Turns", Right), ("Games", Right), (&format!("Mean {:.1}", results.mean_turns), Left)]);
    for (&(turns, games), from) in bars.iter().zip((shortest..).step_by(span)) {
        let turns = if turns == 1 { from.to_string() } else { format!("{from}-{}", from + turns - 1) };
        table.row([&turns, &games, &"█".repeat((games * LONGEST_BAR).div_ceil(most) as usize)]);
    }
    table.to_string()
}

fn survival(scenario: &Scenario, appraisal: &Appraisal) -> String {
    let army = |side: Side| {
        let mut table = Columns::headed([(&scenario.sides[side].name, Left), ("Survives", Right)]);
        for piece in scenario.sides[side].pieces() {
            table.row([&scenario.piece(piece).name, &percent(appraisal.survival[piece.index()].share)]);
        }
        table.to_string()
    };
    Side::BOTH.map(army).join("\n")
}

fn fighting(scenario: &Scenario, appraisal: &Appraisal) -> String {
    let mut cells: Vec<_> = appraisal.heat.iter().collect();
    if cells.is_empty() {
        return "There was no fighting.\n".into();
    }
    cells.sort_by(|(_, one), (_, other)| other.attacks.total_cmp(&one.attacks));
    let mut table = Columns::headed([("Most fought over", Left), ("Attacks a game", Right), ("Pieces lost", Right)]);
    for (&cell, heat) in cells.into_iter().take(HOTTEST) {
        table.row([&place(scenario, cell), &format!("{:.1}", heat.attacks), &format!("{:.2}", heat.losses)]);
    }
    table.to_string()
}

fn place(scenario: &Scenario, cell: Cell) -> String {
    let table = &scenario.table;
    let spot = if table.size().is_some() { Spot::Point(table.measured(table.centre(cell))) } else { Spot::Cell(cell) };
    let mut features = scenario.terrain.iter().filter(|feature| feature.cells.contains(&cell));
    features
        .find_map(|feature| feature.name.as_ref())
        .map_or_else(|| spot.to_string(), |name| format!("{spot} ({name})"))
}
