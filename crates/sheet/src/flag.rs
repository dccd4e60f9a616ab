//! A side's flag. Its pattern is cut here once, for the map and for the 3D table.

use std::f32::consts::TAU;

use sandtable_rules::Side;
use sandtable_rules::internal::{Colour, Flag, Livery, Pattern};

use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::counter::OUTLINE;
use crate::drawing::{Drawing, Subject};
use crate::outline::polygon;
use crate::point::{Point, UNIT};

/// How long a flag is, to a height of 1.
pub const FLY: f32 = 1.4;
const MIDDLE: [f32; 2] = [FLY / 2.0, 0.5];
/// The corners of a disc.
const ROUND: u8 = 16;

/// A convex outline, in flag heights from the top of the hoist.
type Patch = Vec<[f32; 2]>;

/// All that is sewn on a flag in one colour at one time.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub colour: Colour,
    pub patches: Vec<Patch>,
}

/// The flag of a side's livery, or else its usual one. It lies flat about the origin, [`FLY`] by 1, hoist to the left.
pub fn flag(side: Side, livery: Livery) -> Drawing {
    let corner = Point::from_table(MIDDLE);
    Drawing::new(
        Area::around([corner * -1.0, corner]).grown(2.0),
        Subject::Flag(livery.flag.unwrap_or(Flag::usual(side))),
    )
}

/// From the field upward.
pub fn layers(flag: Flag) -> Vec<Layer> {
    let (field, device, trim) = (Some(flag.field), Some(flag.device), flag.trim);
    let hoist = (trim, vec![oblong([0.0, 0.0], [0.22, 1.0])]);
    let aside = |x: f32| [MIDDLE[0] + x + if trim.is_some() { 0.1 } else { 0.0 }, 0.5];
    let sewn = match flag.pattern {
        Pattern::Plain => vec![(trim, border(0.12))],
        Pattern::Tricolour => {
            let stripe = |nth: f32| vec![oblong([FLY * nth / 3.0, 0.0], [FLY * (nth + 1.0) / 3.0, 1.0])];
            vec![(device, stripe(1.0)), (trim, stripe(2.0))]
        }
        Pattern::Bands => {
            let band = |nth: f32| vec![oblong([0.0, nth / 3.0], [FLY, (nth + 1.0) / 3.0])];
            vec![(device, band(1.0)), (trim, band(2.0))]
        }
        Pattern::Cross => vec![(trim, cross(0.34)), (device, cross(0.22))],
        Pattern::Saltire => vec![(trim, saltire(0.2)), (device, saltire(0.12))],
        Pattern::Union => vec![(device, [saltire(0.11), cross(0.32)].concat()), (trim, cross(0.19))],
        Pattern::Quarters => {
            let quarters = vec![oblong([MIDDLE[0], 0.0], [FLY, 0.5]), oblong([0.0, 0.5], [MIDDLE[0], 1.0])];
            vec![(device, quarters), (trim, cross(0.18))]
        }
        Pattern::Canton => vec![(device, vec![oblong([0.0, 0.0], [0.62, 0.52])]), (trim, star([0.31, 0.28], 0.21))],
        Pattern::Lozenge => vec![(device, vec![lozenge()]), (trim, vec![disc(MIDDLE, 0.2)])],
        Pattern::Disc => vec![(device, vec![disc(MIDDLE, 0.32)]), (trim, vec![disc(MIDDLE, 0.16)])],
        Pattern::Star => vec![(device, star([aside(0.0)[0], 0.53], 0.37)), hoist],
        Pattern::Crescent => {
            vec![(device, vec![disc(aside(-0.03), 0.34)]), (field, vec![disc(aside(0.09), 0.28)]), hoist]
        }
    };
    let all = [(field, vec![oblong([0.0, 0.0], [FLY, 1.0])])].into_iter().chain(sewn);
    all.filter_map(|(colour, patches)| Some(Layer { colour: colour?, patches })).collect()
}

/// About the origin, with a line of this width round it.
pub(crate) fn paint(flag: Flag, edge: f32, canvas: &mut Canvas) {
    let path = |patch: &Patch| {
        polygon(&patch.iter().map(|&[x, y]| Point::new(x - MIDDLE[0], y - MIDDLE[1]) * UNIT).collect::<Vec<_>>())
    };
    for layer in layers(flag) {
        layer.patches.iter().for_each(|patch| canvas.fill(&path(patch), &layer.colour.hex(), 1.0));
    }
    canvas.stroke(&path(&oblong([0.0, 0.0], [FLY, 1.0])), OUTLINE, edge, 1.0);
}

fn oblong([left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> Patch {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

fn border(width: f32) -> Vec<Patch> {
    let level = [0.0, 1.0 - width].map(|top| oblong([0.0, top], [FLY, top + width]));
    let upright = [0.0, FLY - width].map(|left| oblong([left, 0.0], [left + width, 1.0]));
    [level, upright].concat()
}

fn cross(width: f32) -> Vec<Patch> {
    let ([x, y], half) = (MIDDLE, width / 2.0);
    vec![oblong([0.0, y - half], [FLY, y + half]), oblong([x - half, 0.0], [x + half, 1.0])]
}

/// Each arm reaches `drop` down the hoist.
fn saltire(drop: f32) -> Vec<Patch> {
    let run = drop * FLY;
    let falling = vec![[0.0, 0.0], [run, 0.0], [FLY, 1.0 - drop], [FLY, 1.0], [FLY - run, 1.0], [0.0, drop]];
    vec![falling.iter().map(|&[x, y]| [FLY - x, y]).collect(), falling]
}

fn lozenge() -> Patch {
    let [x, y] = MIDDLE;
    vec![[x, 0.0], [FLY, y], [x, 1.0], [0.0, y]]
}

fn disc(middle: [f32; 2], radius: f32) -> Patch {
    (0..ROUND).map(|nth| out_from(middle, f32::from(nth) / f32::from(ROUND), radius)).collect()
}

/// Five rays that overlap in the middle.
fn star(middle: [f32; 2], radius: f32) -> Vec<Patch> {
    let ray = |turns: f32| {
        [(0.0, 1.0), (0.25, 0.325), (0.75, 0.325)].map(|(more, reach)| out_from(middle, turns + more, radius * reach))
    };
    (0..5u8).map(|nth| ray(f32::from(nth) / 5.0).into()).collect()
}

/// Clockwise from the top.
fn out_from([x, y]: [f32; 2], turns: f32, reach: f32) -> [f32; 2] {
    let (sin, cos) = (turns * TAU).sin_cos();
    [x + sin * reach, y - cos * reach]
}
