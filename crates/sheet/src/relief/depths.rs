//! How deep the water is, sampled on a fine lattice. The shore is wherever the depth is nought, so any arrangement of
//! cells joins up without a tile for each case.

use crate::bounds::Area;
use crate::point::Point;

/// The depth far from any water.
const DRY: f32 = -30.0;
const FINEST_STEP: f32 = 7.0;
const MOST_SAMPLES_ACROSS: f32 = 500.0;

pub(crate) struct Depths {
    origin: Point,
    step: f32,
    pub columns: usize,
    pub rows: usize,
    samples: Vec<f32>,
}

impl Depths {
    pub fn dry(area: Area) -> Self {
        let size = area.size();
        let step = FINEST_STEP.max(size.x.max(size.y) / MOST_SAMPLES_ACROSS);
        let [columns, rows] = [size.x, size.y].map(|length| (length / step) as usize + 2);
        Self { origin: area.min, step, columns, rows, samples: vec![DRY; columns * rows] }
    }

    /// Any lie of the land, but for the outermost samples, which are dry so that every contour closes.
    pub fn of(area: Area, depth: impl Fn(Point) -> f32) -> Self {
        let mut depths = Self::dry(area);
        depths.dig(area.grown(-2.0 * depths.step), depth);
        depths
    }

    pub fn place(&self, index: usize) -> Point {
        self.origin + Point::new((index % self.columns) as f32, (index / self.columns) as f32) * self.step
    }

    pub fn sample(&self, index: usize) -> f32 {
        self.samples[index]
    }

    pub fn at(&self, point: Point) -> f32 {
        let (column, row) = self.nearest(point);
        self.samples[row * self.columns + column]
    }

    /// As [`Self::at`], but changing smoothly from one sample to the next.
    pub fn between(&self, point: Point) -> f32 {
        let Point { x, y } = (point - self.origin) * (1.0 / self.step);
        let (column, row) = ((x as usize).min(self.columns - 2), (y as usize).min(self.rows - 2));
        let (east, south) = ((x - column as f32).clamp(0.0, 1.0), (y - row as f32).clamp(0.0, 1.0));
        let along = |row: usize| {
            let first = row * self.columns + column;
            self.samples[first] * (1.0 - east) + self.samples[first + 1] * east
        };
        along(row) * (1.0 - south) + along(row + 1) * south
    }

    /// Digs a straight channel, as deep along its middle as its banks are distant.
    pub fn channel(&mut self, from: Point, to: Point, half_width: f32) {
        let along = to - from;
        self.dig(Area::around([from, to]).grown(half_width - DRY), |point| {
            let share = ((point - from).dot(along) / along.dot(along).max(1.0)).clamp(0.0, 1.0);
            half_width - point.distance(from.towards(to, share))
        });
    }

    /// Digs out a triangle to an even depth, with banks that slope away from it.
    pub fn pool(&mut self, corners: [Point; 3], depth: f32) {
        let [a, b, c] = corners;
        let edges = [(a, b), (b, c), (c, a)];
        let winding = (b - a).cross(c - a);
        self.dig(Area::around(corners), |point| {
            let inside = edges.iter().all(|&(from, to)| (to - from).cross(point - from) * winding >= 0.0);
            if inside { depth } else { DRY }
        });
        for (from, to) in edges {
            self.channel(from, to, depth);
        }
    }

    /// Rounds the corners and makes the banks wander. The outermost samples end up dry, so that every contour closes.
    pub fn weather(&mut self) {
        let columns = self.columns;
        for stride in [1, columns, 1, columns] {
            let before = self.samples.clone();
            for i in stride..before.len() - stride {
                self.samples[i] = (before[i - stride] + before[i] + before[i + stride]) / 3.0;
            }
        }
        for i in 0..self.samples.len() {
            let (column, row) = (i % columns, i / columns);
            if column == 0 || row == 0 || column + 1 == columns || row + 1 == self.rows {
                self.samples[i] = DRY;
            } else if self.samples[i] > DRY {
                let Point { x, y } = self.place(i);
                let swell = (x * 0.031 + y * 0.043).sin() * 1.8 + (x * 0.067 - y * 0.052).sin() * 1.5;
                self.samples[i] += swell + (x * 0.15).sin() * (y * 0.17).sin() * 1.1;
            }
        }
    }

    fn dig(&mut self, area: Area, depth: impl Fn(Point) -> f32) {
        let ((west, north), (east, south)) = (self.nearest(area.min), self.nearest(area.max));
        for row in north..=south {
            for index in row * self.columns + west..=row * self.columns + east {
                self.samples[index] = self.samples[index].max(depth(self.place(index)));
            }
        }
    }

    fn nearest(&self, point: Point) -> (usize, usize) {
        let Point { x, y } = (point - self.origin) * (1.0 / self.step);
        ((x.round() as usize).min(self.columns - 1), (y.round() as usize).min(self.rows - 1))
    }
}
