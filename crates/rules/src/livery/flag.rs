//! A side's flag.

use super::Colour;
use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Flag {
    pub pattern: Pattern,
    pub field: Colour,
    /// What the pattern is drawn in.
    pub device: Colour,
    /// A third colour, for the pattern's last stripe, its edging or its middle.
    pub trim: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Plain,
    /// Three upright stripes.
    Tricolour,
    /// Three level ones.
    Bands,
    Cross,
    Saltire,
    /// A cross over a saltire.
    Union,
    Quarters,
    Canton,
    Lozenge,
    Disc,
    Star,
    Crescent,
}

impl Flag {
    /// Its pattern's key, and then its colours'.
    pub(crate) const KEYS: [&str; 4] = ["flag", "flag-field", "flag-device", "flag-trim"];

    /// What a side flies if it has none of its own.
    pub const fn usual(side: Side) -> Self {
        let (field, device) = [(0xfaf3df, 0x3f7fc4), (0x8e211d, 0xeaa63c)][side.index()];
        Self { pattern: Pattern::Tricolour, field: Colour::of(field), device: Colour::of(device), trim: None }
    }
}

impl Pattern {
    pub const ALL: [Self; 12] = [
        Self::Plain,
        Self::Tricolour,
        Self::Bands,
        Self::Cross,
        Self::Saltire,
        Self::Union,
        Self::Quarters,
        Self::Canton,
        Self::Lozenge,
        Self::Disc,
        Self::Star,
        Self::Crescent,
    ];

    /// As a side's `flag` names it.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Tricolour => "tricolour",
            Self::Bands => "bands",
            Self::Cross => "cross",
            Self::Saltire => "saltire",
            Self::Union => "union",
            Self::Quarters => "quarters",
            Self::Canton => "canton",
            Self::Lozenge => "lozenge",
            Self::Disc => "disc",
            Self::Star => "star",
            Self::Crescent => "crescent",
        }
    }
}
