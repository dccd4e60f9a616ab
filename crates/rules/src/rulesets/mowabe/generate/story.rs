//! A battle's title and briefing.

use super::Lot;
use super::country::Country;
use super::forces::Force;

const QUARRELS: [&str; 8] = [
    "Two maps disagree about who owns {place}, and each side has brought its own.",
    "The rains have failed, and the last good grazing lies round {place}.",
    "A treaty was signed at {place} last year. It turns out to say different things in its two languages.",
    "Every caravan to the coast passes {place}, and whoever holds it takes the toll.",
    "Copper has been found near {place}, and the talks about it have broken down.",
    "The truce ran out at midnight, with both armies camped within a march of {place}.",
    "An envoy was turned back at {place}, and neither side will be the first to apologise.",
    "The harvest is in, and the road to the granaries runs past {place}.",
];
/// What an army of Mowabe, and one from overseas, may be fighting for.
const LOCAL_AIMS: [&str; 4] = [
    "has promised the council that this ground will not be given up",
    "needs a victory to bring the wavering towns over",
    "must settle the matter before the army goes home to plant",
    "means to win terms that will last",
];
const FOREIGN_AIMS: [&str; 4] = [
    "has supplies for three more days, and no way on but this",
    "must open the road to a post that has been cut off for a month",
    "has orders from a capital that has never seen the country",
    "needs a success before the next mail brings a recall",
];

pub(super) struct Story {
    pub(super) title: String,
    pub(super) briefing: String,
}

impl Story {
    pub(super) fn draw(lot: &mut Lot, year: u16, country: &Country, forces: &[Force; 2], is_pitched: bool) -> Self {
        let fame = |kind| ["town", "fortification", "bridge", "ford"].iter().position(|known| *known == kind);
        let landmarks =
            country.features.iter().filter_map(|feature| Some((fame(feature.kind), feature.name.as_deref()?)));
        let place =
            landmarks.min_by_key(|&(fame, _)| fame.unwrap_or(usize::MAX)).map_or("the frontier", |(_, name)| name);

        let (occasions, opening): (&[&str], _) = if is_pitched {
            (&["The Battle of", "The Stand at", "Dawn at", "The Day of"], "Both armies are drawn up and ready.")
        } else {
            (
                &["The Race for", "Encounter at", "The Road to"],
                "Both armies are still on the march, and will arrive piecemeal.",
            )
        };
        let first_aim = usize::from(lot.between(0, LOCAL_AIMS.len() as u8 - 1));
        let [south, north] = [0, 1].map(|side| {
            let (force, aims) = (&forces[side], if forces[side].is_native { LOCAL_AIMS } else { FOREIGN_AIMS });
            let (leader, edge) = (&force.officers[0].name, super::EDGES[side].word());
            format!("{leader} leads the {} from the {edge}, and {}.", force.name, aims[(first_aim + side) % aims.len()])
        });
        let quarrel = lot.one(&QUARRELS).replace("{place}", place);
        Self {
            title: format!("{} {place}", lot.one(occasions)),
            briefing: format!(
                "{year}. {quarrel} {opening}\n\n{south} {north}\n\nThe first side to lose a third of its units gives way."
            ),
        }
    }
}
