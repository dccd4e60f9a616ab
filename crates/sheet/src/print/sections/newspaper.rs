//! A country's front page, which takes half of one of ours.

use kurbo::Line;
use sandtable_rules::Side;
use sandtable_rules::internal::{Fixture, FrontPage};

use crate::front_page_engraving;
use crate::print::layout::{Align, Block, Colour, Face, Prose, Style};

const PADDING: f64 = 12.0;

pub(super) fn front_page(page: &FrontPage, fixture: &Fixture, side: Side, width: f64) -> Block {
    let inner = width - 2.0 * PADDING;
    let banner = |text: &str, face: Face, largest: f64| {
        let size = (inner / face.at(1.0).width(text)).clamp(largest * 0.6, largest) - 0.1;
        Prose::new(text, face.at(size)).block(inner, Align::Centre, 3)
    };
    let mut dateline = Block::new(inner, 17.0);
    dateline.rule(1.0, Colour::INK.pen(1.6));
    dateline.letter(&page.date.to_uppercase(), (inner / 2.0, 7.8), Style::LABEL.inked(Colour::INK));
    dateline.rule(13.5, Colour::INK.pen(0.5));

    let (picture_width, text_width) = (inner * 0.53, inner * 0.47 - 14.0);
    let engraving = front_page_engraving(page, fixture, side);
    let picture = Block::stack([
        engraving.map(|drawing| Block::picture(drawing, picture_width, picture_width / 1.5)).unwrap_or_default(),
        Prose::new(&page.caption, Face::Italic.at(8.5)).block(picture_width, Align::Centre, 6).after(2.0),
    ]);

    let story = page.columns.iter().flat_map(|part| {
        let heading =
            Prose::new(part.heading, Face::Bold.at(10.0)).block(text_width, Align::Centre, 2).after(5.0).leading();
        [heading]
            .into_iter()
            .chain(Prose::new(&part.text, Face::Serif.at(9.6)).lines(text_width, Align::Left).into_iter().take(14))
    });
    let (mut body, between) = (Block::row([picture, Block::stack(story)], 14.0), picture_width + 7.0);
    body.line(Line::new((between, 0.0), (between, body.height)), Colour::INK.pen(0.3));
    let contents = Block::stack([
        banner(&page.masthead, Face::Bold, 27.0),
        dateline,
        banner(&page.headline, Face::Bold, 20.0),
        banner(&page.subheading, Face::Italic, 12.0),
        body.after(7.0),
    ]);
    let mut sheet = Block::new(width, contents.height + 1.6 * PADDING);
    sheet.fill(sheet.area(), Colour::TINT);
    sheet.line(sheet.area().inset(-0.25), Colour::RULE.pen(0.5));
    sheet.put(contents, (PADDING, 0.6 * PADDING));
    sheet.after(12.0)
}
