//! Random Mowabe battles: a piece of country, two evenly matched forces, and a reason to fight.

mod country;
mod forces;
mod line;
mod names;
mod rosters;
mod story;

use crate::generator::{EDGES, Engagement, Lot, Script};

const YEARS: std::ops::RangeInclusive<u16> = 1880..=1920;
/// The chance that the forces start in line of battle, rather than arriving by the dice (M5).
const PITCHED: f64 = 0.6;

pub(super) fn generate(seed: u64) -> String {
    let lot = &mut Lot::seeded(seed);
    let year = lot.year(YEARS);
    let (country, fairway) = country::draw(lot);
    let (mut forces, troops) = forces::draw(lot, year, !fairway.is_empty());
    if lot.chance(PITCHED) {
        for ((force, troops), edge) in forces.iter_mut().zip(&troops).zip(EDGES) {
            line::form(lot, &country, &fairway, force, |unit| troops[unit].points, edge);
        }
    }
    let story = story::LORE.tell(lot, year, &country, &forces);
    Script { rules: "mowabe", options: &[], story, country, forces }.text()
}

/// A small engagement arrives by the dice (M5). The officers of a line stand with its first units of foot.
pub(super) fn stage(mut engagement: Engagement) -> String {
    for force in &mut engagement.forces {
        force.leaders.truncate(forces::officers(force.units.len()));
    }
    let lot = &mut Lot::seeded(engagement.seed);
    let (country, fairway) = country::draw(lot);
    engagement.plainly("mowabe", lot, country, |lot, country, force, edge| {
        line::form(lot, country, &fairway, force, |_| 0, edge);
    })
}
