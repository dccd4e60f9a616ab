//! A free table drawn in text, to scale, with its millimetres in the margins.

use std::fmt;

use sandtable_rules::internal::Footprint;
use sandtable_rules::{PieceView, Scenario};

use crate::map::{bearing, glyph};

const MOST_COLUMNS: f64 = 96.0;
const MOST_ROWS: f64 = 30.0;
/// A letter is about twice as tall as it is wide.
const ASPECT: f64 = 2.0;
/// The millimetres between marks: the first that leaves room for their numbers.
const INTERVALS: [f64; 4] = [100.0, 200.0, 500.0, 1000.0];
const BASE: char = '░';

pub struct Plan {
    size: [f64; 2],
    /// The millimetres in one letter, across and down.
    scale: [f64; 2],
    interval: f64,
    rows: Vec<Vec<char>>,
}

impl Plan {
    /// The terrain alone. None for a grid.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        let size @ [width, depth] = scenario.table.size()?;
        let across = (width / MOST_COLUMNS).max(depth / MOST_ROWS / ASPECT);
        let interval = INTERVALS.into_iter().find(|interval| interval / across >= 5.0).unwrap_or(width);
        let rows =
            vec![vec![' '; (width / across).round() as usize]; (depth / across / ASPECT).round().max(1.0) as usize];
        let mut plan = Self { size, scale: [across, across * ASPECT], interval, rows };
        for at in plan.marks(0).flat_map(|x| plan.marks(1).map(move |y| [x, y])).collect::<Vec<_>>() {
            plan.put(at, '.');
        }
        for feature in &scenario.terrain {
            let mark = glyph(feature.kind.look);
            plan.fill(mark, |at| feature.covers(at));
            // A path may be narrower than a letter.
            for leg in feature.points.windows(2).filter(|_| feature.width.is_some()) {
                let along =
                    |step| [0, 1].map(|axis| leg[0][axis] + (leg[1][axis] - leg[0][axis]) * f64::from(step) / 200.0);
                (0..=200).for_each(|step| plan.put(along(step), mark));
            }
        }
        Some(plan)
    }

    /// Each piece's base, and over it its counter, which gives way by a row or two to those before it.
    pub fn set_out(&mut self, counters: &[(&PieceView, String)]) {
        let posed = || counters.iter().filter_map(|(piece, text)| Some((piece.footprint?, piece.place.pose()?, text)));
        posed().for_each(|(footprint, pose, _)| self.fill(BASE, |at| footprint.covers(pose, at)));
        let mut written = Vec::<(usize, std::ops::Range<usize>)>::new();
        for (footprint, pose, counter) in posed() {
            let arrow = if matches!(footprint, Footprint::Disc { .. }) { "" } else { bearing(pose.degrees()) };
            let letters: Vec<_> = counter.chars().chain(arrow.chars()).collect();
            let [column, row] = self.letter(footprint.centre(pose));
            let start = column.saturating_sub(letters.len() / 2).min(self.rows[0].len().saturating_sub(letters.len()));
            let span = start..start + letters.len();
            let is_free = |row: &usize| {
                written.iter().all(|(other, taken)| other != row || taken.end <= span.start || span.end <= taken.start)
            };
            let near = [0, 1, -1, 2, -2, 3, -3].into_iter().filter_map(|step| row.checked_add_signed(step));
            let row = near.filter(|&row| row < self.rows.len()).find(is_free).unwrap_or(row);
            self.rows[row].iter_mut().skip(start).zip(letters).for_each(|(slot, letter)| *slot = letter);
            written.push((row, span));
        }
    }

    /// The millimetres that are marked along an axis.
    fn marks(&self, axis: usize) -> impl Iterator<Item = f64> {
        (0..).map(|nth| f64::from(nth) * self.interval).take_while(move |&mark| mark < self.size[axis])
    }

    /// Its column and its row.
    fn letter(&self, at: [f64; 2]) -> [usize; 2] {
        let counts = [self.rows[0].len(), self.rows.len()];
        [0, 1].map(|axis| ((at[axis] / self.scale[axis]) as usize).min(counts[axis] - 1))
    }

    fn put(&mut self, at: [f64; 2], mark: char) {
        let [column, row] = self.letter(at);
        self.rows[row][column] = mark;
    }

    fn fill(&mut self, mark: char, covers: impl Fn([f64; 2]) -> bool) {
        for (row, letters) in self.rows.iter_mut().enumerate() {
            let middle = |column: usize| [(column as f64 + 0.5) * self.scale[0], (row as f64 + 0.5) * self.scale[1]];
            letters
                .iter_mut()
                .enumerate()
                .filter(|(column, _)| covers(middle(*column)))
                .for_each(|(_, slot)| *slot = mark);
        }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = |x| self.letter([x, 0.0])[0];
        let numbers = self.marks(0).fold(String::new(), |line, x| format!("{line:0$}{x}", column(x)));
        let border = "─".repeat(self.rows[0].len());
        writeln!(f, "  mm  {numbers}\n     ┌{border}┐")?;
        for (row, letters) in self.rows.iter().enumerate() {
            let number = self.marks(1).find(|&y| self.letter([0.0, y])[1] == row).map(|y| y.to_string());
            writeln!(f, "{:>4} │{}│", number.unwrap_or_default(), String::from_iter(letters))?;
        }
        write!(f, "     └{border}┘")
    }
}
