//! What one roll of the dice does to a unit on average.

use std::sync::OnceLock;

use crate::rulesets::brigadier::attack::Strike;
use crate::rulesets::brigadier::state::DISORDERED;
use crate::rulesets::brigadier::{Brigadier, profile};
use crate::{Post, Reading, Toll};

/// A unit that can retreat this far is taken to be able to retreat any distance.
pub(super) const AMPLE_ROOM: u8 = 3;
const MOST_DICE: usize = profile::MOST_DICE as usize;

/// One way for the dice to fall.
struct Fall {
    hits: u8,
    flags: u8,
    chance: f32,
}

/// By the number of dice, whether they charge, and whether the target is on foot. Each is worked out when first needed.
static FALLS: [[[OnceLock<Vec<Fall>>; 2]; 2]; MOST_DICE + 1] =
    [const { [const { [const { OnceLock::new() }; 2] }; 2] }; MOST_DICE + 1];

impl Brigadier {
    /// B6 to B8 under the standing choices.
    pub(super) fn toll(&self, strike: &Strike, target: &Post) -> Toll {
        let (kind, strength) = (self.profile(target.piece).kind, self.field.strength(target.piece));
        let (steadied, is_in_order) =
            (u8::from(target.steady) + u8::from(target.led), !self.field.has(target.piece, DISORDERED));
        let known = &FALLS[usize::from(strike.dice())][usize::from(strike.charge)][usize::from(strike.on_foot)];
        let mut toll = Toll::default();
        for &Fall { hits, flags, chance } in known.get_or_init(|| falls(strike)) {
            let flags = flags.saturating_sub(steadied + strike.cover.saturating_sub(hits));
            let hits = hits.saturating_sub(strike.cover);
            let evaded = u8::from(kind.evades && hits > 0 && target.room > 0);
            let cells = evaded + flags.saturating_sub(is_in_order.into()) * kind.recoil[0];
            let blocked = if target.room < AMPLE_ROOM { cells.saturating_sub(target.room) } else { 0 };
            let loss = (hits - evaded + blocked).min(strength);
            toll.loss += chance * f32::from(loss);
            if loss == strength {
                toll.destroyed += chance;
            } else {
                toll.driven_back += chance * f32::from(cells > blocked);
                toll.disordered += chance * f32::from(flags > 0 || !is_in_order);
            }
        }
        toll
    }
}

fn falls(strike: &Strike) -> Vec<Fall> {
    let faces = strike.die().faces().filter(|face| matches!(face.reading, Reading::Hit | Reading::Bonus)).count();
    let (dice, hit, flag) = (strike.dice(), faces as f32 / 6.0, 1.0 / 6.0);
    // A chance to the power of a count, over the count's factorial.
    let term = |chance: f32, count: u8| (1..=count).map(|nth| chance / f32::from(nth)).product::<f32>();
    let fall = |hits, flags| {
        let ways = term(hit, hits) * term(flag, flags) * term(1.0 - hit - flag, dice - hits - flags);
        Fall { hits, flags, chance: ways / term(1.0, dice) }
    };
    (0..=dice).flat_map(|hits| (0..=dice - hits).map(move |flags| fall(hits, flags))).collect()
}
