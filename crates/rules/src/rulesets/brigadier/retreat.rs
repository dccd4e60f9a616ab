//! B7 and B8: evading, and being driven back.

use std::cmp::Reverse;

use super::state::Blow;
use super::{Brigadier, verbs};
use crate::dice::Umpire;
use crate::table::{Path, first_to_each_end};
use crate::words::counted;
use crate::{Action, Cell, Gait, PieceId};

impl Brigadier {
    /// B7: light troops with a hit left. T7: the cell that costs least in the retreat to follow comes first.
    pub(super) fn evasions(&self, blow: Blow) -> Vec<Action> {
        let unit = blow.unit;
        let Some(from) = self.cell(unit).filter(|_| blow.hits > 0 && self.profile(unit).kind.evades) else {
            return Vec::new();
        };
        let [least, _] = self.recoil(unit, self.driving_flags(blow));
        let mut cells: Vec<_> = self.ways_back(unit, from, 1).iter().map(end).collect();
        cells.sort_by_cached_key(|&cell| Reverse((self.room(unit, cell, least), self.comfort(unit, cell))));
        cells.into_iter().map(|cell| verbs::EVADE.to(unit, cell)).chain([verbs::STAND.by(unit)]).collect()
    }

    pub(super) fn evade(&mut self, blow: Blow, to: Cell, umpire: &mut Umpire) {
        let path: Path = self.cell(blow.unit).into_iter().chain([to]).collect();
        self.go(blow.unit, &path, Gait::Evade, umpire);
        self.suffer(Blow { hits: blow.hits - 1, ..blow }, umpire);
    }

    /// B8: the least and the most cells that these flags drive a unit back.
    pub(super) fn recoil(&self, unit: PieceId, flags: u8) -> [u8; 2] {
        self.profile(unit).kind.recoil().map(|cells| cells * flags)
    }

    /// How many of so many cells a unit could retreat from here.
    pub(super) fn room(&self, unit: PieceId, from: Cell, cells: u8) -> u8 {
        self.ways_back(unit, from, cells).iter().map(length).max().unwrap_or(0)
    }

    /// A path to each cell where the retreat can end. T7: the one that loses least comes first, then the shortest,
    /// then the best cover.
    pub(super) fn retreats(&self, unit: PieceId, flags: u8) -> Vec<Path> {
        let (Some(from), [least, most]) = (self.cell(unit), self.recoil(unit, flags)) else { return Vec::new() };
        let mut paths: Vec<_> = (least..=most).flat_map(|cells| self.ways_back(unit, from, cells)).collect();
        paths.sort_by_cached_key(|path| {
            (least.saturating_sub(length(path)), length(path), Reverse(self.comfort(unit, end(path))))
        });
        first_to_each_end(paths)
    }

    fn ways_back(&self, unit: PieceId, from: Cell, cells: u8) -> Vec<Path> {
        let is_open =
            |from, to| self.field.unit_at(to).is_none_or(|other| other == unit) && self.can_cross(unit, from, to);
        self.field.table().retreats_by_step(from, self.baseline(unit), cells, is_open)
    }

    /// T7: cover, then friends beside it.
    fn comfort(&self, unit: PieceId, cell: Cell) -> (u8, u8) {
        (self.ground_for(self.field.side(unit), cell).shelter(), self.field.friends_beside(unit, cell))
    }

    /// B8: a hit for each cell that it cannot retreat. With no end, it cannot retreat at all.
    pub(super) fn retreat(&mut self, unit: PieceId, flags: u8, to: Option<Cell>, umpire: &mut Umpire) {
        let path = to.and_then(|to| self.retreats(unit, flags).into_iter().find(|path| end(path) == to));
        if let Some(path) = &path {
            self.go(unit, path, Gait::Retreat, umpire);
        }
        let short = self.recoil(unit, flags)[0].saturating_sub(path.as_ref().map_or(0, length));
        if short > 0 {
            umpire.note("B8", self.field.side(unit), || {
                let cells = counted(short, self.field.table().grid().word());
                format!("{} could not retreat {cells}.", self.field.name(unit))
            });
            self.hit(unit, short, "B8", umpire);
        }
    }
}

pub(super) fn end(path: &Path) -> Cell {
    path[path.len() - 1]
}

/// In steps.
pub(super) fn length(path: &Path) -> u8 {
    (path.len() - 1) as u8
}
