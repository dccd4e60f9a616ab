//! What this rule set reports to an opponent about elements, ground and PIPs.

use super::Colonial;
use super::command::EYESHOT;
use super::profile::{BASE_WIDTH, Medium, Troops, paces};
use super::state::MOVED;
use super::terrain::{Land, Lands};
use super::verbs::MOVE;
use crate::battle::Foresee;
use crate::table::{Point, Shape};
use crate::{Action, Footing, Lie, Mettle, Onset, Opening, PieceId, Prospect, Side, VerbKind};

/// In elements of two army points. A general's death may lose the battle, and a place costs four points.
const GENERAL: f32 = 3.0;
const PLACE: f32 = 2.0;
/// What is left of the ease of bad going for its breaking up a group.
const DISORDER: f32 = 0.75;

impl Colonial {
    fn worth(&self, piece: PieceId) -> f32 {
        let points = |piece| f32::from(self.profile(piece).points) / 2.0;
        let own = if self.profile(piece).troops == Troops::General { GENERAL } else { points(piece) };
        let place = if self.is_sheltered(piece) || !self.profile(piece).is_troops() { PLACE } else { 0.0 };
        own + place + self.field.passengers(piece).map(points).sum::<f32>()
    }

    /// Garrisons and lurkers keep to their ground, and an empty transport has nowhere to go.
    fn stays_put(&self, piece: PieceId) -> bool {
        match self.profile(piece).troops {
            Troops::Camp | Troops::Denizens | Troops::Lurkers => true,
            Troops::Transport => self.field.passengers(piece).next().is_none(),
            Troops::General => false,
            _ => self.is_sheltered(piece),
        }
    }
}

impl Foresee for Colonial {
    fn copy(&self) -> Box<dyn Foresee> {
        Box::new(self.clone())
    }

    fn mettle(&self, piece: PieceId) -> Mettle {
        let profile = self.profile(piece);
        let charges = profile.is_troops()
            && !matches!(profile.troops, Troops::General | Troops::Artillery | Troops::Transport)
            && !self.is_sheltered(piece);
        Mettle {
            worth: self.worth(piece),
            pace: if self.stays_put(piece) { 0.0 } else { paces(profile.good) },
            ranges: charges.then_some(0.0).into_iter().chain(self.weapon(piece).map(|it| it.range())).collect(),
            is_handy: profile.is_carrier() || self.weapon(piece).is_some_and(|it| it.is_handy),
            command: if profile.troops == Troops::General { EYESHOT } else { 0.0 },
            ..Mettle::of(&self.field, piece, profile.footprint())
        }
    }

    fn footing(&self, piece: PieceId, centre: Point) -> Footing {
        let profile = self.profile(piece);
        let lands = self.ground().under(&Shape::Disc { centre, radius: 0.4 * BASE_WIDTH });
        let share = |pace: u16| f32::from(pace) / f32::from(profile.good.max(1));
        let is_bad = profile.medium == Medium::Land && lands.is_bad_for(profile);
        let ease = match profile.medium {
            Medium::Water => self.ground().covers(centre, Land::Waterway).into(),
            Medium::Rail => lands.has(Land::Railway).into(),
            Medium::Land if lands.has_any(Lands::TOWNS.with(Land::Cliff).with(Land::Waterway)) => 0.0,
            Medium::Land if lands.has(Land::River) && !lands.has(Land::Road) => {
                DISORDER * share(profile.pace_in_a_river())
            }
            Medium::Land if is_bad => DISORDER * share(profile.bad),
            Medium::Land => 1.0,
        };
        let is_a_handicap = is_bad && !profile.is_at_home_in_bad_going();
        let pace = paces(if is_bad { profile.bad } else { profile.good });
        Footing { ease, pace, is_cover: lands.has_any(Lands::HILLS.with(Land::Woods)) && !is_a_handicap, is_a_handicap }
    }

    fn go_alike(&self, piece: PieceId, friend: PieceId) -> bool {
        std::ptr::eq(self.profile(piece), self.profile(friend))
    }

    fn is_in_contact(&self, piece: PieceId) -> bool {
        self.is_in_close_combat(piece)
    }

    fn lie(&self, piece: PieceId) -> Lie {
        let lands = self.base(piece).map(|base| self.ground().under(&base.shape())).unwrap_or_default();
        Lie(lands.bits() << 1 | u32::from(self.hold_of(piece).is_some()))
    }

    fn to_spare(&self, side: Side) -> f32 {
        f32::from(self.breaking_point(side).saturating_sub(self.points_lost(side))) / 2.0
    }

    fn foresee(&self, attacker: PieceId, target: PieceId, opening: Opening) -> Option<Prospect> {
        match opening {
            Opening::Now(_) => self.prospect_now(attacker, target),
            Opening::Next => self.prospect_of_a_later_shot(attacker, target),
            Opening::From(range) if range == 0.0 && self.is_engaged(attacker) => None,
            Opening::From(range) => self.match_up(attacker, target, Onset::at(range)),
            Opening::Pressed(onset) => self.match_up(attacker, target, onset),
        }
    }

    fn foresee_attack(&self, attack: Action) -> Option<Prospect> {
        self.prospect_as_they_stand(attack, true)
    }

    fn cost(&self, action: Action) -> u8 {
        match (action.verb().kind(), action.piece()) {
            (VerbKind::Attack, _) | (_, None) => 0,
            (VerbKind::Place, Some(piece)) => self.placing(piece).map_or(1, |(_, cost)| cost),
            _ => self.cost_of(action.party(&self.field.scenario)),
        }
    }

    fn suppose_paid(&mut self, action: Action) {
        self.spend(self.cost(action));
        if action.verb() == MOVE {
            action.party(&self.field.scenario.clone()).for_each(|piece| self.field.mark(piece, MOVED));
        }
    }
}
