//! S11, and the forces of random battles.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use sandtable_rules::internal::Going;
use sandtable_rules::{Battle, Cell, Dice, Place, RuleBook, Scenario, Side};

const KINDS: [&str; 7] = ["woods", "town", "marsh", "hill", "road", "river", "ford"];
/// How many of each of those, and the faces of the die that give it.
const GROUNDS: [([usize; 7], usize); 4] =
    [([3, 2, 2, 0, 0, 0, 0], 1), ([2, 3, 0, 1, 1, 0, 0], 2), ([2, 1, 0, 4, 1, 0, 0], 2), ([2, 2, 0, 2, 1, 1, 2], 1)];

static SCENARIOS: LazyLock<Vec<Arc<Scenario>>> = LazyLock::new(|| {
    let rules = RuleBook::all().iter().find(|rules| rules.id == "scailand").expect("the rule book");
    let read = |seed| Scenario::parse("generated", &rules.generate(seed)).unwrap_or_else(|error| panic!("{error}"));
    (0..1000).map(read).collect()
});

fn count(scenario: &Scenario, kind: &str) -> usize {
    scenario.terrain.iter().filter(|feature| feature.kind.word == kind).count()
}

#[test]
fn s11_every_table_is_one_of_four_grounds_as_often_as_the_die_gives_it() {
    let mut seen = [0_usize; 4];
    for scenario in SCENARIOS.iter() {
        let ground = GROUNDS.iter().position(|(counts, _)| *counts == KINDS.map(|kind| count(scenario, kind)));
        seen[ground.unwrap_or_else(|| panic!("{}", scenario.source))] += 1;
        assert_eq!(count(scenario, "bridge"), count(scenario, "river"), "{}", scenario.source);
        assert_eq!((scenario.table.columns(), scenario.table.rows()), (24, 16));
    }
    assert!(seen.iter().zip(GROUNDS).all(|(seen, (_, faces))| seen.abs_diff(faces * 1000 / 6) < 50), "{seen:?}");
}

#[test]
fn s11_every_feature_has_a_name_of_its_own() {
    for scenario in SCENARIOS.iter() {
        let names: BTreeSet<_> = scenario.terrain.iter().filter_map(|feature| feature.name.as_ref()).collect();
        assert_eq!(names.len(), scenario.terrain.len(), "{}", scenario.source);
    }
}

/// Through the sides of squares in which it could stop, which asks more than the rules do.
#[test]
fn s11_every_type_can_march_from_one_edge_to_the_other() {
    for scenario in SCENARIOS.iter() {
        let (battle, table) = (Battle::new(scenario.clone()), &scenario.table);
        let [from, to] = Side::BOTH.map(|side| scenario.sides[side].edge);
        let mut units: Vec<_> = Side::BOTH.iter().flat_map(|&side| scenario.sides[side].pieces()).collect();
        units.sort_by_key(|&unit| scenario.piece(unit).kind);
        units.dedup_by_key(|unit| scenario.piece(*unit).kind);
        for unit in units {
            let is_open = |&cell: &Cell| {
                battle.counsel().terrain(unit, cell) != Going::Barred
                    && scenario.feature_at(cell).is_none_or(|feature| feature.kind.word != "town")
            };
            let mut open: Vec<_> = table.cells().filter(|&cell| table.depth(cell, from) == 0).collect();
            let mut found = BTreeSet::new();
            while let Some(cell) = open.pop() {
                let shares_a_side = |next: &Cell| next.row() == cell.row() || next.column() == cell.column();
                if found.insert(cell) {
                    open.extend(table.neighbours(cell).iter().copied().filter(shares_a_side).filter(is_open));
                }
            }
            assert!(found.iter().any(|&cell| table.depth(cell, to) == 0), "{}", scenario.source);
        }
    }
}

#[test]
fn every_random_force_has_its_size_and_room_to_deploy() {
    let mut kinds = BTreeSet::new();
    for (seed, scenario) in SCENARIOS.iter().enumerate() {
        let (mut battle, mut dice) = (Battle::new(scenario.clone()), Dice::seeded(seed as u64));
        while battle.turn() == 0 {
            let unit = Side::BOTH.iter().flat_map(|&side| scenario.sides[side].pieces()).map(Some).chain([None]);
            let first = unit.flat_map(|unit| battle.options(unit)).next().unwrap();
            battle.apply_quietly(first.action, &mut dice).unwrap();
        }
        let option = |key| scenario.source.lines().find_map(|line| line.strip_prefix(key)).unwrap().trim_matches('"');
        let (kind, mut forces) = (option("battle = "), Side::BOTH.map(|side| scenario.force(side)));
        let waiting = battle.view(Side::First).pieces.iter().filter(|unit| unit.place == Place::Due).count();
        forces.sort();
        let expected = [("pitched", [10, 10], 0), ("small", [6, 6], 0), ("rearguard", [5, 10], 6)];
        assert!(expected.contains(&(kind, forces, waiting)) && scenario.warnings.is_empty(), "{}", scenario.source);
        kinds.insert((kind, option("era = ")));
    }
    assert_eq!(kinds.len(), 6);
}
