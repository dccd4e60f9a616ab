//! A front end's settings, read as a scenario is.

use std::io::ErrorKind;
use std::path::Path;

use super::form::NEWER;
use super::{Form, Problem, Section, open};
use crate::{Filling, Value};

static FORM: Form = Form { what: "a settings file", keys: &[] };

/// What could be read of a file of settings, which is TOML with plain keys and an optional `format = 1`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Preferences {
    /// The keys that were given and are sound. A word is spelt as its [`Filling`] has it.
    pub values: Vec<(&'static str, Value)>,
    /// Why the others were not read.
    pub problems: Vec<Problem>,
    /// It is in a later format, so none of it was read, and it should not be replaced.
    pub is_newer: bool,
}

impl Preferences {
    /// `keys` are all that there may be. A file that does not exist has no values and no problems.
    pub fn load(path: &Path, keys: &[(&'static str, Filling)]) -> Self {
        if path.metadata().is_err_and(|error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)) {
            return Self::default();
        }
        let mut values = Vec::new();
        let contents = |root: &Section| {
            root.keys(&keys.iter().map(|key| key.0).chain(["format"]).collect::<Vec<_>>(), &[]);
            let given = keys.iter().filter(|(key, _)| root.has(key) && !root.problems.overlooks(root.line_of(key)));
            values.extend(given.filter_map(|(key, filling)| Some((*key, value(root, key, filling)?))));
            Some(())
        };
        let read = open(path).and_then(|(file, text)| FORM.read(&file, &text, contents));
        let problems = read.err().map(|error| error.problems).unwrap_or_default();
        Self { values, is_newer: matches!(&problems[..], [only] if only.cause.contains(NEWER)), problems }
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.values.iter().find(|(known, _)| *known == key).map(|(_, value)| value)
    }
}

fn value(root: &Section, key: &str, filling: &Filling) -> Option<Value> {
    let word = |choices: &[(String, String)], (line, typed)| {
        let words: Vec<_> = choices.iter().map(|(word, _)| word.as_str()).collect();
        root.choice_at(line, key, typed, &words, &|word| word).map(Value::from)
    };
    match filling {
        Filling::Flag => root.flag(key).map(Value::Flag),
        Filling::Number(range) => root.number(key, range.clone()).map(Value::from),
        Filling::Word(choices) => word(choices, (root.line_of(key), root.text(key)?)),
        Filling::Words(choices) => Some(root.texts(key).into_iter().filter_map(|item| word(choices, item)).collect()),
        Filling::Colour => super::dress::colour(root, key).map(|colour| Value::Text(colour.to_string())),
        Filling::Line => root.text(key).map(Value::from),
        Filling::Paragraphs => root.prose(key).map(Value::from),
    }
}
