//! How fast the engine and the opponents are, on generated scenarios and on tables of ten times the cells and pieces.
//!
//! `docs/benchmarks.md` gives the method, and the word `help` lists the arguments.

mod clock;
mod copies;
mod play;
mod questions;
mod request;
mod sample;
mod tenfold;
mod thinking;
mod threads;

use std::process::ExitCode;

use request::Request;
use sample::Sample;

/// One table of the report.
struct Section {
    word: &'static str,
    title: &'static str,
    headings: &'static [&'static str],
    /// Prints the rows of one rule set, from its samples: the usual size first.
    rows: fn(&Request, &[Sample], &Section),
}

static SECTIONS: [Section; 6] =
    [play::SECTION, copies::SECTION, questions::ODDS, questions::ARROWS, thinking::SECTION, threads::SECTION];

impl Section {
    /// A row of a Markdown table.
    fn print(&self, name: &str, cells: &[impl AsRef<str>]) {
        let cell = |(nth, heading): (usize, &&str)| {
            format!(" {:>1$} |", cells.get(nth).map_or("", AsRef::as_ref), heading.len().max(9))
        };
        println!("| {name:18} |{}", self.headings.iter().enumerate().map(cell).collect::<String>());
    }
}

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let request = match Request::read(std::env::args().skip(1).filter(|word| word != "--bench")) {
        Ok(request) => request,
        Err(complaint) => {
            eprintln!("{complaint}");
            return ExitCode::from(2);
        }
    };
    let samples_of = |&rules| request.sizes.iter().map(|&size| Sample::new(rules, size, request.allowance)).collect();
    let samples: Vec<Vec<_>> = request.rules.iter().map(samples_of).collect();
    for section in &request.sections {
        println!("\n{}\n", section.title);
        section.print("Rules", section.headings);
        section.print("---", &vec!["--:"; section.headings.len()]);
        samples.iter().for_each(|samples| (section.rows)(&request, samples, section));
    }
    ExitCode::SUCCESS
}
