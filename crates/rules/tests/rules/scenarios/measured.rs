//! Mistakes in the millimetres of a free table.

use sandtable_rules::Scenario;

/// Each rule set, and what its units are.
const RULES: [(&str, &str); 2] = [
    ("colonial", "type = 'rifles'"),
    ("squads", "type = 'squad', figures = 5, armour = 'light', quality = 4, weapons = ['rifles']"),
];

/// Tests count its lines.
const FIELD: &str = "format = 1
title = 'The field'
rules = 'RULES'
table = { grid = 'free', width = 600, depth = 600 }

[[terrain]]
type = 'woods'
outline = [
  [10, 210], [90, 210],
  [90, 290], [10, 290],
]

[[side]]
name = 'South'
edge = 'south'
unit = [
  { name = 'Left', UNIT, at = [200, 500] },
  { name = 'Right', UNIT, at = [400, 500], facing = 10 },
]

[[side]]
name = 'North'
edge = 'north'
unit = [{ name = 'Foe', UNIT, at = [300, 100] }]
";

/// With one piece of the text replaced, each rule set finds one problem.
#[track_caller]
fn assert_refused(sound: &str, spoilt: &str, line: u8, cause: &str) {
    for (rules, unit) in RULES {
        let text = FIELD.replace("RULES", rules).replace("UNIT", unit);
        assert!(Scenario::parse("field.toml", &text).is_ok(), "{rules}");
        let error = Scenario::parse("field.toml", &text.replace(sound, spoilt)).expect_err(spoilt);
        let [problem] = &error.problems[..] else { panic!("{rules}: {error}") };
        let told = problem.to_string();
        assert!(told.starts_with(&format!("field.toml:{line}: ")) && told.contains(cause), "{rules}: {told}");
    }
}

#[test]
fn t3_overlapping_bases_are_refused_with_both_their_lines() {
    assert_refused("[400, 500]", "[230, 505]", 18, "the base of Right overlaps that of Left, from line 17");
    assert_refused("[300, 100]", "[200, 510]", 24, "the base of Foe overlaps that of Left, from line 17");
}

#[test]
fn t3_an_outline_that_crosses_itself_is_refused_with_its_line() {
    assert_refused("[90, 290], [10, 290]", "[10, 290], [90, 290]", 8, "the outline crosses itself");
}

#[test]
fn t3_a_place_off_the_table_is_refused_with_its_line() {
    assert_refused("[400, 500]", "[601, 500]", 18, "[601, 500] is off the table");
    assert_refused("[400, 500]", "[590, 500]", 18, "part of the base of Right is off the table");
    assert_refused("[10, 290]", "[-1, 290]", 10, "[-1, 290] is off the table");
}

#[test]
fn t3_a_point_that_may_mark_thousands_is_refused() {
    assert_refused("[400, 500]", "[400, 1.020]", 18, "1020, not 1.020");
    assert_refused("[10, 290]", "['1.200', 290]", 10, "1200, not 1.200");
}

#[test]
fn t3_a_measure_that_is_not_a_number_is_refused_with_its_line() {
    for word in ["nan", "inf", "'far'"] {
        assert_refused("[400, 500]", &format!("[400, {word}]"), 18, "two numbers");
        assert_refused("[10, 290]", &format!("[{word}, 290]"), 10, "two numbers");
        assert_refused("facing = 10", &format!("facing = {word}"), 18, "a number of degrees");
    }
}
