//! What the pointer has hold of on the planner's table, and where that would put it. Places are in table units.

use bevy::math::{DVec2, Vec2};
use sandtable_rules::internal::{Marking, MarkingKind, Part, Shelf, Spot};
use sandtable_rules::{PieceId, Pose};

use super::{Page, Planner, Tool};
use crate::session::centre;
use crate::table::nearest_cell;

/// A base that comes within so many millimetres of standing in line with another is put there.
const SNAP: f64 = 9.0;
/// A piece is turned by so many degrees at a time.
const NOTCH: f64 = 5.0;

/// What the pointer is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub place: Vec2,
    pub piece: Option<PieceId>,
    /// How near a handle must be to be under it.
    pub reach: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// `from` is where it was taken hold of.
    Piece {
        piece: PieceId,
        from: Vec2,
    },
    /// It turns what is selected.
    Handle,
    /// One of the spots of what is selected.
    Corner(usize),
    /// All of what is selected.
    Shape {
        from: Vec2,
    },
    Brush {
        last: Vec2,
    },
    /// Terrain or a marking is being drawn.
    Line(Option<(MarkingKind, Option<PieceId>)>),
    Ruler {
        from: Vec2,
    },
}

impl Planner {
    /// The cell at a place, or on a free table the nearest whole millimetre that is on it.
    pub fn spot_at(&self, place: Vec2) -> Option<Spot> {
        let table = &self.sketch().table;
        let Some(size) = table.size() else { return nearest_cell(table, place).map(Spot::Cell) };
        Some(Spot::Point(DVec2::from(table.measured(place.into())).round().clamp(DVec2::ZERO, size.into()).into()))
    }

    pub fn drawn(&self, spot: Spot) -> Vec2 {
        spot.drawn(&self.sketch().table).into()
    }

    /// Where a piece is on show.
    pub fn spot_of(&self, piece: PieceId) -> Option<Spot> {
        let place = self.battle.place(piece);
        place.cell().map(Spot::Cell).or(place.pose().map(|pose| Spot::Point(pose.at())))
    }

    pub fn part_of(&self, marking: &Marking) -> Part {
        Part::On(Shelf::Markings(self.phase, marking.kind), marking.index)
    }

    /// What a drag from here would take hold of. With None it slides the table.
    pub fn grip_at(&self, touch: Touch) -> Option<Grip> {
        let (is_free, from) = (self.sketch().table.size().is_some(), touch.place);
        let is_near = |place: Vec2| place.distance(from) <= touch.reach;
        match self.tool {
            Tool::Ruler => Some(Grip::Ruler { from }),
            _ if self.is_animating => None,
            Tool::Paint(_) if is_free => Some(Grip::Line(None)),
            Tool::Paint(_) | Tool::Erase if !is_free => Some(Grip::Brush { last: from }),
            Tool::Mark(MarkingKind::Ghost) => Some(Grip::Line(Some((MarkingKind::Ghost, Some(touch.piece?))))),
            Tool::Mark(kind @ MarkingKind::Arrow) => Some(Grip::Line(Some((kind, touch.piece)))),
            Tool::Mark(kind @ MarkingKind::Zone) => Some(Grip::Line(Some((kind, None)))),
            _ if self.handle().is_some_and(|[_, head]| is_near(head)) => Some(Grip::Handle),
            _ if let Some(corner) = self.corners().into_iter().rposition(is_near) => Some(Grip::Corner(corner)),
            _ if self.page == Page::Plan && touch.piece.is_some() => {
                Some(Grip::Line(Some((MarkingKind::Arrow, touch.piece))))
            }
            _ if let Some(piece) = touch.piece => Some(Grip::Piece { piece, from }),
            _ => {
                let is_movable = is_free || self.page == Page::Plan;
                (is_movable && self.selected.is_some() && self.part_at(touch) == self.selected)
                    .then_some(Grip::Shape { from })
            }
        }
    }

    /// The topmost thing there: a marking, a piece, or terrain.
    pub(super) fn part_at(&self, touch: Touch) -> Option<Part> {
        let (sketch, spot) = (self.sketch(), self.spot_at(touch.place));
        let is_struck = |marking: &&Marking| {
            let places: Vec<_> = marking.spots.iter().map(|&spot| self.drawn(spot)).collect();
            match marking.kind {
                MarkingKind::Zone if sketch.table.size().is_none() => {
                    spot.is_some_and(|spot| marking.spots.contains(&spot))
                }
                MarkingKind::Zone | MarkingKind::Arrow => {
                    let ends = places.iter().zip(places.iter().cycle().skip(1));
                    let mut sides = ends.take(places.len() - usize::from(marking.kind == MarkingKind::Arrow));
                    sides.any(|(&from, &to)| distance_to([from, to], touch.place) <= touch.reach)
                }
                _ => places[0].distance(touch.place) <= touch.reach.max(0.4),
            }
        };
        let marking = self.markings().iter().rev().find(is_struck).map(|marking| self.part_of(marking));
        let terrain = || match spot? {
            Spot::Cell(cell) => sketch
                .terrain
                .iter()
                .position(|feature| sketch.feature_at(cell).is_some_and(|it| std::ptr::eq(it, feature))),
            Spot::Point(at) => sketch.terrain.iter().rposition(|feature| feature.covers(at)),
        };
        match self.page {
            Page::Plan => marking,
            _ => touch
                .piece
                .map(|piece| self.draft().part_of(piece))
                .or_else(|| Some(Part::On(Shelf::Terrain, terrain()?))),
        }
    }

    /// The spots of what is selected that can be dragged one at a time.
    pub fn corners(&self) -> Vec<Vec2> {
        let has_corners = match self.selected {
            Some(Part::On(Shelf::Markings(_, MarkingKind::Arrow), _)) => true,
            Some(Part::On(Shelf::Terrain | Shelf::Markings(_, MarkingKind::Zone), _)) => {
                self.sketch().table.size().is_some()
            }
            _ => false,
        };
        self.shape().into_iter().filter(|_| has_corners).map(|spot| self.drawn(spot)).collect()
    }

    /// The spots of what is selected, as a drag would leave them.
    pub fn shape(&self) -> Vec<Spot> {
        let spots = self.selected.map(|part| self.draft().spots(part)).unwrap_or_default();
        let Some((grip, touch)) = self.grip.zip(self.pointer) else { return spots };
        let moved = spots.iter().enumerate().map(|(index, &spot)| match grip {
            Grip::Corner(corner) if corner == index => self.spot_at(touch.place),
            Grip::Shape { from } => {
                let [from, to] = [from, touch.place].map(|place| self.spot_at(place).map(|spot| self.drawn(spot)));
                self.spot_at(self.drawn(spot) + to? - from?)
            }
            _ => Some(spot),
        });
        moved.collect::<Option<_>>().unwrap_or(spots)
    }

    /// The middle of the selected piece or ghost, if it can be turned, and which way it faces.
    pub(super) fn pivot(&self) -> Option<(Vec2, f64)> {
        let (table, selected) = (&self.sketch().table, self.selected?);
        let ghost = self.markings().iter().find(|it| it.kind == MarkingKind::Ghost && self.part_of(it) == selected);
        let piece = self.piece().or(ghost.and_then(|ghost| ghost.piece))?;
        let (pose, facing) = (self.battle.place(piece).pose(), self.battle.facing(piece));
        let own = pose.map(Pose::degrees).or(facing.map(|facing| table.grid().degrees(facing).into()));
        let degrees = ghost.and_then(|ghost| ghost.degrees).or(own)?;
        Some((self.drawn(ghost.map(|ghost| ghost.spots[0]).or(self.spot_of(piece))?), degrees))
    }

    /// Which way the handle would leave it facing.
    pub fn bearing(&self) -> Option<f64> {
        let (pivot, degrees) = self.pivot()?;
        let Some(touch) = self.pointer.filter(|_| self.grip == Some(Grip::Handle)) else { return Some(degrees) };
        let (table, way) = (&self.sketch().table, touch.place - pivot);
        let degrees = (f64::from(way.x.atan2(-way.y).to_degrees()) / NOTCH).round() * NOTCH;
        Some(if table.size().is_some() { degrees } else { table.grid().degrees(table.facing_nearest(degrees)).into() })
    }

    /// Its foot and its head.
    pub fn handle(&self) -> Option<[Vec2; 2]> {
        let (pivot, _) =
            self.pivot().filter(|_| !matches!(self.grip, Some(Grip::Piece { .. } | Grip::Shape { .. })))?;
        let ahead = Vec2::from_angle((self.bearing()? as f32 - 90.0).to_radians());
        let radius = self.piece().and_then(|piece| {
            let piece = &self.battle.open_view().pieces[piece.index()];
            (centre(piece, &self.sketch().table)?.distance(pivot) < 0.01).then_some(piece.footprint?.size()[0] / 2.0)
        });
        let foot = radius.map_or(0.0, |radius| radius as f32 / self.sketch().cell_size);
        Some([foot, foot + 0.75].map(|length| pivot + ahead * length))
    }

    /// The piece that is being dragged or turned, and how it would stand.
    pub(super) fn carried(&self) -> Option<(PieceId, Spot, Option<f64>)> {
        match self.grip? {
            Grip::Handle => Some((self.piece()?, self.spot_of(self.piece()?)?, self.bearing())),
            Grip::Piece { piece, from } => {
                let (to, start) = (self.pointer?.place, self.spot_of(piece)?);
                let held = if matches!(start, Spot::Cell(_)) { to } else { self.drawn(start) + to - from };
                let (spot, degrees) = self.lined_up(piece, self.spot_at(held)?);
                Some((piece, spot, degrees))
            }
            _ => None,
        }
    }

    /// On a free table, a base near the flank of a friend's goes edge to edge with it, facing the same way.
    pub(super) fn lined_up(&self, piece: PieceId, spot: Spot) -> (Spot, Option<f64>) {
        let (sketch, Spot::Point(at)) = (self.sketch(), spot) else { return (spot, None) };
        let width = |piece| sketch.piece(piece).footprint.map_or(0.0, |footprint| footprint.size()[0]);
        let friends = sketch.sides[sketch.piece(piece).side].pieces().filter(|&friend| friend != piece);
        let flanks = friends.filter_map(|friend| {
            let pose = self.battle.place(friend).pose()?;
            let right = DVec2::from_angle(pose.degrees().to_radians()) * (width(piece) + width(friend)) / 2.0;
            Some([right, -right].map(|aside| (DVec2::from(pose.at()) + aside, pose.degrees())))
        });
        let near = flanks.flatten().find(|(flank, _)| flank.distance(at.into()) <= SNAP && flank.min_element() >= 0.0);
        near.map_or((spot, None), |(flank, degrees)| (Spot::Point(flank.into()), Some(degrees)))
    }
}

fn distance_to([from, to]: [Vec2; 2], place: Vec2) -> f32 {
    let share = (place - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
    place.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}
