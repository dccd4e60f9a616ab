//! W12 and W14: the roll of an attack, and what it does.

use super::Ww2;
use super::state::{DISRUPTED, FIRED, MOVED};
use crate::dice::{Die, Roll, Umpire};
use crate::{Event, Manner, PieceId, Place};

/// The highest natural roll on which flak brings an aircraft down.
pub(super) const SHOT_DOWN_ON: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weapon {
    Direct,
    Indirect,
    Sortie,
    SortieThroughFlak,
    Mines,
}

/// 2D6 and a factor, against a defence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub(super) weapon: Weapon,
    pub(super) factor: i8,
    /// With any cover.
    pub(super) defence: u8,
    /// To beat it by so much destroys the target outright.
    pub(super) margin: i8,
    /// The target is disrupted already.
    pub(super) is_disrupted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Unharmed,
    Disrupted,
    Destroyed,
}

impl Shot {
    /// The lowest 2D6 that has any effect.
    pub(super) fn hits_on(self) -> i8 {
        self.defence as i8 - self.factor
    }

    pub(super) fn destroys_on(self) -> i8 {
        self.hits_on() + if self.is_disrupted { 0 } else { self.margin }
    }

    fn effect(self, rolled: u16) -> Effect {
        match rolled as i8 {
            rolled if rolled >= self.destroys_on() => Effect::Destroyed,
            rolled if rolled >= self.hits_on() => Effect::Disrupted,
            _ => Effect::Unharmed,
        }
    }

    fn rule(self) -> &'static str {
        match self.weapon {
            Weapon::Direct | Weapon::Indirect => "W12",
            Weapon::Sortie | Weapon::SortieThroughFlak => "W14",
            Weapon::Mines => "W15",
        }
    }

    /// To follow the target's name.
    fn verdict(self, rolled: u16) -> String {
        let fate = match self.effect(rolled) {
            Effect::Unharmed => "took no harm",
            Effect::Disrupted => "became disrupted",
            Effect::Destroyed if self.is_disrupted => "took a second hit",
            Effect::Destroyed => "took a direct hit",
        };
        format!("{fate}: {rolled}{:+} made {} against {}", self.factor, rolled as i8 + self.factor, self.defence)
    }
}

impl Ww2 {
    pub(super) fn attack(&mut self, attacker: PieceId, target: PieceId, umpire: &mut Umpire) {
        let Ok(shot) = self.shot(attacker, target) else { return };
        let side = self.field.side(attacker);
        // The odds of a sortie suppose that it flies.
        if self.is_aircraft(attacker) && !umpire.is_weighing_odds() {
            let needs = self.profile(attacker).flies_on;
            let roll = Roll::new("W14", "the sortie", side, Die::test(needs)).about(attacker);
            let verdict =
                |flew| format!("needed {needs}+ to fly, and {}", if flew { "flew" } else { "stayed on the ground" });
            if umpire.roll_and_tell(roll, |rolled| verdict(rolled.hits() > 0)).hits() == 0 {
                return;
            }
        }
        let manner = if shot.weapon == Weapon::Direct { Manner::Fire } else { Manner::Bombard };
        umpire.tell(|| Event::Attacked { attacker, target, manner });
        let rolled = self.suffer(target, shot, umpire);
        if shot.weapon == Weapon::SortieThroughFlak && rolled <= SHOT_DOWN_ON.into() {
            umpire.note("W14", side.enemy(), || format!("Anti-aircraft fire caught {}.", self.field.name(attacker)));
            self.destroy(attacker, "W14", umpire);
        }
    }

    /// Rolls against a unit, and gives the natural roll.
    pub(super) fn suffer(&mut self, unit: PieceId, shot: Shot, umpire: &mut Umpire) -> u16 {
        let purpose = if shot.weapon == Weapon::Mines { "the mines" } else { "fire on the target" };
        let roll = Roll::new(shot.rule(), purpose, self.field.side(unit).enemy(), Die::D6).about(unit);
        let roll = roll.totalling(shot.hits_on().unsigned_abs());
        let rolled = umpire.roll_and_tell(roll, |rolled| shot.verdict(rolled.total())).total();
        match shot.effect(rolled) {
            Effect::Unharmed => {}
            Effect::Disrupted => self.field.mark(unit, DISRUPTED),
            Effect::Destroyed => self.destroy(unit, shot.rule(), umpire),
        }
        rolled
    }

    pub(super) fn destroy(&mut self, piece: PieceId, rule: &'static str, umpire: &mut Umpire) {
        self.field.unmark(piece, DISRUPTED | MOVED | FIRED);
        self.field.wound(piece, 1, rule, umpire);
        self.field.place(piece, Place::Lost, rule, umpire);
        self.judge_losses(self.field.side(piece), umpire);
    }
}
