//! M18 and M19: officers at risk, and falling back.

use std::cmp::Reverse;

use super::attack::Strike;
use super::state::{MOVED, Step};
use super::{Mowabe, verbs};
use crate::dice::{Die, Roll, Umpire};
use crate::table::{Path, first_to_each_end};
use crate::{Cell, Gait, PieceId, Place};

pub(super) const FALL_BACK_HEXES: usize = 3;
/// M18: what every die of his risk must show.
pub(super) const FALLS_ON: u8 = 6;

pub(super) const fn risk_dice(melee: bool) -> u8 {
    if melee { 1 } else { 2 }
}

impl Mowabe {
    /// M18: he takes only his own roll, and after a melee falls back.
    pub(super) fn attack_lone_officer(&mut self, officer: PieceId, melee: bool) {
        self.then([Step::Risk { officer, melee }].into_iter().chain(melee.then_some(Step::FallBack { officer })));
    }

    /// M18: he falls on a 6 in melee, and on 12 on 2D6 under fire.
    pub(super) fn risk(&mut self, officer: PieceId, melee: bool, umpire: &mut Umpire) {
        let dice = risk_dice(melee);
        let roll = Roll::new("M18", "the officer's risk", self.field.side(officer).enemy(), Die::test(FALLS_ON))
            .telling(|thrown| if thrown.pips().all(|pips| pips >= FALLS_ON) { "was struck" } else { "was unhurt" });
        if umpire.roll(roll.dice(dice).about(officer)).hits() == dice {
            self.lose_officer(officer, "M18", umpire);
        }
    }

    pub(super) fn lose_officer(&mut self, officer: PieceId, rule: &'static str, umpire: &mut Umpire) {
        if self.hex(officer).is_some() {
            self.destroy(officer, rule, umpire);
        }
    }

    /// M19: he must fall back, and has nowhere to go.
    pub(super) fn cut_off(&mut self, officer: PieceId, umpire: &mut Umpire) {
        if self.hex(officer).is_some() {
            umpire.note("M19", self.field.side(officer), || format!("{} had no way back.", self.field.name(officer)));
            self.destroy(officer, "M19", umpire);
        }
    }

    pub(super) fn leave_the_fallen(&mut self, officer: PieceId, unit: PieceId) {
        self.then((self.field[unit].place == Place::Lost).then_some(Step::FallBack { officer }));
    }

    /// M19: the safest path to each hex where he can stop. The standing choice comes first: the fewest enemy dice,
    /// then a friendly unit to join, then no enemy beside him, then cover.
    pub(super) fn escapes(&self, officer: PieceId) -> Vec<Path> {
        let Some(start) = self.hex(officer) else { return Vec::new() };
        let side = self.field.side(officer);
        let mut paths = vec![Path::from_slice(&[start])];
        let mut next = 0;
        while let Some(path) = paths.get(next).filter(|path| path.len() <= FALL_BACK_HEXES).cloned() {
            let rear = self.field.table().rearward(path[path.len() - 1], self.baseline(side));
            let passable = rear.filter(|&cell| !self.ground(cell).is_deep() || self.field.unit_at(cell).is_some());
            paths.extend(passable.map(|cell| path.iter().copied().chain([cell]).collect::<Path>()));
            next += 1;
        }
        paths.retain(|path| {
            let end = path[path.len() - 1];
            path.len() > 1 && self.officer_may_stop(officer, end) && self.field.leader_at(end, side.enemy()).is_none()
        });
        paths.sort_by_cached_key(|path| {
            let end = path[path.len() - 1];
            let danger: u8 = self.gauntlet(officer, path).map(|(_, strike)| strike.dice()).sum();
            (
                danger,
                self.field.unit_at(end).is_none(),
                self.is_engaged(officer, end),
                Reverse(self.ground_for(side, end).cover),
            )
        });
        first_to_each_end(paths)
    }

    /// M19: each enemy unit that he passes, with its melee dice, ignoring terrain.
    fn gauntlet(&self, officer: PieceId, path: &[Cell]) -> impl Iterator<Item = (PieceId, Strike)> {
        path.iter().skip(1).filter_map(move |&cell| {
            let is_foe =
                |&unit: &PieceId| self.field.side(unit) != self.field.side(officer) && self.is_in_action(unit).is_ok();
            let enemy = self.field.unit_at(cell).filter(is_foe)?;
            let strike =
                self.strike_between(enemy, verbs::BATTLE, officer, (cell, cell), self.field.has(enemy, MOVED))?;
            Some((enemy, Strike { cover: 0, flags: false, ..strike }))
        })
    }

    pub(super) fn fall_back(&mut self, officer: PieceId, end: Cell, umpire: &mut Umpire) {
        let Some(path) = self.escapes(officer).into_iter().find(|path| path.last() == Some(&end)) else { return };
        for (enemy, strike) in self.gauntlet(officer, &path).collect::<Vec<_>>() {
            let roll = Roll::new("M19", "cutting down an officer", self.field.side(enemy), strike.die());
            let thrown = umpire.roll(roll.dice(strike.dice()).about(enemy));
            if thrown.hits() > 0 {
                return self.lose_officer(officer, "M19", umpire);
            }
        }
        self.field.travel(officer, &path, Gait::Retreat, None, umpire);
    }
}
