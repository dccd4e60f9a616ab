//! Text in aligned columns.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

pub struct Columns<const N: usize> {
    aligns: [Align; N],
    headings: Option<[String; N]>,
    rows: Vec<[String; N]>,
}

impl<const N: usize> Columns<N> {
    pub fn headed(columns: [(&str, Align); N]) -> Self {
        let headings = Some(columns.map(|(heading, _)| heading.into()));
        Self { aligns: columns.map(|(_, align)| align), headings, rows: Vec::new() }
    }

    /// Without headings, and indented as a list is.
    pub fn bare() -> Self {
        Self { aligns: [Align::Left; N], headings: None, rows: Vec::new() }
    }

    pub fn row(&mut self, cells: [&dyn fmt::Display; N]) {
        self.rows.push(cells.map(ToString::to_string));
    }
}

impl<const N: usize> fmt::Display for Columns<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths: [usize; N] = std::array::from_fn(|column| {
            self.headings.iter().chain(&self.rows).map(|row| row[column].chars().count()).max().unwrap_or(0)
        });
        let (indent, rule) = match self.headings {
            Some(_) => ("", Some(widths.map(|width| "─".repeat(width)))),
            None => ("  ", None),
        };
        for row in self.headings.iter().chain(&rule).chain(&self.rows) {
            let cells = (0..N).filter(|&column| widths[column] > 0).map(|column| {
                // Padded by hand, because `format!` panics on a width above 65,535.
                let (cell, gap) = (&row[column], " ".repeat(widths[column] - row[column].chars().count()));
                match self.aligns[column] {
                    Align::Left => format!("{cell}{gap}"),
                    Align::Right => format!("{gap}{cell}"),
                }
            });
            writeln!(f, "{indent}{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
