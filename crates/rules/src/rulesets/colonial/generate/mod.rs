//! A random battle, set up by C3 to C6. Whatever the players would choose is drawn by lot.

mod areas;
mod courses;
mod hills;
mod levy;
mod line;
mod names;
mod picks;
mod procedure;
mod rosters;
mod story;
mod survey;

use levy::Levy;
use line::Position;
use procedure::Setting;
use survey::Survey;

use super::book::POINTS;
use crate::generator::{Lot, Terms, Typescript};

/// Army points a side, and the table for them.
const SIZES: [(u16, [f64; 2]); 3] = [(24, [600.0, 600.0]), (24, [600.0, 600.0]), (36, [900.0, 600.0])];
/// The chance that the armies start drawn up, and are not left to their players to deploy.
const PITCHED: f64 = 0.65;

pub(super) fn generate(seed: u64) -> String {
    let lot = &mut Lot::seeded(seed);
    let ((points, size), is_pitched) = (*lot.one(&SIZES), lot.chance(PITCHED));
    // A table on which an army cannot be drawn up is cleared and laid again, and its names are free once more.
    loop {
        if let Some(text) = battle(&mut lot.split(), points, size, is_pitched) {
            return text;
        }
    }
}

fn battle(lot: &mut Lot, points: u16, size: [f64; 2], is_pitched: bool) -> Option<String> {
    let peoples = [&rosters::EXPEDITION, *lot.one(&rosters::NATIONS)];
    let defender = usize::from(procedure::first_side_attacks(lot));
    let Setting { survey, attacked_from, record } = Setting::roll(lot, size);
    let edges = [0, 1].map(|side| if side == defender { attacked_from.opposite() } else { attacked_from });
    let [first, second] = [0, 1].map(|side| {
        let position = Position::new(&survey, edges[side], side == defender);
        let mut levy = Levy::raise(lot, peoples[side], points, &position);
        position.draw_up(lot, &mut levy.elements)?;
        Some(levy.into_force(is_pitched))
    });
    let forces = &[first?, second?];
    let mut terms = Terms { edges, sections: vec![record], ..Terms::default() };
    terms.name_side("first", &forces[defender].name);
    let story = &story::tell(lot, &survey, forces, edges, defender, points, is_pitched);
    let (options, theatre) = (format!("{POINTS} = {points}"), theatre(&survey));
    Some(
        Typescript { rules: "colonial", options: &[&options], story, theatre, ground: survey.sections(), forces }
            .text(&terms),
    )
}

/// Country with woods is greener.
fn theatre(survey: &Survey) -> &'static str {
    if survey.find(super::terrain::Land::Woods).is_some() { "savanna" } else { "desert" }
}
