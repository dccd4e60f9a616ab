//! Pages in the making.

use super::{Align, Block, Colour, Face, Pen, Style, columns, fitted};
use crate::print::{Page, Paper, Section};

/// Nothing is printed nearer the edge than this, which is half an inch.
pub(crate) const MARGIN: f64 = 36.0;
const FOOT: f64 = 22.0;
/// Of the line that says who may read a page.
const WARNING: f64 = 20.0;

pub(crate) struct Book {
    title: String,
    paper: Paper,
    pages: Vec<Page>,
    /// Who alone may read the pages that are being written.
    eyes: Option<String>,
    /// From the top of the paper: where this page's contents start, and where they have reached.
    top: f64,
    reached: f64,
}

impl Book {
    pub fn new(title: &str, paper: Paper) -> Self {
        Self { title: title.into(), paper, pages: Vec::new(), eyes: None, top: MARGIN, reached: MARGIN }
    }

    pub fn width(&self) -> f64 {
        self.paper.size()[0] - 2.0 * MARGIN
    }

    /// The height that is left on this page.
    pub fn room(&self) -> f64 {
        self.paper.size()[1] - MARGIN - FOOT - self.reached
    }

    /// Starts a page. `eyes` says who alone may read it, and any that it runs on to.
    pub fn begin(&mut self, section: Section, title: &str, eyes: Option<String>) {
        let ([width, height], style) = (self.paper.size(), Face::SansBold.at(7.5).inked(Colour::RED));
        let mut content = Block::new(width, height);
        if let Some(eyes) = &eyes {
            let mut band = Block::new(self.width(), WARNING - 7.0);
            band.line(band.area().inset(-0.4), Colour::RED.pen(0.7));
            band.letter(&fitted(eyes, style, band.width - 12.0), band.area().center(), style);
            content.put(band, (MARGIN, MARGIN));
        }
        self.top = MARGIN + if eyes.is_some() { WARNING } else { 0.0 };
        (self.reached, self.eyes) = (self.top, eyes);
        self.pages.push(Page { title: title.into(), section, paper: self.paper, content });
    }

    pub fn turn_over(&mut self) {
        if let Some((section, title)) = self.pages.last().map(|page| (page.section, page.title.clone())) {
            self.begin(section, &title, self.eyes.clone());
        }
    }

    pub fn add(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.add_in_columns(blocks, 1);
    }

    pub fn add_in_columns(&mut self, blocks: impl IntoIterator<Item = Block>, count: usize) {
        let blocks: Vec<_> = blocks.into_iter().collect();
        let mut rest = &blocks[..];
        while let [first, others @ ..] = rest {
            let is_fresh = self.reached == self.top;
            self.reached += if is_fresh { 0.0 } else { first.above };
            let (mut set, mut left) = columns(rest, count, self.width(), self.room());
            if left.len() == rest.len() && is_fresh {
                // What is kept together is more than a page.
                (set, left) = (first.clone(), others);
            } else if !left.is_empty() {
                self.place(set);
                self.turn_over();
                rest = left;
                continue;
            }
            self.place(set);
            rest = left;
        }
    }

    fn place(&mut self, block: Block) {
        let top = self.reached;
        self.reached += block.height;
        if let Some(page) = self.pages.last_mut() {
            page.content.put(block, (MARGIN, top));
        }
    }

    /// Gives every page its foot.
    pub fn bind(mut self) -> Vec<Page> {
        let (width, count, style) = (self.width(), self.pages.len(), Style::ASIDE);
        for (page, number) in self.pages.iter_mut().zip(1..) {
            let mut foot = Block::new(width, 14.0);
            foot.rule(0.0, Pen::HAIRLINE);
            foot.text(&fitted(&self.title, style, width * 0.42), (0.0, 11.0), style, Align::Left);
            foot.text(&format!("{number} of {count}"), (width / 2.0, 11.0), style.in_face(Face::Serif), Align::Centre);
            foot.text(&fitted(&page.title, style, width * 0.42), (width, 11.0), style, Align::Right);
            page.content.put(foot, (MARGIN, self.paper.size()[1] - MARGIN - 14.0));
        }
        self.pages
    }
}
