//! A player's own colours, flag and figures, in words for the list of what to bring.

use sandtable_rules::internal::{Colour, Livery};
use sandtable_rules::{PieceView, Scenario, Side};

use crate::flag;
use crate::print::layout::{Align, Block, Face, Prose, Table};
use crate::print::words::capitalised;

/// Its flag and its uniform. Nothing, if it has neither of its own.
pub(super) fn of_a_side(side: Side, livery: Livery, width: f64) -> Vec<Block> {
    if livery == Livery::default() {
        return Vec::new();
    }
    let uniform: Vec<_> = livery.uniform.colours().map(worded).collect();
    let words = if uniform.is_empty() { "Its flag".into() } else { capitalised(&uniform.join(", ")) };
    let mut table = Table::new([("", Align::Left); 2], 7.0).stretching(1).unruled();
    table.row([Block::picture(flag(side, livery), 26.0, 19.0).into(), Prose::new(&words, Face::Italic.at(9.0)).into()]);
    table.blocks(width)
}

/// What a piece wears that its side does not, and how its own figures are taken off.
pub(super) fn remarks(piece: &PieceView, scenario: &Scenario) -> Vec<String> {
    let usual: Vec<_> = scenario.sides[piece.side].livery.uniform.colours().collect();
    let own = piece.livery.uniform.colours().filter(|colour| !usual.contains(colour)).map(worded);
    let left = (1..piece.full_strength).rev().filter_map(|left| piece.livery.figures_left(left, piece.full_strength));
    let left: Vec<_> = left.map(|figures| figures.to_string()).collect();
    let is_told = !left.is_empty() && piece.livery.figures != Some(piece.full_strength);
    own.chain(is_told.then(|| format!("left after each loss: {}", left.join(", ")))).collect()
}

/// "rifle green coats".
fn worded((garment, colour): (&str, Colour)) -> String {
    format!("{} {}s", colour.to_string().replace('-', " "), garment.trim_end_matches('s'))
}
