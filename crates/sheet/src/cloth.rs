//! The ground and its wooden frame.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::Scenario;

use crate::board::Board;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::outline::{blot, circle, lattice, line, polygon, rounded};
use crate::point::{Point, UNIT};
use crate::theatre::Palette;

/// A huge table gets no more texture than one of this many cells, so that it is still quick to paint.
const MOST_CELLS: f32 = 700.0;

/// The textured ground under the cells, in a dark frame that ends 0.45 beyond them. A free table's is its true size.
pub fn cloth(scenario: &Scenario) -> Drawing {
    let board = Board::of(scenario);
    Drawing::new(board.frame(), Subject::Cloth(board))
}

pub(crate) fn paint(board: &Board, canvas: &mut Canvas) {
    let (ground, palette) = (board.ground(), board.theatre.palette());
    let mut scatter = Scatter { area: ground, chance: Pcg32::seed_from_u64(1880) };
    canvas.fill(&polygon(&ground.grown(2.0).corners()), &palette.ground, 1.0);
    washes(&palette, &mut scatter, canvas);
    if palette.meadows {
        meadows(&palette, &mut scatter, canvas);
    }
    penwork(&palette, &mut scatter, canvas);
    if board.edges.is_none() {
        let cells: String = board.centres.iter().map(|&centre| polygon(&board.shape.corners(centre, 0.0))).collect();
        canvas.fill(&(polygon(&ground.corners()) + &cells), &palette.ink, 0.2);
    }
    frame(ground, board.frame(), &mut scatter.chance, canvas);
}

/// The bare cloth of the 3D table.
pub(crate) fn flock(area: Area, palette: &Palette, canvas: &mut Canvas) {
    let cloth = polygon(&area.grown(2.0).corners());
    canvas.fill(&cloth, &palette.flock, 1.0);
    let mut scatter = Scatter { area, chance: Pcg32::seed_from_u64(1880) };
    washes(palette, &mut scatter, canvas);
    penwork(palette, &mut scatter, canvas);
    // The stains were mixed for a paler ground.
    canvas.fill(&cloth, &palette.flock, 0.35);
}

struct Scatter {
    area: Area,
    chance: Pcg32,
}

impl Scatter {
    /// Path data made at random places, so many to a cell.
    fn each(&mut self, per_cell: f32, mut make: impl FnMut(Point, &mut Pcg32) -> String) -> Vec<String> {
        let size = self.area.size();
        let count = (size.x * size.y / (UNIT * UNIT)).min(MOST_CELLS) * per_cell;
        let one = |_| {
            let [x, y]: [f32; 2] = self.chance.random();
            make(self.area.min + Point::new(x * size.x, y * size.y), &mut self.chance)
        };
        (0..count as usize).map(one).collect()
    }
}

/// Many faint stains build up like watercolour, at a fraction of the cost of a noise filter.
fn washes(palette: &Palette, scatter: &mut Scatter, canvas: &mut Canvas) {
    let layers = [
        (&palette.dark, 0.15, 115.0, 0.065),
        (&palette.light, 0.18, 105.0, 0.13),
        (&palette.growth, 0.12, 85.0, 0.075),
        (&palette.dark, 0.6, 34.0, 0.05),
        (&palette.light, 0.7, 30.0, 0.1),
        (&palette.growth, 0.5, 22.0, 0.06),
    ];
    for (colour, per_cell, radius, opacity) in layers {
        for stain in scatter.each(per_cell, |at, chance| blot(at, radius * chance.random_range(0.5..1.3), chance)) {
            canvas.fill(&stain, colour, opacity);
        }
    }
}

/// Faint, and askew to the grid, so that they are not taken for terrain.
fn meadows(palette: &Palette, scatter: &mut Scatter, canvas: &mut Canvas) {
    let Scatter { area, chance } = scatter;
    let longest = area.size().x.max(area.size().y);
    let askew = |at: Point| at + Point::new((at.y * 0.004).sin(), (at.x * 0.003).cos()) * 70.0;
    let tints = [(&palette.light, 0.22), (&palette.growth, 0.1), (&palette.shore, 0.26), (&palette.dark, 0.1)];
    canvas.clipped(&polygon(&area.corners()), |canvas| {
        for rows in lattice(area.grown(1.5 * UNIT), f32::max(1.5 * UNIT, longest / 15.0), chance).windows(2) {
            for (north, south) in rows[0].windows(2).zip(rows[1].windows(2)) {
                let mut corners = [north[0], north[1], south[1], south[0]].map(askew);
                corners.rotate_left(chance.random_range(0..2));
                let Some(&(tint, strength)) = tints.get(chance.random_range(0..6)) else { continue };
                let [a, b, c, d] = corners;
                let swath =
                    |i: u8| line(&[(a, b), (d, c)].map(|(from, to)| from.towards(to, (f32::from(i) + 0.5) / 11.0)));
                canvas.fill(&polygon(&corners), tint, strength);
                canvas.stroke(&(0..11).map(swath).collect::<String>(), &palette.dark, 3.0, 0.09);
            }
        }
    });
}

fn penwork(palette: &Palette, scatter: &mut Scatter, canvas: &mut Canvas) {
    let grain = |at, chance: &mut Pcg32| {
        let size = chance.random_range(0.5..1.1);
        format!("M{at}l{size:.1} -{size:.1} {size:.1} {size:.1} -{size:.1} {size:.1}Z")
    };
    canvas.fill(&scatter.each(14.0, grain).concat(), &palette.ink, 0.22);
    canvas.fill(&scatter.each(9.0, grain).concat(), &palette.light, 0.8);
    let tuft = |at, chance: &mut Pcg32| {
        let tall = chance.random_range(3.5..6.5);
        format!("M{at}l.4 -{tall:.1}M{at}m-1.4 0l-1.8 -{0:.1}M{at}m1.5 0l2.2 -{0:.1}", tall * 0.7)
    };
    canvas.stroke(&scatter.each(palette.tufts / 2.0, tuft).concat(), &palette.ink, 0.8, 0.34);
    canvas.stroke(&scatter.each(palette.tufts / 2.0, tuft).concat(), &palette.growth, 1.0, 0.9);
    let ripple = |at, chance: &mut Pcg32| {
        let long = chance.random_range(10.0..20.0);
        format!("M{at}q{0:.1} -5 {long:.1} -2t{long:.1} -2M{at}m8 5q{0:.1} -4 {long:.1} -2", long / 2.0)
    };
    canvas.stroke(&scatter.each(palette.ripples, ripple).concat(), &palette.dark, 1.0, 0.45);
    let crater = |at, chance: &mut Pcg32| circle(at, 3.0 + 11.0 * chance.random::<f32>().powi(3));
    let craters = scatter.each(palette.craters, crater).concat();
    canvas.fill(&craters, &palette.dark, 0.2);
    canvas.transformed("translate(-.8 -.8)", |canvas| canvas.stroke(&craters, &palette.light, 1.6, 0.55));
    canvas.transformed("translate(.6 .6)", |canvas| canvas.stroke(&craters, &palette.ink, 0.9, 0.25));
}

/// Painted last and square, so that it covers whatever strayed off the ground.
fn frame(inner: Area, outer: Area, chance: &mut Pcg32, canvas: &mut Canvas) {
    for inset in [2.0, 5.0, 9.0] {
        canvas.fill(&(polygon(&inner.corners()) + &polygon(&inner.grown(-inset).corners())), "#2b1a0c", 0.07);
    }
    canvas.fill(&(polygon(&outer.grown(1.0).corners()) + &polygon(&inner.corners())), "#3b281b", 1.0);
    let (inside, outside) = (inner.corners(), outer.corners());
    let lighting = [("#c8935c", 0.1), ("#000", 0.06), ("#000", 0.14), ("#c8935c", 0.04)];
    for (side, (light, strength)) in lighting.into_iter().enumerate() {
        let next = (side + 1) % 4;
        canvas.fill(&polygon(&[inside[side], inside[next], outside[next], outside[side]]), light, strength);
        for streak in 0..26 {
            let [across, from, to]: [f32; 3] = chance.random();
            let [a, b] = [side, next].map(|corner| inside[corner].towards(outside[corner], across));
            let colour = if streak % 2 == 0 { "#1a0f08" } else { "#7a5535" };
            canvas.stroke(&format!("M{}L{}", a.towards(b, from), a.towards(b, to)), colour, 0.9, 0.25);
        }
        canvas.stroke(&format!("M{}L{}", inside[side], outside[side]), "#1a0f08", 0.8, 0.6);
    }
    canvas.stroke(&polygon(&outer.grown(-0.8).corners()), "#120b06", 2.0, 1.0);
    canvas.stroke(&polygon(&outer.grown(-3.0).corners()), "#8a6540", 1.2, 0.55);
    canvas.stroke(&rounded(inner.grown(2.0), 1.0), "#120b06", 4.4, 1.0);
    canvas.stroke(&rounded(inner.grown(1.8), 1.0), "#c9a050", 1.8, 1.0);
}
