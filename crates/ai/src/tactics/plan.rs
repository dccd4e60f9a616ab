//! What each piece could best do.

use rand::RngExt;
use rand_pcg::Pcg32;
use sandtable_rules::internal::Purpose;
use sandtable_rules::{Action, Cell, Choice, PieceId, Place, Target, VerbKind};

use super::ground::Scout;
use super::survey::Survey;
use super::weights::{FORMING_COLUMN, PRESSING_ON, RELUCTANCE, WHIM};

/// An action, with what it gains over doing nothing. A move's gain includes the attack that would follow it.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) piece: PieceId,
    pub(super) action: Action,
    pub(super) gain: f32,
    /// Of the roll that must come before it.
    pub(super) chance: f32,
    /// Neither it nor the attack that would follow uses up an order.
    pub(super) is_free: bool,
    /// It is an attack, or counts on one.
    pub(super) strikes: bool,
    /// It ends a phase in which other pieces could still act.
    pub(super) forfeits: bool,
}

pub(super) fn fancy(whim: &mut Pcg32) -> f32 {
    WHIM * whim.random::<f32>()
}

/// Finds one piece's plans.
struct Planner<'a> {
    survey: &'a Survey<'a>,
    scout: Scout<'a>,
    piece: PieceId,
    is_laden: bool,
    /// The worth of its own cell, once it is needed.
    staying: Option<f32>,
}

impl Survey<'_> {
    /// Adds the piece's best plan at each price: with an order or without, and at each chance of its roll.
    pub(super) fn add_plans(&self, piece: PieceId, choices: &[Choice], whim: &mut Pcg32, plans: &mut Vec<Plan>) {
        let scout = Scout::new(self, piece);
        let mut planner = Planner { survey: self, scout, piece, is_laden: self.is_laden(piece), staying: None };
        let own = plans.len();
        let errand = |choice: &Choice| (choice.action.target(), choice.action.verb());
        for poses in choices.chunk_by(|a, b| errand(a) == errand(b)) {
            for plan in planner.plans(poses).into_iter().flatten() {
                let leaning = self.brief.leaning(piece, plan.action.target());
                let plan = Plan { gain: plan.gain + fancy(whim) + leaning, ..plan };
                match plans[own..].iter_mut().find(|best| (best.is_free, best.chance) == (plan.is_free, plan.chance)) {
                    Some(best) if plan.gain < best.gain => {}
                    Some(best) => *best = plan,
                    None => plans.push(plan),
                }
            }
        }
        // A piece that is going to move loses nothing by rolling for a longer move first.
        let mut actions = choices.iter().rev().map(|choice| choice.action);
        if let Some(roll) = actions
            .find(|&action| action.target() == Target::Nothing && self.counsel.purpose(action) == Some(Purpose::Hasten))
        {
            for plan in plans[own..].iter_mut().filter(|plan| plan.action.verb().kind() == VerbKind::Move) {
                plan.action = roll;
            }
        }
    }
}

impl Planner<'_> {
    /// For choices that differ only in their facing.
    fn plans(&mut self, poses: &[Choice]) -> [Option<Plan>; 2] {
        let (survey, choice, action) = (self.survey, &poses[0], poses[0].action);
        let kind = action.verb().kind();
        let purpose = if kind == VerbKind::Task { survey.counsel.purpose(action) } else { None };
        let gain = match (kind, purpose, action.target()) {
            (VerbKind::Attack, ..) => survey.merit_of(action),
            (_, Some(Purpose::Manoeuvre), Target::Cell(cell)) => return self.moves(cell, poses, true),
            (_, Some(Purpose::March), Target::Cell(cell)) => return self.moves(cell, poses, false),
            (_, Some(purpose), _) => survey.task_gain(self.piece, purpose, choice),
            (VerbKind::Task, ..) => None,
            (.., Target::Cell(cell)) => return self.moves(cell, poses, true),
            _ => Some(0.0),
        };
        [gain.map(|gain| self.plan(choice, gain, kind == VerbKind::Attack)), None]
    }

    fn plan(&self, choice: &Choice, gain: f32, strikes: bool) -> Plan {
        let chance = choice.activation.map_or(1.0, |roll| roll.chance() as f32);
        let is_free = self.survey.counsel.is_free(choice.action);
        Plan { piece: self.piece, action: choice.action, gain, chance, is_free, strikes, forfeits: choice.forfeits }
    }

    /// The cell is weighed once and the facing after. There are two plans if only the attack would take an order.
    fn moves(&mut self, cell: Cell, poses: &[Choice], stays_ready: bool) -> [Option<Plan>; 2] {
        let (survey, piece) = (self.survey, self.piece);
        let Some(from) = survey.battle.place(piece).cell() else { return [None; 2] };
        if survey.brief.stands_fast(piece) && cell != from {
            return [None; 2];
        }
        // A laden carrier goes on or unloads. To wait or back away would keep its load out of the battle.
        if self.is_laden && !survey.routes(piece).leads_on(from, cell) {
            return [None; 2];
        }
        let staying = *self.staying.get_or_insert_with(|| self.scout.staying(from));
        let site = self.scout.site(cell, stays_ready);
        let best = |may_attack: bool| {
            let attacks = |pose: &Choice| may_attack && pose.attacks_after;
            let weighed = poses.iter().map(|pose| (site.worth(pose.action.facing(), attacks(pose)), pose));
            let (worth, pose) = weighed.max_by(|a, b| a.0.total_cmp(&b.0))?;
            let gain = worth - staying - if stays_ready { 0.0 } else { FORMING_COLUMN };
            let gain = if survey.is_at_liberty() { gain - survey.doctrine.settled } else { gain };
            let gain = if self.is_laden { gain.max(PRESSING_ON + RELUCTANCE * gain) } else { gain };
            let strikes = attacks(pose) && site.has_a_target(pose.action.facing());
            let wavering = survey.brief.trail.wavering(piece, Place::At(cell))?;
            Some(self.plan(pose, if strikes { gain } else { gain - wavering }, strikes))
        };
        match best(true) {
            Some(plan) if plan.is_free && plan.strikes && !survey.counsel.has_order(piece) => {
                [Some(Plan { is_free: false, ..plan }), best(false)]
            }
            plan => [plan, None],
        }
    }
}
