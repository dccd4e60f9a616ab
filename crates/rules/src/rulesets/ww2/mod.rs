//! North-west Europe 1944: an attack on 8 by 8 squares. The numbers cited are those of `docs/rules/ww2.md`.

mod book;
mod card;
mod counsel;
mod deployment;
mod describe;
mod fire;
mod forces;
mod generate;
mod ground;
mod mines;
mod movement;
mod numbers;
mod orders;
mod overrule;
mod profile;
mod reference;
mod reorganisation;
mod reserves;
mod score;
mod state;
mod targets;
mod turn;
mod verbs;
mod vet;

use std::sync::Arc;

pub(super) use book::RULE_BOOK;
use ground::Ground;
use profile::{Body, Profile};
use state::{DISRUPTED, FIRED, Stage, State};

use crate::battle::{BreakingPoint, Field, Piece, Ruleset, keeps_field_and_state};
use crate::dice::Umpire;
use crate::{
    Action, BySide, Cell, Choice, Decision, Edge, PieceId, PieceSetup, Place, Refusal, Role, Scenario, Side, Spot,
    Target,
};
use numbers::Numbers;

/// Half of the usual table's squares.
const USUAL_LIST: usize = 32;

#[derive(Clone, Debug)]
struct Ww2 {
    field: Field,
    state: State,
    fixed: Arc<Fixed>,
}

/// What never changes during a battle.
#[derive(Debug)]
struct Fixed {
    profiles: Vec<&'static Profile>,
    numbers: BySide<&'static Numbers>,
    /// For each cell.
    ground: Vec<BySide<Ground>>,
}

impl PartialEq for Ww2 {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.field == other.field
    }
}

/// W7: the attacker is the side that moves first.
fn attacker(scenario: &Scenario) -> Side {
    scenario.first.unwrap_or(Side::First)
}

impl Ww2 {
    fn new(scenario: Arc<Scenario>) -> Self {
        let fixed = Fixed {
            profiles: scenario.pieces.iter().map(|setup| Profile::of(&scenario, setup)).collect(),
            numbers: BySide::from_fn(|side| Numbers::of(&scenario, side)),
            ground: scenario
                .table
                .cells()
                .map(|cell| BySide::from_fn(|side| Ground::at(&scenario, side, cell)))
                .collect(),
        };
        let muster = |setup: &PieceSetup| match Piece::mustered(setup) {
            piece if setup.role == Role::Aircraft && piece.place != Place::Absent => {
                Piece { place: Place::OnCall, ..piece }
            }
            piece => piece,
        };
        let (pieces, state) = (scenario.pieces.iter().map(muster).collect(), State::opening(&scenario));
        Self { field: Field::new(scenario, pieces), state, fixed: Arc::new(fixed) }
    }

    fn attacker(&self) -> Side {
        attacker(&self.field.scenario)
    }

    #[inline]
    fn profile(&self, piece: PieceId) -> &'static Profile {
        self.fixed.profiles[piece.index()]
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

    fn is_aircraft(&self, piece: PieceId) -> bool {
        self.profile(piece).body == Body::Aircraft
    }

    /// A side's units on the table, with their squares.
    #[inline]
    fn units(&self, side: Side) -> impl Iterator<Item = (PieceId, Cell)> {
        self.field.army(side).filter_map(|unit| Some((unit, self.field.cell(unit)?)))
    }

    fn units_in_good_order(&self, side: Side) -> impl Iterator<Item = (PieceId, Cell)> {
        self.units(side).filter(|&(unit, _)| !self.field.has(unit, DISRUPTED))
    }

    #[inline]
    fn has_room(&self, cell: Cell) -> bool {
        self.field.unit_at(cell).is_none() && !self.ground(cell).impassable
    }

    /// Whether an enemy of this side stands next to the square.
    #[inline]
    fn is_in_contact(&self, side: Side, cell: Cell) -> bool {
        self.field.is_beside(cell, side.enemy())
    }

    /// Rows between a square and the active side's baseline.
    fn depth(&self, cell: Cell) -> u8 {
        self.field.table().depth(cell, self.baseline())
    }

    /// The active side's.
    fn baseline(&self) -> Edge {
        self.field.scenario.sides[self.field.active].edge
    }

    /// Outside the moves and the fire there is a short list of things to do, and nothing else is legal. This goes
    /// through it until one is `wanted`.
    fn find_listed(&self, piece: Option<PieceId>, mut wanted: impl FnMut(Action) -> bool) -> bool {
        match (self.state.stage, piece) {
            (_, Some(piece)) if self.field.side(piece) != self.field.active => false,
            (Stage::Begin, None) => wanted(verbs::BEGIN.alone()),
            (Stage::Deploying, Some(unit)) => {
                self.may_deploy(unit) && self.free_ground().any(|cell| wanted(verbs::DEPLOY.to(unit, cell)))
            }
            (Stage::Mining, Some(unit)) => {
                self.has_mines(unit) && self.free_ground().any(|cell| wanted(verbs::MINE.to(unit, cell)))
            }
            (Stage::Ordering(_), None) => wanted(verbs::ACCEPT.alone()),
            (Stage::Ordering(_), Some(unit)) => self.unordered().contains(&unit) && wanted(verbs::CALL.by(unit)),
            (Stage::Arriving, Some(unit)) => {
                self.field[unit].place == Place::Due
                    && self.entries(unit).any(|cell| wanted(verbs::ENTER.to(unit, cell)))
            }
            (Stage::Reorganising, Some(unit)) if self.retiring() == Some(unit) => {
                self.retirements(unit).into_iter().any(|cell| wanted(verbs::RETIRE.to(unit, cell)))
            }
            _ => false,
        }
    }

    fn is_giving_orders(&self) -> bool {
        matches!(self.state.stage, Stage::Moving | Stage::Firing)
    }
}

impl Ruleset for Ww2 {
    keeps_field_and_state!();

    fn step(&mut self, umpire: &mut Umpire) -> bool {
        match self.state.stage {
            Stage::Begin | Stage::Firing => false,
            Stage::Deploying | Stage::Mining | Stage::Ordering(_) => self.step_deployment(umpire),
            Stage::Arriving => self.step_arrivals(umpire),
            Stage::Moving => self.step_moves(),
            Stage::Reorganising => self.step_reorganisation(umpire),
        }
    }

    fn decision(&self) -> Decision {
        let standing = self.retiring().and_then(|unit| Some(verbs::RETIRE.to(unit, *self.retirements(unit).first()?)));
        Decision { side: self.field.active, standing: standing.map(|action| (&verbs::REPLIES[0], action)) }
    }

    fn options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        match piece {
            _ if !self.is_giving_orders() => {
                self.find_listed(piece, |action| {
                    choices.reserve(if choices.is_empty() { USUAL_LIST } else { 0 });
                    choices.push(action.into());
                    false
                });
            }
            Some(piece) => self.orders_for(piece, choices),
            None => self.endings(choices),
        }
    }

    fn can_act(&self, piece: PieceId) -> bool {
        if self.is_giving_orders() {
            self.can_move(piece) || self.can_fire(piece)
        } else {
            self.find_listed(Some(piece), |_| true)
        }
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match self.state.stage {
            Stage::Moving | Stage::Firing => self.check_order(action),
            _ if self.find_listed(action.piece(), |listed| listed == action) => Ok(()),
            Stage::Arriving => Err(Refusal::new("W7", "first bring on the new arrivals, where your baseline has room")),
            Stage::Reorganising => {
                Err(Refusal::new("W13", "first retire the unit to a free square toward its baseline"))
            }
            _ => Err(self.refuse_deployment(action)),
        }
    }

    fn perform(&mut self, action: Action, umpire: &mut Umpire) {
        match (self.state.stage, action.piece(), action.target()) {
            (Stage::Begin, ..) => self.begin_deployment(self.attacker().enemy()),
            (Stage::Deploying | Stage::Arriving, Some(unit), Target::Cell(cell)) => self.bring_on(unit, cell, umpire),
            (Stage::Mining, _, Target::Cell(cell)) => self.lay_mines(cell, umpire),
            (Stage::Ordering(called), Some(unit), _) => self.call_forward(unit, called),
            (Stage::Ordering(_), None, _) => self.end_deployment(umpire),
            (Stage::Reorganising, Some(unit), Target::Cell(cell)) => self.retire(unit, Some(cell), umpire),
            _ => self.obey(action, umpire),
        }
    }

    fn suppose_turn(&mut self, piece: PieceId) {
        self.field.active = self.field.side(piece);
        self.field.turn = self.field.turn.max(1);
        self.field.unmark(piece, FIRED);
        self.state.pending.clear();
        self.state.stage = Stage::Moving;
    }

    /// An attack is over with its one roll.
    fn is_resolving(&self) -> bool {
        false
    }

    fn breaks_at(&self, side: Side) -> Option<BreakingPoint> {
        Some(BreakingPoint::at(score::breaking_point(&self.field.scenario, side), "W8"))
    }

    fn is_disordered(&self, piece: PieceId) -> bool {
        self.field.has(piece, DISRUPTED)
    }

    fn reach(&self, piece: PieceId) -> Vec<Cell> {
        self.moves(piece).to_vec()
    }

    fn turns_along(&self, piece: PieceId, spots: &[Spot]) -> Option<u16> {
        self.field.table().moves_through(spots, |_| true, |stride, from, to| self.stride(piece, stride, from, to))
    }

    fn in_sight(&self, side: Side, from: Cell, to: Cell) -> bool {
        self.sees(side, from, to, &[])
    }

    fn threatens(&self, piece: PieceId, cell: Cell) -> bool {
        self.covers(piece, cell)
    }
}
