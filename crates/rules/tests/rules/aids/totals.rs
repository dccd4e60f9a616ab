//! What the editor shows while a force is built.

use sandtable_rules::internal::{Draft, Total};
use sandtable_rules::{RuleBook, Scenario, Side};

use super::{Position, free, grid, sketch};

/// With a "!" after each that is over its limit.
fn written(scenario: &Scenario, side: Side) -> String {
    let line = |Total { label, count, limit, is_over, .. }| {
        let limit = limit.map_or_else(String::new, |limit: String| format!(" {limit}"));
        format!("{label} {count}{limit}{}", if is_over { "!" } else { "" })
    };
    scenario.totals(side).into_iter().map(line).collect::<Vec<_>>().join(", ")
}

fn totals(position: &Position) -> String {
    written(&sketch(position), Side::First)
}

fn several(count: usize, unit: &str) -> String {
    (0..count).map(|nth| format!("u{nth} {unit}")).collect::<Vec<_>>().join(",")
}

#[test]
fn m4_twelve_units_have_two_officers_and_break_at_four() {
    let foot = several(11, "foot grade='red' weapon='bow'");
    let army = |officers| totals(&grid("mowabe", "hex", &format!("{foot}, t truck, b bowser, {officers}")));
    assert_eq!(army("o officer"), "Units 12, Figures 89, Officers 1 of 2, Units lost to break 4");
    assert!(army("o officer, p officer, q officer").contains("Officers 3 of 2!"));
}

#[test]
fn b1_five_units_in_one_cell_still_add_up() {
    let army = grid("brigadier", "hex", &format!("{}, g general", several(5, "cavalry A1")));
    assert_eq!(totals(&army), "Units 5, Generals 1, Units lost to break 3");
}

#[test]
fn f2_a_second_captain_is_one_too_many() {
    let army = grid("french-indian", "square", &format!("{}, a captain, b captain", several(10, "line")));
    assert_eq!(totals(&army), "Units 10, Commanders 0 of 1, Captains 2 of 1!, Units lost to break 6");
}

#[test]
fn s9_the_kind_of_battle_sets_the_size_of_a_force() {
    let army = |options| totals(&grid("scailand", "square", &several(7, "infantry")).with(options));
    assert_eq!(army(""), "Units 7, Units lost to break 4");
    assert_eq!(army("options = { battle = 'small' }"), "Units 7 of 6!, Units lost to break 4");
    assert_eq!(army("options = { battle = 'rearguard', rearguard = 'north' }"), "Units 7 of 10, Units lost to break 7");
    assert_eq!(army("options = { battle = 'rearguard', rearguard = 'south' }"), "Units 7 of 5!, Units lost to break 4");
}

#[test]
fn w4_an_attacker_has_the_dice_of_either_effort_and_no_pillbox() {
    let army = grid("ww2", "square", "a tank, b pillbox, c aircraft").with("options = { forces = 'final' }");
    assert_eq!(totals(&army), "Force 3 of 16 to 28, Pillbox 1 of 0!, Aircraft 1 of 1, Units lost to break 2");
    assert_eq!(written(&sketch(&army), Side::Second), "Force 0 of 10 to 16, Pillbox 0 of 1, Units lost to break 0");
}

#[test]
fn c1_army_points_are_held_to_those_that_the_scenario_names() {
    let army = free("colonial", &format!("{}, g general, a gun ambush=true", several(11, "rifles")));
    assert_eq!(
        totals(&army),
        "Elements 12, Army points 25, Generals 1 of 1, In ambush 1 of 4, Points lost to break 13"
    );
    assert!(totals(&army.clone().with("options = { points = 24 }")).contains("Army points 25 of 24!"));
    assert!(totals(&army.with("options = { points = 36 }")).ends_with("In ambush 1 of 6, Points lost to break 18"));
}

#[test]
fn q1_figures_are_counted_apart_from_big_models() {
    let squads = several(3, "squad figures=6 armour='light' quality=4 weapons=['rifles']");
    let army =
        free("squads", &format!("{squads}, v vehicle size='heavy' quality=3 weapons=['anti-tank'] leader='hero'"));
    assert_eq!(totals(&army), "Units 4, Figures 18, Big models 1, Leaders 1, Units lost to break 3");
}

#[test]
fn a_side_with_no_units_is_over_no_limit() {
    for (rules, side) in RuleBook::all().iter().flat_map(|rules| Side::BOTH.map(|side| (rules, side))) {
        let totals = Draft::blank(rules).sketch().totals(side);
        assert!(totals[0].count == 0 && totals.iter().all(|total| !total.is_over), "{}: {totals:?}", rules.id);
    }
}
