//! F10, F11 and F12: an attack, its hits, and the reply.

use super::FrenchIndian;
use super::edition::Reckoning;
use super::profile::Class;
use super::state::{ACTED, Attack, DISRUPTED, REPLIED, Step, Strike, Trial};
use crate::dice::{Die, Roll, Umpire};
use crate::{Cell, Event, Gait, Manner, PieceId, Place};

/// F8: the standing choice for a gun on a hill is to re-roll this score or less.
pub(super) const POOR_SHOT: u8 = 3;

impl FrenchIndian {
    /// None unless both units are on the table.
    pub(super) fn reckoning(&self, strike: Strike) -> Option<Reckoning> {
        let (from, to) = (self.field.cell(strike.attacker)?, self.field.cell(strike.target)?);
        let distance = self.field.table().distance(from, to);
        let ground = self.ground_for(self.field.side(strike.target), to);
        Some(self.edition().reckoning(strike.attack, self.profile(strike.attacker), distance, ground))
    }

    /// F8: a gun on a hill may re-roll a shot or return fire.
    pub(super) fn commands_the_ground(&self, gun: PieceId, attack: Attack, from: Cell) -> bool {
        self.profile(gun).is_artillery() && self.ground(from).hill && attack != Attack::ReplyToCharge
    }

    pub(super) fn strike(&mut self, strike: Strike, umpire: &mut Umpire) {
        let Strike { attacker, attack, target } = strike;
        let (manner, purpose) = match attack {
            Attack::Shoot if self.profile(attacker).is_artillery() => (Manner::Bombard, "the shot"),
            Attack::Shoot => (Manner::Fire, "the shot"),
            Attack::Volley => (Manner::Volley, "the volley"),
            Attack::Charge => (Manner::Charge, "the charge"),
            Attack::ReturnFire => (Manner::ReturnFire, "return fire"),
            Attack::ReplyToCharge => (Manner::ReturnFire, "the reply to the charge"),
        };
        umpire.tell(|| Event::Attacked { attacker, target, manner });
        let rolled = self.roll_for_hits(strike, purpose, umpire);
        let is_on_hill = self.field.cell(attacker).is_some_and(|from| self.commands_the_ground(attacker, attack, from));
        if is_on_hill && rolled < 6 {
            self.then([Step::ShotFromHill { strike, rolled }]);
        } else {
            self.land(strike, rolled, umpire);
        }
    }

    pub(super) fn shoot_again(&mut self, strike: Strike, umpire: &mut Umpire) {
        let gun = strike.attacker;
        umpire.note("F8", self.field.side(gun), || format!("{} re-rolled, being on a hill.", self.field.name(gun)));
        let rolled = self.roll_for_hits(strike, "the shot, rolled again", umpire);
        self.land(strike, rolled, umpire);
    }

    fn roll_for_hits(&self, strike: Strike, purpose: &'static str, umpire: &mut Umpire) -> u8 {
        let yields = self.reckoning(strike).map_or([0; 6], Reckoning::yields);
        let roll = Roll::new("F10", purpose, self.field.side(strike.attacker), Die::D6);
        umpire.roll(roll.about(strike.attacker).yielding(yields)).total() as u8
    }

    /// F11: the die stands.
    pub(super) fn land(&mut self, strike: Strike, rolled: u8, umpire: &mut Umpire) {
        let Some(hits) = self.reckoning(strike).map(|reckoning| reckoning.hits(rolled)) else { return };
        let (unit, charger) = (strike.target, (strike.attack == Attack::Charge).then_some(strike.attacker));
        if self.field.wound(unit, hits, "F10", umpire) {
            let test = (hits > 0).then_some(Step::Test { unit, trial: charger.map_or(Trial::Fire, Trial::ChargedBy) });
            self.then(test.into_iter().chain(strike.reply().map(|strike| Step::Reply { strike })));
        } else {
            self.remove(unit, charger, "F11", umpire);
        }
    }

    /// F12.
    pub(super) fn can_reply(&self, reply: Strike) -> bool {
        !self.field.has(reply.attacker, DISRUPTED | REPLIED)
            && self.field.cell(reply.attacker).is_some_and(|from| self.check_strike(reply, from).is_ok())
    }

    pub(super) fn reply(&mut self, reply: Strike, umpire: &mut Umpire) {
        if self.can_reply(reply) {
            self.field.mark(reply.attacker, REPLIED);
            self.strike(reply, umpire);
        }
    }

    /// A unit is eliminated or, if it has strength left, routs. Its leader falls, and a charger takes its square.
    pub(super) fn remove(&mut self, unit: PieceId, charger: Option<PieceId>, rule: &'static str, umpire: &mut Umpire) {
        let Some(cell) = self.field.cell(unit) else { return };
        let (side, leader) = (self.field.side(unit), self.field.leader_with(unit));
        self.field.unmark(unit, DISRUPTED | ACTED | REPLIED);
        if self.field.strength(unit) > 0 {
            self.field.rout(unit, rule, umpire);
        } else {
            self.field.place(unit, Place::Lost, rule, umpire);
        }
        if let Some(leader) = leader {
            self.field.wound(leader, 1, "F2", umpire);
            self.field.place(leader, Place::Lost, "F2", umpire);
        }
        umpire.tell(|| Event::Scored { side: side.enemy(), rule: rule.into() });
        self.state.shaken[side] |= self.profile(unit).is_artillery()
            || leader.is_some_and(|leader| self.profile(leader).class == Class::Commander);
        // The odds leave the advance out, as they do every follow-up.
        if let Some(charger) = charger.filter(|_| !umpire.is_weighing_odds())
            && self.ground_for(side.enemy(), cell).admits(self.profile(charger))
        {
            self.travel(charger, None, cell, Gait::FollowUp, umpire);
        }
        self.judge_losses(side, umpire);
    }
}
