//! Each side's roster: what every piece can do, and boxes for its losses.

use sandtable_rules::internal::{Card, Measure, Total};
use sandtable_rules::{PieceView, Side};

use crate::print::Section;
use crate::print::edition::Edition;
use crate::print::layout::{Align, Block, Book, Colour, Entry, Face, Prose, Style, Table};
use crate::print::layout::{boxes, column_width, heading, masthead, tag};
use crate::print::words::{self, capitalised, grouped};
use crate::{counter, liveried_counter};

const FIGURE: Style = Face::Serif.at(9.0);
/// A longer battle has no turn record.
const MOST_TURNS: u16 = 100;

pub(super) fn write(edition: &Edition, book: &mut Book) {
    let (scenario, width) = (edition.scenario, book.width());
    for side in edition.sides() {
        let (name, pieces) = (edition.name(side), edition.known(side));
        let eyes = pieces.iter().any(|piece| edition.is_secret(piece.id)).then(|| edition.eyes(Some(side)));
        book.begin(Section::Rosters, &format!("Roster: {name}"), eyes);
        book.add([masthead("Roster", name, &totals(edition, side), width)]);
        let cards: Vec<_> = pieces.into_iter().map(|piece| (piece, edition.battle.card(piece.id))).collect();
        book.add(table(edition, &cards).blocks(width));
        if scenario.turns <= MOST_TURNS {
            book.add([heading("Turn record", width), turn_record(scenario.turns, width)]);
        }
        let notes = notes(edition, &cards, column_width(width, 2));
        if !notes.is_empty() {
            book.add_in_columns([heading("Notes", column_width(width, 2))].into_iter().chain(notes), 2);
        }
    }
}

fn totals(edition: &Edition, side: Side) -> String {
    let total = |total: &Total| format!("{}: {}", total.label, total.count);
    edition.scenario.totals(side).iter().map(total).collect::<Vec<_>>().join(" · ")
}

/// A card's figures, but for the strength that the boxes show.
fn figures<'a>(piece: &PieceView, card: &'a Card) -> impl Iterator<Item = &'a (&'static str, String)> + use<'a> {
    let boxed =
        [piece.strength, piece.full_strength - piece.strength].map(|n| format!("{n} / {}", piece.full_strength));
    let is_boxed = move |label: &str, value| {
        boxed.contains(value) && (label.starts_with("Hit") || label == "Figures" || label == "Strength")
    };
    card.figures.iter().filter(move |(label, value)| !is_boxed(label, value))
}

fn table(edition: &Edition, cards: &[(&PieceView, Card)]) -> Table {
    let all = cards.iter().flat_map(|(piece, card)| figures(piece, card)).map(|(label, _)| (*label, ()));
    let labels: Vec<_> = grouped(all).into_iter().map(|(label, _)| label).collect();
    let losses = if edition.scenario.rules.measure == Measure::Hits { "Hits" } else { "Losses" };
    let before = [("", Align::Centre), ("", Align::Left), ("Piece", Align::Left)];
    let starts = if edition.scenario.table.size().is_some() { "Starts, cm" } else { "Starts" };
    let after = [(starts, Align::Centre), (losses, Align::Left)];
    let between = labels.iter().map(|&label| (label, Align::Centre));
    let mut table = Table::new(before.into_iter().chain(between).chain(after), 9.0);
    for (piece, card) in cards {
        let name = Prose::new(&piece.name, Face::Bold.at(10.0)).over(&card.kind, Style::ASIDE.sized(8.0));
        let mut row: Vec<Entry> =
            vec![tag(edition.key(piece.id), piece.side, 7.5).into(), portrait(piece, 27.0).into(), name.into()];
        row.extend(labels.iter().map(|label| match figures(piece, card).find(|(own, _)| own == label) {
            Some((_, value)) => Prose::new(value, FIGURE).into(),
            None => Prose::new("–", FIGURE.inked(Colour::RULE)).into(),
        }));
        row.push(Prose::new(&edition.start(piece), FIGURE).into());
        row.push(boxes(piece.full_strength, piece.full_strength - piece.strength).into());
        table.row(row);
    }
    table
}

/// Its counter, upright.
pub(super) fn portrait(piece: &PieceView, side: f64) -> Block {
    let mut upright = piece.clone();
    upright.facing = None;
    let drawing = if piece.footprint.is_some() {
        liveried_counter(piece.look, piece.side, piece.livery)
    } else {
        counter(&upright)
    };
    Block::picture(drawing, side, side)
}

fn turn_record(turns: u16, width: f64) -> Block {
    const TO_A_ROW: u16 = 25;
    let (side, mut record) = (width / f64::from(TO_A_ROW), Block::new(width, 0.0));
    for turn in 0..turns {
        let corner = (f64::from(turn % TO_A_ROW) * side, f64::from(turn / TO_A_ROW) * side);
        let square = kurbo::Rect::from_origin_size(corner, (side, side)).inset(-1.2);
        record.line(square, Colour::INK.pen(0.6));
        record.letter(&(turn + 1).to_string(), square.center(), Face::Sans.at(7.5).inked(Colour::GREY));
        record.height = corner.1 + side;
    }
    record
}

/// Each remark once, after the keys of the pieces that it is true of.
fn notes(edition: &Edition, cards: &[(&PieceView, Card)], width: f64) -> Vec<Block> {
    let all = cards.iter().flat_map(|(piece, card)| card.notes.iter().map(|note| (note, edition.key(piece.id))));
    let note = |((text, rule), keys): (&(String, &str), Vec<&str>)| {
        let whose = if keys.len() == cards.len() { "All".into() } else { words::keys(&keys) };
        let prose = Prose::new(&whose, Face::SansBold.at(7.0)).then(&capitalised(text), Face::Serif.at(8.5));
        let mut lines = prose.then(rule, Style::ASIDE.sized(7.5)).lines(width, Align::Left);
        lines.first_mut().into_iter().for_each(|first| first.above = 1.5);
        lines
    };
    grouped(all).into_iter().flat_map(note).collect()
}
