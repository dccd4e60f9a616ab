//! Spotting for guns that cannot see their own targets.

use sandtable_rules::PieceId;
use sandtable_rules::internal::Post;

use super::survey::Survey;

/// Which enemies the side's units spot, and what its guns could do to each.
pub(super) struct Sightings {
    /// For each enemy.
    spotters: Vec<Vec<PieceId>>,
    /// For each gun, the merit of its shot at each enemy.
    guns: Vec<(PieceId, Vec<f32>)>,
}

/// The enemies that no other unit spots, each with what the guns would gain if this one did.
pub(super) type Errands = Vec<(Post, f32)>;

impl Survey<'_> {
    pub(super) fn errands(&self, piece: PieceId) -> Errands {
        let Sightings { spotters, guns } = self.sightings.get_or_init(|| self.sight_the_guns());
        let is_spotted = |enemy: &usize| spotters[*enemy].iter().any(|&other| other != piece);
        let mut gains = vec![0.0; spotters.len()];
        for (_, merits) in guns.iter().filter(|(gun, _)| *gun != piece) {
            let without = (0..merits.len()).filter(is_spotted).map(|enemy| merits[enemy]).fold(0.0, f32::max);
            gains.iter_mut().zip(merits).for_each(|(gain, merit)| *gain += (merit - without).max(0.0));
        }
        self.enemies.iter().copied().zip(gains).filter(|&(_, gain)| gain > 0.0).collect()
    }

    pub(super) fn spotting(&self, errands: &Errands, post: &Post) -> f32 {
        let done = errands.iter().filter(|(enemy, _)| self.counsel.spots(post, enemy));
        self.doctrine.spotting * done.map(|&(_, gain)| gain).fold(0.0, f32::max)
    }

    fn sight_the_guns(&self) -> Sightings {
        let ready = || self.friends.iter().filter(|unit| self.standing(unit.piece).ready);
        let merits = |gun: &Post| {
            let merit = |enemy| Some(self.merit(&self.counsel.prospect_if_spotted(gun, enemy)?, gun, enemy));
            (gun.piece, self.enemies.iter().map(|enemy| merit(enemy).unwrap_or(0.0)).collect())
        };
        let guns: Vec<_> = ready().filter(|unit| self.counsel.needs_a_spotter(unit.piece)).map(merits).collect();
        let spotters = |enemy| ready().filter(|unit| self.counsel.spots(unit, enemy)).map(|unit| unit.piece).collect();
        Sightings { spotters: self.enemies.iter().filter(|_| !guns.is_empty()).map(spotters).collect(), guns }
    }
}
