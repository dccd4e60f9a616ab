//! A player's own uniform and figures: a ribbon on a counter, and the men on a base.

use sandtable_rules::PieceView;
use sandtable_rules::internal::{Arm, Uniform};

use crate::canvas::{Canvas, Inks};
use crate::point::Point;

const RIBBON: Point = Point::new(62.0, 5.2);
/// More figures than this stand in two ranks on a ribbon.
const LONGEST_RANK: u8 = 16;
/// The clear ground on each side of an element's roundel: from the middle, and from the edges.
const ROUNDEL: f32 = 6.4;
const MARGIN: Point = Point::new(0.8, 2.6);

/// The strip along a counter in the true colours of its uniform. It is cut into figures if their number is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ribbon {
    pub uniform: Uniform,
    /// What is left, and what there was.
    pub figures: Option<[u8; 2]>,
}

impl Ribbon {
    pub fn of(piece: &PieceView) -> Self {
        let left = piece.livery.figures_left(piece.strength, piece.full_strength);
        Self { uniform: piece.livery.uniform, figures: left.zip(piece.livery.figures).map(Into::into) }
    }

    /// The room that it takes.
    pub fn height(self) -> f32 {
        if self.figures.is_some() || self.uniform.colours().next().is_some() { RIBBON.y + 1.6 } else { 0.0 }
    }

    /// With its foot just above this line.
    pub fn paint(self, foot: f32, inks: &Inks, canvas: &mut Canvas) {
        let corner = Point::new(-RIBBON.x / 2.0, foot - self.height());
        let block = |at: Point, size: Point| format!("M{}h{}v{}h-{}Z", corner + at, size.x, size.y, size.x);
        let Some([left, full]) = self.figures else {
            let Uniform { coat, trousers, facings, hat, .. } = self.uniform;
            let stripes = [(coat, 1.0), (trousers, 0.5), (facings, 0.3), (hat, 0.1)];
            let stripes = stripes.into_iter().filter_map(|(colour, share)| Some((colour?, share)));
            for (nth, (colour, share)) in stripes.enumerate() {
                let width = RIBBON.x * if nth == 0 { 1.0 } else { share };
                let stripe = block(Point::new((RIBBON.x - width) / 2.0, 0.0), Point::new(width, RIBBON.y));
                canvas.fill(&stripe, &colour.hex(), 1.0);
            }
            return canvas.stroke(
                &if self.height() > 0.0 { block(Point::ORIGIN, RIBBON) } else { String::new() },
                inks.ink,
                0.7,
                0.85,
            );
        };
        let ranks = if full > LONGEST_RANK { 2 } else { 1 };
        let files = f32::from(full.div_ceil(ranks));
        let pitch = Point::new((RIBBON.x / files).min(7.0), (RIBBON.y + 0.8) / f32::from(ranks));
        let cloth = self.uniform.colours().next().map_or(inks.tint.into(), |(_, colour)| colour.hex());
        for figure in 0..full {
            let (file, rank) = (f32::from(figure / ranks), f32::from(figure % ranks));
            let at = Point::new(RIBBON.x / 2.0 + (file - files / 2.0 + 0.14) * pitch.x, rank * pitch.y);
            let man = block(at, Point::new(pitch.x * 0.72, pitch.y - 0.8));
            if figure < left {
                canvas.fill(&man, &cloth, 1.0);
            }
            canvas.stroke(&man, inks.ink, 0.55, if figure < left { 0.9 } else { 0.25 });
        }
    }
}

/// Where so many men stand on an element's base, half on each flank, and how large each is drawn. In millimetres.
pub(crate) fn on_a_base(count: u8, arm: Arm, base: Point) -> (Vec<Point>, f32) {
    let man = if arm == Arm::Horse { Point::new(7.5, 25.0) } else { Point::new(6.5, 6.0) };
    let (room, half) = (Point::new(base.x / 2.0 - ROUNDEL - MARGIN.x, base.y - 2.0 * MARGIN.y), count.div_ceil(2));
    let pitch = |files: u8| Point::new(room.x / f32::from(files), room.y / f32::from(half.div_ceil(files)));
    let scale = |files: u8| (pitch(files).x / man.x).min(pitch(files).y / man.y).clamp(0.1, 1.1);
    let files = (1..=half).max_by(|&one, &other| scale(one).min(0.95).total_cmp(&scale(other).min(0.95))).unwrap_or(1);
    let (pitch, ranks) = (pitch(files), f32::from(half.div_ceil(files)));
    let depth = pitch.y.min(man.y * 1.3);
    let place = |figure: u8| {
        let (file, rank) = (f32::from(figure / 2 % files), f32::from(figure / 2 / files));
        let flank = if figure.is_multiple_of(2) { -1.0 } else { 1.0 };
        Point::new(flank * (ROUNDEL + (file + 0.5) * pitch.x), 1.6 + (rank - (ranks - 1.0) / 2.0) * depth)
    };
    ((0..count).map(place).collect(), scale(files))
}
