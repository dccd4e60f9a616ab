//! What scenarios and campaigns have alike: TOML with a format number, a rule set and its options.

use std::path::Path;

use toml::de::DeTable;

use super::{Problem, Problems, ScenarioError, Section, Traits, decode, syntax};
use crate::RuleBook;

const FORMAT: u16 = 1;

/// A kind of file that people type.
pub(crate) struct Form {
    /// "a scenario", for messages.
    pub(crate) what: &'static str,
    /// Those at the top of the file.
    pub(crate) keys: &'static [&'static str],
}

impl Form {
    /// What `contents` makes of the text, and the warnings. It gives None only after it has reported an error.
    pub(crate) fn read<T>(
        &'static self,
        file: &str,
        text: &str,
        contents: impl FnOnce(&Section) -> Option<T>,
    ) -> Result<(T, Vec<Problem>), ScenarioError> {
        let problems = Problems::new(self, file, text);
        let document = DeTable::parse(text).map_err(|error| {
            let line = problems.line_of(error.span().map_or(0, |span| span.start));
            syntax::report(&problems, text, line, error.message());
            problems.errors()
        })?;
        if document.get_ref().is_empty() {
            let cause = format!("the file is empty; {} starts with format = 1, a title and its rules", self.what);
            problems.error(1, cause);
            return Err(problems.errors());
        }
        let root = Section::new(&problems, self.what, 1, document.get_ref());
        if let Some(format) = root.number("format", 1..=u16::MAX).filter(|&format| format > FORMAT) {
            let cause = format!("this is format {format}, from a newer Sandtable; this one reads format {FORMAT}");
            problems.error(root.line_of("format"), cause);
            return Err(problems.errors());
        }
        let read = contents(&root).filter(|_| !problems.has_errors());
        read.map(|read| (read, problems.warnings())).ok_or_else(|| problems.errors())
    }
}

impl Section<'_> {
    pub(crate) fn rules_and_options(&self) -> Option<(&'static RuleBook, Traits)> {
        let rules = self.choice("rules", RuleBook::all(), |rules| rules.id)?;
        let options = self.section("options", "[options], under these rules,").map(|section| {
            section.keys(&rules.options.iter().map(|key| key.word).collect::<Vec<_>>(), &[]);
            section.traits(&rules.options)
        });
        Some((rules, options.unwrap_or_default()))
    }
}

/// What errors call a file, and its text.
pub(crate) fn open(path: &Path) -> Result<(String, String), ScenarioError> {
    let file = path.display().to_string();
    let bytes = std::fs::read(path).map_err(|error| ScenarioError::unreadable(&file, &error))?;
    Ok((file, decode(&bytes)))
}
