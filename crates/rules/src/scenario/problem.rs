//! What is wrong with a scenario or campaign file, and where.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;

use super::Form;
use crate::limits::MOST_PROBLEMS;

/// A file that is no scenario may be one enormous line.
const LONGEST_QUOTE: usize = 200;
/// A cause may repeat what was typed.
const LONGEST_CAUSE: usize = 1500;

/// One mistake or doubt in a scenario or campaign file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    pub file: String,
    /// Counted from 1. None if the file could not be read at all.
    pub line: Option<usize>,
    pub cause: String,
    /// The valid word nearest to the one that was typed.
    #[doc(hidden)]
    pub nearest: Option<String>,
    /// The line as it stands in the file, without its indentation.
    #[doc(hidden)]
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
    /// One that belongs to no line.
    pub(crate) fn of_the_whole(file: &str, cause: String) -> Self {
        Self { problems: vec![Problem { file: file.into(), line: None, cause, nearest: None, quote: String::new() }] }
    }
}

/// Collects problems while a file is read, so that all of them are told at once.
pub(crate) struct Problems<'a> {
    pub(super) form: &'static Form,
    file: &'a str,
    /// As they were typed.
    lines: Vec<&'a str>,
    /// In the text as it is parsed.
    line_starts: Vec<usize>,
    errors: RefCell<Vec<Problem>>,
    warnings: RefCell<Vec<Problem>>,
    reported: Cell<usize>,
    overlooked: RefCell<BTreeSet<usize>>,
    is_spoilt: Cell<bool>,
}

impl<'a> Problems<'a> {
    pub(super) fn new(form: &'static Form, file: &'a str, text: &'a str) -> Self {
        Self {
            form,
            file,
            lines: text.lines().collect(),
            line_starts: Vec::new(),
            errors: RefCell::default(),
            warnings: RefCell::default(),
            reported: Cell::default(),
            overlooked: RefCell::default(),
            is_spoilt: Cell::default(),
        }
    }

    /// Says which text [`Self::line_of`] is about.
    pub(super) fn count_lines_of(&mut self, text: &str) {
        self.line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    }

    pub(super) fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub(crate) fn error(&self, line: usize, cause: impl Into<String>) {
        self.misspelt(line, cause.into(), None);
    }

    pub(super) fn misspelt(&self, line: usize, cause: String, nearest: Option<&str>) {
        self.reported.set(self.reported.get() + 1);
        if !self.overlooks(line) && !self.are_full() {
            add(&self.errors, self.problem(line, cause, nearest), "errors");
        }
    }

    /// Those of another file, which this one names.
    pub(super) fn adopt(&self, error: ScenarioError) {
        error.problems.into_iter().for_each(|problem| add(&self.errors, problem, "errors"));
    }

    pub(crate) fn warn(&self, line: usize, cause: String) {
        if self.warnings.borrow().len() <= MOST_PROBLEMS {
            add(&self.warnings, self.problem(line, cause, None), "warnings");
        }
    }

    /// Nothing more is said of this line, since it would only follow from an error that has been told.
    pub(super) fn overlook(&self, line: usize) {
        self.overlooked.borrow_mut().insert(line);
    }

    pub(super) fn overlooks(&self, line: usize) -> bool {
        self.overlooked.borrow().contains(&line)
    }

    /// Something has been guessed at, so what is read is good only for finding more errors.
    pub(super) fn spoil(&self) {
        self.is_spoilt.set(true);
    }

    pub(super) fn are_spoilt(&self) -> bool {
        self.is_spoilt.get()
    }

    /// No more errors will be listed, so none is worth explaining.
    pub(super) fn are_full(&self) -> bool {
        self.errors.borrow().len() > MOST_PROBLEMS
    }

    pub(crate) fn has_errors(&self) -> bool {
        !self.errors.borrow().is_empty()
    }

    pub(super) fn has_errors_in(&self, lines: RangeInclusive<usize>) -> bool {
        let is_within = |it: &Problem| it.file == self.file && it.line.is_some_and(|line| lines.contains(&line));
        self.errors.borrow().iter().any(is_within)
    }

    /// What `read` gives, and whether it reported no error.
    pub(crate) fn watching<T>(&self, read: impl FnOnce() -> T) -> (T, bool) {
        let before = self.reported.get();
        (read(), self.reported.get() == before)
    }

    pub(super) fn errors(&self) -> ScenarioError {
        ScenarioError { problems: in_order(self.errors.take()) }
    }

    pub(super) fn warnings(&self) -> Vec<Problem> {
        in_order(self.warnings.take())
    }

    fn problem(&self, line: usize, cause: String, nearest: Option<&str>) -> Problem {
        let typed = self.lines.get(line - 1).map_or("", |typed| typed.trim_start_matches([' ', '\t', '\u{feff}']));
        let quote = typed.chars().take(LONGEST_QUOTE).collect::<String>().trim_end().into();
        Problem {
            file: self.file.into(),
            line: Some(line),
            cause: abridged(cause),
            nearest: nearest.map(String::from),
            quote,
        }
    }
}

/// Each once. The first that is past the limit says so, in place of its own cause.
fn add(problems: &RefCell<Vec<Problem>>, problem: Problem, noun: &str) {
    let mut problems = problems.borrow_mut();
    match problems.len() {
        _ if problems.contains(&problem) => {}
        ..MOST_PROBLEMS => problems.push(problem),
        MOST_PROBLEMS => {
            let cause = format!("there are more than {MOST_PROBLEMS} {noun}; mend these to see the rest");
            problems.push(Problem { cause, nearest: None, ..problem });
        }
        _ => {}
    }
}

/// On one line, and without its middle if it is long.
fn abridged(cause: String) -> String {
    let cause = cause.replace(char::is_control, " ");
    if cause.len() <= LONGEST_CAUSE {
        return cause;
    }
    let (start, end) =
        (cause.floor_char_boundary(LONGEST_QUOTE), cause.floor_char_boundary(cause.len() - LONGEST_QUOTE));
    format!("{}…{}", &cause[..start], &cause[end..])
}

fn in_order(mut problems: Vec<Problem>) -> Vec<Problem> {
    let listed = problems.len().min(MOST_PROBLEMS);
    problems[..listed].sort_by_key(|problem| problem.line);
    problems
}
