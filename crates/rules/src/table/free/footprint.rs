//! The size of a piece's base, wherever it stands.

use super::{Frame, Point, Pose, Shape, point};

/// A sweep is tried at steps of no more than this many millimetres, which is less than any base's depth.
const STRIDE: f64 = 4.0;

/// A piece's base, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Footprint {
    Base { width: u16, depth: u16 },
    Disc { diameter: u16 },
}

impl Footprint {
    /// Its width and its depth.
    pub fn size(self) -> [f64; 2] {
        match self {
            Self::Base { width, depth } => [width, depth].map(f64::from),
            Self::Disc { diameter } => [diameter.into(); 2],
        }
    }

    pub fn centre(self, pose: Pose) -> [f64; 2] {
        let Point { x, y } = self.at(pose.frame()).centre();
        [x, y]
    }

    /// Clockwise. A base's starts at its front left corner.
    pub fn outline(self, pose: Pose) -> Vec<[f64; 2]> {
        self.at(pose.frame()).outline()
    }

    pub fn covers(self, pose: Pose, place: [f64; 2]) -> bool {
        self.is_near(pose, place, 0.0)
    }

    /// Whether any part of it is within a distance of a place.
    pub fn is_near(self, pose: Pose, place: [f64; 2], distance: f64) -> bool {
        let [width, depth] = self.size();
        point(pose.at()).distance(point(place)) <= width + depth + distance
            && self.at(pose.frame()).gap_to(point(place)) <= distance
    }

    #[inline]
    pub(crate) fn at(self, frame: Frame) -> Shape {
        match (self, self.size()) {
            (Self::Base { .. }, [width, depth]) => Shape::oblong(frame, width, depth),
            (Self::Disc { .. }, [diameter, _]) => Shape::Disc { centre: frame.origin, radius: diameter / 2.0 },
        }
    }

    /// The first share of a move, from 0 to 1, at which it would be stopped. `way` gives its frame at each share, and no
    /// part of it travels further than `length`. It is not stopped where it starts.
    pub(crate) fn sweep(
        self,
        way: impl Fn(f64) -> Frame,
        length: f64,
        is_stopped: impl Fn(&Shape) -> bool,
    ) -> Option<f64> {
        let (steps, is_stopped) = ((length / STRIDE).ceil().max(1.0) as u32, |share| is_stopped(&self.at(way(share))));
        let step = (1..=steps).find(|&step| is_stopped(f64::from(step) / f64::from(steps)))?;
        let (mut clear, mut stopped) = (f64::from(step - 1) / f64::from(steps), f64::from(step) / f64::from(steps));
        for _ in 0..8 {
            let middle = f64::midpoint(clear, stopped);
            *(if is_stopped(middle) { &mut stopped } else { &mut clear }) = middle;
        }
        Some(clear)
    }
}
