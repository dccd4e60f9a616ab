//! The Scailand War: nineteenth-century battles on a table of small squares. The numbers cited are those of
//! `docs/rules/scailand.md`.

mod approach;
mod attack;
mod book;
mod card;
mod combat;
mod counsel;
mod describe;
mod generate;
mod ground;
mod movement;
mod muster;
mod numbers;
mod occasion;
mod orders;
mod overrule;
mod profile;
mod reference;
mod retiring;
mod state;
mod steps;
mod verbs;
mod vet;
mod victory;

use std::sync::Arc;

pub(super) use book::RULE_BOOK;
use ground::Ground;
use occasion::{Detachment, Occasion};
use profile::{Era, Profile};
use state::{DISORGANISED, Phase, State, Step};

use crate::battle::{BreakingPoint, Field, Mustering, Ruleset, keeps_field_and_state};
use crate::dice::Umpire;
use crate::{Action, BySide, Cell, Choice, Decision, PieceId, Refusal, Scenario, Side, Spot};
use numbers::Numbers;

#[derive(Clone, Debug)]
struct Scailand {
    field: Field,
    state: State,
    fixed: Arc<Fixed>,
}

/// What never changes during a battle.
#[derive(Debug)]
struct Fixed {
    profiles: Vec<&'static Profile>,
    numbers: BySide<&'static Numbers>,
    /// For each piece.
    detachments: Vec<Option<Detachment>>,
    /// For each square.
    ground: Vec<BySide<Ground>>,
    era: Era,
    occasion: Occasion,
}

impl PartialEq for Scailand {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.field == other.field
    }
}

impl Scailand {
    fn new(scenario: Arc<Scenario>) -> Self {
        let fixed = Fixed {
            profiles: scenario.pieces.iter().map(|setup| Profile::of(&scenario, setup)).collect(),
            numbers: BySide::from_fn(|side| Numbers::of(&scenario, side)),
            detachments: scenario.pieces.iter().map(Detachment::of).collect(),
            ground: scenario
                .table
                .cells()
                .map(|cell| BySide::from_fn(|side| Ground::at(&scenario, side, cell)))
                .collect(),
            era: Era::of(&scenario.options),
            occasion: Occasion::of(&scenario),
        };
        let state = State::opening(fixed.occasion.vanguard(&scenario));
        let pieces = scenario.pieces.iter().map(approach::opening).collect();
        Self { field: Field::new(scenario, pieces), state, fixed: Arc::new(fixed) }
    }

    #[inline]
    fn profile(&self, unit: PieceId) -> &'static Profile {
        self.fixed.profiles[unit.index()]
    }

    fn numbers(&self, unit: PieceId) -> &'static Numbers {
        self.fixed.numbers[self.field.side(unit)]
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

    fn is_worn(&self, unit: PieceId) -> bool {
        self.field[unit].hits >= self.numbers(unit).worn_at
    }
}

impl Ruleset for Scailand {
    keeps_field_and_state!(scenario);

    fn step(&mut self, umpire: &mut Umpire) -> bool {
        match self.question() {
            Some(step) => self.take_step(step, umpire),
            None if self.is_mustering() => self.step_muster(umpire),
            None => self.skip_idle_phase(),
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
            (Some(step), _) => self.answers_by(step, piece, choices),
            _ if self.is_mustering() => self.muster_options(piece, choices),
            (None, Some(unit)) => self.order_options(unit, choices),
            (None, None) => self.ways_to_proceed(choices),
        }
    }

    fn draw_option(&self, piece: PieceId, whim: u32) -> Option<Action> {
        (self.question().is_none() && !self.is_mustering()).then(|| self.draw_order(piece, whim))?
    }

    fn can_act(&self, piece: PieceId) -> bool {
        match self.question() {
            Some(step) => self.is_asked_about(step, piece),
            None if self.is_mustering() => self.can_be_placed(piece),
            None => Phase::ALL.into_iter().any(|phase| self.has_a_part_in(piece, phase)),
        }
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match self.question() {
            Some(step) => self.check_answer(step, action),
            None if self.is_mustering() => self.check_placing(action),
            None => self.check_order(action),
        }
    }

    fn perform(&mut self, action: Action, umpire: &mut Umpire) {
        match self.state.pending.pop() {
            Some(step) => self.answer(step, action, umpire),
            None if self.is_mustering() => self.place(action, umpire),
            None => self.carry_out(action, umpire),
        }
    }

    fn suppose_turn(&mut self, piece: PieceId) {
        self.field.active = self.field.side(piece);
        self.field.turn = self.field.turn.max(1);
        self.state.muster.close();
        self.state.pending.clear();
        self.state.phase = Phase::Move;
    }

    /// The odds leave out a charger's falling back.
    fn is_resolving(&self) -> bool {
        matches!(self.question(), Some(Step::Suffer { .. }))
    }

    fn breaks_at(&self, side: Side) -> Option<BreakingPoint> {
        Some(BreakingPoint::at(self.needed_by(side.enemy()), self.fixed.occasion.rule_of_victory()))
    }

    fn guess_secrets(&mut self, side: Side, guess: u64) {
        let guess = if guess.is_multiple_of(2) { state::Flank::Left } else { state::Flank::Right };
        self.state.flanks[side] = self.state.flanks[side].map(|_| guess);
    }

    fn is_disordered(&self, piece: PieceId) -> bool {
        self.field.has(piece, DISORGANISED)
    }

    /// By S1's move, or by what the unit has just rolled. A disorganised unit has none (S6).
    fn reach(&self, piece: PieceId) -> Vec<Cell> {
        let pace = match self.question() {
            _ if self.is_disordered(piece) => return Vec::new(),
            Some(Step::March { unit, brisk }) if unit == piece => self.pace(unit, brisk),
            _ => self.profile(piece).pace,
        };
        self.moves(piece, pace).to_vec()
    }

    fn turns_along(&self, piece: PieceId, spots: &[Spot]) -> Option<u16> {
        let can_halt = |cell| self.ground(cell).lodges(self.profile(piece).footing);
        self.field.table().moves_through(spots, can_halt, |stride, from, to| self.stride(piece, stride, from, to))
    }

    fn in_sight(&self, side: Side, from: Cell, to: Cell) -> bool {
        self.sees(side, from, to, &[])
    }

    fn threatens(&self, piece: PieceId, cell: Cell) -> bool {
        attack::ATTACKS
            .into_iter()
            .any(|verb| self.is_armed_to(piece, verb).and(self.check_aim(piece, verb, cell)).is_ok())
    }
}
