//! The types that house rules add, as an army takes them from one scenario to another.

use super::document::Document;
use super::house::{key_for, retyped, value_of};
use super::{Shelf, Value};
use crate::house::{LONGEST_WORD, TERRAIN};
use crate::words::spaced;
use crate::{Addition, RuleBook, Scenario, Setting, Side, alike};

pub(super) type Entries = Vec<(String, Value)>;

/// A house rule for each new type that these units have. It is like one of the rule set's own, so it needs no other.
pub(super) fn rules_for(units: &[Entries], sketch: &Scenario, side: Side) -> Vec<Vec<(&'static str, Value)>> {
    let is_used = |&&Addition { group, word, .. }: &&Addition| {
        let mut values = units.iter().flatten().filter(|(key, _)| alike(key, key_for(sketch.rules, group)));
        group != TERRAIN && values.any(|(_, value)| value.items().iter().any(|item| item.is(word)))
    };
    let settings = sketch.settings();
    let rule = |&Addition { group, word, .. }: &Addition| {
        let changed = numbers(&settings, group, word).filter(|it| it.present[side] != it.original);
        let heading = [(group, word.into()), ("like", sketch.rules.model(group, word).into())];
        heading.into_iter().chain(changed.map(|it| (it.key, value_of(it, it.present[side])))).collect()
    };
    sketch.rules.additions().iter().filter(is_used).map(rule).collect()
}

/// Adds an army's types to a scenario, but for those that it has. One whose name it gives to something else is
/// numbered, in the `units` too, with a sentence to say so.
pub(super) fn adopt(
    document: &mut Document,
    (sketch, side): (&Scenario, Side),
    army: &'static RuleBook,
    units: &mut [Entries],
) -> Vec<String> {
    let mut home = sketch.clone();
    home.rules = army;
    let (ours, theirs, mut remarks) = (sketch.settings(), home.settings(), Vec::new());
    let mut taken: Vec<_> = army.additions().iter().map(|new| (new.group, new.word.to_owned())).collect();
    for &Addition { group, word, .. } in army.additions() {
        let model = army.model(group, word);
        let is_known =
            |name: &str| sketch.rules.additions().iter().any(|new| new.group == group && alike(new.word, name));
        let is_the_same = |name: &str| {
            let values = |settings, word| numbers(settings, group, word).map(|it| it.present[side]).collect::<Vec<_>>();
            sketch.rules.model(group, name) == model && values(&ours, name) == values(&theirs, word)
        };
        let numbered = (2..).map(|number| format!("{word:.0$}-{number}", LONGEST_WORD - 4));
        let mut names =
            [word.into()].into_iter().chain(numbered.filter(|name| !taken.contains(&(group, name.clone()))));
        let name: String = names.find(|name| !is_known(name) || is_the_same(name)).unwrap_or_default();
        if !is_known(&name) {
            // It would otherwise take on whatever this scenario's house rules do to its model.
            let pairs = numbers(&theirs, group, word).zip(numbers(&ours, group, model));
            let own = pairs.filter(|(own, model)| own.present != model.present).map(|(own, _)| own);
            let heading = [(group, name.as_str().into()), ("like", model.into())];
            let rule = heading.into_iter().chain(own.map(|it| (it.key, value_of(it, it.present[side]))));
            document.add(Shelf::HouseRules, &rule.collect::<Vec<_>>());
            remarks.extend((name == word).then(|| format!("A house rule now adds its {group}, {}.", spaced(word))));
        }
        if name != word {
            remarks.push(format!("This scenario has a different {group} \"{word}\", so the army's is now \"{name}\"."));
            for (_, value) in units.iter_mut().flatten().filter(|(key, _)| alike(key, key_for(army, group))) {
                *value = retyped(value, word, &name);
            }
            taken.push((group, name));
        }
    }
    remarks
}

fn numbers<'a>(settings: &'a [Setting], group: &'a str, word: &'a str) -> impl Iterator<Item = &'a Setting> {
    settings.iter().filter(move |setting| setting.subject == Some((group, word)))
}
