//! The quick-reference sheet that players keep by a real table.

use crate::words::{capitalised, spaced};
use crate::{Scenario, Side};

/// The cells of a chart's row, from anything that can be displayed.
macro_rules! row {
    ($($cell:expr),+ $(,)?) => { vec![$($cell.to_string()),+] };
}
pub(crate) use row;

/// A row of [`Chart::notes`]: a label, and then a text as `format!` takes it.
macro_rules! note {
    ($label:expr, $($text:tt)+) => { vec![$label.to_string(), format!($($text)+)] };
}
pub(crate) use note;

/// One table of a reference sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chart {
    pub title: String,
    /// Where the manual has it in full: "M8", or "M8-M10".
    pub rule: &'static str,
    /// Empty if it has no heading row. Its rows are then a short label and a text, which may need wrapping.
    pub columns: Vec<String>,
    /// All of one length.
    pub rows: Vec<Vec<String>>,
    pub(crate) is_to_be_merged: bool,
}

impl Chart {
    /// What stands in a cell that has nothing to say.
    pub(crate) const NONE: &str = "–";

    pub(crate) fn table(
        title: &str,
        rule: &'static str,
        columns: &[&str],
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let columns = columns.iter().map(|&column| column.into()).collect();
        Self { title: title.into(), rule, columns, rows: rows.into_iter().collect(), is_to_be_merged: false }
    }

    /// Each row is a label and a text.
    pub(crate) fn notes(title: &str, rule: &'static str, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self::table(title, rule, &[], rows)
    }

    /// T11, as a row of notes.
    pub(crate) fn usual_start() -> Vec<String> {
        note!("Start", "Deploy in the quarter nearest your edge. The higher D6 moves first.")
    }

    /// Neighbouring rows that differ only in their first cell become one, once house rules have been marked in them.
    pub(crate) fn merged(self) -> Self {
        Self { is_to_be_merged: true, ..self }
    }

    fn finished(mut self) -> Self {
        self.rows.dedup_by(|next, kept| {
            let is_alike = self.is_to_be_merged && next[1..] == kept[1..];
            if is_alike {
                kept[0] = format!("{}, {}", kept[0], next[0].to_lowercase());
            }
            is_alike
        });
        self
    }

    /// `machine-gun` as "Machine gun".
    pub(crate) fn name(word: &str) -> String {
        capitalised(&spaced(word))
    }

    pub(crate) fn or_none(value: Option<impl ToString>) -> String {
        value.map_or_else(|| Self::NONE.into(), |value| value.to_string())
    }

    /// A number, unless it is nought.
    pub(crate) fn amount(number: impl Into<u16>) -> String {
        Self::or_none(Some(number.into()).filter(|&number| number > 0))
    }

    pub(crate) fn yes(holds: bool) -> &'static str {
        if holds { "yes" } else { Self::NONE }
    }

    /// "3 2 1".
    pub(crate) fn series(numbers: &[u8]) -> String {
        let numbers: Vec<_> = numbers.iter().map(u8::to_string).collect();
        Self::or_none((!numbers.is_empty()).then(|| numbers.join(" ")))
    }

    /// Those of the words that hold, with commas.
    pub(crate) fn such<T: ToString>(words: impl IntoIterator<Item = (bool, T)>) -> String {
        let words: Vec<_> = words.into_iter().filter(|word| word.0).map(|word| word.1.to_string()).collect();
        Self::or_none((!words.is_empty()).then(|| words.join(", ")))
    }
}

#[doc(hidden)]
impl Scenario {
    /// Enough of the rules to play from, as this scenario's options have them, in about one page. It tells no side's
    /// secrets. House rules are listed first, and each number that they change has the original beside it.
    pub fn reference(&self) -> Vec<Chart> {
        let charts =
            if self.has_house_rules() { self.marked_charts() } else { (self.rules.reference)(self, Side::First) };
        charts.into_iter().filter(|chart| !chart.rows.is_empty()).map(Chart::finished).collect()
    }

    /// T8: how each side `wins` outright, and what decides at the limit if the scenario's own terms do not.
    pub(crate) fn victory(&self, rule: &'static str, wins: impl Fn(Side) -> String, at_limit: Option<&str>) -> Chart {
        let outright = Side::BOTH.map(|side| {
            let has_an_objective = self.objectives.iter().any(|objective| objective.side == side);
            note!(
                self.sides[side].name,
                "Wins {}{}.",
                wins(side),
                if has_an_objective { ", or by an objective" } else { "" }
            )
        });
        let otherwise = match self.winner_at_limit {
            Some(side) => format!("the battle goes to {}", self.sides[side].name),
            None => at_limit.unwrap_or("the side that has lost the smaller share of its units wins").into(),
        };
        let first = if self.objectives.is_empty() { "" } else { "a side that alone has met an objective wins; else " };
        let limit = row![format!("After turn {}", self.turns), capitalised(&format!("{first}{otherwise}."))];
        Chart::notes("Victory", rule, outright.into_iter().chain([limit]))
    }
}
