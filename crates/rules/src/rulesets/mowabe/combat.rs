//! M13, M14, M17 and M22 to M24: an attack's dice, and what its hits do.

use super::attack::Strike;
use super::profile::{Calibre, Hull};
use super::state::Step;
use super::{Mowabe, verbs};
use crate::dice::{Die, Roll, Umpire};
use crate::{Cell, Event, Manner, PieceId, Place, Reading, Verb};

/// M23, M25: a hit on armour, or on an aeroplane in flight, rolled again.
pub(super) const FATAL_ON: u8 = 6;
/// M24: what a figure aboard is lost on, for each roll from 1 that spares the vehicle.
pub(super) const PASSENGERS_HIT_ON: [u8; 4] = [6, 6, 5, 5];

impl Mowabe {
    pub(super) fn attack(&mut self, attacker: PieceId, verb: Verb, target: PieceId, umpire: &mut Umpire) {
        let Some(strike) = self.strike(attacker, verb, target) else { return };
        let manner = match strike.weapon.calibre {
            _ if strike.melee => Manner::Melee,
            Calibre::Shell => Manner::Bombard,
            _ => Manner::Fire,
        };
        umpire.tell(|| Event::Attacked { attacker, target, manner });
        self.then([Step::Victory]);
        if self.profile(target).is_officer() {
            return self.attack_lone_officer(target, strike.melee);
        }
        if let Some(cell) = self.hex(target).filter(|_| strike.melee) {
            self.then([Step::BattleBack { defender: target, cell, attacker }]);
        }
        self.roll_against(attacker, target, strike, umpire);
    }

    /// M17: a supported unit that is still in its hex after a melee.
    pub(super) fn battle_back(&mut self, defender: PieceId, cell: Cell, attacker: PieceId, umpire: &mut Umpire) {
        if let Some(strike) = self.reply_to_melee(defender, attacker).filter(|_| self.hex(defender) == Some(cell)) {
            umpire.tell(|| Event::Attacked { attacker: defender, target: attacker, manner: Manner::StrikeBack });
            self.roll_against(defender, attacker, strike, umpire);
        }
    }

    /// The dice that a unit would battle back with, if it has any.
    pub(super) fn reply_to_melee(&self, defender: PieceId, attacker: PieceId) -> Option<Strike> {
        let is_ready = self.is_in_action(defender).is_ok() && self.is_supported(defender);
        self.strike(defender, verbs::BATTLE, attacker).filter(|strike| is_ready && strike.dice() > 0)
    }

    /// M14: hits, the officer's risk, support and flags.
    fn roll_against(&mut self, attacker: PieceId, target: PieceId, strike: Strike, umpire: &mut Umpire) {
        let roll = Roll::new("M12", "battle", self.field.side(attacker), strike.die());
        let thrown = umpire.roll(roll.dice(strike.dice()).about(attacker).attacking());
        let ignored = u8::from(strike.first_bonus_ignored).min(thrown.count(Reading::Bonus));
        if ignored > 0 {
            umpire.note("M13", self.field.side(target), || format!("{} ignored the first 5.", self.field.name(target)));
        }
        let (flags, officer) = (thrown.count(Reading::Flag), self.field.leader_with(target));
        let steps = [
            officer.map(|officer| Step::Risk { officer, melee: strike.melee }),
            (flags > 0).then_some(Step::Flags { unit: target, flags, hurts: strike.hurts }),
            // Where he goes once his unit is destroyed cannot change the odds.
            officer.filter(|_| !umpire.is_weighing_odds()).map(|officer| Step::Orphan { officer, unit: target }),
        ];
        self.then(steps.into_iter().flatten());
        self.hit(target, thrown.hits() + thrown.count(Reading::Bonus) - ignored, "M12", umpire);
    }

    /// M12: each hit removes a figure. Hits on a vehicle are rolled again.
    pub(super) fn hit(&mut self, unit: PieceId, hits: u8, rule: &'static str, umpire: &mut Umpire) {
        if self.profile(unit).hull != Hull::None {
            self.then((hits > 0).then_some(Step::VehicleHits { vehicle: unit, hits }));
        } else if !self.field.wound(unit, hits, rule, umpire) {
            self.destroy(unit, rule, umpire);
        }
    }

    /// M23, M25: a 6 destroys armour, or an aeroplane in flight. M24: other vehicles take their hits one at a time.
    pub(super) fn hit_vehicle(&mut self, vehicle: PieceId, hits: u8, umpire: &mut Umpire) {
        let (side, is_aloft) = (self.field.side(vehicle).enemy(), self.field.is_aloft(vehicle));
        if is_aloft || self.profile(vehicle).hull == Hull::Armour {
            let rule = if is_aloft { "M25" } else { "M23" };
            let roll = Roll::new(rule, "damage", side, Die::test(FATAL_ON)).dice(hits).about(vehicle);
            let roll =
                roll.telling(
                    |thrown| if thrown.hits() > 0 { "took a fatal hit" } else { "came through: only a 6 destroys" },
                );
            if umpire.roll(roll).hits() > 0 {
                self.destroy(vehicle, rule, umpire);
            }
            return;
        }
        let roll = Roll::new("M24", "damage", side, Die::D6).about(vehicle);
        let roll = roll.telling(|thrown| {
            if usize::from(thrown.total()) > PASSENGERS_HIT_ON.len() {
                "took a fatal hit"
            } else {
                "came through: a 5 or 6 destroys"
            }
        });
        match PASSENGERS_HIT_ON.get(usize::from(umpire.roll(roll).total()) - 1) {
            Some(&least) => self.hit_passengers(vehicle, least, umpire),
            None => return self.destroy(vehicle, "M24", umpire),
        }
        self.hit(vehicle, hits - 1, "M24", umpire);
    }

    fn hit_passengers(&mut self, vehicle: PieceId, least: u8, umpire: &mut Umpire) {
        if umpire.is_weighing_odds() {
            return;
        }
        for unit in self.field.passengers(vehicle).collect::<Vec<_>>() {
            let roll = Roll::new("M24", "losses aboard", self.field.side(unit).enemy(), Die::test(least));
            let hits = umpire.roll(roll.dice(self.field.strength(unit)).about(unit)).hits();
            self.hit(unit, hits, "M24", umpire);
        }
    }

    /// M7: each unit destroyed gives the enemy a token. A vehicle's load goes with it.
    pub(super) fn destroy(&mut self, piece: PieceId, rule: &'static str, umpire: &mut Umpire) {
        let load: Vec<_> = self.field.passengers(piece).collect();
        for piece in [piece].into_iter().chain(load) {
            self.field.wound(piece, u8::MAX, rule, umpire);
            self.field.place(piece, Place::Lost, rule, umpire);
            if self.profile(piece).kind.counts {
                let side = self.field.side(piece).enemy();
                self.state.tokens[side] += 1;
                umpire.tell(|| Event::Scored { side, rule: "M7".into() });
            }
        }
    }
}
