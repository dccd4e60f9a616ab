//! Every number that house rules may change, and those that they have.

use std::ops::RangeInclusive;

use super::Addition;
use crate::words::{listed, spaced};
use crate::{BySide, Chart, Scenario, Side};

/// A number that a house rule may change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// The group and the word of its type, such as `("unit", "cavalry")`. None for a threshold of the whole rule set.
    pub subject: Option<(&'static str, &'static str)>,
    pub key: &'static str,
    pub label: &'static str,
    pub bounds: RangeInclusive<i16>,
    /// It is written as true or false, which are 1 and 0 here.
    pub is_flag: bool,
    /// What the rule set gives it or, for a new type, its model.
    pub original: i16,
    pub present: BySide<i16>,
}

impl Setting {
    pub fn is_changed(&self) -> bool {
        self.present != BySide([self.original; 2])
    }

    /// "3", or "yes".
    pub fn written(&self, value: i16) -> String {
        written(value, self.is_flag)
    }
}

pub(super) fn written(value: i16, is_flag: bool) -> String {
    match value {
        0 if is_flag => "no".into(),
        _ if is_flag => "yes".into(),
        _ => value.to_string(),
    }
}

#[doc(hidden)]
impl Scenario {
    /// The thresholds, and then each type's numbers, group by group.
    pub fn settings(&self) -> Vec<Setting> {
        let house = &self.rules.house;
        let (mut standard, [mut first, mut second]) =
            (house.standard.duplicate(), house.sides.0.map(|it| it.duplicate()));
        let types =
            first.vocabulary().into_iter().flat_map(|(group, words)| words.into_iter().map(move |it| (group, it)));
        let mut settings = Vec::new();
        for subject in [None].into_iter().chain(types.map(Some)) {
            let model = subject.map(|(group, word)| (group, self.rules.model(group, word)));
            let sides = first.dials(subject, &self.options).into_iter().zip(second.dials(subject, &self.options));
            settings.extend(sides.zip(standard.dials(model, &self.options)).map(|((dial, other), original)| Setting {
                subject,
                key: dial.key,
                label: dial.label,
                bounds: dial.bounds,
                is_flag: dial.number.is_flag(),
                original: original.number.get(),
                present: BySide([dial.number.get(), other.number.get()]),
            }));
        }
        settings
    }

    pub fn has_house_rules(&self) -> bool {
        !std::ptr::addr_eq(self.rules.house.sides[Side::First], self.rules.house.standard)
    }

    /// Those in force, as a sentence for each threshold and each type: "Cavalry: move 4 (was 3)."
    pub fn house_rules(&self) -> Vec<String> {
        self.house_notes().into_iter().map(|[subject, text]| format!("{subject}: {text}")).collect()
    }

    /// What each is about, and what it says.
    pub(super) fn house_notes(&self) -> Vec<[String; 2]> {
        let settings = if self.has_house_rules() { self.settings() } else { Vec::new() };
        let value = |setting: &Setting| {
            let [first, second] = setting.present.0.map(|value| setting.written(value));
            self.marked(Some(&setting.written(setting.original)), BySide([&first, &second]))
        };
        let changed = |subject| settings.iter().filter(move |it| it.subject == subject && it.is_changed());
        let mut notes: Vec<_> = changed(None).map(|setting| [setting.label.into(), value(setting) + "."]).collect();
        for (group, words) in self.rules.groups() {
            for word in words {
                let addition = self.rules.additions().iter().find(|new| (new.group, new.word) == (group, word));
                let like = addition.map(|&Addition { model, .. }| format!("new {group}, like {}", spaced(model)));
                let numbers =
                    changed(Some((group, word))).map(|it| format!("{} {}", it.label.to_lowercase(), value(it)));
                let parts: Vec<_> = like.into_iter().chain(numbers).collect();
                notes.extend((!parts.is_empty()).then(|| [Chart::name(word), parts.join("; ") + "."]));
            }
        }
        notes
    }

    /// "9 (was 7)", or "9 for France (was 7)".
    pub(super) fn marked(&self, was: Option<&str>, present: BySide<&str>) -> String {
        let now = if present[Side::First] == present[Side::Second] {
            present[Side::First].into()
        } else {
            let sides = Side::BOTH.into_iter().filter(|&side| Some(present[side]) != was);
            listed(&sides.map(|side| format!("{} for {}", present[side], self.sides[side].name)).collect::<Vec<_>>())
        };
        was.filter(|&was| was != now).map_or(now.clone(), |was| format!("{now} (was {was})"))
    }
}
