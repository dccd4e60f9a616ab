//! Reading scenario files.

mod forgiving;
mod kinds;
mod measured;
mod mistakes;

use sandtable_rules::{Battle, Scenario, Shipped, Side};

/// Tests count its lines, and spoil it a word at a time.
pub const FORD: &str = r#"format = 1
title = "The ford"
rules = "mowabe"
turns = 20

[table]
grid = "hex"
columns = 15
rows = 9
cell = "5in"

[[terrain]]
type = "woods"
cells = ["C4", "D4"]

[[side]]
name = "Expedition"
edge = "south"

[[side.unit]]
id = "rifles"
type = "foot"
grade = "red"
weapon = "magazine-rifle"
at = "H8"
hits = 2

[[side.unit]]
type = "officer"
at = "H8"

[[side]]
name = "Mowabe"
edge = "north"

[[side.unit]]
type = "cavalry"
grade = "green"
weapon = "lance"
status = ["moved"]
at = "H2"

[[side.unit]]
type = "officer"
"#;

#[test]
fn a_sound_scenario_reads_as_written_with_no_warning() {
    let scenario = Scenario::parse("ford.toml", FORD).unwrap();
    assert_eq!((scenario.title.as_str(), scenario.turns, &scenario.warnings[..]), ("The ford", 20, &[][..]));
    let ids: Vec<_> = scenario.pieces.iter().map(|piece| piece.id.as_str()).collect();
    assert_eq!(ids, ["rifles", "officer1", "cavalry1", "officer2"]);
    assert_eq!(Battle::new(scenario).view(Side::First).pieces[0].strength, 6);
}

#[test]
fn a_cell_is_measured_in_millimetres_or_is_the_usual_size() {
    for (line, millimetres) in [("cell = \"10in\"", 254.0), ("cell = \"8 cm\"", 80.0), ("", 127.0)] {
        let scenario = Scenario::parse("ford.toml", &FORD.replace("cell = \"5in\"", line)).unwrap();
        assert_eq!(scenario.cell_size, millimetres);
    }
}

#[test]
fn words_are_read_in_any_case_and_with_any_separator() {
    let loose = FORD.replace("magazine-rifle", "Magazine Rifle").replace("\"H8\"", "\"h8\"").replace("grade", "Grade");
    let [plain, loose] = [FORD, &loose].map(|text| Battle::new(Scenario::parse("ford.toml", text).unwrap()));
    assert_eq!(plain.view(Side::First), loose.view(Side::First));
}

#[test]
fn a_position_that_the_rules_would_not_set_up_is_only_warned_of() {
    let scenario = Scenario::parse("ford.toml", &FORD.replace("woods", "water").replace("\"H2\"", "\"C4\"")).unwrap();
    let [warning] = &scenario.warnings[..] else { panic!("{:?}", scenario.warnings) };
    assert!(warning.line == Some(36) && warning.cause.contains("M21"), "{warning}");
}

#[test]
fn a_file_is_read_in_a_windows_encoding() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = FORD.replace("The ford", "Le gué").replace('\n', "\r\n");
    std::fs::write(&file, text.chars().map(|letter| letter as u8).collect::<Vec<_>>()).unwrap();
    assert_eq!(Scenario::load(file.path()).unwrap().title, "Le gué");
}

#[test]
fn every_shipped_scenario_is_found_by_its_id() {
    assert!(!Shipped::all().is_empty());
    for shipped in Shipped::all() {
        assert_eq!(Shipped::find(shipped.id()).unwrap().scenario().source, shipped.scenario().source);
    }
}

#[test]
fn a_mistyped_action_is_told_with_the_nearest_word_or_its_form() {
    let scenario = Scenario::parse("ford.toml", FORD).unwrap();
    let faults = [
        ("mvoe rifles H7", "did you mean \"move\""),
        ("move rifels H7", "did you mean \"rifles\""),
        ("move rifles", "move PIECE CELL"),
        ("move rifles Z7", "A1 to O9"),
        ("", "no action"),
    ];
    for (text, advice) in faults {
        let error = scenario.action(text).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
