//! Pieces that an umpire adds to a battle. They follow the scenario's own, so that no [`PieceId`] ever changes.

use std::sync::Arc;

use super::{PieceSetup, Scenario};
use crate::battle::Status;
use crate::{Draft, OverrideError, PieceId, Recruit};

/// As a piece's `arrives`, so that no timetable and no die brings it on.
const NEVER: u16 = u16::MAX;

/// Those of one side, as an iterator of their places in the scenario.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Added {
    /// The place of the first that was added to either side.
    from: usize,
    /// A bit for each place from there on.
    places: u64,
}

impl Iterator for Added {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let next = (self.places != 0).then(|| self.from + self.places.trailing_zeros() as usize)?;
        self.places &= self.places - 1;
        Some(next)
    }
}

#[doc(hidden)]
impl Scenario {
    /// As its [`source`](Self::source) has it, without the pieces that an umpire has added.
    pub fn as_written(self: &Arc<Self>) -> &Arc<Self> {
        self.written.as_ref().unwrap_or(self)
    }

    /// The pieces that an umpire has added, in order.
    pub fn added(&self) -> impl Iterator<Item = PieceId> + use<> {
        (self.before_the_umpire().pieces.len()..self.pieces.len()).map(PieceId::new)
    }

    pub(crate) fn before_the_umpire(&self) -> &Self {
        self.written.as_deref().unwrap_or(self)
    }

    /// The same scenario with one more piece, which has an id and a name of its own and no place.
    pub(crate) fn joined_by(self: &Arc<Self>, recruit: &Recruit) -> Result<Arc<Self>, OverrideError> {
        let (written, most) = (self.as_written(), u64::BITS as usize);
        if self.added().count() == most {
            return Err(OverrideError(format!("an umpire may add at most {most} pieces")));
        }
        let model = match recruit {
            Recruit::Like(piece) => self.piece(*piece).clone(),
            Recruit::Written { side, keys } => Draft::of(written).recruit(*side, keys).map_err(OverrideError)?,
        };
        let setup = PieceSetup {
            id: self.unused(&model.id, "", |piece| &piece.id),
            name: self.unused(&model.name, " ", |piece| &piece.name),
            at: None,
            pose: None,
            aboard: None,
            arrives: Some(NEVER),
            facing: model.facing.map(|_| self.table.grid().facing_away_from(self.sides[model.side].edge)),
            hits: 0,
            status: Status::default(),
            ..model
        };
        let mut joined = Self { written: Some(Arc::clone(written)), ..Self::clone(self) };
        let added = &mut joined.sides[setup.side].added;
        *added = Added { from: written.pieces.len(), places: added.places | 1 << self.added().count() };
        joined.pieces.push(setup);
        Ok(Arc::new(joined))
    }

    /// The word itself if no piece has it, and otherwise with the first number that is free.
    fn unused(&self, word: &str, joint: &str, of: impl Fn(&PieceSetup) -> &String) -> String {
        let stem = word.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
        let mut words = [word.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}{joint}{number}")));
        words.find(|word| !self.pieces.iter().any(|piece| crate::alike(of(piece), word))).unwrap_or_default()
    }
}
