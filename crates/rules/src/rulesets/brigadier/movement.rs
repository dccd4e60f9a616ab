//! B4: where a piece can move, and what happens on the way.

use super::Brigadier;
use super::profile::Footing;
use super::state::{COLUMN, MOVED};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::{Path, Stride};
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
}

impl Brigadier {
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

    /// As [`Self::route`] for a piece alone, but most moves need no search.
    pub(super) fn check_route(&self, piece: PieceId, formation: Formation, to: Cell) -> Result<(), Refusal> {
        if formation == Formation::Line && self.is_plain_sailing(piece, to) {
            return Ok(());
        }
        self.route(piece, formation, to, &[]).map(drop)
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
        self.cheapest_route(piece, formation, to, company)
            .ok_or_else(|| Refusal::new("B4", self.hindrance(piece, from, to)))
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

    pub(super) fn allowance(&self, piece: PieceId, formation: Formation) -> u8 {
        self.profile(piece).kind.pace + self.road_bonus(piece, formation)
    }

    pub(super) fn road_bonus(&self, piece: PieceId, formation: Formation) -> u8 {
        if formation == Formation::Column { self.numbers(self.field.side(piece)).road_bonus } else { 0 }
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
