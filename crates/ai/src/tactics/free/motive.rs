//! Why a move on a free table is worth making.

use sandtable_rules::internal::{Opening, Outlook};
use sandtable_rules::{Action, Target};

use super::Doctrine;
use super::appreciation::{Appreciation, Unit};
use super::errands::Errand;
use crate::tactics::motive::weightiest;
use crate::tactics::{Brief, Motive};

/// A target for next turn, against one now.
const NEXT_TURN: f32 = 0.3;

pub(in crate::tactics) fn motive(
    outlook: &Outlook,
    brief: &Brief,
    doctrine: &Doctrine,
    action: Action,
) -> Option<Motive> {
    let Target::Spot(_) = action.target() else { return None };
    let appreciation = Appreciation::of(outlook, brief, doctrine);
    let unit = appreciation.friend(action.piece()?);
    weightiest(&appreciation.terms(outlook, unit)?, &appreciation.terms(&outlook.after(action), unit)?)
}

impl Appreciation<'_> {
    fn terms(&self, outlook: &Outlook, unit: &Unit) -> Option<[(Motive, f32); 4]> {
        let at = unit.centre_in(outlook)?;
        let best = |opening| {
            let merit = |enemy: &Unit| {
                Some((enemy.piece, self.merit(&outlook.prospect(unit.piece, enemy.piece, opening)?, unit, enemy)))
            };
            self.enemies
                .iter()
                .filter_map(merit)
                .fold((unit.piece, 0.0), |best, it| if it.1 > best.1 { it } else { best })
        };
        let (now, next) = (best(Opening::Now(outlook.own_actions(unit.piece))), best(Opening::Next));
        let onward = match unit.errand {
            Errand::Lead(_) => Motive::Lead,
            Errand::Hold(_) => Motive::Objective,
            _ => Motive::Advance,
        };
        Some([
            (Motive::Strike(now.0), now.1),
            (Motive::Aim(next.0), NEXT_TURN * next.1),
            (Motive::Safety(None), -self.danger(outlook, unit, at)),
            (onward, self.progress(unit, at)),
        ])
    }
}
