//! What this rule set reports to an opponent. Hits and tests are reckoned by the rules' own code.

use super::combat::POOR_SHOT;
use super::edition::Nerve;
use super::ground::{Footing, OPEN};
use super::profile::Class;
use super::state::{ACTED, Attack, DISRUPTED, REPLIED};
use super::{FrenchIndian, verbs};
use crate::battle::Advise;
use crate::{Action, Cell, Going, PieceId, Post, Prospect, Purpose, Standing, Toll, Verb};

/// F5: a unit that rallies loses a turn, and until then it neither replies nor stands another failed test.
const WORTH_OF_BEING_IN_ORDER: f32 = 0.12;

/// What lies between two units. Those that touch at a corner may charge one another and yet be out of sight.
#[derive(Clone, Copy)]
struct Gap {
    distance: u16,
    in_sight: bool,
}

impl Advise for FrenchIndian {
    fn orders_left(&self) -> u16 {
        self.units(self.field.active).filter(|&(unit, _)| !self.field.has(unit, ACTED)).count() as u16
    }

    fn failure_ends_the_turn(&self) -> bool {
        true
    }

    fn has_order(&self, piece: PieceId) -> bool {
        self.field.has(piece, ACTED)
    }

    fn standing(&self, piece: PieceId) -> Standing {
        let (profile, is_disrupted) = (self.profile(piece), self.field.has(piece, DISRUPTED));
        let hits: u8 = self.edition().reckoning(Attack::Shoot, profile, 1, OPEN).yields().iter().sum();
        let is_commander = |leader| self.profile(leader).class == Class::Commander;
        let shakes_the_army = profile.is_artillery() || self.field.leader_with(piece).is_some_and(is_commander);
        // F14.
        let others = self.units(self.field.side(piece)).filter(|&(unit, _)| unit != piece);
        let routs = if shakes_the_army { others.map(|(unit, _)| self.chance_of_failing(unit)).sum() } else { 0.0 };
        Standing {
            strength: self.field.strength(piece),
            // F5: one that is disrupted may rout with no more help.
            worth: (1.0 + routs) * if is_disrupted { 1.0 - self.chance_of_failing(piece) } else { 1.0 },
            punch: if profile.is_leader() { 0.0 } else { f32::from(hits) / 6.0 },
            range: profile.range,
            pace: profile.in_the_open.map_or(0, |pace| pace.squares),
            attack_pace: profile.skirmish.is_some().into(),
            attack_range: profile.skirmish.map_or(0, |_| profile.range),
            mobility: if profile.is_artillery() { 0 } else { profile.into_difficult.map_or(1, |pace| pace.squares) },
            ready: !profile.is_leader() && !is_disrupted,
            prepares: false,
            endurance: None,
            supplies: false,
            brittleness: if is_disrupted { 0.0 } else { WORTH_OF_BEING_IN_ORDER + self.chance_of_failing(piece) },
            command: is_commander(piece).into(),
        }
    }

    fn terrain(&self, piece: PieceId, cell: Cell) -> Going {
        let (profile, ground) = (self.profile(piece), self.ground_for(self.field.side(piece), cell));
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
            cover: self.ground_for(self.field.side(piece), cell).cover as u8,
            supported: led || steady,
            led,
            steady,
            enemies_beside: self.field.count_beside(cell, self.field.side(piece).enemy()),
            ..Post::bare(piece, cell, self.field.cell(piece) != Some(cell))
        }
    }

    fn prospect(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let distance = self.field.table().distance(attacker.cell, target.cell);
        let is_in_reach =
            distance <= 1 || distance <= self.profile(attacker.piece).range && attacker.enemies_beside == 0;
        is_in_reach.then(|| self.best_attack(attacker, target, self.gap(attacker, target)))?
    }

    fn prospect_by(&self, verb: Verb, attacker: &Post, target: &Post) -> Option<Prospect> {
        let attack = Attack::ORDERED.into_iter().find(|attack| attack.verb() == verb)?;
        let prospect = self.exchange(attacker, attack, target, self.gap(attacker, target))?;
        let has_replied = self.field.has(target.piece, REPLIED);
        Some(if has_replied { Prospect { attacker: Toll::default(), ..prospect } } else { prospect })
    }

    fn prospect_on_closing(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let profile = self.profile(attacker.piece);
        let distance = profile.skirmish.map(|_| self.field.table().distance(attacker.cell, target.cell).max(2) - 1)?;
        (distance <= profile.range).then(|| self.best_attack(attacker, target, Gap { distance, in_sight: true }))?
    }

    fn purpose(&self, task: Action) -> Option<Purpose> {
        let purposes = [(verbs::EXIT, Purpose::Exit), (verbs::SKIRMISH, Purpose::Manoeuvre)];
        purposes.into_iter().find(|&(verb, _)| verb == task.verb()).map(|(_, purpose)| purpose)
    }
}

impl FrenchIndian {
    fn gap(&self, attacker: &Post, target: &Post) -> Gap {
        Gap {
            distance: self.field.table().distance(attacker.cell, target.cell),
            in_sight: self.sees(
                self.field.side(attacker.piece),
                attacker.cell,
                target.cell,
                &[attacker.piece, target.piece],
            ),
        }
    }

    /// Of a test where it stands.
    fn chance_of_failing(&self, unit: PieceId) -> f32 {
        self.needs_to_pass(unit).map_or(0.0, |needs| failure(needs, self.leader_of(unit).is_some()))
    }

    /// The one that does most harm, allowing for its activation.
    fn best_attack(&self, attacker: &Post, target: &Post, gap: Gap) -> Option<Prospect> {
        let weigh = |attack: Attack| {
            let activates = 1.0 - failure(self.profile(attacker.piece).needs_to(attack)?, attacker.led);
            let prospect = self.exchange(attacker, attack, target, gap)?;
            let harm = prospect.target.loss
                + prospect.target.destroyed * f32::from(self.field.scenario.piece(target.piece).strength);
            Some((activates * harm, prospect))
        };
        Attack::ORDERED.into_iter().filter_map(weigh).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, prospect)| prospect)
    }

    /// The attack, and F12's reply from a target that has not yet made one.
    fn exchange(&self, attacker: &Post, attack: Attack, target: &Post, gap: Gap) -> Option<Prospect> {
        let toll = self.toll(attacker, attack, target, gap)?;
        let is_pinned = self.profile(target.piece).is_artillery() && gap.distance > 1 && target.enemies_beside > 0;
        let reply = attack.reply().filter(|_| !is_pinned).and_then(|reply| self.toll(target, reply, attacker, gap));
        let holds = (1.0 - toll.destroyed - toll.disordered).max(0.0);
        Some(Prospect { verb: attack.verb(), target: toll, attacker: reply.unwrap_or_default().times(holds) })
    }

    /// What one roll costs its target.
    fn toll(&self, attacker: &Post, attack: Attack, target: &Post, gap: Gap) -> Option<Toll> {
        let (profile, unit) = (self.profile(attacker.piece), target.piece);
        let ground = self.ground_for(self.field.side(unit), target.cell);
        let reach =
            if attack == Attack::Charge { 1 } else { self.drill(attacker.piece).range(attack, profile, ground) };
        if gap.distance > reach || !gap.in_sight && attack != Attack::Charge || self.profile(unit).is_leader() {
            return None;
        }
        let sheltered = self.profile(unit).class == Class::Woodsmen && ground.gives_cover();
        let is_disrupted = self.field.has(unit, DISRUPTED);
        let is_on_hill = self.commands_the_ground(attacker.piece, attack, attacker.cell);
        let (mut toll, left) = (Toll::default(), self.field.strength(unit));
        let (drill, taken) = (self.drill(unit), self.field[unit].hits);
        for (pips, hits) in (1..).zip(self.edition().reckoning(attack, profile, gap.distance, ground).yields()) {
            if hits == 0 && left > 0 && !is_disrupted {
                continue;
            }
            let again = if is_on_hill { f32::from(POOR_SHOT) / 6.0 } else { 0.0 };
            let chance = (again + if is_on_hill && pips <= POOR_SHOT { 0.0 } else { 1.0 }) / 6.0;
            let nerve = Nerve { hits: taken + hits, supported: target.steady, sheltered };
            let fails = if hits == 0 { 0.0 } else { failure(drill.needs(nerve), target.led) };
            let (destroyed, disordered) = match attack {
                _ if hits >= left => (1.0, 0.0),
                _ if is_disrupted => (fails, 1.0 - fails),
                Attack::Charge => (fails, 0.0),
                _ => (0.0, fails),
            };
            let (loss, fled) = (hits.min(left).into(), destroyed * f32::from(left.saturating_sub(hits)));
            toll = toll.plus(Toll { loss, fled, destroyed, disordered, ..Toll::default() }.times(chance));
        }
        Some(Toll { leader_lost: if self.field.leader_with(unit).is_some() { toll.destroyed } else { 0.0 }, ..toll })
    }
}

/// The chance that a D6 falls short, twice if F2 allows a re-roll.
fn failure(needs: u8, is_led: bool) -> f32 {
    let once = f32::from(needs - 1) / 6.0;
    if is_led { once * once } else { once }
}
