//! What an umpire's override means for an attack in 1944.

use super::Ww2;
use crate::battle::{Overrule, Piece};
use crate::dice::Umpire;
use crate::{PieceId, Place, Side};

impl Overrule for Ww2 {
    fn is_at_ease(&self) -> bool {
        self.is_giving_orders()
    }

    /// W14: an aircraft stays off the table.
    fn posting(&self, piece: PieceId, wished: Option<Place>) -> Result<Option<Place>, &'static str> {
        Ok(if self.is_aircraft(piece) { Some(Place::OnCall) } else { wished })
    }

    /// W7: a reserve that is no longer held back leaves the queue.
    fn heed(&mut self, piece: PieceId, _was: Piece, _umpire: &mut Umpire) {
        let reserves = &mut self.state.reserves[self.field.side(piece)];
        let queued = reserves.queue.iter().position(|&unit| unit == piece);
        if let Some(index) = queued.filter(|_| self.field[piece].place != Place::Absent) {
            reserves.queue.remove(index);
            reserves.waiting -= u16::from(index < reserves.waiting.into());
        }
    }

    fn judge_loss(&mut self, side: Side, umpire: &mut Umpire) {
        self.judge_losses(side, umpire);
    }
}
