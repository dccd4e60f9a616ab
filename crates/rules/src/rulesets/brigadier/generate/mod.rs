//! Random battles for the Hexed Brigadier: a road through farm or prairie country, and two small divisions on it.

mod brigades;
mod country;
mod rosters;
mod story;

use crate::generator::{EDGES, Engagement, Lot, Script, best_matched, raise, worth};

const YEARS: std::ops::RangeInclusive<u16> = 1850..=1869;
/// The chance that the brigades start drawn up, rather than being deployed by their players (T11).
const PITCHED: f64 = 0.8;

pub(super) fn generate(seed: u64) -> String {
    let lot = &mut Lot::seeded(seed);
    let year = lot.year(YEARS);
    let country = country::draw(lot);
    let (rosters, size) = (rosters::meeting(lot, year), lot.between(8, 12));
    let troops = best_matched(|side| raise(lot, rosters[side].troops, size), worth);
    let mut forces = [0, 1].map(|side| brigades::muster(lot, rosters[side], &troops[side]));
    if lot.chance(PITCHED) {
        for (force, edge) in forces.iter_mut().zip(EDGES) {
            brigades::form(lot, &country, force, edge);
        }
    }
    let story = story::LORE.tell(lot, year, &country, &forces);
    Script { rules: "brigadier", options: &[], story, country, forces }.text()
}

pub(super) fn stage(mut engagement: Engagement) -> String {
    for force in &mut engagement.forces {
        force.leaders.truncate(brigades::generals(force.units.len()));
    }
    let lot = &mut Lot::seeded(engagement.seed);
    let country = country::draw(lot);
    engagement.plainly("brigadier", lot, country, brigades::form)
}
