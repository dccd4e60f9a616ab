//! Random battles of the French and Indian War: a clearing in the forest, and two small forces that both want it.

mod country;
mod forces;
mod rosters;
mod story;

use crate::generator::{EDGES, Engagement, Lot, Script, best_matched, raise, worth};

const YEARS: std::ops::RangeInclusive<u16> = 1754..=1760;
const DRAFT: f64 = 0.3;
/// The chance that the forces start in line, rather than being deployed by their players (T11).
const PITCHED: f64 = 0.8;

pub(super) fn generate(seed: u64) -> String {
    let lot = &mut Lot::seeded(seed);
    let year = lot.year(YEARS);
    let edition = if lot.chance(DRAFT) { "edition = \"draft\"" } else { "edition = \"revised\"" };
    let country = country::draw(lot);
    let (rosters, size) = (*lot.one(&rosters::MEETINGS), lot.between(10, 15));
    let troops = best_matched(|side| raise(lot, rosters[side].troops, size), worth);
    let mut forces = [0, 1].map(|side| forces::muster(lot, rosters[side], &troops[side]));
    if lot.chance(PITCHED) {
        for (force, edge) in forces.iter_mut().zip(EDGES) {
            forces::form(lot, &country, force, edge);
        }
    }
    let story = story::LORE.tell(lot, year, &country, &forces);
    Script { rules: "french-indian", options: &[edition], story, country, forces }.text()
}

/// A force has one commander and one captain.
pub(super) fn stage(mut engagement: Engagement) -> String {
    engagement.forces.iter_mut().for_each(|force| force.leaders.truncate(2));
    let lot = &mut Lot::seeded(engagement.seed);
    let country = country::draw(lot);
    engagement.plainly("french-indian", lot, country, forces::form)
}
