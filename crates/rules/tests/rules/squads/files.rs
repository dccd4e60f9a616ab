//! Q1: units as a scenario gives them.

use sandtable_rules::Scenario;
use sandtable_rules::internal::Footprint;

use super::position::{Position, bare, pool};

const ENEMY: &str = "t 5 light claws 600:300";

fn causes(position: &Position) -> String {
    match Scenario::parse("test.toml", &position.text()) {
        Ok(scenario) => scenario.warnings.iter().map(|warning| format!("warning: {}", warning.cause)).collect(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn q1_a_unit_has_its_disc_its_strength_and_its_look() {
    let units = "a 7 power rifles, b 3 heavy claws breed='bug', c vehicle medium rifles, d creature heavy claws";
    let play = pool(units, ENEMY).open();
    let counters = ["a", "b", "c", "d"].map(|id| play.counter(id)).map(|it| (it.look, it.strength, it.footprint));
    let [wide, narrow] = [120, 80].map(|diameter| Some(Footprint::Disc { diameter }));
    assert_eq!(
        counters,
        [("armoured-troopers", 7, wide), ("bug-brutes", 3, wide), ("walker", 3, narrow), ("behemoth", 4, narrow)]
    );
    assert_eq!(bare(units, ENEMY).open().figures("d"), 1);
}

#[test]
fn q1_a_unit_that_the_rules_cannot_field_is_refused_with_its_line() {
    let faults = [
        ("a 11 light rifles", "from 1 to 10"),
        ("a 5 medium rifles", "\"armour\""),
        ("a 5 light riffles", "did you mean \"rifles\""),
        ("a 5 light rifles slow fast", "both slow and fast"),
        (&format!("a 10 light rifles{}", "+claws".repeat(9)), "at most 9 weapons"),
        ("a 5 light rifles 59:900", "off the table"),
        ("a 5 light rifles nan:900", "two numbers"),
    ];
    for (unit, cause) in faults {
        let causes = causes(&bare(unit, ENEMY));
        assert!(causes.starts_with("test.toml:11") && causes.contains(cause), "{causes}");
    }
    assert!(causes(&bare("a 5 light rifles 600:419", ENEMY)).contains("overlaps"));
}

#[test]
fn an_odd_position_is_only_warned_of_and_can_be_played() {
    assert!(causes(&bare("a 1 light rifles+claws hero", ENEMY)).starts_with("warning: a has only 1 figure"));
    let walled_in = bare("a 5 light rifles 600:900", ENEMY).block("building", [560, 860, 640, 940]);
    assert!(causes(&walled_in).starts_with("warning: a is placed in a building"));
    assert_eq!(walled_in.acting().verdict("move a 600,780"), "allowed");
}

#[test]
fn an_objective_must_name_terrain_that_is_there() {
    let position = bare("a 5 light rifles", ENEMY).with("objective = [{ side = 'South', hold = ['wods'] }]");
    assert!(causes(&position).contains("the name of at least one piece of terrain"));
    assert!(causes(&position.block("woods", [100, 500, 300, 700])).contains("did you mean \"woods\""));
}
