//! The rules on one page, in the largest type at which they fit.

use sandtable_rules::Scenario;
use sandtable_rules::internal::Chart;

use crate::print::Section;
use crate::print::layout::{Align, Block, Book, Colour, Face, Prose, Style, Table};
use crate::print::layout::{column_width, columns, height_of, masthead};

/// In quarters of a point.
const SIZES: std::ops::RangeInclusive<u8> = 22..=40;

/// Charts that need the page's whole width, and those that go in two columns above them.
struct Setting {
    narrow: Vec<Block>,
    wide: Vec<Block>,
}

pub(super) fn write(scenario: &Scenario, book: &mut Book) {
    let (charts, width) = (scenario.reference(), book.width());
    book.begin(Section::Reference, Section::Reference.label(), None);
    book.add([masthead(Section::Reference.label(), scenario.rules.title, "", width)]);
    let set = |quarters: u8| Setting::of(&charts, f64::from(quarters) / 4.0, width);
    let sizes: Vec<_> = SIZES.collect();
    let fitting = sizes.partition_point(|&size| set(size).height(width) < book.room());
    let Setting { narrow, wide } = set(sizes[fitting.saturating_sub(1)]);
    book.add_in_columns(narrow, 2);
    book.add(wide);
}

impl Setting {
    fn of(charts: &[Chart], size: f64, width: f64) -> Self {
        let (mut setting, column) = (Self { narrow: Vec::new(), wide: Vec::new() }, column_width(width, 2));
        for chart in charts {
            let table = table(chart, size);
            let [least, most] = table.widths();
            let is_wide = least > 0.8 * column || (chart.columns.len() > 4 && most > 1.5 * column);
            let (blocks, width) = if is_wide { (&mut setting.wide, width) } else { (&mut setting.narrow, column) };
            blocks.push(title(chart, size, width));
            // A short chart is not parted.
            let rows = table.blocks(width);
            let last = if rows.len() <= 8 { rows.len().saturating_sub(1) } else { 2 };
            blocks.extend(
                rows.into_iter().enumerate().map(|(index, row)| if index < last { row.leading() } else { row }),
            );
        }
        setting
    }

    fn height(&self, width: f64) -> f64 {
        let gaps: f64 =
            [&self.narrow, &self.wide].iter().filter_map(|blocks| blocks.first()).map(|first| first.above).sum();
        columns(&self.narrow, 2, width, f64::INFINITY).0.height + height_of(&self.wide) + gaps + 1.0
    }
}

fn title(chart: &Chart, size: f64, width: f64) -> Block {
    let words = Prose::new(&chart.title, Face::Bold.at(size * 1.15).inked(Colour::RED))
        .then(chart.rule, Style::ASIDE.sized(size * 0.9))
        .block(width - 6.0, Align::Left, 3);
    let mut title = Block::new(width, words.height + 2.0);
    title.fill(title.area(), Colour::TINT);
    title.rule(0.3, Colour::RED.pen(0.6));
    title.put(words, (3.0, 1.2));
    title.after(size * 0.8).leading()
}

fn table(chart: &Chart, size: f64) -> Table {
    let count = chart.rows.iter().map(Vec::len).chain([chart.columns.len()]).max().unwrap_or(0);
    let column = |index: usize| {
        let is_brief =
            index > 0 && chart.rows.iter().filter_map(|row| row.get(index)).all(|text| text.chars().count() <= 9);
        (chart.columns.get(index).map_or("", String::as_str), if is_brief { Align::Centre } else { Align::Left })
    };
    let mut table = Table::new((0..count).map(column), size);
    for row in &chart.rows {
        let face = |index: usize| if index == 0 && count > 1 { Face::Bold } else { Face::Serif };
        table.row(row.iter().enumerate().map(|(index, text)| Prose::new(text, face(index).at(size)).into()));
    }
    table
}
