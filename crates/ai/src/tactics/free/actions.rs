//! Rolling for a piece's own actions, and spending them.

use std::cell::OnceCell;

use rand_pcg::Pcg32;
use sandtable_rules::internal::{Opening, Outlook, Purpose};
use sandtable_rules::{Action, Choice, PieceId, Target, VerbKind};

use super::Offers;
use super::appreciation::{Appreciation, Unit};
use super::insight::{Exposure, Insight};
use super::weights::DECISIVE;
use crate::tactics::activations;
use crate::tactics::plan::{Plan, fancy};

/// After its first move a piece weighs only so many more: those that lead furthest on.
const FURTHER_MOVES: usize = 4;

/// For each number of actions, the most that a piece can make of them, and how it would begin.
#[derive(Clone, Copy)]
pub(super) struct Courses([(f32, Option<Action>); 4]);

impl Courses {
    pub(super) fn staying(stance: f32) -> Self {
        Self([(stance, None); 4])
    }

    /// `worth` is of an action with so many left after paying for it.
    pub(super) fn offer(&mut self, action: Action, cost: u8, most: u8, worth: impl Fn(u8) -> f32) {
        for (actions, course) in (0..=most).zip(&mut self.0).skip(cost.into()) {
            let worth = worth(actions - cost);
            if worth > course.0 {
                *course = (worth, Some(action));
            }
        }
    }

    fn worth(&self, actions: u8) -> f32 {
        self.0[usize::from(actions).min(3)].0
    }
}

impl Appreciation<'_> {
    /// None if no piece has actions that are worth spending.
    pub(super) fn spend_own_actions(&self, offers: &Offers) -> Option<Action> {
        let (piece, choices) = offers.iter().find(|(piece, _)| self.outlook.own_actions(*piece) > 0)?;
        let courses = self.best_courses(&OnceCell::new(), self.outlook, *piece, choices);
        courses.0[usize::from(self.outlook.own_actions(*piece)).min(3)].1
    }

    /// Each roll is worth what its actions would gain, and may cost the pieces that come after it their turn.
    pub(super) fn roll_for_actions(&self, offers: &Offers, whim: &mut Pcg32) -> Option<Action> {
        let (mut plans, exposure) = (Vec::new(), OnceCell::new());
        for &(piece, ref choices) in offers {
            let rolls = choices.iter().filter_map(|choice| Some((choice.action, self.outlook.gamble(choice.action)?)));
            let mut courses = None;
            for (action, gamble) in rolls {
                let courses = courses.get_or_insert_with(|| {
                    let lucky = self.outlook.with_luck(piece);
                    self.best_courses(&exposure, &lucky, piece, &lucky.options(Some(piece)))
                });
                let gains = (0..).zip(gamble.actions).map(|(n, chance)| chance * (courses.worth(n) - courses.worth(0)));
                let chance = 1.0 - gamble.risk;
                let gain = gains.sum::<f32>() / chance * (1.0 + fancy(whim));
                plans.push(Plan { piece, action, gain, chance, is_free: true, strikes: false, forfeits: false });
            }
        }
        activations::next(plans)
    }

    fn best_courses<'a>(
        &'a self,
        exposure: &OnceCell<Exposure<'a>>,
        outlook: &Outlook,
        piece: PieceId,
        choices: &[Choice],
    ) -> Courses {
        if self.brief.is_seasoned() {
            exposure.get_or_init(|| Exposure::of(Insight::of(self))).courses(outlook, self.friend(piece), choices)
        } else {
            self.courses(outlook, self.friend(piece), choices, usize::MAX)
        }
    }

    /// It looks beyond two moves only: the best, and the one that leads furthest on.
    fn courses(&self, outlook: &Outlook, unit: &Unit, choices: &[Choice], breadth: usize) -> Courses {
        let (most, here) = (outlook.own_actions(unit.piece), self.stance(outlook, unit));
        let mut courses = Courses::staying(here);
        let progress = |action: Action| match action.target() {
            Target::Spot(pose) => Some((action, self.progress(unit, unit.centre_at(pose)))),
            _ => None,
        };
        let mut moves: Vec<_> = choices.iter().filter_map(|choice| progress(choice.action)).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let weigh = |&(action, _): &(Action, f32)| {
            let after = outlook.after(action);
            let reluctance = self.reluctance(&after, unit)?;
            Some((action, self.stance(&after, unit) - self.doctrine.settled - reluctance, after))
        };
        let moves: Vec<_> = moves.iter().take(breadth).filter_map(weigh).collect();
        let best = (0..moves.len()).max_by(|&a, &b| moves[a].1.total_cmp(&moves[b].1));

        for action in choices.iter().map(|choice| choice.action) {
            let afterwards = |spare| {
                let away = best.map(|best| &moves[best]).filter(|(away, ..)| outlook.cost(*away) <= spare);
                away.map_or(here, |away| away.1.max(here))
            };
            if action.verb().kind() == VerbKind::Attack
                && let Some(merit) = self.merit_of(outlook, action)
            {
                courses.offer(action, outlook.cost(action), most, |spare| merit + afterwards(spare));
            } else if outlook.purpose(action) == Some(Purpose::Exit) {
                courses.offer(action, outlook.cost(action), most, |_| here + DECISIVE);
            }
        }
        for (nth, (action, stance, after)) in moves.iter().enumerate() {
            let cost = outlook.cost(*action);
            if cost < most && (nth == 0 || Some(nth) == best && breadth > FURTHER_MOVES) {
                let further = self.courses(after, unit, &after.options(Some(unit.piece)), FURTHER_MOVES);
                courses.offer(*action, cost, most, |spare| further.worth(spare) - self.doctrine.settled);
            } else {
                let attack = |spare| self.best_attack(after, unit, Opening::Now(spare)).unwrap_or(0.0).max(0.0);
                courses.offer(*action, cost, most, |spare| stance + if spare > 0 { attack(spare) } else { 0.0 });
            }
        }
        courses
    }
}
