//! Where on the table the fighting falls.

use sandtable_rules::{Battle, Cell, Event, PieceId, Place, Scenario, View};
use serde::Serialize;

/// What befalls the pieces of both sides in one cell, in the average game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Heat {
    /// Attacks on them, replies included.
    pub attacks: f64,
    /// Pieces lost, to any cause.
    pub losses: f64,
}

/// Follows one game, and notes the cell of each attack's target and each loss.
pub(super) struct Witness {
    view: View,
    pub(super) attacks: Vec<Cell>,
    pub(super) losses: Vec<Cell>,
}

impl Witness {
    pub(super) fn of(battle: &Battle) -> Self {
        Self { view: battle.open_view(), attacks: Vec::new(), losses: Vec::new() }
    }

    pub(super) fn see(&mut self, event: &Event, scenario: &Scenario) {
        match *event {
            Event::Attacked { target, .. } => self.attacks.extend(self.cell_of(target, scenario)),
            // It stays in the view where it fell, since its passengers may fall after it.
            Event::Placed { piece, to: Place::Lost, .. } => self.losses.extend(self.cell_of(piece, scenario)),
            _ => self.view.show(event, scenario),
        }
    }

    /// On a free table, the unseen square under the middle of its base.
    fn cell_of(&self, piece: PieceId, scenario: &Scenario) -> Option<Cell> {
        let (piece, table) = (&self.view.pieces[piece.index()], &scenario.table);
        match piece.place {
            Place::Aboard(carrier) => self.cell_of(carrier, scenario),
            Place::Posed(pose) => {
                let [column, row] = table.drawn(piece.footprint?.centre(pose)).map(|units| units.round() as u8);
                Some(Cell::new(column.min(table.columns() - 1), row.min(table.rows() - 1)))
            }
            place => place.cell(),
        }
    }
}
