//! What to bring: the table, the figures and the terrain, with their real sizes.

use std::collections::BTreeSet;

use kurbo::{Point, Shape};
use sandtable_rules::internal::{Arm, Feature, Footprint, Measure, Spot};
use sandtable_rules::{Cell, PieceView, Role, Side};

use super::legend::sample;
use super::livery;
use crate::liveried_counter;
use crate::print::Section;
use crate::print::edition::Edition;
use crate::print::layout::{Align, Block, Book, Entry, Face, Prose, Style, Table};
use crate::print::layout::{boxes, column_width, heading, height_of, masthead, side_heading};
use crate::print::map::{Country, around, grid, polyline, table_size};
use crate::print::words::{self, counted, grouped, size, titled};

const TEXT: Style = Face::Serif.at(9.0);
const SMALL: Style = Style::ASIDE.sized(8.0);
/// On a grid these are laid in lengths, and the rest in patches.
const STRIPS: [&str; 4] = ["road", "river", "stream", "railway"];

pub(super) fn write(edition: &Edition, book: &mut Book) {
    let (width, country) = (book.width(), &edition.country);
    let has_secrets = Side::BOTH.iter().flat_map(|&side| edition.known(side)).any(|piece| edition.is_secret(piece.id));
    book.begin(Section::Kit, Section::Kit.label(), has_secrets.then(|| edition.eyes(edition.reader)));
    book.add([masthead(edition.scenario.rules.title, Section::Kit.label(), &edition.scenario.title, width)]);

    let column = column_width(width, 2);
    book.add_in_columns(
        [heading("The table", column).after(6.0)].into_iter().chain(sundries(edition).blocks(column)),
        2,
    );
    let armies = Side::BOTH.map(|side| {
        [side_heading(edition.name(side), side, column)]
            .into_iter()
            .chain(livery::of_a_side(side, edition.scenario.sides[side].livery, column))
            .chain(figures(edition, side, column))
            .collect::<Vec<_>>()
    });
    let tallest = armies.iter().map(|army| height_of(army)).fold(0.0, f64::max);
    book.add([heading("Figures", width)]);
    if tallest < book.room() - 2.0 {
        book.add([Block::row(armies.map(Block::stack), width - 2.0 * column).after(1.0)]);
    } else {
        book.add_in_columns(armies.concat(), 2);
    }
    if !edition.scenario.terrain.is_empty() {
        book.add([heading("Terrain", width)].into_iter().chain(terrain(country).blocks(width)));
    }
}

fn tick() -> Entry {
    boxes(1, 0).into()
}

fn sundries(edition: &Edition) -> Table {
    let (scenario, country) = (edition.scenario, &edition.country);
    let mut lines = vec![(format!("A cloth of {}", table_size(country)), grid(country))];
    let faces = scenario
        .rules
        .die_faces
        .map(|faces| (1..).zip(faces).map(|(pips, face)| format!("{pips} {}", face.replace('-', " "))));
    let faces = faces.map(|faces| format!("Read as {}.", faces.collect::<Vec<_>>().join(", ")));
    let dice = if scenario.rules.is_enforced() { "Six-sided dice" } else { "Your rules and their dice" };
    lines.push((format!("{dice}, and a pencil for each side"), faces.unwrap_or_default()));
    lines.extend(scenario.rules.yardstick.map(|yardstick| {
        (format!("A measure marked in {}", yardstick.name), "And one in cm, to set up by the map.".into())
    }));
    for (look, lying) in grouped(edition.view.tokens.iter().map(|token| (&token.look, ()))) {
        lines.push((counted(lying.len(), &format!("“{}” marker", look.replace('-', " "))), String::new()));
    }
    let mut table = Table::new([("", Align::Left); 2], 9.0).stretching(1).unruled();
    lines.into_iter().for_each(|(line, more)| table.row([tick(), Prose::new(&line, TEXT).over(&more, SMALL).into()]));
    table
}

fn figures(edition: &Edition, side: Side, width: f64) -> Vec<Block> {
    let pieces = edition.known(side);
    let count = |piece: &PieceView| match (piece.livery.figures, edition.scenario.piece(piece.id).measure) {
        (Some(own), _) => usize::from(own),
        (None, Measure::Figures) if piece.full_strength > 1 => usize::from(piece.full_strength),
        _ => usize::from(piece.role == Role::Leader && piece.footprint.is_none()),
    };
    let kinds = pieces.iter().map(|&piece| {
        (
            (
                piece.look,
                edition.battle.card(piece.id).kind,
                count(piece),
                piece.footprint,
                livery::remarks(piece, edition.scenario),
            ),
            piece,
        )
    });
    let mut table =
        Table::new([("", Align::Left), ("", Align::Left), ("", Align::Right), ("", Align::Left)], 7.0).stretching(3);
    for ((look, kind, figures, footprint, remarks), alike) in grouped(kinds) {
        let base = match footprint {
            Some(disc @ Footprint::Disc { .. }) => format!("{} mm across", disc.size()[0]),
            Some(base) => format!("{} × {} mm base", base.size()[0], base.size()[1]),
            None if figures > 0 => String::new(),
            None => "a stand or model".into(),
        };
        // Where a base is lost whole, only its card says how many figures stand on it.
        let card = edition.battle.card(alike[0].id);
        let on_a_base = card.figures.iter().find(|(label, value)| *label == "Figures" && !value.contains('/'));
        let on_a_base = on_a_base.map(|(_, value)| format!("figures: {value}")).unwrap_or_default();
        let each = if figures > 0 { counted(figures, "figure") } else { on_a_base };
        let has_a_gun = alike[0].livery.figures.is_some() && Arm::of(look) == Some(Arm::Guns);
        let each = if has_a_gun { format!("a gun and {each}") } else { each };
        let keys = format!("no. {}", words::keys(&alike.iter().map(|piece| edition.key(piece.id)).collect::<Vec<_>>()));
        let details: Vec<_> =
            [each, base, keys].into_iter().chain(remarks).filter(|detail| !detail.is_empty()).collect();
        table.row([
            tick(),
            Block::picture(liveried_counter(look, side, alike[0].livery), 21.0, 21.0).into(),
            Prose::new(&format!("{}\u{a0}×", alike.len()), TEXT.in_face(Face::Bold)).into(),
            Prose::new(&kind, TEXT).over(&details.join(" · "), SMALL).into(),
        ]);
    }
    let total: usize = pieces.iter().map(|piece| count(piece)).sum();
    let others = pieces.iter().filter(|piece| count(piece) == 0).count();
    let sum = match (total, others) {
        (0, others) => counted(others, "piece"),
        (total, 0) => counted(total, "figure"),
        (total, others) => format!("{} and {}", counted(total, "figure"), counted(others, "other piece")),
    };
    let known = if edition.sides().contains(&side) { "in all" } else { "that you know of" };
    let sum = Prose::new(&format!("{sum} {known}"), TEXT.in_face(Face::Italic)).block(width, Align::Right, 2);
    table.blocks(width).into_iter().chain([sum.after(2.0)]).collect()
}

fn terrain(country: &Country) -> Table {
    let columns =
        ["", "", "Piece", "Where", "Size, east to west by north to south"].map(|heading| (heading, Align::Left));
    let mut table = Table::new(columns, 8.5);
    let kinds = grouped(country.scenario.terrain.iter().map(|feature| (feature.kind.word, feature)));
    for feature in kinds.into_iter().flat_map(|(_, features)| features) {
        let kind = titled(feature.kind.word);
        let name = Prose::new(&kind, TEXT.in_face(Face::Bold))
            .then(feature.name.as_deref().unwrap_or_default(), TEXT.in_face(Face::Italic));
        let [place, size] = if country.is_free() { measured(feature) } else { counted_out(country, feature) };
        let swatch = sample(country, &[feature], 16.0);
        table.row([
            tick(),
            swatch.into(),
            name.into(),
            Prose::new(&place, TEXT).into(),
            Prose::new(&size, TEXT).into(),
        ]);
    }
    table
}

/// Where a feature of a free table is, and its size.
fn measured(feature: &Feature) -> [String; 2] {
    let points: Vec<_> = feature.points.iter().map(|&[x, y]| Point::new(x, y)).collect();
    let spot = |at: Point| words::spot(Spot::Point([at.x, at.y].map(|length| (length / 10.0).round() * 10.0)));
    match (feature.width, &points[..]) {
        (Some(width), [first, .., last]) => [
            format!("from {} to {}", spot(*first), spot(*last)),
            format!("{} long, {} wide", size(&[polyline(&points).perimeter(0.1)]), size(&[width])),
        ],
        _ => {
            let area = around(&points).unwrap_or_default();
            [format!("around {}", spot(area.center())), size(&[area.width(), area.height()])]
        }
    }
}

/// The same on a grid, where one feature may be several patches.
fn counted_out(country: &Country, feature: &Feature) -> [String; 2] {
    const MOST_NAMED: usize = 12;
    let cell = country.scenario.table.grid().word();
    let mut names: Vec<_> = feature.cells.iter().take(MOST_NAMED).map(ToString::to_string).collect();
    if feature.cells.len() > MOST_NAMED {
        names[MOST_NAMED - 1] = format!("and {} more", feature.cells.len() - MOST_NAMED + 1);
    }
    if STRIPS.contains(&feature.kind.look) {
        let length = size(&[feature.cells.len() as f64 * country.unit()]);
        return [names.join(" "), format!("{}: about {length} long", counted(feature.cells.len(), cell))];
    }
    let measure = |patch: Vec<Cell>| {
        let corners: Vec<_> = patch.iter().flat_map(|&cell| country.corners(cell)).collect();
        let area = around(&corners).unwrap_or_default().size() * country.unit();
        (format!("{}: {}", counted(patch.len(), cell), size(&[area.width, area.height])), ())
    };
    let line = |(size, alike): (String, Vec<()>)| {
        if alike.len() > 1 { format!("{} pieces, each of {size}", alike.len()) } else { size }
    };
    let sizes: Vec<_> = grouped(patches(country, feature).into_iter().map(measure)).into_iter().map(line).collect();
    [names.join(" "), sizes.join("\n")]
}

/// A feature's cells, in groups that share sides.
fn patches(country: &Country, feature: &Feature) -> Vec<Vec<Cell>> {
    let (mut left, mut patches) = (feature.cells.iter().copied().collect::<BTreeSet<_>>(), Vec::new());
    let apart = |a, b| country.at(Spot::Cell(a)).distance(country.at(Spot::Cell(b)));
    while let Some(first) = left.pop_first() {
        let (mut patch, mut reached) = (vec![first], 0);
        while let Some(&cell) = patch.get(reached) {
            let beside = country.scenario.table.neighbours(cell).iter().copied();
            patch.extend(beside.filter(|&next| apart(cell, next) < 1.1 && left.remove(&next)));
            reached += 1;
        }
        patches.push(patch);
    }
    patches
}
