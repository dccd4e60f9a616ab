//! C18: denizens and camp guards, who make way for troops, sally, surrender and revolt.

use super::{Hold, Keepers, Spirit};
use crate::battle::require;
use crate::dice::Umpire;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::profile::{BASE_WIDTH, Troops};
use crate::table::{Line, TOLERANCE};
use crate::{PieceId, Place, Refusal, Side};

const REVOLT_PIPS: u8 = 6;
/// In millimetres: how near friends and enemies must be for a sally, and how far it may go.
const SALLY_CALL: f64 = 2.0 * BASE_WIDTH;
const SALLY_REACH: f64 = 3.0 * BASE_WIDTH;

impl Colonial {
    /// The place that these denizens or this guard belong to, by its place in the list.
    fn home_of(&self, piece: PieceId) -> Option<usize> {
        self.all_holds().iter().position(|hold| hold.keepers.is_some_and(|keepers| keepers.piece == piece))
    }

    pub(super) fn set_spirit(&mut self, hold: usize, spirit: Spirit) {
        if let Some(keepers) = &mut self.state.places.holds[hold].keepers {
            keepers.spirit = spirit;
        }
    }

    /// Keepers who are at home leave the table.
    pub(super) fn stand_down(&mut self, hold: &Hold, umpire: &mut Umpire) -> bool {
        let at_home = hold.keepers.map(|keepers| keepers.piece).filter(|&piece| self.is_within(piece, hold));
        at_home.map(|piece| self.field.place(piece, Place::Absent, "C17", umpire)).is_some()
    }

    /// Keepers take over a place that no element occupies, if they will and there is room.
    pub(super) fn stand_to(&mut self, hold: &Hold, umpire: &mut Umpire) -> bool {
        let Some(Keepers { piece, post, spirit }) = hold.keepers else { return false };
        if spirit == Spirit::Cowed || self.field[piece].place != Place::Absent {
            return false;
        }
        let pose = if self.has_room(piece, post, None) { Some(post) } else { self.billet(piece, hold, post.degrees()) };
        pose.map(|pose| self.field.place(piece, Place::Posed(pose), "C18", umpire)).is_some()
    }

    /// They change sides, and the town with them.
    pub(in crate::rulesets::colonial) fn surrender(&mut self, denizens: PieceId, umpire: &mut Umpire) {
        let Some(index) = self.home_of(denizens) else { return };
        let (hold, to) = (self.all_holds()[index], self.allegiance(denizens).enemy());
        umpire.note("C18", to, || format!("The denizens of {} surrendered.", self.name_of(&hold)));
        self.hand_over(index, to, umpire);
        self.set_spirit(index, if to == hold.owner { Spirit::Loyal } else { Spirit::Surrendered });
    }

    /// The first town of the active side's that can rise.
    pub(super) fn town_to_raise(&self) -> Result<usize, Refusal> {
        let side = self.field.active;
        let is_restless = |keepers: Keepers| keepers.spirit != Spirit::Loyal && self.field.strength(keepers.piece) > 0;
        let can_rise = |hold: &Hold| {
            hold.owner == side
                && !hold.is_a_camp()
                && hold.keepers.is_some_and(is_restless)
                && self.occupant(hold, side.enemy()).is_none()
        };
        let reason = "only a lost town can rise, if its denizens live and no enemy troops are in it";
        let town = self.all_holds().iter().position(can_rise).ok_or(Refusal::new("C18", reason))?;
        require(self.state.pips.left >= REVOLT_PIPS, "C18", "a revolt costs 6 PIPs").map(|()| town)
    }

    pub(super) fn revolt(&mut self, umpire: &mut Umpire) {
        let Ok(index) = self.town_to_raise() else { return };
        let hold = self.all_holds()[index];
        self.spend(REVOLT_PIPS);
        umpire.note("C18", hold.owner, || format!("The denizens of {} rose in revolt.", self.name_of(&hold)));
        self.hand_over(index, hold.owner, umpire);
    }

    /// Whether denizens or a guard may move at all. Once they are out, they always may.
    pub(super) fn check_sally(&self, piece: PieceId) -> Result<(), Refusal> {
        let reason = "a camp in a town stays where it is, and so do denizens who have no town";
        let hold = &self.all_holds()[self.home_of(piece).ok_or(Refusal::new("C18", reason))?];
        require(self.allegiance(piece) == hold.owner, "C18", "denizens who have surrendered never sally")?;
        let is_near = |side: Side| {
            let mut troops = self.bases(side).filter(|&(other, _)| self.profile(other).is_troops());
            troops.any(|(_, base)| self.walls(hold).gap(&base) <= SALLY_CALL + TOLERANCE)
        };
        let is_called = !self.is_within(piece, hold) || Side::BOTH.into_iter().all(is_near);
        require(is_called, "C18", "a sally needs both friends and enemies within 2 base widths")
    }

    pub(super) fn check_sally_to(&self, piece: PieceId, to: &Base) -> Result<(), Refusal> {
        let Some(home) = self.home_of(piece) else { return Ok(()) };
        let walls = self.walls(&self.all_holds()[home]);
        let is_near = |&corner| walls.gap_to_line(Line::new(corner, corner)) <= SALLY_REACH + TOLERANCE;
        require(to.corners.iter().all(is_near), "C18", "a sally goes no more than 3 base widths from the walls")
    }

    /// Remarks for the card of a piece that has to do with a place.
    pub(in crate::rulesets::colonial) fn place_remarks(&self, piece: PieceId) -> Option<(String, &'static str)> {
        let Some(hold) = self.hold_of(piece) else {
            let home = &self.all_holds()[self.home_of(piece).filter(|_| self.field.pose(piece).is_some())?];
            return Some((format!("Has sallied from {}", self.name_of(home)), "C18"));
        };
        let (name, profile) = (self.name_of(hold), self.profile(piece));
        Some(match () {
            () if self.is_sacking(piece) => (format!("Sacking {name} until its side rolls 5 or 6 PIPs"), "C18"),
            () if self.allegiance(piece) != self.field.side(piece) => (format!("Holds {name} for the enemy"), "C18"),
            () if profile.troops == Troops::Camp && !hold.is_a_camp() => (format!("Falls only with {name}"), "C17"),
            () if profile.is_mounted() => (format!("Occupies {name}, but only foot can garrison it"), "C17"),
            () => (format!("Defends {name}, and dies where it would recoil"), "C17"),
        })
    }
}
