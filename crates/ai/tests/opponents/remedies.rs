//! The search for changes that even a scenario out.

use std::sync::Arc;

use sandtable_ai::{Level, Remedy, Trial, Watch, appraise, balance, simulate};
use sandtable_rules::internal::{Draft, Part};
use sandtable_rules::{Scenario, Side};

use crate::table::{position_in, troops};

/// In rules whose games are quick.
fn firefight(terms: &str, south: &[&str], north: &[&str]) -> Arc<Scenario> {
    let line = |cells: &[&str]| cells.iter().map(|&at| troops(at, "infantry", at)).collect::<Vec<_>>().join(", ");
    Arc::clone(position_in("scailand", "square", 5, terms, &[&line(south)], &[&line(north)]).scenario())
}

fn lopsided() -> Arc<Scenario> {
    firefight("turns = 10 # Until dusk.", &["G5", "H5"], &["H1"])
}

fn remedies(scenario: &Arc<Scenario>, games: u32, threads: usize) -> Vec<Remedy> {
    let watch = Watch::with_threads(Some(threads));
    balance(scenario, &appraise(scenario, games, 1, &watch).expect("no cancel"), &watch).expect("no cancel")
}

/// Of the decided games.
fn south_wins(scenario: &Arc<Scenario>, games: u32, seed: u64) -> f64 {
    let trial = Trial { games, players: [Level::Recruit.into(); 2], swap: false, seed, threads: None };
    let [south, north] = simulate(scenario, &trial, || ()).wins_by_side.map(f64::from);
    south / (south + north)
}

#[test]
fn a_lopsided_scenario_is_brought_within_40_60() {
    assert!(south_wins(&lopsided(), 100, 1) >= 0.8);
    let best = remedies(&lopsided(), 100, 2).remove(0);
    let mended = Scenario::parse("mended", best.draft.text()).unwrap();
    assert!(best.results.is_even() && mended.source.contains("# Until dusk."), "{}", best.sentence);

    assert_ne!(best.results.seed, 1);
    assert_eq!(south_wins(&mended, 100, best.results.seed), best.results.decided[Side::First].share);
    let elsewhere = south_wins(&mended, 300, 99);
    assert!((0.4..=0.6).contains(&elsewhere), "{}: {elsewhere}", best.sentence);
}

#[test]
fn remedies_are_the_same_on_any_number_of_threads() {
    let alone = remedies(&lopsided(), 16, 1);
    assert!(!alone.is_empty() && alone == remedies(&lopsided(), 16, 3));
}

#[test]
fn changes_are_combined_only_when_none_is_enough_alone() {
    let most_changes =
        |scenario| remedies(scenario, 60, 2).iter().map(|remedy| remedy.sentence.split(';').count()).max().unwrap_or(0);
    // With the first move rolled for, one unit more or less makes the sides alike.
    let mut rolled_for = Draft::of(&lopsided());
    rolled_for.set(Part::Top, "first", None).unwrap();
    let (one_short, three_short) = (rolled_for.scenario().unwrap(), firefight("", &["F5", "G5", "H5", "I5"], &["H1"]));
    assert_eq!((most_changes(&one_short), most_changes(&three_short)), (1, 3));
}

#[test]
fn nothing_is_tried_unless_a_side_is_clearly_favoured() {
    let watch = Watch::default();
    let appraisal = appraise(&lopsided(), 3, 1, &watch).unwrap();
    assert_eq!(balance(&lopsided(), &appraisal, &watch), Some(Vec::new()));
    assert_eq!(watch.progress().done, 3);
}

#[test]
fn a_cancelled_search_gives_nothing() {
    let watch = Watch::default();
    let appraisal = appraise(&lopsided(), 16, 1, &watch).unwrap();
    watch.cancel();
    assert_eq!(balance(&lopsided(), &appraisal, &watch), None);
}
