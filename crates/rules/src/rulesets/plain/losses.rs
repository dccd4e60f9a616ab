//! N4: hits are marked and mended by hand, and pieces taken off.

use super::Sandbox;
use super::verbs::{HIT, MEND, WITHDRAW};
use crate::battle::require;
use crate::dice::Umpire;
use crate::{Measure, PieceId, Place, Refusal, Verb};

impl Sandbox {
    pub(super) fn check_loss(&self, piece: PieceId, verb: Verb) -> Result<(), Refusal> {
        require(self.is_on_the_table(piece), "N4", "it is not on the table")?;
        require(self.field.turn > 0 || verb == WITHDRAW, "N4", "the battle has not begun")?;
        let has_a_strength = self.field.scenario.piece(piece).strength > 1;
        require(verb != HIT || has_a_strength, "N4", "it has no figures or hit points to count; remove it instead")?;
        require(verb != MEND || self.field[piece].hits > 0, "N4", "it is at full strength")
    }

    pub(super) fn mark_loss(&mut self, piece: PieceId, verb: Verb, umpire: &mut Umpire) {
        let field = &mut self.field;
        if verb == MEND {
            field.mend(piece, 1, umpire);
            let deed = match field.scenario.piece(piece).measure {
                Measure::Figures => "got back 1 figure",
                Measure::Hits => "recovered from 1 hit",
            };
            umpire.note("N4", field.side(piece), || format!("{} {deed}.", field.name(piece)));
        } else if verb == WITHDRAW {
            let is_an_exit = field.turn > 0 && field.check_exit(piece).is_ok();
            field.place(piece, if is_an_exit { Place::Exited } else { Place::Withdrawn }, "N4", umpire);
        } else if !field.wound(piece, if verb == HIT { 1 } else { u8::MAX }, "N4", umpire) {
            field.place(piece, Place::Lost, "N4", umpire);
        }
    }
}
