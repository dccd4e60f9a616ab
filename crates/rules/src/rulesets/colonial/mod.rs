//! Colonial Elements: Sudan-style battles on a free table. The numbers cited are those of `docs/rules/colonial.md`.

mod book;
mod bound;
mod combat;
mod contact;
mod counsel;
mod describe;
mod generate;
mod ground;
mod orders;
mod places;
mod profile;
mod state;
mod terrain;
mod verbs;
mod vet;

use std::sync::Arc;

pub(super) use book::RULE_BOOK;
use ground::Ground;
use profile::{Profile, Troops, Weapon};
use state::{Pips, Stage, State};

use crate::battle::{Field, Piece, Ruleset, require};
use crate::dice::Umpire;
use crate::table::Line;
use crate::{
    Action, Cell, Choice, Decision, PieceId, PieceSetup, Place, Refusal, Scenario, Side, VerbKind, Zone,
};

#[derive(Clone, Debug)]
struct Colonial {
    field: Field,
    state: State,
    fixed: Arc<Fixed>,
}

/// What never changes during a battle.
#[derive(Debug)]
struct Fixed {
    profiles: Vec<&'static Profile>,
    ground: Ground,
}

impl PartialEq for Colonial {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.field == other.field
    }
}

/// C6: the defender is the side that moves first.
fn defender(scenario: &Scenario) -> Side {
    scenario.first.unwrap_or(Side::First)
}

impl Colonial {
    fn new(scenario: Arc<Scenario>) -> Self {
        let profiles = scenario.pieces.iter().map(|setup| Profile::called(setup.kind)).collect();
        let fixed = Arc::new(Fixed { profiles, ground: Ground::of(&scenario) });
        let muster = |setup: &PieceSetup| {
            let piece = Piece::mustered(setup);
            Piece { place: setup.aboard.map_or(piece.place, Place::Aboard), ..piece }
        };
        let pieces = scenario.pieces.iter().map(muster).collect();
        Self { field: Field::new(scenario, pieces), state: State::default(), fixed }
    }

    fn defender(&self) -> Side {
        defender(&self.field.scenario)
    }

    fn profile(&self, piece: PieceId) -> &'static Profile {
        self.fixed.profiles[piece.index()]
    }

    fn ground(&self) -> &Ground {
        &self.fixed.ground
    }

    /// C2: a gunboat or a train has the one that its scenario names.
    fn weapon(&self, piece: PieceId) -> Option<Weapon> {
        let named = self.field.scenario.piece(piece).traits.word(book::WEAPON);
        let mounted = Weapon::MOUNTED.into_iter().find(|&(word, _)| Some(word) == named);
        mounted.map(|(_, weapon)| weapon).or(self.profile(piece).weapon)
    }

    /// Wherever he is, even if dead.
    fn general(&self, side: Side) -> Option<PieceId> {
        self.field.army(side).find(|&piece| self.profile(piece).troops == Troops::General)
    }

    /// Whether an action is one for the rules of combat to judge.
    fn is_for_combat(&self, action: Action) -> bool {
        let is_an_attack = matches!(action.verb().kind(), VerbKind::Attack | VerbKind::Answer);
        self.state.stage == Stage::Combat || self.state.stage == Stage::Supposed && is_an_attack
    }
}

impl Ruleset for Colonial {
    fn field(&self) -> &Field {
        &self.field
    }

    fn step(&mut self, umpire: &mut Umpire) -> bool {
        self.step_combat(umpire)
    }

    fn decision(&self) -> Decision {
        match self.state.stage {
            Stage::Combat | Stage::Supposed => self.combat_decision(),
            _ => Decision { side: self.field.active, standing: None },
        }
    }

    fn options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        let stage = self.state.stage;
        if stage == Stage::Begin && piece.is_none() {
            choices.push(verbs::BEGIN.alone().into());
        }
        if matches!(stage, Stage::Moving | Stage::Supposed) {
            self.order_options(piece, choices);
            self.place_options(piece, choices);
        }
        if matches!(stage, Stage::Combat | Stage::Supposed) {
            self.combat_options(piece, choices);
        }
    }

    fn can_act(&self, piece: PieceId) -> bool {
        let mut choices = Vec::new();
        self.options(Some(piece), &mut choices);
        !choices.is_empty()
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match self.state.stage {
            Stage::Begin | Stage::Deploying => require(action.verb() == verbs::BEGIN, "C6", "the battle has not begun"),
            _ if self.is_for_combat(action) => self.check_combat(action),
            _ if places::VERBS.contains(&action.verb()) => self.check_place_order(action),
            _ => self.check_order(action),
        }
    }

    fn perform(&mut self, action: Action, umpire: &mut Umpire) {
        match self.state.stage {
            Stage::Begin | Stage::Deploying => self.begin_turn(umpire),
            _ if self.is_for_combat(action) => self.perform_combat(action, umpire),
            _ if places::VERBS.contains(&action.verb()) => self.obey_place_order(action, umpire),
            _ => self.obey(action, umpire),
        }
    }

    /// An element that has moved still counts as having moved, since its attack may depend on that.
    fn suppose_turn(&mut self, piece: PieceId) {
        (self.field.active, self.field.turn) = (self.field.side(piece), self.field.turn.max(1));
        (self.state.stage, self.state.pips) = (Stage::Supposed, Pips { rolled: 6, left: 6 });
        self.state.pending.clear();
        self.suppose_combat(piece);
    }

    fn is_resolving(&self) -> bool {
        self.is_resolving_combat()
    }

    fn reach(&self, _piece: PieceId) -> Vec<Cell> {
        Vec::new()
    }

    fn in_sight(&self, from: Cell, to: Cell) -> bool {
        let [from, to] = [from.min(to), from.max(to)].map(|cell| self.field.table().middle(cell));
        self.ground().is_clear(Line::new(from, to))
    }

    fn threatens(&self, piece: PieceId, cell: Cell) -> bool {
        self.can_shoot_into(piece, cell)
    }

    fn zones(&self, piece: PieceId) -> Vec<Zone> {
        self.combat_zones(piece)
    }

    fn state(&self) -> serde_json::Result<serde_json::Value> {
        serde_json::to_value(&self.state)
    }

    fn restore(&mut self, field: Field, state: serde_json::Value) -> serde_json::Result<bool> {
        (self.field, self.state) = (field, serde_json::from_value(state)?);
        Ok(self.state.fits(&self.field))
    }
}
