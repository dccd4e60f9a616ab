//! Shadows that cost a few triangles and no second pass.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::Mesh;

const MOST_CORNERS: usize = 10;
/// A lower lamp than this would throw shadows across the table.
const LOWEST_LAMP: f32 = 0.2;

/// A black, convex patch on `y = 0`. `light` points toward the lamp, in the model's own frame.
pub fn shadow(model: &Mesh, light: Vec3) -> Mesh {
    let light = light.normalize_or(Vec3::Y);
    let slant = light.xz() / light.y.max(LOWEST_LAMP);
    let mut outline = hull(model.positions.iter().map(|at| at.xz() - slant * at.y.max(0.0)).collect());
    while outline.len() > MOST_CORNERS {
        let corner = |i: usize| outline[i % outline.len()];
        let area = |i: usize| bend(corner(i + outline.len() - 1), corner(i), corner(i + 1));
        let slightest = (0..outline.len()).min_by(|&a, &b| area(a).total_cmp(&area(b))).unwrap_or_default();
        outline.remove(slightest);
    }
    let mut mesh = Mesh::default();
    mesh.face(&outline.iter().map(|at| Vec3::new(at.x, 0.0, at.y)).collect::<Vec<_>>(), [0; 3]);
    mesh
}

/// Positive for a turn that is counter-clockwise from above.
fn bend(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    (c - a).perp_dot(b - a)
}

/// Andrew's monotone chain.
fn hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut outline = chain(points.iter());
    outline.extend(chain(points.iter().rev()));
    outline
}

fn chain<'a>(points: impl Iterator<Item = &'a Vec2>) -> Vec<Vec2> {
    let mut chain = Vec::new();
    for &point in points {
        while matches!(chain[..], [.., a, b] if bend(a, b, point) <= 0.0) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}
