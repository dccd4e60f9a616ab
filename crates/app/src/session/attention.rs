//! Whom the screen serves, and which pieces stand out or fade for him.

use bevy::math::Vec2;
use sandtable_rules::{Game, PieceId, PieceView, Place, Role, Seat, Side};

use super::{Session, centre, whereabouts};

pub(super) fn sole_person(game: &Game) -> Option<Side> {
    match game.seats().0.each_ref().map(Seat::is_human) {
        [true, false] => Some(Side::First),
        [false, true] => Some(Side::Second),
        _ => None,
    }
}

impl Session {
    /// The only person's side, or else the one whose turn it is, unless his enemy has the screen for a choice.
    pub fn viewer(&self) -> Side {
        let view = &self.stage.view;
        let prompted = view.prompt.as_ref().map_or(Side::First, |prompt| prompt.side);
        let planner = self.exhibit.as_ref().map(|exhibit| exhibit.viewer);
        planner.or(sole_person(&self.game)).or(self.guest).unwrap_or(if self.is_between_turns() {
            prompted
        } else {
            view.active
        })
    }

    /// Shows the battle as it stands. If it is now another person's to see, and he has secrets, the curtain comes down.
    /// `asked`: the side that is to decide, unless its standing choice will be made for it.
    pub(super) fn take_a_view(&mut self, asked: Option<Side>) {
        self.guest = asked.filter(|_| Side::BOTH.into_iter().any(|side| self.battle().has_secrets(side)));
        // Whom the screen serves depends on the view, and what the view shows depends on who that is.
        self.stage.view = self.battle().view(Side::First);
        let (viewer, is_hot_seat) = (self.viewer(), self.game.seats().0.iter().all(Seat::is_human));
        self.stage.view = self.battle().view(viewer);
        if self.seen_by.replace(viewer) != Some(viewer) && is_hot_seat && self.battle().has_secrets(viewer) {
            self.curtain = Some(viewer);
        }
    }

    /// The piece under the pointer, or else the one in hand.
    pub fn piece_of_interest(&self) -> Option<PieceId> {
        if self.is_on_a_free_table() {
            let is_moving = self.hand.tape.grip.is_some() || self.hand.tape.is_pinned;
            return self.hand.tape.touch.and_then(|touch| touch.piece).filter(|_| !is_moving).or(self.hand.selected);
        }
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

    /// Where a piece is shown, or what carries it, in table units.
    pub fn place_of(&self, piece: PieceId) -> Option<Vec2> {
        let shown = |piece: PieceId| &self.stage.view.pieces[piece.index()];
        let piece = if let Place::Aboard(carrier) = shown(piece).place { carrier } else { piece };
        centre(shown(piece), &self.scenario().table)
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
        let is_deciding = self.battle().decision().is_some_and(|decision| decision.side == piece.side);
        is_idle && is_deciding && !self.is_between_turns() && piece.side == self.stage.view.active && has_acted()
    }
}
