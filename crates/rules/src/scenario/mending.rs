//! Typing that TOML forbids and that can mean only one thing, put right before the text is parsed. No line moves.

use std::iter::repeat_n;

use rustc_hash::FxHashMap;
use toml_parser::Source;
use toml_parser::lexer::TokenKind::{self, *};

use super::encoding::with_line_feeds;
use crate::limits::DEEPEST;
use crate::typed::{self, composed, gist, is_a_separator, is_invisible};

/// The line on which a text is first nested deeper than the limit.
pub(crate) struct TooDeep(pub(super) usize);

/// The text with plain line ends, spaces and accents, hyphens in its keys, `true` for `True` or `yes`, and each heading
/// spelt as it was the first time, since `[[Side.Unit]]` would otherwise not belong to `[[side]]`.
pub(crate) fn mended(text: &str) -> Result<String, TooDeep> {
    let text = with_plain_spaces(composed(&with_line_feeds(text)));
    let tokens: Vec<_> = tokens(&text).collect();
    let kind_at = |index: usize| tokens.get(index).map_or(Eof, |token| token.0);
    let kind_from = |index: usize| kind_at(index + usize::from(kind_at(index) == Whitespace));
    let mut mended = String::with_capacity(text.len());
    let mut headings = FxHashMap::<String, String>::default();
    let (mut depth, mut dots, mut is_a_heading, mut before, mut index) = (0_usize, 0, false, Newline, 0);
    while let Some(&(kind, _)) = tokens.get(index) {
        let mut end = index + 1;
        while kind == Atom && kind_at(end) == Whitespace && kind_at(end + 1) == Atom {
            end += 2;
        }
        let run = &tokens[index..end];
        match kind {
            LeftSquareBracket | LeftCurlyBracket => {
                is_a_heading |= kind == LeftSquareBracket && depth == 0 && before == Newline;
                depth += 1;
            }
            RightSquareBracket | RightCurlyBracket => depth = depth.saturating_sub(1),
            Newline if is_a_heading => (is_a_heading, depth, dots) = (false, 0, 0),
            Newline | Comma | Equals => dots = 0,
            Dot if before != Dot => dots += 1,
            _ => {}
        }
        if depth.max(dots) > DEEPEST {
            return Err(TooDeep(mended.matches('\n').count() + 1));
        }
        let is_a_key = kind_from(end) == Equals && matches!(before, Newline | Comma | LeftCurlyBracket);
        match (kind, run) {
            (Atom, _) if is_a_heading && let Some(key) = key(run) => {
                mended += headings.entry(gist(key.trim_matches('"'))).or_insert(key);
            }
            (Atom, _) if is_a_key && let Some(key) = key(run) => mended += &key,
            (Atom, [(_, word)])
                if before == Equals
                    && let Some(flag) = typed::flag(word) =>
            {
                mended += if flag { "true" } else { "false" };
            }
            // As in `[ [side] ]`.
            (Whitespace, _) if is_a_heading && before == kind_at(end) => {}
            _ => mended.extend(run.iter().map(|token| token.1)),
        }
        (before, index) = (if kind == Whitespace { before } else { kind }, end);
    }
    Ok(mended)
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = (TokenKind, &str)> {
    Source::new(text).lex().map(|token| (token.kind(), &text[token.span().start()..token.span().end()]))
}

/// Text in quotes keeps its own. Some old editors end a file with Ctrl-Z.
fn with_plain_spaces(text: String) -> String {
    if text.is_ascii() && !text.contains(['\u{c}', '\u{1a}']) {
        return text;
    }
    let is_unseen = |letter: char| is_invisible(letter) || letter == '\u{1a}';
    // The lexer would take an odd space for part of a word, and with it any quote that follows. So it is given as many
    // plain ones as that has bytes.
    let mut mask = String::with_capacity(text.len());
    for letter in text.chars() {
        let is_blank = is_unseen(letter) || letter.is_whitespace() && letter != '\n';
        mask.extend(if is_blank { repeat_n(' ', letter.len_utf8()) } else { repeat_n(letter, 1) });
    }
    let mut plain = String::with_capacity(text.len());
    for token in Source::new(&mask).lex() {
        let typed = &text[token.span().start()..token.span().end()];
        if token.kind() == Whitespace {
            plain.extend(typed.chars().filter(|&it| !is_unseen(it)).map(|it| if it == '\t' { it } else { ' ' }));
        } else {
            plain += typed;
        }
    }
    plain
}

/// Bare words as one key, in quotes if TOML needs them. None if they are not words.
fn key(run: &[(TokenKind, &str)]) -> Option<String> {
    let key = run.iter().step_by(2).map(|token| token.1).collect::<Vec<_>>().join("-");
    let are_words = key.chars().all(|letter| letter.is_alphanumeric() || is_a_separator(letter));
    are_words.then(|| if key.is_ascii() { key } else { format!("\"{key}\"") })
}
