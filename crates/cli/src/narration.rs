//! A game in words: its opening, its dispatches and its result.

use std::fmt::Display;

use sandtable_rules::internal::{Emphasis, Goal};
use sandtable_rules::{Event, Face, Game, Role, Scenario, Seat, Side};
use serde_json::{Value, json};

use crate::cells::listed;
use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::words::{counted, wrapped};

pub fn opening(game: &Game) -> String {
    let scenario = game.scenario();
    let [first, second] = Side::BOTH.map(|side| commanded(&scenario.sides[side].name, &game.seats()[side]));
    let (title, rules, turns) = (&scenario.title, scenario.rules.title, counted(scenario.turns.into(), "turn"));
    let mut text = format!("{title} · {rules}\n{first} against {second}, {turns} at most, seed {}\n", game.seed());
    if !scenario.briefing.is_empty() {
        text += &format!("\n{}", wrapped(&scenario.briefing, ""));
    }
    if !scenario.objectives.is_empty() {
        text += "\n";
    }
    for objective in &scenario.objectives {
        // A scenario's own name for an objective may not say where it is.
        let cells = match &objective.goal {
            Goal::Hold { features, .. } if !features.is_empty() => {
                let names = features.iter().filter_map(|&feature| scenario.terrain[feature].name.as_deref());
                let unsaid: Vec<_> = names.filter(|name| !objective.text.contains(name)).collect();
                if unsaid.is_empty() { String::new() } else { format!(" ({})", unsaid.join(", ")) }
            }
            Goal::Hold { cells, .. } if cells.iter().any(|cell| !objective.text.contains(&cell.to_string())) => {
                format!(" ({})", listed(cells.clone()))
            }
            _ => String::new(),
        };
        text += &wrapped(&format!("{}: {}{cells}", scenario.sides[objective.side].name, objective.text), "");
    }
    text
}

/// "Expedition (human)".
pub fn commanded(army: &str, seat: &Seat) -> String {
    format!("{army} ({})", if seat.name.is_empty() { &seat.player } else { &seat.name })
}

pub fn dispatches(events: &[Event], scenario: &Scenario) -> String {
    let lines = events.iter().filter_map(|event| event.dispatch(scenario)).map(|dispatch| {
        let faces: Vec<_> = dispatch.faces.iter().map(|&face| shown(face, scenario)).collect();
        let dice = if faces.is_empty() { String::new() } else { format!("[{}] ", faces.join(" ")) };
        let rule = dispatch.rule.map(|rule| format!(" ({rule})")).unwrap_or_default();
        let line = format!("{dice}{}{rule}", dispatch.text);
        match dispatch.emphasis {
            Emphasis::Heading => format!("\n── {line} ──\n"),
            Emphasis::Grave => format!("! {line}\n"),
            Emphasis::Aside => format!("    {line}\n"),
            _ => format!("  {line}\n"),
        }
    });
    lines.collect()
}

/// A die's picture by name, or else its pips.
fn shown(face: Face, scenario: &Scenario) -> String {
    let pictures = scenario.rules.die_faces.filter(|_| face.pictured).into_iter().flatten();
    let picture = (1..).zip(pictures).find(|(pips, _)| *pips == face.pips);
    picture.map_or_else(|| face.pips.to_string(), |(_, name)| name.into())
}

pub fn result_data(game: &Game) -> Value {
    let battle = game.battle();
    json!({
        "winner": winner(game),
        "finished": battle.outcome().is_some(),
        "turns": battle.turn(),
        "checksum": battle.checksum(),
        "seed": game.seed(),
    })
}

pub fn result(game: &Game) -> String {
    let (battle, report) = (game.battle(), game.report());
    let (turn, checksum) = (battle.turn(), battle.checksum());
    let verdict = match (battle.outcome(), winner(game)) {
        (None, _) if turn == 0 => return format!("\nUnfinished, before the first turn. Checksum {checksum}.\n"),
        (None, _) => "Unfinished".into(),
        (Some(_), None) => "A draw".into(),
        (Some(_), Some(winner)) => format!("Victory for {winner}"),
    };
    // A column that these rules never fill is left empty, and so takes no room.
    let scenario = game.scenario();
    let has_leaders = scenario.pieces.iter().any(|piece| piece.role == Role::Leader);
    let has_luck = report.luck.0.iter().any(|luck| luck.dice > 0);
    let of_leaders = |text: &dyn Display| if has_leaders { text.to_string() } else { String::new() };
    let of_luck = |text: &dyn Display| if has_luck { text.to_string() } else { String::new() };
    let mut table = Columns::headed([
        ("Side", Left),
        ("Units lost", Right),
        (&of_leaders(&"Leaders lost"), Right),
        (&of_luck(&"Dice"), Right),
        (&of_luck(&"Hits"), Right),
        (&of_luck(&"Expected"), Right),
    ]);
    for side in Side::BOTH {
        let (name, luck) = (&scenario.sides[side].name, report.luck[side]);
        let lost = format!("{} of {}", report.units_lost[side], scenario.force(side));
        let (leaders, expected) = (of_leaders(&report.leaders_lost[side]), of_luck(&format!("{:.1}", luck.expected)));
        table.row([name, &lost, &leaders, &of_luck(&luck.dice), &of_luck(&luck.hits), &expected]);
    }
    format!("\n{table}\n{verdict} in turn {turn}. Checksum {checksum}.\n")
}

fn winner(game: &Game) -> Option<&str> {
    Some(&game.scenario().sides[game.battle().outcome()?.winner?].name)
}
