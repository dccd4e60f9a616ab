//! B3 and T8 to T11: the sequence of play, and victory.

use super::state::{ATTACKED, BRIGADED, COMMANDED, DISORDERED, MOVED, ORDERED, WINDED};
use super::{Brigadier, Numbers};
use crate::battle::{Field, Muster, Mustering};
use crate::dice::{Die, Roll, Umpire};
use crate::words::counted;
use crate::{Cell, Event, PieceId, Place, Scenario, Side};

/// How many of the enemy's units a side must destroy to win: half of them, rounded up.
pub(super) fn needed_by(scenario: &Scenario, side: Side) -> u16 {
    Numbers::of(scenario, side).victory.of(scenario.force(side.enemy()))
}

impl Mustering for Brigadier {
    fn muster(&self) -> Muster {
        self.state.muster
    }

    fn field_and_muster(&mut self) -> (&mut Field, &mut Muster) {
        (&mut self.field, &mut self.state.muster)
    }

    /// Artillery needs a road in woods or a town, unless the scenario itself puts it there.
    fn has_room_for(&self, piece: PieceId, cell: Cell) -> bool {
        let has_a_way_in = self.field.scenario.piece(piece).at.is_some() || self.can_cross(piece, cell, cell);
        has_a_way_in && !self.is_held_against(piece, cell, &[]) && self.may_stop(piece, cell)
    }

    fn has_entered(&mut self, piece: PieceId, cell: Cell) {
        self.overrun_generals(piece, &[cell]);
    }

    fn begin_turn(&mut self, umpire: &mut Umpire) {
        self.field.turn += 1;
        self.begin_player_turn(self.state.muster.first, umpire);
    }
}

impl Brigadier {
    pub(super) fn is_mustering(&self) -> bool {
        self.state.muster.side().is_some()
    }

    fn begin_player_turn(&mut self, side: Side, umpire: &mut Umpire) {
        self.field.active = side;
        umpire.tell(|| Event::TurnBegan { turn: self.field.turn, side });
        let rolled = umpire.roll(Roll::new("B3", "orders", side, Die::D6)).total() as u8;
        self.state.rolled = rolled;
        let pips = self.orders_given();
        self.state.pips = pips;
        umpire.tell(|| Event::Commanded {
            side,
            dice: vec![rolled],
            orders: counted(pips, "order"),
            rule: "B3".into(),
        });
    }

    pub(super) fn orders_given(&self) -> u8 {
        self.state.rolled + self.numbers(self.field.active).extra_orders
    }

    pub(super) fn has_more_to_do(&self) -> bool {
        self.field.army(self.field.active).any(|piece| self.has_something_to_do(piece))
    }

    /// B8: a side's units recover from disorder as its player turn ends.
    pub(super) fn end_player_turn(&mut self, umpire: &mut Umpire) {
        let side = self.field.active;
        for piece in self.field.army(side) {
            if self.field.has(piece, DISORDERED) && self.cell(piece).is_some() {
                umpire.note("B8", side, || format!("{} recovered from disorder.", self.field.name(piece)));
            }
            self.field.unmark(piece, DISORDERED | MOVED | ORDERED | BRIGADED | WINDED | ATTACKED | COMMANDED);
        }
        self.state.pips = 0;
        if side == self.state.muster.first {
            self.begin_player_turn(side.enemy(), umpire)
        } else {
            self.end_turn(umpire)
        }
    }

    /// How many of the enemy's units a side has destroyed.
    pub(super) fn destroyed_by(&self, side: Side) -> u16 {
        self.field.units_that_are(side.enemy(), Place::Lost)
    }

    pub(super) fn needed_by(&self, side: Side) -> u16 {
        needed_by(&self.field.scenario, side)
    }

    /// Whether a side has won by what the enemy has lost.
    pub(super) fn judge_losses(&mut self, side: Side, umpire: &mut Umpire) {
        if self.destroyed_by(side) >= self.needed_by(side) {
            self.state.pending.clear();
            self.field.win(side, "T8", self.numbers(side).victory.deed("destroyed half of the enemy's units"), umpire);
        }
    }
}
