//! `compare` and `house-rules`.

use crate::desk::Desk;

#[test]
fn rules_that_restate_the_defaults_shift_nothing() {
    let desk = Desk::new();
    desk.write("same.toml", "format = 1\nrules = \"french-indian\"\n[[house-rule]]\nhits = 7\nvolley-range = 1\n");
    let result = desk.run("compare sawyers-clearing --house-rules same.toml --games 3 --seed 1 --json").json();
    assert_eq!(result["before"], result["after"]);
    assert!(result["before"]["games"] == 3 && result["shift"]["turns"]["margin"] == 0.0);
}

#[test]
fn a_comparison_names_the_change_and_gives_its_margins() {
    let run = Desk::new().run("compare sawyers-clearing --house-rules nine-hits --games 3 --seed 1");
    run.shows(&["After: Hits that eliminate a unit: 9 (was 7).", "Won by French and Kesatha", "Turns", "±"]);
}

#[test]
fn a_comparison_needs_a_change_that_exists() {
    let desk = Desk::new();
    desk.run("compare sawyers-clearing").fails(1, &["has no house rules"]);
    desk.run("compare sawyers-clearing --house-rules club.toml").fails(1, &["club.toml", "cannot be read"]);
    desk.run("compare sawyers-clearing --house-rules camel-corps").fails(1, &["are for \"mowabe\""]);
    desk.run("compare sawyers-clearing --handicap full-rank --side x").fails(1, &["full-ranks"]);
}

#[test]
fn the_keys_of_a_rule_set_are_listed_with_their_bounds() {
    Desk::new().run("house-rules french-indian").shows(&["1 to 24", "volley-range", "unit = \"line\"", "full-ranks"]);
}
