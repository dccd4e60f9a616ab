//! W10: moving.

use super::Ww2;
use super::state::{DISRUPTED, MOVED};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::{Path, Paths, Stride, first_to_each_end};
use crate::{Cell, Gait, Going, PieceId, Refusal, Side};

/// A move either keeps to the road from start to finish, or goes at its pace across country.
pub(super) struct Routes {
    by_road: Paths,
    across_country: Paths,
    /// In place of those, for a unit that house rules let go more than two squares across country.
    long: Vec<Path>,
}

impl Routes {
    pub(super) fn ends(&self) -> impl Iterator<Item = Cell> {
        let only_by_road = self.by_road.ends().filter(|&(cell, _)| self.across_country.ends().all(|end| end.0 != cell));
        self.across_country
            .ends()
            .chain(only_by_road)
            .map(|(cell, _)| cell)
            .chain(self.long.iter().filter_map(|path| path.last().copied()))
    }

    fn to(&self, end: Cell) -> Option<Path> {
        let long = || self.long.iter().find(|path| path.last() == Some(&end)).cloned();
        self.by_road.to(end).or_else(|| self.across_country.to(end)).or_else(long)
    }
}

impl Ww2 {
    /// None if the unit is off the table or disrupted.
    pub(super) fn routes(&self, unit: PieceId) -> Option<Routes> {
        let start = self.field.cell(unit).filter(|_| !self.field.has(unit, DISRUPTED))?;
        let (table, profile, side) = (self.field.table(), self.profile(unit), self.field.side(unit));
        if profile.pace > 2 {
            return Some(self.long_routes(unit, start));
        }
        let starts_on_road = self.ground(start).road;
        // Of two squares across country, only the first can stop the move short.
        let going = |cell| self.going(side, starts_on_road, cell);
        let on_road = |cell| if self.ground(cell).road { going(cell) } else { Going::Barred };
        Some(Routes {
            by_road: Paths::from(table, start, if starts_on_road { profile.pace_by_road() } else { 0 }, on_road),
            across_country: Paths::from(table, start, profile.pace, going),
            long: Vec::new(),
        })
    }

    fn long_routes(&self, unit: PieceId, start: Cell) -> Routes {
        let table = self.field.table();
        let walks = table.walks(start, |so_far, from, to| self.stride(unit, so_far, from, to));
        let long = first_to_each_end(walks.into_iter().map(|(path, _)| path).collect());
        let nowhere = || Paths::from(table, start, 0, |_| Going::Barred);
        Routes { by_road: nowhere(), across_country: nowhere(), long }
    }

    /// What a square does to a unit that steps into it, from a road or not.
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
            self.routes(unit).is_some_and(|routes| routes.to(end).is_some()),
            "W10",
            "the way is blocked, or the unit would have to stop in woods, buildings or mines, or next to an enemy",
        )
    }

    pub(super) fn march(&mut self, unit: PieceId, end: Cell, umpire: &mut Umpire) {
        let Some(path) = self.routes(unit).and_then(|routes| routes.to(end)) else { return };
        self.field.mark(unit, MOVED);
        self.field.travel(unit, &path, Gait::March, None, umpire);
        self.enter_square(unit, end, umpire);
    }
}
