//! Why a command ends with exit status 1.

use std::path::Path;

use sandtable_rules::internal::Objection;
use sandtable_rules::{ActionError, Problem, Refusal, SaveError, ScenarioError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("error: {0}")]
    Refused(String),
    #[error("{}", .0.problems.iter().map(|problem| quoted("error", problem)).collect::<Vec<_>>().join("\n"))]
    Scenario(#[from] ScenarioError),
    #[error("error: {0}")]
    Unknown(#[from] ActionError),
    #[error("error: {0}")]
    Objection(#[from] Objection),
    #[error(transparent)]
    Illegal(#[from] Refusal),
    #[error("error: the result cannot be written: {0}")]
    Output(#[from] std::io::Error),
    #[error("see the errors above")]
    Told,
}

impl Failure {
    pub fn of_save(path: &Path, error: &SaveError) -> Self {
        Self::Refused(format!("{} {error}", path.display()))
    }
}

/// A problem, with the line that it is about beneath it.
pub fn quoted(severity: &str, problem: &Problem) -> String {
    let quote = problem.quote.replace(char::is_control, " ");
    match problem.line.filter(|_| !quote.is_empty()) {
        Some(line) => format!("{severity}: {problem}\n{line:>7} | {quote}"),
        None => format!("{severity}: {problem}"),
    }
}
