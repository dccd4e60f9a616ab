//! Each piece's best use of an order, and which of them to carry out next.

use rand::RngExt;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Choice, PieceId, Target, VerbKind};

use super::ground::Scout;
use super::survey::Survey;
use super::weights::{PRESSING_ON, RELUCTANCE, WHIM, WORTH_AN_ORDER};

/// An action, with what it gains over doing nothing. A move's gain includes the attack that would follow it.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) action: Action,
    pub(super) gain: f32,
    is_ordered: bool,
}

pub(super) fn fancy(whim: &mut Pcg32) -> f32 {
    WHIM * whim.random::<f32>()
}

impl Survey<'_> {
    pub(super) fn best_plan(&self, piece: PieceId, choices: &[Choice], whim: &mut Pcg32) -> Option<Plan> {
        let (scout, post, is_laden) = (Scout::new(self, piece), self.post(piece), self.is_laden(piece));
        let mut staying = None;
        let mut gain = |choice: &Choice| match (choice.action.verb().kind(), choice.action.target()) {
            (VerbKind::Attack, Target::Piece(target)) => {
                let (post, target) = (post?, self.enemies.iter().find(|enemy| enemy.piece == target)?);
                let prospect = self.counsel.prospect(&post, target).filter(|best| best.verb == choice.action.verb())?;
                Some(self.merit(&prospect, &post, target))
            }
            (VerbKind::Task, _) => self.task_gain(piece, choice),
            (_, Target::Cell(cell)) => {
                let from = post?.cell;
                let staying = *staying.get_or_insert_with(|| scout.worth(from, false));
                let gain = scout.worth(cell, choice.attacks_after) - staying;
                // A laden carrier goes on or unloads. To wait or back away would keep its load out of the battle.
                let pressing_on = || gain.max(PRESSING_ON + RELUCTANCE * gain);
                if is_laden { self.routes(piece).leads_on(from, cell).then(pressing_on) } else { Some(gain) }
            }
            _ => Some(0.0),
        };
        let weighed = choices.iter().filter_map(|choice| Some((gain(choice)? + fancy(whim), choice.action)));
        let (gain, action) = weighed.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Plan { action, gain, is_ordered: self.counsel.has_order(piece) })
    }
}

/// The orders go to the plans that gain most. An attack may close the moves, so it waits for every move among them.
pub(super) fn next(mut plans: Vec<Plan>, mut orders: u16) -> Option<Action> {
    plans.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    plans.retain(|plan| {
        let takes_an_order = !plan.is_ordered && orders > 0 && plan.gain > WORTH_AN_ORDER;
        orders -= u16::from(takes_an_order);
        takes_an_order || plan.is_ordered && plan.gain > WHIM
    });
    let manoeuvre = plans.iter().find(|plan| plan.action.verb().kind() != VerbKind::Attack);
    manoeuvre.or(plans.first()).map(|plan| plan.action)
}
