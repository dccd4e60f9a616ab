//! Names, lists and small counts, written in English.

use std::borrow::Borrow;

/// `machine-gun` as "machine gun".
pub(crate) fn spaced(word: &str) -> String {
    word.replace('-', " ")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// A name with any "The" of its own in small letters.
pub(crate) fn within_a_sentence(name: &str) -> String {
    name.strip_prefix("The ").map_or_else(|| name.into(), |rest| format!("the {rest}"))
}

/// "a, b and c".
pub(crate) fn listed(items: &[impl Borrow<str>]) -> String {
    joined(items, "and")
}

/// "a, b or c".
pub(crate) fn either(items: &[impl Borrow<str>]) -> String {
    joined(items, "or")
}

fn joined(items: &[impl Borrow<str>], conjunction: &str) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} {conjunction} {}", others.join(", "), last.borrow()),
        _ => items.concat(),
    }
}

/// "none", "twelve", "13".
pub(crate) fn in_words(count: usize) -> String {
    const NUMBERS: [&str; 13] =
        ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    NUMBERS.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

/// "no units", "one unit", "twelve units", "13 units".
pub(crate) fn spelt_out(count: usize, noun: &str) -> String {
    let number = if count == 0 { "no".into() } else { in_words(count) };
    counted(count, noun).replacen(&count.to_string(), &number, 1)
}

/// "1 hit", "2 hits".
pub(crate) fn counted(count: impl Into<usize>, noun: &str) -> String {
    match (count.into(), noun) {
        (1, _) => format!("1 {noun}"),
        (count, "die") => format!("{count} dice"),
        (count, "hex") => format!("{count} hexes"),
        (count, _) => format!("{count} {noun}s"),
    }
}

/// To follow a roll that house rules add to: ", plus 2". Nothing if they do not.
pub(crate) fn plus(extra: u8) -> String {
    if extra == 0 { String::new() } else { format!(", plus {extra}") }
}

/// The same, to follow what is said of its result.
pub(crate) fn by_a_house_rule(extra: u8) -> String {
    if extra == 0 { String::new() } else { format!("; a house rule adds {extra} to the roll") }
}
