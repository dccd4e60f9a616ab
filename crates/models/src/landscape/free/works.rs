//! What is built to measure on a free table: a building on its outline, and the rails along a railway.

use glam::{Vec2, Vec3};
use sandtable_rules::Scenario;

use super::Land;
use super::tract::{Tract, lengths};
use crate::landscape::stock::Country;
use crate::landscape::surface::Surface;
use crate::{Colour, Kit, Mesh};

/// The height of a building, which is twice a man's, and the width of the coping round its roof.
const WALL: f32 = 0.66;
const COPING: f32 = 0.06;
/// The width of wall that has one window, and the foot and the head of a window and a door, down from the roof.
const BAY: f32 = 0.3;
const WINDOW: [f32; 2] = [0.21, 0.13];
const DOOR: [f32; 2] = [WALL, 0.28];
/// Half the distance between the rails, as the model train has it, and the distance between sleepers.
const GAUGE: f32 = 0.1;
const SLEEPER: f32 = 0.1;
/// A railway is given no more sleepers than about this.
const MOST_SLEEPERS: f32 = 1000.0;

/// The buildings, and the rails. `height` is that of the ground or of a bridge.
pub(in crate::landscape) fn works(
    scenario: &Scenario,
    land: &Land,
    surface: &Surface,
    height: impl Fn(Vec2) -> f32,
) -> [Mesh; 2] {
    let (kit, mut blocks, mut rails) = (Kit::shipped(), Mesh::default(), Mesh::default());
    let palette = Country::of(scenario).palette(kit);
    let paint = |name| palette.colour(kit, name).ok().flatten().unwrap_or_default();
    for tract in &land.tracts {
        match tract.word {
            "building" => {
                block(&mut blocks, tract, surface, ["block-wall", "block-trim", "block-roof", "block-light"].map(paint))
            }
            "railway" => track(&mut rails, tract, &height, ["ballast", "sleeper", "rail-steel"].map(paint)),
            _ => {}
        }
    }
    [blocks, rails]
}

/// The level of a building's roof.
pub(super) fn roof(building: &Tract, surface: &Surface) -> f32 {
    building.points.iter().map(|&corner| surface.height(corner)).fold(0.0, f32::max) + WALL
}

fn at(place: Vec2, height: f32) -> Vec3 {
    Vec3::new(place.x, height, place.y)
}

fn block(mesh: &mut Mesh, tract: &Tract, surface: &Surface, [wall, trim, top, light]: [Colour; 4]) {
    let roof = roof(tract, surface);
    let mut panel = |[from, to]: [Vec2; 2], [foot, head]: [f32; 2], colour| {
        mesh.face(&[at(to, roof - foot), at(from, roof - foot), at(from, roof - head), at(to, roof - head)], colour);
    };
    for side in tract.lines() {
        panel(side, [roof - super::WATER_LEVEL, WALL - 0.08], trim);
        panel(side, [WALL - 0.08, 0.05], wall);
        panel(side, [0.05, 0.0], trim);
        let out = -(side[1] - side[0]).normalize_or_zero().perp() * 0.003;
        for [from, to] in lengths(side, BAY).filter(|[from, to]| from.distance(*to) > BAY / 2.0) {
            panel([0.12, 0.88].map(|share| from.lerp(to, share) + out), WINDOW, light);
        }
        if side[0].distance(side[1]) > 3.0 * BAY {
            let door = |way: f32| side[0].midpoint(side[1]) + (side[1] - side[0]).normalize() * way * BAY / 2.0 + out;
            panel([-1.0, 1.0].map(door), DOOR, trim);
        }
    }
    let inward: Vec<_> = tract.lines().map(|[from, to]| (to - from).normalize_or_zero().perp()).collect();
    let within = |nth: usize| {
        let (before, after) = (inward[(nth + inward.len() - 1) % inward.len()], inward[nth]);
        tract.points[nth] + (before + after) * COPING / (1.0 + before.dot(after)).max(0.25)
    };
    mesh.face(&tract.points.iter().rev().map(|&corner| at(corner, roof)).collect::<Vec<_>>(), trim);
    mesh.face(&(0..inward.len()).rev().map(|nth| at(within(nth), roof + 0.003)).collect::<Vec<_>>(), top);
}

/// It is lower than a base, and so need not make way for one.
fn track(mesh: &mut Mesh, tract: &Tract, height: impl Fn(Vec2) -> f32, [ballast, sleeper, steel]: [Colour; 3]) {
    let spacing = SLEEPER.max(tract.lines().map(|[from, to]| from.distance(to)).sum::<f32>() / MOST_SLEEPERS);
    for [from, to] in tract.lines().flat_map(|line| lengths(line, spacing)) {
        let right = (to - from).normalize_or_zero().perp();
        // A strip from one share of the length to another, between two edges that are each a distance and a height.
        let mut strip = |shares: [f32; 2], [left, other]: [[f32; 2]; 2], colour| {
            let corner = |share: f32, [aside, up]: [f32; 2]| {
                let (middle, place) = (from.lerp(to, share), from.lerp(to, share) + right * aside);
                at(place, height(middle).max(height(place)) + up)
            };
            let [near, far] = shares;
            mesh.face(&[corner(near, left), corner(near, other), corner(far, other), corner(far, left)], colour);
        };
        strip([0.0, 1.0], [[-2.0 * GAUGE, 0.006], [2.0 * GAUGE, 0.006]], ballast);
        strip([0.3, 0.7], [[-1.6 * GAUGE, 0.012], [1.6 * GAUGE, 0.012]], sleeper);
        for rail in [-GAUGE, GAUGE] {
            strip([0.0, 1.0], [[rail - 0.016, 0.012], [rail, 0.027]], steel);
            strip([0.0, 1.0], [[rail, 0.027], [rail + 0.016, 0.012]], steel);
        }
    }
}
