//! What the Scailand War reports to an opponent. An attack has one die, so each of its six faces is weighed.

use super::ground::distance;
use super::state::{DISORGANISED, MOVED};
use super::{Scailand, verbs};
use crate::battle::Advise;
use crate::{Action, Cell, Going, PieceId, Post, Prize, Prospect, Purpose, Standing, Toll, Verb};

/// Any unit counts the same toward victory, so a good one is worth only a little more than a poor one.
const WORTH_OF_A_UNIT: f32 = 0.8;
const WORTH_OF_PUNCH: f32 = 0.2;
/// Those of a plain D6, over its six faces.
const ORDINARY_HITS: f32 = 21.0;
/// S6: it loses a turn, and its way out.
const WORTH_OF_BEING_IN_ORDER: f32 = 0.1;

impl Advise for Scailand {
    /// S2: every unit may act, and none needs an order.
    fn orders_left(&self) -> u16 {
        u16::MAX
    }

    fn has_order(&self, _piece: PieceId) -> bool {
        true
    }

    fn standing(&self, piece: PieceId) -> Standing {
        let (profile, is_in_order) = (self.profile(piece), !self.field.has(piece, DISORGANISED));
        let hits = (1..=6_u8).map(|pips| pips.saturating_add_signed(profile.bonus(self.fixed.era)));
        let punch = f32::from(hits.sum::<u8>()) / ORDINARY_HITS;
        Standing {
            strength: self.field.strength(piece),
            worth: WORTH_OF_A_UNIT + WORTH_OF_PUNCH * punch,
            punch,
            range: profile.range.max(1),
            pace: profile.pace,
            attack_pace: if profile.charges { profile.pace } else { 0 },
            attack_range: profile.charges.into(),
            mobility: profile.footing as u8,
            ready: is_in_order,
            prepares: false,
            endurance: None,
            supplies: false,
            brittleness: if is_in_order { WORTH_OF_BEING_IN_ORDER } else { 0.0 },
            command: 0,
        }
    }

    fn terrain(&self, piece: PieceId, cell: Cell) -> Going {
        if self.ground(cell).admits(self.profile(piece).footing) { Going::Open } else { Going::Barred }
    }

    /// A unit in a town has no arc to speak of.
    fn post(&self, piece: PieceId, cell: Cell) -> Post {
        let (ground, stays) = (self.ground_for(self.field.side(piece), cell), self.field.cell(piece) == Some(cell));
        Post {
            facing: self.field[piece].facing.filter(|_| stays && !ground.is_town),
            cover: ground.is_cover.into(),
            ..Post::bare(piece, cell, !stays || self.field.has(piece, MOVED))
        }
    }

    /// Dragoons who have moved can only charge. Otherwise they shoot, unless a charge does more.
    fn prospect(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let (profile, range) = (self.profile(attacker.piece), distance(attacker.cell, target.cell));
        if range > profile.range.max(1) || !self.has_in_arc(attacker.cell, attacker.facing, target.cell) {
            return None;
        }
        let charge = (profile.charges && range == 1).then(|| self.estimate(attacker, verbs::CHARGE, target));
        let may_shoot = range <= profile.range && !(attacker.moved && charge.is_some());
        let shot = (may_shoot
            && self.sees(self.field.side(attacker.piece), attacker.cell, target.cell, &[attacker.piece, target.piece]))
        .then(|| self.estimate(attacker, verbs::SHOOT, target));
        charge.filter(|charge| shot.is_none_or(|shot| charge.target.loss > shot.target.loss)).or(shot)
    }

    fn prospect_by(&self, verb: Verb, attacker: &Post, target: &Post) -> Option<Prospect> {
        Some(self.estimate(attacker, verb, target))
    }

    /// It is taken to strike the face that it is opposite now.
    fn prospect_on_closing(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let (profile, gap) = (self.profile(attacker.piece), distance(attacker.cell, target.cell).saturating_sub(1));
        (profile.charges && gap <= profile.pace.into()).then(|| self.estimate(attacker, verbs::CHARGE, target))
    }

    fn purpose(&self, task: Action) -> Option<Purpose> {
        let purposes = [
            (verbs::TURN, Purpose::Manoeuvre),
            (verbs::ROLL, Purpose::Hasten),
            (verbs::EXIT, Purpose::Exit),
            (verbs::DETACH, Purpose::Detach),
        ];
        purposes.into_iter().find(|&(verb, _)| verb == task.verb()).map(|(_, purpose)| purpose)
    }

    fn prizes(&self) -> Vec<Prize> {
        self.towns().map(|town| Prize { cells: town.cells.clone(), points: 1, is_held_from_beside: false }).collect()
    }

    fn can_stop(&self, piece: PieceId, cell: Cell) -> bool {
        self.ground(cell).lodges(self.profile(piece).footing)
    }
}

impl Scailand {
    /// S5, and S6 under the standing choice.
    fn estimate(&self, attacker: &Post, verb: Verb, target: &Post) -> Prospect {
        let strike = self.strike_between(attacker.piece, verb, [attacker.cell, target.cell], target.facing);
        let (strength, is_in_order) = (self.field.strength(target.piece), !self.field.has(target.piece, DISORGANISED));
        let has_room = || self.has_room_to_retire(target.piece, target.cell, attacker.cell);
        let (mut loss, mut destroyed, mut retired) = (0, 0_u8, 0_u8);
        for hits in strike.yields() {
            let retires = u8::from(is_in_order && hits == strength && hits > 0 && has_room());
            loss += (hits - retires).min(strength);
            destroyed += u8::from(hits - retires >= strength);
            retired += retires;
        }
        let toll = Toll {
            loss: loss.into(),
            destroyed: destroyed.into(),
            driven_back: retired.into(),
            disordered: if is_in_order { retired } else { 6 - destroyed }.into(),
            ..Toll::default()
        };
        Prospect { verb, target: toll.times(1.0 / 6.0), attacker: Toll::default() }
    }
}
