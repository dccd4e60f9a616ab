//! A colour, as people type it.

use std::fmt;
use std::str::FromStr;

use crate::typed::{gist, spells};

/// Red, green and blue in sRGB. It is read from a name such as `scarlet` or from `#b22222`, and written likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

/// Text that is neither a colour's name nor its number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a colour; write one as \"#b22222\", or choose {names}", names = Colour::choices())]
pub struct ColourError(String);

impl Colour {
    /// The colours of cloth, in an order that suits a palette of eight to a row.
    pub const NAMED: [(&str, Self); 24] = [
        ("white", Self::of(0xf7f4ea)),
        ("cream", Self::of(0xf0e2bc)),
        ("buff", Self::of(0xdfc08a)),
        ("khaki", Self::of(0xb59f66)),
        ("brown", Self::of(0x6b4528)),
        ("grey", Self::of(0x9a9ea3)),
        ("field-grey", Self::of(0x5d6a60)),
        ("black", Self::of(0x24211f)),
        ("yellow", Self::of(0xf2cf3a)),
        ("gold", Self::of(0xd9a531)),
        ("orange", Self::of(0xe27a24)),
        ("scarlet", Self::of(0xd92e20)),
        ("red", Self::of(0xb5261f)),
        ("crimson", Self::of(0x9c1835)),
        ("maroon", Self::of(0x661c24)),
        ("pink", Self::of(0xe89aa8)),
        ("purple", Self::of(0x63307e)),
        ("navy", Self::of(0x1f2c58)),
        ("blue", Self::of(0x2c55a8)),
        ("sky-blue", Self::of(0x8ab8e4)),
        ("turquoise", Self::of(0x2fa3a0)),
        ("green", Self::of(0x2f8442)),
        ("rifle-green", Self::of(0x1f3f2c)),
        ("olive", Self::of(0x70733a)),
    ];

    pub(crate) const fn of(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }

    /// As `#rrggbb`, even if it has a name.
    pub fn hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn choices() -> String {
        let [most @ .., last] = Self::NAMED.map(|(name, _)| name);
        format!("{} or {last}", most.join(", "))
    }
}

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        let word = gist(text);
        let digits = word.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        let digits = digits.and_then(|digits| match digits.len() {
            3 => Some(digits.chars().flat_map(|digit| [digit; 2]).collect()),
            6 => Some(digits.to_owned()),
            _ => None,
        });
        let numbered = digits.and_then(|digits| u32::from_str_radix(&digits, 16).ok()).map(Self::of);
        let named = Self::NAMED.into_iter().find(|(name, _)| spells(&word, name)).map(|(_, colour)| colour);
        numbered.or(named).ok_or_else(|| ColourError(text.into()))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.into_iter().find(|(_, colour)| colour == self) {
            Some((name, _)) => f.write_str(name),
            None => f.write_str(&self.hex()),
        }
    }
}
