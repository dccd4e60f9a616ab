//! House rules: reading them, playing by them, and editing them.

mod armies;
mod drafts;
mod examples;
mod files;
mod numbers;
mod playing;
mod terrain;

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Draft, Setting, Value};
use sandtable_rules::{Scenario, Shipped};

use crate::files::under;
use crate::position::{Position, piece};

fn shipped(id: &str) -> Arc<Scenario> {
    Shipped::find(id).expect("it is shipped").scenario()
}

fn amended(scenario: &Scenario, rules: &str) -> Arc<Scenario> {
    Scenario::parse("test", &format!("{}\n{rules}", scenario.source)).unwrap_or_else(|error| panic!("{error}"))
}

fn setting(scenario: &Scenario, word: Option<&str>, key: &str) -> Setting {
    let mut settings = scenario.settings().into_iter();
    settings.find(|it| it.subject.map(|subject| subject.1) == word && it.key == key).expect("there is such a number")
}

/// A table of 9 by 9 cells, or of 900 mm each way, under house rules that are a list of inline tables.
fn position(rules: &str, south: &str, north: &str, house_rules: &str) -> Position<()> {
    let position = match rules {
        "colonial" | "squads" => Position::free(rules, [900; 2], [south, north], |text| piece(text).replace(';', ",")),
        "mowabe" => Position::new(rules, ("hex", 9, 9), [south, north], piece),
        _ => Position::new(rules, ("square", 9, 9), [south, north], piece),
    };
    position.with(&format!("house-rule = [{house_rules}]"))
}

fn read(position: &Position<()>) -> Arc<Scenario> {
    Scenario::parse("test", &position.text()).unwrap_or_else(|error| panic!("{error}"))
}

/// Between them they have every type of every rule set that has numbers.
fn specimens() -> impl Iterator<Item = Arc<Scenario>> {
    let all = under("tests/scenarios").into_iter().map(|path| Scenario::load(&path).expect("it is valid"));
    all.filter(|scenario| !scenario.settings().is_empty())
}

/// A section that gives a number a value.
pub fn rule(setting: &Setting, side: Option<&str>, value: i16) -> String {
    let subject = setting.subject.map(|(group, word)| format!("{group} = \"{word}\"\n")).unwrap_or_default();
    let side = side.map(|side| format!("side = \"{side}\"\n")).unwrap_or_default();
    let value = if setting.is_flag { (value != 0).to_string() } else { value.to_string() };
    format!("[[house-rule]]\n{subject}{side}{} = {value}\n", setting.key)
}

/// With a new type like each that there is, and every other unit and feature made of the new one. They keep their ids.
fn with_twins(scenario: &Arc<Scenario>) -> Arc<Scenario> {
    let groups = scenario.rules.groups();
    let twin = |(group, word)| format!("[[house-rule]]\n{group} = \"new-{word}\"\nlike = \"{word}\"\n");
    let types = groups.iter().flat_map(|(group, words)| words.iter().map(move |word| (group, word)));
    let mut draft = Draft::of(scenario);
    let pieces = || scenario.everyone();
    for piece in pieces().filter(|&piece| draft.get(draft.part_of(piece), "id").is_none()).collect::<Vec<_>>() {
        draft.set(draft.part_of(piece), "id", Some(Value::from(&*scenario.piece(piece).id))).expect("it is its id");
    }
    let mut body = draft.text().to_owned();
    for (group, words) in &groups {
        let key = if ["unit", "terrain"].contains(group) { "type" } else { group };
        for word in words {
            let parts: Vec<_> = body.split(&format!("{key} = \"{word}\"")).map(String::from).collect();
            let joint = |index| format!("{key} = \"{}{word}\"", if index % 2 == 0 { "new-" } else { "" });
            let rest = parts[1..].iter().enumerate().map(|(index, part)| joint(index) + part);
            body = parts[0].clone() + &rest.collect::<String>();
        }
    }
    Scenario::parse("twins", &(body + "\n" + &types.map(twin).collect::<String>()))
        .unwrap_or_else(|error| panic!("{error}"))
}

/// With new types, and a third of all its numbers anywhere in their bounds, often at the very ends.
pub fn at_random(scenario: &Arc<Scenario>, seed: u64) -> Arc<Scenario> {
    if scenario.settings().is_empty() {
        return Arc::clone(scenario);
    }
    let (twins, mut chance) = (with_twins(scenario), Pcg32::seed_from_u64(seed));
    let mut rules = Vec::new();
    for setting in twins.settings() {
        let bounds = &setting.bounds;
        let values = [*bounds.start(), *bounds.end(), chance.random_range(bounds.clone())];
        let side = [None, Some("first"), Some("second")].choose(&mut chance).copied().flatten();
        let rule = rule(&setting, side, values[chance.random_range(0..3)]);
        rules.extend(chance.random_ratio(1, 3).then_some((setting.key, rule)));
    }
    // A scenario may have put more hits on a unit than these leave it, or more aboard, or its bases too close.
    let spoilers: [&[&str]; 3] =
        [&[], &["depth", "diameter", "capacity", "carries"], &["hits", "figures", "hit-points", "elite-hits"]];
    let read = |tried: usize| {
        let kept = rules.iter().filter(|(key, _)| !spoilers[..=tried].concat().contains(key));
        Scenario::parse("random", &kept.fold(twins.source.clone(), |text, (_, rule)| text + rule))
    };
    read(0).or_else(|_| read(1)).or_else(|_| read(2)).unwrap_or_else(|error| panic!("{error}"))
}
