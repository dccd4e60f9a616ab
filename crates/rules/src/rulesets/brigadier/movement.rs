//! B4: where a piece can move, and what happens on the way.

use smallvec::SmallVec;

use super::Brigadier;
use super::profile::Footing;
use super::state::{COLUMN, MOVED};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::Path;
use crate::{Cell, Gait, PieceId, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Formation {
    Line,
    /// It keeps to a road.
    Column,
}

/// One way to make a move.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) path: Path,
    /// Its length, with what streams add.
    pub(super) cost: u8,
    /// It takes formed troops into or out of woods.
    tangled: bool,
}

impl Route {
    pub(super) fn end(&self) -> Cell {
        self.path[self.path.len() - 1]
    }

    fn is_as_good_as(&self, other: &Self) -> bool {
        self.end() == other.end()
            && self.cost <= other.cost
            && self.path.len() <= other.path.len()
            && (other.tangled || !self.tangled)
    }
}

/// The terms of a search for routes.
#[derive(Clone, Copy)]
struct Errand<'a> {
    piece: PieceId,
    formation: Formation,
    /// Only routes that may lead here are followed.
    goal: Option<Cell>,
    /// Units that move at the same time, and so are not in the way.
    company: &'a [PieceId],
}

impl Brigadier {
    /// The cheapest route to each cell where a move can end.
    pub(super) fn routes(&self, piece: PieceId, formation: Formation) -> Vec<Route> {
        let mut routes = self.explore(Errand { piece, formation, goal: None, company: &[] }).into_vec();
        routes.retain(|route| route.path.len() > 1 && self.may_stop(piece, route.end()));
        routes.sort_by_key(|route| (route.end(), route.cost));
        routes.dedup_by_key(|route| route.end());
        routes
    }

    /// The cheapest route to one cell, or why there is none.
    pub(super) fn route(
        &self,
        piece: PieceId,
        formation: Formation,
        to: Cell,
        company: &[PieceId],
    ) -> Result<Route, Refusal> {
        let from = self.cell(piece).ok_or(Refusal::new("B3", "that piece is not on the table"))?;
        require(from != to, "B4", "the piece is already there")?;
        if formation == Formation::Column {
            require(!self.is_general(piece), "B4", "only a unit forms column")?;
            let is_by_road = self.ground(from).has_road && self.ground(to).has_road;
            require(is_by_road, "B4", "a march in column must start on a road and keep to it")?;
        }
        let is_near = self.field.table().distance(from, to) <= self.allowance(piece, formation).into();
        require(is_near, "B1", "that is further than it can move")?;
        require(!self.is_held_against(piece, to, company), "B1", "another unit holds that cell")?;
        require(self.may_stop(piece, to), "B1", "a cell holds only one general")?;
        let routes = self.explore(Errand { piece, formation, goal: Some(to), company });
        let cheapest = routes.into_iter().filter(|route| route.end() == to).min_by_key(|route| route.cost);
        cheapest.ok_or_else(|| Refusal::new("B4", self.hindrance(piece, from, to)))
    }

    /// The likeliest reason that a cell near enough cannot be reached.
    fn hindrance(&self, piece: PieceId, from: Cell, to: Cell) -> &'static str {
        let (start, end) = (self.ground(from), self.ground(to));
        match self.profile(piece).kind.footing {
            Footing::Wheeled if end.bars_guns => "artillery enters woods or a town only along a road",
            Footing::Formed if start.is_tangled || end.is_tangled => "it moves only one cell into or out of woods",
            _ if end.delay > 0 => "entering a stream costs one more cell of its move",
            _ => "units or terrain are in the way, or it must stop next to an enemy first",
        }
    }

    /// A move in line, and also a march if the unit is in column already.
    pub(super) fn cells_within_a_move(&self, piece: PieceId) -> Vec<Cell> {
        let marches = self.field.has(piece, COLUMN).then(|| self.routes(piece, Formation::Column));
        let routes = self.routes(piece, Formation::Line).into_iter().chain(marches.into_iter().flatten());
        let mut cells: Vec<_> = routes.map(|route| route.end()).collect();
        cells.sort();
        cells.dedup();
        cells
    }

    fn allowance(&self, piece: PieceId, formation: Formation) -> u8 {
        self.profile(piece).kind.pace + u8::from(formation == Formation::Column)
    }

    /// Every route that no earlier one is as good as, from the shortest to the longest.
    fn explore(&self, errand: Errand) -> SmallVec<[Route; 40]> {
        let Errand { piece, formation, .. } = errand;
        let can_start =
            |&cell: &Cell| formation == Formation::Line || self.ground(cell).has_road && !self.is_general(piece);
        let standstill = |cell| Route { path: Path::from_slice(&[cell]), cost: 0, tangled: false };
        let mut routes: SmallVec<[Route; 40]> =
            self.cell(piece).filter(can_start).map(standstill).into_iter().collect();
        let mut next = 0;
        while let Some(route) = routes.get(next).cloned() {
            next += 1;
            if route.cost == self.allowance(piece, formation) || route.cost > 0 && self.is_engaged(piece, route.end()) {
                continue;
            }
            for &cell in self.field.table().neighbours(route.end()) {
                let longer = self.extended(errand, &route, cell);
                routes.extend(longer.filter(|longer| !routes.iter().rev().any(|known| known.is_as_good_as(longer))));
            }
        }
        routes
    }

    fn extended(&self, errand: Errand, route: &Route, to: Cell) -> Option<Route> {
        let Errand { piece, formation, goal, company } = errand;
        let (from, ground, in_column) = (route.end(), self.ground(to), formation == Formation::Column);
        let cost = route.cost + 1 + ground.delay;
        let left = self.allowance(piece, formation).checked_sub(cost)?;
        let is_formed = self.profile(piece).kind.footing == Footing::Formed;
        let tangled = route.tangled || is_formed && (ground.is_tangled || self.ground(from).is_tangled);
        let is_allowed = goal.is_none_or(|goal| self.field.table().distance(to, goal) <= left.into())
            && (!tangled || route.path.len() <= 1 + usize::from(in_column))
            && (!in_column || ground.has_road)
            && !self.is_held_against(piece, to, company)
            && self.can_cross(piece, from, to);
        is_allowed.then(|| Route { path: route.path.iter().copied().chain([to]).collect(), cost, tangled })
    }

    /// Artillery enters woods or a town only from one road cell to the next.
    pub(super) fn can_cross(&self, piece: PieceId, from: Cell, to: Cell) -> bool {
        let ground = self.ground(to);
        self.profile(piece).kind.footing != Footing::Wheeled
            || !ground.bars_guns
            || ground.has_road && self.ground(from).has_road
    }

    /// B1: one unit to a cell. A general may pass or join his friends.
    pub(super) fn is_held_against(&self, piece: PieceId, cell: Cell, company: &[PieceId]) -> bool {
        self.field.unit_at(cell).is_some_and(|unit| {
            self.field.side(unit) != self.field.side(piece) || !self.is_general(piece) && !company.contains(&unit)
        })
    }

    /// B1: one general to a cell.
    pub(super) fn may_stop(&self, piece: PieceId, cell: Cell) -> bool {
        !self.is_general(piece) || self.field.leader_at(cell, self.field.side(piece)).is_none()
    }

    /// In this cell the piece would be next to an enemy unit.
    pub(super) fn is_engaged(&self, piece: PieceId, at: Cell) -> bool {
        self.field.units_beside(at, self.field.side(piece).enemy()).next().is_some()
    }

    /// Takes a piece along a path, with its general, and drives off any lone enemy general in its way.
    pub(super) fn go(&mut self, piece: PieceId, path: &[Cell], gait: Gait, umpire: &mut Umpire) {
        let escort = path.last().and_then(|&end| Some((self.escort(piece, end, gait)?, end)));
        if let Some((general, _)) = escort.filter(|_| matches!(gait, Gait::March | Gait::FollowUp)) {
            self.use_up_move(general);
        }
        self.field.travel(piece, path, gait, escort, umpire);
        self.overrun_generals(piece, path);
    }

    /// A general goes with his unit, unless it ends with another general, or marches off when he has had his move.
    fn escort(&self, unit: PieceId, end: Cell, gait: Gait) -> Option<PieceId> {
        let general = self.field.leader_with(unit)?;
        let stays = gait == Gait::March && self.field.has(general, MOVED) || !self.may_stop(general, end);
        (!stays).then_some(general)
    }
}
