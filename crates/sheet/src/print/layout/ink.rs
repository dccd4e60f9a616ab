//! Colours and pens. Nothing is told by colour alone, since most packs are printed in black and white.

use std::fmt;

use sandtable_rules::Side;

use crate::counter::inks;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour {
    pub rgb: [u8; 3],
    pub opacity: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The lengths of a dash and a gap.
    pub dashes: Option<[f32; 2]>,
}

impl Colour {
    pub const INK: Self = Self::new([0x1e, 0x18, 0x14]);
    pub const GREY: Self = Self::new([0x5c, 0x53, 0x4a]);
    pub const RULE: Self = Self::new([0xb9, 0xaf, 0xa0]);
    pub const TINT: Self = Self::new([0xf5, 0xf0, 0xe5]);
    pub const RED: Self = Self::new([0x8e, 0x2a, 0x1b]);
    pub const WHITE: Self = Self::new([0xff; 3]);

    const fn new(rgb: [u8; 3]) -> Self {
        Self { rgb, opacity: 1.0 }
    }

    /// From "#rrggbb", as the art has them.
    pub fn of(hex: &str) -> Self {
        let [_, rgb @ ..] = u32::from_str_radix(hex.trim_start_matches('#'), 16).unwrap_or_default().to_be_bytes();
        Self::new(rgb)
    }

    /// The ground of a side's counters, and what is printed on it.
    pub fn livery(side: Side) -> [Self; 2] {
        [inks(side).paper, inks(side).ink].map(Self::of)
    }

    pub fn thinned(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub const fn pen(self, width: f64) -> Pen {
        Pen { colour: self, width, dashes: None }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Pen {
    pub const HAIRLINE: Self = Colour::RULE.pen(0.4);

    pub fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dashes: Some([dash, gap]), ..self }
    }
}
