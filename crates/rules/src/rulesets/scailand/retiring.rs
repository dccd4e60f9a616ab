//! S5 and S6: giving ground, to cancel a hit or after a charge that has failed.

use std::cmp::Reverse;

use super::ground::distance;
use super::state::DISORGANISED;
use super::{Scailand, verbs};
use crate::dice::Umpire;
use crate::table::{Path, first_to_each_end};
use crate::{Action, Cell, Facing, Gait, PieceId};

pub(super) const SQUARES_BACK: u16 = 2;

impl Scailand {
    /// S6's answers, the standing choice first. A unit that would be eliminated even so has nothing to choose.
    pub(super) fn retirements(&self, unit: PieceId, hits: u8, attacker: PieceId) -> Vec<Action> {
        let strength = self.field.strength(unit);
        let paths = if hits <= strength { self.ways_to_retire(unit, attacker) } else { Vec::new() };
        let mut answers: Vec<_> = paths.iter().map(|path| verbs::RETIRE.to(unit, end(path))).collect();
        answers.insert(if hits == strength { answers.len() } else { 0 }, verbs::STAND.by(unit));
        answers
    }

    /// T7: the best cover first, then beside the most friends, then the straightest.
    pub(super) fn ways_to_retire(&self, unit: PieceId, attacker: PieceId) -> Vec<Path> {
        let cells = self.field.cell(unit).zip(self.field.cell(attacker));
        let Some((from, threat)) = cells.filter(|_| !self.field.has(unit, DISORGANISED)) else { return Vec::new() };
        let mut paths = self.ways_back(unit, from, threat, SQUARES_BACK);
        let friends = |cell| self.field.count_beside(cell, self.field.side(unit));
        paths.sort_by_key(|path| {
            Reverse((self.ground_for(self.field.side(unit), end(path)).is_cover, friends(end(path))))
        });
        paths
    }

    /// Whether [`Self::ways_to_retire`] would find any from this square. It builds no paths.
    pub(super) fn has_room_to_retire(&self, unit: PieceId, from: Cell, threat: Cell) -> bool {
        let steps = |at| self.steps_back(unit, at, bearing(threat, from));
        steps(from).flat_map(steps).any(|to| distance(from, to) == SQUARES_BACK && self.check_footing(unit, to).is_ok())
    }

    fn steps_back(&self, unit: PieceId, at: Cell, away: Facing) -> impl Iterator<Item = Cell> {
        let table = self.field.table();
        table
            .neighbours(at)
            .iter()
            .copied()
            .filter(move |&next| table.in_arc(at, away, next) && self.can_step(unit, at, next))
    }

    pub(super) fn retire(&mut self, unit: PieceId, to: Cell, attacker: PieceId, umpire: &mut Umpire) {
        let Some(path) = self.ways_to_retire(unit, attacker).into_iter().find(|path| end(path) == to) else { return };
        umpire.note("S6", self.field.side(unit), || {
            format!("{} retired, disorganised, to cancel a hit.", self.field.name(unit))
        });
        self.field.travel(unit, &path, Gait::Retreat, None, umpire);
        self.field.mark(unit, DISORGANISED);
    }

    /// S5: two squares or as far as it can, if the target is still beside it.
    pub(super) fn rebound(&mut self, charger: PieceId, target: PieceId, umpire: &mut Umpire) {
        let cells = self.field.cell(charger).zip(self.field.cell(target));
        let Some((from, held)) = cells.filter(|&(from, at)| distance(from, at) == 1) else { return };
        let mut ways = (1..=SQUARES_BACK).rev().flat_map(|squares| self.ways_back(charger, from, held, squares));
        if let Some(path) = ways.next() {
            self.field.travel(charger, &path, Gait::Retreat, None, umpire);
        }
    }

    /// The paths that end so many squares away from a threat, the straightest first. Each step is to one of the three
    /// squares that lie most nearly away from it.
    fn ways_back(&self, unit: PieceId, from: Cell, threat: Cell, squares: u16) -> Vec<Path> {
        let away = bearing(threat, from);
        let onward = |path: Path| {
            self.steps_back(unit, end(&path), away).map(move |next| path.iter().copied().chain([next]).collect())
        };
        let mut paths =
            (0..squares).fold(vec![Path::from_slice(&[from])], |paths, _| paths.into_iter().flat_map(onward).collect());
        paths.retain(|path| distance(from, end(path)) == squares && self.check_footing(unit, end(path)).is_ok());
        paths.sort_by_key(|path| path.windows(2).filter(|step| bearing(step[0], step[1]) != away).count());
        first_to_each_end(paths)
    }
}

fn end(path: &Path) -> Cell {
    path[path.len() - 1]
}

/// The nearest of the eight facings. 5 in 12 stands for the tangent of the angle half way between two of them.
fn bearing(from: Cell, to: Cell) -> Facing {
    use Facing::{E, N, Ne, Nw, S, Se, Sw, W};
    let [east, south] =
        [(from.column(), to.column()), (from.row(), to.row())].map(|(a, b)| i32::from(b) - i32::from(a));
    let lean =
        |along: i32, across: i32| if 12 * along.abs() > 5 * across.abs() { along.signum() + 1 } else { 1 } as usize;
    [[Nw, N, Ne], [W, N, E], [Sw, S, Se]][lean(south, east)][lean(east, south)]
}
