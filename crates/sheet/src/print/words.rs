//! Counts, places and real lengths in words.

use sandtable_rules::Scenario;
use sandtable_rules::internal::Spot;

pub(super) const INCH: f64 = 25.4;

/// "1 turn", "2 turns".
pub(super) fn counted(count: impl Into<usize>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count if noun.ends_with('x') => format!("{count} {noun}es"),
        count => format!("{count} {noun}s"),
    }
}

/// `gentle-hill` as "Gentle hill".
pub(super) fn titled(word: &str) -> String {
    capitalised(&word.replace('-', " "))
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// To one decimal place, unless it is whole.
pub(super) fn number(value: f64) -> String {
    let written = format!("{value:.1}");
    written.strip_suffix(".0").unwrap_or(&written).into()
}

/// "6 ft 3 in", to the nearest inch.
pub(super) fn feet(millimetres: f64) -> String {
    let inches = (millimetres / INCH).round() as u32;
    match (inches / 12, inches % 12) {
        (0, inches) => format!("{inches} in"),
        (feet, 0) => format!("{feet} ft"),
        (feet, inches) => format!("{feet} ft {inches} in"),
    }
}

/// "30 × 15 cm (12 × 6 in)".
pub(super) fn size(millimetres: &[f64]) -> String {
    let written = |unit: f64| {
        let rounded = |length: f64| if length < 10.0 { number(length) } else { number(length.round()) };
        millimetres.iter().map(|length| rounded(length / unit)).collect::<Vec<_>>().join(" × ")
    };
    format!("{} cm ({} in)", written(10.0), written(INCH))
}

/// A cell, or centimetres east and south as the map's edges give them.
pub(super) fn spot(spot: Spot) -> String {
    match spot {
        Spot::Cell(cell) => cell.to_string(),
        Spot::Point([x, y]) => format!("{}, {}", number(x / 10.0), number(y / 10.0)),
    }
}

/// "North against South".
pub(super) fn opponents(scenario: &Scenario) -> String {
    let [first, second] = &scenario.sides.0;
    format!("{} against {}", first.name, second.name)
}

/// Runs of numbers are shortened: "1–4, 7, S1".
pub(super) fn keys(keys: &[&str]) -> String {
    let follows = |a: &&str, b: &&str| a.parse::<u32>().is_ok_and(|a| b.parse() == Ok(a + 1));
    let run = |run: &[&str]| match run {
        [first, _, .., last] => format!("{first}–{last}"),
        _ => run.join(", "),
    };
    keys.chunk_by(follows).map(run).collect::<Vec<_>>().join(", ")
}

/// Equal keys are gathered, in the order of the first of each.
pub(super) fn grouped<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}
