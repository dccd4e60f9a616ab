//! B4: the search for every way that a piece can go.

use smallvec::SmallVec;

use super::Brigadier;
use super::movement::{Formation, Route};
use super::profile::Footing;
use crate::table::{CellSet, Path, Stride};
use crate::{Cell, PieceId, Side};

/// The hexes within a move of three, with a few to spare.
const USUAL_SEARCH: usize = 40;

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
    fn starting(cell: Cell) -> Self {
        Self { cell, cost: 0, steps: 0, tangled: false, previous: 0 }
    }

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

    pub(super) fn cheapest_route(
        &self,
        piece: PieceId,
        formation: Formation,
        to: Cell,
        company: &[PieceId],
    ) -> Option<Route> {
        let search = self.explore(Errand { goal: Some(to), ..self.errand(piece, formation, company) });
        let end = search.iter().filter(|end| end.cell == to).min_by_key(|end| end.cost)?;
        let back = |at: &&Reached| (at.steps > 0).then(|| &search[usize::from(at.previous)]);
        let mut path: Path = std::iter::successors(Some(end), back).map(|at| at.cell).collect();
        path.reverse();
        Some(Route { path, cost: end.cost })
    }

    /// Whether a move in line gets to a cell, and may stop there, by always taking the first step that could lead to it.
    pub(super) fn is_plain_sailing(&self, piece: PieceId, to: Cell) -> bool {
        let (table, errand) =
            (self.field.table(), Errand { goal: Some(to), ..self.errand(piece, Formation::Line, &[]) });
        let start = self.cell(piece).filter(|&cell| cell != to && self.may_stop(piece, to));
        let onward = |at: &Reached| {
            let goes_on = at.cell != to && (at.steps == 0 || !self.field.is_beside(at.cell, errand.side.enemy()));
            let gap = table.distance(at.cell, to);
            let around = if goes_on { table.neighbours(at.cell) } else { &[] };
            let mut nearer = around.iter().filter(|&&cell| table.is_within(gap - 1, cell, to));
            nearer.find_map(|&cell| self.step_from(&errand, *at, cell))
        };
        std::iter::successors(start.map(Reached::starting), onward).last().is_some_and(|end| end.cell == to)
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
        search.push(Reached::starting(start));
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
}
