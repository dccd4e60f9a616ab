//! Damage for text and for JSON.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::ScenarioError;
use serde_json::{Value, json};

const ODD_VALUES: [&str; 26] = [
    "0",
    "1",
    "-1",
    "200",
    "255",
    "999",
    "65536",
    "1.5",
    "0x10",
    "1e300",
    "nan",
    "99999999999999999999",
    "True",
    "[]",
    "[[]]",
    "{}",
    "[0, 0]",
    "\"\"",
    "\" \"",
    "\"é\"",
    "\"A1\"",
    "\"GR200\"",
    "\"\\u0000\\n<&\"",
    "'\"\"\"\\'",
    "1979-05-27",
    "word",
];
const ODD_NUMBERS: [&str; 12] = ["0", "1", "2", "3", "7", "9", "20", "99", "200", "255", "600", "6000"];
const ODD_LETTERS: &str = "\"'[]{}=,.#\\+-_ \t\r\n\u{0}\u{1a}\u{a0}\u{feff}\u{301}\u{fffd}“éİß漢👩0";

fn one_of<'a>(words: &[&'a str], chance: &mut Pcg32) -> &'a str {
    words.choose(chance).copied().unwrap_or_default()
}

/// With a letter added, changed or dropped, or cut short.
pub fn slipped(text: &str, chance: &mut Pcg32) -> String {
    let mut letters: Vec<_> = text.chars().collect();
    let (at, odd) = (chance.random_range(0..=letters.len()), ODD_LETTERS.chars().collect::<Vec<_>>());
    let end = match chance.random_range(0..7) {
        0 => letters.len(),
        1..4 => at,
        _ => letters.len().min(at + 1),
    };
    letters.splice(at..end, odd.choose(chance).copied().filter(|_| at == end || chance.random()));
    letters.into_iter().collect()
}

/// TOML with from one to three mistakes, of which some borrow from a `donor`.
pub fn mangled(text: &str, donor: &str, chance: &mut Pcg32) -> String {
    (0..[1, 1, 2, 3][chance.random_range(0..4)]).fold(text.into(), |text, _| match chance.random_range(0..10) {
        0 => slipped(&text, chance),
        1..4 => with_another_line(&text, donor, chance),
        4..7 => with_another_number(&text, chance),
        _ => with_another_value(&text, donor, chance),
    })
}

fn with_another_line(text: &str, donor: &str, chance: &mut Pcg32) -> String {
    let mut lines: Vec<_> = text.split('\n').collect();
    let [at, other] = [0; 2].map(|_| chance.random_range(0..lines.len()));
    match chance.random_range(0..5) {
        0 | 1 => drop(lines.remove(at)),
        2 => lines.insert(at, lines[at]),
        3 => lines.swap(at, other),
        _ => lines.insert(at, one_of(&donor.lines().collect::<Vec<_>>(), chance)),
    }
    lines.join("\n")
}

/// Within a cell's name, too.
fn with_another_number(text: &str, chance: &mut Pcg32) -> String {
    let is_a_digit = |letter: char| letter.is_ascii_digit();
    let starts = text.match_indices(is_a_digit).map(|(at, _)| at).filter(|&at| !text[..at].ends_with(is_a_digit));
    let Some(&at) = starts.collect::<Vec<_>>().choose(chance) else { return text.into() };
    format!("{}{}{}", &text[..at], one_of(&ODD_NUMBERS, chance), text[at..].trim_start_matches(is_a_digit))
}

/// Each key, and where its value is, as far as the first comma or brace.
fn values(text: &str) -> Vec<(&str, std::ops::Range<usize>)> {
    let value = |(at, _): (usize, &str)| {
        let (key, rest) = (text[..at].rsplit([' ', '\n']).next().unwrap_or_default(), &text[at + 3..]);
        let closing = [("\"", "\""), ("[[", "]]"), ("[", "]")].into_iter().find(|marks| rest.starts_with(marks.0));
        let length = match closing {
            Some((_, closing)) => rest[1..].find(closing).map(|length| length + 1 + closing.len()),
            None => rest.find([',', '\n', ' ']),
        };
        (key, at + 3..at + 3 + length.unwrap_or(rest.len()))
    };
    text.match_indices(" = ").map(value).collect()
}

/// An odd one, or one that the donor gives the same key.
fn with_another_value(text: &str, donor: &str, chance: &mut Pcg32) -> String {
    let Some((key, place)) = values(text).choose(chance).cloned() else { return text.into() };
    let alike: Vec<_> = values(donor).into_iter().filter(|it| it.0 == key).map(|(_, place)| &donor[place]).collect();
    let value = if alike.is_empty() || chance.random_ratio(1, 3) { &ODD_VALUES[..] } else { &alike };
    format!("{}{}{}", &text[..place.start], one_of(value, chance), &text[place.end..])
}

#[track_caller]
pub fn assert_each_has_a_line_and_a_cause(error: &ScenarioError, text: &str) {
    let lines = 1..=text.split(['\n', '\r']).count();
    let is_placed = |line: Option<usize>| line.is_some_and(|line| lines.contains(&line));
    assert!(!error.problems.is_empty(), "it is refused with no cause");
    assert!(error.problems.iter().all(|problem| is_placed(problem.line) && !problem.cause.is_empty()), "{error}");
}

/// The JSON pointer of everything within a value.
fn pointers(value: &Value, prefix: &str, all: &mut Vec<String>) {
    let fields = value.as_object().into_iter().flatten().map(|(key, child)| (format!("{prefix}/{key}"), child));
    let items =
        value.as_array().into_iter().flatten().enumerate().map(|(nth, child)| (format!("{prefix}/{nth}"), child));
    for (pointer, child) in fields.chain(items) {
        pointers(child, &pointer, all);
        all.push(pointer);
    }
}

/// Gives one part of a value an extreme number, an odd value, or what a part of the same name holds in a donor. A
/// list may lose an item, or have one twice.
pub fn graft(value: &mut Value, donor: &Value, chance: &mut Pcg32) {
    fn name(pointer: &str) -> Option<&str> {
        pointer.rsplit('/').find(|part| part.parse::<usize>().is_err())
    }
    let [own, theirs] = [&*value, donor].map(|value| {
        let mut all = Vec::new();
        pointers(value, "", &mut all);
        all
    });
    let Some(target) = own.choose(chance) else { return };
    let alike: Vec<_> = theirs.iter().filter(|other| name(other) == name(target)).collect();
    let odd = [json!(null), json!(-1), json!(u64::MAX), json!(0.5), json!([]), json!({}), json!(""), json!("Z99")];
    let Some(part) = value.pointer_mut(target) else { return };
    match part {
        Value::Number(_) if chance.random_ratio(7, 10) => {
            *part = json!([0, 1, 2, 7, 12, 25, 255, 65535].choose(chance))
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Array(items) if !items.is_empty() && chance.random() => {
            let at = chance.random_range(0..items.len());
            if chance.random() { drop(items.remove(at)) } else { items.insert(at, items[at].clone()) }
        }
        _ => {
            let borrowed = alike.choose(chance).and_then(|other| donor.pointer(other));
            *part = borrowed.filter(|_| chance.random_ratio(9, 10)).or(odd.choose(chance)).cloned().unwrap_or_default();
        }
    }
}
