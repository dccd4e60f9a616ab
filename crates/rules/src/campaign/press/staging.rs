//! From the kind of a battle to its scenario, by way of the rule set.

use std::sync::Arc;

use super::Press;
use super::forces::force;
use crate::campaign::deeds::positions;
use crate::campaign::fortune::Use;
use crate::generator::{Encounter, Engagement, Force};
use crate::scenario::Problems;
use crate::words::within_a_sentence;
use crate::{BySide, Campaign, Fixture, Objection, Occasion, Scenario, ScenarioError, Side, War};

/// Tables that are drawn in search of one with a new name and enough to fight over.
const ATTEMPTS: u8 = 12;
const FEWEST_POSITIONS: usize = 3;
/// A rearguard action follows its battle within days, and any other battle within weeks.
const PURSUIT: [u8; 2] = [3, 5];
const LULL: [u8; 2] = [12, 35];

impl Press {
    pub(super) fn stage(&self, war: &War, occasion: Occasion, why: String) -> Result<Fixture, Objection> {
        let (campaign, fortune, number) = (&*war.campaign, war.fortune(), war.history.len() as u16 + 1);
        let lot = &mut fortune.lot(Use::Forces);
        let [least, most] = if matches!(occasion, Occasion::Rearguard(_)) { PURSUIT } else { LULL };
        let day =
            war.battles().next_back().map_or(0, |(last, _)| last.day).saturating_add(lot.between(least, most).into());
        let staff = BySide::from_fn(|side| self.nations[side].staff(lot, occasion));
        let regiments =
            BySide::from_fn(|side| self.nations[side].detach(lot, self.sizes.of(occasion, side), &refitting(war)));
        let commanders = BySide::from_fn(|side| staff[side].first().map(|commander| commander.name.clone()));
        let preamble = self.preamble(war, day, &commanders);

        let draw = |attempt| {
            let forces = Side::BOTH
                .map(|side| force(campaign.rules, &campaign.sides[side].name, &staff[side], &regiments[side]));
            write(campaign, occasion, fortune.seed_for(Use::Ground(attempt)), forces, &preamble)
        };
        let is_worthy = |scenario: &Arc<Scenario>| {
            positions(scenario).len() >= FEWEST_POSITIONS
                && war.battles().all(|(past, _)| past.place != place(scenario))
        };
        let worthy = (0..ATTEMPTS).filter_map(|attempt| draw(attempt).ok()).find(is_worthy);
        let scenario = worthy.map_or_else(|| draw(0), Ok).map_err(|error| Objection {
            rule: "P2",
            reason: format!("the campaign's forces make no valid {}: {error}", occasion.name()),
        })?;
        let seed = fortune.seed_for(Use::Battle);
        Ok(Fixture { number, occasion, why, place: place(&scenario), seed, scenario, day, commanders })
    }

    /// Stages every regiment once, so that what only the rule set can object to is told with its line.
    pub(in crate::campaign) fn rehearse(&self, campaign: &Campaign, problems: &Problems) {
        let (BySide([first, second]), size) = (&self.nations, self.sizes.small);
        let regiments = || first.regiments.iter().chain(&second.regiments).map(|it| (&it.id, it.line));
        let commanders = || first.commanders.iter().chain(&second.commanders).map(|it| (&it.id, it.line));
        let mut found = Vec::new();
        for from in (0..first.regiments.len().max(second.regiments.len())).step_by(size) {
            let forces = Side::BOTH.map(|side| {
                let nation = &self.nations[side];
                let units = nation.regiments.iter().cycle().skip(from).take(size).collect::<Vec<_>>();
                force(campaign.rules, &campaign.sides[side].name, &nation.commanders.iter().collect::<Vec<_>>(), &units)
            });
            for problem in write(campaign, Occasion::Small, 0, forces, "").err().into_iter().flat_map(|it| it.problems)
            {
                let piece =
                    regiments().chain(commanders()).find(|(id, _)| problem.quote.contains(&format!("id = \"{id}\"")));
                found.push((piece.map_or(1, |(_, line)| line), problem.cause));
            }
        }
        found.sort();
        found.dedup();
        found.into_iter().for_each(|(line, cause)| problems.error(line, cause));
    }

    fn preamble(&self, war: &War, day: u16, commanders: &BySide<Option<String>>) -> String {
        let (date, number, title) = (self.calendar.date(day), war.history.len() + 1, &war.campaign.title);
        let opening = format!("{date}. {title}: battle {number} of {}.", self.battles);
        let last = war.history.len().checked_sub(1).and_then(|last| war.summary(last));
        let leaders = Side::BOTH
            .into_iter()
            .filter_map(|side| Some(format!("{} commands for {}.", commanders[side].as_ref()?, war.called(side))));
        [opening].into_iter().chain(last).chain(leaders).collect::<Vec<_>>().join(" ")
    }
}

fn write(
    campaign: &Campaign,
    occasion: Occasion,
    seed: u64,
    forces: [Force; 2],
    preamble: &str,
) -> Result<Arc<Scenario>, ScenarioError> {
    let encounter = match occasion {
        Occasion::Pitched => Encounter::Pitched,
        Occasion::Rearguard(retreating) => Encounter::Rearguard { retreating },
        _ => Encounter::Small,
    };
    let engagement =
        Engagement { encounter, seed, options: campaign.options.lines(), forces, preamble: preamble.into() };
    Scenario::parse("the battle", &campaign.rules.stage.map(|stage| stage(engagement)).unwrap_or_default())
}

/// The ids of the regiments that were lost in the last battle and not saved.
fn refitting(war: &War) -> Vec<&str> {
    let Some((fixture, result)) = war.battles().next_back() else { return Vec::new() };
    let units = result.losses.iter().filter(|loss| !loss.is_saved()).filter_map(|loss| loss.unit);
    units.map(|unit| fixture.scenario.piece(unit).id.as_str()).collect()
}

/// The place that a battle's title names, or failing that its first position.
fn place(scenario: &Scenario) -> String {
    let names = scenario.terrain.iter().filter_map(|feature| feature.name.as_deref()).map(within_a_sentence);
    let titled = names.filter(|name| scenario.title.contains(name.trim_start_matches("the "))).max_by_key(String::len);
    let first = || positions(scenario).first().map(|position| within_a_sentence(position.name));
    titled.or_else(first).unwrap_or_else(|| "the frontier".into())
}
