//! Which pieces stand out, and which fade.

use sandtable_rules::{PieceId, PieceView, Role};

use super::{Session, whereabouts};

impl Session {
    /// The piece under the pointer, or else the one in hand.
    pub fn piece_of_interest(&self) -> Option<PieceId> {
        let is_on_selected =
            self.hand.selected.is_some_and(|piece| whereabouts(self.battle(), piece) == self.hand.pointer);
        let pointer = self.hand.pointer.filter(|_| !is_on_selected && self.hand.posing.is_none());
        let there = self.stage.view.pieces.iter().filter(|piece| pointer.is_some() && piece.place.cell() == pointer);
        there.min_by_key(|piece| piece.role == Role::Leader).map(|piece| piece.id).or(self.hand.selected)
    }

    /// The piece whose arc is drawn: the same, except that an attacker keeps his while he points at his target.
    pub fn piece_with_arc(&self) -> Option<PieceId> {
        let piece = if self.hand.previews.is_empty() { self.piece_of_interest() } else { self.hand.selected };
        piece.filter(|&piece| self.battle().facing(piece).is_some())
    }

    /// A ghost shows where it would go.
    pub fn has_ghost(&self, piece: PieceId) -> bool {
        self.hand.rehearsal.ghosts.iter().any(|ghost| ghost.id == piece)
    }

    /// It has acted, and can do no more this turn.
    pub fn is_spent(&self, piece: &PieceView) -> bool {
        let offer = self.hand.offer.as_ref();
        let is_idle = offer.is_some_and(|offer| !offer.general.is_empty() && !offer.actors.contains(&piece.id));
        let has_acted =
            || self.stage.this_turn.actors.contains(&piece.id) || self.battle().counsel().has_order(piece.id);
        is_idle && !self.is_between_turns() && piece.side == self.stage.view.active && has_acted()
    }
}
