//! Each side's briefing: the story, its own orders, how it wins, and what it knows of the enemy.

use sandtable_rules::internal::{Goal, Objective, Track};
use sandtable_rules::{PieceView, Scenario, Side};

use super::set_up;
use crate::liveried_counter;
use crate::print::Section;
use crate::print::edition::Edition;
use crate::print::layout::{Align, Block, Book, Face, Prose, Style, Table, column_width, heading, masthead};
use crate::print::map::Map;
use crate::print::words::{counted, grouped, titled};

/// With less room than this, the map is left to its own page.
const LEAST_MAP: f64 = 215.0;
const TEXT: Style = Face::Serif.at(9.5);

pub(super) fn write(edition: &Edition, book: &mut Book) {
    let (scenario, width) = (edition.scenario, book.width());
    for side in edition.sides() {
        let (army, column) = (&scenario.sides[side], column_width(width, 2));
        book.begin(Section::Briefings, &format!("Briefing: {}", army.name), Some(edition.eyes(Some(side))));
        let line = format!("{} · against {}", scenario.title, edition.name(side.enemy()));
        book.add([masthead("Briefing", &army.name, &line, width)]);
        for (title, text) in [("The situation", &scenario.briefing), ("Your orders", &army.briefing)] {
            if !text.trim().is_empty() {
                book.add([heading(title, width).after(6.0)]);
                book.add_in_columns(Prose::new(text, Style::BODY).lines(column, Align::Left), 2);
            }
        }
        let tracks = edition.battle.view(side).tracks;
        let parts = [
            points("How it is won", terms(scenario, side, &tracks), column),
            points(Track::SECRETS, secrets(&tracks), column),
            force("Your force", edition, &edition.known(side), column),
            force("What you know of the enemy", edition, &edition.public(side.enemy()), column),
        ];
        book.add_in_columns(parts.concat(), 2);
        if book.room() >= LEAST_MAP {
            let map = Map::new(&edition.country, width, book.room() - Map::SCALE - 9.0);
            book.add([set_up::lettered(map, edition, width).after(8.0)]);
        }
    }
}

fn points(title: &str, points: Vec<String>, width: f64) -> Vec<Block> {
    let point = |text: &String| {
        let lines = Prose::new(text, TEXT).lines(width - 9.0, Align::Left).into_iter().enumerate();
        lines.map(|(index, line)| {
            let mut indented = Block::new(width, line.height);
            indented.text(if index == 0 { "•" } else { "" }, (0.0, TEXT.size * 0.92), TEXT, Align::Left);
            indented.put(line, (9.0, 0.0));
            indented.after(if index == 0 { 1.5 } else { 0.0 })
        })
    };
    (!points.is_empty()).then(|| heading(title, width)).into_iter().chain(points.iter().flat_map(point)).collect()
}

fn terms(scenario: &Scenario, side: Side, tracks: &[Track]) -> Vec<String> {
    let mut terms = Vec::new();
    for track in tracks {
        match track {
            Track::Tokens { title, needed, .. } if needed.0.iter().all(|&count| count > 0) => {
                terms.push(format!(
                    "{title}: you win at {}, and the enemy wins at {}.",
                    needed[side],
                    needed[side.enemy()]
                ));
            }
            Track::Score { title, note, .. } if !note.is_empty() => terms.push(format!("{title}: {note}")),
            _ => {}
        }
    }
    for (whose, owner) in [("Your", side), ("The enemy's", side.enemy())] {
        let objectives = scenario.objectives.iter().filter(|objective| objective.side == owner);
        terms.extend(objectives.map(|objective| format!("{whose} objective: {}", worded(objective, scenario))));
    }
    let verdict = match scenario.winner_at_limit {
        Some(winner) if winner == side => " If nothing has decided it by then, you win.",
        Some(_) => " If nothing has decided it by then, the enemy wins.",
        None => "",
    };
    terms.push(format!("It lasts {} at most.{verdict}", counted(scenario.turns, "turn")));
    terms.push(format!("Your baseline is the {} edge.", scenario.sides[side].edge.word()));
    terms
}

/// A scenario's own words for an objective may not say where it is.
fn worded(objective: &Objective, scenario: &Scenario) -> String {
    let places: Vec<_> = match &objective.goal {
        Goal::Hold { features, .. } if !features.is_empty() => {
            features.iter().filter_map(|&feature| scenario.terrain[feature].name.clone()).collect()
        }
        Goal::Hold { cells, .. } => cells.iter().map(ToString::to_string).collect(),
        _ => Vec::new(),
    };
    let text = objective.text.trim_end_matches('.');
    let is_said = places.iter().all(|place| text.contains(place));
    if is_said { format!("{text}.") } else { format!("{text} ({}).", places.join(", ")) }
}

fn secrets(tracks: &[Track]) -> Vec<String> {
    let lines = |track: &Track| match track {
        Track::Roster { title: Track::SECRETS, lines, .. } => lines.clone(),
        _ => Vec::new(),
    };
    tracks.iter().flat_map(lines).collect()
}

/// How many there are of each kind.
fn force(title: &str, edition: &Edition, pieces: &[&PieceView], width: f64) -> Vec<Block> {
    let kind = |piece: &PieceView| titled(edition.scenario.piece(piece.id).kind);
    let mut table = Table::new([("", Align::Left); 2], 5.0).stretching(1).unruled();
    for (kind, alike) in grouped(pieces.iter().map(|piece| (kind(piece), piece))) {
        let counter = Block::picture(liveried_counter(alike[0].look, alike[0].side, alike[0].livery), 19.0, 19.0);
        let count = Prose::new(&alike.len().to_string(), TEXT.in_face(Face::Bold)).then(&kind, TEXT.sized(9.0));
        table.row([counter.into(), count.into()]);
    }
    let rows = table.blocks(width / 3.0 - 2.0);
    let threes = rows.chunks(3).map(|three| Block::row(three.to_vec(), 3.0));
    let nothing = Prose::new(if pieces.is_empty() { "Nothing." } else { "" }, TEXT).lines(width, Align::Left);
    [heading(title, width)].into_iter().chain(threes).chain(nothing).collect()
}
