//! Words, numbers and answers as people type them, in a file or at a prompt.

use unicode_normalization::UnicodeNormalization;

/// Parts of words, each with ours. None of ours contains the other spelling.
const AMERICAN: [(&str, &str); 14] = [
    ("airplane", "aeroplane"),
    ("armor", "armour"),
    ("center", "centre"),
    ("color", "colour"),
    ("defense", "defence"),
    ("gray", "grey"),
    ("harbor", "harbour"),
    ("maneuver", "manoeuvre"),
    ("mechaniz", "mechanis"),
    ("motoriz", "motoris"),
    ("organiz", "organis"),
    ("saber", "sabre"),
    ("savannah", "savanna"),
    ("theater", "theatre"),
];
/// Likeness is quadratic in the length of the words, and this much of one is enough to judge by.
const LONGEST_COMPARED: usize = 64;

/// Whether two words or names are the same to a reader of scenarios: in any case, with spaces, underscores, hyphens or
/// nothing between their parts, in British or American spelling, and however their accents are encoded.
///
/// ```
/// assert!(sandtable_rules::internal::alike("Armored Car", "armoured-car"));
/// assert!(!sandtable_rules::internal::alike("1-12", "11-2"));
/// ```
pub fn alike(one: &str, other: &str) -> bool {
    one == other || gist(one) == gist(other)
}

/// What words that are [`alike`] have in common. For a word of the vocabularies it is the word without its hyphens.
pub(crate) fn gist(word: &str) -> String {
    let small = if word.is_ascii() { word.to_ascii_lowercase() } else { folded(word) };
    let mut gist = String::with_capacity(small.len());
    for part in small.split(is_a_separator).filter(|part| !part.is_empty()) {
        if gist.ends_with(char::is_numeric) && part.starts_with(char::is_numeric) {
            gist.push('-');
        }
        gist.push_str(part);
    }
    let respelt = |gist: String, (theirs, ours)| if gist.contains(theirs) { gist.replace(theirs, ours) } else { gist };
    AMERICAN.into_iter().fold(gist, respelt)
}

/// Capitals first, so that `ß` meets `SS`.
fn folded(word: &str) -> String {
    let capitals = word.nfkc().filter(|&letter| !is_invisible(letter)).flat_map(char::to_uppercase);
    capitals
        .flat_map(char::to_lowercase)
        .map(|letter| if "‘’".contains(letter) { '\'' } else { letter })
        .nfc()
        .collect()
}

/// Whether a [`gist`] is that of this word of the vocabularies.
pub(crate) fn spells(gist: &str, word: &str) -> bool {
    gist.bytes().eq(word.bytes().filter(|&letter| letter != b'-'))
}

pub(crate) fn is_a_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '-' | '_' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Byte-order marks, and what comes unseen with text from a web page.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}

/// With each accent joined to its letter. macOS keeps them apart.
pub(crate) fn composed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

/// A new word, written as those of the vocabularies are: in small letters, with hyphens.
pub(crate) fn hyphenated(word: &str) -> String {
    let small = composed(word).to_lowercase();
    small.split(is_a_separator).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-")
}

/// The one of `valid` that is spelt as typed, or else the first that is [`alike`].
pub(crate) fn find<'w, T: Copy>(
    typed: &str,
    mut valid: impl Iterator<Item = T> + Clone,
    word: impl Fn(T) -> &'w str,
) -> Option<T> {
    valid.clone().find(|&item| word(item) == typed).or_else(|| {
        let wanted = gist(typed);
        valid.find(|&item| gist(word(item)) == wanted)
    })
}

/// The valid word that `typed` was most likely meant to be.
pub(crate) fn nearest<'a>(typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = outline(typed);
    let likeness = |word: &str| {
        let word = outline(word);
        let contained = typed.len() > 2 && (word.contains(&typed) || typed.contains(&word));
        strsim::normalized_damerau_levenshtein(&typed, &word) + if contained { 0.4 } else { 0.0 }
    };
    valid.into_iter().map(|word| (likeness(word), word)).reduce(|a, b| if b.0 > a.0 { b } else { a }).map(|best| best.1)
}

/// As much of a word as is compared for likeness.
pub(crate) fn outline(word: &str) -> String {
    hyphenated(&word.chars().take(LONGEST_COMPARED).collect::<String>())
}

/// A comma might mark thousands or decimals, so it is not read.
pub(crate) fn number(text: &str) -> Option<f64> {
    text.trim().trim_end_matches('°').replace('\u{2212}', "-").parse().ok().filter(|number: &f64| number.is_finite())
}

/// `20` or `20.0`, but not `1.000`, which may be a thousand.
pub(crate) fn whole(text: &str) -> Option<i64> {
    let text = text.trim().replace('\u{2212}', "-");
    [".0", ".00"].into_iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(&text).parse().ok()
}

pub(crate) fn flag(text: &str) -> Option<bool> {
    let answers = [("true", true), ("yes", true), ("false", false), ("no", false)];
    answers.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim())).map(|(_, flag)| flag)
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

    #[test]
    fn words_are_alike_in_any_script_but_keep_their_accents() {
        for (one, other) in [
            ("Antitank  Gun ", "anti-tank-gun"),
            ("Motorized_Infantry", "motorised-infantry"),
            ("LE\u{301}GION", "légion"),
            ("ГВАРДИЯ", "гвардия"),
            ("STRASSE", "Straße"),
            ("ΛΌΧΟΣ", "λόχος"),
            ("King’s\u{a0}Own", "king's–own"),
            ("ｗｗ２", "ww2"),
        ] {
            assert!(alike(one, other), "{one}");
        }
        assert!(!alike("côte", "cote") && !alike("1-12", "112"));
    }
}
