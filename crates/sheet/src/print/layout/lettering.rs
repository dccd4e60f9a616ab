//! Text turned into glyphs, a word at a time. Measuring and painting use the same glyphs, so what fits stays fitted.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::LazyLock;

use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Feature, UnicodeBuffer};

use super::Colour;
use crate::fonts;

/// The words that are remembered, for each face.
const MOST_WORDS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Serif,
    Bold,
    Italic,
    Sans,
    SansBold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub face: Face,
    pub size: f64,
    pub colour: Colour,
    /// Added between letters, in ems.
    pub tracking: f64,
}

/// Its lengths are in ems.
#[derive(Clone)]
pub(crate) struct Glyph {
    pub face: Face,
    pub id: u16,
    pub advance: f64,
    /// To the right, and up.
    pub offset: [f64; 2],
    /// The part of the text that it stands for.
    pub bytes: Range<usize>,
}

impl Face {
    pub const ALL: [Self; 5] = [Self::Serif, Self::Bold, Self::Italic, Self::Sans, Self::SansBold];

    pub fn file(self) -> &'static [u8] {
        static FILES: LazyLock<[&[u8]; 5]> = LazyLock::new(|| {
            [fonts::serif_regular(), fonts::serif_bold(), fonts::serif_italic(), fonts::sans(), fonts::sans()]
        });
        FILES[self as usize]
    }

    pub const fn weight(self) -> u16 {
        if matches!(self, Self::Bold | Self::SansBold) { 700 } else { 400 }
    }

    pub const fn is_sans(self) -> bool {
        matches!(self, Self::Sans | Self::SansBold)
    }

    pub fn font(self) -> Option<&'static rustybuzz::Face<'static>> {
        static FONTS: LazyLock<[Option<rustybuzz::Face>; 5]> = LazyLock::new(|| {
            Face::ALL.map(|face| {
                let mut font = rustybuzz::Face::from_slice(face.file(), 0)?;
                font.set_variation(Tag::from_bytes(b"wght"), face.weight().into());
                Some(font)
            })
        });
        FONTS[self as usize].as_ref()
    }

    pub const fn at(self, size: f64) -> Style {
        Style { face: self, size, colour: Colour::INK, tracking: 0.0 }
    }

    /// In this face, or in another if only that one has all its letters.
    fn word(self, word: &str) -> Rc<[Glyph]> {
        thread_local!(static SHAPED: RefCell<[HashMap<String, Rc<[Glyph]>>; 5]> = RefCell::default());
        SHAPED.with_borrow_mut(|shaped| {
            let shaped = &mut shaped[self as usize];
            if let Some(glyphs) = shaped.get(word) {
                return Rc::clone(glyphs);
            }
            if shaped.len() >= MOST_WORDS {
                shaped.clear();
            }
            let mut attempts = [self, Self::Serif, Self::Sans].into_iter().map(|face| face.shape(word));
            let whole = attempts.find(|glyphs| glyphs.iter().all(|glyph| glyph.id != 0));
            Rc::clone(shaped.entry(word.into()).or_insert(whole.unwrap_or_else(|| self.shape(word)).into()))
        })
    }

    fn shape(self, word: &str) -> Vec<Glyph> {
        let Some(font) = self.font() else { return Vec::new() };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(word);
        buffer.set_direction(Direction::LeftToRight);
        // Inter would turn "<-" into an arrow, and a name is to appear as it was typed.
        let shaped = rustybuzz::shape(font, &[Feature::new(Tag::from_bytes(b"calt"), 0, ..)], buffer);
        let (infos, ems) = (shaped.glyph_infos(), |units: i32| f64::from(units) / f64::from(font.units_per_em()));
        let glyph = |(index, place): (usize, &rustybuzz::GlyphPosition)| {
            let info = infos[index];
            let next = infos[index..].iter().find(|next| next.cluster > info.cluster);
            Glyph {
                face: self,
                id: info.glyph_id as u16,
                advance: ems(place.x_advance),
                offset: [place.x_offset, place.y_offset].map(ems),
                bytes: info.cluster as usize..next.map_or(word.len(), |next| next.cluster as usize),
            }
        };
        shaped.glyph_positions().iter().enumerate().map(glyph).collect()
    }
}

impl Style {
    pub const BODY: Self = Face::Serif.at(10.5);
    /// For capitals over a heading or a column.
    pub const LABEL: Self = Self { tracking: 0.06, ..Face::SansBold.at(6.0).inked(Colour::GREY) };
    pub const ASIDE: Self = Face::Italic.at(8.5).inked(Colour::GREY);

    pub const fn inked(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub const fn in_face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub fn glyphs(self, text: &str) -> Vec<Glyph> {
        let (mut glyphs, mut start) = (Vec::new(), 0);
        for word in words_and_spaces(text) {
            glyphs.extend(self.face.word(word).iter().map(|glyph| Glyph {
                advance: glyph.advance + self.tracking,
                bytes: start + glyph.bytes.start..start + glyph.bytes.end,
                ..*glyph
            }));
            start += word.len();
        }
        glyphs
    }

    pub fn width(self, text: &str) -> f64 {
        let ems = |word| self.face.word(word).iter().map(|glyph| glyph.advance + self.tracking).sum::<f64>();
        words_and_spaces(text).map(ems).sum::<f64>() * self.size
    }
}

fn words_and_spaces(text: &str) -> impl Iterator<Item = &str> {
    text.split(' ').flat_map(|word| [" ", word]).skip(1)
}
