//! The shipped and generated scenarios.

use sandtable_rules::{RuleBook, Shipped};

use crate::table::generated;

#[test]
fn shipped_scenarios_have_a_briefing_and_no_warnings() {
    for shipped in Shipped::all() {
        let scenario = shipped.scenario();
        assert!(scenario.warnings.is_empty(), "{}: {:?}", shipped.id(), scenario.warnings);
        assert!(scenario.briefing.contains("\n\n"), "{}", shipped.id());
    }
}

#[test]
fn generated_scenarios_have_no_warnings() {
    for seed in (0..500).chain([u64::MAX]) {
        let scenario = generated(seed);
        assert!(scenario.warnings.is_empty(), "seed {seed}: {:?}", scenario.warnings);
    }
}

#[test]
fn a_seed_always_generates_the_same_scenario() {
    for rules in RuleBook::all() {
        assert_eq!(rules.generate(7), rules.generate(7));
        assert_ne!(rules.generate(7), rules.generate(8));
    }
}

#[test]
fn generated_scenarios_use_every_kind_of_ground_and_the_machines() {
    let texts: String = (0..100).map(|seed| RuleBook::all()[0].generate(seed)).collect();
    let kinds = "town woods scrub rocks fortification water ford bridge truck armoured-car aeroplane boat";
    for kind in kinds.split(' ') {
        assert!(texts.contains(&format!("type = \"{kind}\"")), "{kind}");
    }
}
