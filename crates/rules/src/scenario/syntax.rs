//! Text that is not TOML, explained to someone who has never heard of TOML.

use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use super::Problems;
use super::mending::{TooDeep, mended, tokens};
use crate::limits::DEEPEST;

/// Each costs a reading of the whole text.
const MOST_SALVAGED: usize = 20;

/// The text to parse. None after an error.
pub(super) fn mend(text: &str, problems: &Problems) -> Option<String> {
    let (start, what) = (text.trim_start_matches('\u{feff}').trim_start(), problems.form.what);
    let (line, cause) = if start.starts_with("{\\rtf") {
        (1, format!("this is rich text, from a word processor; save {what} as plain text"))
    } else if start.starts_with('{') {
        (1, format!("this is JSON, perhaps a saved game; {what} is TOML"))
    } else if let Some(at) = text.find('\0') {
        (line_at(text, at), format!("this is not text, or the file is damaged; {what} is plain text"))
    } else if !text.contains('=') && start.lines().any(|line| line.starts_with(char::is_alphanumeric)) {
        (1, format!("this does not look like {what}, in which lines are written key = value"))
    } else {
        match mended(text) {
            Ok(mended) => return Some(mended),
            Err(TooDeep(line)) => (line, format!("brackets and dotted keys may be nested at most {DEEPEST} deep")),
        }
    };
    problems.error(line, cause);
    None
}

/// Reports each line that is not TOML, and gives the text with something harmless in its place, so that the rest can
/// be checked. None after a fault such as an open quote, which leaves the meaning of the later lines in doubt.
pub(super) fn salvage(mut text: String, problems: &Problems) -> Option<String> {
    problems.spoil();
    for _ in 0..=MOST_SALVAGED {
        let Some(error) = DeTable::parse(&text).err() else { return Some(text) };
        let (line, message) = (line_at(&text, error.span().map_or(0, |span| span.start)), error.message());
        let mut lines: Vec<_> = text.split('\n').collect();
        let open = left_open(&lines[..line]);
        let (at, cause) = open.unwrap_or_else(|| (line, usual_mistake(lines[line - 1], message).unwrap_or(message)));
        problems.error(at, format!("not valid TOML: {cause}"));
        let is_local = open.is_none() && !message.contains("duplicate key") && !problems.overlooks(line);
        let stand_in = stand_in(lines[line - 1]).filter(|_| is_local)?;
        problems.overlook(line);
        lines[line - 1] = &stand_in;
        text = lines.join("\n");
    }
    None
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// A key keeps its value as text, since another line may refer to it. None if the line opens or closes anything.
fn stand_in(line: &str) -> Option<String> {
    let code: String = tokens(line).filter(|token| token.0 != TokenKind::Comment).map(|token| token.1).collect();
    let (code, count) = (code.trim(), |mark| code.matches(mark).count());
    let is_closed = count('"') % 2 == 0 && count('[') == count(']') && count('{') == count('}');
    if !is_closed || code.starts_with(['[', ']', '}']) || code.contains("\"\"\"") || code.contains("'''") {
        return None;
    }
    let is_a_key = |key: &str| !key.is_empty() && key.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    Some(match code.split_once(['=', ':']) {
        _ if code.starts_with('{') => "{},".into(),
        Some((key, value)) if is_a_key(key.trim()) => {
            let value = value.replace(|letter: char| "\"\\“”".contains(letter) || letter.is_control(), "");
            format!("{key} = \"{}\"", value.trim().trim_matches(['‘', '’']))
        }
        _ => String::new(),
    })
}

/// A quote or a list that is not closed is noticed only on a later line, which is not the one to correct.
fn left_open(lines: &[&str]) -> Option<(usize, &'static str)> {
    let (last, earlier) = lines.split_last()?;
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with('#');
    let index = earlier.iter().rposition(is_code).filter(|_| !lines.iter().any(|line| line.contains("\"\"\"")))?;
    let (before, starts_afresh) = (earlier[index].trim(), last.starts_with('[') || last.contains('='));
    if before.contains("= \"") && before.matches('"').count() == 1 {
        Some((index + 1, OPEN_QUOTE))
    } else if starts_afresh && before.contains("= [\"") && !before.contains(']') {
        Some((index + 1, "this list needs a closing ]"))
    } else {
        None
    }
}

const OPEN_QUOTE: &str = "the text needs a closing quote; for several lines, open and close it with \"\"\"";

fn usual_mistake(line: &str, message: &str) -> Option<&'static str> {
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    Some(match line.trim_start() {
        _ if line.contains(['“', '”', '‘', '’']) && !line.contains('"') => {
            "use straight quotes (\") round a value, not curly ones"
        }
        line if line.starts_with("```") => "delete this line, which is a web page's mark for code",
        line if line.starts_with("[[") && says(&["duplicate key"]) => {
            "this is given above in another way, as a list or under single brackets; add to that list, or head each \
             with double brackets"
        }
        line if line.starts_with('[') && says(&["duplicate key"]) => {
            "a section that is repeated needs double brackets every time, as in [[side]] and [[side.unit]]"
        }
        _ if says(&["duplicate key"]) => {
            "this key is given twice; is a heading such as [[side.unit]] missing above it?"
        }
        _ if line.matches('"').count() % 2 == 1 && says(&["string"]) => OPEN_QUOTE,
        _ if line.split('"').step_by(2).any(|bare| bare.replace(' ', "").contains("=#")) => {
            "a colour goes in quotes, as in coat = \"#b22222\"; without them # starts a comment"
        }
        _ if line.contains('\\') && says(&["escape", "unicode"]) => {
            "a backslash is written twice, or in a path as /, as in house-rules = \"club/camels.toml\""
        }
        _ if says(&["leading zero"]) => "write the number without a 0 before it",
        _ if says(&["must be quoted", "invalid boolean", "invalid float"]) => {
            "words and cells go in straight quotes, as in type = \"woods\" or at = \"H7\""
        }
        _ if says(&["key with no value"]) => "write a line as key = value, and start a comment with #",
        _ if says(&["expected newline"]) => "there is more after the value; start a comment with #",
        _ => return None,
    })
}
