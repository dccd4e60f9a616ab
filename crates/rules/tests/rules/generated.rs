//! What every rule set's generated and shipped scenarios have in common.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use sandtable_rules::internal::Feature;
use sandtable_rules::{Cell, Edge, Grid, RuleBook, Scenario, Shipped};

const SEEDS: u64 = 200;
const EDGES: [Edge; 4] = [Edge::North, Edge::East, Edge::South, Edge::West];

static SCENARIOS: LazyLock<Vec<Arc<Scenario>>> = LazyLock::new(|| {
    let texts = RuleBook::all().iter().flat_map(|rules| (0..SEEDS).chain([u64::MAX]).map(|seed| rules.generate(seed)));
    let read = |text: String| Scenario::parse("generated", &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    texts.map(read).chain(Shipped::all().into_iter().map(Shipped::scenario)).collect()
});

fn scenarios() -> impl Iterator<Item = Arc<Scenario>> {
    SCENARIOS.iter().cloned()
}

fn on_grids() -> impl Iterator<Item = Arc<Scenario>> {
    scenarios().filter(|scenario| scenario.table.size().is_none())
}

fn cells_of(scenario: &Scenario, kinds: &[&str]) -> BTreeSet<Cell> {
    let features = scenario.terrain.iter().filter(|feature| kinds.contains(&feature.kind.word));
    features.flat_map(|feature| feature.cells.iter().copied()).collect()
}

/// Those of the cells that can be reached from the first of them, through sides and never through corners.
fn joined(scenario: &Scenario, cells: &BTreeSet<Cell>) -> BTreeSet<Cell> {
    let (mut found, mut open) = (BTreeSet::new(), Vec::from_iter(cells.first().copied()));
    while let Some(cell) = open.pop() {
        let shares_a_side = |next: &&Cell| {
            scenario.table.grid() == Grid::Hex || next.row() == cell.row() || next.column() == cell.column()
        };
        if found.insert(cell) {
            open.extend(
                scenario.table.neighbours(cell).iter().filter(shares_a_side).filter(|next| cells.contains(next)),
            );
        }
    }
    found
}

#[test]
fn none_has_a_warning_or_a_feature_with_no_cells() {
    for scenario in scenarios() {
        assert!(scenario.warnings.is_empty(), "{:?}\n{}", scenario.warnings, scenario.source);
        let lies_somewhere = |feature: &Feature| !feature.cells.is_empty() || !feature.points.is_empty();
        assert!(scenario.terrain.iter().all(lies_somewhere), "{}", scenario.source);
    }
}

#[test]
fn roads_join_up_and_run_from_edge_to_edge() {
    for scenario in on_grids() {
        let roads = cells_of(&scenario, &["road"]);
        let edges = EDGES.iter().filter(|&&edge| roads.iter().any(|&cell| scenario.table.depth(cell, edge) == 0));
        assert!(roads.is_empty() || edges.count() >= 2, "{}", scenario.source);
        assert_eq!(joined(&scenario, &roads), roads, "{}", scenario.source);
    }
}

#[test]
fn a_river_or_a_stream_is_unbroken() {
    for scenario in on_grids() {
        let crossings = cells_of(&scenario, &["bridge", "ford"]);
        for feature in scenario.terrain.iter().filter(|feature| ["river", "stream"].contains(&feature.kind.word)) {
            let course = feature.cells.iter().chain(&crossings).copied().collect();
            assert_eq!(joined(&scenario, &course), course, "{}", scenario.source);
        }
    }
}

#[test]
fn the_armies_can_reach_each_other_on_foot() {
    for scenario in on_grids() {
        let (table, barred) = (&scenario.table, cells_of(&scenario, &["river", "lake", "marsh", "water"]));
        let mut dry: BTreeSet<_> = table.cells().filter(|cell| !barred.contains(cell)).collect();
        // A bend may cut off a corner of the table, but most of it is in one piece.
        let mut largest = 0;
        while !dry.is_empty() {
            let part = joined(&scenario, &dry);
            largest = largest.max(part.len());
            dry = &dry - &part;
        }
        assert!(4 * (largest + barred.len()) > 3 * table.cells().count(), "{}", scenario.source);
    }
}
