//! A piece as it stands in a battle.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use crate::{Cell, Facing, Pose};

/// A piece, by its place in the scenario file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PieceId(u16);

impl PieceId {
    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// Into [`Scenario::pieces`](crate::Scenario::pieces) and [`View::pieces`](crate::View::pieces).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    Unit,
    /// Shares a cell with a unit, and blocks nothing when alone (T12).
    Leader,
    Aircraft,
}

/// Where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Place {
    /// Has yet to arrive.
    Absent,
    /// Has arrived, and waits to be put on the table.
    Due,
    At(Cell),
    Aloft(Cell),
    /// On a free table.
    Posed(Pose),
    /// Only in a [`View`](crate::View): a secret, of which that side knows nothing.
    Unknown,
    Aboard(PieceId),
    /// Off the table, but able to act from there.
    OnCall,
    Lost,
    /// Left the battle unharmed, and is no loss.
    Withdrawn,
    /// Left by the edge that an objective names.
    Exited,
}

impl Place {
    /// The cell that it is on or over.
    #[inline]
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::At(cell) | Self::Aloft(cell) => Some(cell),
            _ => None,
        }
    }

    pub const fn pose(self) -> Option<Pose> {
        if let Self::Posed(pose) = self { Some(pose) } else { None }
    }

    /// In a cell, over one, or on a free table.
    pub const fn is_on_the_table(self) -> bool {
        self.cell().is_some() || self.pose().is_some()
    }
}

/// A set of a rule set's statuses. Each bit is the word at that place in its rule book.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Status(u16);

impl Status {
    pub(crate) const fn nth(index: usize) -> Self {
        Self(1 << index)
    }

    #[inline]
    pub(crate) fn has_any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    #[inline]
    pub(crate) fn without(self, these: Self) -> Self {
        Self(self.0 & !these.0)
    }
}

impl BitOr for Status {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub(crate) place: Place,
    pub(crate) hits: u8,
    pub(crate) status: Status,
    /// A count that the rule set keeps with the piece, such as fuel.
    pub(crate) gauge: u8,
    pub(crate) facing: Option<Facing>,
}
