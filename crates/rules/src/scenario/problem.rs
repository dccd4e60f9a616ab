//! What is wrong with a scenario or campaign file, and where.

use std::cell::RefCell;
use std::fmt;

use super::Form;

/// A file that is no scenario may be one enormous line.
const LONGEST_QUOTE: usize = 200;

/// One mistake or doubt in a scenario or campaign file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    pub file: String,
    /// Counted from 1. None if the file could not be read at all.
    pub line: Option<usize>,
    pub cause: String,
    /// The valid word nearest to the one that was typed.
    pub nearest: Option<String>,
    /// The line as it stands in the file, without its indentation.
    pub quote: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let nearest = self.nearest.as_ref().map(|word| format!("; did you mean \"{word}\"?")).unwrap_or_default();
        write!(f, "{}{line}: {}{nearest}", self.file, self.cause)
    }
}

/// Every mistake found in a scenario or campaign file, in the order of its lines.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct ScenarioError {
    pub problems: Vec<Problem>,
}

impl ScenarioError {
    pub(super) fn unreadable(file: &str, error: &std::io::Error) -> Self {
        Self {
            problems: vec![Problem {
                file: file.into(),
                line: None,
                cause: format!("cannot be read: {error}"),
                nearest: None,
                quote: String::new(),
            }],
        }
    }
}

/// Collects problems while a file is read, so that all of them are told at once.
pub(crate) struct Problems<'a> {
    pub(super) form: &'static Form,
    file: &'a str,
    text: &'a str,
    line_starts: Vec<usize>,
    errors: RefCell<Vec<Problem>>,
    warnings: RefCell<Vec<Problem>>,
}

impl<'a> Problems<'a> {
    pub(super) fn new(form: &'static Form, file: &'a str, text: &'a str) -> Self {
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { form, file, text, line_starts, errors: RefCell::default(), warnings: RefCell::default() }
    }

    pub(super) fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub(crate) fn error(&self, line: usize, cause: impl Into<String>) {
        self.misspelt(line, cause.into(), None);
    }

    pub(super) fn misspelt(&self, line: usize, cause: String, nearest: Option<&str>) {
        self.errors.borrow_mut().push(self.problem(line, cause, nearest));
    }

    /// Those of another file, which this one names.
    pub(super) fn adopt(&self, error: ScenarioError) {
        self.errors.borrow_mut().extend(error.problems);
    }

    pub(crate) fn warn(&self, line: usize, cause: String) {
        self.warnings.borrow_mut().push(self.problem(line, cause, None));
    }

    pub(crate) fn has_errors(&self) -> bool {
        !self.errors.borrow().is_empty()
    }

    pub(super) fn errors(&self) -> ScenarioError {
        ScenarioError { problems: in_order(self.errors.take()) }
    }

    pub(super) fn warnings(&self) -> Vec<Problem> {
        in_order(self.warnings.take())
    }

    fn problem(&self, line: usize, cause: String, nearest: Option<&str>) -> Problem {
        let rest =
            self.line_starts.get(line - 1).map_or("", |&start| self.text[start..].trim_start_matches([' ', '\t']));
        let quote = rest.chars().take_while(|&letter| letter != '\n').take(LONGEST_QUOTE).collect::<String>();
        let (quote, nearest) = (quote.trim_end().into(), nearest.map(String::from));
        Problem { file: self.file.into(), line: Some(line), cause, nearest, quote }
    }
}

fn in_order(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(|problem| problem.line);
    problems.dedup();
    problems
}
