//! What Mowabe reports to an opponent. Its dice are counted by the rules' own code, and only their effect is estimated.

mod toll;

use super::profile::{Bonus, Calibre, Hull, Profile};
use super::state::{MOVED, ORDERED, SET_UP};
use super::{Mowabe, verbs};
use crate::battle::Advise;
use crate::{Action, Cell, Going, PieceId, Post, Prospect, Purpose, Standing, Toll, Verb};

/// M7: any unit gives a token, so a good one is worth only a little more than a poor one.
const WORTH_OF_A_TOKEN: f32 = 0.8;
const WORTH_OF_A_MEAN_HIT: f32 = 0.2;
/// M8: an officer's loss costs orders for the rest of the battle.
const WORTH_OF_AN_OFFICER: f32 = 0.6;
const WORTH_OF_GROUND_STAFF: f32 = 0.2;

impl Advise for Mowabe {
    fn orders_left(&self) -> u16 {
        self.state.orders.left
    }

    fn has_order(&self, piece: PieceId) -> bool {
        self.field.has(piece, ORDERED)
    }

    fn standing(&self, piece: PieceId) -> Standing {
        let (profile, is_aloft) = (self.profile(piece), self.field.is_aloft(piece));
        let punch = punch(profile);
        Standing {
            strength: self.field.strength(piece),
            worth: match profile.kind.counts {
                true => WORTH_OF_A_TOKEN + WORTH_OF_A_MEAN_HIT * punch,
                false if profile.is_officer() => WORTH_OF_AN_OFFICER,
                false => WORTH_OF_GROUND_STAFF,
            },
            punch,
            range: profile.range(),
            pace: profile.kind.pace,
            attack_pace: profile.battle_pace,
            attack_range: profile.range(),
            mobility: if profile.flies() { 0 } else { 1 + profile.kind.footing as u8 },
            ready: punch > 0.0
                && profile.flies() == is_aloft
                && (!profile.kind.sets_up || self.field.has(piece, SET_UP)),
            prepares: profile.kind.sets_up,
            endurance: is_aloft.then_some(self.field[piece].gauge),
            supplies: profile.kind.refuels,
            brittleness: 0.0,
            command: 0,
        }
    }

    fn terrain(&self, piece: PieceId, cell: Cell) -> Going {
        let (profile, ground) = (self.profile(piece), self.ground_for(self.field.side(piece), cell));
        match (ground.admits(profile), ground.stops) {
            _ if profile.flies() => Going::Open,
            (false, _) => Going::Barred,
            (true, true) => Going::Stops,
            (true, false) => Going::Open,
        }
    }

    fn post(&self, piece: PieceId, cell: Cell) -> Post {
        let moved = self.field.has(piece, MOVED) || self.field.cell(piece) != Some(cell);
        let bare = Post::bare(piece, cell, moved);
        if self.field.is_aloft(piece) {
            return bare;
        }
        let (profile, side) = (self.profile(piece), self.field.side(piece));
        let ground = self.ground_for(side, cell);
        let (friends, enemies_beside) =
            (self.field.friends_beside(piece, cell), self.field.count_beside(cell, side.enemy()));
        let led = !profile.is_officer() && self.field.leader_with(piece).or(self.field.leader_at(cell, side)).is_some();
        let steady = !profile.is_officer() && (profile.hull != Hull::None || ground.supports || friends >= 2);
        let room = self.room_to_retreat(piece, cell);
        Post { cover: ground.cover, supported: steady || led, led, steady, enemies_beside, room, ..bare }
    }

    fn prospect(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let distance = self.field.table().distance(attacker.cell, target.cell);
        if distance > self.profile(attacker.piece).range() {
            return None;
        }
        let is_clear = distance <= 1 && !self.field.is_aloft(target.piece)
            || !self.is_pinned(attacker, target) && self.would_see(attacker, target);
        is_clear.then(|| self.best_attack(attacker, target, distance))?
    }

    fn prospect_on_closing(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let profile = self.profile(attacker.piece);
        let distance = self.field.table().distance(attacker.cell, target.cell);
        let arrives = profile.battle_pace > 0 && distance <= profile.range() + u16::from(profile.battle_pace);
        arrives.then(|| self.best_attack(&Post { moved: true, ..*attacker }, target, distance.min(profile.range())))?
    }

    fn purpose(&self, task: Action) -> Option<Purpose> {
        let purposes = [
            (verbs::LAND, Purpose::Land),
            (verbs::SET_UP, Purpose::Prepare),
            (verbs::LOAD, Purpose::Embark),
            (verbs::UNLOAD, Purpose::Disembark),
            (verbs::REFUEL, Purpose::Resupply),
            (verbs::TAKE_OFF, Purpose::TakeOff),
            (verbs::EXIT, Purpose::Exit),
        ];
        purposes.into_iter().find(|&(verb, _)| verb == task.verb()).map(|(_, purpose)| purpose)
    }
}

impl Mowabe {
    /// M16, up to [`toll::AMPLE_ROOM`].
    fn room_to_retreat(&self, unit: PieceId, from: Cell) -> u8 {
        let (profile, edge) = (self.profile(unit), self.baseline(self.field.side(unit)));
        let is_free = |&cell: &Cell| {
            self.field.unit_at(cell).is_none_or(|other| other == unit) && self.ground(cell).admits(profile)
        };
        let rear = |cell| self.field.table().rearward(cell, edge).filter(is_free);
        let mut room = 0;
        for first in rear(from) {
            if rear(first).next().is_some() {
                return toll::AMPLE_ROOM;
            }
            room = 1;
        }
        room
    }

    /// M11: next to an enemy, other than a target that is supposed to have left.
    fn is_pinned(&self, attacker: &Post, target: &Post) -> bool {
        let is_beside = |cell| self.field.table().distance(attacker.cell, cell) == 1;
        attacker.enemies_beside > 1 || attacker.enemies_beside == 1 && !self.hex(target.piece).is_some_and(is_beside)
    }

    /// M11, with the hexes that the two have left counted as empty.
    fn would_see(&self, attacker: &Post, target: &Post) -> bool {
        let over_terrain = self.field.is_aloft(attacker.piece) || self.field.is_aloft(target.piece);
        let blocks = |cell| {
            self.field.unit_at(cell).is_some_and(|unit| unit != attacker.piece && unit != target.piece)
                || !over_terrain && self.ground_for(self.field.side(attacker.piece), cell).blocks_sight
        };
        self.field.table().in_sight(attacker.cell, target.cell, blocks)
    }

    fn best_attack(&self, attacker: &Post, target: &Post, distance: u16) -> Option<Prospect> {
        let by = |verb| self.estimate(attacker, verb, target, distance);
        if !self.profile(attacker.piece).flies() {
            return by(verbs::BATTLE);
        }
        let bombing = (distance == 0).then(|| by(verbs::BOMB)).flatten();
        [bombing, by(verbs::STRAFE)].into_iter().flatten().max_by(|a, b| a.target.loss.total_cmp(&b.target.loss))
    }

    /// M14: an officer's risk comes before flags and battle back, which go otherwise if he falls.
    fn estimate(&self, attacker: &Post, verb: Verb, target: &Post, distance: u16) -> Option<Prospect> {
        let led = self.exchange(attacker, verb, target, distance)?;
        let risk = led.target.leader_lost;
        if risk < toll::SLIGHT_RISK {
            return Some(led);
        }
        let unled =
            self.exchange(attacker, verb, &Post { led: false, supported: target.steady, ..*target }, distance)?;
        let mix = |led: Toll, unled: Toll| led.times(1.0 - risk).plus(unled.times(risk));
        let target = Toll { leader_lost: risk, ..mix(led.target, unled.target) };
        Some(Prospect { verb, target, attacker: mix(led.attacker, unled.attacker) })
    }

    /// The attack, and M17's battle back.
    fn exchange(&self, attacker: &Post, verb: Verb, target: &Post, distance: u16) -> Option<Prospect> {
        let (toll, melee) = self.toll(attacker, verb, target, distance)?;
        let reply = (melee && target.supported && self.is_in_action(target.piece).is_ok())
            .then(|| self.toll(target, verbs::BATTLE, attacker, distance))
            .flatten();
        let holds = 1.0 - toll.destroyed - toll.driven_back;
        let attacker = reply.map_or_else(Toll::default, |(reply, _)| reply.times(holds));
        Some(Prospect { verb, target: toll, attacker })
    }

    /// What one roll of dice costs its target, and whether it is a melee.
    fn toll(&self, attacker: &Post, verb: Verb, target: &Post, distance: u16) -> Option<(Toll, bool)> {
        let mut strike = self.strike_over(attacker.piece, verb, target.piece, distance, target.cell, attacker.moved)?;
        strike.officer = attacker.led;
        let (defence, at_flier) = (self.profile(target.piece), self.field.is_aloft(target.piece));
        let is_out_of_reach = at_flier && !self.is_armed_with(attacker.piece, strike.weapon, Calibre::MachineGun);
        let is_sheltered = defence.is_officer() && self.field.unit_at(target.cell).is_some();
        if is_out_of_reach || is_sheltered || strike.dice() == 0 {
            return None;
        }
        let toll = match defence.is_officer() {
            true => toll::on_a_lone_officer(strike.melee),
            false => {
                let hull = if at_flier { Hull::Armour } else { defence.hull };
                toll::on_a_unit(&strike, target, hull, self.field.strength(target.piece))
            }
        };
        Some((toll, strike.melee))
    }
}

fn punch(profile: &Profile) -> f32 {
    profile.armament.map_or(0.0, |(weapon, dice)| {
        let faces = if weapon.bonus == Bonus::Never { 1.0 } else { 2.0 };
        f32::from(dice + weapon.extra_dice) * faces / 6.0
    })
}
