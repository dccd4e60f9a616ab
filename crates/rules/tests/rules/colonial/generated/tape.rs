//! Distances between outlines and paths, in millimetres.

use sandtable_rules::internal::Feature;

type Spot = [f64; 2];

fn sides(feature: &Feature) -> Vec<[Spot; 2]> {
    let (points, count) = (&feature.points, feature.points.len());
    (0..count - usize::from(feature.width.is_some())).map(|nth| [points[nth], points[(nth + 1) % count]]).collect()
}

fn verge(feature: &Feature) -> f64 {
    feature.width.unwrap_or(0.0) / 2.0
}

/// From a spot to the nearest side of an outline, or to the middle of a path.
pub fn to_its_line(feature: &Feature, [x, y]: Spot) -> f64 {
    let to_a_side = |[[ax, ay], [bx, by]]: [Spot; 2]| {
        let (dx, dy) = (bx - ax, by - ay);
        let share = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        (ax + share * dx - x).hypot(ay + share * dy - y)
    };
    sides(feature).into_iter().map(to_a_side).fold(f64::INFINITY, f64::min)
}

/// 0 for a spot in it.
pub fn to(feature: &Feature, at: Spot) -> f64 {
    if feature.covers(at) { 0.0 } else { to_its_line(feature, at) - verge(feature) }
}

pub fn cross(one: &Feature, other: &Feature) -> bool {
    let turn = |[a, b]: [Spot; 2], c: Spot| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    let parts = |line: [Spot; 2], [p, q]: [Spot; 2]| turn(line, p) * turn(line, q) < 0.0;
    let others = sides(other);
    sides(one).into_iter().any(|own| others.iter().any(|&other| parts(own, other) && parts(other, own)))
}

/// 0 if they meet.
pub fn between(one: &Feature, other: &Feature) -> f64 {
    let nearest =
        |one: &Feature, other| one.points.iter().map(|&at| to(other, at)).fold(f64::MAX, f64::min) - verge(one);
    if cross(one, other) { 0.0 } else { nearest(one, other).min(nearest(other, one)).max(0.0) }
}

/// The sharpest bend in a path or corner of an outline, in degrees.
pub fn sharpest_turn(feature: &Feature) -> f64 {
    let headings: Vec<_> = sides(feature).iter().map(|[a, b]| (b[1] - a[1]).atan2(b[0] - a[0]).to_degrees()).collect();
    headings.windows(2).map(|pair| ((pair[1] - pair[0] + 180.0).rem_euclid(360.0) - 180.0).abs()).fold(0.0, f64::max)
}
