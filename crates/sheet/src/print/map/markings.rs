//! What is drawn over a map: arrows, zones, notes and losses. One side's are light and the other's dark.

use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Size, Vec2};
use sandtable_rules::Side;
use sandtable_rules::internal::Spot;

use super::Map;
use super::country::{around, polygon, polyline};
use super::labels::ring;
use crate::print::layout::{Block, Colour};

/// Through two or more points. One that is for both sides is dashed.
pub(crate) fn arrow(points: &[Point], side: Option<Side>, width: f64, block: &mut Block) {
    let [.., from, tip] = *points else { return };
    let (ahead, length) = ((tip - from).normalize(), f64::min(3.0 + 2.2 * width, 0.9 * tip.distance(from)));
    if !ahead.is_finite() {
        return;
    }
    let (neck, barb) = (tip - ahead * length, ahead.turn_90() * (1.5 + 1.1 * width));
    let shaft = polyline(&[&points[..points.len() - 1], &[neck + ahead * 0.5]].concat());
    let head = polygon(&[tip, neck + barb, neck - barb]);
    let [body, edge] = side.map_or([Colour::RED, Colour::WHITE], Colour::livery);
    block.line(&shaft, edge.pen(width + 1.3));
    block.line(&head, edge.pen(1.3));
    block.line(shaft, if side.is_some() { body.pen(width) } else { body.pen(width).dashed(5.0, 2.5) });
    block.fill(head, body);
}

/// Where a piece was lost.
pub(crate) fn cross(middle: Point, reach: f64, block: &mut Block) {
    for pen in [Colour::WHITE.pen(reach * 0.45 + 1.4), Colour::RED.pen(reach * 0.45)] {
        for arm in [Vec2::new(reach, reach), Vec2::new(reach, -reach)] {
            block.line(Line::new(middle - arm, middle + arm), pen);
        }
    }
}

impl Map<'_> {
    /// It starts and stops a little short, to leave the pieces at its ends in sight. Gives its way on the page.
    pub fn arrow(&mut self, spots: &[Spot], side: Option<Side>, is_bold: bool) -> Vec<Point> {
        let mut points: Vec<_> = spots.iter().map(|&spot| self.at(spot)).collect();
        points.dedup();
        let piece = self.unit() * self.piece_width();
        let gap = if self.country.is_free() { 0.0 } else { 0.3 * piece };
        for _ in 0..2 {
            if let [first, second, ..] = &mut points[..] {
                *first = first.lerp(*second, f64::min(gap / first.distance(*second), 0.3));
            }
            points.reverse();
        }
        let width = if is_bold { (piece / 9.0).clamp(2.4, 4.2) } else { (piece / 16.0).clamp(0.9, 1.8) };
        arrow(&points, side, width, &mut self.ground);
        self.figures.extend(points.last().map(|&tip| Rect::from_center_size(tip, Size::new(4.0, 4.0) * width)));
        for leg in points.windows(2).filter(|_| is_bold) {
            let steps = (leg[0].distance(leg[1]) / (2.0 * width)).ceil();
            let along = (0..steps as u16).map(|step| leg[0].lerp(leg[1], f64::from(step) / steps));
            self.figures.extend(along.map(|at| Rect::from_center_size(at, Size::new(2.0, 2.0) * width)));
        }
        points
    }

    /// A dotted line from an attacker to its target.
    pub fn attack(&mut self, from: Spot, to: Spot) {
        let (from, to) = (self.at(from), self.at(to));
        let end = to.lerp(from, f64::min(0.42 * self.unit() * self.piece_width() / from.distance(to), 0.5));
        self.ground.line(Line::new(from, end), Colour::RED.pen(0.8).dashed(1.2, 1.2));
        self.ground.fill(Circle::new(end, 1.6), Colour::RED);
    }

    /// Gives the ground that the mark covers.
    pub fn loss(&mut self, spot: Spot) -> Rect {
        let (middle, reach) = (self.at(spot), (self.unit() * self.piece_width() * 0.2).clamp(2.5, 6.0));
        cross(middle, reach, &mut self.ground);
        Rect::from_center_size(middle, Size::new(2.4, 2.4) * reach)
    }

    /// Each side's is hatched its own way, and one for both is crossed. Gives places within it.
    pub fn zone(&mut self, spots: &[Spot], side: Option<Side>) -> Vec<Point> {
        let mut places: Vec<_> = spots.iter().map(|&spot| self.at(spot)).collect();
        let cells = spots.iter().filter_map(|&spot| if let Spot::Cell(cell) = spot { Some(cell) } else { None });
        let mut rings: Vec<Vec<_>> =
            cells.map(|cell| self.country.corners(cell).into_iter().map(|at| self.place * at).collect()).collect();
        let middle = around(&places).unwrap_or_default().center();
        if rings.is_empty() {
            rings.push(places.clone());
            places.push(middle);
        }
        places.sort_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
        let edges = outer_edges(&rings);
        let ink = side.map_or(Colour::RED, |_| Colour::INK);
        let wash =
            side.map_or(Colour::RED.thinned(0.08), |side| Colour::livery(side)[0].thinned([0.5, 0.16][side.index()]));
        self.ground.fill(rings.iter().flat_map(|ring| polygon(ring)).collect::<BezPath>(), wash);
        for hatched in Side::BOTH.into_iter().filter(|&one| side.is_none_or(|side| side == one)) {
            self.ground.line(hatching(&edges, [45.0, -45.0][hatched.index()]), ink.thinned(0.55).pen(0.4));
        }
        let outline: BezPath = edges.iter().flat_map(|edge| polyline(&[edge.p0, edge.p1])).collect();
        self.ground.line(outline, ink.pen(1.2));
        places
    }

    /// A pin for a note.
    pub fn pin(&mut self, spot: Spot) -> Point {
        let at = self.at(spot);
        self.ground.fill(Circle::new(at, 3.0), Colour::WHITE);
        self.ground.fill(Circle::new(at, 2.1), Colour::RED);
        at
    }

    /// Beside the best of these places.
    pub fn caption(&mut self, label: Block, places: &[Point]) {
        let spot = |&place: &Point| Rect::from_center_size(place, (7.0, 7.0));
        let beside: Vec<_> = places.iter().take(5).flat_map(|place| ring(spot(place), &label, 0.0)).collect();
        if let Some(first) = places.first() {
            self.label(label, spot(first), beside);
        }
    }
}

/// The sides that no two of the rings share.
fn outer_edges(rings: &[Vec<Point>]) -> Vec<Line> {
    let sides = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let mut sides: Vec<_> = sides.map(|(&from, &to)| Line::new(from, to)).collect();
    sides.sort_by(|a, b| a.midpoint().x.total_cmp(&b.midpoint().x));
    let files = sides.chunk_by(|a, b| b.midpoint().x - a.midpoint().x < 0.05);
    let unshared = |file: &[Line]| {
        let is_alone =
            |side: &&Line| file.iter().filter(|other| other.midpoint().distance(side.midpoint()) < 0.1).count() == 1;
        file.iter().filter(is_alone).copied().collect::<Vec<_>>()
    };
    files.flat_map(unshared).collect()
}

/// Parallel lines across whatever the edges enclose.
fn hatching(edges: &[Line], degrees: f64) -> BezPath {
    const PITCH: f64 = 4.5;
    let turn = Affine::rotate(degrees.to_radians());
    let edges: Vec<_> = edges.iter().map(|&edge| turn * edge).collect();
    let area = around(&edges.iter().map(|edge| edge.p0).collect::<Vec<_>>()).unwrap_or_default();
    let mut lines = BezPath::new();
    for y in (0..(area.height() / PITCH) as u32).map(|row| area.y0 + (f64::from(row) + 0.618) * PITCH) {
        let crossed = edges.iter().filter(|edge| (edge.p0.y > y) != (edge.p1.y > y));
        let mut cuts: Vec<_> = crossed.map(|Line { p0, p1 }| p0.lerp(*p1, (y - p0.y) / (p1.y - p0.y))).collect();
        cuts.sort_by(|a, b| a.x.total_cmp(&b.x));
        lines.extend(cuts.chunks_exact(2).flat_map(polyline));
    }
    turn.inverse() * lines
}
