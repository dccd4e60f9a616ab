//! What a front end lays on the map.

use sandtable_rules::Side;
use sandtable_rules::internal::Effort;

use super::INK;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::counter::inks;
use crate::drawing::{Drawing, Subject};
use crate::outline::circle;
use crate::point::Point;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pin {
    Arrow { side: Side, is_all_out: bool },
    Swords,
}

/// An arrow that points north, 1.0 square and centred on the origin, which goes on the edge between two squares.
pub fn attack_arrow(side: Side, effort: Effort) -> Drawing {
    Drawing::new(Area::square(100.0), Subject::Pin(Pin::Arrow { side, is_all_out: effort == Effort::AllOut }))
}

/// The mark of a square that has been fought over, 0.3 square and centred on the origin.
pub fn crossed_swords() -> Drawing {
    Drawing::new(Area::square(30.0), Subject::Pin(Pin::Swords))
}

impl Pin {
    pub fn paint(&self, canvas: &mut Canvas) {
        match *self {
            Self::Arrow { side, is_all_out } => arrow(side, is_all_out, canvas),
            Self::Swords => swords(canvas),
        }
    }
}

/// Slim with one chevron for a limited attack, and broad with two for an all-out one.
fn arrow(side: Side, is_all_out: bool, canvas: &mut Canvas) {
    let inks = inks(side);
    let (outline, chevrons) = if is_all_out {
        (
            "M0-44 29-8 12-12Q12 18 27 42L0 32-27 42Q-12 18-12-12L-29-8Z",
            "M0-33 13-17 0-23-13-17ZM0-17 8-7V1L0-8-8 1V-7Z",
        )
    } else {
        ("M0-34 17-9 5.5-12Q5.5 14 12 34L0 28-12 34Q-5.5 14-5.5-12L-17-9Z", "M0-27 8-15 0-18.5-8-15Z")
    };
    canvas.transformed("translate(1 2)", |canvas| {
        for width in [3.0, 6.0] {
            canvas.stroke(outline, INK, width, 0.14);
        }
    });
    canvas.stroke(outline, INK, 4.4, 1.0);
    canvas.fill(outline, inks.paper, 1.0);
    canvas.stroke(outline, inks.spot, 2.2, 1.0);
    canvas.fill(chevrons, inks.spot, 1.0);
}

fn swords(canvas: &mut Canvas) {
    let disc = circle(Point::ORIGIN, 13.0);
    canvas.transformed("translate(.5 1)", |canvas| canvas.fill(&disc, INK, 0.4));
    canvas.fill(&disc, "#fbf4de", 1.0);
    canvas.stroke(&disc, INK, 1.1, 1.0);
    for degrees in [-42, 42] {
        canvas.transformed(&format!("rotate({degrees})"), |canvas| {
            let blade = "M0-12 1.4-9V5H-1.4V-9Z";
            canvas.stroke(blade, "#fbf4de", 1.2, 1.0);
            canvas.fill(blade, INK, 1.0);
            canvas.stroke("M-3.2 5.4H3.2M0 5.4V10", "#a3301e", 1.7, 1.0);
        });
    }
}
