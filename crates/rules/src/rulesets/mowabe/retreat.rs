//! M15, M16 and M22: support, flags and retreats.

use std::cmp::Reverse;

use super::profile::Hull;
use super::state::Step;
use super::{Mowabe, verbs};
use crate::dice::Umpire;
use crate::table::{Going, Path, first_to_each_end};
use crate::words::counted;
use crate::{Action, Cell, Gait, PieceId};

/// M15: the adjacent friends that support a unit.
pub(super) const SUPPORTERS: usize = 2;

/// What supports a unit.
#[derive(Clone, Copy, Debug)]
pub(super) enum Support {
    Vehicle,
    Officer(PieceId),
    Walls,
    Friends,
}

impl Mowabe {
    /// M15: two adjacent friends, an officer, or walls. M22: a vehicle always is.
    pub(super) fn support(&self, unit: PieceId) -> Option<Support> {
        let cell = self.hex(unit).filter(|_| !self.profile(unit).is_officer())?;
        (self.profile(unit).hull != Hull::None)
            .then_some(Support::Vehicle)
            .or_else(|| self.field.leader_with(unit).map(Support::Officer))
            .or_else(|| self.ground_for(self.field.side(unit), cell).supports.then_some(Support::Walls))
            .or_else(|| {
                (self.field.units_beside(cell, self.field.side(unit)).count() >= SUPPORTERS).then_some(Support::Friends)
            })
    }

    pub(super) fn is_supported(&self, unit: PieceId) -> bool {
        self.support(unit).is_some()
    }

    pub(super) fn answers_to_flags(&self, unit: PieceId) -> Vec<Action> {
        let stand = self.is_supported(unit).then_some(verbs::STAND.by(unit));
        stand.into_iter().chain(self.hex(unit).map(|_| verbs::GIVE_GROUND.by(unit))).collect()
    }

    pub(super) fn take_flags(&mut self, unit: PieceId, flags: u8, ignores_one: bool, hurts: bool, umpire: &mut Umpire) {
        if ignores_one {
            umpire.note("M15", self.field.side(unit), || format!("{} ignored a flag.", self.field.name(unit)));
        }
        let hexes = flags - u8::from(ignores_one);
        self.then((hexes > 0).then_some(Step::Retreat { unit, hexes, hurts }));
    }

    /// M16: a path to each hex where the retreat can end, because it is complete or can go no further. T7: the one
    /// that loses least comes first, then the best cover.
    pub(super) fn retreats(&self, unit: PieceId, hexes: u8) -> Vec<Path> {
        let Some(start) = self.hex(unit) else { return Vec::new() };
        let side = self.field.side(unit);
        let is_open = |cell| self.going(unit, cell) != Going::Barred;
        let mut ended = self.field.table().retreats(start, self.baseline(side), hexes, is_open);
        ended.sort_by_key(|path| {
            let end = path[path.len() - 1];
            let friends = self.field.friends_beside(unit, end);
            Reverse((path.len(), self.ground_for(side, end).cover, friends))
        });
        first_to_each_end(ended)
    }

    pub(super) fn retreat(&mut self, unit: PieceId, hexes: u8, end: Cell, hurts: bool, umpire: &mut Umpire) {
        if let Some(path) = self.retreats(unit, hexes).into_iter().find(|path| path.last() == Some(&end)) {
            self.go(unit, &path, Gait::Retreat, umpire);
            self.fail_to_retreat(unit, hexes - (path.len() - 1) as u8, hurts, umpire);
        }
    }

    /// M16: a figure for each hex that it cannot retreat. M22: for a vehicle, a hit, if the attack could hit it.
    pub(super) fn fail_to_retreat(&mut self, unit: PieceId, hexes: u8, hurts: bool, umpire: &mut Umpire) {
        if hexes == 0 {
            return;
        }
        let rule = if self.profile(unit).hull == Hull::None { "M16" } else { "M22" };
        umpire.note(rule, self.field.side(unit), || {
            format!("{} could not retreat {}.", self.field.name(unit), counted(hexes, "hex"))
        });
        if hurts {
            self.hit(unit, hexes, rule, umpire);
        }
    }
}
