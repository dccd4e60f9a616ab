//! Fords and bridges, laid from bank to bank.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Water;
use crate::canvas::Canvas;
use crate::outline::{circle, curve};
use crate::point::{Point, UNIT};
use crate::relief::Depths;
use crate::theatre::Palette;

/// The farthest that a bank can be from the middle of a cell and still belong to its crossing.
const LONGEST_REACH: u8 = 66;

/// A line across the water, which runs along the x axis once `transform` is applied.
pub(crate) struct Span {
    pub middle: Point,
    pub degrees: f32,
    /// The distance to the bank behind and ahead, or nothing where the water goes on into the next cell.
    pub banks: [Option<f32>; 2],
}

impl Span {
    /// The way that a road goes over, or else the shortest. Where the water is wider than the cell, it lines up with
    /// the next crossing.
    pub fn across(water: &Water, depths: &Depths, centre: Point) -> Self {
        let along = |degrees: f32| {
            let bank = |degrees: f32| {
                (0..=LONGEST_REACH).map(f32::from).find(|&far| depths.at(centre + Point::polar(degrees, far)) < 0.0)
            };
            Self { middle: centre, degrees, banks: [bank(degrees + 180.0), bank(degrees)] }
        };
        if let Some(heading) = water.roads.heading(centre) {
            return along(heading);
        }
        let shorter = |best: Self, next: Self| if next.length() < best.length() { next } else { best };
        let shortest = (1..6u8).map(|step| along(f32::from(step) * 30.0)).fold(along(0.0), shorter);
        let next = water.cells.iter().find(|(other, wet)| wet.is_crossing() && other.adjoins(centre));
        match next {
            Some((next, _)) if shortest.banks.contains(&None) => along((*next - centre).degrees().rem_euclid(180.0)),
            _ => shortest,
        }
    }

    fn length(&self) -> f32 {
        self.banks.iter().map(|bank| bank.unwrap_or(UNIT)).sum()
    }

    /// Where it starts and stops, `landing` beyond each bank.
    fn ends(&self, landing: f32) -> (f32, f32) {
        let [behind, ahead] = self.banks.map(|bank| bank.map_or(UNIT / 2.0, |bank| bank + landing));
        (-behind, ahead)
    }

    fn transform(&self) -> String {
        format!("translate({}) rotate({})", self.middle, self.degrees)
    }

    /// The beaten track that leads down to each bank.
    pub fn approaches(&self, palette: &Palette, canvas: &mut Canvas) {
        canvas.transformed(&self.transform(), |canvas| {
            for (landing, width) in [(20.0, 16.0), (12.0, 24.0), (4.0, 32.0)] {
                let (from, to) = self.ends(landing);
                canvas.stroke(&format!("M{from} 0H{to}"), &palette.shore, width, 0.5);
            }
            let (from, to) = self.ends(26.0);
            canvas.dashes(&format!("M{from} -4.5H{to}M{from} 4.5H{to}"), &palette.ink, 1.0, 0.4, "7 3");
        });
    }

    /// The sand that shows through the water at a ford.
    pub fn shoal(&self, palette: &Palette, canvas: &mut Canvas) {
        let (from, to) = self.ends(8.0);
        canvas.transformed(&self.transform(), |canvas| {
            for half in [40.0, 33.0, 26.0, 19.0] {
                let (waist, length) = (half * 0.5, to - from);
                let bar =
                    format!("M{from} -{half}q{0} {waist} {length} 0V{half}q-{0} -{waist} -{length} 0Z", length / 2.0);
                canvas.fill(&bar, &palette.shore, 0.24);
            }
        });
    }

    pub fn stepping_stones(&self, canvas: &mut Canvas) {
        let chance = &mut Pcg32::seed_from_u64(3);
        let (from, to) = self.ends(4.0);
        let count = ((to - from) / 7.0).max(1.0) as u8;
        canvas.transformed(&self.transform(), |canvas| {
            for i in 0..=count {
                let side = if i.is_multiple_of(2) { -5.0 } else { 5.0 };
                let x = from + (to - from) * f32::from(i) / f32::from(count);
                let at = Point::new(x, side + chance.random_range(-1.5..1.5));
                let corner = |i: u8| at + Point::polar(f32::from(i) * 60.0, chance.random_range(3.8..6.0));
                let stone = curve(&(0..6).map(corner).collect::<Vec<_>>());
                canvas.stroke(&stone, "#fff", 5.0, 0.5);
                canvas.stroke(&stone, "#4a3f34", 1.8, 1.0);
                canvas.fill(&stone, "#b3a691", 1.0);
                canvas.fill(&circle(at - Point::new(0.7, 0.7), 2.5), "#d6cbb5", 1.0);
            }
        });
    }

    /// Parapets that splay at each end, over two piers with pointed cutwaters.
    pub fn stone_bridge(&self, canvas: &mut Canvas) {
        let (from, to) = self.ends(7.0);
        let deck = format!("M{from} -13H{to}V13H{from}Z");
        let arches = format!("M{} -13H{}V13H{0}Z", from + 7.0, to - 7.0);
        canvas.transformed(&format!("translate(5 6) {}", self.transform()), |canvas| {
            canvas.fill(&arches, "#10222b", 0.4)
        });
        canvas.transformed(&self.transform(), |canvas| {
            canvas.stroke(&format!("M{} 0H{}", from - 4.0, to + 4.0), "#e4d09f", 17.0, 1.0);
            let pier = |share: f32| format!("M{:.1} -21l4.5 7v28l-4.5 7-4.5-7v-28Z", from + (to - from) * share);
            let piers = pier(0.34) + &pier(0.66);
            canvas.fill(&piers, "#a39b88", 1.0);
            canvas.stroke(&piers, "#463e34", 1.0, 1.0);
            canvas.fill(&deck, "#d9cda9", 1.0);
            let setts: String =
                (-2..=2i8).map(|row| format!("M{} {}H{to}", from + f32::from(row % 2) * 2.0, row * 4)).collect();
            canvas.dashes(&setts, "#a99c78", 2.0, 0.55, "1.4 3.4");
            let parapet = |y: f32| {
                format!(
                    "M{} {}Q{from} {y} {} {y}H{}Q{to} {y} {} {}",
                    from - 5.0,
                    y * 1.4,
                    from + 6.0,
                    to - 6.0,
                    to + 5.0,
                    y * 1.4
                )
            };
            let parapets = parapet(-12.5) + &parapet(12.5);
            canvas.stroke(&parapets, "#463e34", 5.6, 1.0);
            canvas.stroke(&parapets, "#a39b88", 3.8, 1.0);
            canvas.dashes(&parapets, "#e2dbc8", 2.8, 1.0, "3 4");
        });
    }

    pub fn timber_bridge(&self, canvas: &mut Canvas) {
        let (from, to) = self.ends(11.0);
        let deck = format!("M{from} -14H{to}V14H{from}Z");
        canvas
            .transformed(&format!("translate(3 5) {}", self.transform()), |canvas| canvas.fill(&deck, "#10222b", 0.38));
        let spaced = |gap: f32| {
            let count = ((to - from) / gap).round().max(1.0) as u8;
            (0..=count).map(move |i| from + (to - from) * f32::from(i) / f32::from(count))
        };
        canvas.transformed(&self.transform(), |canvas| {
            let beams: String = spaced(24.0).map(|x| format!("M{x:.1} -19V19")).collect();
            canvas.stroke(&beams, "#3f2915", 4.0, 1.0);
            canvas.fill(&deck, "#c79a5c", 1.0);
            let worn: String = spaced(14.4).map(|x| format!("M{x:.1} -12V12")).collect();
            canvas.stroke(&worn, "#e6c386", 4.0, 0.6);
            let planks: String = spaced(4.8).map(|x| format!("M{x:.1} -14V14")).collect();
            canvas.stroke(&planks, "#5d3f1c", 0.7, 0.8);
            let rails = format!("M{from} -13.5H{to}M{from} 13.5H{to}");
            canvas.stroke(&rails, "#3f2915", 4.0, 1.0);
            canvas.stroke(&rails, "#a87840", 1.8, 1.0);
            let posts: String = spaced(24.0).map(|x| format!("M{x:.1} -13.5h.1M{x:.1} 13.5h.1")).collect();
            canvas.stroke(&posts, "#3f2915", 6.0, 1.0);
            canvas.stroke(&posts, "#e6c386", 3.2, 1.0);
        });
    }
}
