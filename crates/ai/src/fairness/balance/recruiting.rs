//! Finding room for another unit beside the one that it copies.

use kurbo::{Point, Vec2};
use sandtable_rules::internal::{Draft, Part, Shelf, Spot};
use sandtable_rules::{Cell, PieceId, Side};

use super::variant::is_sound;

/// In cells.
const NEAR: u16 = 2;
/// On a free table, in bases to the right and to the rear. Its own rank is tried first, and the ground ahead last.
const ASIDE: [f64; 5] = [0.0, 1.0, -1.0, 2.0, -2.0];
const BACK: [f64; 4] = [0.0, 1.0, 2.0, -1.0];

/// Gives where it was put, which is nowhere if its model's place is left to the player. None if there is no room.
pub(super) fn add_one_like(model: Part, draft: &mut Draft) -> Option<Option<Spot>> {
    let before = draft.clone();
    let piece = draft.piece_in(model)?;
    let copy = draft.duplicate(piece).ok().and_then(|part| draft.piece_in(part))?;
    let spots = match spot_of(&before, model) {
        Some(Spot::Cell(cell)) => cells_near(&before, piece, cell),
        Some(Spot::Point(at)) => points_near(&before, piece, at)?,
        None => return Some(None),
    };
    spots.into_iter().find(|&spot| draft.place(copy, Some(spot)).is_ok() && is_sound(draft, &before)).map(Some)
}

fn spot_of(draft: &Draft, part: Part) -> Option<Spot> {
    draft.get(part, "at")?.spot()
}

/// The empty ones: the nearest first, and of those the ones abreast of it, and then the ones behind.
fn cells_near(draft: &Draft, piece: PieceId, at: Cell) -> Vec<Spot> {
    let (scenario, table) = (draft.sketch(), &draft.sketch().table);
    let units = Side::BOTH.map(Shelf::Units).into_iter();
    let parts = units.flat_map(|shelf| (0..draft.count(shelf)).map(move |index| Part::On(shelf, index)));
    let taken: Vec<_> = parts.filter_map(|part| spot_of(draft, part)).collect();
    let depth = |cell| table.depth(cell, scenario.sides[scenario.piece(piece).side].edge);
    let mut cells: Vec<_> = table.cells().filter(|&cell| table.distance(at, cell) <= NEAR).collect();
    cells.sort_by_key(|&cell| (table.distance(at, cell), depth(cell) > depth(at), depth(cell) != depth(at)));
    cells.into_iter().map(Spot::Cell).filter(|spot| !taken.contains(spot)).collect()
}

/// Whether they are free is left to the scenario's own checks.
fn points_near(draft: &Draft, piece: PieceId, [x, y]: [f64; 2]) -> Option<Vec<Spot>> {
    let (scenario, setup) = (draft.sketch(), draft.sketch().piece(piece));
    let facing = draft.get(draft.part_of(piece), "facing").and_then(|facing| facing.number());
    let (sin, cos) = libm::sincos(facing.unwrap_or(scenario.sides[setup.side].edge.facing_away()).to_radians());
    let [width, depth] = setup.footprint?.size();
    let (right, rear) = (Vec2::new(cos, sin) * width, Vec2::new(-sin, cos) * depth);
    let points = BACK.into_iter().flat_map(|back| ASIDE.map(|aside| Point::new(x, y) + right * aside + rear * back));
    Some(points.skip(1).map(|point| Spot::Point([point.x, point.y])).collect())
}
