//! Positions with exact answers. Each is a scenario whose first two lines give a query and the JSON that answers it.

use std::collections::BTreeSet;
use std::path::Path;

use sandtable_rules::{Battle, Cell, Scenario, VerbKind};
use serde_json::{Value, json};

use crate::files;

const TOLERANCE: f64 = 1e-6;

#[test]
fn every_worked_case_gives_its_answer() {
    let faults: Vec<_> = files::under("tests/cases").iter().filter_map(|path| fault(path)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn fault(path: &Path) -> Option<String> {
    let scenario = Scenario::load(path).unwrap_or_else(|error| panic!("{error}"));
    let header = |key| scenario.source.lines().find_map(|line| line.strip_prefix(key)).expect("a case's header");
    let expected: Value = serde_json::from_str(header("# expect: ")).expect("a case's answer");
    let found = answer(&Battle::new(scenario.clone()), header("# run: "));
    (!agrees(&expected, &found)).then(|| format!("{}: {found}, expected {expected}", path.display()))
}

fn answer(battle: &Battle, query: &str) -> Value {
    let scenario = battle.scenario();
    let named = |cells: Vec<Cell>| json!({ "cells": cells });
    let odds = |verb: &str, attacker: &str, target: &str| {
        let attack = scenario.action(&format!("{verb} {attacker} {target}")).expect("a case's attack");
        battle.supposing(attack).odds(attack).map_or(json!({ "illegal": true }), |odds| json!(odds))
    };
    let usual =
        scenario.rules.verbs.iter().find(|verb| verb.kind() == VerbKind::Attack).expect("a verb to attack with");
    match query.split_whitespace().collect::<Vec<_>>()[..] {
        ["moves", piece] => named(battle.reach(scenario.piece_called(piece).expect("a case's piece"))),
        ["sight", cell] => named(battle.sight(scenario.cell_called(cell).expect("a case's cell"))),
        ["odds", attacker, target] => odds(usual.word(), attacker, target),
        ["odds", attacker, target, "--attack", verb] => odds(verb, attacker, target),
        _ => panic!("\"{query}\" is no query"),
    }
}

/// Cells may come in any order, and a list of chances may leave out its trailing zeros.
fn agrees(expected: &Value, found: &Value) -> bool {
    let names = |cells: &[Value]| cells.iter().map(Value::to_string).collect::<BTreeSet<_>>();
    let chance = |list: &[Value], index: usize| list.get(index).cloned().unwrap_or(json!(0.0));
    match (expected, found) {
        (Value::Object(fields), _) => fields.iter().all(|(key, expected)| agrees(expected, &found[key])),
        (Value::Array(a), Value::Array(b)) if a.iter().chain(b).any(Value::is_string) => names(a) == names(b),
        (Value::Array(a), Value::Array(b)) => (0..a.len().max(b.len())).all(|n| agrees(&chance(a, n), &chance(b, n))),
        _ => expected.as_f64().zip(found.as_f64()).map_or(expected == found, |(a, b)| (a - b).abs() <= TOLERANCE),
    }
}
