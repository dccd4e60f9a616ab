//! A short list of each side's pieces, by the keys that they have on the maps.

use sandtable_rules::{PieceView, Side};

use crate::print::edition::Edition;
use crate::print::layout::{
    Align, Block, Face, Prose, Style, Table, column_width, columns, height_of, side_heading, tag,
};

/// Blocks for so many columns.
pub(super) struct Spread {
    pub blocks: Vec<Block>,
    pub columns: usize,
}

/// Each piece has a few words after its name.
pub(super) fn list<'a>(
    edition: &Edition,
    side: Side,
    pieces: impl IntoIterator<Item = (&'a PieceView, String)>,
    width: f64,
) -> Vec<Block> {
    let mut table =
        Table::new([("", Align::Centre), ("", Align::Left), ("", Align::Right)], 6.0).stretching(1).unruled();
    for (piece, remark) in pieces {
        let (key, name) = (tag(edition.key(piece.id), side, 6.0), Prose::new(&piece.name, Face::Serif.at(8.5)));
        table.row([key.into(), name.into(), Prose::new(&remark, Style::ASIDE.sized(8.0)).into()]);
    }
    let mut rows = table.blocks(width);
    if rows.is_empty() {
        rows = Prose::new("Nothing is known of its pieces.", Style::ASIDE).lines(width, Align::Left);
    }
    [side_heading(edition.name(side), side, width)].into_iter().chain(rows).collect()
}

/// Three lists: side by side if none is taller than `height`, and otherwise running on from one to the next.
pub(super) fn beside([first, second]: [Vec<Block>; 2], third: Vec<Block>, width: f64, height: f64) -> Spread {
    let lists = [first, second, third];
    if lists.iter().any(|list| height_of(list) > height) {
        return Spread { blocks: lists.concat(), columns: 3 };
    }
    let column = column_width(width, 3);
    let row = Block::row(lists.map(|list| columns(&list, 1, column, f64::INFINITY).0), (width - 3.0 * column) / 2.0);
    Spread { blocks: vec![row.after(8.0)], columns: 1 }
}
