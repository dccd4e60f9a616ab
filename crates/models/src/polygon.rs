//! Flat polygons in space.

use glam::Vec3;

/// The side from which the corners run counter-clockwise, if they enclose anything.
pub(crate) fn normal(corners: &[Vec3]) -> Option<Vec3> {
    let &first = corners.first()?;
    let area: Vec3 = corners.windows(2).map(|edge| (edge[0] - first).cross(edge[1] - first)).sum();
    (area.length() > 1e-9).then(|| area.normalize())
}

/// Cuts a polygon into triangles by clipping its ears, and gives their corners in threes.
pub(crate) fn triangles(corners: &[Vec3], normal: Vec3) -> Vec<usize> {
    let bend = |a: usize, b: usize, c: usize| (corners[b] - corners[a]).cross(corners[c] - corners[a]).dot(normal);
    let mut left: Vec<usize> = (0..corners.len()).collect();
    let mut cut = Vec::new();
    while left.len() >= 3 {
        let ear = |tip: usize| [tip + left.len() - 1, tip, tip + 1].map(|i| left[i % left.len()]);
        let is_clear = |&tip: &usize| {
            let [a, b, c] = ear(tip);
            let is_inside = |&p: &usize| bend(a, b, p) >= 0.0 && bend(b, c, p) >= 0.0 && bend(c, a, p) >= 0.0;
            bend(a, b, c) > 0.0 && !left.iter().filter(|p| ![a, b, c].contains(p)).any(is_inside)
        };
        let tip = (0..left.len()).find(is_clear).unwrap_or(0);
        cut.extend(ear(tip));
        left.remove(tip);
    }
    cut
}
