//! `check`, and the messages for mistyped scenarios.

use serde_json::{Value, json};

use crate::desk::{DUEL, Desk};

#[test]
fn every_file_is_reported_with_the_lines_at_fault() {
    let desk = Desk::new();
    desk.write("bad.toml", DUEL.replace("carbine", "carbnie").replace("\"D3\"", "\"D30\""));
    let run = desk.run("check bad.toml absent.toml duel.toml");
    let weapon = ["bad.toml:25:", "did you mean \"carbine\"?\n", "25 | weapon = \"carbnie\""];
    run.fails(1, &[&weapon[..], &["bad.toml:43:", "43 | at = \"D30\"", "absent.toml"]].concat());
    let results: Vec<Vec<_>> = run.out.lines().skip(2).map(|row| row.split_whitespace().take(2).collect()).collect();
    assert_eq!(results, [["bad.toml", "2"], ["absent.toml", "1"], ["duel.toml", "ok"]]);

    let data: Value = serde_json::from_str(&desk.run("check --json bad.toml").out).unwrap();
    assert_eq!((&data[0]["errors"][0]["line"], &data[0]["errors"][0]["nearest"]), (&json!(25), &json!("carbine")));
}

#[test]
fn a_mistake_in_house_rules_is_laid_to_their_file() {
    let desk = Desk::new();
    desk.write("club.toml", "format = 1\nrules = 'mowabe'\n[[house-rule]]\nunit = 'fot'\nmove = 3\n");
    desk.write("game.toml", format!("house-rules = 'club.toml'\n{DUEL}"));
    let data: Value = serde_json::from_str(&desk.run("check --json game.toml").out).unwrap();
    let error = &data[0]["errors"][0];
    assert_eq!(
        [&data[0]["file"], &error["file"], &error["line"]],
        [&json!("game.toml"), &json!("club.toml"), &json!(4)]
    );
}

#[test]
fn a_line_is_quoted_whatever_the_files_encoding() {
    let desk = Desk::new();
    let text = DUEL.replace("\"woods\"", "\"forêt\"").replace('\n', "\r\n");
    desk.write("wide.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    desk.run("check wide.toml").fails(1, &["13 | type = \"forêt\"\n"]);
}

#[test]
fn a_wargamers_slips_are_explained_on_the_line_to_correct() {
    let desk = Desk::new();
    for (right, wrong, line, advice) in [
        ("\"woods\"", "\"forest\"", 13, "did you mean \"woods\"?"),
        ("\"woods\"", "\"hill\"", 13, "choose town, woods, scrub"),
        ("\"foot\"", "\"infantry\"", 23, "did you mean \"foot\"?"),
        ("\"south\"", "\"S\"", 18, "did you mean \"south\"?"),
        ("\nat =", "\nhex =", 26, "did you mean \"at\"?"),
        ("\"foot\"", "foot", 23, "go in straight quotes"),
        ("\"Duel\"", "“Duel”", 2, "not curly ones"),
        ("\"Duel\"", "\"A duel\nat dawn\"", 2, "closing quote"),
        ("\"B3\"]", "\"B3\"", 14, "closing ]"),
        ("[\"A3\", \"B3\"]", "\"A3, B3\"", 14, "more than one cell"),
        ("[[side.unit]]", "[[unit]]", 20, "[[side.unit]]"),
        ("[[side]]", "[side]", 33, "double brackets"),
        ("at = \"D5\"", "native = \"often\"", 26, "true or false"),
        ("rows = 7", "rows = 7\ntheatre = \"desert\"", 11, "top of the file"),
        ("format", "```toml\nformat", 1, "delete this line"),
        (DUEL, "", 1, "the file is empty"),
    ] {
        desk.write("slip.toml", DUEL.replacen(right, wrong, 1));
        desk.run("check slip.toml").fails(1, &[&format!("error: slip.toml:{line}: "), advice]);
    }
}

#[test]
fn what_can_never_happen_is_a_warning() {
    let desk = Desk::new();
    let objective = "[[objective]]\nside = \"South\"\nexit = \"north\"\nunits = 2\n";
    desk.write("late.toml", DUEL.replace("at = \"D3\"", "arrives = 13") + objective);
    let run = desk.run("check late.toml");
    run.shows(&["ok, 2 warnings"]);
    assert!(run.err.contains("Bows never arrives") && run.err.contains("South has only 1"), "{}", run.err);
}
