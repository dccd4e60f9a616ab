//! Comments outlive the lines that they were written on.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The edited text, with each comment that the edit took out put back on a line of its own, where the edit was made.
pub(super) fn rescued(before: &str, mut after: String) -> String {
    let mut lost: Vec<_> = comments(before).collect();
    for kept in comments(&after) {
        if let Some(at) = lost.iter().position(|&comment| comment == kept) {
            lost.remove(at);
        }
    }
    let alike = before.bytes().zip(after.bytes()).take_while(|(one, other)| one == other).count();
    let line_ends = Source::new(&after).lex().filter(|token| token.kind() == TokenKind::Newline);
    let start = line_ends.map(|token| token.span().end()).take_while(|&end| end <= alike).last().unwrap_or(0);
    after.insert_str(start, &lost.iter().map(|comment| format!("{comment}\n")).collect::<String>());
    after
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    let comments = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    comments.map(|token| text[token.span().start()..token.span().end()].trim_end())
}
