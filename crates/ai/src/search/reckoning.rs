//! What each posture is worth, reckoned from trials that changed many of them at once.
//!
//! It is a ridge regression. A term for each piece's posture, and one for each posture's share of the army, are fitted
//! to how far each trial's score was from the mean of those that had the same dice.

use super::Scheme;
use crate::tactics::Posture;

/// As many trials as this, all showing no difference, are supposed beforehand. The luck in one trial is four or five
/// times what a posture is usually worth, and this is the square of that.
const DOUBT: f32 = 20.0;
/// How much larger than one piece's term that of the whole army is supposed to be.
const TOGETHER: f32 = 2.0;
/// Each round starts from the last one's answer, so few are needed.
const SWEEPS: usize = 3;

pub(super) struct Reckoning {
    pieces: usize,
    /// All but the first have terms.
    postures: &'static [Posture],
    deference: f32,
    /// The normal equations: each pair of terms' products, and each term's products with the scores.
    products: Vec<Vec<f32>>,
    with_scores: Vec<f32>,
    worths: Vec<f32>,
}

impl Reckoning {
    pub(super) fn of(pieces: usize, postures: &'static [Posture], deference: f32) -> Self {
        let none = vec![0.0; (pieces + 1) * (postures.len() - 1)];
        Self {
            pieces,
            postures,
            deference,
            products: vec![none.clone(); none.len()],
            with_scores: none.clone(),
            worths: none,
        }
    }

    /// Trials that had the same dice, with their scores.
    pub(super) fn add<'a>(&mut self, trials: impl Iterator<Item = (&'a Scheme, f32)>) {
        let trials: Vec<_> = trials.map(|(scheme, score)| (self.terms(scheme), score)).collect();
        let mean = |term: usize| trials.iter().map(|(terms, _)| terms[term]).sum::<f32>() / trials.len() as f32;
        let means: Vec<_> = (0..self.worths.len()).map(mean).collect();
        for (terms, score) in &trials {
            let centred: Vec<_> = terms.iter().zip(&means).map(|(term, mean)| term - mean).collect();
            for ((row, with_score), one) in self.products.iter_mut().zip(&mut self.with_scores).zip(&centred) {
                row.iter_mut().zip(&centred).for_each(|(product, other)| *product += one * other);
                *with_score += one * score;
            }
        }
        for term in (0..SWEEPS).flat_map(|_| 0..means.len()) {
            let row = &self.products[term];
            let unexplained = self.with_scores[term] - dot(row, &self.worths) - DOUBT * self.worths[term];
            self.worths[term] += unexplained / (row[term] + DOUBT);
        }
    }

    /// From each posture for the whole army, every piece in turn takes the one that is best for it.
    pub(super) fn best(&self) -> Scheme {
        let improved = |start: Posture| {
            let mut scheme = vec![start; self.pieces];
            for piece in 0..self.pieces {
                let with = |&posture: &Posture| {
                    scheme[piece] = posture;
                    (self.worth(&scheme), posture)
                };
                scheme[piece] = self.postures.iter().map(with).reduce(better).map_or(start, |it| it.1);
            }
            (self.worth(&scheme), scheme)
        };
        self.postures.iter().copied().map(improved).reduce(better).map_or_else(Vec::new, |it| it.1)
    }

    fn worth(&self, scheme: &Scheme) -> f32 {
        let departures = scheme.iter().filter(|&&posture| posture != Posture::Discretion).count();
        dot(&self.terms(scheme), &self.worths) - self.deference * departures as f32
    }

    fn terms(&self, scheme: &Scheme) -> Vec<f32> {
        let (mut terms, departures) = (vec![0.0; self.worths.len()], self.postures.len() - 1);
        let (own, shared) = terms.split_at_mut(self.pieces * departures);
        for (own, &posture) in own.chunks_mut(departures).zip(scheme) {
            if let Some(departure) = (posture as usize).checked_sub(1) {
                own[departure] = 1.0;
                shared[departure] += 1.0 / self.pieces as f32;
            }
        }
        // Squared, so that it stands for what the pieces gain only by doing the same together.
        shared.iter_mut().for_each(|share| *share = TOGETHER * *share * *share);
        terms
    }
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// The earlier, if they are equal.
fn better<T>(best: (f32, T), other: (f32, T)) -> (f32, T) {
    if other.0 > best.0 { other } else { best }
}
