//! W6: generated tables, judged from their scenarios alone.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use sandtable_rules::{RuleBook, Scenario};

/// A column and a row, from 0.
type Square = [i8; 2];

pub static SCENARIOS: LazyLock<Vec<Arc<Scenario>>> = LazyLock::new(|| {
    let rules = RuleBook::all().iter().find(|rules| rules.id == "ww2").expect("the rule set");
    let read = |seed| Scenario::parse("generated", &rules.generate(seed)).unwrap_or_else(|error| panic!("{error}"));
    (0..1000).map(read).collect()
});

fn squares(scenario: &Scenario, kind: &str) -> BTreeSet<Square> {
    let features = scenario.terrain.iter().filter(|feature| feature.kind.word == kind);
    features.flat_map(|feature| &feature.cells).map(|cell| [cell.column() as i8, cell.row() as i8]).collect()
}

fn is_inner(square: &Square) -> bool {
    square.iter().all(|at| (2..=5).contains(at))
}

fn beside([x, y]: Square) -> [Square; 4] {
    [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
}

/// The two lines from edge to edge through a square.
fn lines([x, y]: Square) -> [BTreeSet<Square>; 2] {
    [(0..8).map(|y| [x, y]).collect(), (0..8).map(|x| [x, y]).collect()]
}

/// What the map square must have been, from the number of each feature.
fn landscape(scenario: &Scenario) -> &'static str {
    match ["river", "bridge", "buildings", "woods", "fields"].map(|kind| squares(scenario, kind).len()) {
        [0, 0, 2, 4, 6] => "clear",
        [0, 0, 2, 8, 4] => "woods",
        [0, 0, 4, 4, 4] => "town",
        [6, 2, 2, 4, 4] => "river",
        [6, 2, 4, 4, 4] => "town on a river",
        other => panic!("{other:?}\n{}", scenario.source),
    }
}

#[test]
fn w6_every_table_has_the_features_of_one_kind_of_map_square_with_its_own_in_the_inner_zone() {
    let mut seen = BTreeMap::<_, u16>::new();
    for scenario in SCENARIOS.iter() {
        let inner = |kind| squares(scenario, kind).into_iter().filter(is_inner);
        let (buildings, roads) = (squares(scenario, "buildings"), squares(scenario, "road"));
        let has_a_highway = |square| lines(square).iter().any(|line| line.is_subset(&roads));
        let is_sound = match landscape(scenario) {
            "clear" => inner("fields").count() >= 2,
            "woods" => inner("woods").count() >= 4,
            "town" => inner("buildings")
                .any(|first| has_a_highway(first) && beside(first).iter().any(|next| buildings.contains(next))),
            "river" => inner("bridge").count() == 1,
            _ => inner("bridge").any(|bridge| {
                let banks: Vec<_> = beside(bridge).into_iter().filter(|bank| buildings.contains(bank)).collect();
                banks.len() == 2 && banks.into_iter().any(has_a_highway)
            }),
        };
        assert!(is_sound && scenario.warnings.is_empty(), "{}", scenario.source);
        assert_eq!((scenario.table.columns(), scenario.table.rows(), scenario.turns), (8, 8, 15));
        *seen.entry(landscape(scenario)).or_default() += 1;
    }
    assert!(seen.len() == 5 && seen.values().all(|&tables| tables > 150), "{seen:?}");
}

#[test]
fn w6_a_river_runs_straight_across_with_its_bridges_4_apart() {
    let mut courses = BTreeSet::new();
    for scenario in SCENARIOS.iter().filter(|scenario| landscape(scenario).contains("river")) {
        let bridges = squares(scenario, "bridge");
        let (course, [first, second]) = (&squares(scenario, "river") | &bridges, [bridges.first(), bridges.last()]);
        let [first, second] = [first, second].map(|bridge| *bridge.unwrap());
        assert!(lines(first).contains(&course), "{}", scenario.source);
        assert_eq!(first[0].abs_diff(second[0]) + first[1].abs_diff(second[1]), 4, "{}", scenario.source);
        courses.insert(course);
    }
    assert_eq!(courses.len(), 8, "four each way, all through the inner zone");
}

#[test]
fn w6_every_building_is_on_one_net_of_roads_that_crosses_the_river_only_at_bridges() {
    for scenario in SCENARIOS.iter() {
        let [roads, buildings, river] = ["road", "buildings", "river"].map(|kind| squares(scenario, kind));
        let highway = buildings.iter().flat_map(|&square| lines(square)).find(|line| line.is_subset(&roads));
        let mut joined = highway.unwrap_or_else(|| panic!("no straight road\n{}", scenario.source));
        while let Some(next) =
            roads.difference(&joined).find(|&&road| beside(road).iter().any(|by| joined.contains(by)))
        {
            joined.insert(*next);
        }
        assert!(joined == roads && buildings.is_subset(&roads) && roads.is_disjoint(&river), "{}", scenario.source);
        let is_a_dead_end = |&&road: &&Square| beside(road).iter().filter(|next| roads.contains(*next)).count() < 2;
        let leads_somewhere = |road: &Square| buildings.contains(road) || road.iter().any(|at| [0, 7].contains(at));
        assert!(roads.iter().filter(is_a_dead_end).all(leads_somewhere), "{}", scenario.source);
    }
}

#[test]
fn w6_the_other_features_fall_anywhere() {
    for kind in ["fields", "woods", "buildings"] {
        let used: BTreeSet<_> = SCENARIOS.iter().flat_map(|scenario| squares(scenario, kind)).collect();
        assert_eq!(used.len(), 64, "{kind}");
    }
}

#[test]
fn villages_bridges_woods_and_rivers_have_names_of_their_own() {
    for scenario in SCENARIOS.iter() {
        let places = scenario.terrain.iter().filter(|feature| !["fields", "road"].contains(&feature.kind.word));
        let names: Vec<_> = places.map(|feature| feature.name.as_deref().unwrap()).collect();
        assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len(), "{}", scenario.source);
        assert!(names.iter().any(|name| scenario.title.ends_with(name)), "{}", scenario.source);
    }
}
