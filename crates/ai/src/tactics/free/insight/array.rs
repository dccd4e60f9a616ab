//! Two armies of formed troops, weighed as a whole: this bound's combats, the enemy's next bound, and one's own.

use sandtable_rules::internal::Outlook;

use super::blows::Blows;
use super::{Insight, Stand};

/// A position that may be only supposed.
#[derive(Clone)]
pub(super) struct Array {
    pub(super) stands: Vec<Option<Stand>>,
    pub(super) blows: Vec<Blows>,
}

impl Insight<'_> {
    /// As things stand.
    pub(super) fn array(&self) -> Array {
        let outlook = self.appreciation.outlook;
        let blows = (0..self.units.len()).map(|number| self.blows(outlook, &self.stands, number));
        Array { stands: self.stands.clone(), blows: blows.collect() }
    }

    /// With these friends where the outlook has them.
    pub(super) fn array_after(&self, before: &Array, outlook: &Outlook, movers: &[usize]) -> Array {
        let mut array = before.clone();
        movers.iter().for_each(|&mover| array.stands[mover] = Stand::of(outlook, self.units[mover]));
        for number in 0..self.units.len() {
            let mut ends = movers.iter().flat_map(|&mover| [&before.stands[mover], &array.stands[mover]]).flatten();
            if array.stands[number].is_some_and(|own| ends.any(|end| self.is_concerned(number, &own, end.centre))) {
                array.blows[number] = self.blows(outlook, &array.stands, number);
            }
        }
        array
    }

    /// All but the ground that each piece is on.
    pub(super) fn worth(&self, outlook: &Outlook, array: &Array) -> f32 {
        let pins = self.pins(&array.stands);
        // For each piece, its best threat and all of them together. It can carry out only one.
        let mut threats = vec![[0.0_f32; 2]; self.units.len()];
        for target in 0..self.units.len() {
            if let Some((attacker, threat)) = self.pressure(outlook, &array.stands, &pins, target) {
                let threat = self.weight_of_a_threat_to(target) * threat;
                threats[attacker] = [threats[attacker][0].max(threat), threats[attacker][1] + threat];
            }
        }
        let later = threats.iter().enumerate().map(|(attacker, [best, all])| {
            (best + self.doctrine.crossfire * (all - best)) * if self.is_a_friend(attacker) { 1.0 } else { -1.0 }
        });
        self.worth_of_blows(&array.blows) + later.sum::<f32>()
    }

    pub(super) fn weight_of_a_threat_to(&self, target: usize) -> f32 {
        match self.is_a_friend(target) {
            true => self.doctrine.caution * self.appreciation.care_of(self.units[target]),
            false => self.doctrine.outlook,
        }
    }
}
