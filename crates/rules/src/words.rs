//! Reading the words that people type, and writing small counts in English.

use std::borrow::Borrow;

/// A word as the vocabularies spell it, whatever the case, separators or American spelling.
pub(crate) fn normalise(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-").replace("armored", "armoured").replace("theater", "theatre")
}

/// The valid word that `typed` was most likely meant to be.
pub(crate) fn nearest<'a>(typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = normalise(typed);
    let likeness = |word: &str| {
        let word = normalise(word);
        let contained = typed.len() > 2 && (word.contains(&typed) || typed.contains(&word));
        strsim::normalized_damerau_levenshtein(&typed, &word) + if contained { 0.4 } else { 0.0 }
    };
    valid.into_iter().map(|word| (likeness(word), word)).reduce(|a, b| if b.0 > a.0 { b } else { a }).map(|best| best.1)
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_word_survives_a_slip_or_a_missing_half() {
        let weapons = ["bow", "carbine", "magazine-rifle", "field-gun"];
        assert_eq!(nearest("carbnie", weapons), Some("carbine"));
        assert_eq!(nearest("rifle", weapons), Some("magazine-rifle"));
    }
}
