//! Random Mowabe battles: a piece of country, two evenly matched forces, and a reason to fight.

mod country;
mod forces;
mod line;
mod names;
mod rosters;
mod story;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Cell, Edge};
use country::Country;
use forces::Force;
use names::Names;
use story::Story;

/// The first side sits at the south.
const EDGES: [Edge; 2] = [Edge::South, Edge::North];
const YEARS: std::ops::RangeInclusive<u16> = 1880..=1920;
/// The chance that the forces start in line of battle, rather than arriving by the dice (M5).
const PITCHED: f64 = 0.6;

pub(super) fn generate(seed: u64) -> String {
    let mut lot = Lot(Pcg32::seed_from_u64(seed));
    let mut names = Names::default();
    let year = lot.0.random_range(YEARS);
    let country = Country::draw(&mut lot, &mut names);
    let mut forces = Force::draw_both(&mut lot, &mut names, year, country.is_navigable());
    let is_pitched = lot.chance(PITCHED);
    if is_pitched {
        for (force, edge) in forces.iter_mut().zip(EDGES) {
            line::form(&mut lot, &country, force, edge);
        }
    }
    let story = Story::draw(&mut lot, year, &country, &forces, is_pitched);

    let mut sections = vec![
        format!(
            "format = 1\ntitle = \"{}\"\nrules = \"mowabe\"\nbriefing = \"\"\"\n{}\"\"\"\ntheatre = \"{}\"\n",
            story.title, story.briefing, country.theatre.word
        ),
        format!("[table]\ngrid = \"hex\"\ncolumns = {}\nrows = {}\n", country.table.columns(), country.table.rows()),
    ];
    sections.extend(country.features.iter().map(|feature| {
        let name = feature.name.as_ref().map(|name| format!("name = \"{name}\"\n")).unwrap_or_default();
        format!("[[terrain]]\ntype = \"{}\"\n{name}cells = {}\n", feature.kind, list(&feature.cells))
    }));
    sections.extend(forces.iter().zip(EDGES).map(|(force, edge)| {
        format!("[[side]]\nname = \"{}\"\nedge = \"{}\"\nunit = [\n{}]\n", force.name, edge.word(), force.entries())
    }));
    sections.join("\n")
}

fn list(cells: &[Cell]) -> String {
    format!("[{}]", cells.iter().map(|cell| format!("\"{cell}\"")).collect::<Vec<_>>().join(", "))
}

/// The drawing of lots.
struct Lot(Pcg32);

impl Lot {
    fn chance(&mut self, chance: f64) -> bool {
        self.0.random_bool(chance)
    }

    fn between(&mut self, least: u8, most: u8) -> u8 {
        self.0.random_range(least..=most)
    }

    fn any<T: Copy>(&mut self, among: &[T]) -> Option<T> {
        among.choose(&mut self.0).copied()
    }

    /// From one of the generator's own lists, none of which is empty.
    fn one<T>(&mut self, list: &'static [T]) -> &'static T {
        &list[self.0.random_range(0..list.len())]
    }
}
