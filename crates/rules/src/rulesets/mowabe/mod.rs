//! The Scramble for Mowabe: colonial battles on hexes. The numbers cited are those of `docs/rules/mowabe.md`.

mod arrival;
mod attack;
mod book;
mod card;
mod combat;
mod command;
mod counsel;
mod deployment;
mod describe;
mod equivalents;
mod flight;
mod follow_up;
mod generate;
mod ground;
mod movement;
mod numbers;
mod officers;
mod orders;
mod overrule;
mod profile;
mod reference;
mod retreat;
mod state;
mod steps;
mod transport;
mod turn;
mod verbs;
mod vet;

use std::sync::Arc;

pub(super) use book::RULE_BOOK;
use ground::Ground;
use profile::Profile;
use state::{LANDED, Orders, Phase, SET_UP, State, Step};

use crate::battle::{BreakingPoint, Field, Piece, Ruleset, keeps_field_and_state};
use crate::dice::Umpire;
use crate::{Action, BySide, Cell, Choice, Decision, Edge, PieceId, PieceSetup, Place, Refusal, Scenario, Side, Spot};
use numbers::Numbers;

#[derive(Clone, Debug)]
struct Mowabe {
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
    ground: Vec<BySide<&'static Ground>>,
    /// Each side's two back rows.
    back_rows: BySide<Vec<Cell>>,
    waters: Vec<Cell>,
}

impl PartialEq for Mowabe {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.field == other.field
    }
}

impl Mowabe {
    fn new(scenario: Arc<Scenario>) -> Self {
        let table = &scenario.table;
        let ground_at = |cell| BySide::from_fn(|side| Ground::at(&scenario, side, cell));
        let fixed = Fixed {
            profiles: scenario.pieces.iter().map(|setup| Profile::of(&scenario, setup)).collect(),
            numbers: BySide::from_fn(|side| Numbers::of(&scenario, side)),
            ground: table.cells().map(ground_at).collect(),
            back_rows: BySide::from_fn(|side| {
                table
                    .cells()
                    .filter(|&cell| table.depth(cell, scenario.sides[side].edge) < deployment::BACK_ROWS)
                    .collect()
            }),
            waters: table.cells().filter(|&cell| ground_at(cell)[Side::First].is_deep()).collect(),
        };
        let pieces =
            scenario.pieces.iter().zip(&fixed.profiles).map(|(setup, profile)| opening(setup, profile)).collect();
        Self { field: Field::new(scenario, pieces), state: State::opening(), fixed: Arc::new(fixed) }
    }

    #[inline]
    fn profile(&self, piece: PieceId) -> &Profile {
        &self.fixed.profiles[piece.index()]
    }

    fn numbers(&self, side: Side) -> &'static Numbers {
        self.fixed.numbers[side]
    }

    /// Only for what no house rule changes, and so is the same to both sides.
    #[inline]
    fn ground(&self, cell: Cell) -> &'static Ground {
        self.ground_for(Side::First, cell)
    }

    #[inline]
    fn ground_for(&self, side: Side, cell: Cell) -> &'static Ground {
        self.fixed.ground[self.field.table().index(cell)][side]
    }

    fn baseline(&self, side: Side) -> Edge {
        self.field.scenario.sides[side].edge
    }

    /// The cell of a piece that is on the ground.
    #[inline]
    fn hex(&self, piece: PieceId) -> Option<Cell> {
        if let Place::At(cell) = self.field[piece].place { Some(cell) } else { None }
    }
}

/// T10: a piece as the scenario leaves it.
fn opening(setup: &PieceSetup, profile: &Profile) -> Piece {
    let place = match (setup.aboard, setup.at, setup.arrives) {
        (Some(carrier), ..) => Place::Aboard(carrier),
        (_, Some(cell), None | Some(1)) if profile.flies() && !setup.status.has_any(LANDED) => Place::Aloft(cell),
        (_, Some(cell), None | Some(1)) => Place::At(cell),
        (_, None, Some(1)) => Place::Due,
        _ => Place::Absent,
    };
    let fuel = setup.traits.number("fuel").map_or(profile.kind.fuel, |fuel| profile.kind.fuel.min(fuel as u8));
    let can_be_set_up = profile.kind.sets_up && setup.aboard.is_none();
    let status = setup.status.without(if can_be_set_up { LANDED } else { LANDED | SET_UP });
    Piece { place, hits: setup.hits, status, gauge: if profile.flies() { fuel } else { 0 }, facing: None }
}

impl Ruleset for Mowabe {
    keeps_field_and_state!(scenario);

    fn step(&mut self, umpire: &mut Umpire) -> bool {
        self.take_step(umpire)
    }

    fn decision(&self) -> Decision {
        self.question().map_or(Decision { side: self.field.active, standing: None }, |step| self.decision_on(step))
    }

    fn options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        match (self.question(), piece) {
            (Some(step), _) => choices.extend(
                self.answers_by(step, piece)
                    .into_iter()
                    .map(|answer| Choice { attacks_after: self.pursues_after(answer), ..answer.into() }),
            ),
            (None, Some(piece)) => self.order_options(piece, choices),
            (None, None) => self.ending_options(choices),
        }
    }

    fn draw_option(&self, piece: PieceId, whim: u32) -> Option<Action> {
        self.question().is_none().then(|| self.draw_order(piece, whim))?
    }

    fn can_act(&self, piece: PieceId) -> bool {
        match self.question() {
            Some(step) => !self.answers_by(step, Some(piece)).is_empty(),
            None => self.can_be_ordered(piece),
        }
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        self.question().map_or_else(|| self.check_order(action), |step| self.check_answer(step, action))
    }

    fn perform(&mut self, action: Action, umpire: &mut Umpire) {
        match self.state.pending.pop() {
            Some(step) => self.answer(step, action, umpire),
            None => self.carry_out(action, umpire),
        }
    }

    fn suppose_turn(&mut self, piece: PieceId) {
        self.field.active = self.field.side(piece);
        self.field.turn = self.field.turn.max(1);
        self.state.pending.clear();
        self.state.phase = Phase::Move;
        self.state.orders = Orders { given: 1, left: 1, ..Orders::default() };
    }

    fn is_resolving(&self) -> bool {
        self.state.pending.last().is_some_and(|&step| step != Step::Victory)
    }

    fn breaks_at(&self, side: Side) -> Option<BreakingPoint> {
        // An attack is played out first, and may cost the winner a unit with its whole load.
        let load = self.field.army(side).map(|piece| u16::from(self.profile(piece).capacity)).max().unwrap_or(0);
        let units = self.tokens_needed(side.enemy());
        Some(BreakingPoint { units, survivable: units + load, rule: "M7" })
    }

    fn reach(&self, piece: PieceId) -> Vec<Cell> {
        self.moves(piece).into_iter().map(|(cell, _)| cell).collect()
    }

    fn turns_along(&self, piece: PieceId, spots: &[Spot]) -> Option<u16> {
        self.field.table().moves_through(spots, |_| true, |stride, _, to| self.stride(piece, stride, to))
    }

    fn in_sight(&self, side: Side, from: Cell, to: Cell) -> bool {
        self.sees(side, from, to, false)
    }

    fn threatens(&self, piece: PieceId, cell: Cell) -> bool {
        self.covers(piece, cell)
    }
}
