//! Bringing pieces onto the table.

use rand_pcg::Pcg32;
use sandtable_rules::internal::{Going, Purpose};
use sandtable_rules::{Action, Cell, Choice, PieceId, Role, Target};

use super::ground::Scout;
use super::plan::fancy;
use super::survey::Survey;
use super::weights::{CROWDED_ENTRY, REACH};

impl Survey<'_> {
    /// The strongest unit takes its place first, so that the rest can form on it, and leaders last, to join them.
    /// The fastest go on a flank march.
    pub(super) fn place(&self, offers: &[(PieceId, Vec<Choice>)], whim: &mut Pcg32) -> Option<Action> {
        let precedence = |(piece, choices): &(PieceId, Vec<Choice>)| match self.counsel.purpose(choices[0].action) {
            Some(Purpose::Detach) => f32::from(self.standing(*piece).pace),
            _ if self.role(*piece) == Role::Leader => -1.0,
            _ => self.usefulness(*piece),
        };
        let (piece, choices) = offers.iter().max_by(|a, b| precedence(a).total_cmp(&precedence(b)))?;
        if self.counsel.purpose(choices[0].action) == Some(Purpose::Obstruct) {
            return self.obstruct(choices, whim);
        }
        let scout = Scout::new(self, *piece);
        let worth = |action: Action| match action.target() {
            Target::Cell(cell) => {
                scout.worth(cell, false) + self.frontage(*piece, cell) - self.crowding(*piece, cell, choices)
            }
            _ => 0.0,
        };
        let weighed = choices.iter().map(|choice| (worth(choice.action) + fancy(whim), choice.action));
        weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }

    /// Where only some can start on the table, they are the strongest, and the guns that reach across it.
    pub(super) fn usefulness(&self, piece: PieceId) -> f32 {
        self.standing(piece).punch + self.repute(piece) + if self.counsel.needs_a_spotter(piece) { REACH } else { 0.0 }
    }

    /// In an attack on a defender, troops stand forward and the guns that they spot for behind them. In an encounter,
    /// they form opposite the prizes.
    fn frontage(&self, piece: PieceId, cell: Cell) -> f32 {
        let depth = f32::from(self.scenario.table.depth(cell, self.scenario.sides[self.side].edge));
        match self.counsel.defender() {
            Some(_) if self.counsel.needs_a_spotter(piece) => -self.doctrine.gun_line * depth,
            Some(_) => self.doctrine.forward * depth,
            None => {
                let gaps = self.holdings.all.iter().map(|holding| self.distance(cell, holding.prize.cells[0]));
                -self.doctrine.centring * gaps.map(f32::from).sum::<f32>() / self.holdings.all.len().max(1) as f32
            }
        }
    }

    /// A late arrival may be offered cells that it cannot take, and may stray to the next one along.
    fn crowding(&self, piece: PieceId, named: Cell, offered: &[Choice]) -> f32 {
        if self.battle.turn() == 0 || self.role(piece) == Role::Aircraft {
            return 0.0;
        }
        let is_free = |&cell: &Cell| {
            self.counsel.terrain(piece, cell) != Going::Barred
                && (self.role(piece) == Role::Leader || !self.is_taken(cell))
        };
        let cells = offered.iter().filter_map(|choice| match choice.action.target() {
            Target::Cell(cell) => Some(cell),
            _ => None,
        });
        -CROWDED_ENTRY * cells.filter(|&cell| self.distance(cell, named) <= 1).filter(is_free).count() as f32
    }
}
