//! The one reader of the files that people type: TOML with a format number, and mostly a rule set and its options.

use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::encoding::with_line_feeds;
use super::{Problem, Problems, ScenarioError, Section, Traits, decode, spelling, syntax};
use crate::RuleBook;
use crate::limits::{LARGEST_TEXT, read_up_to, too_large};
use crate::typed::{alike, composed, whole};

const FORMAT: u16 = 1;

/// A kind of file that people type.
pub(crate) struct Form {
    /// "a scenario", for messages.
    pub(crate) what: &'static str,
    /// Those at the top of the file. If it needs none, the file may be empty.
    pub(crate) keys: &'static [&'static str],
}

/// How the refusal of a later format ends.
pub(super) const NEWER: &str = "from a newer Sandtable; this one reads format";

impl Form {
    /// What `contents` makes of the text, and the warnings. It gives None only after it has reported an error.
    pub(crate) fn read<T>(
        &'static self,
        file: &str,
        text: &str,
        contents: impl FnOnce(&Section) -> Option<T>,
    ) -> Result<(T, Vec<Problem>), ScenarioError> {
        if text.len() > LARGEST_TEXT {
            return Err(ScenarioError::of_the_whole(file, too_large(LARGEST_TEXT, self.what)));
        }
        let typed = with_line_feeds(text);
        let mut problems = Problems::new(self, file, &typed);
        // Whatever else seems wrong may be right in a later format.
        if let Some((line, format)) = typed_format(&typed).filter(|&(_, format)| format > FORMAT.into()) {
            problems.error(line, format!("this is format {format}, {NEWER} {FORMAT}"));
            return Err(problems.errors());
        }
        let Some(mended) = syntax::mend(&typed, &problems) else { return Err(problems.errors()) };
        let salvaged;
        let (text, document) = match DeTable::parse(&mended) {
            Ok(document) => (&mended, document),
            Err(_) => {
                salvaged = syntax::salvage(mended.clone(), &problems).ok_or_else(|| problems.errors())?;
                (&salvaged, DeTable::parse(&salvaged).map_err(|_| problems.errors())?)
            }
        };
        problems.count_lines_of(text);
        if document.get_ref().is_empty() && !self.keys.is_empty() {
            if !problems.has_errors() {
                let cause = format!("the file is empty; {} starts with format = 1, a title and its rules", self.what);
                problems.error(1, cause);
            }
            return Err(problems.errors());
        }
        let root = Section::new(&problems, self.what, 1, document.get_ref());
        if let Some(format) = root.number("format", 1..=u16::MAX).filter(|&format| format > FORMAT) {
            // It was written in a way that only the parser could read.
            let only = Problems::new(self, file, &typed);
            only.error(root.line_of("format"), format!("this is format {format}, {NEWER} {FORMAT}"));
            return Err(only.errors());
        }
        if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
            let cause = "a letter here could not be read, since the file mixes encodings; type it again";
            problems.warn(problems.line_of(at), cause.into());
        }
        let read = contents(&root);
        document.get_ref().values().for_each(|value| refuse_vast_numbers(value, &problems));
        let read = read.filter(|_| !problems.has_errors());
        read.map(|read| (read, problems.warnings())).ok_or_else(|| problems.errors())
    }
}

/// Its line and its number. It goes by lines, since the rest of a newer file may be beyond today's reader.
pub(crate) fn typed_format(text: &str) -> Option<(usize, u64)> {
    let bare = |typed: &str| typed.trim().trim_matches(['"', '\'']).to_owned();
    let mut is_quoted = false;
    let outside_prose = (1..).zip(text.lines()).filter(|(_, line)| {
        let was_quoted = is_quoted;
        let code = if was_quoted { line } else { line.split('#').next().unwrap_or_default() };
        let quotes = code.matches("\"\"\"").count() + code.matches("'''").count();
        is_quoted ^= quotes % 2 == 1;
        !was_quoted
    });
    let top = outside_prose.take_while(|(_, line)| !line.trim_start().starts_with('['));
    let mut entries = top.filter_map(|(nth, line)| Some((nth, line.split('#').next()?.split_once('=')?)));
    let (line, (_, value)) = entries.find(|(_, (key, _))| alike(&bare(key), "format"))?;
    Some((line, whole(&bare(value))?.try_into().ok()?))
}

/// Even under a key that is ignored, since no editor could hold one.
fn refuse_vast_numbers(value: &toml::Spanned<DeValue>, problems: &Problems) {
    let is_vast = match value.get_ref() {
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).is_err(),
        DeValue::Float(number) => !number.as_str().parse().is_ok_and(f64::is_finite),
        DeValue::Array(items) => return items.iter().for_each(|item| refuse_vast_numbers(item, problems)),
        DeValue::Table(keys) => return keys.values().for_each(|value| refuse_vast_numbers(value, problems)),
        _ => false,
    };
    let line = || problems.line_of(value.span().start);
    if is_vast && !problems.has_errors_in(line()..=line()) {
        problems.error(line(), "this number is too large to be read");
    }
}

impl Section<'_> {
    /// A slip in the rules' name is an error, but the rest is still checked by those that were meant.
    pub(crate) fn rules(&self) -> Option<&'static RuleBook> {
        self.choice("rules", RuleBook::all(), |rules| rules.id).or_else(|| {
            let ids: Vec<_> = RuleBook::all().iter().map(|rules| rules.id).collect();
            let meant = spelling::slip(self.text("rules")?, &ids)?;
            self.problems.spoil();
            RuleBook::all().iter().copied().find(|rules| rules.id == meant)
        })
    }

    pub(crate) fn rules_and_options(&self) -> Option<(&'static RuleBook, Traits)> {
        let rules = self.rules()?;
        let options = self.section("options", "[options], under these rules,").map(|section| {
            section.keys(&rules.options.iter().map(|key| key.word).collect::<Vec<_>>(), &[]);
            section.traits(&rules.options)
        });
        Some((rules, options.unwrap_or_default()))
    }
}

/// What errors call a file, and its text.
pub(crate) fn open(path: &Path) -> Result<(String, String), ScenarioError> {
    // UTF-16 takes two bytes for one, after its mark.
    let (file, most) = (path.display().to_string(), 2 * LARGEST_TEXT + 2);
    match read_up_to(path, most) {
        Ok(bytes) if bytes.len() <= most => Ok((file, composed(&decode(&bytes)))),
        Ok(_) => Err(ScenarioError::of_the_whole(&file, too_large(LARGEST_TEXT, "a typed file"))),
        Err(error) => Err(ScenarioError::of_the_whole(&file, format!("cannot be read: {error}"))),
    }
}
