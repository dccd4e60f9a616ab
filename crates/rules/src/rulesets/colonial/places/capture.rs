//! C17 and C18: how a place changes hands.

use super::{Hold, Site, Spirit};
use crate::dice::Umpire;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::profile::Troops;
use crate::{Gait, PieceId, Place, Side};

/// The least roll for PIPs that ends a sack.
const ORDER_RESTORED: u8 = 5;

impl Colonial {
    /// Brings one place up to date with who stands in it, however they came or went. False if all are.
    pub(in crate::rulesets::colonial) fn keep_places(&mut self, umpire: &mut Umpire) -> bool {
        (0..self.all_holds().len()).any(|index| self.keep_place(index, umpire))
    }

    fn keep_place(&mut self, index: usize, umpire: &mut Umpire) -> bool {
        let hold = self.all_holds()[index];
        if hold.is_a_camp() && hold.has_fallen() {
            return false;
        }
        if hold.sacker.is_some_and(|sacker| !self.is_within(sacker, &hold)) {
            self.state.places.holds[index].sacker = None;
            return true;
        }
        let occupant = self.occupant(&hold, hold.holder).or_else(|| self.occupant(&hold, hold.holder.enemy()));
        if occupant.is_some() && self.stand_down(&hold, umpire) {
            return true;
        }
        let newcomer = occupant.or_else(|| self.defender_of(&hold)).map(|piece| self.allegiance(piece));
        match newcomer {
            Some(side) if side != hold.holder => self.hand_over(index, side, umpire),
            Some(side) if side == hold.owner && hold.keepers.is_some_and(|folk| folk.spirit != Spirit::Loyal) => {
                self.set_spirit(index, Spirit::Loyal);
            }
            Some(_) => return false,
            None => return self.stand_to(&hold, umpire),
        }
        true
    }

    /// A camp is lost for good when it falls, or when the town that it stands in does.
    pub(super) fn hand_over(&mut self, index: usize, to: Side, umpire: &mut Umpire) {
        let hold = self.all_holds()[index];
        self.state.places.holds[index].holder = to;
        let keepers = hold.keepers.map(|keepers| keepers.piece);
        let is_out = keepers.is_some_and(|piece| self.field.pose(piece).is_some() && !self.is_within(piece, &hold));
        self.set_spirit(index, if to == hold.owner || is_out { Spirit::Loyal } else { Spirit::Cowed });
        if to != hold.holder {
            umpire.note("C19", to, || format!("{} took {}.", self.field.scenario.sides[to].name, self.name_of(&hold)));
        }
        for camp in self.field.army(to.enemy()) {
            let is_its_own = hold.is_a_camp() && keepers == Some(camp);
            if self.profile(camp).troops == Troops::Camp && (is_its_own || self.is_within(camp, &hold)) {
                self.destroy(camp, "C19", umpire);
            }
        }
    }

    /// The defender has fallen in close combat. The victor moves in, and sacks a town.
    pub(in crate::rulesets::colonial) fn storm(&mut self, victor: PieceId, site: Site, umpire: &mut Umpire) {
        let Some(index) = self.all_holds().iter().position(|hold| hold.site == site) else { return };
        let (hold, Some(from)) = (self.all_holds()[index], self.field.pose(victor)) else { return };
        if self.occupant(&hold, hold.holder).is_some() {
            return;
        }
        self.stand_down(&hold, umpire);
        self.set_spirit(index, Spirit::Cowed);
        if !self.profile(victor).can_occupy() {
            return;
        }
        self.hand_over(index, self.field.side(victor), umpire);
        let Some(pose) = self.billet(victor, &hold, from.degrees()) else { return };
        self.field.shift(&[(victor, pose)], Gait::FollowUp, umpire);
        self.state.places.holds[index].sacker = (!hold.is_a_camp()).then_some(victor);
    }

    pub(super) fn restore_order(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        for index in 0..self.all_holds().len() {
            let sacker = self.all_holds()[index].sacker.filter(|&sacker| self.field.side(sacker) == side);
            if let Some(sacker) = sacker.filter(|_| self.state.pips.rolled >= ORDER_RESTORED) {
                self.state.places.holds[index].sacker = None;
                umpire.note("C18", side, || format!("{} stopped sacking.", self.field.name(sacker)));
            }
        }
    }

    /// How many of a side's camps have fallen. One whose guard is dead is not lost until the enemy enters it.
    pub(in crate::rulesets::colonial) fn camps_lost(&self, side: Side) -> usize {
        let has_fallen = |&camp: &PieceId| {
            let own = self.all_holds().iter().find(|hold| hold.keepers.is_some_and(|guard| guard.piece == camp));
            own.map_or(self.field[camp].place == Place::Lost, Hold::has_fallen)
        };
        self.field.army(side).filter(|&piece| self.profile(piece).troops == Troops::Camp).filter(has_fallen).count()
    }
}
