//! What to tell someone whose word is not in the vocabulary.

use crate::typed::{nearest, outline};

/// Words of the hobby that are spelt nothing like ours. Each is offered only where ours is valid.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("woods", &["forest", "trees", "jungle"]),
    ("town", &["village", "city", "building", "buildings"]),
    ("water", &["river", "stream", "lake", "sea"]),
    ("scrub", &["bush", "brush"]),
    ("foot", &["infantry"]),
    ("cavalry", &["horse", "mounted"]),
    ("artillery", &["gun", "cannon"]),
    ("officer", &["general", "leader", "commander", "chief"]),
    ("aeroplane", &["aircraft"]),
    ("truck", &["lorry"]),
    ("north", &["top"]),
    ("south", &["bottom"]),
    ("east", &["right"]),
    ("west", &["left"]),
    ("at", &["hex", "cell", "position", "location"]),
    ("cells", &["hexes", "hex", "at"]),
    ("table", &["board", "map"]),
    ("columns", &["width"]),
    ("rows", &["height", "depth"]),
    ("title", &["name"]),
    ("briefing", &["description"]),
    ("type", &["kind"]),
];
/// Below this likeness a guess misleads more than it helps: "hill" is nearest to "bridge".
const SLIP: f64 = 0.6;
const LONGEST_LIST: usize = 20;
const LONGEST_CHOICE: usize = 60;

/// The valid word that was probably meant. With too many to list, the nearest is offered however far it is.
pub(super) fn meant<'a>(typed: &str, valid: &[&'a str]) -> Option<&'a str> {
    let typed = outline(typed);
    let among = |is_it: &dyn Fn(&str) -> bool| valid.iter().copied().find(|word| is_it(&outline(word)));
    let is_synonym = |word: &str| SYNONYMS.iter().any(|(ours, theirs)| *ours == word && theirs.contains(&&*typed));
    among(&is_synonym)
        .or_else(
            || if valid.len() > LONGEST_LIST { nearest(&typed, valid.iter().copied()) } else { slip(&typed, valid) },
        )
        .or_else(|| among(&|word| !typed.is_empty() && word.starts_with(&typed)))
}

/// The nearest valid word, if it is near.
pub(super) fn slip<'a>(typed: &str, valid: &[&'a str]) -> Option<&'a str> {
    let typed = outline(typed);
    nearest(&typed, valid.iter().copied()).filter(|word| {
        let word = outline(word);
        let is_part = typed.len() > 2 && word.contains(&typed) || word.len() > 2 && typed.contains(&word);
        is_part || strsim::normalized_damerau_levenshtein(&typed, &word) >= SLIP
    })
}

/// Ends a cause with all the valid words, if none of them stands out as the one that was meant.
pub(super) fn choices(meant: Option<&str>, valid: &[&str]) -> String {
    match valid {
        [] => String::new(),
        _ if meant.is_some() => String::new(),
        [only] => format!("; the only choice is {only}"),
        _ if valid.len() > LONGEST_CHOICE => format!("; choose {}, and so on", valid[..LONGEST_CHOICE].join(", ")),
        [most @ .., last] => format!("; choose {} or {last}", most.join(", ")),
    }
}
