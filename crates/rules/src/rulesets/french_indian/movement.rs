//! F7: moving.

use smallvec::SmallVec;

use super::FrenchIndian;
use super::ground::{Footing, Ground};
use super::profile::{Pace, Profile};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::{Path, Stride};
use crate::{Cell, Gait, PieceId, Refusal, Side};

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
    fn routes_toward(&self, unit: PieceId, goal: Option<Cell>) -> Routes {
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

    /// F2: a leader goes at the pace of the unit that the scenario puts him with.
    pub(super) fn mover(&self, piece: PieceId) -> Option<&'static Profile> {
        let at = |piece| self.field.scenario.piece(piece).at;
        let is_his = |&unit: &PieceId| !self.profile(unit).is_leader() && at(unit).is_some() && at(unit) == at(piece);
        let unit =
            if self.profile(piece).is_leader() { self.field.army(self.field.side(piece)).find(is_his)? } else { piece };
        Some(self.profile(unit))
    }

    /// A move carried on into one more square.
    pub(super) fn stride(&self, side: Side, profile: &Profile, so_far: Stride, from: Cell, to: Cell) -> Option<Stride> {
        let ground = self.ground_for(side, to);
        let is_hampered = so_far.is_hampered || ground.footing == Footing::Difficult;
        let stride = Stride { is_hampered, ..so_far.on(self.ground(from).road && ground.road) };
        let pace =
            profile.pace(is_hampered, self.fixed.drills[side].road_bonus * u8::from(!stride.has_left_the_road))?;
        (ground.admits(profile) && stride.steps <= pace.squares).then_some(stride)
    }

    /// The route to a square, or the plainest reason that there is none.
    pub(super) fn route_to(&self, unit: PieceId, end: Cell) -> Result<Route, Refusal> {
        if let Some(&route) = self.routes_toward(unit, Some(end)).iter().find(|route| route.end == end) {
            return Ok(route);
        }
        let (profile, side) = (self.profile(unit), self.field.side(unit));
        let (start, ground) = (self.square_of(unit)?, self.ground_for(side, end));
        let pace = profile.in_the_open.ok_or(Refusal::new("F1", "medium artillery never moves"))?;
        require(end != start, "F7", "the unit is already there")?;
        require(self.field.unit_at(end).is_none(), "F7", "a square holds only one unit")?;
        require(ground.footing != Footing::Impassable, "F8", "that ground is impassable")?;
        require(ground.admits(profile), "F1", "a gun enters difficult ground only by road, bridge or ford")?;
        let by_road = profile.gains_by_road() && ground.road && self.ground(start).road;
        let distance = self.field.table().distance(start, end);
        let is_within = |squares: u8| distance <= u16::from(squares + self.drill(unit).road_bonus * u8::from(by_road));
        require(is_within(pace.squares), "F1", "that is further than the unit can move")?;
        let is_slowed =
            ground.footing == Footing::Difficult && profile.into_difficult.is_none_or(|pace| !is_within(pace.squares));
        require(!is_slowed, "F1", "that is further than it can move into difficult ground")?;
        let reason = if self.is_in_contact(side, start) {
            "a unit next to an enemy may step only to a square that is next to none"
        } else {
            "the ground bars the way there, or the unit would have to stop next to an enemy"
        };
        Err(Refusal::new("F7", reason))
    }

    pub(super) fn square_of(&self, unit: PieceId) -> Result<Cell, Refusal> {
        self.field.cell(unit).ok_or(Refusal::new("F6", "that unit is not on the table"))
    }

    /// F2: its leader goes with it.
    pub(super) fn travel(&mut self, unit: PieceId, via: Option<Cell>, end: Cell, gait: Gait, umpire: &mut Umpire) {
        let long = via.filter(|_| self.goes_far(unit)).and_then(|_| self.long_path(unit, end));
        let path = long.unwrap_or_else(|| self.field.cell(unit).into_iter().chain(via).chain([end]).collect());
        let escort = self.field.leader_with(unit).map(|leader| (leader, end));
        self.field.travel(unit, &path, gait, escort, umpire);
    }
}

/// Lower is better. Of two routes that are otherwise alike, the straighter looks right on the table.
fn ease(route: Route, start: Cell) -> (u8, u32) {
    let span = |from: Cell, to: Cell| {
        u32::from(from.column().abs_diff(to.column())).pow(2) + u32::from(from.row().abs_diff(to.row())).pow(2)
    };
    (route.needs, route.via.map_or(0, |via| span(start, via) + span(via, route.end)))
}
