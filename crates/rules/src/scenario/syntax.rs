//! Text that is not TOML, explained to someone who has never heard of TOML.

use super::Problems;

/// Reports the parser's `message` about this line, or in its place the usual mistake that gives rise to it.
pub(super) fn report(problems: &Problems, text: &str, line: usize, message: &str) {
    if text.trim_start().starts_with('{') {
        return problems.error(line, format!("this is JSON, perhaps a saved game; {} is TOML", problems.form.what));
    }
    let lines: Vec<_> = text.lines().take(line).collect();
    let (line, cause) = left_open(&lines)
        .unwrap_or_else(|| (line, usual_mistake(lines.get(line - 1).unwrap_or(&""), message).unwrap_or(message)));
    problems.error(line, format!("not valid TOML: {cause}"));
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
    let value = line.split_once('=').map(|(_, value)| value.trim().to_lowercase());
    let is_yes_or_no = value.is_some_and(|value| ["yes", "no", "true", "false"].contains(&value.as_str()));
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    Some(match line.trim_start() {
        _ if line.contains(['“', '”', '‘', '’']) && !line.contains('"') => {
            "use straight quotes (\") round a value, not curly ones"
        }
        _ if line.split('"').step_by(2).any(|bare| bare.contains('\u{a0}')) => {
            "the line has a no-break space, as pasted text often does; type an ordinary space in its place"
        }
        line if line.starts_with("```") => "delete this line, which is a web page's mark for code",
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
        _ if is_yes_or_no => "write true or false, in small letters",
        _ if says(&["must be quoted", "invalid boolean", "invalid float"]) => {
            "words and cells go in straight quotes, as in type = \"woods\" or at = \"H7\""
        }
        _ if says(&["key with no value"]) => "write a line as key = value, and start a comment with #",
        _ if says(&["expected newline"]) => "there is more after the value; start a comment with #",
        _ => return None,
    })
}
