//! The headings and small devices that every section shares.

use kurbo::Rect;
use sandtable_rules::Side;

use super::{Align, Block, Colour, Face, Prose, Style};

const BOX: f64 = 9.0;
const BOX_GAP: f64 = 2.0;
const BOXES_TO_A_ROW: u8 = 10;

/// The head of a section. A long title is set smaller before it is broken.
pub(crate) fn masthead(kicker: &str, title: &str, line: &str, width: f64) -> Block {
    let size = (width / Face::Bold.at(1.0).width(title)).clamp(16.0, 26.0) - 0.1;
    let mut block = Block::stack([
        Prose::new(&kicker.to_uppercase(), Style { tracking: 0.09, ..Face::SansBold.at(7.5).inked(Colour::RED) })
            .block(width, Align::Left, 2),
        Prose::new(title, Face::Bold.at(size)).block(width, Align::Left, 5),
        Prose::new(line, Face::Italic.at(11.0).inked(Colour::GREY)).block(width, Align::Left, 4),
    ]);
    block.rule(block.height + 4.0, Colour::INK.pen(1.4));
    block.rule(block.height + 6.4, Colour::INK.pen(0.4));
    Block { height: block.height + 10.0, ..block }
}

pub(crate) fn heading(text: &str, width: f64) -> Block {
    let mut block = Prose::new(text, Face::Bold.at(12.5).inked(Colour::RED)).block(width, Align::Left, 6);
    block.rule(block.height, Colour::RED.pen(0.5));
    Block { height: block.height + 3.5, ..block }.after(11.0).leading()
}

/// A side's name on a band of its colour.
pub(crate) fn side_heading(name: &str, side: Side, width: f64) -> Block {
    let [ground, ink] = Colour::livery(side);
    let words = Prose::new(name, Face::Bold.at(10.5).inked(ink)).block(width - 10.0, Align::Left, 6);
    let band = Rect::new(0.3, 0.3, width - 0.3, words.height + 2.5);
    let mut block = Block::new(width, band.y1 + 2.0);
    block.fill(band, ground);
    block.line(band, Colour::INK.pen(0.6));
    block.put(words, (5.0, 1.4));
    block.after(10.0).leading()
}

/// A piece's key: light and square for one side, dark and round for the other, as their counters are.
pub(crate) fn tag(key: &str, side: Side, size: f64) -> Block {
    let [ground, ink] = Colour::livery(side);
    let (style, height) = (Face::SansBold.at(size).inked(ink), size * 1.5);
    let mut block = Block::new(height.max(style.width(key) + size * 0.55), height);
    let outline = block.area().inset(-0.25).to_rounded_rect([0.5, height / 2.0][side.index()]);
    block.fill(outline, ground);
    block.line(outline, ink.pen(0.5));
    block.letter(key, block.area().center(), style);
    block
}

/// To be ticked off, in fives. The first few may be crossed out already.
pub(crate) fn boxes(count: u8, crossed: u8) -> Block {
    let mut block = Block::default();
    for index in 0..count {
        let (row, column) = (f64::from(index / BOXES_TO_A_ROW), index % BOXES_TO_A_ROW);
        let left = f64::from(column) * (BOX + BOX_GAP) + f64::from(column / 5) * BOX_GAP;
        let square = Rect::from_origin_size((left, row * (BOX + BOX_GAP)), (BOX, BOX));
        let (Rect { x0, y0, x1, y1 }, pen) = (square.inset(-0.3), Colour::INK.pen(0.6));
        block.line(square.inset(-0.3), pen);
        if index < crossed {
            block.line(kurbo::Line::new((x0, y0), (x1, y1)), pen);
            block.line(kurbo::Line::new((x0, y1), (x1, y0)), pen);
        }
        (block.width, block.height) = (block.width.max(square.x1), square.y1);
    }
    block
}
