//! The Hexed Brigadier: battles of the 1850s and 60s, on hexes or squares. The numbers cited are those of
//! `docs/rules/brigadier.md`.

mod attack;
mod book;
mod brigade;
mod card;
mod combat;
mod counsel;
mod describe;
mod equivalents;
mod generals;
mod generate;
mod ground;
mod movement;
mod numbers;
mod orders;
mod overrule;
mod profile;
mod pursuit;
mod reference;
mod retreat;
mod search;
mod state;
mod steps;
mod turn;
mod verbs;

use std::sync::Arc;

pub(super) use book::RULE_BOOK;
use ground::Ground;
use profile::Profile;
use state::{COLUMN, DISORDERED, State, Step};

use crate::battle::{BreakingPoint, Field, Mustering, Piece, Ruleset, keeps_field_and_state};
use crate::dice::Umpire;
use crate::{
    Action, BySide, Cell, Choice, Decision, Edge, PieceId, PieceSetup, Place, Refusal, Role, Scenario, Side, Spot,
};
use numbers::Numbers;

#[derive(Clone, Debug)]
struct Brigadier {
    field: Field,
    state: State,
    fixed: Arc<Fixed>,
}

/// What never changes during a battle.
#[derive(Debug)]
struct Fixed {
    profiles: Vec<Profile>,
    numbers: BySide<&'static Numbers>,
    /// For each cell.
    ground: Vec<BySide<Ground>>,
    /// B9's option.
    generals_at_risk_from_fire: bool,
}

impl PartialEq for Brigadier {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.field == other.field
    }
}

impl Brigadier {
    fn new(scenario: Arc<Scenario>) -> Self {
        let fixed = Fixed {
            profiles: scenario
                .pieces
                .iter()
                .map(|setup| Profile::of(Numbers::of(&scenario, setup.side), setup.kind, &setup.traits))
                .collect(),
            numbers: BySide::from_fn(|side| Numbers::of(&scenario, side)),
            ground: scenario
                .table
                .cells()
                .map(|cell| BySide::from_fn(|side| Ground::at(&scenario, side, cell)))
                .collect(),
            generals_at_risk_from_fire: scenario.options.flag(book::GENERALS_AT_RISK),
        };
        let pieces = scenario.pieces.iter().map(opening).collect();
        Self { field: Field::new(scenario, pieces), state: State::opening(), fixed: Arc::new(fixed) }
    }

    #[inline]
    fn profile(&self, piece: PieceId) -> &Profile {
        &self.fixed.profiles[piece.index()]
    }

    fn numbers(&self, side: Side) -> &'static Numbers {
        self.fixed.numbers[side]
    }

    #[inline]
    fn is_general(&self, piece: PieceId) -> bool {
        self.profile(piece).kind.role == Role::Leader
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

    /// The edge that a piece retreats toward.
    fn baseline(&self, piece: PieceId) -> Edge {
        self.field.scenario.sides[self.field.side(piece)].edge
    }

    /// The cell of a piece that is on the table.
    #[inline]
    fn cell(&self, piece: PieceId) -> Option<Cell> {
        if let Place::At(cell) = self.field[piece].place { Some(cell) } else { None }
    }
}

/// T10: a piece as the scenario leaves it. A general has neither formation nor order to lose.
fn opening(setup: &PieceSetup) -> Piece {
    let status = if setup.role == Role::Leader { setup.status.without(DISORDERED | COLUMN) } else { setup.status };
    Piece { status, ..Piece::mustered(setup) }
}

impl Ruleset for Brigadier {
    keeps_field_and_state!(scenario);

    fn step(&mut self, umpire: &mut Umpire) -> bool {
        match self.question() {
            Some(step) => self.take_step(step, umpire),
            None => self.step_muster(umpire),
        }
    }

    fn decision(&self) -> Decision {
        match self.question() {
            Some(step) => self.decision_on(step),
            None => Decision { side: self.state.muster.side().unwrap_or(self.field.active), standing: None },
        }
    }

    fn options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        match (self.question(), piece) {
            (Some(step), _) => choices.extend(
                self.answers_by(step, piece)
                    .into_iter()
                    .map(|answer| Choice { attacks_after: self.charges_after_pursuing(answer), ..answer.into() }),
            ),
            _ if self.is_mustering() => self.muster_options(piece, choices),
            (None, Some(piece)) => self.order_options(piece, choices),
            (None, None) => choices.push(Choice { forfeits: self.has_more_to_do(), ..verbs::END.alone().into() }),
        }
    }

    fn draw_option(&self, piece: PieceId, whim: u32) -> Option<Action> {
        (self.question().is_none() && !self.is_mustering()).then(|| self.draw_order(piece, whim))?
    }

    fn can_act(&self, piece: PieceId) -> bool {
        match self.question() {
            Some(step) => !self.answers_by(step, Some(piece)).is_empty(),
            None if self.is_mustering() => self.can_be_placed(piece),
            None => self.has_something_to_do(piece),
        }
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match self.question() {
            Some(step) => self.check_answer(step, action),
            None if self.is_mustering() => self.check_muster(action),
            None => self.check_order(action),
        }
    }

    fn perform(&mut self, action: Action, umpire: &mut Umpire) {
        match self.state.pending.pop() {
            Some(step) => self.answer(step, action, umpire),
            None if self.is_mustering() => self.perform_muster(action, umpire),
            None => self.carry_out(action, umpire),
        }
    }

    fn suppose_turn(&mut self, piece: PieceId) {
        self.field.active = self.field.side(piece);
        self.field.turn = self.field.turn.max(1);
        self.state.muster.close();
        self.state.pending.clear();
        (self.state.rolled, self.state.pips) = (1, 1);
    }

    fn is_resolving(&self) -> bool {
        self.question().is_some_and(|step| step != Step::Victory)
    }

    fn breaks_at(&self, side: Side) -> Option<BreakingPoint> {
        Some(BreakingPoint::at(self.needed_by(side.enemy()), "T8"))
    }

    fn is_disordered(&self, piece: PieceId) -> bool {
        self.field.has(piece, DISORDERED)
    }

    fn reach(&self, piece: PieceId) -> Vec<Cell> {
        self.cells_within_a_move(piece)
    }

    fn turns_along(&self, piece: PieceId, spots: &[Spot]) -> Option<u16> {
        self.field.table().moves_through(spots, |_| true, |stride, from, to| self.stride(piece, stride, from, to))
    }

    fn in_sight(&self, side: Side, from: Cell, to: Cell) -> bool {
        self.sees(side, from, to)
    }

    fn threatens(&self, piece: PieceId, cell: Cell) -> bool {
        self.covers(piece, cell)
    }
}
