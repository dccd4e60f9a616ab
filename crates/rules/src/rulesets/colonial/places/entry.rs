//! C17 and C18: who may enter a place, and who is kept out or kept in.
//!
//! An ordinary move may enter or leave a place, or sally from it. [`Colonial::keep_places`] then sees who holds it.

use super::Hold;
use super::walls::AT_THE_WALLS;
use crate::battle::require;
use crate::dice::Umpire;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::state::MOVED;
use crate::{Gait, PieceId, Pose, Refusal};

const ONLY_ONE: &str = "only one element may occupy a camp or a town";

impl Colonial {
    /// Whether a place has room for this piece, and no one in it who would resist.
    fn check_welcome(&self, piece: PieceId, hold: &Hold) -> Result<(), Refusal> {
        let Some(defender) = self.defender_of(hold).filter(|&defender| defender != piece) else { return Ok(()) };
        require(hold.holder == self.field.side(piece), "C17", "the place is defended, and must be assaulted")?;
        require(!self.profile(defender).is_troops(), "C17", ONLY_ONE)
    }

    /// Each of a group may be welcome in a place that has no room for two of them.
    pub(in crate::rulesets::colonial) fn check_crowding(&self, ends: &[Base]) -> Result<(), Refusal> {
        let inside = |hold| ends.iter().filter(|end| self.walls(hold).contains(end.centre())).count();
        require(self.holds().all(|hold| inside(hold) <= 1), "C17", ONLY_ONE)
    }

    /// Whether a place lets a piece move at all.
    pub(in crate::rulesets::colonial) fn check_leave_to_move(&self, piece: PieceId) -> Result<(), Refusal> {
        require(!self.is_sacking(piece), "C18", "it is sacking the town until its side rolls 5 or 6 PIPs")?;
        if self.profile(piece).is_troops() { Ok(()) } else { self.check_sally(piece) }
    }

    /// Whether the places let a piece be there in the course of a move, or at its end. Friends pass through by road.
    pub(in crate::rulesets::colonial) fn check_walls(
        &self,
        piece: PieceId,
        at: &Base,
        is_passing: bool,
    ) -> Result<(), Refusal> {
        let (shape, way) = (at.shape(), self.profile(piece).thoroughfare());
        for hold in self.holds().filter(|hold| self.walls(hold).hold_part_of(&shape)) {
            let is_leaving = self.field.shape(piece).is_some_and(|start| self.walls(hold).hold_part_of(&start))
                && (is_passing || !self.walls(hold).contains(shape.centre()) || self.is_within(piece, hold));
            let is_by_road = is_passing && hold.holder == self.field.side(piece) && self.ground().is_along(&shape, way);
            if !is_leaving && !is_by_road {
                self.check_welcome(piece, hold)?;
            }
        }
        if self.profile(piece).is_troops() { Ok(()) } else { self.check_sally_to(piece, at) }
    }

    /// The place that an element touches and may move into, and where it would stand.
    pub(super) fn way_in(&self, piece: PieceId) -> Result<(Hold, Pose), Refusal> {
        let (profile, base) = (self.profile(piece), self.base(piece));
        let base = base.ok_or(Refusal::new("C17", "it is not on the table"))?;
        require(self.field.side(piece) == self.field.active, "C8", "it is the other side's bound")?;
        require(!self.field.has(piece, MOVED), "C8", "it has moved in this bound")?;
        require(profile.can_occupy(), "C17", "it cannot occupy a camp or a town")?;
        let is_touched = |hold: &&Hold| {
            let walls = self.walls(hold);
            walls.bounds().overlaps(base.vicinity().inflate(AT_THE_WALLS, AT_THE_WALLS))
                && Aspect::ALL.into_iter().any(|aspect| walls.touch(base.edge(aspect)))
        };
        let hold = self.holds().filter(is_touched).find(|hold| !self.is_within(piece, hold));
        let hold = hold.ok_or(Refusal::new("C17", "it must touch a camp or a town from outside"))?;
        self.check_welcome(piece, hold)?;
        self.check_leave_to_move(piece)?;
        require(!self.is_engaged(piece), "C10", "it is in close combat")?;
        self.check_pips(self.cost_of([piece].into_iter()))?;
        let pose = self.billet(piece, hold, base.frame.degrees);
        Ok((*hold, pose.ok_or(Refusal::new("C17", "there is no room for it inside"))?))
    }

    /// Whether moving in would take a place from the enemy.
    pub(in super::super) fn would_seize(&self, piece: PieceId) -> bool {
        self.way_in(piece).is_ok_and(|(hold, _)| hold.holder != self.field.side(piece))
    }

    pub(super) fn occupy(&mut self, piece: PieceId, umpire: &mut Umpire) {
        let Ok((hold, pose)) = self.way_in(piece) else { return };
        self.spend(self.cost_of([piece].into_iter()));
        self.field.mark(piece, MOVED);
        self.stand_down(&hold, umpire);
        self.field.shift(&[(piece, pose)], Gait::March, umpire);
    }
}
