//! As much Markdown as the manual uses: headings, paragraphs, bullets, tables, and bold, italic and code within them.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Color32, TextFormat, Ui};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::theme::{self, BODY, BRASS, MUTED, PARCHMENT};
use super::widgets;

#[derive(Debug)]
pub enum Block {
    Heading(HeadingLevel, String),
    Paragraph(LayoutJob),
    Bullet(LayoutJob),
    Table(Vec<Vec<LayoutJob>>),
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    line: LayoutJob,
    rows: Vec<Vec<LayoutJob>>,
    is_strong: bool,
    is_emphatic: bool,
    is_in_item: bool,
}

pub fn parse(markdown: &str) -> Vec<Block> {
    let mut reader = Reader::default();
    Parser::new_ext(markdown, Options::ENABLE_TABLES).for_each(|event| reader.read(event));
    reader.blocks
}

impl Reader {
    fn read(&mut self, event: Event) {
        match event {
            Event::Text(text) => self.write(&text, if self.is_emphatic { MUTED } else { PARCHMENT }),
            Event::Code(text) => self.write(&text, BRASS),
            Event::SoftBreak => self.write(" ", PARCHMENT),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong | TagEnd::TableHead) => self.is_strong ^= true,
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => self.is_emphatic ^= true,
            Event::Start(Tag::Item) => self.is_in_item = true,
            Event::Start(row @ (Tag::TableHead | Tag::TableRow)) => {
                self.is_strong = row == Tag::TableHead;
                self.rows.push(Vec::new());
            }
            Event::End(end) => self.close(end),
            _ => {}
        }
    }

    fn write(&mut self, text: &str, color: Color32) {
        let font_id = if self.is_strong { theme::strong(BODY) } else { theme::sans(BODY) };
        self.line.append(
            text,
            0.0,
            TextFormat { font_id, color, italics: self.is_emphatic, line_height: Some(21.0), ..TextFormat::default() },
        );
    }

    fn close(&mut self, end: TagEnd) {
        let mut line = || std::mem::take(&mut self.line);
        match end {
            TagEnd::Heading(level) => self.blocks.push(Block::Heading(level, line().text)),
            TagEnd::Paragraph | TagEnd::CodeBlock if !self.is_in_item => self.blocks.push(Block::Paragraph(line())),
            TagEnd::Item => {
                self.blocks.push(Block::Bullet(line()));
                self.is_in_item = false;
            }
            TagEnd::TableCell => self.rows.last_mut().into_iter().for_each(|row| row.push(line())),
            TagEnd::Table => self.blocks.push(Block::Table(std::mem::take(&mut self.rows))),
            _ => {}
        }
    }
}

impl Block {
    pub fn show(&self, ui: &mut Ui, is_marked: bool) {
        match self {
            Self::Heading(level, heading) => {
                let (space, size) = [(0.0, 30.0), (16.0, 23.0), (8.0, 18.0)][(*level as usize - 1).min(2)];
                ui.add_space(space);
                ui.label(widgets::text(heading, theme::serif(size), if is_marked { BRASS } else { PARCHMENT }));
            }
            Self::Paragraph(line) => drop(ui.label(line.clone())),
            Self::Bullet(line) => {
                ui.horizontal_top(|ui| {
                    ui.label(widgets::text(" •", theme::strong(BODY), BRASS));
                    ui.add(egui::Label::new(line.clone()).wrap());
                });
            }
            Self::Table(rows) => table(ui, rows),
        }
    }
}

/// Columns share the width by the square root of their longest cell, so that short ones are not squeezed.
fn table(ui: &mut Ui, rows: &[Vec<LayoutJob>]) {
    let columns = rows.first().map_or(0, Vec::len);
    let longest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.text.len()).max().unwrap_or(1);
    let shares: Vec<_> = (0..columns).map(|column| (longest(column) as f32).sqrt()).collect();
    let unit = (ui.available_width() - 20.0 - 8.0 * columns as f32) / shares.iter().sum::<f32>();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, row) in rows.iter().enumerate() {
            let fill = if index % 2 == 0 { theme::CARD } else { Color32::TRANSPARENT };
            egui::Frame::new().fill(fill).inner_margin(egui::Margin::symmetric(8, 3)).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    for (cell, share) in row.iter().zip(&shares) {
                        ui.vertical(|ui| {
                            ui.set_width(share * unit);
                            ui.label(cell.clone());
                        });
                    }
                });
            });
        }
    });
}
