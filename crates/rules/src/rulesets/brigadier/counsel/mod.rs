//! What the Hexed Brigadier reports to an opponent. Its dice are counted by the rules' own code, and only their effect
//! is estimated.

use super::attack::Strike;
use super::profile::Footing;
use super::state::{ATTACKED, BRIGADED, COMMANDED, DISORDERED, MOVED, ORDERED};
use super::{Brigadier, verbs};
use crate::battle::Advise;
use crate::{Action, Cell, Going, PieceId, Post, Prospect, Purpose, Reading, Standing, Toll, Verb};

/// Any unit counts the same toward victory, so a good one is worth only a little more than a poor one.
const WORTH_OF_A_UNIT: f32 = 0.8;
const WORTH_OF_A_MEAN_HIT: f32 = 0.2;
const WORTH_OF_A_GENERAL: f32 = 0.6;
/// B5: a die and a turn's charge.
const COST_OF_DISORDER: f32 = 0.08;
/// Retreats longer than this are too rare to matter.
const AMPLE_ROOM: u8 = 3;

impl Advise for Brigadier {
    fn orders_left(&self) -> u16 {
        self.state.pips.into()
    }

    fn has_order(&self, piece: PieceId) -> bool {
        self.field.has(piece, ORDERED | BRIGADED)
    }

    fn is_free(&self, action: Action) -> bool {
        let Some(piece) = action.piece().filter(|_| self.question().is_none()) else { return true };
        match action.verb() {
            verb if verb == verbs::SHOOT => true,
            verb if verb == verbs::CHARGE => self.field.has(piece, ORDERED),
            verb if verb == verbs::BRIGADE || verb == verbs::ADVANCE => self.field.has(piece, COMMANDED),
            _ => self.field.has(piece, BRIGADED),
        }
    }

    fn standing(&self, piece: PieceId) -> Standing {
        let profile = self.profile(piece);
        let punch = (f32::from(profile.fire_at(1)) / 3.0).max(f32::from(profile.charge) / 2.0);
        Standing {
            strength: self.field.strength(piece),
            worth: if self.is_general(piece) {
                WORTH_OF_A_GENERAL
            } else {
                WORTH_OF_A_UNIT + WORTH_OF_A_MEAN_HIT * punch
            },
            punch,
            range: profile.range(),
            pace: profile.kind.pace,
            attack_pace: profile.kind.charge_pace,
            attack_range: u16::from(profile.charge > 0),
            mobility: profile.kind.footing as u8,
            ready: punch > 0.0,
            prepares: false,
            endurance: None,
            supplies: false,
            brittleness: if self.is_general(piece) || self.field.has(piece, DISORDERED) {
                0.0
            } else {
                COST_OF_DISORDER
            },
            command: u16::from(self.is_general(piece)),
        }
    }

    fn terrain(&self, piece: PieceId, cell: Cell) -> Going {
        let ground = self.ground(cell);
        if !self.can_cross(piece, cell, cell) {
            Going::Barred
        } else if ground.delay > 0 || ground.is_tangled && self.profile(piece).kind.footing == Footing::Formed {
            Going::Stops
        } else {
            Going::Open
        }
    }

    fn post(&self, piece: PieceId, cell: Cell) -> Post {
        let (side, is_unit) = (self.field.side(piece), !self.is_general(piece));
        let led = is_unit && self.field.leader_with(piece).or(self.field.leader_at(cell, side)).is_some();
        let steady = self.profile(piece).elite;
        Post {
            piece,
            cell,
            facing: self.field[piece].facing.filter(|_| self.cell(piece) == Some(cell)),
            cover: if is_unit { self.ground(cell).shelter() } else { 0 },
            supported: led || steady,
            led,
            steady,
            moved: self.field.has(piece, MOVED | ATTACKED) || self.cell(piece) != Some(cell),
            enemies_beside: self.field.units_beside(cell, side.enemy()).count() as u8,
            room: self.room(piece, cell, AMPLE_ROOM),
        }
    }

    fn prospect(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let prospects =
            [verbs::SHOOT, verbs::CHARGE].into_iter().filter_map(|verb| self.prospect_by(verb, attacker, target));
        prospects.max_by(|a, b| a.target.loss.total_cmp(&b.target.loss))
    }

    fn prospect_by(&self, verb: Verb, attacker: &Post, target: &Post) -> Option<Prospect> {
        let (unit, table) = (attacker.piece, self.field.table());
        let distance = table.distance(attacker.cell, target.cell);
        let is_in_arc = |facing| table.in_arc(attacker.cell, facing, target.cell);
        if distance > self.profile(unit).range() || !attacker.facing.is_none_or(is_in_arc) {
            return None;
        }
        let blocks = |cell| {
            self.field.unit_at(cell).is_some_and(|other| other != unit && other != target.piece)
                || self.ground(cell).blocks_sight
        };
        let is_open = if verb == verbs::SHOOT {
            !attacker.moved && self.is_fit_to(unit, verb).is_ok() && table.in_sight(attacker.cell, target.cell, blocks)
        } else {
            let stride = self.cell(unit).map_or(0, |from| table.distance(from, attacker.cell));
            distance == 1 && u8::try_from(stride).is_ok_and(|stride| self.charges_after(unit, stride))
        };
        is_open.then(|| self.estimate(attacker, verb, target, distance))?
    }

    fn prospect_on_closing(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let gap = self.field.table().distance(attacker.cell, target.cell).saturating_sub(1);
        let arrives = u8::try_from(gap).is_ok_and(|gap| self.charges_after(attacker.piece, gap));
        arrives.then(|| self.estimate(attacker, verbs::CHARGE, target, 1))?
    }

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
    fn estimate(&self, attacker: &Post, verb: Verb, target: &Post, distance: u16) -> Option<Prospect> {
        let strike = self.strike_between(attacker.piece, verb, target.piece, [attacker.cell, target.cell], distance);
        if strike.dice() == 0 || strike.on_general && self.field.unit_at(target.cell).is_some() {
            return None;
        }
        let any_of = |chance: f32| 1.0 - (0..strike.dice()).map(|_| 1.0 - chance).product::<f32>();
        let toll = if strike.on_general {
            let falls = any_of(1.0 / 6.0);
            let driven_back = if target.room > 0 { 1.0 - falls } else { 0.0 };
            Toll { loss: falls, destroyed: falls, driven_back, ..Toll::default() }
        } else {
            let is_at_risk = target.led && self.endangers_generals(strike.charge);
            Toll { leader_lost: if is_at_risk { any_of(1.0 / 36.0) } else { 0.0 }, ..self.toll(&strike, target) }
        };
        Some(Prospect { verb, target: toll, attacker: Toll::default() })
    }

    /// B6 to B8 under the standing choices, for every count of hits and flags.
    fn toll(&self, strike: &Strike, target: &Post) -> Toll {
        let (kind, strength) = (self.profile(target.piece).kind, self.field.strength(target.piece));
        let (steadiness, was_disordered) =
            (u8::from(target.steady) + u8::from(target.led), self.field.has(target.piece, DISORDERED));
        let mut toll = Toll::default();
        for (hits, flags, chance) in falls(strike) {
            let flags = flags.saturating_sub(steadiness + strike.cover.saturating_sub(hits));
            let hits = hits.saturating_sub(strike.cover);
            let evaded = u8::from(kind.evades && hits > 0 && target.room > 0);
            let cells = evaded + flags.saturating_sub(u8::from(!was_disordered)) * kind.recoil[0];
            let blocked = if target.room < AMPLE_ROOM { cells.saturating_sub(target.room) } else { 0 };
            let loss = (hits - evaded + blocked).min(strength);
            toll.loss += chance * f32::from(loss);
            if loss == strength {
                toll.destroyed += chance;
                continue;
            }
            toll.driven_back += if cells > blocked { chance } else { 0.0 };
            toll.disordered += if was_disordered || flags > 0 { chance } else { 0.0 };
        }
        toll
    }
}

/// Each count of hits and of flags, with its chance.
fn falls(strike: &Strike) -> impl Iterator<Item = (u8, u8, f32)> {
    let faces = strike.die().faces().filter(|face| matches!(face.reading, Reading::Hit | Reading::Bonus)).count();
    let (dice, hit, flag) = (strike.dice(), faces as f32 / 6.0, 1.0 / 6.0);
    // A chance to the power of a count, over the count's factorial.
    let term = |chance: f32, count: u8| (1..=count).map(|nth| chance / f32::from(nth)).product::<f32>();
    (0..=dice).flat_map(move |hits| {
        (0..=dice - hits).map(move |flags| {
            let ways = term(hit, hits) * term(flag, flags) * term(1.0 - hit - flag, dice - hits - flags);
            (hits, flags, ways / term(1.0, dice))
        })
    })
}
