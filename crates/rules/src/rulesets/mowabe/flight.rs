//! M25 and M26: flying, fuel, landing and taking off.

use super::movement::Moves;
use super::state::{MOVED, REFUELLING};
use super::{Mowabe, verbs};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::{Going, Path, Paths};
use crate::{Action, Cell, Gait, PieceId, Place, Refusal};

impl Mowabe {
    /// M25: in flight it ignores terrain and may share any hex.
    pub(super) fn flights(&self, aeroplane: PieceId, from: Cell) -> Moves {
        Paths::from(self.field.table(), from, self.profile(aeroplane).kind.pace, |_| Going::Open).ends().collect()
    }

    /// Landings and take-offs that are worth checking.
    pub(super) fn suggest_flight(&self, piece: PieceId, consider: impl FnMut(Action)) {
        let table = self.field.table();
        match self.field[piece].place {
            Place::Aloft(from) => {
                let ends = [from].into_iter().chain(self.flights(piece, from).into_iter().map(|(cell, _)| cell));
                ends.map(|end| verbs::LAND.to(piece, end)).for_each(consider);
            }
            Place::At(from) if self.profile(piece).flies() => {
                let ends = table.neighbours(from).iter().filter_map(|&first| table.beyond(from, first));
                ends.map(|end| verbs::TAKE_OFF.to(piece, end)).for_each(consider);
            }
            _ => {}
        }
    }

    fn is_runway(&self, aeroplane: PieceId, cell: Cell) -> bool {
        self.ground_for(self.field.side(aeroplane), cell).is_open() && self.field.is_empty(cell)
    }

    /// M26: a move whose last two hexes are empty and open.
    pub(super) fn landing_run(&self, aeroplane: PieceId, end: Cell) -> Result<Path, Refusal> {
        let Place::Aloft(from) = self.field[aeroplane].place else {
            return Err(Refusal::new("M26", "only an aeroplane in flight can land"));
        };
        let table = self.field.table();
        let approaches = table
            .neighbours(end)
            .iter()
            .copied()
            .filter(|&cell| self.is_runway(aeroplane, cell) && self.is_runway(aeroplane, end));
        let first = approaches.min_by_key(|&cell| table.distance(from, cell));
        let first = first.ok_or(Refusal::new("M26", "a landing run needs two empty open hexes"))?;
        require(
            table.distance(from, first) < self.profile(aeroplane).kind.pace.into(),
            "M1",
            "that is further than it can fly",
        )?;
        Ok(table.beeline(from, first).into_iter().chain([end]).collect())
    }

    /// It must refuel before it flies again, whatever it had left.
    pub(super) fn land(&mut self, aeroplane: PieceId, end: Cell, umpire: &mut Umpire) {
        if let Ok(path) = self.landing_run(aeroplane, end) {
            self.field.travel(aeroplane, &path, Gait::Land, None, umpire);
            self.field.set_gauge(aeroplane, 0);
            umpire.note("M26", self.field.active, || {
                format!("{} must refuel before it flies again.", self.field.name(aeroplane))
            });
        }
    }

    /// M26: two empty open hexes in a line. It ends the turn over the second.
    pub(super) fn take_off_run(&self, aeroplane: PieceId, end: Cell) -> Result<[Cell; 3], Refusal> {
        let from = self.hex(aeroplane).filter(|_| self.profile(aeroplane).flies());
        let from = from.ok_or(Refusal::new("M26", "only an aeroplane on the ground can take off"))?;
        require(self.field[aeroplane].gauge > 0, "M26", "it must refuel first")?;
        let table = self.field.table();
        let first = table.neighbours(from).iter().copied().find(|&first| table.beyond(from, first) == Some(end));
        let first = first.filter(|&first| self.is_runway(aeroplane, first) && self.is_runway(aeroplane, end));
        first
            .map(|first| [from, first, end])
            .ok_or(Refusal::new("M26", "taking off needs two empty open hexes in a line"))
    }

    pub(super) fn take_off(&mut self, aeroplane: PieceId, end: Cell, umpire: &mut Umpire) {
        if let Ok(path) = self.take_off_run(aeroplane, end) {
            self.field.unmark(aeroplane, REFUELLING);
            self.field.mark(aeroplane, MOVED);
            self.field.travel(aeroplane, &path, Gait::TakeOff, None, umpire);
        }
    }

    /// M26: two ordered turns next to a bowser or aircrew.
    pub(super) fn check_refuel(&self, aeroplane: PieceId) -> Result<(), Refusal> {
        let cell = self.hex(aeroplane).filter(|_| self.profile(aeroplane).flies());
        let cell = cell.ok_or(Refusal::new("M26", "only an aeroplane on the ground can refuel"))?;
        require(self.field[aeroplane].gauge < self.profile(aeroplane).kind.fuel, "M26", "its tank is full")?;
        let is_served =
            self.field.units_beside(cell, self.field.side(aeroplane)).any(|unit| self.profile(unit).kind.refuels);
        require(is_served, "M26", "refuelling needs a bowser or aircrew in the next hex")
    }

    pub(super) fn refuel(&mut self, aeroplane: PieceId, umpire: &mut Umpire) {
        let finishes = self.field.has(aeroplane, REFUELLING);
        if finishes {
            self.field.unmark(aeroplane, REFUELLING);
            self.field.set_gauge(aeroplane, self.profile(aeroplane).kind.fuel);
        } else {
            self.field.mark(aeroplane, REFUELLING);
        }
        let stage = if finishes { "finished" } else { "began" };
        umpire.note("M26", self.field.active, || format!("{} {stage} refuelling.", self.field.name(aeroplane)));
    }

    /// M25: at the end of its owner's turn, ordered or not. One that is not down by then flies home, for no token.
    pub(super) fn burn_fuel(&mut self, piece: PieceId, umpire: &mut Umpire) {
        if self.field.is_aloft(piece) {
            self.field.set_gauge(piece, self.field[piece].gauge.saturating_sub(1));
            if self.field[piece].gauge == 0 {
                self.field.place(piece, Place::Withdrawn, "M25", umpire);
            }
        }
    }
}
