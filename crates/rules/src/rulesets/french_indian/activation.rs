//! F1, F2 and F6: what a unit can be activated for, and the roll. Options and refusals come from the same checks.

use super::profile::Class;
use super::routes::{Route, Routes};
use super::state::{ACTED, Attack, Order, Step, Strike};
use super::{FrenchIndian, verbs};
use crate::battle::{Lottery, require};
use crate::dice::{Die, Roll, Umpire};
use crate::{Action, Activation, Cell, Choice, Gait, PieceId, Refusal};

/// The squares within a move of two.
const USUAL_ORDERS: usize = 24;

impl FrenchIndian {
    /// F2: the leader who would give a unit re-rolls in this square: its own, or a commander next to it.
    pub(super) fn leader_over(&self, unit: PieceId, cell: Cell) -> Option<PieceId> {
        let (side, beside) = (self.field.side(unit), self.field.table().neighbours(cell));
        let mut leaders = beside.iter().filter_map(|&next| self.field.leader_at(next, side));
        self.field.leader_with(unit).or_else(|| leaders.find(|&leader| self.profile(leader).class == Class::Commander))
    }

    pub(super) fn leader_of(&self, unit: PieceId) -> Option<PieceId> {
        self.leader_over(unit, self.field.cell(unit)?)
    }

    /// The square of a unit that may be activated now.
    fn check_unit(&self, unit: PieceId) -> Result<Cell, Refusal> {
        require(self.field.side(unit) == self.field.active, "F3", "that piece is the enemy's")?;
        require(!self.profile(unit).is_leader(), "F2", "a leader stays with his unit, so activate the unit")?;
        let cell = self.square_of(unit)?;
        require(!self.field.has(unit, ACTED), "F6", "that unit has already acted or rallied this turn")?;
        Ok(cell)
    }

    /// The score that activates a unit for an order, if it could carry the order out.
    pub(super) fn needs_for(&self, unit: PieceId, order: Order) -> Result<u8, Refusal> {
        let (profile, from) = (self.profile(unit), self.square_of(unit)?);
        match order {
            Order::Move(cell) => self.route_to(unit, cell).map(|route| route.needs),
            Order::Skirmish(cell) => {
                let needs = profile.skirmish.ok_or(Refusal::new("F1", "this unit cannot move and shoot"))?;
                require(self.field.table().distance(from, cell) <= 1, "F1", "it moves one square, and then shoots")?;
                let is_direct = self.route_to(unit, cell)?.via.is_none();
                require(is_direct, "F7", "a unit next to an enemy may step only to a square that is next to none")?;
                require(self.has_shot_from(unit, cell), "F9", "there is no enemy to shoot from that square")?;
                Ok(needs)
            }
            Order::Attack(attack, target) => {
                let reason = match attack {
                    Attack::Charge => "this unit never charges",
                    _ => "this unit never fires a volley",
                };
                let needs = profile.needs_to(attack).ok_or(Refusal::new("F1", reason))?;
                self.check_strike(Strike { attacker: unit, attack, target }, from).map(|()| needs)
            }
            Order::Exit => {
                self.field.check_exit(unit)?;
                profile.in_the_open.map(|pace| pace.needs).ok_or(Refusal::new("F1", "medium artillery never moves"))
            }
        }
    }

    fn has_shot_from(&self, unit: PieceId, cell: Cell) -> bool {
        !self.targets(unit, Attack::Shoot, cell).is_empty()
    }

    pub(super) fn check_activation(&self, action: Action) -> Result<(), Refusal> {
        match verbs::order_in(action) {
            Some((unit, order)) => self.check_unit(unit).and_then(|_| self.needs_for(unit, order)).map(drop),
            None => require(
                action.verb() == verbs::END,
                "F6",
                "nothing calls for that now: activate a unit or end the turn",
            ),
        }
    }

    /// Offers every order that a unit could carry out, with the score that it needs.
    fn orders(&self, unit: PieceId, from: Cell, mut offer: impl FnMut(Order, u8)) {
        let routes = self.routes(unit);
        routes.iter().for_each(|route| offer(Order::Move(route.end), route.needs));
        self.other_orders(unit, from, || routes, offer);
    }

    /// All but its moves. Its routes are asked for only if it may step and shoot.
    fn other_orders(
        &self,
        unit: PieceId,
        from: Cell,
        routes: impl FnOnce() -> Routes,
        mut offer: impl FnMut(Order, u8),
    ) {
        let profile = self.profile(unit);
        let near = self.enemies_near(unit, from, profile.range + u16::from(profile.skirmish.is_some()));
        if let Some(needs) = profile.skirmish.filter(|_| !near.is_empty()) {
            let has_a_shot = |route: &&Route| {
                route.via.is_none() && self.targets_among(&near, unit, Attack::Shoot, route.end).next().is_some()
            };
            routes().iter().filter(has_a_shot).for_each(|route| offer(Order::Skirmish(route.end), needs));
        }
        if let Some(pace) = profile.in_the_open.filter(|_| self.field.check_exit(unit).is_ok()) {
            offer(Order::Exit, pace.needs);
        }
        for (attack, needs) in
            Attack::ORDERED.into_iter().filter_map(|attack| Some((attack, profile.needs_to(attack)?)))
        {
            self.targets_among(&near, unit, attack, from)
                .for_each(|target| offer(Order::Attack(attack, target), needs));
        }
    }

    pub(super) fn activation_options(&self, unit: PieceId, choices: &mut Vec<Choice>) {
        let Ok(from) = self.check_unit(unit) else { return };
        let rerolls = self.leader_over(unit, from).is_some();
        choices.reserve(USUAL_ORDERS);
        self.orders(unit, from, |order, needs| {
            choices.push(Choice {
                attacks_after: matches!(order, Order::Skirmish(_)),
                activation: Some(Activation { needs, rerolls }),
                ..order.given_to(unit).into()
            })
        });
    }

    pub(super) fn draw_order(&self, unit: PieceId, whim: u32) -> Option<Action> {
        let from = self.check_unit(unit).ok().filter(|_| !self.goes_far(unit))?;
        let mut others = Vec::new();
        self.other_orders(unit, from, || self.routes(unit), |order, _| others.push(order.given_to(unit).into()));
        let lottery = Lottery { piece: unit, verb: verbs::MOVE, reach: self.longest_move(unit, from), others: &others };
        lottery.draw(&self.field, whim, |cell| self.route_to(unit, cell).is_ok())
    }

    pub(super) fn can_be_activated(&self, unit: PieceId) -> bool {
        let Ok(from) = self.check_unit(unit) else { return false };
        let mut has_an_order = self.has_a_step(unit, from);
        if !has_an_order {
            self.orders(unit, from, |_, _| has_an_order = true);
        }
        has_an_order
    }

    /// Those that could still be activated in this player turn.
    pub(super) fn ready_units(&self) -> impl Iterator<Item = PieceId> {
        self.field.army(self.field.active).filter(|&unit| self.can_be_activated(unit))
    }

    pub(super) fn activate(&mut self, unit: PieceId, order: Order, umpire: &mut Umpire) {
        self.field.mark(unit, ACTED);
        // An attack's odds suppose that the unit is activated.
        if umpire.is_weighing_odds() {
            return self.obey(unit, order, umpire);
        }
        match self.roll_to_activate(unit, order, ("F6", "activation"), umpire) {
            Ok(()) => self.obey(unit, order, umpire),
            Err(rolled) if self.leader_of(unit).is_some() => {
                self.then([Step::FailedActivation { unit, order, rolled }])
            }
            Err(rolled) => self.fail_to_activate(unit, order, rolled, umpire),
        }
    }

    pub(super) fn activate_again(&mut self, unit: PieceId, order: Order, umpire: &mut Umpire) {
        match self.roll_to_activate(unit, order, ("F2", "activation, rolled again"), umpire) {
            Ok(()) => self.obey(unit, order, umpire),
            Err(rolled) => self.fail_to_activate(unit, order, rolled, umpire),
        }
    }

    /// A failure gives the score that was rolled.
    fn roll_to_activate(
        &self,
        unit: PieceId,
        order: Order,
        (rule, purpose): (&'static str, &'static str),
        umpire: &mut Umpire,
    ) -> Result<(), u8> {
        let needs = self.needs_for(unit, order).unwrap_or(NEVER);
        let rolled = umpire.roll(Roll::new(rule, purpose, self.field.side(unit), Die::test(needs)).about(unit));
        if rolled.hits() > 0 { Ok(()) } else { Err(rolled.total() as u8) }
    }

    pub(super) fn fail_to_activate(&mut self, unit: PieceId, order: Order, rolled: u8, umpire: &mut Umpire) {
        umpire.note("F6", self.field.active, || {
            format!("{} The failure ended the turn's activations.", self.failure_in_words(unit, order, rolled))
        });
        self.end_activations(umpire);
    }

    pub(super) fn failure_in_words(&self, unit: PieceId, order: Order, rolled: u8) -> String {
        let deed = match order {
            Order::Move(cell) => format!("move to {cell}"),
            Order::Skirmish(cell) => format!("move to {cell} and shoot"),
            Order::Attack(Attack::Charge, target) => format!("charge {}", self.field.name(target)),
            Order::Attack(Attack::Volley, target) => format!("fire a volley at {}", self.field.name(target)),
            Order::Attack(_, target) => format!("shoot at {}", self.field.name(target)),
            Order::Exit => "leave the table".into(),
        };
        let needs = self.needs_for(unit, order).unwrap_or(NEVER);
        format!("{} rolled {rolled} and needed {needs}+ to {deed}.", self.field.name(unit))
    }

    fn obey(&mut self, unit: PieceId, order: Order, umpire: &mut Umpire) {
        match order {
            Order::Move(cell) => {
                // Nothing befalls a unit on the way, so the way is found only to be told.
                let via = umpire.is_heard().then(|| self.route_to(unit, cell).ok()?.via).flatten();
                self.travel(unit, via, cell, Gait::March, umpire);
            }
            Order::Skirmish(cell) => {
                self.travel(unit, None, cell, Gait::March, umpire);
                self.then([Step::Aim { unit }]);
            }
            Order::Attack(attack, target) => self.strike(Strike { attacker: unit, attack, target }, umpire),
            Order::Exit => self.field.exit(unit, umpire),
        }
    }
}

/// No D6 makes it. Only a save that has been tampered with holds an order that cannot be carried out.
const NEVER: u8 = 7;
