//! Staging one battle of a press campaign (P2), between two forces that the campaign has named.

use super::{Country, EDGES, Force, Lot, Script, Story, Terms};
use crate::{Edge, Side};

/// The turn on which the rest of the pursuit begins to come up.
const SECOND_WAVE: usize = 3;
const ARRIVALS_A_TURN: usize = 2;
/// The turns that a rearguard must hold out for.
const NIGHTFALL: u16 = 16;

/// P2: the three kinds of battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encounter {
    Small,
    Pitched,
    Rearguard { retreating: Side },
}

/// What a campaign asks of [`RuleBook::stage`](crate::RuleBook), which answers with a scenario's text.
///
/// The scenario has these two sides, in this order, and every one of their units under the id and name that it is
/// given here, unless the rules keep it from the field. Its towns, hills, woods and crossings should have names,
/// because only a named position earns a deed (P4). A rule set that needs nothing special calls [`Self::plainly`].
pub(crate) struct Engagement {
    pub(crate) encounter: Encounter,
    /// For the ground, and any dice thrown before the battle.
    pub(crate) seed: u64,
    /// The lines of `[options]`.
    pub(crate) options: Vec<String>,
    /// Already of the size that the campaign wants, which may be any from 1 to 30 units. None has a place yet. The
    /// leaders are empty if the rule set has none, and so are the aims.
    pub(crate) forces: [Force; 2],
    /// The first paragraph of the briefing: the date, and how the war has come to this.
    pub(crate) preamble: String,
}

impl Engagement {
    /// A title from the best-known place, and a briefing: the preamble, and then `orders`.
    pub(crate) fn story(&self, country: &Country, orders: &str) -> Story {
        let occasion = match self.encounter {
            Encounter::Small => "The Affair at",
            Encounter::Pitched => "The Battle of",
            Encounter::Rearguard { .. } => "The Rearguard at",
        };
        Story { title: format!("{occasion} {}", country.place()), briefing: format!("{}\n\n{orders}", self.preamble) }
    }

    /// A small engagement is deployed as the rule set deploys any battle, and a pitched one is drawn up by `form`. In a
    /// rearguard action two fifths of the pursuit are drawn up, the rest follow, and a third of it must get through.
    pub(crate) fn plainly(
        mut self,
        rules: &'static str,
        lot: &mut Lot,
        country: Country,
        form: impl Fn(&mut Lot, &Country, &mut Force, Edge),
    ) -> String {
        let mut terms = Terms::default();
        let orders = match self.encounter {
            Encounter::Small => "Two detachments have met on the march, and neither has formed its line.".into(),
            Encounter::Pitched => {
                self.forces.iter_mut().zip(EDGES).for_each(|(force, edge)| form(lot, &country, force, edge));
                "Both armies are drawn up and ready.".into()
            }
            Encounter::Rearguard { retreating } => {
                let (rearguard, pursuer) = (retreating.index(), retreating.enemy().index());
                form(lot, &country, &mut self.forces[rearguard], EDGES[rearguard]);
                let pursuit = &mut self.forces[pursuer];
                let through = pursuit.units.len().div_ceil(3);
                let mut late = pursuit.units.split_off((2 * pursuit.units.len()).div_ceil(5));
                form(lot, &country, pursuit, EDGES[pursuer]);
                for (nth, unit) in late.iter_mut().enumerate() {
                    unit.keys.push(format!("arrives = {}", SECOND_WAVE + nth / ARRIVALS_A_TURN));
                }
                pursuit.units.append(&mut late);

                let (rearguard_name, pursuer_name) = (&self.forces[rearguard].name, &self.forces[pursuer].name);
                terms.keys.push(format!("turns = {}", NIGHTFALL.max((SECOND_WAVE + through * 2) as u16)));
                terms.name_side("winner-at-limit", rearguard_name);
                terms.exit(pursuer_name, EDGES[rearguard], through);
                format!(
                    "The rearguard of {rearguard_name} must hold until the last turn. The pursuit comes up a few units \
                     at a time, and wins by breaking it or by getting past it."
                )
            }
        };
        let story = self.story(&country, &orders);
        let options: Vec<_> = self.options.iter().map(String::as_str).collect();
        Script { rules, options: &options, story, country, forces: self.forces }.text_with(&terms)
    }
}
