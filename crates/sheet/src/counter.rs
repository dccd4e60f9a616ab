//! A piece as a die-cut counter.

use sandtable_rules::internal::{Flag, Livery};
use sandtable_rules::{Grid, PieceView, Role, Side};

use crate::assets::Asset;
use crate::bounds::Area;
use crate::canvas::{Canvas, Inks};
use crate::drawing::{Drawing, Subject};
use crate::dyes::Dyes;
use crate::facing::heading;
use crate::outline::{circle, polygon, rounded};
use crate::point::Point;
use crate::ranks::Ribbon;
use crate::strength::{self, MOST_PIPS};

pub(crate) const OUTLINE: &str = "#1c130d";
const UNIT_WIDTH: f32 = 74.0;
/// A counter with a facing is smaller and set back, to leave room in its cell for the arrowhead.
const FACING_SCALE: f32 = 0.88;
const SET_BACK: f32 = 4.5;
const LEADER_RADIUS: f32 = 25.0;
/// The middle of a piece's view box.
pub(crate) const FIGURE_MIDDLE: Point = Point::new(60.0, 45.0);
/// Where badges go, and their scale. The top right is left for a leader.
const BADGE_SEATS: [(Point, f32); 5] = [
    (Point::new(-34.0, -34.0), 1.02),
    (Point::new(-38.0, -11.0), 0.92),
    (Point::new(-38.0, 10.5), 0.92),
    (Point::new(-10.0, -38.0), 0.92),
    (Point::new(37.0, -5.0), 0.92),
];
/// A counter with a facing passes over any seat that is near its arrowhead, and covers its strength last.
const FACING_SEATS: [Point; 6] = [
    Point::new(-35.0, -35.0),
    Point::new(-40.0, 2.0),
    Point::new(40.0, 2.0),
    Point::new(-10.0, -40.0),
    Point::new(38.0, 36.0),
    Point::new(-38.0, 36.0),
];

/// How one side's counters are printed.
pub(crate) struct Card {
    pub inks: Inks<'static>,
    /// The strip behind the pips.
    pub band: &'static str,
    /// The cut edge of the card.
    edge: &'static str,
    pub keyline: &'static str,
    corner: f32,
}

const CARDS: [Card; 2] = [
    Card {
        inks: Inks { name: "ivory", ink: "#241c16", paper: "#faf3df", tint: "#9a8c74", spot: "#2f6cb0" },
        band: "#e3d5b1",
        edge: "#9c8862",
        keyline: "#ffffff",
        corner: 3.0,
    },
    Card {
        inks: Inks { name: "ebony", ink: "#f8edd2", paper: "#3a2622", tint: "#a68e76", spot: "#eaa63c" },
        band: "#1f1311",
        edge: "#140c0a",
        keyline: "#8a6248",
        corner: 17.0,
    },
];

pub(crate) fn card(side: Side) -> &'static Card {
    &CARDS[side.index()]
}

/// The colours that a side's counters are printed in.
pub(crate) fn inks(side: Side) -> &'static Inks<'static> {
    &card(side).inks
}

/// Only what shows, so that like pieces share one drawing.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Counter {
    side: Side,
    role: Role,
    figure: Asset,
    ribbon: Ribbon,
    /// A leader's, if his side has its own.
    flag: Option<Flag>,
    strength: u8,
    full_strength: u8,
    badges: Vec<Asset>,
    overprints: Vec<Asset>,
    gauge: Option<u8>,
    /// Where its arrowhead is, as the player sees it.
    heading: Option<u16>,
}

/// A marker's badge by itself, if it has one.
pub fn badge(word: &str) -> Option<Drawing> {
    Asset::badge(word).map(|badge| Drawing::new(Area::square(24.0), Subject::Asset(badge)))
}

/// A unit's counter with nothing on it but its figure.
pub fn plain_counter(look: &str, side: Side) -> Drawing {
    liveried_counter(look, side, Livery::default())
}

/// The same, in a side's or a unit's own colours.
pub fn liveried_counter(look: &str, side: Side, livery: Livery) -> Drawing {
    let counter = Counter {
        side,
        role: Role::Unit,
        figure: Asset::piece(look),
        ribbon: Ribbon { uniform: livery.uniform, figures: None },
        flag: None,
        strength: 1,
        full_strength: 1,
        badges: Vec::new(),
        overprints: Vec::new(),
        gauge: None,
        heading: None,
    };
    Drawing::new(Area::square(100.0), Subject::Counter(counter))
}

/// A piece's counter, centred on the origin. Its bounds leave room for badges and a shadow.
pub fn counter(piece: &PieceView) -> Drawing {
    counter_seen(piece, Grid::Square, false)
}

/// The same, to stand upright on a table that may be turned round, where its arrowhead is on the other side of it.
pub fn counter_seen(piece: &PieceView, grid: Grid, is_turned: bool) -> Drawing {
    let counter = Counter {
        side: piece.side,
        role: piece.role,
        figure: Asset::piece(piece.look),
        ribbon: Ribbon::of(piece),
        flag: piece.livery.flag.filter(|_| piece.role == Role::Leader),
        strength: piece.strength,
        full_strength: piece.full_strength,
        badges: piece.markers.iter().filter_map(|word| Asset::badge(word)).collect(),
        overprints: piece.markers.iter().filter_map(|word| Asset::overprint(word)).collect(),
        gauge: piece.gauge,
        heading: piece.facing.map(|facing| heading(grid, facing, is_turned)),
    };
    Drawing::new(Area::square(if piece.role == Role::Leader { 70.0 } else { 100.0 }), Subject::Counter(counter))
}

impl Counter {
    pub fn paint(&self, canvas: &mut Canvas) {
        let Some(ahead) = self.ahead() else { return self.print(canvas) };
        let transform = format!("translate({}) scale({FACING_SCALE})", ahead * -SET_BACK);
        canvas.transformed(&transform, |canvas| self.print(canvas));
    }

    fn ahead(&self) -> Option<Point> {
        self.heading.map(|degrees| Point::polar(f32::from(degrees) - 90.0, 1.0))
    }

    fn badge_seats(&self) -> Vec<(Point, f32)> {
        let Some(ahead) = self.ahead() else { return BADGE_SEATS.into() };
        let is_clear = |seat: &Point| Point::polar(seat.degrees(), 1.0).dot(ahead) < 0.85;
        FACING_SEATS.into_iter().filter(is_clear).map(|seat| (seat, 1.05)).collect()
    }

    fn print(&self, canvas: &mut Canvas) {
        let card = card(self.side);
        match self.role {
            Role::Leader => self.medallion(card, canvas),
            Role::Aircraft => {
                wings(card, canvas);
                self.face(card, |inset| self.aircraft_outline(inset), canvas);
            }
            _ => self.face(card, |inset| rounded(Area::square(UNIT_WIDTH - 2.0 * inset), card.corner - inset), canvas),
        }
        let (reach, size) = if self.role == Role::Leader { (0.6, 0.75) } else { (1.0, 1.0) };
        for (badge, (at, scale)) in self.badges.iter().zip(self.badge_seats()) {
            canvas.stamp(badge, at * reach, scale * size);
        }
        if let Some(count) = self.gauge {
            canvas.transformed(&format!("translate({})", Point::new(24.0, 27.0) * reach), |canvas| die(count, canvas));
        }
    }

    fn face(&self, card: &Card, outline: impl Fn(f32) -> String, canvas: &mut Canvas) {
        blank(card, &outline(0.0), canvas);
        let has_pips = self.full_strength > 1;
        let (band, middle, scale) = match self.full_strength {
            0 | 1 => (40.0, -2.5, 0.56),
            2..=MOST_PIPS => (22.0, -5.8, 0.56),
            _ => (14.5, -10.4, 0.52),
        };
        canvas.stroke(&outline(1.5), card.keyline, 1.2, 0.75);
        // An aircraft's outline has no room for a ribbon, and a counter with no pips has room to spare.
        let room = if self.role == Role::Aircraft { 0.0 } else { self.ribbon.height() };
        if room > 0.0 {
            self.ribbon.paint(if has_pips { band } else { 32.0 }, &card.inks, canvas);
        }
        let (middle, scale) = (middle - room * 0.42, if has_pips { scale - room / 180.0 } else { scale });
        self.silhouette(card, Point::new(0.0, middle), scale, canvas);
        for overprint in &self.overprints {
            canvas.clipped(&outline(0.6), |canvas| canvas.stamp_in(&card.inks, overprint, Point::ORIGIN, 1.0));
        }
        if has_pips {
            let band = format!("M-40 {band}H40V40H-40Z");
            canvas.clipped(&band, |canvas| {
                canvas.fill(&outline(0.6), card.band, 1.0);
                canvas.stroke(&outline(1.5), card.keyline, 1.2, 0.75);
            });
            strength::paint(self.strength, self.full_strength, card.inks.ink, canvas);
        }
    }

    fn silhouette(&self, card: &Card, middle: Point, scale: f32, canvas: &mut Canvas) {
        let dyes = Dyes::of_a_figure(&card.inks, self.ribbon.uniform);
        canvas.stamp_in(&dyes.inks(), &self.figure, middle - FIGURE_MIDDLE * scale, scale);
    }

    /// An octagon or a disc, to follow the side's square or rounded corners.
    fn aircraft_outline(&self, inset: f32) -> String {
        let corner = |i: u8| Point::polar(22.5 + 45.0 * f32::from(i), 40.5 - inset);
        match self.side {
            Side::First => polygon(&(0..8).map(corner).collect::<Vec<_>>()),
            Side::Second => circle(Point::ORIGIN, 38.0 - inset),
        }
    }

    /// A portrait in a brass rim, which is plain for one side and beaded for the other.
    fn medallion(&self, card: &Card, canvas: &mut Canvas) {
        let rim = circle(Point::ORIGIN, LEADER_RADIUS);
        blank(card, &rim, canvas);
        canvas.fill(&circle(Point::ORIGIN, LEADER_RADIUS - 0.6), "#e0ac45", 1.0);
        let field = circle(Point::ORIGIN, LEADER_RADIUS - 4.6);
        canvas.fill(&field, card.inks.paper, 1.0);
        canvas.clipped(&field, |canvas| self.silhouette(card, Point::new(1.0, 1.0), 0.45, canvas));
        canvas.stroke(&field, "#6b4a17", 0.9, 1.0);
        let milling = circle(Point::ORIGIN, LEADER_RADIUS - 2.4);
        match self.side {
            Side::First => canvas.stroke(&milling, "#fbe6a6", 1.0, 1.0),
            Side::Second => canvas.dashes(&milling, "#5a3a12", 1.9, 1.0, "0.1 5.817"),
        }
        if let Some(flag) = self.flag {
            canvas
                .transformed("translate(20 -22) rotate(12) scale(.17)", |canvas| crate::flag::paint(flag, 7.0, canvas));
        }
    }
}

/// A blank of thick card. Its shadow is a few widening strokes, which cost far less than a blur.
fn blank(card: &Card, outline: &str, canvas: &mut Canvas) {
    canvas.transformed("translate(1.8 3.8)", |canvas| {
        for width in [3.0, 6.0, 9.0, 12.0] {
            canvas.stroke(outline, OUTLINE, width, 0.075);
        }
        canvas.fill(outline, OUTLINE, 0.25);
    });
    for (transform, colour) in [("translate(.7 2.4)", card.edge), ("translate(0)", card.inks.paper)] {
        canvas.transformed(transform, |canvas| {
            canvas.fill(outline, colour, 1.0);
            canvas.stroke(outline, OUTLINE, 1.1, 0.9);
        });
    }
}

fn wings(card: &Card, canvas: &mut Canvas) {
    for mirror in ["scale(1)", "scale(-1 1)"] {
        canvas.transformed(mirror, |canvas| {
            let feathers = "M30-15H49Q49-7 44-6H47Q47 2 42 3H44Q44 11 38 12H30Z";
            canvas.fill(feathers, card.inks.spot, 1.0);
            canvas.stroke(&format!("{feathers}M44-6H30M42 3H30"), OUTLINE, 1.1, 1.0);
        });
    }
}

/// Spots on a grid of nine, so that it can show any count up to that.
pub(crate) fn die(count: u8, canvas: &mut Canvas) {
    const FACES: [&[u8]; 10] = [
        &[],
        &[4],
        &[2, 6],
        &[2, 4, 6],
        &[0, 2, 6, 8],
        &[0, 2, 4, 6, 8],
        &[0, 2, 3, 5, 6, 8],
        &[0, 2, 3, 4, 5, 6, 8],
        &[0, 1, 2, 3, 5, 6, 7, 8],
        &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    ];
    let face = rounded(Area::square(23.0), 4.5);
    canvas.transformed("translate(.8 1.8)", |canvas| canvas.fill(&face, OUTLINE, 0.6));
    canvas.fill(&face, "#fffdf4", 1.0);
    canvas.stroke(&face, OUTLINE, 1.3, 1.0);
    for spot in FACES[usize::from(count.min(9))] {
        let at = Point::new(f32::from(spot % 3) - 1.0, f32::from(spot / 3) - 1.0) * 6.0;
        canvas.fill(&circle(at, 2.3), OUTLINE, 1.0);
    }
}
