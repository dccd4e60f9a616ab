//! What the state of the battle makes each piece worth, and how much hurry there is.

use sandtable_rules::internal::{Onset, Opening, Prospect};

use crate::tactics::free::appreciation::{Appreciation, Unit};

impl Appreciation<'_> {
    pub(in crate::tactics::free) fn weigh_the_stakes(&mut self) {
        if self.doctrine.menace > 0.0 {
            self.weigh_menaces();
        }
        self.mind_the_ranges();
        self.mind_the_score();
    }

    /// A piece is worth more for the harm that it can do to this enemy.
    fn weigh_menaces(&mut self) {
        let punches = [(&self.friends, &self.enemies), (&self.enemies, &self.friends)]
            .map(|(side, foes)| Vec::from_iter(side.iter().map(|unit| self.punch(unit, foes))));
        let present = self.friends.iter().chain(&self.enemies).filter(|unit| unit.centre.is_some()).count();
        let (mean, menace) = (punches.iter().flatten().sum::<f32>() / present as f32, self.doctrine.menace);
        for (unit, punch) in self.friends.iter_mut().chain(&mut self.enemies).zip(punches.concat()) {
            if mean > 0.0 && unit.centre.is_some() {
                unit.mettle.worth *= (1.0 + menace * punch / mean) / (1.0 + menace);
            }
        }
    }

    /// The mean of its attacks on these from its longest range and its shortest, as shares of their full strength.
    fn punch(&self, unit: &Unit, foes: &[Unit]) -> f32 {
        let ranges = || unit.mettle.ranges.iter().filter(|_| unit.centre.is_some());
        let on = |foe: &Unit| {
            let attack = |&range| self.outlook.prospect(unit.piece, foe.piece, Opening::Pressed(Onset::at(range)));
            let share = |it: Prospect| it.target.loss / f32::from(foe.mettle.full_strength.max(1));
            let [near, far] = [ranges().find_map(attack), ranges().rev().find_map(attack)];
            near.map_or(0.0, share) + self.doctrine.reach * far.map_or(0.0, share)
        };
        let foes = || foes.iter().filter(|foe| foe.centre.is_some());
        foes().map(on).sum::<f32>() / foes().count().max(1) as f32
    }

    /// An army that is outshot gains nothing by waiting, and one that outshoots the enemy lets him come.
    fn mind_the_ranges(&mut self) {
        let fire =
            |side: &[Unit]| side.iter().filter(|it| it.centre.is_some()).map(Unit::longest_range).sum::<f64>() as f32;
        let (own, theirs) = (fire(&self.friends), fire(&self.enemies));
        if own + theirs > 0.0 {
            let [own, theirs] = [own, theirs].map(|fire| 1.0 + self.doctrine.outshot * fire / (own + theirs));
            self.keenness *= theirs / own;
        }
    }

    /// The side that is nearer to breaking has more to lose by an even trade. As the limit nears, the side that would
    /// win there takes no chances, and the other takes any.
    fn mind_the_score(&mut self) {
        let (side, [turn, limit]) = (self.outlook.side(), self.outlook.turns().map(f32::from));
        let [own, theirs] = [side, side.enemy()].map(|side| self.outlook.losses(side));
        self.care *= (1.0 + self.doctrine.brink * theirs.to_spare) / (1.0 + self.doctrine.brink * own.to_spare);

        let lateness = turn / limit.max(1.0);
        let stake = 1.0 + self.doctrine.prudence * lateness * lateness;
        let by_losses = (own.share != theirs.share).then_some(own.share < theirs.share);
        let factor = match self.outlook.holder().map(|holder| holder == side).or(by_losses) {
            Some(true) => stake,
            Some(false) => 1.0 / stake,
            None => 1.0,
        };
        self.care *= factor;
        self.keenness /= factor;
    }
}
