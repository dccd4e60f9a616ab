//! Whole pictures: a table with its pieces, a campaign, and the program's icon.

use std::sync::Arc;

use sandtable_rules::internal::{Campaign, Fixture, FrontPage, Goal, Token, War};
use sandtable_rules::{Battle, BySide, PieceView, Place, Role, Scenario, Seat, Side, Table, View};

use crate::assets::Asset;
use crate::board::Board;
use crate::bounds::Area;
use crate::drawing::{Drawing, Placed, Subject};
use crate::engraving::cutting;
use crate::point::Point;
use crate::{
    Mark, base, cell_mark, cloth, counter_seen, emblem, engraving, facing_mark, ground_tiles, ground_variant,
    leader_seat, objective_mark, terrain, token, war_map,
};

/// The whole table with its pieces, within the same bounds as its [`cloth`].
pub fn picture(scenario: &Scenario, view: &View) -> Drawing {
    let table = &scenario.table;
    let tiles = ground_tiles(scenario);
    let mut parts = vec![whole(cloth(scenario), [0.0; 2])];
    parts.extend(
        table.cells().filter_map(|cell| Some(whole(tiles.get(ground_variant(cell))?.clone(), table.centre(cell)))),
    );
    parts.extend([scenery(scenario), tokens(table, view), troops(scenario, &view.pieces)].into_iter().flatten());
    Drawing::new(Board::of(scenario).frame(), Subject::Group(parts))
}

fn whole(drawing: Drawing, at: [f32; 2]) -> Placed {
    Placed { drawing, at: Point::from_table(at), percent: 100, centidegrees: 0 }
}

/// The terrain, and the marks of the objectives.
pub(crate) fn scenery(scenario: &Scenario) -> Vec<Placed> {
    let table = &scenario.table;
    let mut parts: Vec<_> = terrain(scenario).into_iter().map(|patch| whole(patch.drawing, patch.origin)).collect();
    for objective in &scenario.objectives {
        if let Goal::Hold { cells, features, .. } = &objective.goal {
            let held = features.iter().filter_map(|&feature| scenario.terrain.get(feature));
            parts.extend(held.map(|feature| whole(objective_mark(scenario, feature), [0.0; 2])));
            let cells = cells.iter().filter(|_| table.size().is_none());
            parts.extend(cells.map(|&cell| whole(cell_mark(table.grid(), Mark::Objective), table.centre(cell))));
        }
    }
    parts
}

pub(crate) fn tokens(table: &Table, view: &View) -> Vec<Placed> {
    let placed = |lying: &Token| whole(token(&lying.look, lying.side, table.grid()), table.centre(lying.cell));
    view.tokens.iter().map(placed).collect()
}

pub(crate) fn troops(scenario: &Scenario, all: &[PieceView]) -> Vec<Placed> {
    let (table, mut parts) = (&scenario.table, Vec::new());
    parts.extend(all.iter().filter_map(|piece| {
        let mark = whole(facing_mark(table.grid(), piece.side, piece.facing?), table.centre(piece.place.cell()?));
        Some(Placed { centidegrees: table.grid().degrees(piece.facing?) * 100, ..mark })
    }));
    let mut pieces: Vec<&PieceView> = all.iter().collect();
    pieces.sort_by_key(|piece| (matches!(piece.place, Place::Aloft(_)), piece.role == Role::Leader));
    parts.extend(pieces.into_iter().filter_map(|piece| {
        let (offset, percent) = seat(piece, all);
        Some(Placed {
            drawing: counter_seen(piece, table.grid(), false),
            at: Point::from_table(table.centre(piece.place.cell()?)) + offset,
            percent,
            centidegrees: 0,
        })
    }));
    let posed = all.iter().filter_map(|piece| {
        let Place::Posed(pose) = piece.place else { return None };
        Some((piece, table.drawn(piece.footprint?.centre(pose)), (pose.degrees() * 100.0).round() as u16))
    });
    parts.extend(
        posed
            .clone()
            .map(|(piece, at, centidegrees)| Placed { centidegrees, ..whole(base(piece, scenario.cell_size), at) }),
    );
    parts.extend(posed.map(|(piece, at, _)| whole(emblem(piece, scenario.cell_size), at)));
    parts
}

/// Where in its cell a counter sits, and how large: one that shares a unit's cell moves aside to leave it in sight.
pub(crate) fn seat(piece: &PieceView, all: &[PieceView]) -> (Point, u8) {
    let is_beneath = |other: &&PieceView| {
        other.id != piece.id && other.role != Role::Leader && piece.place.cell().map(Place::At) == Some(other.place)
    };
    match (all.iter().find(is_beneath), piece.role) {
        (Some(unit), Role::Leader) => (Point::from_table(leader_seat(unit.facing, false)), 64),
        (Some(_), Role::Aircraft) => (Point::new(-20.0, -26.0), 70),
        _ => (Point::ORIGIN, 100),
    }
}

/// A supply campaign's opening map, or a press campaign's first army marching to war in a newspaper's picture.
pub fn campaign_picture(campaign: &Arc<Campaign>) -> Drawing {
    let opening = |war: War| {
        if let Some((map, front)) = campaign.map().zip(war.front()) {
            return Some(war_map(map, &front));
        }
        let fixture = war.fixture()?;
        let pieces = Battle::new(Arc::clone(&fixture.scenario)).view(Side::First).pieces;
        let horse = fixture.cavalry(Side::First).first().and_then(|unit| pieces.get(unit.index()));
        let foot = war.regiments(Side::First).first()?.look;
        Some(cutting("war", foot, horse.map(|horse| horse.look), fixture.scenario.theatre))
    };
    War::new(Arc::clone(campaign), BySide::from_fn(|_| Seat::human()), 0).ok().and_then(opening).unwrap_or_else(icon)
}

/// The picture on a front page: the country's own troops, on the ground that they fought over.
pub fn front_page_engraving(page: &FrontPage, fixture: &Fixture, side: Side) -> Option<Drawing> {
    let (horse, units) = (fixture.cavalry(side), fixture.units(side));
    let look = |&unit| fixture.scenario.piece(unit).look;
    let foot = units.iter().find(|unit| !horse.contains(unit)).or(units.first()).map(look)?;
    Some(engraving(side, page.engraving.word(), foot, horse.first().map(look), fixture.scenario.theatre))
}

/// The program's icon, 1.0 square and centred on the origin.
pub fn icon() -> Drawing {
    Drawing::new(Area::square(100.0), Subject::Asset(Asset::icon()))
}
