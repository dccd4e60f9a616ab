//! The sheet itself: its stains and folds, its grid and its border.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::{BUFF, INK, MARGIN, WarMap};
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::outline::{CellShape, blot, line, polygon};
use crate::point::{Point, UNIT};

pub(super) fn sheet(ground: Area, chance: &mut Pcg32, canvas: &mut Canvas) {
    let sheet = ground.grown(MARGIN);
    let (edge, size) = (polygon(&sheet.corners()), sheet.size());
    canvas.fill(&edge, BUFF, 1.0);
    canvas.clipped(&edge, |canvas| {
        for (colour, opacity) in [("#b99554", 0.045), ("#fff8e0", 0.12)].into_iter().cycle().take(60) {
            let at = sheet.min + Point::new(size.x * chance.random::<f32>(), size.y * chance.random::<f32>());
            canvas.fill(&blot(at, size.x * chance.random_range(0.03..0.14), chance), colour, opacity);
        }
        for width in [2.0, 6.0, 12.0, 20.0] {
            canvas.stroke(&edge, "#8a6630", width, 0.08);
        }
        let folds = format!(
            "M{} {}v{}M{} {}h{}",
            sheet.min.x + size.x / 2.0,
            sheet.min.y,
            size.y,
            sheet.min.x,
            sheet.min.y + size.y / 2.0,
            size.x
        );
        canvas.stroke(&folds, "#8a6630", 5.0, 0.05);
        canvas.stroke(&folds, "#8a6630", 0.6, 0.22);
        canvas.transformed("translate(.8 .8)", |canvas| canvas.stroke(&folds, "#fffbea", 0.8, 0.5));
    });
}

pub(super) fn grid(map: &WarMap, canvas: &mut Canvas) {
    let squares = map.squares.iter().map(|square| polygon(&CellShape::Square.corners(square.centre, 0.0)));
    canvas.stroke(&squares.collect::<String>(), "#3d3560", 0.9, 0.75);
}

/// A chequered neat line, in fifths of a square.
pub(super) fn border(ground: Area, canvas: &mut Canvas) {
    let corners = ground.grown(1.4).corners();
    canvas.fill(&(polygon(&ground.corners()) + &polygon(&ground.grown(2.8).corners())), "#fbf4de", 1.0);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let fifths = (from.distance(to) / UNIT * 5.0).round() as u16;
        let at = |fifth: u16| from.towards(to, f32::from(fifth) / f32::from(fifths));
        let bars: String = (0..fifths).step_by(2).map(|fifth| line(&[at(fifth), at(fifth + 1)])).collect();
        canvas.stroke(&bars, INK, 1.5, 0.9);
    }
    for (margin, width) in [(0.0, 0.7), (2.8, 0.6), (5.2, 1.4)] {
        canvas.stroke(&polygon(&ground.grown(margin).corners()), INK, width, 1.0);
    }
}
