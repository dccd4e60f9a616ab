//! Random battles of Squads: two forces of equal points, and a colony's outskirts to fight over.

mod ground;
mod rosters;
mod story;

use rosters::Roster;

use crate::generator::{Entry, Force, Lot, Terms, Troops, Typescript, raise, worth};

const POOL: f64 = 0.3;
/// The chance that the forces start in line, rather than being deployed by their players (T11).
const PITCHED: f64 = 0.8;
const BUDGETS: [u16; 3] = [200, 240, 280];
/// So many forces are drawn, and the one nearest the budget fights.
const DRAWS: usize = 40;

pub(super) fn generate(seed: u64) -> String {
    let lot = &mut Lot::seeded(seed);
    let combat = if lot.chance(POOL) { "combat = \"pool\"" } else { "combat = \"opposed\"" };
    let (expanse, place) = ground::draw(lot);
    let (rosters, budget, is_pitched) = (*lot.one(&rosters::MEETINGS), *lot.one(&BUDGETS), lot.chance(PITCHED));
    let mut forces = rosters.map(|roster| muster(lot, roster, budget));
    if is_pitched {
        form(lot, &mut forces[0], ground::SIDE - ground::LINE);
        form(lot, &mut forces[1], ground::LINE);
    }
    let story = &story::tell(lot, &place, budget, &forces);
    Typescript {
        rules: "squads",
        options: &[combat],
        story,
        theatre: "colony",
        ground: expanse.sections(),
        forces: &forces,
    }
    .text(&Terms::default())
}

fn muster(lot: &mut Lot, roster: &'static Roster, budget: u16) -> Force {
    let mut draw = |_| {
        let size = lot.between(4, 8);
        raise(lot, roster.troops, size)
    };
    let troops: Vec<&Troops> =
        (0..DRAWS).map(&mut draw).min_by_key(|force| worth(force).abs_diff(budget)).unwrap_or_default();
    let units = troops.into_iter().map(|troops| Entry::of(lot, troops, roster.callsigns)).collect();
    Force {
        name: format!("{} {}", lot.fresh(story::WORLDS), roster.title),
        aims: roster.aims,
        leaders: Vec::new(),
        units,
    }
}

/// In one line, evenly spaced, so far from the north edge.
fn form(lot: &mut Lot, force: &mut Force, south: f64) {
    lot.shuffle(&mut force.units);
    let spacing = ground::SIDE / force.units.len() as f64;
    for (nth, unit) in force.units.iter_mut().enumerate() {
        unit.keys.push(format!("at = [{:.0}, {south}]", spacing * (nth as f64 + 0.5)));
    }
}
