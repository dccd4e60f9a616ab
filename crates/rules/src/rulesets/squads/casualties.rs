//! Q4 and Q8: who carries what, and who falls.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::Squads;
use super::profile::Leader;
use super::state::{LEADERLESS, Pick, Step};
use super::weapons::Weapon;
use crate::dice::Umpire;
use crate::words::spaced;
use crate::{PieceId, Place};

/// One for each bit of a piece's gauge.
pub(super) const MOST_BEARERS: usize = u8::BITS as usize;

/// A figure that is not like the rest of its squad.
#[derive(Clone, Copy)]
pub(super) enum Specialist {
    Leader(Leader),
    /// With his bit of the gauge.
    Bearer(&'static Weapon, u8),
}

impl Specialist {
    /// "the hero".
    pub(super) fn name(self) -> String {
        match self {
            Self::Leader(leader) => format!("the {}", leader.word),
            Self::Bearer(weapon, _) => format!("the bearer of the {}", spaced(weapon.word)),
        }
    }
}

impl Squads {
    pub(super) fn leader(&self, unit: PieceId) -> Option<Leader> {
        self.profile(unit).leader.filter(|_| !self.field.has(unit, LEADERLESS))
    }

    fn bearers(&self, unit: PieceId) -> impl Iterator<Item = (&'static Weapon, u8)> {
        let (borne, fallen) = (self.profile(unit).weapons.iter().skip(1), self.field[unit].gauge);
        borne.copied().zip((0..MOST_BEARERS).map(|nth| 1 << nth)).filter(move |&(_, bit)| fallen & bit == 0)
    }

    /// Those that it still has.
    pub(super) fn weapons(&self, unit: PieceId) -> impl Iterator<Item = &'static Weapon> {
        self.profile(unit).weapons.first().copied().into_iter().chain(self.bearers(unit).map(|(weapon, _)| weapon))
    }

    /// The one who would fall last comes first. A big model has none.
    pub(super) fn specialists(&self, unit: PieceId) -> SmallVec<[Specialist; 4]> {
        let bearers = self.bearers(unit).map(|(weapon, bit)| Specialist::Bearer(weapon, bit));
        let all = self.leader(unit).map(Specialist::Leader).into_iter().chain(bearers);
        all.filter(|_| !self.profile(unit).is_big()).collect()
    }

    /// Takes casualties, of which the enemy may pick as many as he rolled `sixes`. Says how many there were.
    pub(super) fn harm(
        &mut self,
        (by, victim): (PieceId, PieceId),
        (hits, sixes): (u8, u8),
        rule: &'static str,
        umpire: &mut Umpire,
    ) -> u8 {
        let fallen = hits.min(self.field.strength(victim));
        if !self.field.wound(victim, hits, rule, umpire) {
            self.field.place(victim, Place::Lost, rule, umpire);
            self.count_as_gone(victim, rule, umpire);
        } else if sixes > 0 {
            self.then([Step::Pick(Pick { by, victim, fallen, sixes, spared: 0 })]);
        } else {
            self.lose_the_last(victim, fallen, umpire);
        }
        fallen
    }

    /// Q4: of so many who have just fallen, a specialist was one only if no other figure was left.
    pub(super) fn lose_the_last(&mut self, unit: PieceId, fallen: u8, umpire: &mut Umpire) {
        let doomed = self.specialists(unit).into_iter().skip(self.field.strength(unit).into());
        doomed.rev().take(fallen.into()).for_each(|specialist| self.lose(unit, specialist, "Q4", umpire));
    }

    /// Q8: the figure that the shooter is asked about, if he has a pick left.
    pub(super) fn in_the_sights(&self, pick: Pick) -> Option<Specialist> {
        let mut specialists = self.specialists(pick.victim);
        specialists.sort_by_key(|specialist| match specialist {
            Specialist::Bearer(weapon, _) => Reverse(Some(weapon.danger)),
            Specialist::Leader(_) => Reverse(None),
        });
        specialists.get(usize::from(pick.spared)).copied().filter(|_| pick.sixes > 0)
    }

    pub(super) fn pick(&mut self, pick: Pick, is_picked: bool, umpire: &mut Umpire) {
        let Some(specialist) = self.in_the_sights(pick) else { return };
        if is_picked {
            self.lose(pick.victim, specialist, "Q8", umpire);
            self.then([Step::Pick(Pick { fallen: pick.fallen - 1, sixes: pick.sixes - 1, ..pick })]);
        } else {
            self.then([Step::Pick(Pick { spared: pick.spared + 1, ..pick })]);
        }
    }

    fn lose(&mut self, unit: PieceId, specialist: Specialist, rule: &'static str, umpire: &mut Umpire) {
        match specialist {
            Specialist::Leader(_) => self.field.mark(unit, LEADERLESS),
            Specialist::Bearer(_, bit) => self.field.set_gauge(unit, self.field[unit].gauge | bit),
        }
        umpire.note(rule, self.field.side(unit), || format!("{} lost {}.", self.field.name(unit), specialist.name()));
    }
}
