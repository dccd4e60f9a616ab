//! French and Indian War: forest warfare on squares. The numbers cited are those of `docs/rules/french-indian.md`.

mod activation;
mod book;
mod card;
mod combat;
mod counsel;
mod describe;
mod edition;
mod generate;
mod ground;
mod long_moves;
mod morale;
mod movement;
mod notes;
mod numbers;
mod overrule;
mod profile;
mod reference;
mod routes;
mod state;
mod steps;
mod targets;
mod turn;
mod verbs;
mod vet;

use std::sync::Arc;

pub(super) use book::RULE_BOOK;
use edition::{Drill, Edition};
use ground::Ground;
use profile::Profile;
use state::{ACTED, DISRUPTED, State, Step};

use crate::battle::{BreakingPoint, Field, Mustering, Piece, Ruleset, keeps_field_and_state};
use crate::dice::Umpire;
use crate::{Action, BySide, Cell, Choice, Decision, PieceId, Refusal, Scenario, Side, Spot};
use numbers::Numbers;

#[derive(Clone, Debug)]
struct FrenchIndian {
    field: Field,
    state: State,
    fixed: Arc<Fixed>,
}

/// What never changes during a battle.
#[derive(Debug)]
struct Fixed {
    edition: Edition,
    drills: BySide<Drill>,
    profiles: Vec<&'static Profile>,
    /// For each cell.
    ground: Vec<BySide<Ground>>,
}

impl PartialEq for FrenchIndian {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.field == other.field
    }
}

impl FrenchIndian {
    fn new(scenario: Arc<Scenario>) -> Self {
        let fixed = Fixed {
            edition: Edition::of(&scenario.options),
            drills: BySide::from_fn(|side| Numbers::of(&scenario, side).drill(&scenario.options)),
            profiles: scenario.pieces.iter().map(|setup| Profile::of(&scenario, setup)).collect(),
            ground: scenario
                .table
                .cells()
                .map(|cell| BySide::from_fn(|side| Ground::at(&scenario, side, cell)))
                .collect(),
        };
        let pieces = scenario.pieces.iter().map(Piece::mustered).collect();
        Self { field: Field::new(scenario, pieces), state: State::opening(), fixed: Arc::new(fixed) }
    }

    fn edition(&self) -> Edition {
        self.fixed.edition
    }

    #[inline]
    fn drill(&self, piece: PieceId) -> Drill {
        self.fixed.drills[self.field.side(piece)]
    }

    #[inline]
    fn profile(&self, piece: PieceId) -> &'static Profile {
        self.fixed.profiles[piece.index()]
    }

    /// Only for what no house rule changes, and so is the same to both sides.
    #[inline]
    fn ground(&self, cell: Cell) -> Ground {
        self.ground_for(Side::First, cell)
    }

    #[inline]
    fn ground_for(&self, side: Side, cell: Cell) -> Ground {
        self.fixed.ground[self.field.table().index(cell)][side]
    }

    /// A side's units on the table, with their squares.
    #[inline]
    fn units(&self, side: Side) -> impl Iterator<Item = (PieceId, Cell)> {
        let units = self.field.army(side).filter(|&piece| !self.profile(piece).is_leader());
        units.filter_map(|unit| Some((unit, self.field.cell(unit)?)))
    }

    /// Whether an enemy of this side stands next to the square.
    #[inline]
    fn is_in_contact(&self, side: Side, cell: Cell) -> bool {
        self.field.is_beside(cell, side.enemy())
    }

    fn is_mustering(&self) -> bool {
        self.state.muster.side().is_some()
    }
}

impl Ruleset for FrenchIndian {
    keeps_field_and_state!(scenario);

    fn step(&mut self, umpire: &mut Umpire) -> bool {
        match self.question() {
            Some(step) => self.take_step(step, umpire),
            None => self.step_muster(umpire),
        }
    }

    fn decision(&self) -> Decision {
        let in_turn = Decision { side: self.state.muster.side().unwrap_or(self.field.active), standing: None };
        self.question().map_or(in_turn, |step| self.decision_on(step))
    }

    fn options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        match (self.question(), piece) {
            (Some(step), _) => {
                choices.extend(self.answers(step).into_iter().filter(|one| one.piece() == piece).map(Choice::from));
            }
            _ if self.is_mustering() => self.muster_options(piece, choices),
            (None, Some(unit)) => self.activation_options(unit, choices),
            (None, None) => {
                choices.push(Choice { forfeits: self.ready_units().next().is_some(), ..verbs::END.alone().into() })
            }
        }
    }

    fn draw_option(&self, piece: PieceId, whim: u32) -> Option<Action> {
        (self.question().is_none() && !self.is_mustering()).then(|| self.draw_order(piece, whim))?
    }

    fn can_act(&self, piece: PieceId) -> bool {
        match self.question() {
            Some(step) => step.subject() == Some(piece),
            None if self.is_mustering() => self.can_be_placed(piece),
            None => self.can_be_activated(piece),
        }
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match self.question() {
            Some(step) => self.check_answer(step, action),
            None if self.is_mustering() => self.check_placing(action),
            None => self.check_activation(action),
        }
    }

    fn perform(&mut self, action: Action, umpire: &mut Umpire) {
        match (self.state.pending.pop(), verbs::order_in(action)) {
            (Some(step), _) => self.answer(step, action, umpire),
            _ if self.is_mustering() => self.perform_muster(action, umpire),
            (None, Some((unit, order))) => self.activate(unit, order, umpire),
            (None, None) => self.end_activations(umpire),
        }
    }

    fn suppose_turn(&mut self, piece: PieceId) {
        self.field.active = self.field.side(piece);
        self.field.turn = self.field.turn.max(1);
        self.field.unmark(piece, ACTED);
        self.state.pending.clear();
        self.state.muster.close();
    }

    fn is_resolving(&self) -> bool {
        self.question().is_some_and(Step::is_part_of_an_attack)
    }

    fn breaks_at(&self, side: Side) -> Option<BreakingPoint> {
        Some(BreakingPoint::at(self.breaking_point(side), "F3"))
    }

    fn is_disordered(&self, piece: PieceId) -> bool {
        self.field.has(piece, DISRUPTED)
    }

    fn reach(&self, piece: PieceId) -> Vec<Cell> {
        self.routes(piece).iter().map(|route| route.end).collect()
    }

    fn turns_along(&self, piece: PieceId, spots: &[Spot]) -> Option<u16> {
        let (side, mover) = (self.field.side(piece), self.mover(piece)?);
        self.field.table().moves_through(spots, |_| true, |stride, from, to| self.stride(side, mover, stride, from, to))
    }

    fn in_sight(&self, side: Side, from: Cell, to: Cell) -> bool {
        self.sees(side, from, to, &[])
    }

    fn threatens(&self, piece: PieceId, cell: Cell) -> bool {
        self.covers(piece, cell)
    }
}
