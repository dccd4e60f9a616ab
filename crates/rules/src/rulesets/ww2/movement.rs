//! W10: moving.

use smallvec::SmallVec;

use super::Ww2;
use super::state::{DISRUPTED, MOVED};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::{Path, Paths, Stride, first_to_each_end};
use crate::{Cell, Gait, Going, PieceId, Refusal, Side};

impl Ww2 {
    /// Where a move can end. It either goes at its pace across country, or keeps to the road from start to finish.
    pub(super) fn moves(&self, unit: PieceId) -> SmallVec<[Cell; 32]> {
        let Some(start) = self.start_of_move(unit) else { return SmallVec::new() };
        let (table, profile, side) = (self.field.table(), self.profile(unit), self.field.side(unit));
        if self.goes_far(unit) {
            return self.long_paths(unit, start).iter().filter_map(|path| path.last().copied()).collect();
        }
        let across_country = Paths::from(table, start, profile.pace, self.across_country(side, start));
        let mut ends: SmallVec<_> = across_country.ends().map(|(cell, _)| cell).collect();
        if self.ground(start).road {
            for (cell, _) in Paths::from(table, start, profile.pace_by_road(), self.by_road(side)).ends() {
                if !ends.contains(&cell) {
                    ends.push(cell);
                }
            }
        }
        ends
    }

    /// By road, if that will take it there.
    fn path(&self, unit: PieceId, end: Cell) -> Option<Path> {
        let start = self.start_of_move(unit)?;
        let (table, profile, side) = (self.field.table(), self.profile(unit), self.field.side(unit));
        if self.goes_far(unit) {
            return self.long_paths(unit, start).into_iter().find(|path| path.last() == Some(&end));
        }
        let is_on_the_road = self.ground(start).road && self.ground(end).road;
        let by_road =
            is_on_the_road.then(|| Paths::between(table, [start, end], profile.pace_by_road(), self.by_road(side)));
        by_road
            .flatten()
            .or_else(|| Paths::between(table, [start, end], profile.pace, self.across_country(side, start)))
    }

    /// None if the unit is off the table or disrupted.
    fn start_of_move(&self, unit: PieceId) -> Option<Cell> {
        self.field.cell(unit).filter(|_| !self.field.has(unit, DISRUPTED))
    }

    /// Of two squares across country, only the first can stop the move short.
    fn across_country(&self, side: Side, start: Cell) -> impl Fn(Cell) -> Going {
        let starts_on_road = self.ground(start).road;
        move |cell| self.going(side, starts_on_road, cell)
    }

    fn by_road(&self, side: Side) -> impl Fn(Cell) -> Going {
        move |cell| if self.ground(cell).road { self.going(side, true, cell) } else { Going::Barred }
    }

    /// House rules let it go more than two squares across country, which takes a slower search.
    fn goes_far(&self, unit: PieceId) -> bool {
        self.profile(unit).pace > 2
    }

    fn long_paths(&self, unit: PieceId, start: Cell) -> Vec<Path> {
        let walks = self.field.table().walks(start, |so_far, from, to| self.stride(unit, so_far, from, to));
        first_to_each_end(walks.into_iter().map(|(path, _)| path).collect())
    }

    /// What a square does to a unit that steps into it, from a road or not.
    #[inline]
    fn going(&self, side: Side, from_a_road: bool, cell: Cell) -> Going {
        let ground = self.ground(cell);
        if !self.has_room(cell) {
            Going::Barred
        } else if ground.close && !(from_a_road && ground.road) || self.is_mined(cell) || self.is_in_contact(side, cell)
        {
            Going::Stops
        } else {
            Going::Open
        }
    }

    /// A move carried on into one more square.
    pub(super) fn stride(&self, unit: PieceId, so_far: Stride, from: Cell, to: Cell) -> Option<Stride> {
        let (profile, from_a_road) = (self.profile(unit), self.ground(from).road);
        let (stride, going) =
            (so_far.on(from_a_road && self.ground(to).road), self.going(self.field.side(unit), from_a_road, to));
        let pace = if stride.has_left_the_road { profile.pace } else { profile.pace_by_road() };
        let goes_on = going != Going::Barred && !so_far.is_hampered && stride.steps <= pace;
        goes_on.then_some(Stride { is_hampered: going == Going::Stops, ..stride })
    }

    /// Refuses with the plainest reason.
    pub(super) fn check_move(&self, unit: PieceId, start: Cell, end: Cell) -> Result<(), Refusal> {
        require(end != start, "W10", "the unit is already there")?;
        require(self.field.unit_at(end).is_none(), "W10", "a square holds only one unit")?;
        require(!self.ground(end).impassable, "W10", "a river can be crossed only at a bridge or a ford")?;
        let (profile, by_road) = (self.profile(unit), self.ground(start).road && self.ground(end).road);
        let pace = if by_road { profile.pace_by_road() } else { profile.pace };
        require(
            self.field.table().distance(start, end) <= pace.into(),
            "W9",
            "that is further than the unit can move",
        )?;
        require(
            self.path(unit, end).is_some(),
            "W10",
            "the way is blocked, or the unit would have to stop in woods, buildings or mines, or next to an enemy",
        )
    }

    pub(super) fn march(&mut self, unit: PieceId, end: Cell, umpire: &mut Umpire) {
        let Some(path) = self.path(unit, end) else { return };
        self.field.mark(unit, MOVED);
        self.field.travel(unit, &path, Gait::March, None, umpire);
        self.enter_square(unit, end, umpire);
    }
}
