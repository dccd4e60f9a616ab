//! B4: where a piece can move, and what happens on the way.

use smallvec::SmallVec;

use super::Brigadier;
use super::profile::Footing;
use super::state::{COLUMN, MOVED};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::{CellSet, Path, Stride};
use crate::{Cell, Gait, PieceId, Refusal, Side};

/// The hexes within a move of three, with a few to spare.
const USUAL_SEARCH: usize = 40;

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
}

/// Where a piece's moves can end.
pub(super) struct Moves {
    pub(super) ends: CellSet,
    /// Those that leave it fit to charge.
    pub(super) charging: CellSet,
}

/// A cell that a search for routes has reached.
#[derive(Clone, Copy)]
struct Reached {
    cell: Cell,
    cost: u8,
    steps: u8,
    /// The way to it takes formed troops into or out of woods.
    tangled: bool,
    /// The place in the search of the cell before.
    previous: u16,
}

impl Reached {
    fn is_as_good_as(&self, other: &Self) -> bool {
        self.cell == other.cell
            && self.cost <= other.cost
            && self.steps <= other.steps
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
    side: Side,
    is_formed: bool,
    /// The most that a route may cost.
    allowance: u8,
    /// The most steps in a route that takes formed troops into or out of woods.
    tangled_steps: u8,
}

impl Brigadier {
    /// `company` move at the same time, and so are not in the way.
    pub(super) fn moves(&self, piece: PieceId, formation: Formation, company: &[PieceId]) -> Moves {
        let mut moves = Moves { ends: CellSet::of(self.field.table()), charging: CellSet::of(self.field.table()) };
        let search = self.explore(self.errand(piece, formation, company));
        for end in search.iter().skip(1).filter(|end| self.may_stop(piece, end.cell)) {
            moves.ends.insert(end.cell);
            if self.charges_after(piece, end.cost) {
                moves.charging.insert(end.cell);
            }
        }
        moves
    }

    /// Whether it has any move in line. One step nearly always shows that it has.
    pub(super) fn can_move(&self, piece: PieceId) -> bool {
        let has_a_step = |from| {
            let is_free = |&to: &Cell| {
                self.stride(piece, Stride { has_left_the_road: true, ..Stride::default() }, from, to).is_some()
                    && self.may_stop(piece, to)
            };
            self.field.table().neighbours(from).iter().any(is_free)
        };
        self.cell(piece).is_some_and(has_a_step) || self.moves(piece, Formation::Line, &[]).ends.len() > 0
    }

    /// Whether it stands where a march in column could begin.
    pub(super) fn can_march(&self, piece: PieceId) -> bool {
        self.cell(piece).is_some_and(|cell| self.ground(cell).has_road) && !self.is_general(piece)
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
        let search = self.explore(Errand { goal: Some(to), ..self.errand(piece, formation, company) });
        let cheapest = search.iter().filter(|end| end.cell == to).min_by_key(|end| end.cost);
        let end = cheapest.ok_or_else(|| Refusal::new("B4", self.hindrance(piece, from, to)))?;
        let back = |at: &&Reached| (at.steps > 0).then(|| &search[usize::from(at.previous)]);
        let mut path: Path = std::iter::successors(Some(end), back).map(|at| at.cell).collect();
        path.reverse();
        Ok(Route { path, cost: end.cost })
    }

    /// The likeliest reason that a cell near enough cannot be reached.
    fn hindrance(&self, piece: PieceId, from: Cell, to: Cell) -> &'static str {
        let (start, end) = (self.ground(from), self.ground_for(self.field.side(piece), to));
        match self.profile(piece).kind.footing {
            Footing::Wheeled if end.bars_guns => "artillery enters woods or a town only along a road",
            Footing::Formed if start.is_tangled || end.is_tangled => "it moves only one cell into or out of woods",
            _ if end.delay > 0 => "entering that ground costs more of its move",
            _ => "units or terrain are in the way, or it must stop next to an enemy first",
        }
    }

    /// A move in line, and also a march if the unit is in column already.
    pub(super) fn cells_within_a_move(&self, piece: PieceId) -> Vec<Cell> {
        let mut cells = self.moves(piece, Formation::Line, &[]).ends;
        if self.field.has(piece, COLUMN) {
            for cell in self.moves(piece, Formation::Column, &[]).ends.iter() {
                cells.insert(cell);
            }
        }
        cells.to_vec()
    }

    #[inline]
    fn errand<'a>(&self, piece: PieceId, formation: Formation, company: &'a [PieceId]) -> Errand<'a> {
        Errand {
            piece,
            formation,
            goal: None,
            company,
            side: self.field.side(piece),
            is_formed: self.profile(piece).kind.footing == Footing::Formed,
            allowance: self.allowance(piece, formation),
            tangled_steps: 1 + self.road_bonus(piece, formation),
        }
    }

    fn allowance(&self, piece: PieceId, formation: Formation) -> u8 {
        self.profile(piece).kind.pace + self.road_bonus(piece, formation)
    }

    fn road_bonus(&self, piece: PieceId, formation: Formation) -> u8 {
        if formation == Formation::Column { self.numbers(self.field.side(piece)).road_bonus } else { 0 }
    }

    /// The start, and then every way of reaching a cell that no earlier one is as good as. It ends early on a way to
    /// the goal that none could better.
    fn explore(&self, errand: Errand) -> SmallVec<[Reached; USUAL_SEARCH]> {
        let Errand { piece, formation, goal, side, allowance, .. } = errand;
        let (table, mut search) = (self.field.table(), SmallVec::new());
        let Some(start) = self.cell(piece).filter(|_| formation == Formation::Line || self.can_march(piece)) else {
            return search;
        };
        // Those that are settled were reached with no hindrance, so no later way to them is worth a look.
        let (mut seen, mut settled) = (CellSet::of(table), CellSet::of(table));
        search.push(Reached { cell: start, cost: 0, steps: 0, tangled: false, previous: 0 });
        settled.insert(start);
        let mut previous = 0;
        while let Some(&at) = search.get(usize::from(previous)) {
            let stops = at.cost == allowance || at.steps > 0 && self.field.is_beside(at.cell, side.enemy());
            for &cell in if stops { &[] } else { table.neighbours(at.cell) } {
                if !settled.contains(cell)
                    && let Some(onward) = self.step_from(&errand, at, cell)
                    && (seen.insert(cell) || !search.iter().rev().any(|known| known.is_as_good_as(&onward)))
                {
                    search.push(Reached { previous, ..onward });
                    if onward.cost == onward.steps && goal == Some(cell) {
                        return search;
                    }
                    if onward.cost == onward.steps && !onward.tangled {
                        settled.insert(cell);
                    }
                }
            }
            previous += 1;
        }
        search
    }

    #[inline(always)]
    fn step_from(&self, errand: &Errand, at: Reached, cell: Cell) -> Option<Reached> {
        let ground = self.ground_for(errand.side, cell);
        let (cost, steps) = (at.cost + 1 + ground.delay, at.steps + 1);
        let left = errand.allowance.checked_sub(cost)?;
        let tangled = at.tangled || errand.is_formed && (ground.is_tangled || self.ground(at.cell).is_tangled);
        let is_allowed = errand.goal.is_none_or(|goal| self.field.table().is_within(left.into(), cell, goal))
            && (!tangled || steps <= errand.tangled_steps)
            && (errand.formation == Formation::Line || ground.has_road)
            && !self.is_held_against(errand.piece, cell, errand.company)
            && (!ground.bars_guns || self.can_cross(errand.piece, at.cell, cell));
        is_allowed.then_some(Reached { cell, cost, steps, tangled, ..at })
    }

    /// A move carried on into one more cell. A unit is in column for as long as it has kept to a road.
    pub(super) fn stride(&self, piece: PieceId, so_far: Stride, from: Cell, to: Cell) -> Option<Stride> {
        let stride = so_far.on(self.ground(from).has_road && self.ground(to).has_road && !self.is_general(piece));
        let formation = if stride.has_left_the_road { Formation::Line } else { Formation::Column };
        let at =
            Reached { cell: from, cost: so_far.cost, steps: so_far.steps, tangled: so_far.is_hampered, previous: 0 };
        let onward = self.step_from(&self.errand(piece, formation, &[]), at, to)?;
        Some(Stride { cost: onward.cost, is_hampered: onward.tangled, ..stride })
    }

    /// Artillery enters woods or a town only from one road cell to the next.
    #[inline]
    pub(super) fn can_cross(&self, piece: PieceId, from: Cell, to: Cell) -> bool {
        let ground = self.ground(to);
        self.profile(piece).kind.footing != Footing::Wheeled
            || !ground.bars_guns
            || ground.has_road && self.ground(from).has_road
    }

    /// B1: one unit to a cell. A general may pass or join his friends.
    #[inline]
    pub(super) fn is_held_against(&self, piece: PieceId, cell: Cell, company: &[PieceId]) -> bool {
        self.field.unit_at(cell).is_some_and(|unit| {
            self.field.side(unit) != self.field.side(piece) || !self.is_general(piece) && !company.contains(&unit)
        })
    }

    /// B1: one general to a cell.
    #[inline]
    pub(super) fn may_stop(&self, piece: PieceId, cell: Cell) -> bool {
        !self.is_general(piece) || self.field.leader_at(cell, self.field.side(piece)).is_none()
    }

    /// In this cell the piece would be next to an enemy unit.
    #[inline]
    pub(super) fn is_engaged(&self, piece: PieceId, at: Cell) -> bool {
        self.field.is_beside(at, self.field.side(piece).enemy())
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
