//! Help for one side: a few steps up or down from whatever numbers a scenario already has.

use std::sync::Arc;

use toml_edit::{DocumentMut, InlineTable, Item, Table};

use super::lasting;
use crate::scenario::shipped_in;
use crate::{Draft, RuleBook, Scenario, ScenarioError, Setting, Side};

/// In place of a type's word.
const EVERY: &str = "every";

/// House rules for a child or a beginner.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handicap {
    /// Unique in its rule set.
    pub id: &'static str,
    pub title: &'static str,
    /// What it does for the side that has it, in a line.
    pub summary: &'static str,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    subject: Option<(String, String)>,
    key: String,
    by: i16,
    is_for_the_enemy: bool,
}

impl Step {
    fn read(step: &InlineTable) -> Option<Self> {
        let subject = step.iter().find_map(|(group, word)| Some((group.into(), word.as_str()?.into())));
        let (key, by) = step.iter().find_map(|(key, by)| Some((key.into(), by.as_integer()?.try_into().ok()?)))?;
        Some(Self { subject, key, by, is_for_the_enemy: step.contains_key("enemy") })
    }

    fn moves(&self, setting: &Setting) -> bool {
        setting.key == self.key
            && match (&self.subject, setting.subject) {
                (Some((group, word)), Some(subject)) => group == subject.0 && (word == EVERY || word == subject.1),
                (own, subject) => own.is_none() && subject.is_none(),
            }
    }
}

#[doc(hidden)]
impl RuleBook {
    /// Those that come with the program.
    pub fn handicaps(&self) -> Vec<Handicap> {
        let file = shipped_in("handicaps").find(|&(id, _)| id == self.id);
        let file: DocumentMut = file.and_then(|(_, text)| text.parse().ok()).unwrap_or_default();
        let read = |(id, section): (&str, &Item)| {
            let section: &Table = section.as_table()?;
            let [title, summary] = ["title", "summary"].map(|key| section.get(key)?.as_str().map(lasting));
            let steps = section.get("steps")?.as_array()?.iter().map(|step| Step::read(step.as_inline_table()?));
            Some(Handicap { id: lasting(id), title: title?, summary: summary?, steps: steps.collect::<Option<_>>()? })
        };
        file.iter().filter_map(read).collect()
    }
}

impl Handicap {
    /// The scenario with this side helped. The numbers are written into it as house rules, so it stands alone.
    pub fn given(&self, scenario: &Arc<Scenario>, side: Side) -> Result<Arc<Scenario>, ScenarioError> {
        let (settings, mut draft) = (scenario.settings(), Draft::of(scenario));
        let changes = self.steps.iter().flat_map(|step| {
            let side = if step.is_for_the_enemy { side.enemy() } else { side };
            settings.iter().filter(|setting| step.moves(setting)).map(move |setting| {
                let value = (setting.present[side] + step.by).clamp(*setting.bounds.start(), *setting.bounds.end());
                (setting, Some(side), Some(value))
            })
        });
        draft.set_numbers(changes)?;
        draft.scenario()
    }
}
