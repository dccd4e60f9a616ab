//! A free table's size, and how its millimetres lie among the unseen squares by which it is drawn and sampled.

use super::{Cell, Edge, Frame, Grid, Point, Shape, Table};
use crate::{Pose, Yardstick};

impl Table {
    /// The last column and row of squares may run off it.
    pub(crate) fn free([width, depth]: [f64; 2], square: f64) -> Self {
        let [columns, rows] = [width, depth].map(|length| (length / square).ceil() as u8);
        Self { measures: Some([width, depth, square]), ..Self::new(Grid::Free, columns, rows, true) }
    }

    /// A free table's width and depth in millimetres. None for a grid.
    pub fn size(&self) -> Option<[f64; 2]> {
        self.measures.map(|[width, depth, _]| [width, depth])
    }

    /// Where a place on a free table is drawn, in the units of [`Self::centre`].
    #[doc(hidden)]
    pub fn drawn(&self, millimetres: [f64; 2]) -> [f32; 2] {
        millimetres.map(|length| (length / self.square() - 0.5) as f32)
    }

    /// The reverse of [`Self::drawn`].
    #[doc(hidden)]
    pub fn measured(&self, drawn: [f32; 2]) -> [f64; 2] {
        drawn.map(|units| (f64::from(units) + 0.5) * self.square())
    }

    /// The middle of one of a free table's squares.
    pub(crate) fn middle(&self, cell: Cell) -> Point {
        super::point(self.measured(self.centre(cell)))
    }

    /// The place, or why a free table has no such place.
    pub(crate) fn place_at(&self, [x, y]: [f64; 2]) -> Result<[f64; 2], String> {
        let [width, depth] = self.size().ok_or("this table has cells, and is not measured")?;
        if (0.0..=width).contains(&x) && (0.0..=depth).contains(&y) {
            return Ok([x, y]);
        }
        Err(format!("[{x}, {y}] is off the table, which is {width} mm wide and {depth} mm deep"))
    }

    /// "30 cm from the west edge, 12.5 cm from the south": by the nearer edges, and for an ordinary tape.
    pub(crate) fn by_its_edges(&self, pose: Pose) -> String {
        let ([x, y], [width, depth]) = (pose.at(), self.size().unwrap_or_default());
        let (across, side) = if x <= width / 2.0 { (x, "west") } else { (width - x, "east") };
        let (along, end) = if y <= depth / 2.0 { (y, "north") } else { (depth - y, "south") };
        let [across, along] = [across, along].map(|length| Yardstick::CENTIMETRES.written(length));
        format!("{across} from the {side} edge, {along} from the {end}")
    }

    /// The middle of a free table's edge, facing in; then the edge's length, and the distance to the opposite one.
    pub(crate) fn baseline(&self, edge: Edge) -> (Frame, f64, f64) {
        let [width, depth] = self.size().unwrap_or_default();
        let (middle, length, span) = match edge {
            Edge::North => ([width / 2.0, 0.0], width, depth),
            Edge::South => ([width / 2.0, depth], width, depth),
            Edge::West => ([0.0, depth / 2.0], depth, width),
            Edge::East => ([width, depth / 2.0], depth, width),
        };
        (Frame::new(super::point(middle), edge.facing_away()), length, span)
    }

    /// How far from an edge a shape's nearest and furthest points are.
    pub(crate) fn depths(&self, shape: &Shape, edge: Edge) -> (f64, f64) {
        let (baseline, ..) = self.baseline(edge);
        let ((least, most), zero) = (shape.extent(baseline.ahead), baseline.origin.to_vec2().dot(baseline.ahead));
        (least - zero, most - zero)
    }

    fn square(&self) -> f64 {
        self.measures.map_or(1.0, |[.., square]| square)
    }
}
