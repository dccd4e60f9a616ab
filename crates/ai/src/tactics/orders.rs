//! Which plans get the orders, when there are only so many, and which is carried out next.

use sandtable_rules::internal::Purpose;
use sandtable_rules::{Action, Role, VerbKind};

use super::plan::Plan;
use super::survey::Survey;
use super::weights::{WHIM, WORTH_AN_ORDER};

/// What is done first, among the plans that are to be carried out.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    /// It changes what the other moves cost.
    Command,
    /// It goes before friends move into its way, and its result may change where they go.
    FireAtWill,
    Manoeuvre,
    /// A leader, and the unit with him, see where the others went.
    Following,
    /// An ordered attack may close the moves, so it waits for them all.
    Attack,
    /// And one made after a move may close the shooting.
    Charge,
}

impl Survey<'_> {
    pub(super) fn next_order(&self, plans: Vec<Plan>) -> Option<Action> {
        let (free, mut paid): (Vec<_>, Vec<_>) =
            plans.into_iter().filter(|plan| plan.gain > WHIM).partition(|plan| plan.is_free);
        // An order is worth only what it adds to the best that the piece could do without one.
        for plan in &mut paid {
            plan.gain -= free.iter().find(|other| other.piece == plan.piece).map_or(0.0, |other| other.gain);
        }
        paid.retain(|plan| plan.gain > 0.0);
        self.form_brigades(&mut paid);
        paid.retain(|plan| plan.gain > WORTH_AN_ORDER);
        paid.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        paid.truncate(self.counsel.orders_left().into());

        let unordered = free.iter().filter(|plan| paid.iter().all(|other| other.piece != plan.piece));
        let sooner = |a: &&Plan, b: &&Plan| self.precedence(a).cmp(&self.precedence(b)).then(b.gain.total_cmp(&a.gain));
        paid.iter().chain(unordered).min_by(sooner).map(|plan| plan.action)
    }

    fn is_command(&self, plan: &Plan) -> bool {
        self.standing(plan.piece).command > 0 && self.counsel.purpose(plan.action) == Some(Purpose::Command)
    }

    /// A rule book lists its attacks in the order of their phases.
    fn is_a_later_attack(&self, plan: &Plan) -> bool {
        let first = self.scenario.rules.verbs.iter().find(|verb| verb.kind() == VerbKind::Attack);
        self.role(plan.piece) == Role::Unit && first != Some(&plan.action.verb())
    }

    fn precedence(&self, plan: &Plan) -> Precedence {
        match plan.action.verb().kind() {
            VerbKind::Attack if plan.is_free && !self.counsel.has_order(plan.piece) => Precedence::FireAtWill,
            VerbKind::Attack if plan.forfeits && self.is_a_later_attack(plan) => Precedence::Charge,
            VerbKind::Attack => Precedence::Attack,
            _ if self.is_command(plan) => Precedence::Command,
            _ if self.commander_with(plan.piece).is_some() => Precedence::Following,
            _ => Precedence::Manoeuvre,
        }
    }
}
