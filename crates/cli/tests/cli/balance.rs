//! `balance`.

use crate::desk::Desk;

pub const UNEVEN: &str = r#"format = 1
title = "Two to One"
rules = "scailand"
turns = 10 # Until dusk.
table = { grid = "square", columns = 5, rows = 5 }

[[side]]
name = "South"
edge = "south"
unit = [{ name = "Guards", type = "infantry", at = "B5" }, { name = "Line", type = "infantry", at = "C5" }]

[[side]]
name = "North"
edge = "north"
unit = [{ name = "Picket", type = "infantry", at = "C1" }]
"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("uneven.toml", UNEVEN);
    desk
}

#[test]
fn it_tells_the_appraisal_and_then_the_changes() {
    let appraisal = ["Two to One: 20 games", "Won by South", "±", "Mean", "Guards", "Picket", "Most fought over"];
    let changes = ["lopsided in favour of South", "20 fresh games", "\n1. ", "South ", "% ± "];
    desk().run("balance uneven.toml --games 20 --seed 1").shows(&[&appraisal[..], &changes].concat());
}

#[test]
fn the_file_that_it_writes_plays_as_it_said() {
    let desk = desk();
    let found = desk.run("balance uneven.toml --games 20 --seed 1 --threads 1 -o even.toml --json").json();
    let (best, results) = (&found["remedies"][0], &found["remedies"][0]["results"]);
    assert_eq!((&found["favoured"], &best["scenario"]), (&"South".into(), &desk.read("even.toml").into()));
    assert!(desk.read("even.toml").contains("# Until dusk."));
    let again = desk.run(&format!("simulate even.toml --games 20 --seed {} --json", results["seed"])).json();
    assert_eq!(again["wins"][0], results["wins"][0]["count"]);
}

#[test]
fn it_replaces_no_file_unasked_and_writes_none_without_a_change() {
    let desk = desk();
    desk.refuses("balance uneven.toml -o duel.toml", "duel.toml", &["already exists", "--force"]);
    let run = desk.run("balance uneven.toml --games 2 --seed 1 -o uneven.toml --force");
    run.shows(&["too few games", "No change was looked for"]);
    assert!(run.err.contains("was not written") && desk.read("uneven.toml") == UNEVEN, "{run:?}");
    desk.run("balance uneven.toml --games 0").fails(2, &["--games"]);
}
