//! What it is worth for a piece to stand where it does, in a position that may be only supposed.

use kurbo::Point;
use sandtable_rules::Pose;
use sandtable_rules::internal::{Opening, Outlook};

use super::appreciation::{Appreciation, Unit, front, spot};
use super::errands::Errand;
use super::weights::{COMMAND_MARGIN, DRESSED, TOUCHING, WATCHFUL};

impl Appreciation<'_> {
    /// All but the attack that it may yet make in this turn. It is 0 off the table.
    pub(super) fn stance(&self, outlook: &Outlook, unit: &Unit) -> f32 {
        let Some(pose) = outlook.place(unit.piece).pose() else { return 0.0 };
        let at = unit.centre_at(pose);
        let next = self.best_attack(outlook, unit, Opening::Next).unwrap_or(0.0).max(0.0);
        self.ground(outlook, unit, pose) + self.doctrine.outlook * next - self.danger(outlook, unit, at)
    }

    /// The attack that it makes for no order: the fight that it is in, good or bad, or else a shot worth taking.
    pub(super) fn free_attack(&self, outlook: &Outlook, unit: &Unit) -> f32 {
        let merit = self.best_attack(outlook, unit, Opening::Now(0));
        match merit {
            Some(merit) if outlook.is_in_contact(unit.piece) => {
                self.doctrine.melee * merit + self.doctrine.in_contact * self.keenness
            }
            _ => merit.unwrap_or(0.0).max(0.0),
        }
    }

    /// The part of its stance that needs no estimate of an attack.
    pub(super) fn ground(&self, outlook: &Outlook, unit: &Unit, pose: Pose) -> f32 {
        let at = unit.centre_at(pose);
        let footing = outlook.footing(unit.piece, [at.x, at.y]);
        let is_there = |length| matches!(unit.errand, Errand::Hold(_)) && length <= unit.radius() + TOUCHING;
        let holds = self.distance_on(unit.errand, at).is_some_and(is_there);
        let terms = [
            (footing.is_cover, self.doctrine.cover),
            (footing.is_a_handicap, -self.doctrine.handicap),
            (holds, self.doctrine.objective),
        ];
        terms.into_iter().filter(|term| term.0).map(|term| term.1).sum::<f32>()
            + self.progress(unit, at)
            + self.command(outlook, unit, at)
            + if unit.is_formed() { self.facing(unit, pose) + self.dressing(outlook, unit, pose) } else { 0.0 }
    }

    /// Below 0 by the moves that it has still to make.
    pub(super) fn progress(&self, unit: &Unit, at: Point) -> f32 {
        let urge = if matches!(unit.errand, Errand::Hold(_) | Errand::Leave(_)) {
            self.doctrine.errand
        } else {
            self.keenness
        };
        let moves = if unit.mettle.pace > 0.0 { self.ways(unit).length_from(at) / unit.mettle.pace } else { 0.0 };
        -self.doctrine.advance * urge * self.brief.bent(unit.piece).urge * moves as f32
    }

    /// It faces an enemy who is near, and otherwise the way that it is going.
    fn facing(&self, unit: &Unit, pose: Pose) -> f32 {
        let at = unit.centre_at(pose);
        let near = self.gaps(unit, at).filter(|&(_, gap)| gap <= WATCHFUL).min_by(|a, b| a.1.total_cmp(&b.1));
        let toward = near.and_then(|(enemy, _)| enemy.centre).filter(|&enemy| enemy != at);
        let onward = || (unit.mettle.pace > 0.0 && !unit.is_a_leader()).then(|| self.ways(unit).onward(at)).flatten();
        let wanted = toward.map(|enemy| (enemy - at).normalize()).or_else(onward);
        self.doctrine.facing * front(pose).dot(wanted.unwrap_or(self.ahead)) as f32
    }

    /// For each friend in line with it, and half as much if they march at different paces.
    pub(super) fn dressing(&self, outlook: &Outlook, unit: &Unit, pose: Pose) -> f32 {
        let width = unit.mettle.footprint.size()[0];
        let is_beside = |other: Pose| {
            let (between, turn) = (spot(other) - spot(pose), (other.degrees() - pose.degrees()).abs());
            (between.length() - width).abs() <= DRESSED
                && turn.min(360.0 - turn) <= DRESSED
                && between.dot(front(pose)).abs() <= DRESSED
        };
        let marches = |unit: &Unit| unit.mettle.pace > 0.0 && !unit.is_a_leader();
        let troops = self.friends.iter().filter(|friend| marches(unit) && marches(friend));
        let beside = troops.filter(|friend| outlook.place(friend.piece).pose().is_some_and(is_beside));
        beside
            .map(|friend| {
                if friend.mettle.pace == unit.mettle.pace {
                    self.doctrine.alongside
                } else {
                    self.doctrine.alongside / 2.0
                }
            })
            .sum()
    }

    /// Below 0 as it nears the end of its leader's reach, or for a leader as any of his troops do.
    fn command(&self, outlook: &Outlook, unit: &Unit, at: Point) -> f32 {
        let strain = |friend: &Unit| {
            let (leader, led) = if unit.is_a_leader() { (unit, friend) } else { (friend, unit) };
            let is_led = leader.is_a_leader() && !led.is_a_leader() && led.mettle.pace > 0.0;
            let distance = is_led.then(|| friend.centre_in(outlook)).flatten()?.distance(at);
            Some(((distance - leader.mettle.command) / COMMAND_MARGIN + 1.0).clamp(0.0, 1.0) as f32)
        };
        -self.doctrine.out_of_command * self.friends.iter().filter_map(strain).sum::<f32>()
    }
}
