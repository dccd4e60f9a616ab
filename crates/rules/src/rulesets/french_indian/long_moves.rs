//! F7 for a unit that house rules let go more than two squares. Those that do not are spared the search.

use super::FrenchIndian;
use super::routes::Route;
use crate::table::{Path, Stride};
use crate::{Cell, PieceId};

impl FrenchIndian {
    pub(super) fn goes_far(&self, unit: PieceId) -> bool {
        self.profile(unit).pace(false, self.drill(unit).road_bonus).is_some_and(|pace| pace.squares > 2)
    }

    /// As [`Self::routes`], each with every square of its path.
    pub(super) fn long_routes(&self, unit: PieceId, start: Cell) -> Vec<(Route, Path)> {
        let (side, profile) = (self.field.side(unit), self.profile(unit));
        let step = |so_far: Stride, from, to| {
            let goes_on =
                if so_far.steps == 0 { self.may_step(unit, start, to) } else { !self.is_in_contact(side, from) };
            goes_on.then(|| self.stride(side, profile, so_far, from, to))?
        };
        let mut routes = Vec::<(Route, Path)>::new();
        for (path, stride) in self.field.table().walks(start, step) {
            let end = path[path.len() - 1];
            let pace = profile.pace(stride.is_hampered, 0).filter(|_| self.field.unit_at(end).is_none());
            let Some(pace) = pace else { continue };
            let route = Route { via: (stride.steps > 1).then(|| path[1]), end, needs: pace.needs };
            match routes.iter_mut().find(|(known, _)| known.end == end) {
                Some(known) if route.needs < known.0.needs => *known = (route, path),
                Some(_) => {}
                None => routes.push((route, path)),
            }
        }
        routes
    }

    pub(super) fn long_path(&self, unit: PieceId, end: Cell) -> Option<Path> {
        let routes = self.long_routes(unit, self.field.cell(unit)?);
        routes.into_iter().find(|(route, _)| route.end == end).map(|(_, path)| path)
    }
}
