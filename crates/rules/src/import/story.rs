//! The title, the briefing and the look of the ground.

use super::board::Board;
use super::ground::Survey;
use super::loose::{Loose, one_line};
use super::notes::{Heading, Notes};
use super::vocabulary::Landform;
use crate::generator::Story;
use crate::limits::{LONGEST_NAME, LONGEST_PROSE};

/// The editor's passages, in the order that they are told, with what introduces each.
const PASSAGES: [(&str, &str); 5] = [
    ("subtitle", ""),
    ("historical", ""),
    ("description", ""),
    ("victory", "The original's terms of victory: "),
    ("rules", "The original's special rules, which are not enforced: "),
];
const BREAKS: [&str; 5] = ["br", "p", "div", "li", "ul"];
const STYLES: [&str; 8] = ["a", "b", "em", "font", "i", "span", "strong", "u"];
/// The ampersand comes last, so that nothing is read twice.
const ENTITIES: [(&str, &str); 6] =
    [("&nbsp;", " "), ("&quot;", "\""), ("&#39;", "'"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];

/// In English if it has been written in English. `untitled` stands in for a missing title.
pub(super) fn story(texts: Loose, untitled: &str, notes: &mut Notes) -> Story {
    let mut languages = [texts.get("en")].into_iter().chain(texts.entries().map(|entry| entry.1));
    let text = languages.find(|text| text.entries().any(|(_, passage)| written(passage).is_some())).unwrap_or(texts);
    let tell = |(key, opening)| Some(format!("{opening}{}", plain(&written(text.get(key))?)));
    let title = one_line(&written(text.get("name")).unwrap_or_else(|| untitled.into()));
    let briefing = PASSAGES.into_iter().filter_map(tell).collect::<Vec<_>>().join("\n\n");
    Story {
        title: cut(title, LONGEST_NAME, "the title", notes),
        briefing: cut(briefing, LONGEST_PROSE, "the briefing", notes),
    }
}

/// As much of a text as a scenario can hold.
pub(super) fn cut(text: String, longest: usize, what: &str, notes: &mut Notes) -> String {
    let Some((end, _)) = text.char_indices().nth(longest) else { return text };
    notes.add(Heading::LeftOut, &format!("all but the first {longest} characters of {what}"), []);
    text[..end].into()
}

/// None if it is blank, or is still the editor's prompt: "My" and a word or two in small letters.
fn written(passage: Loose) -> Option<String> {
    let is_a_prompt = |rest: &str| {
        rest.split(' ').count() <= 2 && rest.chars().all(|letter| letter.is_ascii_lowercase() || letter == ' ')
    };
    Some(passage.text()).filter(|text| !one_line(text).is_empty() && !text.strip_prefix("My ").is_some_and(is_a_prompt))
}

/// A passage may be marked up for the web. Any other `<` is the author's own.
fn plain(passage: &str) -> String {
    let mut pieces = passage.split('<');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (tag, rest) = piece.split_once('>').unwrap_or_default();
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default().to_lowercase();
        text.extend(match name.as_str() {
            name if BREAKS.contains(&name) => ["\n", rest],
            name if STYLES.contains(&name) => ["", rest],
            _ => ["<", piece],
        });
    }
    let text = ENTITIES.into_iter().fold(text, |text, (entity, letter)| text.replace(entity, letter));
    text.lines().map(one_line).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n\n")
}

pub(super) fn theatre(info: Loose, board: &Board, survey: &Survey, notes: &mut Notes) -> &'static str {
    match board.face.as_str() {
        "desert" => "desert",
        "winter" => {
            notes.add(Heading::Changed, "snow to the colours of the highlands", []);
            "highland"
        }
        _ if info.get("front").word() == "pacific" => "riverland",
        _ if survey.has_any(Landform::Hedgerow) => "bocage",
        _ => "farmland",
    }
}
