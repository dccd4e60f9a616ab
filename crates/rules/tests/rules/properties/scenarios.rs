//! A mangled scenario, army or file of house rules is refused with a line, or else it plays and can be edited.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Draft, Part};
use sandtable_rules::{Battle, RuleBook, Scenario, Side};

use super::games::{generated, shipped};
use super::mangling::{assert_each_has_a_line_and_a_cause, mangled};
use super::trials::{Exhibit, Trials};
use crate::conformance::playout::{play_on, rule_books};
use crate::scenarios::FORD;
use crate::{files, house};

/// Those of the tests, the shipped ones and some that are generated.
pub fn specimens(rules: &RuleBook) -> Vec<Arc<Scenario>> {
    let own = files::under("tests/scenarios").into_iter().map(|path| Scenario::load(&path).expect("it is valid"));
    let own = own.filter(|scenario| scenario.rules.id == rules.id);
    own.chain(shipped(rules)).chain((0..3).map(|seed| generated(rules, seed))).collect()
}

/// A few of the numbers, and a new type.
pub fn some_house_rules(scenario: &Scenario, chance: &mut Pcg32) -> String {
    let new = scenario.rules.groups().choose(chance).and_then(|(group, words)| {
        Some(format!("[[house-rule]]\n{group} = \"new-type\"\nlike = \"{}\"\n", words.choose(chance)?))
    });
    let (settings, sides) = (scenario.settings(), [None, Some("first"), Some(&*scenario.sides[Side::Second].name)]);
    let rule = |setting: &sandtable_rules::internal::Setting| {
        house::rule(setting, sides[chance.random_range(0..3)], chance.random_range(setting.bounds.clone()))
    };
    let chosen: Vec<_> = settings.sample(&mut Pcg32::seed_from_u64(scenario.source.len() as u64), 4).collect();
    chosen.into_iter().map(rule).chain(new).collect()
}

/// Says whether the text was accepted.
fn refused_or_played(text: &str, chance: &mut Pcg32) -> bool {
    let _exhibit = Exhibit(text);
    let read = Scenario::parse("mangled.toml", text);
    match &read {
        Ok(scenario) => play_on(Battle::new(Arc::clone(scenario)), 25, chance),
        Err(error) => assert_each_has_a_line_and_a_cause(error, text),
    }
    match Draft::parse("mangled.toml", text) {
        Ok(mut draft) => {
            assert_eq!(draft.scenario().is_ok(), read.is_ok());
            let (sketch, reviews) = (Arc::clone(draft.sketch()), draft.reviews().len());
            let _ = (Battle::arranged(Arc::clone(&sketch), 1, None).open_view(), draft.form(Part::Top));
            draft.set(Part::Top, "seed", Some(7.into())).expect("any draft can be edited");
            assert!(draft.sketch().seed == Some(7) && draft.reviews().len() <= reviews, "{}", draft.text());
            assert_eq!(draft.sketch().pieces.len(), sketch.pieces.len());
        }
        Err(error) => {
            assert!(read.is_err(), "{error}");
            assert_each_has_a_line_and_a_cause(&error, text);
        }
    }
    read.is_ok()
}

#[test]
fn a_scenario_may_be_cut_short_anywhere() {
    let mut chance = Pcg32::seed_from_u64(0);
    let accepted = (0..FORD.len()).filter(|&end| refused_or_played(&FORD[..end], &mut chance)).count();
    assert!((1..FORD.len() / 4).contains(&accepted));
}

#[test]
fn a_mangled_scenario_is_refused_or_plays() {
    let batch = |trials: Trials, rules: &RuleBook| {
        let specimens = specimens(rules);
        trials.run(&format!("{} scenarios", rules.id), 500, |_, chance| {
            let [scenario, donor] = [0; 2].map(|_| specimens.choose(chance).unwrap());
            let house_rules = if chance.random_ratio(1, 8) { some_house_rules(scenario, chance) } else { "".into() };
            let text = format!("{}\n{house_rules}", scenario.source);
            refused_or_played(&mangled(&text, &donor.source, chance), chance)
        })
    };
    rule_books().fold(Trials::default(), batch).pass_both_ways();
}

#[test]
fn a_mangled_army_is_refused_and_changes_nothing_or_is_taken() {
    let drafts: Vec<_> = rule_books().flat_map(shipped).map(|scenario| Draft::of(&scenario)).collect();
    let trials = Trials::default().run("armies", 200, |_, chance| {
        let (original, side) = (drafts.choose(chance).unwrap(), Side::BOTH[chance.random_range(0..2)]);
        let (mut draft, text) = (original.clone(), mangled(&original.army(Side::First), original.text(), chance));
        let _exhibit = Exhibit(&text);
        let taken = draft.take_army(side, "army.toml", &text);
        match &taken {
            Ok(_) => assert!(Draft::parse("draft", draft.text()).is_ok()),
            Err(error) => assert!(draft == *original && !error.problems.is_empty()),
        }
        taken.is_ok()
    });
    trials.pass_both_ways();
}
