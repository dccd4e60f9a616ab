//! Who stands in each cell, and how many beside it: the pieces' places, looked up the other way round.

use crate::{BySide, Cell, PieceId, Role, Scenario, Side};

/// A piece or none, in half the room of an `Option`. There are many, and every clone of a battle copies them.
#[derive(Clone, Copy, Debug)]
struct Slot(u16);

impl Slot {
    const EMPTY: Self = Self(u16::MAX);

    #[inline]
    fn piece(self) -> Option<PieceId> {
        (self.0 != Self::EMPTY.0).then_some(PieceId::new(self.0.into()))
    }
}

/// Of one cell. Two leaders share one only while the enemy's is being driven off (T12).
#[derive(Clone, Copy, Debug)]
pub(super) struct Occupants {
    unit: Slot,
    leaders: BySide<Slot>,
    /// How many units stand in its neighbours. Every search for a path asks this of every cell.
    pub(super) beside: BySide<u8>,
}

impl Occupants {
    #[inline]
    pub(super) fn unit(self) -> Option<PieceId> {
        self.unit.piece()
    }

    #[inline]
    pub(super) fn leader(self, side: Side) -> Option<PieceId> {
        self.leaders[side].piece()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Occupancy(Vec<Occupants>);

impl Occupancy {
    pub(super) fn empty(scenario: &Scenario) -> Self {
        let nobody = Occupants { unit: Slot::EMPTY, leaders: BySide([Slot::EMPTY; 2]), beside: BySide::default() };
        Self(vec![nobody; scenario.table.area()])
    }

    #[inline]
    pub(super) fn at(&self, scenario: &Scenario, cell: Cell) -> Occupants {
        self.0[scenario.table.index(cell)]
    }

    /// It takes the place of any that has yet to leave, as when a brigade moves as one body.
    pub(super) fn enter(&mut self, scenario: &Scenario, piece: PieceId, cell: Cell) {
        let slot = self.slot(scenario, piece, cell);
        if let Some(ousted) = std::mem::replace(slot, Slot(piece.index() as u16)).piece() {
            self.count(scenario, ousted, cell, -1);
        }
        self.count(scenario, piece, cell, 1);
    }

    pub(super) fn leave(&mut self, scenario: &Scenario, piece: PieceId, cell: Cell) {
        let slot = self.slot(scenario, piece, cell);
        if slot.piece() == Some(piece) {
            *slot = Slot::EMPTY;
            self.count(scenario, piece, cell, -1);
        }
    }

    fn slot(&mut self, scenario: &Scenario, piece: PieceId, cell: Cell) -> &mut Slot {
        let (setup, occupants) = (scenario.piece(piece), &mut self.0[scenario.table.index(cell)]);
        if setup.role == Role::Leader { &mut occupants.leaders[setup.side] } else { &mut occupants.unit }
    }

    fn count(&mut self, scenario: &Scenario, piece: PieceId, cell: Cell, change: i8) {
        let (setup, table) = (scenario.piece(piece), &scenario.table);
        for &next in if setup.role == Role::Leader { &[] } else { table.neighbours(cell) } {
            let count = &mut self.0[table.index(next)].beside[setup.side];
            *count = count.wrapping_add_signed(change);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_pcg::Pcg32;

    use crate::battle::{Field, Piece};
    use crate::{Place, RuleBook, Scenario, Side};

    /// The pieces are crowded into a corner, so that they often land on one another.
    #[test]
    fn the_counts_of_units_beside_a_cell_stay_true_however_pieces_come_and_go() {
        let mut whim = Pcg32::seed_from_u64(0);
        for rules in RuleBook::all().iter().filter(|rules| rules.yardstick.is_none()) {
            let scenario = Scenario::parse("generated", &rules.generate(1)).unwrap();
            let corner = || scenario.table.cells().filter(|cell| cell.column() < 4 && cell.row() < 4);
            let mut field = Field::new(scenario.clone(), scenario.pieces.iter().map(Piece::mustered).collect());
            for _ in 0..300 {
                let place = corner().map(Place::At).chain([Place::Lost]).choose(&mut whim).unwrap();
                field.put(field.ids().choose(&mut whim).unwrap(), place);
                for (cell, side) in corner().flat_map(|cell| Side::BOTH.map(|side| (cell, side))) {
                    let units = scenario.table.neighbours(cell).iter().filter_map(|&next| field.unit_at(next));
                    let counted = units.filter(|&unit| field.side(unit) == side).count();
                    assert_eq!(usize::from(field.count_beside(cell, side)), counted, "{cell}");
                }
            }
        }
    }
}
