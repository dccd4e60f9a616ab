//! A side's own flag, sewn on the sheets of a model's colours.

use glam::{Vec2, Vec3};
use sandtable_rules::internal::Flag;
use sandtable_sheet::{FLY, layers};

use crate::{Colour, polygon};

/// How far each layer stands proud of the last, in a file's units.
const PROUD: f32 = 0.06;

/// The faces, on both sides, of a share of a flag's length. The sheet's corners run from the top at the hoist's end.
///
/// The cloth hangs straight down from the sheet's top edge, so that it is flat and no layer cuts another.
pub(super) fn faces(flag: Flag, share: [f32; 2], [near, far, _, foot]: [Vec3; 4]) -> Vec<(Vec<Vec3>, Colour)> {
    let ([from, to], drop) = (share.map(|share| share * FLY), Vec3::Y * (foot.y - near.y));
    let hung = |at: Vec2| near.lerp(far, (at.x - from) / (to - from)) + drop * at.y;
    let mut faces = Vec::new();
    for (height, layer) in (0u8..).zip(layers(flag)) {
        for patch in &layer.patches {
            let patch: Vec<_> = patch.iter().copied().map(Vec2::from).collect();
            let front: Vec<_> = cut(&cut(&patch, |at| at.x - from), |at| to - at.x).into_iter().map(hung).collect();
            for side in [front.iter().rev().copied().collect(), front] {
                let lift = polygon::normal(&side).map(|normal| normal * PROUD * f32::from(height));
                faces.extend(lift.map(|lift| (side.iter().map(|&at| at + lift).collect(), layer.colour.0)));
            }
        }
    }
    faces
}

/// The part of a convex outline where `inside` is positive.
fn cut(outline: &[Vec2], inside: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    const HAIR: f32 = 0.002;
    let mut kept = Vec::new();
    for (&this, &next) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (here, there) = (inside(this), inside(next));
        kept.extend((here > -HAIR).then_some(this));
        if here.min(there) <= -HAIR && here.max(there) >= HAIR {
            kept.push(this.lerp(next, here / (here - there)));
        }
    }
    kept
}
