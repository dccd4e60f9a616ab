//! Q2: rolling for actions, and spending them. Options and refusals come from the same checks.

use super::Squads;
use super::profile::Combat;
use super::state::{ACTED, Activation, Step};
use super::verbs::{self, ATTACKS, EXIT, MOVE, Order, ROLLS};
use crate::battle::require;
use crate::dice::{Die, Roll, Umpire};
use crate::table::point;
use crate::words::counted;
use crate::{Action, Choice, Gait, PieceId, Refusal};

/// So many failures end the turn.
pub(super) const TURNOVER: u8 = 2;

impl Squads {
    /// Of the unit that is acting, if it is this one.
    pub(super) fn activation_of(&self, unit: PieceId) -> Option<Activation> {
        self.state.activation.filter(|activation| activation.unit == unit && self.field.pose(unit).is_some())
    }

    pub(super) fn actions_left(&self, unit: PieceId) -> u8 {
        self.activation_of(unit).map_or(0, |activation| activation.actions)
    }

    /// Q3: leaving an enemy takes two actions.
    pub(super) fn cost_of_a_move(&self, unit: PieceId) -> u8 {
        1 + u8::from(self.is_engaged(unit))
    }

    fn check_unit(&self, unit: PieceId) -> Result<(), Refusal> {
        require(self.field.side(unit) == self.field.active, "Q2", "that unit is the enemy's")?;
        require(self.field.pose(unit).is_some(), "Q2", "that unit is not on the table")
    }

    pub(super) fn check_roll(&self, unit: PieceId) -> Result<(), Refusal> {
        self.check_unit(unit)?;
        require(!self.field.has(unit, ACTED), "Q2", "that unit has already rolled this turn")?;
        let is_over = self.state.activation.is_some_and(|activation| activation.is_last);
        require(!is_over, "Q2", "two dice failed, so no other unit may act this turn")
    }

    fn check_acting(&self, unit: PieceId) -> Result<Activation, Refusal> {
        self.check_unit(unit)?;
        require(self.field.has(unit, ACTED), "Q2", "first roll one, two or three dice for its actions")?;
        let activation = self.activation_of(unit).filter(|activation| activation.actions > 0);
        activation.ok_or(Refusal::new("Q2", "that unit has no actions left"))
    }

    /// Whether it can pay for a move, wherever that goes.
    pub(super) fn check_may_move(&self, unit: PieceId) -> Result<(), Refusal> {
        let actions = self.check_acting(unit)?.actions;
        require(actions >= self.cost_of_a_move(unit), "Q3", "moving away from an enemy takes two actions")
    }

    fn check_may_attack(&self, unit: PieceId, all_out: bool) -> Result<(), Refusal> {
        let activation = self.check_acting(unit)?;
        require(!activation.has_attacked, "Q2", "a unit attacks only once in a turn")?;
        require(!all_out || activation.actions >= 2, "Q2", "intensive fire or a powerful attack takes two actions")
    }

    pub(super) fn check_order(&self, action: Action) -> Result<(), Refusal> {
        let Some((unit, order)) = verbs::order_in(action) else {
            require(action.verb() != MOVE, "Q2", "units move one at a time")?;
            return require(action.verb() == verbs::END, "Q2", "nothing calls for that now");
        };
        match order {
            Order::Roll(_) => self.check_roll(unit),
            Order::Move(pose) => self.check_may_move(unit).and_then(|()| self.check_way(unit, point(pose.at()))),
            Order::Exit => self.check_may_move(unit).and_then(|()| self.field.check_exit(unit)),
            Order::Shoot(strike) => self.check_may_attack(unit, strike.all_out).and_then(|()| self.check_shot(strike)),
            Order::Fight(strike) => self.check_may_attack(unit, strike.all_out).and_then(|()| self.check_fight(strike)),
        }
    }

    /// The moves are worked out only if they are asked for.
    pub(super) fn choices(&self, unit: PieceId) -> impl Iterator<Item = Choice> {
        let rolls = self.check_roll(unit).map(|()| ROLLS).into_iter().flatten();
        let rolls = rolls.map(move |roll| Choice { attacks_after: true, ..roll.by(unit).into() });
        let acts = self.check_acting(unit).into_iter().flat_map(move |activation| {
            let attacks_after = !activation.has_attacked && activation.actions > self.cost_of_a_move(unit);
            let moves = self.check_may_move(unit).into_iter().flat_map(move |()| self.destinations(unit));
            let attacks =
                ATTACKS.into_iter().flat_map(move |verb| self.enemies(unit).map(move |it| verb.on(unit, it.0)));
            let others = attacks.chain([EXIT.by(unit)]).filter(|&action| self.check_order(action).is_ok());
            others
                .map(Choice::from)
                .chain(moves.map(move |pose| Choice { attacks_after, ..MOVE.at(unit, pose).into() }))
        });
        rolls.chain(acts)
    }

    /// In actions.
    pub(super) fn cost_of(&self, unit: PieceId, order: Order) -> u8 {
        match order {
            Order::Roll(_) => 0,
            Order::Move(_) | Order::Exit => self.cost_of_a_move(unit),
            Order::Shoot(strike) | Order::Fight(strike) => 1 + u8::from(strike.all_out),
        }
    }

    pub(super) fn obey(&mut self, unit: PieceId, order: Order, umpire: &mut Umpire) {
        if let Order::Roll(dice) = order {
            return self.roll_for_actions(unit, dice, umpire);
        }
        let (cost, is_attack) = (self.cost_of(unit, order), matches!(order, Order::Shoot(_) | Order::Fight(_)));
        if let Some(activation) = &mut self.state.activation {
            activation.actions = activation.actions.saturating_sub(cost);
            activation.has_attacked |= is_attack;
        }
        self.then(is_attack.then_some(Step::CountLosses));
        match (order, self.combat()) {
            (Order::Move(pose), _) => self.field.shift(&[(unit, pose)], Gait::March, umpire),
            (Order::Shoot(strike), Combat::Opposed) => self.shoot_opposed(strike, umpire),
            (Order::Fight(strike), Combat::Opposed) => self.fight_opposed(strike, umpire),
            (Order::Shoot(strike), Combat::Pool) => self.shoot_pool(strike, umpire),
            (Order::Fight(strike), Combat::Pool) => self.assault(strike, umpire),
            (Order::Exit | Order::Roll(_), _) => self.field.exit(unit, umpire),
        }
    }

    /// How many of so many quality dice pass. `verdict` words that number.
    pub(super) fn roll_quality(
        &self,
        unit: PieceId,
        dice: u8,
        (rule, purpose): (&'static str, &'static str),
        verdict: impl Fn(u8) -> String,
        umpire: &mut Umpire,
    ) -> u8 {
        let quality = self.profile(unit).quality;
        let roll = Roll::new(rule, purpose, self.field.side(unit), Die::test(quality)).dice(dice).about(unit);
        umpire.roll_and_tell(roll, |thrown| format!("needed {quality}+ and {}", verdict(thrown.hits()))).hits()
    }

    fn roll_for_actions(&mut self, unit: PieceId, dice: u8, umpire: &mut Umpire) {
        let verdict =
            |actions| if actions == 0 { "got no action".into() } else { format!("got {}", counted(actions, "action")) };
        let actions = self.roll_quality(unit, dice, ("Q2", "actions"), verdict, umpire);
        let is_last = dice - actions >= TURNOVER;
        self.field.mark(unit, ACTED);
        self.state.activation = Some(Activation { unit, actions, has_attacked: false, is_last });
        if is_last {
            let when = if actions == 0 { "ended the turn" } else { "made that the turn's last action" };
            umpire.note("Q2", self.field.active, || format!("The failures {when}."));
        }
        if is_last && actions == 0 {
            self.end_player_turn(umpire);
        }
    }
}
