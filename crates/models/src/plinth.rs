//! The base of a piece on a free table, which is cut to the very ground that the piece covers.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use serde::Deserialize;

use crate::kit::UNIT;
use crate::{Kit, KitError, Mesh, Palette};

const HEIGHT: f32 = 0.03;
/// The width of the sloping rim, and of the stripe behind it that marks the front.
const RIM: f32 = 0.032;
const STRIPE: f32 = 0.04;
/// The corners of a disc. One is dead ahead.
const ROUND: u8 = 24;

/// Its lengths are in a file's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(untagged)]
pub(crate) enum Plinth {
    Oblong([u16; 2]),
    Disc(u16),
}

impl Plinth {
    /// Its width and its depth, in table units.
    pub fn size(self) -> Vec2 {
        match self {
            Self::Oblong(size) => Vec2::from(size.map(f32::from)) * UNIT,
            Self::Disc(diameter) => Vec2::splat(f32::from(diameter) * UNIT),
        }
    }

    /// Its rim is in the side's colour, and its top in a paint.
    pub fn mesh(self, kit: &Kit, palette: &Palette, top: &str) -> Result<Mesh, KitError> {
        let colour = |paint| palette.colour(kit, paint).map(Option::unwrap_or_default);
        let (rim, front, top) = (colour("livery")?, colour("livery-accent")?, colour(top)?);
        let (foot, brow) = (self.outline(0.0, 0.0), self.outline(RIM, HEIGHT));
        let mut mesh = Mesh::default();
        for (this, next) in (0..foot.len()).map(|this| (this, (this + 1) % foot.len())) {
            let is_front = foot[this].midpoint(foot[next]).z < -0.46 * self.size().y;
            mesh.face(&[foot[this], foot[next], brow[next], brow[this]], if is_front { front } else { rim });
        }
        mesh.face(&brow, top);
        mesh.face(&self.front_mark(), front);
        Ok(mesh)
    }

    /// Counter-clockwise from above.
    fn outline(self, inset: f32, height: f32) -> Vec<Vec3> {
        let half = (self.size() / 2.0 - inset).max(Vec2::ZERO);
        let corners: Vec<Vec2> = match self {
            Self::Oblong(_) => [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)].map(Vec2::from).into(),
            Self::Disc(_) => (0..ROUND).map(|nth| Vec2::from_angle(-TAU * f32::from(nth) / f32::from(ROUND))).collect(),
        };
        corners.into_iter().map(|corner| Vec3::new(corner.x * half.x, height, corner.y * half.y)).collect()
    }

    /// It lies on top, since a player sits behind his troops and cannot see the front of the rim.
    fn front_mark(self) -> Vec<Vec3> {
        let half = self.size() / 2.0 - RIM;
        let corners: &[(f32, f32)] = match self {
            Self::Oblong(_) => &[(-half.x, 0.0), (-half.x, STRIPE), (half.x, STRIPE), (half.x, 0.0)],
            Self::Disc(_) => &[(0.0, 0.0), (-2.5 * STRIPE, 2.0 * STRIPE), (2.5 * STRIPE, 2.0 * STRIPE)],
        };
        corners.iter().map(|&(x, back)| Vec3::new(x, HEIGHT + 0.002, back - half.y)).collect()
    }
}
