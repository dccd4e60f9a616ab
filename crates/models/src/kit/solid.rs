//! The faces of each kind of solid. Nearly all are a skin stretched over a series of rings.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};

use super::KitError;
use super::step::Step;
use crate::polygon;

pub(super) struct Face {
    pub corners: Vec<Vec3>,
    /// Which pair of rings it lies between, or is the end of.
    pub band: usize,
    pub is_end: bool,
}

pub(super) fn faces(step: &Step) -> Result<Vec<Face>, KitError> {
    let needed = |value: Option<f32>, key: &str| value.ok_or_else(|| KitError(format!("`{key}` is missing")));
    let points = |points: &[[f32; 3]]| points.iter().copied().map(Vec3::from).collect::<Vec<_>>();
    let flat = |corners: Vec<Vec3>| Face { corners, band: 0, is_end: false };
    let sides = |usual: u8| step.sides.unwrap_or(usual).max(3);
    let lean = Vec3::new(step.lean[0], 0.0, step.lean[1]);
    let rings = if let Some([width, height, depth]) = step.block {
        let [top_width, top_depth] = step.top.unwrap_or([width, depth]);
        vec![oblong(width, depth, Vec3::ZERO), oblong(top_width, top_depth, lean.with_y(height))]
    } else if let Some(radii) = &step.cylinder {
        let top = lean.with_y(needed(step.height, "height")?);
        vec![circle(radii.get(0), sides(6), Vec3::ZERO), circle(radii.get(1), sides(6), top)]
    } else if let Some(outline) = &step.lathe {
        outline.iter().map(|&[radius, y]| circle(radius, sides(6), Vec3::Y * y)).collect()
    } else if let Some(radius) = step.ball {
        ball(radius, sides(6), step.rings.unwrap_or(2))
    } else if let Some(path) = &step.rod {
        let radii = step.radius.as_ref().ok_or_else(|| KitError("`radius` is missing".into()))?;
        rod(&points(path), |joint| radii.get(joint), sides(4))
    } else if let Some(outline) = &step.profile {
        let half = needed(step.width, "width")? / 2.0;
        let side = outline.iter().map(|&[z, y]| Vec3::new(-half, y, z)).collect();
        extruded(side, Vec3::X, |at| at.with_x(half))
    } else if let Some(outline) = &step.plan {
        let top = lean.with_y(needed(step.height, "height")?);
        let floor = outline.iter().map(|&[x, z]| Vec3::new(x, 0.0, z)).collect();
        extruded(floor, Vec3::Y, |at| at * step.taper.unwrap_or(1.0) + top)
    } else if let Some(corners) = &step.sheet {
        return Ok(vec![flat(points(corners)), flat(points(corners).into_iter().rev().collect())]);
    } else if let Some(corners) = &step.patch {
        return Ok(vec![flat(points(corners))]);
    } else {
        return Err(KitError("a line names neither a solid nor a part".into()));
    };
    Ok(skin(&rings))
}

/// Each ring runs counter-clockwise as seen from the next.
fn skin(rings: &[Vec<Vec3>]) -> Vec<Face> {
    let (Some(first), Some(last)) = (rings.first(), rings.last()) else { return Vec::new() };
    let mut faces = vec![
        Face { corners: first.iter().rev().copied().collect(), band: 0, is_end: true },
        Face { corners: last.clone(), band: rings.len().saturating_sub(2), is_end: true },
    ];
    for (band, pair) in rings.windows(2).enumerate() {
        for this in 0..first.len() {
            let next = (this + 1) % first.len();
            let around = [pair[0][this], pair[0][next], pair[1][next], pair[1][this]];
            let distinct = (0..4).filter(|&i| around[i].distance(around[(i + 1) % 4]) > 1e-4);
            faces.push(Face { corners: distinct.map(|i| around[i]).collect(), band, is_end: false });
        }
    }
    faces
}

fn oblong(width: f32, depth: f32, centre: Vec3) -> Vec<Vec3> {
    let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
    corners.map(|(x, z)| centre + Vec3::new(x * width, 0.0, z * depth)).into()
}

/// A flat side is toward the front.
fn circle(radius: f32, sides: u8, centre: Vec3) -> Vec<Vec3> {
    let angle = |corner: u8| TAU * (f32::from(corner) + 0.5) / f32::from(sides);
    (0..sides).map(|corner| centre - Vec3::new(angle(corner).sin(), 0.0, angle(corner).cos()) * radius).collect()
}

fn ball(radius: f32, sides: u8, rings: u8) -> Vec<Vec<Vec3>> {
    let bands = u16::from(rings) + 1;
    let parallel = |ring: u16| {
        let (sin, cos) = (PI * f32::from(ring) / f32::from(bands)).sin_cos();
        circle(if ring == bands { 0.0 } else { radius * sin }, sides, Vec3::NEG_Y * radius * cos)
    };
    (0..=bands).map(parallel).collect()
}

/// Each ring is turned as little as may be from the one before, so that a bent rod does not twist.
fn rod(path: &[Vec3], radius: impl Fn(usize) -> f32, sides: u8) -> Vec<Vec<Vec3>> {
    let (mut turn, mut way) = (Quat::IDENTITY, Vec3::Y);
    let ring = |(joint, &at): (usize, &Vec3)| {
        let (before, after) = (path[joint.saturating_sub(1)], path[(joint + 1).min(path.len() - 1)]);
        let onward = ((at - before).normalize_or_zero() + (after - at).normalize_or_zero()).normalize_or(way);
        turn = match joint {
            0 => Quat::from_rotation_y(heading(onward)) * Quat::from_rotation_x(-onward.y.clamp(-1.0, 1.0).acos()),
            _ => Quat::from_rotation_arc(way, onward) * turn,
        };
        way = onward;
        circle(radius(joint), sides, Vec3::ZERO).into_iter().map(|corner| at + turn * corner).collect()
    };
    path.iter().enumerate().map(ring).collect()
}

/// The turn about the upright that points a rod its way, which keeps one of its flat sides level.
fn heading(way: Vec3) -> f32 {
    if way.x == 0.0 && way.z == 0.0 { 0.0 } else { (-way.x).atan2(-way.z) }
}

fn extruded(mut outline: Vec<Vec3>, way: Vec3, far: impl Fn(Vec3) -> Vec3) -> Vec<Vec<Vec3>> {
    if polygon::normal(&outline).is_some_and(|normal| normal.dot(way) < 0.0) {
        outline.reverse();
    }
    let other = outline.iter().copied().map(far).collect();
    vec![outline, other]
}
