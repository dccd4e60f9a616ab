//! A piece as models on a base.

use glam::{Affine3A, Quat, Vec2, Vec3};
use sandtable_rules::internal::{Arm, Footprint, Measure};
use sandtable_rules::{PieceView, Role};

use crate::ModelId;
use crate::kit::UNIT;
use crate::muster::{Formation, Muster, Seat};
use crate::plinth::Plinth;
use crate::ranks::{self, Post};

/// The room for men who are too many for their formation, in a file's units.
const CROWD: Vec2 = Vec2::new(54.0, 30.0);
/// The room that a formation takes in a cell, in table units.
const IN_A_CELL: Vec2 = Vec2::new(0.76, 0.56);
/// The room for a player's own figures on a cell's base, and the rim that they leave on any other, in a file's units.
const RANKS: Vec2 = Vec2::new(70.0, 52.0);
const RIM: f32 = 5.0;
/// How far a man in disorder strays, and how many degrees he and his gun may turn.
const STRAY: f32 = 4.5;
const MAN_ASKEW: f32 = 42.0;
const GEAR_ASKEW: f32 = 12.0;

/// A piece at full strength, centred on the origin and facing `-z`.
///
/// Markers may move the models or change their poses, but the men always come first and in the same order.
#[derive(Clone, Debug, PartialEq)]
pub struct Stand {
    /// For an aircraft in the air, this is its flight stand.
    pub base: ModelId,
    pub models: Vec<Placed>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub model: ModelId,
    pub at: Vec3,
    /// Radians about the upright, counter-clockwise from above.
    pub turn: f32,
    /// It remains while the piece has at least this strength.
    pub least_strength: u8,
    /// A man or a horseman, who can topple, and not a gun, a vehicle or a boat.
    pub is_figure: bool,
}

impl Stand {
    /// The models that are left at some strength.
    pub fn remaining(&self, strength: u8) -> impl Iterator<Item = &Placed> {
        self.models.iter().filter(move |placed| placed.least_strength <= strength)
    }
}

impl Placed {
    pub fn transform(&self) -> Affine3A {
        Affine3A::from_rotation_translation(Quat::from_rotation_y(self.turn), self.at)
    }
}

/// The models of a piece. They depend on its look, side, livery, full strength and markers, but not on its losses.
pub fn stand(piece: &PieceView, measure: Measure) -> Stand {
    mustered(piece, measure, None).unwrap_or_else(|| empty(piece))
}

/// As [`stand`], but on a base that is exactly the piece's footprint, at `square` millimetres to a table unit.
///
/// The origin is the centre of the base, and not the piece's pose.
pub fn free_stand(piece: &PieceView, measure: Measure, square: f32) -> Stand {
    let plinth = piece.footprint.map(|footprint| {
        let size = footprint.size().map(|millimetres| (millimetres as f32 / square / UNIT).round() as u16);
        if matches!(footprint, Footprint::Disc { .. }) { Plinth::Disc(size[0]) } else { Plinth::Oblong(size) }
    });
    mustered(piece, measure, plinth).unwrap_or_else(|| empty(piece))
}

fn empty(piece: &PieceView) -> Stand {
    Stand { base: ModelId::plain("base-oblong", piece.side), models: Vec::new() }
}

fn mustered(piece: &PieceView, measure: Measure, plinth: Option<Plinth>) -> Option<Stand> {
    let muster = Muster::shipped();
    let stand_in = match piece.role {
        Role::Leader => "unknown-leader",
        Role::Aircraft => "unknown-aircraft",
        _ => "unknown",
    };
    let (name, look) = muster.looks.get_key_value(piece.look).or_else(|| muster.looks.get_key_value(stand_in))?;
    let usual = muster.formations.get(&look.formation)?;
    let changed = piece.markers.iter().find_map(|marker| muster.formations.get(usual.when.get(marker)?));
    let formation = changed.unwrap_or(usual);
    let is_askew = piece.markers.iter().any(|marker| muster.askew.contains(marker));

    let place = |Seat(role, x, z, turn): &'static Seat| Placed {
        model: ModelId { look: Some(name), ..ModelId::plain(look.cast.get(role).unwrap_or(role), piece.side) }
            .wearing(piece.livery),
        at: Vec3::new(*x, formation.floor, *z) * UNIT,
        turn: turn.to_radians(),
        least_strength: 1,
        is_figure: false,
    };
    let full = usize::from(piece.full_strength.max(1));
    let men: Vec<_> = match piece.livery.figures.zip(Arm::of(piece.look)) {
        Some((count, arm)) => {
            let (posts, size) = ranks::posts(formation, count.into(), arm, room(formation));
            let man = |Post { seat, at, turn }| Placed {
                model: ModelId { size, ..place(seat).model },
                at: Vec3::new(at.x, formation.floor, at.y) * UNIT,
                turn: turn.to_radians(),
                ..place(seat)
            };
            posts.into_iter().map(man).collect()
        }
        None => {
            let count = if measure == Measure::Figures { full } else { formation.men.len() };
            let man = |(index, man): (usize, Placed)| Placed {
                at: if count > formation.men.len() { in_a_crowd(index, count, formation) } else { man.at },
                ..man
            };
            formation.men.iter().cycle().take(count).map(place).enumerate().map(man).collect()
        }
    };
    let count = men.len();
    let men = men.into_iter().enumerate().map(|(index, man)| Placed {
        least_strength: (index * full / count + 1) as u8,
        is_figure: true,
        ..man
    });
    let mut models: Vec<_> = men.chain(formation.gear.iter().map(place)).collect();
    if is_askew {
        models.iter_mut().enumerate().for_each(|(index, placed)| jostle(placed, index));
    }
    let Some(plinth) = plinth.or(formation.plinth) else {
        return Some(Stand { base: ModelId::plain(&formation.base, piece.side), models });
    };
    // The seats close up or spread out, on a base that the formation was not made for.
    let spread = plinth.size() / formation.plinth.map_or(IN_A_CELL, Plinth::size);
    models.iter_mut().for_each(|placed| placed.at *= Vec3::new(spread.x, 1.0, spread.y));
    let top = if formation.plinth.is_some() { &formation.base } else { "flock" };
    Some(Stand { base: ModelId { plinth: Some(plinth), ..ModelId::plain(top, piece.side) }, models })
}

fn room(formation: &Formation) -> Vec2 {
    match formation.plinth {
        Some(plinth) => plinth.size() / UNIT - RIM,
        None if formation.base == "base-long" => Vec2::new(RANKS.y, RANKS.x) - RIM,
        None => RANKS,
    }
}

fn in_a_crowd(index: usize, count: usize, formation: &Formation) -> Vec3 {
    let files = (2.0 * count as f32).sqrt().ceil() as usize;
    let spread = |place: usize, places: usize| (place as f32 - (places - 1) as f32 / 2.0) / (places.max(2) - 1) as f32;
    let at = CROWD * Vec2::new(spread(index % files, files), spread(index / files, count.div_ceil(files)));
    Vec3::new(at.x, formation.floor, at.y) * UNIT
}

/// Always the same way, so that a stand in disorder keeps still.
fn jostle(placed: &mut Placed, index: usize) {
    let (sin, cos) = (1.0 + 2.4 * index as f32).sin_cos();
    if placed.is_figure {
        placed.at += Vec3::new(0.5 * cos, 0.0, sin) * STRAY * UNIT;
        placed.turn += (MAN_ASKEW * (0.6 * cos + 0.4 * cos.signum())).to_radians();
    } else {
        placed.turn += GEAR_ASKEW.to_radians();
    }
}
