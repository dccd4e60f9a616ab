//! A piece on a free table: its base, which turns, and its emblem, which stays upright. Lengths here are millimetres.

use sandtable_rules::internal::{Arm, Footprint, Uniform};
use sandtable_rules::{PieceView, Side};

use crate::assets::Asset;
use crate::bounds::Area;
use crate::canvas::{Canvas, Inks};
use crate::counter::{Card, FIGURE_MIDDLE, OUTLINE, card, die};
use crate::drawing::{Drawing, Subject};
use crate::dyes::Dyes;
use crate::outline::{circle, polygon};
use crate::point::{Point, UNIT};
use crate::ranks;

/// For a piece that has none.
const PLAIN_FOOTPRINT: Footprint = Footprint::Base { width: 40, depth: 40 };
const SHADOW: f32 = 1.5;
const FRONT_EDGE: f32 = 2.6;
const ROUNDEL_RADIUS: f32 = 6.3;
/// Round a roundel. The lower right is filled last, since a gauge goes there.
const BADGE_SEATS: [Point; 4] =
    [Point::new(9.5, -3.5), Point::new(-9.5, -3.5), Point::new(-8.5, 6.0), Point::new(8.5, 6.0)];
/// A disc is drawn at this radius, and scaled to its own.
const DISC: f32 = 50.0;
const DISC_FACE: f32 = 43.0;
const DISC_BADGE_BEARINGS: [f32; 4] = [-140.0, -40.0, -172.0, -8.0];
const OVERPRINT_SIDE: f32 = 74.0;

/// Only what shows, so that like pieces share one drawing.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Base {
    stand: Stand,
    plan: Option<Asset>,
    /// How many men are on its plan, if its player says.
    men: Option<(u8, Arm)>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Emblem {
    stand: Stand,
    device: Device,
    /// What is left, and what there was.
    figures: [u8; 2],
    badges: Vec<Asset>,
    gauge: Option<u8>,
}

/// What a base and its emblem have in common.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Stand {
    side: Side,
    uniform: Uniform,
    is_round: bool,
    size: Point,
    /// The size as it is drawn.
    area: Area,
    overprints: Vec<Asset>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Device {
    Silhouette(Asset),
    Roundel(Asset),
    /// The plan on its base says all.
    None,
}

/// A piece's base from above, centred on the origin and facing north. `square` is the millimetres to a table unit.
/// Its bounds are a little larger than its footprint, for a shadow.
pub fn base(piece: &PieceView, square: f32) -> Drawing {
    let stand = Stand::of(piece, square);
    let plan = Asset::plan(piece.look).filter(|_| !stand.is_round);
    let men = piece.livery.figures_left(piece.strength, piece.full_strength).zip(Arm::of(piece.look));
    Drawing::new(stand.area.grown(SHADOW * stand.scale()), Subject::Base(Base { stand, plan, men }))
}

/// What is laid upright on the middle of a [`base`]: its sign or silhouette, its figures left and its badges.
pub fn emblem(piece: &PieceView, square: f32) -> Drawing {
    let stand = Stand::of(piece, square);
    let device = match Asset::plan(piece.look).filter(|_| !stand.is_round) {
        Some(_) => Asset::emblem(piece.look).map_or(Device::None, Device::Roundel),
        None => Device::Silhouette(Asset::piece(piece.look)),
    };
    let area = Area::square(if stand.is_round { stand.size.x * 1.2 } else { 32.0 } * stand.scale());
    let figures =
        if stand.is_round && piece.full_strength > 1 { [piece.strength, piece.full_strength] } else { [0; 2] };
    let badges = piece.markers.iter().filter_map(|word| Asset::badge(word)).collect();
    Drawing::new(area, Subject::Emblem(Emblem { stand, device, figures, badges, gauge: piece.gauge }))
}

impl Stand {
    fn of(piece: &PieceView, square: f32) -> Self {
        let footprint = piece.footprint.unwrap_or(PLAIN_FOOTPRINT);
        let [width, depth] = footprint.size().map(|length| length.max(1.0) as f32);
        let size = Point::new(width, depth);
        let corner = size * (UNIT / square.max(1.0) / 2.0);
        Self {
            side: piece.side,
            uniform: piece.livery.uniform,
            is_round: matches!(footprint, Footprint::Disc { .. }),
            size,
            area: Area::around([corner * -1.0, corner]),
            overprints: piece.markers.iter().filter_map(|word| Asset::overprint(word)).collect(),
        }
    }

    fn scale(&self) -> f32 {
        self.area.size().x / self.size.x
    }

    fn paint(&self, canvas: &mut Canvas, paint: impl FnOnce(&Card, &mut Canvas)) {
        let scale = self.scale() * if self.is_round { self.size.x / 2.0 / DISC } else { 1.0 };
        canvas.transformed(&format!("scale({scale})"), |canvas| paint(card(self.side), canvas));
    }

    /// Over an outline that is no larger than a square of this side.
    fn overprint(&self, outline: &str, side: f32, canvas: &mut Canvas) {
        for overprint in &self.overprints {
            canvas.clipped(outline, |canvas| {
                canvas.stamp_in(&card(self.side).inks, overprint, Point::ORIGIN, side / OVERPRINT_SIDE);
            });
        }
    }
}

impl Base {
    pub fn paint(&self, canvas: &mut Canvas) {
        let print = if self.stand.is_round { Self::disc } else { Self::oblong };
        self.stand.paint(canvas, |card, canvas| print(self, card, canvas));
    }

    fn oblong(&self, card: &Card, canvas: &mut Canvas) {
        let Point { x: width, y: depth } = self.stand.size;
        let area = Area::around([self.stand.size * -0.5, self.stand.size * 0.5]);
        let outline = polygon(&area.corners());
        shadow(&outline, SHADOW, canvas);
        canvas.fill(&outline, card.inks.paper, 1.0);
        canvas.fill(&outline, card.keyline, 0.2);
        // Without this, dark bases in a line run into one.
        canvas.stroke(&polygon(&area.grown(-0.9).corners()), card.inks.tint, 0.6, 0.8);
        canvas.fill(&format!("M{}h{width}v{FRONT_EDGE}h-{width}Z", area.min), card.inks.spot, 1.0);
        if let Some(plan) = &self.plan {
            let dyes = Dyes::of_a_plan(&card.inks, self.stand.uniform);
            canvas.clipped(&outline, |canvas| match self.men {
                Some((count, arm)) => {
                    let (places, scale) = ranks::on_a_base(count, arm, self.stand.size);
                    canvas.stamp_manned(&dyes.inks(), plan, &places, scale);
                }
                None => canvas.stamp_in(&dyes.inks(), plan, Point::ORIGIN, 1.0),
            });
        }
        let behind_the_front = Area { min: area.min + Point::new(0.0, FRONT_EDGE / 2.0), ..area };
        self.stand.overprint(&polygon(&behind_the_front.corners()), width.max(depth), canvas);
        canvas.stroke(&polygon(&area.grown(-0.3).corners()), OUTLINE, 0.6, 1.0);
    }

    /// The rim is plain for one side and beaded for the other.
    fn disc(&self, card: &Card, canvas: &mut Canvas) {
        let (outline, milling) = (circle(Point::ORIGIN, DISC), circle(Point::ORIGIN, (DISC + DISC_FACE) / 2.0 - 0.3));
        shadow(&outline, SHADOW * 2.0 * DISC / self.stand.size.x, canvas);
        canvas.fill(&outline, card.inks.spot, 1.0);
        match self.stand.side {
            Side::First => canvas.stroke(&milling, card.inks.paper, 0.9, 0.8),
            Side::Second => canvas.dashes(&milling, card.band, 2.8, 1.0, "0.1 7.963"),
        }
        canvas.fill(&circle(Point::ORIGIN, DISC_FACE), card.inks.paper, 1.0);
        self.stand.overprint(&outline, 2.0 * DISC, canvas);
        canvas.stroke(&circle(Point::ORIGIN, DISC - 0.6), OUTLINE, 1.2, 1.0);
    }
}

/// Even all round, since a base turns.
fn shadow(outline: &str, reach: f32, canvas: &mut Canvas) {
    for share in [0.7, 1.3, 1.9] {
        canvas.stroke(outline, OUTLINE, reach * share, 0.12);
    }
}

impl Emblem {
    pub fn paint(&self, canvas: &mut Canvas) {
        let print = if self.stand.is_round { Self::on_a_disc } else { Self::on_an_oblong };
        self.stand.paint(canvas, |card, canvas| print(self, card, canvas));
    }

    fn on_an_oblong(&self, card: &Card, canvas: &mut Canvas) {
        match &self.device {
            Device::Roundel(sign) => {
                let roundel = circle(Point::ORIGIN, ROUNDEL_RADIUS);
                let name = ["ivory-reversed", "ebony-reversed"][self.stand.side.index()];
                let reversed = Inks { name, ink: card.inks.paper, paper: card.inks.ink, ..card.inks };
                canvas.fill(&roundel, reversed.paper, 1.0);
                canvas.stamp_in(&reversed, sign, Point::ORIGIN, ROUNDEL_RADIUS / 12.6);
                canvas.stroke(&roundel, card.inks.spot, 0.5, 1.0);
                self.stand.overprint(&circle(Point::ORIGIN, ROUNDEL_RADIUS + 0.25), 2.0 * ROUNDEL_RADIUS + 1.0, canvas);
            }
            Device::Silhouette(figure) => {
                let scale = self.stand.size.x.min(self.stand.size.y).min(30.0) / 120.0;
                canvas.stamp_in(&self.dyes(card).inks(), figure, FIGURE_MIDDLE * -scale, scale);
            }
            Device::None => {}
        }
        self.tally(BADGE_SEATS, 0.42, canvas);
    }

    fn on_a_disc(&self, card: &Card, canvas: &mut Canvas) {
        let (face, [left, full]) = (circle(Point::ORIGIN, DISC_FACE), self.figures);
        canvas.fill(&face, card.inks.paper, 1.0);
        if let Device::Silhouette(figure) = &self.device {
            let (rise, scale) = if full > 0 { (8.0, 0.57) } else { (4.0, 0.62) };
            canvas.stamp_in(&self.dyes(card).inks(), figure, FIGURE_MIDDLE * -scale - Point::new(0.0, rise), scale);
        }
        self.stand.overprint(&face, 2.0 * DISC, canvas);
        canvas.stroke(&face, OUTLINE, 0.8, 0.8);
        if full > 0 {
            pips(left, full, card, canvas);
        }
        // Badges are the same size on a disc of any size.
        self.tally(
            DISC_BADGE_BEARINGS.map(|degrees| Point::polar(degrees, 44.5)),
            110.0 / self.stand.size.x.max(90.0),
            canvas,
        );
    }

    fn dyes<'a>(&self, card: &'a Card) -> Dyes<'a> {
        Dyes::of_a_figure(&card.inks, self.stand.uniform)
    }

    fn tally(&self, seats: [Point; 4], scale: f32, canvas: &mut Canvas) {
        for (badge, at) in self.badges.iter().zip(seats) {
            canvas.stamp(badge, at, scale);
        }
        if let Some(count) = self.gauge {
            canvas.transformed(&format!("translate({}) scale({scale})", seats[3]), |canvas| die(count, canvas));
        }
    }
}

/// Along the foot of a disc, and hollow once lost.
fn pips(left: u8, full: u8, card: &Card, canvas: &mut Canvas) {
    let pitch = (150.0 / f32::from(full)).min(18.0);
    let place = |pip: u8| Point::polar(90.0 - (f32::from(pip) - f32::from(full - 1) / 2.0) * pitch, 39.5);
    let (band, radius) = (format!("M{}A39.5 39.5 0 0 0 {}", place(0), place(full - 1)), pitch * 0.26);
    canvas.stroke(&band, OUTLINE, 15.2, 1.0);
    canvas.stroke(&band, card.band, 13.6, 1.0);
    for pip in 0..full {
        if pip < left {
            canvas.fill(&circle(place(pip), radius), card.inks.ink, 1.0);
        } else {
            canvas.stroke(&circle(place(pip), radius * 0.85), card.inks.ink, 1.0, 0.5);
        }
    }
}
