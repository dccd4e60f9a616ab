//! Scenarios with their plans, house rules and armies. The client's own tests open the settings.

use std::path::Path;

use sandtable_rules::internal::{Draft, FileKind};
use sandtable_rules::{RuleBook, Scenario, Side};

use super::{assert_described, assert_plays_on, description, opened, stored};
use crate::conformance::playout::new_game;

/// The rule set that a file is for.
fn rules_of(path: &Path) -> &'static RuleBook {
    let text = opened(path, std::fs::read_to_string(path));
    let is_named = |rules: &&&RuleBook| text.contains(&format!("rules = \"{}\"", rules.id));
    RuleBook::all().iter().find(is_named).expect("the file names its rules")
}

#[test]
fn every_scenario_reads_as_it_did_and_plays_from_each_phase_of_its_plan() {
    let mut phases = 0;
    for path in stored("scenarios", "toml") {
        let scenario = opened(&path, Scenario::load(&path));
        assert_eq!(FileKind::of(&path), FileKind::Scenario, "{}", path.display());
        assert_described(&path, &description::game(&new_game(scenario.clone(), 1)));
        let draft = opened(&path, Draft::load(&path));
        for done in 0..=scenario.plan.len() {
            let advanced = opened(&path, draft.advanced(done).and_then(|draft| draft.scenario()));
            assert_plays_on(&path, new_game(advanced, 1));
        }
        phases += scenario.plan.len();
    }
    assert!(phases >= 4, "the corpus has only {phases} phases of plans");
}

#[test]
fn every_file_of_house_rules_changes_what_it_did() {
    for path in stored("house-rules", "toml") {
        let mut blank = Draft::blank(rules_of(&path));
        opened(&path, blank.adopt(&path));
        assert_described(&path, &description::house_rules(blank.sketch()));
        let mut draft = opened(&path, Draft::parse("a random battle", &rules_of(&path).generate(1)));
        opened(&path, draft.adopt(&path));
        assert_plays_on(&path, new_game(opened(&path, draft.scenario()), 1));
    }
}

#[test]
fn every_army_comes_back_whole_and_can_fight_itself() {
    for path in stored("armies", "toml") {
        assert_eq!(FileKind::of(&path), FileKind::Army, "{}", path.display());
        let mut draft = Draft::blank(rules_of(&path));
        opened(&path, draft.load_army(Side::First, &path));
        let sketch = draft.sketch();
        assert_described(&path, &[description::army(sketch, Side::First), description::house_rules(sketch)].concat());
        opened(&path, draft.load_army(Side::Second, &path));
        assert_plays_on(&path, new_game(opened(&path, draft.scenario()), 1));
    }
}
