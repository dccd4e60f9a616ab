//! C12: who may shoot at whom, who aids, and who shoots back.

use super::{AID, MOST_AIDS, SHOOT};
use crate::battle::require;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::state::MOVED;
use crate::{Action, PieceId, Refusal};

impl Colonial {
    /// Whether it may shoot in this bound, at anything. The refusal does not tell what a secret piece is.
    fn check_shooter(&self, piece: PieceId) -> Result<(), Refusal> {
        require(self.field.pose(piece).is_some(), "C12", "it is not on the table")?;
        let fire = self.weapon(piece).ok_or(Refusal::new("C12", "only rifles and artillery shoot"))?;
        let is_its_bound = self.field.side(piece) == self.field.active;
        require(fire.is_handy || is_its_bound, "C12", "a gun or a mortar shoots only in its own bound")?;
        let is_steady = fire.is_handy || self.profile(piece).is_carrier() || !self.field.has(piece, MOVED);
        require(is_steady, "C12", "a gun or a mortar that has moved cannot shoot")?;
        require(!self.state.combat.fired.contains(&piece), "C12", "it has shot in this bound")?;
        require(!self.is_sacking(piece), "C18", "it is sacking the town")
    }

    /// Whether a shooter can hit a target as they stand.
    pub(super) fn check_target(&self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        self.check_enemies(piece, target)?;
        self.check_line_of_fire(piece, target)?;
        require(!self.is_in_close_combat(target), "C12", "the target is in close combat")?;
        require(!self.is_in_close_combat(piece), "C12", "an element in close combat cannot shoot")?;
        require(!self.is_overlapping(target), "C12", "the target overlaps an element in close combat")?;
        require(!self.is_sacking(target), "C18", "troops who are sacking a town cannot be shot at")?;
        let is_exposed = self.hold_of(target).is_none_or(|hold| self.defender_of(hold) == Some(target));
        require(is_exposed, "C17", "that is not the defender of the place")
    }

    pub(super) fn check_shot(&self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        self.check_shooter(piece)?;
        require(!self.state.combat.shot_at.contains(&target), "C12", "the target has been shot at in this bound")?;
        self.check_target(piece, target)
    }

    /// Whether [`Self::check_target`] passes, without the work of finding why not.
    pub(super) fn can_hit(&self, piece: PieceId, target: PieceId) -> bool {
        self.may_hit(piece, target) && self.check_target(piece, target).is_ok()
    }

    /// The same for [`Self::check_shot`].
    pub(super) fn can_shoot_at(&self, piece: PieceId, target: PieceId) -> bool {
        self.may_hit(piece, target) && self.check_shot(piece, target).is_ok()
    }

    /// Its targets are among these.
    fn quarry_of(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        let zone = self.check_shooter(piece).ok().and_then(|()| self.beaten_zone(piece));
        let (near, side) = (zone.into_iter().flat_map(|zone| self.field.near(zone)), self.allegiance(piece));
        near.filter(move |&other| self.allegiance(other) != side)
    }

    pub(super) fn targets_of(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        self.quarry_of(piece).filter(move |&target| self.can_shoot_at(piece, target))
    }

    /// Its shots, and then the shots of others that it could be told to aid.
    pub(super) fn shots_of(&self, piece: PieceId) -> Vec<Action> {
        let targets: Vec<_> = self.targets_of(piece).collect();
        let others = targets.iter().filter(|&&target| targets.len() > 1 && self.check_aid(piece, target).is_ok());
        let aids = others.map(|&target| AID.on(piece, target));
        targets.iter().map(|&target| SHOOT.on(piece, target)).chain(aids).collect()
    }

    /// Whether a target that it can shoot at is the one at which it aids any shot: the one that it was told, or else the
    /// most nearly straight ahead.
    fn is_its_mark(&self, piece: PieceId, target: PieceId) -> bool {
        let rank = |target| (!self.state.combat.aims.contains(&(piece, target)), self.wideness(piece, target), target);
        let (own, mut others) = (rank(target), self.quarry_of(piece));
        !others.any(|other| other != target && rank(other) < own && self.can_shoot_at(piece, other))
    }

    pub(super) fn check_aid(&self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        self.check_shot(piece, target)?;
        require(self.state.combat.aims.iter().all(|aim| aim.0 != piece), "C12", "it has been told which shot to aid")?;
        require(!self.is_its_mark(piece, target), "C12", "it aids a shot at that target without being told")?;
        let mut others = self.field.army(self.field.side(piece)).filter(|&other| other != piece);
        require(others.any(|other| self.can_shoot_at(other, target)), "C12", "no friend can shoot at that target")
    }

    /// The second and third shooters.
    pub(super) fn shooters_with(&self, piece: PieceId, target: PieceId) -> Vec<PieceId> {
        let others = self.field.army(self.field.side(piece)).filter(|&other| other != piece);
        let aids = others.filter(|&other| self.can_shoot_at(other, target) && self.is_its_mark(other, target));
        aids.take(MOST_AIDS).collect()
    }

    pub(super) fn shoots_back(&self, target: PieceId, shooter: PieceId) -> bool {
        self.check_shooter(target).is_ok() && self.can_hit(target, shooter)
    }
}
