//! A battle's title and briefing.

use super::survey::{Plot, Survey};
use crate::Edge;
use crate::generator::{Force, Lot, Story};
use crate::rulesets::colonial::terrain::Land;
use crate::words::{capitalised, within_a_sentence};

/// What a battle is named for, the likeliest first.
const LANDMARKS: [Land; 6] = [Land::Town, Land::Oasis, Land::DifficultHill, Land::Wadi, Land::River, Land::GentleHill];

const QUARRELS: &[&str] = &[
    "Two maps put {place} on different sides of the frontier, and both have seals on them.",
    "Every caravan to the south must pass {place}, and each side has been collecting the toll.",
    "The envoys talked for nine days at {place}, and agreed only on where the armies were.",
    "The rains have failed, and whoever loses {place} has a long walk to the next water.",
    "The telegraph wire has been cut at {place}, for the third time and with some ceremony.",
];

pub(super) fn tell(
    lot: &mut Lot,
    survey: &Survey,
    forces: &[Force; 2],
    edges: [Edge; 2],
    defender: usize,
    points: u16,
    is_pitched: bool,
) -> Story {
    let fame = |plot: &&Plot| LANDMARKS.iter().position(|&land| land == plot.land).unwrap_or(usize::MAX);
    let landmark = survey.plots.iter().min_by_key(fame).and_then(|plot| plot.name.as_deref());
    let place = within_a_sentence(landmark.unwrap_or("the frontier"));
    let (year, quarrel) = (lot.year(1881..=1899), capitalised(&lot.one(QUARRELS).replace("{place}", &place)));
    let (occasions, opening): (&[&str], _) = if is_pitched {
        (&["The Battle of", "The Stand at", "Dawn at"], "Both armies are drawn up and ready.")
    } else {
        (&["Encounter at", "The March to"], "The defender deploys first, and may hold back an ambush.")
    };
    let [defence, attack] = [(defender, "defends"), (1 - defender, "attacks from")].map(|(side, task)| {
        let (force, edge) = (&forces[side], edges[side].word());
        format!("{} {task} the {edge}, and {}.", force.commander(), lot.one(force.aims))
    });
    let terms = format!(
        "Each army has {points} points, and is beaten when it is behind on losses and has lost half of them or its general."
    );
    Story {
        title: format!("{} {place}", lot.one(occasions)),
        briefing: format!("{year}. {quarrel} {opening}\n\n{defence} {attack}\n\n{terms}"),
    }
}
