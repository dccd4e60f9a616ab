//! What a piece is doing during the event that is being animated. Each view has its own way of showing it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use sandtable_rules::{Cell, Event, Facing, Gait, Manner, PieceId, PieceView, Place, Pose, Role, Table, View};

use crate::session::{Session, centre};

pub(super) enum Motion<'a> {
    /// `path` includes both ends. An escort keeps his place beside the unit that he goes with.
    Going {
        path: &'a [Cell],
        gait: Gait,
        is_escort: bool,
    },
    /// On a free table.
    Shifting {
        to: Pose,
        gait: Gait,
    },
    Turning(Facing),
    /// `toward` is a unit vector, or zero if the target is in the same cell.
    Attacking {
        toward: Vec2,
        manner: Manner,
    },
    /// The loss is already out of its strength.
    Struck {
        loss: u8,
    },
    Arriving,
    Leaving(Place),
}

/// The table as it is on show.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) view: &'a View,
    pub(super) table: &'a Table,
    /// The event that is being animated, and how far it has gone, from 0 to 1.
    pub(super) beat: Option<(&'a Event, f32)>,
}

pub fn is_at_close_quarters(manner: Manner) -> bool {
    matches!(manner, Manner::Melee | Manner::StrikeBack | Manner::Charge)
}

/// A share of the way from one bearing to another, by the shorter way round.
pub(super) fn wheeled(from: f32, to: f32, share: f32) -> f32 {
    from + ((to - from + PI).rem_euclid(TAU) - PI) * share
}

impl<'a> Scene<'a> {
    pub(super) fn of(session: &'a Session) -> Self {
        let beat = session.stage.beat.as_ref().map(|beat| (&beat.event, beat.progress()));
        Self { view: &session.stage.view, table: &session.scenario().table, beat }
    }

    pub(super) fn centre(&self, cell: Cell) -> Vec2 {
        self.table.centre(cell).into()
    }

    /// None if it is off the table.
    pub(super) fn place_of(&self, piece: PieceId) -> Option<Vec2> {
        centre(&self.view.pieces[piece.index()], self.table)
    }

    /// On a free table: where the middle of a piece's base is now, and its bearing in radians.
    pub(super) fn footing(&self, piece: &PieceView) -> Option<(Vec2, f32)> {
        let (pose, footprint) = piece.place.pose().zip(piece.footprint)?;
        let footing =
            |pose| (Vec2::from(self.table.drawn(footprint.centre(pose))), (pose.degrees() as f32).to_radians());
        let (place, bearing) = footing(pose);
        Some(match self.motion(piece) {
            Some((Motion::Shifting { to, .. }, progress)) => {
                let (eased, (end, turned)) = (EaseFunction::SmoothStep.sample_clamped(progress), footing(to));
                (place.lerp(end, eased), wheeled(bearing, turned, eased))
            }
            Some((Motion::Attacking { toward, manner }, progress)) => {
                let thrust = if is_at_close_quarters(manner) { 0.08 } else { -0.04 };
                (place + toward * thrust * (progress * PI).sin(), bearing)
            }
            _ => (place, bearing),
        })
    }

    /// None if the piece is at rest.
    pub(super) fn motion(&self, piece: &PieceView) -> Option<(Motion<'a>, f32)> {
        let (event, progress) = self.beat?;
        let motion = match *event {
            Event::Moved { piece: mover, ref path, gait, .. } if mover == piece.id => {
                Motion::Going { path, gait, is_escort: false }
            }
            Event::Moved { ref path, gait, escort: Some((leader, stop)), .. } if leader == piece.id => {
                let steps = path.iter().rposition(|&cell| cell == stop).unwrap_or(0);
                Motion::Going { path: &path[..=steps], gait, is_escort: true }
            }
            Event::Shifted { ref moves, gait, .. } => {
                Motion::Shifting { to: moves.iter().find(|(mover, _)| *mover == piece.id)?.1, gait }
            }
            Event::Turned { piece: turner, facing, .. } if turner == piece.id => Motion::Turning(facing),
            Event::Attacked { attacker, target, manner, .. } if self.is_or_leads(piece, attacker) => {
                let ends = self.place_of(attacker).zip(self.place_of(target));
                let toward = ends.map_or(Vec2::ZERO, |(from, to)| (to - from).normalize_or_zero());
                Motion::Attacking { toward, manner }
            }
            Event::Hit { piece: hit, loss, .. } if hit == piece.id => Motion::Struck { loss },
            Event::Placed { piece: placed, to, .. } if placed == piece.id && to.is_on_the_table() => Motion::Arriving,
            Event::Placed { piece: placed, to, .. } if placed == piece.id => Motion::Leaving(to),
            _ => return None,
        };
        Some((motion, progress))
    }

    /// The place so far along a path, by a share that is already eased.
    pub(super) fn along(&self, path: &[Cell], share: f32) -> Vec2 {
        let steps = share.clamp(0.0, 1.0) * (path.len() - 1) as f32;
        let [behind, ahead] = [steps.floor(), steps.ceil()].map(|index| self.centre(path[index as usize]));
        behind.lerp(ahead, steps.fract())
    }

    /// Where a piece that is leaving goes: to its carrier, if it is boarding one.
    pub(super) fn bound_for(&self, to: Place) -> Option<Vec2> {
        if let Place::Aboard(carrier) = to { self.place_of(carrier) } else { None }
    }

    /// The unit that a leader stands with, or that an aircraft is over.
    pub(super) fn host(&self, piece: &PieceView, cell: Cell) -> Option<&'a PieceView> {
        self.view.pieces.iter().find(|other| other.id != piece.id && other.place == Place::At(cell))
    }

    /// How many other aircraft come before this one over a cell.
    pub(super) fn flights_before(&self, piece: &PieceView, cell: Cell) -> usize {
        self.view.pieces.iter().filter(|other| other.place == Place::Aloft(cell) && other.id < piece.id).count()
    }

    fn is_or_leads(&self, piece: &PieceView, unit: PieceId) -> bool {
        piece.id == unit || piece.role == Role::Leader && piece.place == self.view.pieces[unit.index()].place
    }
}
