//! What a piece that rolls for its actions could do in its next turn, and what could be done to it.

use kurbo::Point;
use sandtable_rules::internal::{Onset, Outlook};

use super::{Insight, Stand};
use crate::tactics::free::weights::TOUCHING;

/// An [`Insight`] with the enemy's threats to each friend where it is.
pub(in crate::tactics::free) struct Exposure<'a> {
    pub(super) insight: Insight<'a>,
    /// Every range of any piece, the shortest first. An attack is the same from anywhere between two of them.
    bands: Vec<f64>,
    /// For each piece, whether it touches an enemy.
    engaged: Vec<bool>,
    /// For each enemy, his threat to each friend.
    threats: Vec<Vec<f32>>,
}

/// A piece at a place.
#[derive(Clone, Copy)]
struct Figure<'a> {
    number: usize,
    stand: &'a Stand,
    is_engaged: bool,
}

/// How a friend at a place stands toward the enemy.
#[derive(Clone, Copy, Default)]
pub(super) struct Aspect {
    /// Its next turn's attack, less the enemy's on it.
    pub(super) outlook: f32,
    /// Its best attack from there now, with one action and with two.
    pub(super) attacks: [f32; 2],
}

impl<'a> Exposure<'a> {
    pub(in crate::tactics::free) fn of(insight: Insight<'a>) -> Self {
        let outlook = insight.appreciation.outlook;
        let mut bands: Vec<_> = insight.units.iter().flat_map(|unit| &unit.mettle.ranges).copied().collect();
        bands.sort_by(f64::total_cmp);
        bands.dedup();
        let engaged = insight.units.iter().map(|unit| outlook.is_in_contact(unit.piece)).collect();
        let exposure = Self { insight, bands, engaged, threats: Vec::new() };
        let threat = |pair: [usize; 2]| {
            let (enemy, friend) = (exposure.figure(pair[0])?, exposure.figure(pair[1])?);
            Some(exposure.threat(outlook, enemy, friend, exposure.sees(outlook, enemy, enemy.stand.centre, friend)))
        };
        let by = |enemy| exposure.insight.side_of(0).map(|friend| threat([enemy, friend]).unwrap_or(0.0)).collect();
        Self { threats: exposure.insight.foes_of(0).map(by).collect(), ..exposure }
    }

    /// Of a friend who stands so in this outlook.
    pub(super) fn aspect(&self, outlook: &Outlook, number: usize, stand: &Stand) -> Aspect {
        let (Insight { appreciation, doctrine, units, .. }, mut attacks) = (&self.insight, [0.0_f32; 2]);
        let own = Figure { number, stand, is_engaged: outlook.is_in_contact(units[number].piece) };
        let (care, mut danger, mut opening) = (appreciation.care_of(units[number]), 0.0, 0.0_f32);
        for (enemy, threats) in self.insight.foes_of(number).zip(&self.threats) {
            let Some(enemy) = self.figure(enemy) else { continue };
            let is_engaged = (enemy.is_engaged || own.is_engaged) && outlook.is_in_contact(units[enemy.number].piece);
            let (enemy, gap) = (Figure { is_engaged, ..enemy }, self.gap(own, enemy));
            let is_seen = self.sees(outlook, own, stand.centre, enemy);

            // He attacks only once, so a threat counts for less the better his other targets are.
            let others = threats.iter().enumerate().filter(|it| it.0 != number).map(|(_, threat)| threat * threat);
            let others = doctrine.distraction * others.sum::<f32>().sqrt();
            let threat = self.threat(outlook, enemy, own, is_seen);
            danger += (threat * threat + others * others).sqrt() - others;
            opening = opening.max(self.threat(outlook, own, enemy, is_seen));

            let is_close = units[number].mettle.ranges.first().is_some_and(|&range| gap <= range);
            if is_close || is_seen && !own.is_engaged && !is_engaged && gap <= units[number].longest_range() {
                for (attack, is_all_out) in attacks.iter_mut().zip([false, true]) {
                    let onset = Onset { is_all_out, ..Onset::at(self.band(gap)) };
                    let duel = self.insight.duel(outlook, [number, enemy.number], enemy.stand.lie, onset);
                    *attack = attack.max(duel.dealt - care * duel.taken);
                }
            }
        }
        Aspect { outlook: doctrine.outlook * opening - care * doctrine.caution * danger, attacks }
    }

    /// The mean worth of one piece's next attack on another, over the actions that it may get.
    fn threat(&self, outlook: &Outlook, attacker: Figure, target: Figure, is_seen: bool) -> f32 {
        let (mettle, doctrine) = (&self.insight.units[attacker.number].mettle, self.insight.doctrine);
        let (gap, mut best, mut is_glimpsed) = (self.gap(attacker, target), [0.0_f32; 4], None);
        // The shortest range is that of a close fight, which needs no sight.
        for (nth, &range) in mettle.ranges.iter().enumerate().filter(|(nth, _)| *nth == 0 || !target.is_engaged) {
            let first = attacker.stand.stride;
            let mut moves = [0.0, first, first + mettle.pace].iter().take_while(|&&way| gap > range + way).count();
            let mut chance = 1.0;
            if nth > 0 && !is_seen && moves < 3 {
                let is_glimpsed = *is_glimpsed.get_or_insert_with(|| self.could_see(outlook, attacker, target));
                (moves, chance) = if is_glimpsed { (moves.max(1), 1.0) } else { (2, doctrine.searching) };
            }
            if attacker.is_engaged && gap > 0.0 {
                moves = moves.max(1) + 1;
            }
            chance *= if moves > 0 { doctrine.closing } else { 1.0 };
            for (actions, best) in best.iter_mut().enumerate().skip(moves + 1) {
                let onset = Onset { is_all_out: actions > moves + 1, ..Onset::at(self.band(gap.min(range))) };
                let promise = self.insight.promise(outlook, [attacker.number, target.number], target.stand.lie, onset);
                *best = best.max(chance * promise);
            }
        }
        best.iter().zip(mettle.actions).map(|(best, chance)| best * chance).sum()
    }

    /// After one move toward the target, or to either side.
    fn could_see(&self, outlook: &Outlook, attacker: Figure, target: Figure) -> bool {
        let from = attacker.stand.centre;
        let step = (target.stand.centre - from).normalize() * attacker.stand.stride;
        [step, step.turn_90(), -step.turn_90()].iter().any(|&step| self.sees(outlook, attacker, from + step, target))
    }

    fn sees(&self, outlook: &Outlook, attacker: Figure, from: Point, target: Figure) -> bool {
        let to = target.stand.centre;
        outlook.has_sight(self.insight.units[attacker.number].piece, [from.x, from.y], [to.x, to.y])
    }

    fn figure(&self, number: usize) -> Option<Figure<'_>> {
        Some(Figure { number, stand: self.insight.stands[number].as_ref()?, is_engaged: self.engaged[number] })
    }

    /// Edge to edge, and 0 if they touch.
    fn gap(&self, one: Figure, other: Figure) -> f64 {
        let radii = self.insight.units[one.number].radius() + self.insight.units[other.number].radius();
        ((one.stand.centre - other.stand.centre).length_squared().sqrt() - radii - TOUCHING).max(0.0)
    }

    fn band(&self, gap: f64) -> f64 {
        self.bands.iter().copied().find(|&band| gap <= band).unwrap_or(gap)
    }
}
