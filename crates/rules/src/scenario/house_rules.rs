//! A scenario's house rules: those of the files that it names, and then its own.

use super::library::{COPIES, Library, SHARED};
use super::values::as_text;
use super::{Form, Section, Traits, spelling};
use crate::house::{Amendments, Change, LONGEST_WORD, SECTION, TERRAIN, lasting};
use crate::limits::{HOUSE_RULE_FILES, HOUSE_RULES, LONGEST_NAME, NEW_TYPES};
use crate::typed::{self, alike, hyphenated};
use crate::{Addition, BySide, RuleBook, Side};

const LIKE: &str = "like";
const KEYS: [&str; 5] = ["format", "title", "rules", "summary", SECTION];

static FORM: Form = Form { what: "a file of house rules", keys: &KEYS };

struct Reader<'a> {
    rules: &'static RuleBook,
    options: &'a Traits,
    sides: BySide<&'a str>,
    amendments: Amendments,
}

/// The rule book as they amend it, and the files that were used. A rule in error is left out.
pub(super) fn read(
    root: &Section,
    rules: &'static RuleBook,
    options: &Traits,
    library: &Library,
) -> (&'static RuleBook, Library) {
    let mut used = Library { folder: library.folder.clone(), texts: Vec::new() };
    vet_copies(root);
    if !root.has(SHARED) && !root.has(SECTION) {
        return (rules, used);
    }
    let name = |side: Side| {
        let keys = root.list("side").nth(side.index())?.get_ref().as_table()?;
        keys.iter().find(|(key, _)| alike(key.get_ref(), "name")).and_then(|(_, name)| as_text(name))
    };
    let sides = BySide::from_fn(|side| name(side).unwrap_or_default());
    let mut reader = Reader { rules, options, sides, amendments: Amendments::default() };
    let named = |value| Some((root.line_at(value), root.text_in(SHARED, value, LONGEST_NAME)?));
    for (line, name) in root.list_of(SHARED, HOUSE_RULE_FILES).filter_map(named) {
        let Ok(found) = library.find(root, name).map_err(|error| root.problems.adopt(error)) else { continue };
        let Some((file, text)) = found else {
            let ids: Vec<_> = Library::shipped().map(|(id, _)| id).collect();
            refuse(
                root,
                line,
                &format!("\"{name}\" is no file beside the scenario, and no shipped house rules"),
                name,
                &ids,
            );
            continue;
        };
        if let Err(error) = FORM.read(&file, &text, |shared| reader.file(shared)) {
            root.problems.adopt(error);
        }
        if Library::copy(root, name).is_some_and(|copy| !copy.lines().eq(text.lines())) {
            let cause = format!("{name} differs from the copy in [{COPIES}], and the scenario plays by the file");
            root.problems.warn(line, cause);
        }
        used.texts.push((name.into(), text));
    }
    reader.sections(root);
    (reader.amendments.book(rules, options), used)
}

/// A copy has no force unless the scenario names it.
fn vet_copies(root: &Section) {
    let Some(copies) = root.value(COPIES) else { return };
    let all = copies.get_ref().as_table().filter(|all| all.values().all(|copy| copy.get_ref().is_str()));
    let all = all.or_else(|| root.wrong(COPIES, copies, "a section that gives each file's text under its name"));
    for (name, copy) in all.into_iter().flatten() {
        if !root.list(SHARED).filter_map(as_text).any(|named| named.trim() == name.get_ref()) {
            let cause = format!("\"{SHARED}\" does not name {}, so this copy of it is not in force", name.get_ref());
            root.problems.warn(root.line_at(copy), cause);
        }
    }
}

/// The new types in an army's file. Any other rule is a scenario's to make.
pub(super) fn of_an_army(root: &Section, rules: &'static RuleBook, options: &Traits) -> Amendments {
    let mut reader = Reader { rules, options, sides: BySide(["first", "second"]), amendments: Amendments::default() };
    for section in root.sections(SECTION, "this house rule", HOUSE_RULES) {
        if !section.has(LIKE) || section.has(TERRAIN) || section.has("side") {
            let cause =
                "an army's house rule can only add a type for its units: it needs \"like\", and has no \"side\"";
            root.problems.error(section.line_of(LIKE), cause);
            return reader.amendments;
        }
    }
    reader.sections(root);
    reader.amendments
}

/// With every valid choice, since the manual lists none of them.
fn refuse(section: &Section, line: usize, cause: &str, typed: &str, valid: &[&str]) {
    if section.problems.are_full() {
        return;
    }
    let cause = format!("{cause}{}", spelling::choices(None, valid));
    section.problems.misspelt(line, cause, spelling::meant(typed, valid));
}

impl Reader<'_> {
    fn file(&mut self, root: &Section) -> Option<()> {
        root.keys(&KEYS, &["format", "rules"]);
        // They are for the reader of the file, and are only checked.
        let _ = (root.text("title"), root.prose("summary"));
        let rules = root.choice("rules", RuleBook::all(), |rules| rules.id)?;
        if rules.id != self.rules.id {
            let cause =
                format!("these house rules are for \"{}\", and the scenario is for \"{}\"", rules.id, self.rules.id);
            root.problems.error(root.line_of("rules"), cause);
            return None;
        }
        self.sections(root);
        Some(())
    }

    fn sections(&mut self, root: &Section) {
        let mut sections = root.sections(SECTION, "this house rule", HOUSE_RULES);
        for (group, words) in self.rules.groups() {
            let additions = self.amendments.additions.iter().filter(|addition| addition.group == group);
            self.add(&sections, group, words.into_iter().chain(additions.map(|addition| addition.word)).collect());
        }
        // A rule for one side prevails over one for both.
        sections.sort_by_key(|section| section.has("side"));
        let mut tables = self.amendments.tables(self.rules, Side::First, self.options);
        let groups = tables.vocabulary();
        for section in &sections {
            let Some(subject) = subject(section, &groups) else { continue };
            let dials = tables.dials(subject, self.options);
            let heads = match subject {
                Some((group, _)) => vec![group, LIKE],
                None => groups.iter().map(|group| group.0).collect(),
            };
            section.keys(&[heads, vec!["side"], dials.iter().map(|dial| dial.key).collect()].concat(), &[]);
            let side = self.side(section);
            for dial in dials {
                let value = match dial.number.is_flag() {
                    true => section.flag(dial.key).map(i16::from),
                    false => section.whole(dial.key, dial.bounds),
                };
                self.amendments.changes.extend(value.map(|value| Change { subject, key: dial.key, side, value }));
            }
        }
    }

    /// A file that several scenarios share cannot know their sides' names.
    fn side(&self, section: &Section) -> Option<Side> {
        let names = Side::BOTH.map(|side| (side, self.sides[side]));
        let places = [(Side::First, "first"), (Side::Second, "second")];
        section.choice("side", &[names, places].concat(), |(_, word)| word).map(|(side, _)| side)
    }

    /// Takes in one group's new types, each as soon as its model is known.
    fn add(&mut self, sections: &[Section], group: &'static str, mut known: Vec<&'static str>) {
        let mut waiting = Vec::<(&Section, String, String)>::new();
        for section in sections.iter().filter(|section| section.has(group) && section.has(LIKE)) {
            let Some([word, model]) = section.text(group).zip(section.text(LIKE)).map(<[_; 2]>::from) else { continue };
            let word = hyphenated(word);
            let is_a_word = word.starts_with(char::is_alphabetic)
                && word.chars().count() <= LONGEST_WORD
                && word.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
            let cause = if !is_a_word {
                format!(
                    "a new {group} needs a name that starts with a letter, of up to {LONGEST_WORD} letters, digits and hyphens"
                )
            } else if known.iter().any(|other| alike(other, &word))
                || waiting.iter().any(|other| alike(&other.1, &word))
            {
                format!("there is a {group} \"{word}\" already; to change it, leave out \"like\"")
            } else if self.amendments.additions.len() + waiting.len() >= NEW_TYPES.0 {
                NEW_TYPES.refusal()
            } else {
                waiting.push((section, word, model.into()));
                continue;
            };
            section.problems.error(section.line_of(group), cause);
        }
        let words: Vec<_> =
            known.iter().map(|&word| word.to_owned()).chain(waiting.iter().map(|it| it.1.clone())).collect();
        for (_, _, model) in &mut waiting {
            *model = typed::find(model, words.iter(), String::as_str).cloned().unwrap_or_else(|| hyphenated(model));
        }
        while let Some(index) = waiting.iter().position(|(_, _, model)| known.contains(&&**model)) {
            let (_, word, model) = waiting.remove(index);
            known.push(lasting(&word));
            self.amendments.additions.push(Addition { group, word: lasting(&word), model: lasting(&model) });
        }
        let model_of = |word: &&String| waiting.iter().find(|other| other.1 == **word).map(|other| &other.2);
        for (section, word, model) in &waiting {
            let chain: Vec<_> = std::iter::successors(Some(model), model_of).take(waiting.len()).collect();
            let cause = match chain.iter().position(|&link| link == word) {
                Some(end) => {
                    let links: Vec<_> = chain[..=end].iter().map(|link| format!("\"{link}\"")).collect();
                    format!("\"like\" goes in a circle: \"{word}\" is like {}", links.join(", which is like "))
                }
                // The fault is further along the chain, and is told there.
                None if model_of(&model).is_some() => continue,
                None => format!("there is no {group} \"{model}\" for \"{word}\" to be like"),
            };
            refuse(section, section.line_of(LIKE), &cause, model, &known);
        }
    }
}

/// The type that a rule is about, if it is about one. None after an error.
fn subject(
    section: &Section,
    groups: &[(&'static str, Vec<&'static str>)],
) -> Option<Option<(&'static str, &'static str)>> {
    let Some((group, words)) = groups.iter().find(|group| section.has(group.0)) else { return Some(None) };
    let typed = section.text(group)?;
    let word = typed::find(typed, words.iter(), |word| word);
    if word.is_none() && !section.has(LIKE) {
        let cause = format!("there is no {group} \"{typed}\", and a new one needs \"like\"");
        refuse(section, section.line_of(group), &cause, typed, words);
    }
    word.map(|&word| Some((*group, word)))
}
