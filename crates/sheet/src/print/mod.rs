//! The printed pack: pages for a real table, as PDF, SVG or PNG.
//!
//! `sections` say what goes on the pages, `map` and `layout` measure and place it, and `output` only paints. So the
//! three formats cannot differ. Lengths on a page are in points.

mod edition;
mod layout;
mod map;
mod options;
mod output;
mod sections;
#[cfg(test)]
mod tests;
mod words;

use std::io;
use std::path::PathBuf;

use self::layout::{Block, Book};
pub use self::options::{Options, Paper, Section, Source};
pub use self::output::Format;

/// Pages that have been laid out, and can be previewed or written.
#[derive(Clone, Debug)]
pub struct Pack {
    title: String,
    /// Never empty.
    pages: Vec<Page>,
}

#[derive(Clone, Debug)]
pub struct Page {
    title: String,
    section: Section,
    paper: Paper,
    content: Block,
}

#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    #[error("there is nothing to print in the sections chosen")]
    Empty,
    #[error("{} must end in .pdf, .svg or .png", .0.display())]
    Format(PathBuf),
    #[error("{} cannot be written: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("the pages cannot be drawn: {0}")]
    Drawing(String),
}

impl Pack {
    /// Sections that the source does not offer are passed over.
    pub fn new(source: Source, options: &Options) -> Result<Self, PrintError> {
        let mut book = Book::new(source.title(), options.paper);
        sections::write(source, options, &mut book);
        let pages = book.bind();
        if pages.is_empty() { Err(PrintError::Empty) } else { Ok(Self { title: source.title().into(), pages }) }
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }
}

impl Page {
    /// "Briefing: River Column". The pages that one runs on to have the same.
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn section(&self) -> Section {
        self.section
    }
}
