//! One line of a part: a solid or another part, and where it goes.

use std::collections::BTreeMap;

use glam::{Affine3A, EulerRot, Quat, Vec3};
use serde::Deserialize;

use super::palette::Names;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Step {
    pub part: Option<String>,
    pub palette: Option<String>,
    pub with: Names,

    #[serde(rename = "box")]
    pub block: Option<[f32; 3]>,
    pub cylinder: Option<Numbers>,
    pub lathe: Option<Vec<[f32; 2]>>,
    pub ball: Option<f32>,
    pub rod: Option<Vec<[f32; 3]>>,
    pub profile: Option<Vec<[f32; 2]>>,
    pub plan: Option<Vec<[f32; 2]>>,
    pub sheet: Option<Vec<[f32; 3]>>,
    pub patch: Option<Vec<[f32; 3]>>,

    pub top: Option<[f32; 2]>,
    pub lean: [f32; 2],
    pub taper: Option<f32>,
    pub height: Option<f32>,
    pub width: Option<f32>,
    pub radius: Option<Numbers>,
    pub sides: Option<u8>,
    pub rings: Option<u8>,

    pub paint: Option<String>,
    pub bands: Vec<String>,
    pub faces: BTreeMap<Aspect, String>,
    pub omit: Vec<Aspect>,
    /// The share of a flag's length that a `sheet` of four corners is.
    pub flies: Option<[f32; 2]>,

    at: [f32; 3],
    turn: [f32; 3],
    scale: Option<Numbers>,
    flip: bool,
    mirror: bool,
    ring: Option<u8>,
    repeat: Option<u8>,
    step: [f32; 3],
}

/// A list of numbers, or one that serves for all.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum Numbers {
    One(f32),
    Each(Vec<f32>),
}

impl Numbers {
    /// A list that is too short goes on with its last.
    pub fn get(&self, index: usize) -> f32 {
        match self {
            Self::One(number) => *number,
            Self::Each(numbers) => numbers.get(index).or(numbers.last()).copied().unwrap_or_default(),
        }
    }
}

/// The way that a face of a solid looks, before the solid is turned.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub(super) enum Aspect {
    Left,
    Right,
    Bottom,
    Top,
    Front,
    Back,
    /// Both ends of a rod or a turned solid, whichever way they look.
    Ends,
}

impl Aspect {
    pub fn of(normal: Vec3) -> Self {
        let axis = normal.abs().max_position();
        let pairs = [[Self::Left, Self::Right], [Self::Bottom, Self::Top], [Self::Front, Self::Back]];
        pairs[axis][usize::from(normal[axis] > 0.0)]
    }
}

impl Step {
    /// Where each copy of it goes.
    pub fn places(&self) -> Vec<Affine3A> {
        let reflection = Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0));
        let scale = self.scale.as_ref().map_or(Vec3::ONE, |scale| Vec3::from([0, 1, 2].map(|axis| scale.get(axis))));
        let [x, y, z] = self.turn.map(f32::to_radians);
        let turn = Quat::from_euler(EulerRot::YXZ, y, x, z);
        let scale = if self.flip { scale.with_x(-scale.x) } else { scale };
        let ring = self.ring.unwrap_or(1);
        let mut places = Vec::new();
        for copy in 0..self.repeat.unwrap_or(1) {
            let at = Vec3::from(self.at) + Vec3::from(self.step) * f32::from(copy);
            for spoke in 0..ring {
                let round = Affine3A::from_rotation_y(std::f32::consts::TAU * f32::from(spoke) / f32::from(ring));
                let place = round * Affine3A::from_scale_rotation_translation(scale, turn, at);
                places.push(place);
                places.extend(self.mirror.then_some(reflection * place));
            }
        }
        places
    }
}
