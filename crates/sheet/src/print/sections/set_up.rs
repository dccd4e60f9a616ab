//! The set-up map, with its legend and the key to its pieces. It lies between the players, so it has no secrets.

use sandtable_rules::Side;

use super::{legend, order_of_battle};
use crate::print::Section;
use crate::print::edition::Edition;
use crate::print::layout::{Block, Book, column_width, columns, height_of, masthead};
use crate::print::map::Map;
use crate::print::words::{counted, opponents};

/// The map gives up room to keep its legend on the same page, but keeps this share of what there is.
const LEAST_SHARE: f64 = 0.58;

pub(super) fn write(edition: &Edition, book: &mut Book) {
    let (scenario, width) = (edition.scenario, book.width());
    book.begin(Section::Map, Section::Map.label(), None);
    let line = format!("{} · {} at most", opponents(scenario), counted(scenario.turns, "turn"));
    book.add([masthead(scenario.rules.title, &scenario.title, &line, width)]);

    let column = column_width(width, 3);
    let armies = Side::BOTH.map(|side| {
        order_of_battle::list(
            edition,
            side,
            edition.public(side).into_iter().map(|piece| (piece, edition.start(piece))),
            column,
        )
    });
    let below = order_of_battle::beside(armies, legend::of(edition, column), width, book.room() * (1.0 - LEAST_SHARE));
    let (room, needed) = (book.room(), columns(&below.blocks, below.columns, width, f64::INFINITY).0.height + 12.0);
    let height = if needed <= room * (1.0 - LEAST_SHARE) + 12.0 { room - needed } else { room };
    let whole = Map::new(&edition.country, width, height - Map::SCALE);
    let parts = if whole.is_legible() { Vec::new() } else { whole.parts(width, room - Map::SCALE) };
    book.add([lettered(whole, edition, width)]);
    book.add_in_columns(below.blocks, below.columns);
    let effects = legend::effects(scenario, width);
    if height_of(&effects) + 12.0 < book.room() {
        book.add(effects);
    }

    for (&part, number) in parts.iter().zip(1..) {
        let title = format!("Set-up map, part {number} of {}", parts.len());
        book.begin(Section::Map, &title, None);
        book.add([masthead(scenario.rules.title, &title, "", width)]);
        book.add([lettered(Map::of_part(&edition.country, part, width, book.room() - Map::SCALE), edition, width)]);
    }
}

/// With the pieces as they start. No secret piece is on the table.
pub(super) fn lettered(mut map: Map, edition: &Edition, width: f64) -> Block {
    map.set_out(&edition.view);
    map.key(&edition.view, &edition.keys);
    map.name_places();
    map.with_scale(width)
}
