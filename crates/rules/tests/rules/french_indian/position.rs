//! Positions in a line or two.

use crate::play::Play;
pub use crate::play::{activation, phase, state, told};
use crate::position::piece;

#[derive(Clone)]
pub struct FrenchIndian;

pub type Position = crate::position::Position<FrenchIndian>;

/// Each side is a list of pieces, such as `"a line F6 hits=2 disrupted, wolfe commander F6"`: an id, which is also its
/// name, a type, and then in any order a cell, statuses and settings. No side has anything in reserve.
pub fn bare(south: &str, north: &str) -> Position {
    Position::new("french-indian", ("square", 12, 8), [south, north], piece)
}

/// The same, with units that never arrive, so that a loss or two does not end the battle.
pub fn revised(south: &str, north: &str) -> Position {
    let mut position = bare(south, north);
    for (side, pieces) in position.sides.iter_mut().enumerate() {
        pieces.extend((0..6).map(|number| piece(&format!("reserve{side}{number} line arrives=999"))));
    }
    position
}

pub fn draft(south: &str, north: &str) -> Position {
    revised(south, north).with("options = { edition = 'draft' }")
}

/// The revised edition on open ground, ready for South's first activation.
pub fn start(south: &str, north: &str) -> Play {
    revised(south, north).start()
}

impl Position {
    /// Ready for South's first activation. Every piece must be placed or timed, and none of South's disrupted.
    pub fn start(&self) -> Play {
        self.open().act("begin")
    }
}

pub fn needs(play: &Play, action: &str) -> Option<u8> {
    activation(play, action).map(|activation| activation.needs)
}

pub fn hits(play: &Play, piece: &str) -> u8 {
    play.counter(piece).full_strength - play.figures(piece)
}
