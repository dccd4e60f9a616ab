//! A battle's title and briefing.

use super::{Country, EDGES, Force, Lot};
use crate::words::capitalised;

/// What a rule set's stories are made from.
pub(crate) struct Lore {
    /// Each has a `{place}`.
    pub(crate) quarrels: &'static [&'static str],
    /// How the armies stand, if they are left to their players and the rules to deploy.
    pub(crate) approach: &'static str,
    /// How the battle is lost.
    pub(crate) defeat: &'static str,
}

pub(crate) struct Story {
    pub(crate) title: String,
    pub(crate) briefing: String,
}

impl Lore {
    pub(crate) fn tell(&self, lot: &mut Lot, year: u16, country: &Country, forces: &[Force; 2]) -> Story {
        let place = country.place();
        let is_pitched = forces[0].units.iter().any(|unit| unit.at.is_some());
        let (occasions, opening): (&[&str], _) = if is_pitched {
            (&["The Battle of", "The Stand at", "Dawn at", "The Day of"], "Both armies are drawn up and ready.")
        } else {
            (&["The Race for", "Encounter at", "The Road to"], self.approach)
        };
        let first_aim = usize::from(lot.between(0, forces[0].aims.len() as u8 - 1));
        let [south, north] = [0, 1].map(|side| {
            let (force, edge) = (&forces[side], EDGES[side].word());
            let aim = force.aims[(first_aim + side) % force.aims.len()];
            format!("{} leads the {} from the {edge}, and {aim}.", force.commander(), force.name)
        });
        let quarrel = capitalised(&lot.one(self.quarrels).replace("{place}", &place));
        Story {
            title: format!("{} {place}", lot.one(occasions)),
            briefing: format!("{year}. {quarrel} {opening}\n\n{south} {north}\n\n{}", self.defeat),
        }
    }
}
