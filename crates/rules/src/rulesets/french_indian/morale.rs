//! F4: the test, and what comes of it in a rally (F5), after hits (F11) and for army resolve (F14).

use super::FrenchIndian;
use super::edition::Nerve;
use super::profile::Class;
use super::state::{ACTED, DISRUPTED, Step, Trial};
use crate::dice::{Die, Roll, Umpire};
use crate::{Cell, PieceId};

impl Trial {
    pub(super) fn rule(self) -> &'static str {
        match self {
            Self::Rally => "F5",
            Self::Fire | Self::ChargedBy(_) => "F11",
            Self::Resolve => "F14",
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Rally => "rally test",
            Self::Fire | Self::ChargedBy(_) => "disruption test",
            Self::Resolve => "resolve test",
        }
    }
}

impl FrenchIndian {
    /// As it is, or would be, in this square.
    pub(super) fn nerve(&self, unit: PieceId, cell: Cell) -> Nerve {
        let profile = self.profile(unit);
        let mut friends = self.field.units_beside(cell, self.field.side(unit)).filter(|&friend| friend != unit);
        Nerve {
            hits: self.field[unit].hits,
            supported: profile.is_regular() && friends.any(|friend| self.profile(friend).is_regular()),
            sheltered: profile.class == Class::Woodsmen && self.ground_for(self.field.side(unit), cell).gives_cover(),
        }
    }

    /// None for a unit that is not on the table.
    pub(super) fn needs_to_pass(&self, unit: PieceId) -> Option<u8> {
        Some(self.drill(unit).needs(self.nerve(unit, self.field.cell(unit)?)))
    }

    pub(super) fn test(&mut self, unit: PieceId, trial: Trial, umpire: &mut Umpire) {
        match self.roll_test(unit, "F4", trial.name(), umpire) {
            Ok(()) => self.pass_test(unit, trial, umpire),
            Err(rolled) if self.leader_of(unit).is_some() => self.then([Step::FailedTest { unit, trial, rolled }]),
            Err(_) => self.fail_test(unit, trial, umpire),
        }
    }

    pub(super) fn test_again(&mut self, unit: PieceId, trial: Trial, umpire: &mut Umpire) {
        match self.roll_test(unit, "F2", "the test, rolled again", umpire) {
            Ok(()) => self.pass_test(unit, trial, umpire),
            Err(_) => self.fail_test(unit, trial, umpire),
        }
    }

    /// A failure gives the score that was rolled. No die is rolled for a test that cannot fail.
    fn roll_test(
        &self,
        unit: PieceId,
        rule: &'static str,
        purpose: &'static str,
        umpire: &mut Umpire,
    ) -> Result<(), u8> {
        let Some(needs) = self.needs_to_pass(unit).filter(|&needs| needs > 1) else { return Ok(()) };
        let rolled = umpire.roll(Roll::new(rule, purpose, self.field.side(unit), Die::test(needs)).about(unit));
        if rolled.hits() > 0 { Ok(()) } else { Err(rolled.total() as u8) }
    }

    fn pass_test(&mut self, unit: PieceId, trial: Trial, umpire: &mut Umpire) {
        if trial == Trial::Rally {
            self.field.unmark(unit, DISRUPTED);
            self.field.mark(unit, ACTED);
        }
        let result = if trial == Trial::Rally { "rallied, which took the turn" } else { "held firm" };
        self.tell_result(unit, trial, result, umpire);
    }

    /// Whether failing this test removes the unit.
    pub(super) fn would_rout(&self, unit: PieceId, trial: Trial) -> bool {
        trial != Trial::Fire || self.field.has(unit, DISRUPTED)
    }

    pub(super) fn fail_test(&mut self, unit: PieceId, trial: Trial, umpire: &mut Umpire) {
        let (result, charger) = match trial {
            _ if !self.would_rout(unit, trial) => {
                self.field.mark(unit, DISRUPTED);
                return self.tell_result(unit, trial, "became disrupted", umpire);
            }
            Trial::Fire => ("broke, being disrupted already", None),
            Trial::ChargedBy(charger) => ("broke before the charge", Some(charger)),
            Trial::Rally => ("failed to rally", None),
            Trial::Resolve => ("lost heart", None),
        };
        self.tell_result(unit, trial, result, umpire);
        self.remove(unit, charger, trial.rule(), umpire);
    }

    fn tell_result(&self, unit: PieceId, trial: Trial, result: &str, umpire: &mut Umpire) {
        umpire.note(trial.rule(), self.field.side(unit), || match self.needs_to_pass(unit) {
            Some(needs) if needs > 1 => format!("{} needed {needs}+ and {result}.", self.field.name(unit)),
            _ => format!("{} could not fail the test, and {result}.", self.field.name(unit)),
        });
    }
}
