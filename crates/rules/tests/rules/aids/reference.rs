//! The quick-reference sheet. The figures expected are the manual's.

use std::sync::Arc;

use sandtable_rules::internal::{Chart, Draft};
use sandtable_rules::{RuleBook, Scenario, Shipped};

use super::{Position, free, grid, sketch};

/// A line for each row, with bars between the cells.
fn sheet(position: &Position) -> String {
    let rows = sketch(position).reference().into_iter().flat_map(|chart| chart.rows);
    rows.map(|row| row.join("|") + "\n").collect()
}

#[track_caller]
fn assert_has(sheet: &str, parts: &[&str]) {
    for part in parts {
        assert!(sheet.contains(part), "no \"{part}\" in\n{sheet}");
    }
}

#[test]
fn mowabe_has_its_units_weapons_terrain_and_tokens() {
    let sheet = sheet(&grid("mowabe", "hex", "a truck, b truck, c truck, d truck, e truck, f truck, g truck"));
    assert_has(
        &sheet,
        &["Foot|8|2|1, green 2|4/3/2\n", "Armoured car|1|3|3|3, range 4\n", "Late machine gun|6|within 4|–\n"],
    );
    assert_has(
        &sheet,
        &["Scrub|stops|natives|−1|yes\n", "6 on 1D6 in melee, 12 on 2D6", "North|Wins on destroying 2 units."],
    );
}

#[test]
fn the_brigadier_follows_its_grid_and_its_option() {
    let plain = sheet(&grid("brigadier", "hex", "a cavalry"));
    assert_has(&plain, &["Militia|3|2|1|4, 5|2|–\n", "Foot artillery|4 4 3 3 2 2 1 1|–\n", "Breech loader|4 3 2|4\n"]);
    assert_has(&plain, &["Facing|A corner", "each sabre of a charge on", "Hill|–|1 from below|yes\n"]);
    let risky = grid("brigadier", "square", "a cavalry").with("options = { generals-at-risk-from-fire = true }");
    assert_has(&sheet(&risky), &["Facing|A side", "each sabre of a charge or a shot"]);
}

#[test]
fn french_and_indian_follows_its_edition() {
    let revised = grid("french-indian", "square", "a line");
    assert_has(
        &sheet(&revised),
        &["Shot|1|0 1 1 2 2 3|0 1 1 2 2 3\nShot|2|0 1 1 2 2 3|–\nVolley|1|0 2 2 4 4 6|0 2 2 4 4 6\nLight"],
    );
    assert_has(&sheet(&revised), &["Warriors|2 on 2+|2 on 2+|3+|–|–|4+\n", "7 hits eliminate", "in cover|2+\n"]);
    let draft = sheet(&revised.with("options = { edition = 'draft' }"));
    assert_has(
        &draft,
        &["Volley|2|0 1 2 2 3 4|0 1 1 2 2 3\n", "Charge|1|2 4 6 8 10 12|1 2 3 4 5 6\n", "13 hits eliminate"],
    );
    assert_has(&draft, &["Any unit|2+|3+\nRegulars next to regulars|always|2+\nSouth"]);
}

#[test]
fn scailand_follows_its_era_and_its_kind_of_battle() {
    let musket = grid("scailand", "square", "a infantry");
    assert_has(
        &sheet(&musket),
        &["Cavalry|4 or 6|2 or 4|–|yes|D6+2\n", "D6−2|0 0 1 2 3 4|0 0 1 1 2 2|0 0 2 4 6 8\n", "Repulse"],
    );
    let rifle = sheet(&musket.clone().with("options = { era = 'rifle', battle = 'pitched' }"));
    assert_has(&rifle, &["Infantry|2 or 3|1 or 2|4|–|D6+2\n", "3, 4, 5|Nothing happens.", "arrive for turn 5"]);
    assert!(!rifle.contains("Repulse"));
    assert_has(&sheet(&musket.with("options = { battle = 'rearguard' }")), &["2 more arrive on 3+", "After turn 20|"]);
}

#[test]
fn north_west_europe_has_its_factors_and_its_points() {
    let sheet = sheet(&grid("ww2", "square", "a tank"));
    assert_has(
        &sheet,
        &["Infantry|1 (2)|2|+1|+0 at 1|9|2\n", "Mortar|1 (2)|4 indirect|+1|–|8|2\n", "Pillbox|–|2|+2|+1|12|2\n"],
    );
    assert_has(&sheet, &["Bridge, ford|–|–|–|6\n", "recovers on 4+, or 3+", "Beating it by 3"]);
}

#[test]
fn colonial_elements_has_its_outcomes_and_keeps_an_army_secret() {
    let position = free("colonial", "a rifles").path("river", &[[0, 300], [1200, 300]], 20);
    let plain = sheet(&position);
    assert_has(&plain, &["Mounted infantry|3|–|500 / 200 / 500|3 / 4, -1 close\n", "Mortar|500p|", "River|100p"]);
    assert_has(&plain, &["Blades|Dies to warband; else recoils.", "half its AP"]);
    assert_eq!(plain, sheet(&free("colonial", "a lurkers, b gun").path("river", &[[0, 300], [1200, 300]], 20)));
    assert_has(&sheet(&position.with("options = { points = 36 }")), &["18 AP", "up to 6 in ambush"]);
}

#[test]
fn squads_has_only_the_system_of_combat_that_is_played() {
    let position = free("squads", "a creature size='light' quality=3 weapons=['claws']");
    let [opposed, pool] = [position.clone(), position.with("options = { combat = 'pool' }")].map(|it| sheet(&it));
    assert_has(
        &opposed,
        &[
            "Anti tank|24 in|– / +2 / +2|–\n",
            "Power armour|2|3\n",
            "Heavy big model|6|6\n",
            "Fast|180 mm, 7.2 in|120 mm, 4.8 in\n",
        ],
    );
    assert_has(&pool, &["Support weapon|yes|+2 / – / +2|–\n", "Medium big model|5+|3\n", "Assault|Within 6 in"]);
    assert!(!opposed.contains("Assault") && !pool.contains("margin"));
}

#[test]
fn every_sheet_is_regular_fits_a_page_and_cites_rules_that_exist() {
    let blanks = RuleBook::all().iter().map(|rules| Arc::clone(Draft::blank(rules).sketch()));
    let scenarios: Vec<Arc<Scenario>> = Shipped::all().into_iter().map(Shipped::scenario).chain(blanks).collect();
    for scenario in scenarios {
        let read = |id| std::fs::read_to_string(format!("../../docs/rules/{id}.md")).expect("a manual");
        let (charts, manual) = (scenario.reference(), read(scenario.rules.id) + &read("common"));
        for Chart { title, rule, columns, rows, .. } in &charts {
            let width = if columns.is_empty() { 2 } else { columns.len() };
            assert!(width <= 7 && !rows.is_empty() && rows.iter().all(|row| row.len() == width), "{title}");
            assert!(rule.split([',', '-']).all(|rule| manual.contains(&format!("### {} ", rule.trim()))), "{rule}");
        }
        let lines: usize = charts.iter().map(lines).sum();
        assert!(lines <= 130, "{} takes {lines} lines", scenario.title);
    }
}

/// In a column 70 characters wide, with its title and a gap.
fn lines(chart: &Chart) -> usize {
    let length = |row: &Vec<String>| row.iter().map(|cell| cell.chars().count() + 2).sum::<usize>();
    2 + chart.rows.iter().chain([&chart.columns]).map(|row| length(row).div_ceil(70)).sum::<usize>()
}
