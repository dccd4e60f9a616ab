//! S5: an attack's die, and its hits.

use super::state::{ATTACKED, Phase, Step};
use super::{Scailand, verbs};
use crate::dice::{Die, Roll, Umpire};
use crate::words::listed;
use crate::{Event, Manner, PieceId, Place, Verb};

impl Scailand {
    pub(super) fn attack(&mut self, attacker: PieceId, verb: Verb, target: PieceId, umpire: &mut Umpire) {
        let Some(strike) = self.strike(attacker, verb, target) else { return };
        let (manner, purpose) = match verb == verbs::CHARGE {
            true => (Manner::Charge, "the charge"),
            false if self.profile(attacker).bombards => (Manner::Bombard, "shooting"),
            false => (Manner::Fire, "shooting"),
        };
        self.state.phase = Phase::of(verb);
        self.field.mark(attacker, ATTACKED);
        umpire.tell(|| Event::Attacked { attacker, target, manner });

        let side = self.field.side(attacker);
        let roll = Roll::new("S5", purpose, side, Die::D6).about(attacker).yielding(strike.yields());
        let hits = strike.hits(umpire.roll(roll).total() as u8);
        if hits > 0 && strike.modifiers().next().is_some() {
            umpire.note("S5", side, || format!("The hits were {}.", listed(&strike.modifiers().collect::<Vec<_>>())));
        }
        self.then(self.rebounds(verb).then_some(Step::Rebound { charger: attacker, target }));
        self.then((hits > 0).then_some(Step::Suffer { unit: target, hits, attacker }));
    }

    /// Whether an attacker falls back from a target that holds its square.
    pub(super) fn rebounds(&self, verb: Verb) -> bool {
        verb == verbs::CHARGE && self.fixed.era.repulses()
    }

    /// S1: the 15th hit eliminates a unit.
    pub(super) fn suffer(&mut self, unit: PieceId, hits: u8, umpire: &mut Umpire) {
        if self.field.cell(unit).is_some() && !self.field.wound(unit, hits, "S5", umpire) {
            let side = self.field.side(unit).enemy();
            self.field.place(unit, Place::Lost, "S1", umpire);
            umpire.tell(|| Event::Scored { side, rule: "S7".into() });
            self.judge_losses(side, umpire);
        }
    }
}
