//! A campaign's dice. Each use has its own, from the seed and the chapter alone, so that none depends on what another
//! has rolled and a result that is taken back meets the same rolls again.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::Side;
use crate::generator::Lot;

/// What dice are wanted for.
#[derive(Clone, Copy)]
pub(super) enum Use {
    Occasion,
    Forces,
    Battle,
    Gazette,
    Saves(Side),
    /// The table, at its nth attempt.
    Ground(u8),
}

/// The dice of one chapter.
#[derive(Clone, Copy)]
pub(super) struct Fortune {
    pub(super) seed: u64,
    /// From 0.
    pub(super) chapter: usize,
}

impl Fortune {
    pub(super) fn seed_for(self, purpose: Use) -> u64 {
        let purpose = match purpose {
            Use::Occasion => 0,
            Use::Forces => 1,
            Use::Battle => 2,
            Use::Gazette => 3,
            Use::Saves(side) => 4 + side.index() as u64,
            Use::Ground(attempt) => 256 + u64::from(attempt),
        };
        let stir = |seed: u64, with: u64| Pcg32::seed_from_u64(seed ^ with).next_u64();
        stir(stir(stir(self.seed, 0), self.chapter as u64), purpose)
    }

    pub(super) fn lot(self, purpose: Use) -> Lot {
        Lot::seeded(self.seed_for(purpose))
    }
}
