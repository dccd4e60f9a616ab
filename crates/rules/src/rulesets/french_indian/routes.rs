//! F7: the squares that a unit can move to, and the easiest way to each.

use smallvec::SmallVec;

use super::FrenchIndian;
use super::ground::{Footing, Ground};
use super::profile::Pace;
use crate::table::Path;
use crate::{Cell, PieceId};

/// A move, by way of a first square if it is longer than one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    pub(super) via: Option<Cell>,
    pub(super) end: Cell,
    /// F1: the score that activates it.
    pub(super) needs: u8,
}

pub(super) type Routes = SmallVec<[Route; 24]>;

/// In the open and into difficult ground, each off the road and along it.
type Paces = [[Option<Pace>; 2]; 2];

/// What the squares that a move enters do to its pace.
#[derive(Clone, Copy)]
struct Going {
    is_difficult: bool,
    by_road: bool,
}

impl Going {
    fn of(ground: Ground) -> Self {
        Self { is_difficult: ground.footing == Footing::Difficult, by_road: ground.road }
    }

    fn pace(self, paces: &Paces) -> Option<Pace> {
        paces[usize::from(self.is_difficult)][usize::from(self.by_road)]
    }

    fn and(self, next: Self) -> Self {
        Self { is_difficult: self.is_difficult || next.is_difficult, by_road: self.by_road && next.by_road }
    }
}

impl FrenchIndian {
    /// To each square that a move can end in, the route that is easiest to activate, and then the shortest.
    pub(super) fn routes(&self, unit: PieceId) -> Routes {
        self.routes_toward(unit, None)
    }

    /// With a goal, it leaves out squares that are not on the way there.
    pub(super) fn routes_toward(&self, unit: PieceId, goal: Option<Cell>) -> Routes {
        let mut routes = Routes::new();
        let Some(start) = self.field.cell(unit) else { return routes };
        let (table, side, profile) = (self.field.table(), self.field.side(unit), self.profile(unit));
        if self.goes_far(unit) {
            return self.long_routes(unit, start).into_iter().map(|(route, _)| route).collect();
        }
        let paces = self.paces(unit, start);
        // The place in `routes` of each square within two of the start, since most are reached in several ways.
        let mut places = [[None::<u8>; 5]; 5];
        let mut offer = |via: Option<Cell>, end: Cell, going: Going| {
            let Some(pace) = going.pace(&paces).filter(|pace| via.is_none() || pace.squares >= 2) else { return };
            let route = Route { via, end, needs: pace.needs };
            let (column, row) =
                (usize::from(end.column() + 2 - start.column()), usize::from(end.row() + 2 - start.row()));
            match places[column][row].map(|place| &mut routes[usize::from(place)]) {
                Some(known) if ease(route, start) < ease(*known, start) => *known = route,
                Some(_) => {}
                None => {
                    places[column][row] = Some(routes.len() as u8);
                    routes.push(route);
                }
            }
        };
        let is_an_end = |cell| goal.is_none_or(|goal| goal == cell) && self.field.unit_at(cell).is_none();
        let mut onward = Path::new();
        for &next in table.neighbours(start) {
            if goal.is_none_or(|goal| table.is_within(1, next, goal)) && self.may_step(unit, start, next) {
                let going = Going::of(self.ground_for(side, next));
                if is_an_end(next) {
                    offer(None, next, going);
                }
                // A square with no enemy beside it is empty or holds a friend, who may be passed through.
                if going.pace(&paces).is_some_and(|pace| pace.squares >= 2) && !self.is_in_contact(side, next) {
                    onward.push(next);
                }
            }
        }
        for &via in &onward {
            let first = Going::of(self.ground_for(side, via));
            for &end in goal.as_ref().map_or(table.neighbours(via), std::slice::from_ref) {
                let ground = self.ground_for(side, end);
                if end != via && is_an_end(end) && ground.admits(profile) {
                    offer(Some(via), end, first.and(Going::of(ground)));
                }
            }
        }
        routes
    }

    /// In squares, over any ground.
    pub(super) fn longest_move(&self, unit: PieceId, start: Cell) -> u8 {
        self.paces(unit, start).iter().flatten().flatten().map(|pace| pace.squares).max().unwrap_or(0)
    }

    /// For a move from this square.
    fn paces(&self, unit: PieceId, start: Cell) -> Paces {
        let (profile, bonus) = (self.profile(unit), self.drill(unit).road_bonus * u8::from(self.ground(start).road));
        let over = |is_difficult| [profile.pace(is_difficult, 0), profile.pace(is_difficult, bonus)];
        [over(false), over(true)]
    }

    /// Whether one step is among its [routes](Self::routes), as it nearly always is.
    pub(super) fn has_a_step(&self, unit: PieceId, start: Cell) -> bool {
        let is_a_move = |end| {
            let is_difficult = Going::of(self.ground_for(self.field.side(unit), end)).is_difficult;
            self.field.unit_at(end).is_none()
                && self.profile(unit).pace(is_difficult, 0).is_some_and(|pace| pace.squares > 0)
        };
        self.field.table().neighbours(start).iter().any(|&next| self.may_step(unit, start, next) && is_a_move(next))
    }

    /// Whether a unit may step into a square next to where it stands, if only to pass through a friend.
    #[inline]
    pub(super) fn may_step(&self, unit: PieceId, start: Cell, next: Cell) -> bool {
        let side = self.field.side(unit);
        self.ground_for(side, next).admits(self.profile(unit))
            && self.field.unit_at(next).is_none_or(|other| self.field.side(other) == side)
            && !(self.is_in_contact(side, start) && self.is_in_contact(side, next))
    }
}

/// Lower is better. Of two routes that are otherwise alike, the straighter looks right on the table.
fn ease(route: Route, start: Cell) -> (u8, u32) {
    let span = |from: Cell, to: Cell| {
        u32::from(from.column().abs_diff(to.column())).pow(2) + u32::from(from.row().abs_diff(to.row())).pow(2)
    };
    (route.needs, route.via.map_or(0, |via| span(start, via) + span(via, route.end)))
}
