//! `house-rules`: what may be changed, and within what bounds.

use std::path::Path;
use std::sync::Arc;

use sandtable_rules::internal::{Draft, Setting};
use sandtable_rules::{Scenario, Side};
use serde_json::{Value, json};

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::{Failure, Output, open};

pub fn run(source: &Path, output: Output) -> Result<(), Failure> {
    let scenario = match open::rules(&source.to_string_lossy()) {
        Ok(rules) if !source.is_file() => Arc::clone(Draft::blank(rules).sketch()),
        Err(failure) if open::kind(source).is_none() && source.extension().is_none() => return Err(failure),
        _ => open::scenario(source)?,
    };
    let setting = |setting: Setting| {
        let (group, word) = setting.subject.unzip();
        json!({
            "group": group,
            "type": word,
            "key": setting.key,
            "label": setting.label,
            "least": setting.bounds.start(),
            "most": setting.bounds.end(),
            "flag": setting.is_flag,
            "original": setting.original,
            "present": setting.present,
        })
    };
    let handicaps = scenario.rules.handicaps().into_iter();
    let data = json!({
        "settings": scenario.settings().into_iter().map(setting).collect::<Value>(),
        "in_force": scenario.house_rules(),
        "handicaps": handicaps.map(|it| json!({"id": it.id, "title": it.title, "summary": it.summary})).collect::<Value>(),
    });
    output.result(&data, || in_words(&scenario))
}

fn in_words(scenario: &Scenario) -> String {
    if !scenario.rules.is_enforced() {
        return format!("{} enforces no rules, so it has none to change.\n", scenario.rules.title);
    }
    let mut table = Columns::headed([
        ("House rule for", Left),
        ("Key", Left),
        ("Value", Right),
        ("Bounds", Left),
        ("Meaning", Left),
    ]);
    let mut last = None;
    for setting in scenario.settings() {
        let subject = match setting.subject {
            _ if last.replace(setting.subject) == Some(setting.subject) => String::new(),
            Some((group, word)) => format!("{group} = \"{word}\""),
            None => "the whole rule set".into(),
        };
        let typed = |value: i16| if setting.is_flag { (value != 0).to_string() } else { value.to_string() };
        let [first, second] = Side::BOTH.map(|side| typed(setting.present[side]));
        let value = if first == second { first } else { format!("{first} / {second}") };
        let [least, most] = [setting.bounds.start(), setting.bounds.end()].map(|&bound| typed(bound));
        let bounds = format!("{least} {} {most}", if setting.is_flag { "or" } else { "to" });
        table.row([&subject, &setting.key, &value, &bounds, &setting.label]);
    }
    let mut handicaps = Columns::headed([("Handicap", Left), ("For the side that has it", Left)]);
    scenario.rules.handicaps().iter().for_each(|handicap| handicaps.row([&handicap.id, &handicap.summary]));
    let in_force: String = scenario.house_rules().iter().map(|rule| format!("  {rule}\n")).collect();
    let in_force = if in_force.is_empty() { in_force } else { format!("\nIn force:\n{in_force}") };
    format!("{}\n\n{table}\n{handicaps}{in_force}", scenario.rules.title)
}
