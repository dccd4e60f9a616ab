//! Squads: science-fiction actions on a free table. The numbers cited are those of `docs/rules/squads.md`.

mod activation;
mod book;
mod card;
mod casualties;
mod counsel;
mod describe;
mod estimates;
mod foresight;
mod generate;
mod ground;
mod movement;
mod notes;
mod numbers;
mod opposed;
mod overrule;
mod pool;
mod profile;
mod reference;
mod state;
mod steps;
mod surroundings;
mod targets;
mod turn;
mod verbs;
mod vet;
mod weapons;

use std::sync::Arc;

pub(super) use book::RULE_BOOK;
use ground::Ground;
use profile::{Combat, Profile};
use state::{ACTED, Activation, State, Step};

use crate::battle::{Field, Mustering, Piece, Ruleset, keeps_field_and_state};
use crate::dice::Umpire;
use crate::table::{Point, Rect, Shape, Sieve, point};
use crate::{Action, BySide, Cell, Choice, Decision, Dice, PieceId, Proposal, Refusal, Scenario, Side, Spot, Zone};
use numbers::Numbers;

#[derive(Clone, Debug)]
struct Squads {
    field: Field,
    state: State,
    fixed: Arc<Fixed>,
}

/// What never changes during a battle.
#[derive(Debug)]
struct Fixed {
    combat: Combat,
    profiles: Vec<Profile>,
    numbers: BySide<&'static Numbers>,
    /// For each piece of terrain.
    ground: Vec<BySide<Ground>>,
    /// Of the terrain.
    sieve: Sieve,
}

impl PartialEq for Squads {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.field == other.field
    }
}

impl Squads {
    fn new(scenario: Arc<Scenario>) -> Self {
        let numbers = BySide::from_fn(|side| Numbers::of(&scenario, side));
        let fixed = Fixed {
            combat: Combat::of(&scenario.options),
            profiles: scenario
                .pieces
                .iter()
                .map(|setup| Profile::of(numbers[setup.side], setup.kind, &setup.traits))
                .collect(),
            ground: scenario
                .terrain
                .iter()
                .map(|feature| BySide::from_fn(|side| Ground::of(&scenario, side, feature)))
                .collect(),
            sieve: Sieve::of(scenario.terrain.iter().map(|feature| feature.area.bounds())),
            numbers,
        };
        let pieces = scenario.pieces.iter().map(Piece::mustered).collect();
        let mut squads = Self { field: Field::new(scenario, pieces), state: State::opening(), fixed: Arc::new(fixed) };
        for unit in squads.field.ids() {
            squads.lose_the_last(unit, squads.field[unit].hits, &mut Umpire::new(&mut Dice::seeded(0), None));
        }
        squads
    }

    fn combat(&self) -> Combat {
        self.fixed.combat
    }

    fn profile(&self, unit: PieceId) -> &Profile {
        &self.fixed.profiles[unit.index()]
    }

    fn numbers(&self, unit: PieceId) -> &'static Numbers {
        self.fixed.numbers[self.field.side(unit)]
    }

    /// None unless it is on the table.
    fn centre(&self, unit: PieceId) -> Option<Point> {
        self.field.pose(unit).map(|pose| point(pose.at()))
    }

    #[inline]
    fn disc(&self, unit: PieceId) -> Option<Shape> {
        self.centre(unit).map(|centre| Shape::Disc { centre, radius: self.profile(unit).radius() })
    }

    /// The units that may come into these bounds.
    #[inline]
    fn units_near(&self, bounds: Rect) -> impl Iterator<Item = (PieceId, Shape)> {
        self.field.near(bounds).filter_map(|unit| Some((unit, self.disc(unit)?)))
    }

    /// A side's units on the table.
    fn units(&self, side: Side) -> impl Iterator<Item = (PieceId, Shape)> {
        self.field.army(side).filter_map(|unit| Some((unit, self.disc(unit)?)))
    }

    fn enemies(&self, unit: PieceId) -> impl Iterator<Item = (PieceId, Shape)> {
        self.units(self.field.side(unit).enemy())
    }

    fn is_mustering(&self) -> bool {
        self.state.muster.side().is_some()
    }
}

impl Ruleset for Squads {
    keeps_field_and_state!(scenario);

    fn step(&mut self, umpire: &mut Umpire) -> bool {
        match self.question() {
            Some(step) => self.take_step(step, umpire),
            None => self.step_muster(umpire),
        }
    }

    fn decision(&self) -> Decision {
        match self.question() {
            Some(Step::Pick(pick)) => Decision {
                side: self.field.side(pick.by),
                standing: Some((&verbs::REPLIES[0], verbs::PICK.by(pick.by))),
            },
            _ => Decision { side: self.state.muster.side().unwrap_or(self.field.active), standing: None },
        }
    }

    fn options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        match (self.question(), piece) {
            (Some(step), _) => choices.extend(step.answers().filter(|one| one.piece() == piece).map(Choice::from)),
            _ if self.is_mustering() => self.muster_options(piece, choices),
            (None, Some(unit)) => choices.extend(self.choices(unit)),
            (None, None) => {
                let forfeits = self.field.army(self.field.active).any(|unit| self.can_act(unit));
                choices.push(Choice { forfeits, ..verbs::END.alone().into() });
            }
        }
    }

    fn can_act(&self, piece: PieceId) -> bool {
        match self.question() {
            Some(step) => step.answers().any(|answer| answer.piece() == Some(piece)),
            None if self.is_mustering() => self.can_be_placed(piece),
            None => self.choices(piece).next().is_some(),
        }
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match self.question() {
            Some(step) => step.check(action),
            None if self.is_mustering() => self.check_muster(action),
            None => self.check_order(action),
        }
    }

    fn perform(&mut self, action: Action, umpire: &mut Umpire) {
        match (self.state.pending.pop(), verbs::order_in(action)) {
            (Some(Step::Pick(pick)), _) => self.pick(pick, action.verb() == verbs::PICK, umpire),
            _ if self.is_mustering() => self.perform_muster(action, umpire),
            (_, Some((unit, order))) => self.obey(unit, order, umpire),
            (_, None) => self.end_player_turn(umpire),
        }
    }

    fn suppose_turn(&mut self, unit: PieceId) {
        self.field.active = self.field.side(unit);
        self.field.turn = self.field.turn.max(1);
        self.field.mark(unit, ACTED);
        self.state.pending.clear();
        self.state.muster.close();
        self.state.activation = Some(Activation { unit, actions: 3, has_attacked: false, is_last: false });
    }

    fn is_resolving(&self) -> bool {
        self.question().is_some_and(|step| step != Step::CountLosses)
    }

    fn reach(&self, _piece: PieceId) -> Vec<Cell> {
        Vec::new()
    }

    fn turns_along(&self, piece: PieceId, spots: &[Spot]) -> Option<u16> {
        self.turns_to_follow(piece, spots)
    }

    fn in_sight(&self, side: Side, from: Cell, to: Cell) -> bool {
        self.sees(side, self.field.table().middle(from.min(to)), self.field.table().middle(from.max(to)))
    }

    fn threatens(&self, unit: PieceId, cell: Cell) -> bool {
        self.covers(unit, self.field.table().middle(cell))
    }

    fn propose(&self, wish: Action) -> Option<Proposal> {
        match verbs::order_in(wish) {
            _ if self.question().is_some() => None,
            _ if self.is_mustering() => self.site(wish.piece()?)?.propose(wish),
            Some((unit, verbs::Order::Move(pose))) => self.propose_move(unit, point(pose.at())),
            Some((unit, verbs::Order::Roll(dice))) => {
                Some(Proposal { note: self.risk_in_words(unit, dice), ..Proposal::plain(wish, self.check(wish)) })
            }
            _ => None,
        }
    }

    fn zones(&self, unit: PieceId) -> Vec<Zone> {
        self.site(unit).map_or_else(|| self.circles(unit), |site| vec![site.zone()])
    }
}
