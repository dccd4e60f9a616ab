//! Colonial Elements: Sudan-style battles on a free table. The numbers cited are those of `docs/rules/colonial.md`.

mod book;
mod bound;
mod card;
mod combat;
mod command;
mod contact;
mod counsel;
mod describe;
mod foresight;
mod generate;
mod ground;
mod movement;
mod numbers;
mod orders;
mod overrule;
mod places;
mod placing;
mod profile;
mod reference;
mod state;
mod terrain;
mod verbs;
mod vet;

use std::sync::Arc;

pub(super) use book::RULE_BOOK;
use ground::Ground;
use profile::{Profile, Troops, Weapon};
use state::{Pips, Stage, State};

use crate::battle::{Field, Piece, Ruleset, keeps_field_and_state, require};
use crate::dice::Umpire;
use crate::table::{Frame, Line};
use crate::{
    Action, Cell, Choice, Decision, PieceId, PieceSetup, Place, Refusal, Scenario, Side, Spot, VerbKind, Zone,
};
use crate::{BySide, Proposal};
use numbers::Numbers;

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
    weapons: Vec<Option<Weapon>>,
    numbers: BySide<&'static Numbers>,
    ground: Ground,
    baselines: BySide<Frame>,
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

/// A piece as the scenario leaves it. C2: a boat with no waterway stays off the table, and its load marches.
fn muster(scenario: &Scenario, ground: &Ground, setup: &PieceSetup) -> Piece {
    let (piece, is_lurking) = (Piece::mustered(setup), Profile::of(scenario, setup).troops == Troops::Lurkers);
    let is_stranded = |setup: &PieceSetup| {
        let way = Profile::of(scenario, setup).way();
        setup.pose.is_none() && way.is_some_and(|way| ground.plots.iter().all(|plot| plot.land != way))
    };
    let place = match setup.aboard {
        Some(carrier) if !is_stranded(scenario.piece(carrier)) => Place::Aboard(carrier),
        _ if is_stranded(setup) => Place::Withdrawn,
        _ if is_lurking && setup.pose.is_none() => Place::OnCall,
        _ => piece.place,
    };
    Piece { place, gauge: (is_lurking && setup.pose.is_some()).into(), ..piece }
}

impl Colonial {
    fn new(scenario: Arc<Scenario>) -> Self {
        let profiles = scenario.pieces.iter().map(|setup| Profile::of(&scenario, setup)).collect();
        let ground = Ground::of(&scenario);
        let baselines = BySide::from_fn(|side| placing::baseline(&scenario, &ground, side));
        let pieces = scenario.pieces.iter().map(|setup| muster(&scenario, &ground, setup)).collect();
        let numbers = BySide::from_fn(|side| Numbers::of(&scenario, side));
        let arm = |it: &PieceSetup| numbers[it.side].weapon(Profile::of(&scenario, it), it.traits.word(book::WEAPON));
        let weapons = scenario.pieces.iter().map(arm).collect();
        let fixed = Arc::new(Fixed { profiles, weapons, numbers, ground, baselines });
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

    fn weapon(&self, piece: PieceId) -> Option<Weapon> {
        self.fixed.weapons[piece.index()]
    }

    fn numbers(&self, side: Side) -> &'static Numbers {
        self.fixed.numbers[side]
    }

    /// Wherever he is, even if dead.
    fn general(&self, side: Side) -> Option<PieceId> {
        self.field.army(side).find(|&piece| self.profile(piece).troops == Troops::General)
    }

    fn is_giving_orders(&self) -> bool {
        matches!(self.state.stage, Stage::Deploying | Stage::Moving | Stage::Supposed)
    }

    /// Those that cost little to list.
    fn other_options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        let stage = self.state.stage;
        if stage == Stage::Begin && piece.is_none() {
            choices.push(verbs::BEGIN.alone().into());
        }
        if matches!(stage, Stage::Moving | Stage::Supposed) {
            self.place_options(piece, choices);
        }
        if matches!(stage, Stage::Combat | Stage::Supposed) {
            self.combat_options(piece, choices);
        }
    }

    /// Whether an action is one for the rules of combat to judge.
    fn is_for_combat(&self, action: Action) -> bool {
        let is_an_attack = matches!(action.verb().kind(), VerbKind::Attack | VerbKind::Answer);
        self.state.stage == Stage::Combat || self.state.stage == Stage::Supposed && is_an_attack
    }
}

impl Ruleset for Colonial {
    keeps_field_and_state!();

    fn step(&mut self, umpire: &mut Umpire) -> bool {
        if self.state.stage == Stage::Deploying { self.step_deployment(umpire) } else { self.step_combat(umpire) }
    }

    fn decision(&self) -> Decision {
        match self.state.stage {
            Stage::Combat | Stage::Supposed => self.combat_decision(),
            _ => Decision { side: self.field.active, standing: None },
        }
    }

    fn options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        if self.is_giving_orders() {
            self.order_options(piece, choices);
        }
        self.other_options(piece, choices);
    }

    fn can_act(&self, piece: PieceId) -> bool {
        if self.state.stage == Stage::Combat {
            return self.may_attack_now(piece);
        }
        let mut choices = Vec::new();
        self.other_options(Some(piece), &mut choices);
        !choices.is_empty() || self.is_giving_orders() && self.has_orders_for(piece)
    }

    fn any_option(&self, piece: PieceId, whim: u32) -> Option<Action> {
        if self.state.stage == Stage::Moving && self.field.side(piece) != self.field.active {
            return None;
        }
        let mut choices = Vec::new();
        self.other_options(Some(piece), &mut choices);
        if choices.is_empty() && self.is_giving_orders() && self.errands(piece).next().is_none() {
            return self.any_spot(piece, whim);
        }
        if self.is_giving_orders() {
            self.order_options(Some(piece), &mut choices);
        }
        Choice::any_of(&choices, whim)
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match self.state.stage {
            Stage::Begin => require(action.verb() == verbs::BEGIN, "C6", "the battle has not begun"),
            Stage::Deploying => self.check_order(action),
            _ if self.is_for_combat(action) => self.check_combat(action),
            _ if places::VERBS.contains(&action.verb()) => self.check_place_order(action),
            _ => self.check_order(action),
        }
    }

    fn perform(&mut self, action: Action, umpire: &mut Umpire) {
        match self.state.stage {
            Stage::Begin => self.begin_deployment(),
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
        self.suppose_combat();
    }

    fn is_resolving(&self) -> bool {
        self.is_resolving_combat()
    }

    fn reach(&self, _piece: PieceId) -> Vec<Cell> {
        Vec::new()
    }

    fn turns_along(&self, piece: PieceId, spots: &[Spot]) -> Option<u16> {
        self.turns_to_follow(piece, spots)
    }

    fn in_sight(&self, _side: Side, from: Cell, to: Cell) -> bool {
        let [from, to] = [from.min(to), from.max(to)].map(|cell| self.field.table().middle(cell));
        self.ground().is_clear(Line::new(from, to))
    }

    fn threatens(&self, piece: PieceId, cell: Cell) -> bool {
        self.can_shoot_into(piece, cell)
    }

    fn zones(&self, piece: PieceId) -> Vec<Zone> {
        [self.order_zones(piece), self.combat_zones(piece)].concat()
    }

    /// C6, C7 and C11: lurkers, and whatever was to start the battle, until they are put on the table.
    fn is_secret(&self, piece: PieceId) -> bool {
        let is_late = self.field.scenario.piece(piece).arrives.is_some_and(|turn| turn > 1);
        match self.field[piece].place {
            Place::Due => !is_late && self.field.passengers(piece).next().is_none(),
            place => place == Place::OnCall,
        }
    }

    fn propose(&self, wish: Action) -> Option<Proposal> {
        match wish.verb() {
            _ if !self.is_giving_orders() => None,
            verb if verb == places::REJOIN => self.propose_rejoining(wish),
            _ => self.propose_order(wish),
        }
    }

    fn companions(&self, piece: PieceId) -> Vec<PieceId> {
        self.board().group_of(piece).map(|group| group.pieces().skip(1).collect()).unwrap_or_default()
    }
}
