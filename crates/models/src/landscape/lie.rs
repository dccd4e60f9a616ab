//! The lie of the land, on a table of either kind.

use glam::{Vec2, Vec3};

use super::surface::Surface;

pub(super) trait Lie: Send + Sync {
    fn height(&self, place: Vec2) -> f32;

    /// How a dry brush finds a place: its steepness, and how near it is to a hilltop, each from 0 to about 1. None in
    /// the water.
    fn exposure(&self, place: Vec2, surface: &Surface) -> Option<[f32; 2]>;

    fn normal(&self, place: Vec2) -> Vec3 {
        const REACH: f32 = 0.025;
        let fall = |way: Vec2| self.height(place - way * REACH) - self.height(place + way * REACH);
        Vec3::new(fall(Vec2::X), 2.0 * REACH, fall(Vec2::Y)).normalize()
    }
}

/// From 0 to 1 as a share is, but level at both ends.
pub(super) fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
