//! The reference sheet under house rules. It is drawn up for each side and for the original numbers, and wherever those
//! differ the original is shown beside the new, so no rule set has to say which cell a number ends up in.

use crate::{BySide, Chart, Scenario, Side};

impl Scenario {
    pub(crate) fn marked_charts(&self) -> Vec<Chart> {
        let mut original = self.clone();
        original.rules = self.rules.original(&self.options);
        let [first, second] = Side::BOTH.map(|side| (self.rules.reference)(self, side));
        let charts = first.into_iter().zip(second).zip((self.rules.reference)(&original, Side::First));
        let list = Chart::notes("House rules", "T13", self.house_notes().into_iter().map(Vec::from));
        let marked = charts.map(|((first, second), original)| self.marked_chart(&original, BySide([first, second])));
        [list].into_iter().chain(marked).collect()
    }

    fn marked_chart(&self, original: &Chart, charts: BySide<Chart>) -> Chart {
        let mut rows = Vec::new();
        for side in Side::BOTH {
            for (index, row) in charts[side].rows.iter().enumerate() {
                let nth = charts[side].rows[..index].iter().filter(|earlier| earlier[0] == row[0]).count();
                let other = match counterpart(&charts[side.enemy()], row, nth) {
                    Some(_) if side == Side::Second => continue,
                    other => other,
                };
                let was = counterpart(original, row, nth);
                let mut marked = self.marked_row(was, BySide([row, other.unwrap_or(row)]), original.columns.is_empty());
                if other.is_none() {
                    marked[0] = format!("{} ({})", row[0], self.sides[side].name);
                }
                rows.push(marked);
            }
        }
        let BySide([first, second]) = charts;
        let columns = match second.columns.len() == first.columns.len() {
            true => self.marked_row(None, BySide([&first.columns, &second.columns]), false),
            false => first.columns.clone(),
        };
        rows.retain(|row| columns.is_empty() || row.len() == columns.len());
        Chart { rows, columns, ..first }
    }

    fn marked_row(&self, was: Option<&[String]>, rows: BySide<&[String]>, is_prose: bool) -> Vec<String> {
        let cell = |index: usize| {
            let (was, present) = (was.map(|was| was[index].as_str()), BySide(rows.0.map(|row| row[index].as_str())));
            match was {
                Some(was) if is_prose => self.marked_prose(was, present),
                _ => self.marked(was, present),
            }
        };
        (0..rows[Side::First].len()).map(cell).collect()
    }

    /// Only the words that differ: one by one if the texts match word for word, and otherwise from the first to the last.
    fn marked_prose(&self, was: &str, BySide([first, second]): BySide<&str>) -> String {
        let texts = [was, first, second].map(|text| text.split(' ').collect::<Vec<_>>());
        let shortest = texts.iter().map(Vec::len).min().unwrap_or_default();
        let mark = |parts: [String; 3]| {
            let stop = ['.', ',', ';', ':'].into_iter().find(|&stop| parts.iter().all(|part| part.ends_with(stop)));
            let [was, first, second] = parts.each_ref().map(|part| &part[..part.len() - usize::from(stop.is_some())]);
            self.marked(Some(was), BySide([first, second])) + &String::from_iter(stop)
        };
        if texts.iter().all(|text| text.len() == shortest) {
            let words = (0..shortest).map(|index| mark(texts.each_ref().map(|text| text[index].into())));
            return words.collect::<Vec<_>>().join(" ");
        }
        let agree = |words: [&str; 3]| words[0] == words[1] && words[0] == words[2];
        let head = (0..shortest - 1).take_while(|&index| agree(texts.each_ref().map(|text| text[index]))).count();
        let from_the_end = |index: usize| texts.each_ref().map(|text| text[text.len() - 1 - index]);
        let tail = (0..shortest - 1 - head).take_while(|&index| agree(from_the_end(index))).count();
        let middle = mark(texts.each_ref().map(|text| text[head..text.len() - tail].join(" ")));
        [&texts[0][..head], &[&middle], &texts[0][texts[0].len() - tail..]].concat().join(" ")
    }
}

/// The row of another chart that has the same label, and as many like it above.
fn counterpart<'a>(chart: &'a Chart, row: &[String], nth: usize) -> Option<&'a [String]> {
    let other = chart.rows.iter().filter(|other| other[0] == row[0]).nth(nth)?;
    (other.len() == row.len()).then_some(other)
}
