//! C11: lurkers appear in contact with an enemy who has come into their terrain.

use crate::battle::require;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::book::TRAP;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::movement::{Board, Stand};
use crate::rulesets::colonial::profile::{Medium, Troops};
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::{Frame, Shape};
use crate::{PieceId, Place, Refusal};

/// How often they may be placed. Their gauge counts the times.
pub(in crate::rulesets::colonial) const APPEARANCES: u8 = 3;

impl Colonial {
    /// They have yet to appear, or have fled and may appear again.
    pub(in crate::rulesets::colonial) fn may_lurk(&self, piece: PieceId) -> bool {
        let has_fled = self.field[piece].place == Place::Lost && self.field.strength(piece) > 0;
        let is_in_time = self.field.scenario.piece(piece).arrives.is_none_or(|turn| turn <= self.field.turn.max(1));
        let is_waiting = self.field[piece].place == Place::OnCall && is_in_time;
        (is_waiting || has_fled) && self.field[piece].gauge < APPEARANCES
    }

    /// Whether a recoil or a turn to face may put a piece there. A trap never moves, and lurkers keep to their terrain.
    pub(in crate::rulesets::colonial) fn may_be_driven_to(&self, piece: PieceId, shape: &Shape) -> bool {
        let is_a_trap = || self.field.scenario.piece(piece).traits.flag(TRAP);
        self.profile(piece).troops != Troops::Lurkers
            || !is_a_trap() && self.ground().under(shape).has_any(self.haunts(piece))
    }

    /// The terrain that they lurk in.
    fn haunts(&self, piece: PieceId) -> Lands {
        match self.profile(piece).medium {
            Medium::Water => Lands::of(&[Land::Waterway, Land::River]),
            _ if self.field.scenario.piece(piece).traits.flag(TRAP) => Lands::BAD.with(Land::Road).with(Land::Railway),
            _ => Lands::BAD,
        }
    }
}

impl Board<'_> {
    /// The enemies who are in these lurkers' terrain.
    fn prey(&self, piece: PieceId) -> impl Iterator<Item = &Stand> {
        let (game, haunts) = (self.game, self.game.haunts(piece));
        let enemies = self.army(game.field.side(piece).enemy()).filter(|it| it.profile.is_troops());
        enemies.filter(move |enemy| game.ground().under(&enemy.base.shape()).has_any(haunts))
    }

    pub(super) fn lurking_places(&self, piece: PieceId) -> Vec<Frame> {
        self.prey(piece).flat_map(|enemy| Aspect::ALL.map(|aspect| enemy.base.station(aspect))).collect()
    }

    pub(super) fn check_lurking(&self, piece: PieceId, base: &Base) -> Result<(), Refusal> {
        let has_prey = self.prey(piece).any(|enemy| base.contacts(&enemy.base).is_some());
        require(has_prey, "C11", "lurkers appear in contact with an enemy who is in their terrain")?;
        let is_at_home = self.game.ground().under(&base.shape()).has_any(self.game.haunts(piece));
        require(is_at_home, "C11", "lurkers must be at least partly in their terrain")
    }
}
