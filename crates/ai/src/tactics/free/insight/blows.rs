//! The combats that this bound will bring, by the rules' own factors.

use kurbo::Point;
use sandtable_rules::internal::{Opening, Outlook};

use super::{Insight, Stand};
use crate::tactics::free::weights::AT_HAND;

/// The best that one piece can do without moving.
#[derive(Clone, Copy, Default)]
pub(super) struct Blows {
    pub(super) now: Option<Blow>,
    /// For one that cannot move and shoot, what its next shot is worth to its side.
    later: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub(super) target: usize,
    /// To the side that strikes it.
    merit: f32,
    pub(super) is_close: bool,
    /// The target hits back, and so makes no attack of its own.
    is_answered: bool,
}

impl Insight<'_> {
    /// Whether a piece's blows may depend on whoever is at this spot.
    pub(super) fn is_concerned(&self, number: usize, own: &Stand, spot: Point) -> bool {
        (spot - own.centre).length_squared() <= AT_HAND * AT_HAND || self.bears_on(number, own, spot)
    }

    /// Whether a base with its middle at this spot may be in its field of fire. A garrison's is all round.
    fn bears_on(&self, number: usize, own: &Stand, spot: Point) -> bool {
        let (unit, (right, ahead)) = (self.units[number], own.sees(spot));
        let (range, width) = (unit.longest_range(), unit.width());
        match own.stride {
            _ if range == 0.0 => false,
            0.0 => own.centre.distance(spot) <= range + AT_HAND + width,
            _ => right.abs() <= 2.0 * width && (0.0..=range + width).contains(&ahead),
        }
    }

    pub(super) fn blows(&self, outlook: &Outlook, stands: &[Option<Stand>], number: usize) -> Blows {
        let (appreciation, unit, mut blows) = (self.appreciation, self.units[number], Blows::default());
        let Some(own) = &stands[number] else { return blows };
        let is_near = |&foe: &usize| stands[foe].is_some_and(|foe| self.is_concerned(number, own, foe.centre));
        let mut foes = self.foes_of(number).filter(is_near).peekable();
        let is_close = foes.peek().is_some() && outlook.is_in_contact(unit.piece);
        // A close combat is counted once, from the friend's side.
        if !self.is_a_friend(number) && is_close || !is_close && unit.longest_range() == 0.0 {
            return blows;
        }
        for (target, foe) in foes.map(|foe| (foe, self.units[foe])) {
            let merit = |opening| {
                let mut prospect = outlook.prospect(unit.piece, foe.piece, opening)?;
                // The rules' estimate looks behind those who are fighting front to front, and no others.
                let is_hemmed_in = |it: usize| stands[it].is_some_and(|stand| self.is_hemmed_in(stands, it, &stand));
                let is_trapped = if is_close { self.is_rolled_up(stands, target, own) } else { is_hemmed_in(target) };
                for (toll, is_trapped) in
                    [(&mut prospect.target, is_trapped), (&mut prospect.attacker, !is_close && is_hemmed_in(number))]
                {
                    toll.destroyed += if is_trapped { std::mem::take(&mut toll.driven_back) } else { 0.0 };
                }
                let [dealt, taken] = [(prospect.target, foe), (prospect.attacker, unit)]
                    .map(|(toll, sufferer)| appreciation.harm(&toll, sufferer));
                Some((dealt, taken))
            };
            if let Some((dealt, taken)) = merit(Opening::Now(0)) {
                let merit = match self.is_a_friend(number) {
                    true => dealt - appreciation.care_of(unit) * taken,
                    false => appreciation.care_of(foe) * dealt - taken,
                };
                if (is_close || merit > 0.0) && blows.now.is_none_or(|best| merit > best.merit) {
                    blows.now = Some(Blow { target, merit, is_close, is_answered: taken > 0.0 });
                }
            }
            if !unit.mettle.is_handy && !is_close {
                let later = merit(Opening::Next).map_or(0.0, |(dealt, taken)| dealt - taken);
                blows.later = blows.later.max(self.weight_of_a_threat_to(target) * later);
            }
        }
        blows
    }

    pub(super) fn worth_of_blows(&self, blows: &[Blows]) -> f32 {
        let doctrine = self.doctrine;
        let worth = |(number, own): (usize, &Blows)| {
            let now = own.now.map_or(0.0, |blow| {
                let others = |side: std::ops::Range<usize>| side.filter_map(|other| Some((other, blows[other].now?)));
                // A target is shot at once, and the best shot's prospect has the others' aid in it.
                let is_outdone = |(other, his): (usize, Blow)| {
                    his.target == blow.target && (his.merit, other) > (blow.merit, number)
                };
                let is_spent = !self.is_a_friend(number)
                    && others(self.foes_of(number)).any(|(_, ours)| ours.target == number && ours.is_answered);
                match () {
                    () if is_spent || others(self.side_of(number)).any(is_outdone) => 0.0,
                    () if blow.is_close => {
                        doctrine.melee * blow.merit + doctrine.in_contact * self.appreciation.keenness
                    }
                    () => doctrine.volley * blow.merit,
                }
            });
            (now + doctrine.battery * own.later) * if self.is_a_friend(number) { 1.0 } else { -1.0 }
        };
        blows.iter().enumerate().map(worth).sum()
    }
}
