//! What this rule set reports to an opponent. Hits and tests are reckoned by the rules' own code.

use super::combat::POOR_SHOT;
use super::edition::Nerve;
use super::ground::{Footing, OPEN};
use super::profile::Class;
use super::state::{ACTED, Attack, DISRUPTED, REPLIED};
use super::{FrenchIndian, verbs};
use crate::battle::Advise;
use crate::{Action, Cell, Going, PieceId, Post, Prospect, Purpose, Standing, Toll, Verb};

impl Advise for FrenchIndian {
    fn orders_left(&self) -> u16 {
        self.units(self.field.active).filter(|&(unit, _)| !self.field.has(unit, ACTED)).count() as u16
    }

    fn has_order(&self, piece: PieceId) -> bool {
        self.field.has(piece, ACTED)
    }

    fn standing(&self, piece: PieceId) -> Standing {
        let profile = self.profile(piece);
        let attack = if profile.volley.is_some() { Attack::Volley } else { Attack::Shoot };
        let hits: u8 = self.edition().reckoning(attack, profile, 1, OPEN).yields().iter().sum();
        Standing {
            strength: self.field.strength(piece),
            // F14: the loss of a commander or a gun may rout others.
            worth: match profile.class {
                Class::Regulars | Class::Woodsmen => 1.0,
                Class::Artillery => 2.0,
                Class::Commander => 1.5,
                Class::Captain => 0.3,
            },
            punch: if profile.is_leader() { 0.0 } else { f32::from(hits) / 6.0 },
            range: profile.range,
            pace: profile.in_the_open.map_or(0, |pace| pace.squares),
            attack_pace: profile.skirmish.is_some().into(),
            attack_range: profile.range,
            mobility: if profile.is_artillery() { 0 } else { profile.into_difficult.map_or(1, |pace| pace.squares) },
            ready: !profile.is_leader(),
            prepares: false,
            endurance: None,
            supplies: false,
            brittleness: if self.field.has(piece, DISRUPTED) { 0.0 } else { 0.3 },
            command: 0,
        }
    }

    fn terrain(&self, piece: PieceId, cell: Cell) -> Going {
        let (profile, ground) = (self.profile(piece), self.ground(cell));
        let is_slowed =
            ground.footing == Footing::Difficult && profile.into_difficult.is_none_or(|pace| pace.squares < 2);
        match (ground.admits(profile), is_slowed) {
            (false, _) => Going::Barred,
            (true, true) => Going::Stops,
            (true, false) => Going::Open,
        }
    }

    fn post(&self, piece: PieceId, cell: Cell) -> Post {
        let (led, steady) = (self.leader_over(piece, cell).is_some(), self.nerve(piece, cell).supported);
        Post {
            cover: self.ground(cell).cover as u8,
            supported: led || steady,
            led,
            steady,
            enemies_beside: self.field.units_beside(cell, self.field.side(piece).enemy()).count() as u8,
            ..Post::bare(piece, cell, self.field.cell(piece) != Some(cell))
        }
    }

    fn prospect(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let distance = self.field.table().distance(attacker.cell, target.cell);
        let is_clear = distance <= self.profile(attacker.piece).range
            && (distance <= 1 || attacker.enemies_beside == 0)
            && self.sees(attacker.cell, target.cell, &[attacker.piece, target.piece]);
        is_clear.then(|| self.best_attack(attacker, target, distance))?
    }

    fn prospect_by(&self, verb: Verb, attacker: &Post, target: &Post) -> Option<Prospect> {
        let attack = Attack::ORDERED.into_iter().find(|attack| attack.verb() == verb)?;
        self.exchange(attacker, attack, target, self.field.table().distance(attacker.cell, target.cell))
    }

    fn prospect_on_closing(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let distance = self.field.table().distance(attacker.cell, target.cell);
        self.profile(attacker.piece).skirmish?;
        self.best_attack(attacker, target, distance.saturating_sub(1).max(1))
    }

    fn purpose(&self, task: Action) -> Option<Purpose> {
        (task.verb() == verbs::EXIT).then_some(Purpose::Exit)
    }
}

impl FrenchIndian {
    fn best_attack(&self, attacker: &Post, target: &Post, distance: u16) -> Option<Prospect> {
        let harm = |one: &Prospect| one.target.loss + one.target.destroyed * f32::from(self.edition().strength());
        let each = Attack::ORDERED.into_iter().filter_map(|attack| self.exchange(attacker, attack, target, distance));
        each.max_by(|a, b| harm(a).total_cmp(&harm(b)))
    }

    /// The attack, and F12's reply.
    fn exchange(&self, attacker: &Post, attack: Attack, target: &Post, distance: u16) -> Option<Prospect> {
        self.profile(attacker.piece).needs_to(attack)?;
        let toll = self.toll(attacker, attack, target, distance)?;
        let reply = attack.reply().filter(|_| !self.field.has(target.piece, REPLIED));
        let back = reply.and_then(|reply| self.toll(target, reply, attacker, distance)).unwrap_or_default();
        let holds = (1.0 - toll.destroyed - toll.disordered).max(0.0);
        Some(Prospect { verb: attack.verb(), target: toll, attacker: back.times(holds) })
    }

    /// What one attack costs its target.
    fn toll(&self, attacker: &Post, attack: Attack, target: &Post, distance: u16) -> Option<Toll> {
        let (profile, ground, unit) = (self.profile(attacker.piece), self.ground(target.cell), target.piece);
        let reach = if attack == Attack::Charge { 1 } else { self.edition().range(attack, profile, ground) };
        if distance > reach || self.profile(unit).is_leader() {
            return None;
        }
        let sheltered = self.profile(unit).class == Class::Woodsmen && ground.gives_cover();
        let routs = attack == Attack::Charge || self.field.has(unit, DISRUPTED);
        let is_on_hill = self.commands_the_ground(attacker.piece, attack, attacker.cell);
        let (mut toll, left) = (Toll::default(), self.field.strength(unit));
        for (pips, hits) in (1..).zip(self.edition().reckoning(attack, profile, distance, ground).yields()) {
            let again = if is_on_hill { f32::from(POOR_SHOT) / 6.0 } else { 0.0 };
            let chance = (again + if is_on_hill && pips <= POOR_SHOT { 0.0 } else { 1.0 }) / 6.0;
            let nerve = Nerve { hits: self.field[unit].hits + hits, supported: target.steady, sheltered };
            let once = f32::from(self.edition().needs(nerve) - 1) / 6.0;
            let fails = match hits {
                0 => 0.0,
                _ if hits >= left => 1.0,
                _ if target.led => once * once,
                _ => once,
            };
            toll.loss += chance * f32::from(hits.min(left));
            *if routs || hits >= left { &mut toll.destroyed } else { &mut toll.disordered } += chance * fails;
        }
        if self.field.has(unit, DISRUPTED) {
            toll.disordered = 1.0 - toll.destroyed;
        }
        toll.leader_lost = if self.field.leader_with(unit).is_some() { toll.destroyed } else { 0.0 };
        Some(toll)
    }
}
