//! Keeping true what refers to a side, a piece or a piece of terrain by its name.

use super::document::Document;
use super::{Part, Shelf, Value};
use crate::{PieceId, Scenario, Side};

pub(super) fn part_of(sketch: &Scenario, piece: PieceId) -> Part {
    let side = sketch.piece(piece).side;
    Part::On(Shelf::Units(side), sketch.sides[side].pieces().take_while(|&other| other != piece).count())
}

pub(super) fn piece_in(sketch: &Scenario, part: Part) -> Option<PieceId> {
    let Part::On(Shelf::Units(side), index) = part else { return None };
    sketch.sides[side].pieces().nth(index)
}

/// Writes down the id of each piece that something refers to, since an id that is not written depends on the others.
pub(super) fn pin(document: &mut Document, sketch: &Scenario) {
    let markings = sketch.plan.iter().flat_map(|phase| &phase.markings).filter_map(|marking| marking.piece);
    for piece in sketch.pieces.iter().filter_map(|piece| piece.aboard).chain(markings) {
        document.set(part_of(sketch, piece), "id", Some(&sketch.piece(piece).id.as_str().into()));
    }
}

/// Before a key is set: whatever names the section by that key takes the new name.
pub(super) fn follow(document: &mut Document, sketch: &Scenario, part: Part, key: &str, value: Option<&Value>) {
    match (part, key) {
        (Part::On(Shelf::Units(_), _), "type") => pin(document, sketch),
        (Part::On(Shelf::Sides, index), "name") => {
            let old = &sketch.sides[Side::BOTH[index.min(1)]].name;
            let terms = [Shelf::Objectives, Shelf::Hints, Shelf::HouseRules]
                .into_iter()
                .flat_map(|shelf| document.parts(shelf));
            let mut places: Vec<_> = terms.chain(document.markings()).map(|part| (part, "side")).collect();
            places.extend([(Part::Top, "first"), (Part::Top, "winner-at-limit")]);
            rename(document, places, old, value);
        }
        (Part::On(Shelf::Units(_), _), "id") => {
            if let Some(piece) = piece_in(sketch, part) {
                let passengers = document.units().into_iter().map(|part| (part, "aboard"));
                let places = passengers.chain(document.markings().into_iter().map(|part| (part, "unit"))).collect();
                rename(document, places, &sketch.piece(piece).id, value);
            }
        }
        (Part::On(Shelf::Terrain, index), "name") if sketch.table.size().is_some() => {
            let Some(old) = sketch.terrain.get(index).and_then(|feature| feature.name.as_deref()) else { return };
            rewrite_lists(document, Shelf::Objectives, "hold", |name| {
                if name.is(old) { value.cloned() } else { Some(name.clone()) }
            });
        }
        _ => {}
    }
}

/// Before a section is removed: what could not stand without it goes too.
pub(super) fn release(document: &mut Document, sketch: &Scenario, part: Part) {
    let Some(piece) = piece_in(sketch, part) else {
        if matches!(part, Part::On(Shelf::Terrain, _)) {
            follow(document, sketch, part, "name", None);
        }
        return;
    };
    pin(document, sketch);
    for marking in document.markings() {
        if document.get(marking, "unit").is_some_and(|id| id.is(&sketch.piece(piece).id)) {
            document.remove(marking);
        }
    }
    follow(document, sketch, part, "id", None);
}

/// Maps the items of one key in every section of a shelf. A section whose list is emptied goes.
pub(super) fn rewrite_lists(document: &mut Document, shelf: Shelf, key: &str, map: impl Fn(&Value) -> Option<Value>) {
    for part in document.parts(shelf) {
        let Some(old) = document.get(part, key) else { continue };
        let mut new: Vec<_> = old.items().iter().filter_map(&map).collect();
        if key == "hold" {
            // Several cells may have become one piece of terrain, which counts once toward `need`.
            new = (0..new.len()).filter(|&nth| !new[..nth].contains(&new[nth])).map(|nth| new[nth].clone()).collect();
        }
        if new.is_empty() {
            document.remove(part);
        } else if new != old.items() {
            rewrite_list(document, part, key, new);
        }
    }
}

/// An objective cannot need more places than it lists.
pub(super) fn rewrite_list(document: &mut Document, part: Part, key: &str, items: Vec<Value>) {
    if document.get(part, "need").and_then(|need| need.number()).is_some_and(|need| need > items.len() as f64) {
        document.set(part, "need", None);
    }
    document.set(part, key, Some(&Value::List(items)));
}

fn rename(document: &mut Document, places: Vec<(Part, &str)>, old: &str, new: Option<&Value>) {
    for (part, key) in places {
        if document.get(part, key).is_some_and(|name| name.is(old)) {
            document.set(part, key, new);
        }
    }
}
