//! Each mistake is told with its file, line and cause.

use std::path::Path;

use sandtable_rules::{Problem, Scenario};

use super::FORD;
use crate::mowabe::position::position;

fn problems(text: &str) -> Vec<Problem> {
    Scenario::parse("ford.toml", text).expect_err("a scenario with a mistake").problems
}

#[track_caller]
fn only_problem(text: &str) -> Problem {
    let [problem] = problems(text).try_into().unwrap_or_else(|problems| panic!("{problems:#?}"));
    problem
}

#[test]
fn a_mistake_names_its_file_line_cause_and_nearest_word() {
    assert_eq!(
        only_problem(&FORD.replace("magazine-rifle", "magazin-rifle")).to_string(),
        "ford.toml:24: \"magazin-rifle\" is not a valid \"weapon\" for a unit; did you mean \"magazine-rifle\"?"
    );
}

#[test]
fn a_misspelt_key_or_word_is_one_problem_with_its_nearest_word() {
    let slips = [
        ("title", "titel", 2),
        ("mowabe", "mowabi", 3),
        ("columns", "colums", 8),
        ("woods", "wood", 13),
        ("south", "suoth", 18),
        ("foot", "fot", 22),
        ("weapon", "wepon", 24),
        ("moved", "mooved", 40),
    ];
    for (word, slip, line) in slips {
        let problem = only_problem(&FORD.replacen(word, slip, 1));
        assert_eq!((problem.line, problem.nearest.as_deref()), (Some(line), Some(word)));
    }
}

#[test]
fn a_bad_value_is_one_problem_on_its_line() {
    let mistakes = [
        ("format = 1", "format = 2", 1, "newer"),
        ("turns = 20", "turns = 0", 4, "from 1 to 999"),
        ("turns = 20", "turns = \"2,0\"", 4, "no comma or point"),
        ("turns = 20", "turns = 1.000", 4, "no comma or point"),
        ("turns = 20", "turns = 020", 4, "without a 0"),
        ("turns = 20", "turns = 20\nTurns = 30", 5, "line 4 has it as \"turns\""),
        ("turns = 20", "house-rules = \"club\\camels.toml\"", 4, "backslash"),
        ("turns = 20", "house-rules = \"club\\new.toml\"", 4, "backslash"),
        ("turns = 20", "briefing = \"east\\bank\"", 4, "control character"),
        ("The ford", "The\\nford", 2, "one line"),
        ("edge = \"north\"", "edge = \"north\"\nunit = [{ type = 'officer' }]", 37, "add to that list"),
        ("\"5in\"", "5", 10, "with its unit"),
        ("\"5in\"", "\"1,250mm\"", 10, "length"),
        ("hits = 2", "fuel = 99999999999999999999", 26, "too large"),
        ("\"Mowabe\"", "\"EXPEDITION\"", 33, "different names"),
        ("status = [\"moved\"]", "id = \"Rifles\"", 40, "line 20"),
        ("\"hex\"", "\"square\"", 7, "\"hex\" grid"),
        ("rows = 9", "rows = -9", 9, "whole number"),
        ("rows = 9", "rows = 99999999999", 9, "whole number"),
        ("\"5in\"", "\"five\"", 10, "length"),
        ("\"D4\"", "\"P4\"", 14, "off the table"),
        ("\"D4\"", "\"4D\"", 14, "not a cell"),
        ("grade = \"red\"", "", 20, "needs \"grade\""),
        ("hits = 2", "hits = 8", 26, "from 0 to 7"),
        ("\"Mowabe\"", "\"Expedition\"", 33, "different names"),
        ("\"north\"", "\"south\"", 34, "different edges"),
        ("status = [\"moved\"]", "id = \"rifles\"", 40, "line 20"),
        ("\"H2\"", "\"H8\"", 36, "already holds"),
        ("\"The ford\"", "“The ford”", 2, "straight quotes"),
        ("[table]", "[table", 6, "not valid TOML"),
    ];
    for (sound, spoilt, line, cause) in mistakes {
        let problem = only_problem(&FORD.replacen(sound, spoilt, 1));
        assert!(problem.line == Some(line) && problem.cause.contains(cause), "{spoilt}: {problem}");
    }
}

#[test]
fn a_line_of_a_briefing_is_not_taken_for_the_format() {
    let text = format!("briefing = '''\nFormat = 3\n'''\n{FORD}");
    assert_eq!(Scenario::parse("ford.toml", &text).unwrap().briefing, "Format = 3");
    assert!(only_problem(&text.replace("format = 1", "format = 2")).cause.contains("format 2"));
    let newer = "# Long text goes in '''\nformat = 2\nsomething { new";
    assert!(only_problem(newer).cause.contains("format 2"));
}

#[test]
fn what_can_have_no_effect_is_a_warning() {
    let text = format!("{}[[hint]]\nturn = 21\ntext = 'Too late.'", FORD.replace("\"C4\", \"D4\"", ""));
    let warnings = &Scenario::parse("ford.toml", &text).unwrap().warnings;
    assert_eq!(warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [Some(14), Some(45)]);
}

#[test]
fn all_mistakes_are_told_at_once_in_the_order_of_the_file() {
    let text = FORD.replace("turns = 20", "turns = 0").replace("woods", "wood").replace("\"red\"", "\"rde\"");
    let lines: Vec<_> = problems(&text.replace("\"H2\"", "\"H22\"")).iter().map(|problem| problem.line).collect();
    assert_eq!(lines, [4, 13, 23, 41].map(Some));
}

#[test]
fn no_kind_of_mistake_hides_another_or_brings_on_a_false_one() {
    let text = format!(
        "{FORD}id = 'chief'\n[[objective]]\nside = 'Mowabe'\nhold = ['A1']\n[[plan]]\nghost = {{ unit = 'rifles', at = 'A1' }}"
    );
    let mistakes = [
        ("\"The ford\"", "“The ford”", 2),
        ("\"mowabe\"", "\"mowabi\"", 3),
        ("turns = 20", "turn = 20", 4),
        ("cell = \"5in\"", "Five inches to a hex", 10),
        ("\"woods\"", "woods", 13),
        ("\"D4\"", "\"D44\"", 14),
        ("\"officer\"", "\"oficer\"", 29),
        ("\"north\"", "\"south\"", 34),
        ("\"H2\"", "\"H8\"", 36),
        ("'chief'", "'RIFLES'", 45),
        ("['A1']", "[]", 48),
    ];
    let lines = |chosen: &[(&str, &str, usize)]| {
        let text = chosen.iter().fold(text.clone(), |text, (sound, spoilt, _)| text.replacen(sound, spoilt, 1));
        let told: Vec<_> = problems(&text).iter().filter_map(|problem| problem.line).collect();
        assert_eq!(told, chosen.iter().map(|mistake| mistake.2).collect::<Vec<_>>(), "{:#?}", problems(&text));
    };
    lines(&mistakes);
    (0..mistakes.len()).for_each(|one| (0..one).for_each(|other| lines(&[mistakes[other], mistakes[one]])));
    lines(&[("\"foot\"", "\"fot\"", 22)]);
    lines(&[
        ("\"red\"", "\"rde\"", 23),
        ("[[objective]]", "[[side]]\nname = 'Third'\nedge = 'east'\nunit = []\n[[objective]]", 46),
    ]);
}

#[test]
fn an_unknown_key_is_told_in_every_section() {
    let more =
        "[options]\n[[objective]]\nside = 'Mowabe'\nhold = 'A1'\n[[hint]]\ntext = 'Go'\n[[house-rule]]\n[[plan]]\n";
    let text = format!("# Top\n{FORD}{more}[[plan.note]]\nat = 'A1'\n");
    let lines: Vec<_> = text.lines().collect();
    for after in (1..=lines.len()).filter(|&line| lines[line - 1].starts_with(['[', '#'])) {
        let problem =
            only_problem(&[&lines[..after], &["Météo du jour = 'rain'"], &lines[after..]].concat().join("\n"));
        assert!(problem.line == Some(after + 1) && problem.cause.contains("has no key \"Météo-du-jour\""), "{problem}");
    }
}

#[test]
fn a_mistake_in_the_rules_name_or_the_table_does_not_hide_a_misspelt_heading() {
    for spoilt in [FORD.replace("mowabe", "mowabi"), FORD.replace("columns = 15", "columns = 0")] {
        assert_eq!(problems(&spoilt.replace("title", "titel")).len(), 2);
    }
}

#[test]
fn pieces_that_cannot_be_as_written_are_refused() {
    let sides = [
        ("a foot landed H5", "only an aeroplane"),
        ("a aeroplane fuel=0 H5", "no fuel"),
        ("v truck H5, a cavalry aboard=v", "cannot carry"),
        ("v truck aboard=v", "cannot carry"),
        ("v truck H5, a foot aboard=v, b foot aboard=v", "room for 1 unit"),
        ("v truck H5, a foot aboard=v H6", "goes with its carrier"),
        ("v truck H5, a officer aboard=v", "sharing the carrier's cell"),
        ("a foot aboard=enemy", "not a valid \"aboard\""),
        ("a officer A1", "already holds"),
    ];
    for (south, cause) in sides {
        let problem = only_problem(&position(south, "enemy truck A1").text());
        assert!(problem.cause.contains(cause), "{south}: {problem}");
    }
}

#[test]
fn a_file_that_is_no_scenario_says_what_it_lacks_or_what_it_is() {
    assert!(only_problem("").cause.contains("empty"));
    assert!(only_problem("{\\rtf1 format = 1}").cause.contains("plain text"));
    assert!(only_problem("PK\u{3}\u{4}\0\0").cause.contains("not text"));
    assert_eq!(problems("format = 1").len(), 4);
    assert!(only_problem("{\"format\": 1}").cause.contains("saved game"));
    assert!(only_problem(&FORD[..FORD.rfind("[[side]]").unwrap()]).cause.contains("two sides"));
}

#[test]
fn a_missing_file_is_named() {
    let error = Scenario::load(Path::new("tests/no-such-scenario.toml")).unwrap_err().to_string();
    assert!(error.starts_with("tests/no-such-scenario.toml: cannot be read"), "{error}");
}
