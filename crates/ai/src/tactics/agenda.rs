//! Choosing the next action on a grid, from plans that are kept through a turn.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, Choice, PieceId, Purpose, Side, VerbKind};

use super::activations;
use super::atlas::Atlas;
use super::brief::Brief;
use super::plan::Plan;
use super::survey::Survey;

/// What a survey costs for each unit of its side, in choices weighed.
const SURVEYING: usize = 1;
/// Weighing a choice costs one for each enemy, and this much besides.
const WEIGHING: usize = 8;

/// Each piece's plans as they were last weighed. One action seldom changes many of them, so a seasoned opponent weighs
/// again only the one that it is about to carry out, and all of them before it ends a phase.
#[derive(Clone, Debug, Default)]
pub(crate) struct Agenda {
    plans: Vec<Plan>,
    atlas: Atlas,
    /// The turn, and the action last chosen in it.
    last: Option<(u16, Action)>,
    /// A measure of work that is the same on every machine.
    pub(crate) effort: usize,
}

impl Agenda {
    pub(super) fn next(&mut self, battle: &Battle, side: Side, brief: &Brief, whim: &mut Pcg32) -> Option<Action> {
        let last = self.last.filter(|&(turn, _)| brief.is_seasoned() && turn == battle.turn() && turn > 0);
        let last = last.map(|(_, action)| (action.piece(), battle.counsel().purpose(action), action.verb().kind()));
        let atlas = std::mem::take(&mut self.atlas);
        let survey = Survey::with(if last.is_some() { atlas } else { Atlas::default() }, battle, side, brief);
        self.effort += SURVEYING * survey.friends.len() * (WEIGHING + survey.enemies.len());
        let action = match last {
            // Only the piece that rolled can act, and the others' plans still stand.
            Some((_, Some(Purpose::Hasten), _)) => {
                let others = std::mem::take(&mut self.plans);
                let action = self.think(&survey, whim);
                self.plans = others;
                action
            }
            Some((Some(piece), purpose, kind)) if purpose != Some(Purpose::Command) && kind != VerbKind::Place => {
                self.resume(&survey, piece, whim).or_else(|| self.think(&survey, whim))
            }
            _ => self.think(&survey, whim),
        }?;
        (self.last, self.atlas) = (Some((battle.turn(), action)), survey.atlas.into_inner());
        Some(action)
    }

    /// Weighs every choice.
    fn think(&mut self, survey: &Survey, whim: &mut Pcg32) -> Option<Action> {
        let battle = survey.battle;
        let offers = survey.army().map(|piece| (piece, battle.options(Some(piece))));
        let offers: Vec<_> = offers.filter(|(_, choices)| !choices.is_empty()).collect();
        let proceed = || battle.options(None).first().map(|choice| choice.action);
        self.plans.clear();
        let Some(first) = offers.first().map(|(_, choices)| choices[0].action) else {
            // A question to the side as a whole is answered on a whim, so that a secret cannot be guessed.
            let mut answers = battle.options(None);
            answers.retain(|choice| choice.action.verb().kind() == VerbKind::Answer);
            return answers.choose(whim).map(|choice| choice.action).or_else(proceed);
        };
        if first.verb().kind() == VerbKind::Place {
            return survey.place(&offers, whim);
        }
        for (piece, choices) in &offers {
            self.weigh(survey, *piece, choices, whim);
        }
        // A question must be answered even if no answer gains anything.
        let least_bad = self.plans.iter().max_by(|a, b| a.gain.total_cmp(&b.gain)).map_or(first, |plan| plan.action);
        self.best(survey).or_else(proceed).or(Some(least_bad))
    }

    /// None if everything must be weighed again.
    fn resume(&mut self, survey: &Survey, last_to_act: PieceId, whim: &mut Pcg32) -> Option<Action> {
        let (mut fresh, mut stale) = (Vec::new(), last_to_act);
        loop {
            let choices = survey.battle.options(Some(stale));
            if choices.first().is_some_and(|choice| choice.action.verb().kind() == VerbKind::Place) {
                return None;
            }
            self.plans.retain(|plan| plan.piece != stale);
            self.weigh(survey, stale, &choices, whim);
            fresh.push(stale);
            let action = self.best(survey)?;
            // A brigade's order is no one piece's plan.
            let plan = self.plans.iter().find(|plan| plan.action == action).filter(|plan| !plan.forfeits)?;
            if fresh.contains(&plan.piece) {
                return Some(action);
            }
            stale = plan.piece;
        }
    }

    fn weigh(&mut self, survey: &Survey, piece: PieceId, choices: &[Choice], whim: &mut Pcg32) {
        if !choices.is_empty() {
            let targets = choices.chunk_by(|a, b| a.action.target() == b.action.target()).count();
            self.effort += targets * (WEIGHING + survey.enemies.len());
            survey.add_plans(piece, choices, whim, &mut self.plans);
        }
    }

    fn best(&self, survey: &Survey) -> Option<Action> {
        let is_a_gamble = self.plans.iter().any(|plan| plan.chance < 1.0 && !survey.is_at_liberty());
        if is_a_gamble { activations::next(self.plans.clone()) } else { survey.next_order(self.plans.clone()) }
    }
}
