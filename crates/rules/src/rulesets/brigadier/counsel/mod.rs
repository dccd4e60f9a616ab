//! What the Hexed Brigadier reports to an opponent. Its dice are counted by the rules' own code, and only their effect
//! is estimated.

mod toll;

use super::profile::Footing;
use super::state::{BRIGADED, COLUMN, COMMANDED, DISORDERED, MOVED, ORDERED};
use super::{Brigadier, verbs};
use crate::battle::Advise;
use crate::{Action, Cell, Going, PieceId, Post, Prospect, Purpose, Standing, Toll, Verb};

/// Any unit counts the same toward victory, so a good one is worth only a little more than a poor one.
const WORTH_OF_A_UNIT: f32 = 0.8;
const WORTH_OF_A_MEAN_HIT: f32 = 0.2;
const WORTH_OF_A_GENERAL: f32 = 0.6;
/// B5 and B8: for one turn it loses a die and its charge, and gives way to every flag.
const WORTH_OF_BEING_IN_ORDER: f32 = 0.08;

impl Advise for Brigadier {
    fn orders_left(&self) -> u16 {
        self.state.pips.into()
    }

    fn has_order(&self, piece: PieceId) -> bool {
        self.field.has(piece, ORDERED)
    }

    /// B3.
    fn is_free(&self, action: Action) -> bool {
        action.piece().is_none_or(|piece| match action.verb() {
            verb if verb == verbs::CHARGE => self.has_order(piece),
            verb if verb == verbs::BRIGADE || verb == verbs::ADVANCE => self.field.has(piece, COMMANDED),
            verb => verb == verbs::SHOOT || self.field.has(piece, ORDERED | BRIGADED),
        })
    }

    fn standing(&self, piece: PieceId) -> Standing {
        let (profile, is_general) = (self.profile(piece), self.is_general(piece));
        let punch = (f32::from(profile.fire_at(1)) / 3.0).max(f32::from(profile.charge) / 2.0);
        Standing {
            strength: self.field.strength(piece),
            worth: if is_general { WORTH_OF_A_GENERAL } else { WORTH_OF_A_UNIT + WORTH_OF_A_MEAN_HIT * punch },
            punch,
            range: profile.range(),
            pace: profile.kind.pace,
            attack_pace: profile.kind.charge_pace.min(profile.kind.pace),
            attack_range: (profile.charge > 0).into(),
            mobility: profile.kind.footing as u8,
            ready: punch > 0.0 && !self.field.has(piece, COLUMN),
            prepares: false,
            endurance: None,
            supplies: false,
            brittleness: if self.field.has(piece, DISORDERED) { 0.0 } else { WORTH_OF_BEING_IN_ORDER },
            command: is_general.into(),
        }
    }

    fn terrain(&self, piece: PieceId, cell: Cell) -> Going {
        let ground = self.ground_for(self.field.side(piece), cell);
        if !self.can_cross(piece, cell, cell) {
            Going::Barred
        } else if ground.delay > 0 || ground.is_tangled && self.profile(piece).kind.footing == Footing::Formed {
            Going::Stops
        } else {
            Going::Open
        }
    }

    fn post(&self, piece: PieceId, cell: Cell) -> Post {
        let (side, is_unit, stays) = (self.field.side(piece), !self.is_general(piece), self.cell(piece) == Some(cell));
        let led = is_unit && self.field.leader_with(piece).or(self.field.leader_at(cell, side)).is_some();
        let steady = self.profile(piece).elite;
        Post {
            facing: self.field[piece].facing.filter(|_| stays),
            cover: if is_unit { self.ground_for(side, cell).shelter() } else { 0 },
            supported: led || steady,
            led,
            steady,
            room: self.room_behind(piece, cell, toll::AMPLE_ROOM),
            ..Post::bare(piece, cell, !stays || self.field.has(piece, MOVED))
        }
    }

    /// A charge is never worse than a shot from the same cell.
    fn prospect(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let (unit, table) = (attacker.piece, self.field.table());
        let distance = table.distance(attacker.cell, target.cell);
        let blocks = |cell| {
            self.field.unit_at(cell).is_some_and(|other| other != unit && other != target.piece)
                || self.ground_for(self.field.side(unit), cell).blocks_sight
        };
        let is_clear = distance <= self.profile(unit).range()
            && attacker.facing.is_none_or(|facing| table.in_arc(attacker.cell, facing, target.cell))
            && (distance <= 1 || table.in_sight(attacker.cell, target.cell, blocks));
        let verb = if distance == 1 && self.charges_after(unit, 0) { verbs::CHARGE } else { verbs::SHOOT };
        is_clear.then(|| self.estimate(attacker, verb, target, distance))?
    }

    fn prospect_by(&self, verb: Verb, attacker: &Post, target: &Post) -> Option<Prospect> {
        self.estimate(attacker, verb, target, self.field.table().distance(attacker.cell, target.cell))
    }

    fn prospect_on_closing(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let gap = self.field.table().distance(attacker.cell, target.cell).saturating_sub(1);
        let arrives = u8::try_from(gap).is_ok_and(|gap| self.charges_after(attacker.piece, gap));
        arrives.then(|| self.estimate(attacker, verbs::CHARGE, target, 1))?
    }

    /// Moving a brigade as one body does nothing that ordering it and moving each member cannot.
    fn purpose(&self, task: Action) -> Option<Purpose> {
        let purposes = [
            (verbs::TURN, Purpose::Manoeuvre),
            (verbs::MARCH, Purpose::March),
            (verbs::BRIGADE, Purpose::Command),
            (verbs::EXIT, Purpose::Exit),
        ];
        purposes.into_iter().find(|&(verb, _)| verb == task.verb()).map(|(_, purpose)| purpose)
    }
}

impl Brigadier {
    /// B8: how many of so many cells it could retreat. It stops at the first way that is long enough.
    fn room_behind(&self, unit: PieceId, from: Cell, cells: u8) -> u8 {
        let is_open = |&to: &Cell| !self.is_held_against(unit, to, &[unit]) && self.can_cross(unit, from, to);
        let (mut ways, mut room) = (self.field.table().rearward(from, self.baseline(unit)).filter(is_open), 0);
        while room < cells
            && let Some(next) = ways.next()
        {
            room = room.max(1 + self.room_behind(unit, next, cells - 1));
        }
        room
    }

    fn estimate(&self, attacker: &Post, verb: Verb, target: &Post, distance: u16) -> Option<Prospect> {
        let strike = self.strike_between(attacker.piece, verb, target.piece, [attacker.cell, target.cell], distance);
        if strike.dice() == 0 || strike.on_general && self.field.unit_at(target.cell).is_some() {
            return None;
        }
        // B9.
        let any_of = |chance: f32| 1.0 - (0..strike.dice()).map(|_| 1.0 - chance).product::<f32>();
        let toll = if strike.on_general {
            let falls = any_of(1.0 / 6.0);
            let driven_back = if target.room > 0 { 1.0 - falls } else { 0.0 };
            Toll { loss: falls, destroyed: falls, driven_back, ..Toll::default() }
        } else {
            let is_at_risk = target.led && self.endangers_generals(strike.charge);
            Toll { leader_lost: if is_at_risk { any_of(1.0 / 36.0) } else { 0.0 }, ..self.toll(&strike, target) }
        };
        Some(Prospect {
            verb,
            target: toll,
            attacker: Toll { disordered: strike.disordered.into(), ..Toll::default() },
        })
    }
}
