//! T1: a cell's name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A cell of a grid, written as a column letter and a row number: `A1` is the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// Both count from 0.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    #[inline]
    pub const fn column(self) -> u8 {
        self.column
    }

    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column as it is written: after `Z` comes `AA`.
    #[doc(hidden)]
    pub fn letters(self) -> String {
        let letter = |index: u8| char::from(b'A' + index);
        (self.column / 26).checked_sub(1).map(letter).into_iter().chain([letter(self.column % 26)]).collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letters(), u16::from(self.row) + 1)
    }
}

/// Text that does not name a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a cell: write a column letter and a row number, such as H7")]
pub struct CellError(String);

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let read = |name: &str| {
            let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
            let digits = digits.trim_start();
            let column = letters.bytes().try_fold(0_u16, |sum, letter| {
                sum.checked_mul(26)?.checked_add(u16::from(letter.to_ascii_uppercase() - b'A' + 1))
            })?;
            let row = digits.bytes().all(|digit| digit.is_ascii_digit()).then(|| digits.parse::<u16>().ok())??;
            Some(Self::new(column.checked_sub(1)?.try_into().ok()?, row.checked_sub(1)?.try_into().ok()?))
        };
        read(text.trim()).ok_or_else(|| CellError(text.to_owned()))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn t1_after_z_comes_aa() {
        for (name, cell) in [("A1", Cell::new(0, 0)), ("Z9", Cell::new(25, 8)), ("AA100", Cell::new(26, 99))] {
            assert_eq!(name.parse(), Ok(cell));
            assert_eq!(cell.to_string(), name);
        }
    }

    #[test]
    fn t1_other_text_is_no_cell() {
        for text in ["", "H", "7", "H0", "7H", "H+1", "É4", "ZZZZZZ1", "A99999"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }
}
