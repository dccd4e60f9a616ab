//! Spending the orders that a side's pieces share, and making the attacks that need none.

use std::cell::OnceCell;

use rand_pcg::Pcg32;
use sandtable_rules::internal::{Outlook, Purpose};
use sandtable_rules::{Action, Place, Pose, Target, VerbKind};

use super::Offers;
use super::appreciation::{Appreciation, Unit, bearing, spot};
use super::insight::{Insight, is_a_move};
use super::weights::{ANYWHERE, AT_HAND, DECISIVE, LANDING, RETURNING, TARDINESS};
use crate::tactics::plan::fancy;

/// What each piece is worth where it stands, once that is needed.
struct Before(Vec<OnceCell<[f32; 2]>>);

impl Appreciation<'_> {
    /// The one that gains most for each order that it costs. None if none gains anything, unless one must be chosen.
    pub(super) fn give_an_order(&self, offers: &Offers, must: bool, whim: &mut Pcg32) -> Option<Action> {
        let before = Before(vec![OnceCell::new(); self.friends.len()]);
        let mut actions: Vec<Action> = Vec::new();
        for (piece, choices) in offers.iter().filter(|(piece, _)| self.outlook.own_actions(*piece) == 0) {
            let own: Vec<_> = choices.iter().map(|choice| choice.action).collect();
            let first = actions.len();
            for action in own.iter().copied().chain(self.march(self.friend(*piece), &own)) {
                if !actions[first..].iter().any(|&known| known.target() == action.target() && known == action) {
                    actions.push(action);
                }
            }
        }
        if self.brief.is_seasoned() && self.friends[0].is_formed() && actions.iter().copied().any(is_a_move) {
            return Insight::of(self).direct(&actions, must, whim);
        }
        let gains = actions.into_iter().filter_map(|action| {
            let gain = self.gain(action, || self.change(action, &before)).filter(|&gain| must || gain > 0.0)?;
            Some((action, gain / f32::from(self.outlook.cost(action).max(1)) + fancy(whim)))
        });
        gains.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
    }

    pub(super) fn merit_of(&self, outlook: &Outlook, attack: Action) -> Option<f32> {
        let enemy = self.enemies.iter().find(|enemy| attack.target() == Target::Piece(enemy.piece))?;
        Some(self.merit(&outlook.prospect_of(attack)?, self.friend(attack.piece()?), enemy))
    }

    /// A move of the recruit's own devising, for a piece alone: along its way, and facing on.
    fn march(&self, unit: &Unit, offered: &[Action]) -> Option<Action> {
        let is_alone =
            |action: &&Action| action.verb().kind() == VerbKind::Move && self.outlook.party(**action).count() == 1;
        let (like, from) = (*offered.iter().find(is_alone)?, spot(self.outlook.place(unit.piece).pose()?));
        let onward = self.ways(unit).onward(from)?;
        let to = from + onward * self.distance_on(unit.errand, from).unwrap_or(f64::MAX).min(unit.mettle.pace);
        let facing = if unit.is_a_leader() { self.outlook.edge().facing_away() } else { bearing(onward) };
        self.outlook.propose(like, Pose::new([to.x, to.y], facing)?)
    }

    /// `change` is what a move does to the position.
    pub(super) fn gain(&self, action: Action, change: impl FnOnce() -> Option<f32>) -> Option<f32> {
        let unit = self.friend(action.piece()?);
        match (action.verb().kind(), action.target(), self.outlook.purpose(action)) {
            (VerbKind::Attack, ..) => self.merit_of(self.outlook, action),
            (.., Some(Purpose::Exit | Purpose::Seize)) => Some(DECISIVE),
            (VerbKind::Move, ..) if self.outlook.party(action).any(|it| self.friend(it).mettle.pace == 0.0) => None,
            (_, Target::Spot(pose), purpose) => {
                let arrival = if unit.centre.is_none() { self.arrival(unit, pose, purpose) } else { 0.0 };
                Some(change()? + arrival - self.doctrine.settled)
            }
            _ => None,
        }
    }

    /// What it is worth to have a piece on the table at all, against the march that it would still have to make.
    fn arrival(&self, unit: &Unit, pose: Pose, purpose: Option<Purpose>) -> f32 {
        match (self.outlook.place(unit.piece), purpose) {
            (Place::Aboard(_), _) => LANDING + TARDINESS * f32::from(self.outlook.turns()[0]),
            (_, Some(Purpose::Summon)) => {
                RETURNING * unit.mettle.worth - ANYWHERE * self.progress(unit, unit.centre_at(pose))
            }
            // One that may wait comes on only for the fight that it would have.
            _ => -self.ground(self.outlook, unit, pose),
        }
    }

    /// To those who move, and to the friends whose fights they join or leave.
    fn change(&self, action: Action, before: &Before) -> Option<f32> {
        let (after, party) = (self.outlook.after(action), self.outlook.party(action).collect::<Vec<_>>());
        let reluctance: f32 = party.iter().map(|&it| self.reluctance(&after, self.friend(it))).sum::<Option<_>>()?;
        let ends = party.iter().map(|&piece| self.friend(piece)).flat_map(|unit| [unit.centre, unit.centre_in(&after)]);
        let ends: Vec<_> = ends.flatten().collect();
        let change = |(unit, before): (&Unit, &OnceCell<[f32; 2]>)| {
            let before =
                || *before.get_or_init(|| [self.free_attack(self.outlook, unit), self.stance(self.outlook, unit)]);
            if party.contains(&unit.piece) {
                self.free_attack(&after, unit) + self.stance(&after, unit) - before()[0] - before()[1]
            } else if unit.centre.is_some_and(|at| ends.iter().any(|end| end.distance(at) <= AT_HAND)) {
                self.free_attack(&after, unit) - before()[0]
            } else {
                0.0
            }
        };
        Some(self.friends.iter().zip(&before.0).map(change).sum::<f32>() - reluctance)
    }
}
