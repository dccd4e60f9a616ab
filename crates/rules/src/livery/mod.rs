//! How a player's own army looks. It changes no rule.

mod arm;
mod colour;
mod flag;

pub use arm::Arm;
pub use colour::{Colour, ColourError};
pub use flag::{Flag, Pattern};

/// What a side or a unit has that is its own. Whatever is None looks as it usually does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Livery {
    pub uniform: Uniform,
    pub flag: Option<Flag>,
    /// How many figures show a unit when it is whole, whatever its strength. A side's own livery has none.
    pub figures: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Uniform {
    pub coat: Option<Colour>,
    pub trousers: Option<Colour>,
    pub facings: Option<Colour>,
    pub hat: Option<Colour>,
}

impl Livery {
    /// How many of its `figures` still stand at a strength. The last goes with the last of it.
    pub fn figures_left(&self, strength: u8, full_strength: u8) -> Option<u8> {
        let share = |figures| (u16::from(figures) * u16::from(strength)).div_ceil(full_strength.max(1).into());
        self.figures.map(|figures| share(figures).min(figures.into()) as u8)
    }
}

impl Uniform {
    pub(crate) const KEYS: [&str; 4] = ["coat", "trousers", "facings", "hat"];

    /// Each colour that is given, after its key.
    pub fn colours(&self) -> impl Iterator<Item = (&'static str, Colour)> + use<> {
        let all = Self::KEYS.into_iter().zip([self.coat, self.trousers, self.facings, self.hat]);
        all.filter_map(|(key, colour)| Some((key, colour?)))
    }
}
