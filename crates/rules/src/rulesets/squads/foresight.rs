//! What this rule set reports to an opponent about units, ground and actions.

use super::Squads;
use super::profile::Combat;
use super::state::Strike;
use super::verbs::{self, Order, ROLLS};
use crate::battle::Foresee;
use crate::table::{Point, Shape};
use crate::{Action, Footing, Footprint, Gamble, Lie, Mettle, Onset, Opening, PieceId, Prospect, Side};

impl Squads {
    fn chances_of_actions(&self, unit: PieceId, dice: u8) -> [f32; 4] {
        let passes = super::estimates::successes(dice, self.profile(unit).quality);
        [0, 1, 2, 3].map(|actions| passes[actions])
    }

    fn better(&self, strike: Strike, fight: Option<Prospect>, shot: Option<Prospect>) -> Option<Prospect> {
        let share = |loss: f32, unit| loss / f32::from(self.field.strength(unit));
        let net = |it: &Prospect| share(it.target.loss, strike.target) - share(it.attacker.loss, strike.attacker);
        fight.into_iter().chain(shot).max_by(|one, other| net(one).total_cmp(&net(other)))
    }
}

impl Foresee for Squads {
    fn copy(&self) -> Box<dyn Foresee> {
        Box::new(self.clone())
    }

    fn mettle(&self, unit: PieceId) -> Mettle {
        let (profile, contact) = (self.profile(unit), (self.combat() == Combat::Opposed).then_some(0.0));
        Mettle {
            pace: profile.paces[0],
            actions: self.chances_of_actions(unit, ROLLS.len() as u8),
            ranges: contact.into_iter().chain(self.ranges(unit)).collect(),
            ..Mettle::of(&self.field, unit, Footprint::Disc { diameter: profile.diameter })
        }
    }

    fn footing(&self, unit: PieceId, centre: Point) -> Footing {
        let (profile, is_cover) = (self.profile(unit), self.cover_at(unit, centre).is_some());
        let disc = Shape::Disc { centre, radius: profile.radius() };
        let is_barred = self.is_built_on(unit, &disc);
        let ease = if is_barred { 0.0 } else { profile.paces[usize::from(is_cover)] / profile.paces[0] };
        Footing {
            ease: ease as f32,
            pace: profile.paces[usize::from(is_cover)],
            is_cover: is_cover && !profile.is_big(),
            is_a_handicap: false,
        }
    }

    fn go_alike(&self, unit: PieceId, friend: PieceId) -> bool {
        let [own, other] = [unit, friend].map(|unit| self.profile(unit)).map(|it| (it.paces, it.diameter, it.is_big()));
        own == other
    }

    fn is_in_contact(&self, unit: PieceId) -> bool {
        self.is_engaged(unit)
    }

    fn lie(&self, unit: PieceId) -> Lie {
        Lie(self.is_in_cover(unit).into())
    }

    fn to_spare(&self, side: Side) -> f32 {
        self.breaking_point(side).saturating_sub(self.units_gone(side)).into()
    }

    fn has_sight(&self, unit: PieceId, from: Point, to: Point) -> bool {
        self.sees(self.field.side(unit), from, to)
    }

    fn foresee(&self, attacker: PieceId, target: PieceId, opening: Opening) -> Option<Prospect> {
        let strike = Strike {
            attacker,
            target,
            all_out: matches!(opening, Opening::Now(2..) | Opening::Pressed(Onset { is_all_out: true, .. })),
        };
        let has_attacked = self.activation_of(attacker).is_none_or(|activation| activation.has_attacked);
        let closest = if self.combat() == Combat::Pool { self.numbers(attacker).assault_range() } else { 0.0 };
        match opening {
            Opening::Now(actions) if actions == 0 || has_attacked => None,
            Opening::From(range) if range <= closest => Some(self.estimate_fight(strike)),
            Opening::From(range) => self.estimate_shot(strike, range, true),
            Opening::Pressed(Onset { range, .. }) => {
                let fight = (range <= closest).then(|| self.estimate_fight(strike));
                self.better(strike, fight, (range > 0.0).then(|| self.estimate_shot(strike, range, true)).flatten())
            }
            _ => {
                let fight = self.check_fight(strike).ok().map(|()| self.estimate_fight(strike));
                let shot = self.check_shot(strike).ok().and_then(|()| self.estimate_legal_shot(strike));
                self.better(strike, fight, shot)
            }
        }
    }

    fn foresee_attack(&self, attack: Action) -> Option<Prospect> {
        match verbs::order_in(attack)?.1 {
            Order::Shoot(strike) => self.estimate_legal_shot(strike),
            Order::Fight(strike) => Some(self.estimate_fight(strike)),
            _ => None,
        }
    }

    fn cost(&self, action: Action) -> u8 {
        verbs::order_in(action).map_or(0, |(unit, order)| self.cost_of(unit, order))
    }

    fn suppose_paid(&mut self, action: Action) {
        let cost = self.cost(action);
        if let Some(activation) = &mut self.state.activation {
            activation.actions = activation.actions.saturating_sub(cost);
        }
    }

    fn own_actions(&self, unit: PieceId) -> u8 {
        self.actions_left(unit)
    }

    fn gamble(&self, roll: Action) -> Option<Gamble> {
        let (unit, Order::Roll(dice)) = verbs::order_in(roll)? else { return None };
        Some(Gamble { actions: self.chances_of_actions(unit, dice), risk: self.profile(unit).risk(dice) as f32 })
    }
}
