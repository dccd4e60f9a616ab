//! Text broken into lines.

use super::{Align, Block, Style};

const LEADING: f64 = 1.24;
/// From the top of a line to its baseline, in ems.
const ASCENT: f64 = 0.92;
/// For sums of widths that should be equal.
const SLACK: f64 = 0.01;

/// Runs of words, each in its own style. A line feed starts a line, and an empty line is a gap.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prose(Vec<(String, Style)>);

#[derive(Default)]
struct Line {
    /// Each with its distance from the left.
    runs: Vec<(f64, String, Style)>,
    width: f64,
}

impl Prose {
    pub fn new(text: &str, style: Style) -> Self {
        Self::default().then(text, style)
    }

    /// After a space.
    pub fn then(mut self, text: &str, style: Style) -> Self {
        self.0.push((text.into(), style));
        self
    }

    /// On a new line, if there is any text.
    pub fn over(self, text: &str, style: Style) -> Self {
        if text.is_empty() { self } else { self.then(&format!("\n{text}"), style) }
    }

    /// Of its longest word, and of its longest line if none is broken.
    pub fn widths(&self) -> [f64; 2] {
        let words = self.0.iter().flat_map(|(text, style)| words(text).map(|word| style.width(word)));
        [words.fold(0.0, f64::max), self.broken(f64::INFINITY).iter().map(|line| line.width).fold(0.0, f64::max)]
    }

    /// A block for each line, so that it can run on to another page.
    pub fn lines(&self, width: f64, align: Align) -> Vec<Block> {
        let (mut blocks, mut is_parted) = (Vec::<Block>::new(), false);
        for line in self.broken(width) {
            let Some(size) = line.runs.iter().map(|(_, _, style)| style.size).reduce(f64::max) else {
                is_parted = true;
                continue;
            };
            let mut block = Block::new(width, size * LEADING).after(if is_parted { size * 0.55 } else { 0.0 });
            for (left, text, style) in &line.runs {
                block.text(text, (left + (width - line.width) * align.share(), size * ASCENT), *style, Align::Left);
            }
            // A paragraph's first line is not left by itself at the foot of a column.
            block.leads = is_parted;
            is_parted = false;
            blocks.push(block);
        }
        blocks.last_mut().into_iter().for_each(|last| last.leads = false);
        blocks
    }

    /// In one piece, which must fit on a page. So beyond `most` lines it ends in an ellipsis.
    pub fn block(&self, width: f64, align: Align, most: usize) -> Block {
        let mut lines = self.lines(width, align);
        if let Some(&(_, style)) = self.0.last().filter(|_| lines.len() > most) {
            lines.truncate(most - 1);
            lines.extend(Self::new("…", style).lines(width, align));
        }
        Block { width, ..Block::stack(lines) }
    }

    fn broken(&self, width: f64) -> Vec<Line> {
        let (mut lines, mut line) = (Vec::new(), Line::default());
        for (text, style) in &self.0 {
            for (index, typed) in text.split('\n').enumerate() {
                if index > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                for word in words(typed).flat_map(|word| pieces(word, *style, width)) {
                    let (space, length) = (style.width(" "), style.width(word));
                    if !line.runs.is_empty() && line.width + space + length > width + SLACK {
                        lines.push(std::mem::take(&mut line));
                    }
                    let left = if line.runs.is_empty() { 0.0 } else { line.width + space };
                    match line.runs.last_mut() {
                        Some((_, run, last)) if last == style => run.extend([" ", word]),
                        _ => line.runs.push((left, word.into(), *style)),
                    }
                    line.width = left + length;
                }
            }
        }
        lines.push(line);
        lines
    }
}

/// On one line, ending in an ellipsis if it is too long.
pub(crate) fn fitted(text: &str, style: Style, width: f64) -> String {
    let text = words(text).collect::<Vec<_>>().join(" ");
    if style.width(&text) <= width {
        return text;
    }
    format!("{}…", pieces(&text, style, width - style.size * 1.2).first().map_or("", |start| start.trim_end()))
}

/// What cannot be printed, or written in XML, parts words as a space does.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_a_gap = |letter: char| letter == ' ' || letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.split(is_a_gap).filter(|word| !word.is_empty())
}

/// A word, cut wherever it is wider than a whole line.
fn pieces(word: &str, style: Style, width: f64) -> Vec<&str> {
    if style.width(word) <= width + SLACK {
        return vec![word];
    }
    // A cut undoes the kerning there.
    let room = width / style.size - 0.15;
    let (mut pieces, mut start, mut filled) = (Vec::new(), 0, 0.0);
    for glyph in style.glyphs(word) {
        if filled + glyph.advance > room && glyph.bytes.start > start {
            pieces.push(&word[start..glyph.bytes.start]);
            (start, filled) = (glyph.bytes.start, 0.0);
        }
        filled += glyph.advance;
    }
    pieces.push(&word[start..]);
    pieces
}
