//! Shared files, saves, and mistakes.

use std::path::Path;

use sandtable_rules::internal::{Draft, Part};
use sandtable_rules::{Game, Scenario};

use super::{setting, shipped};
use crate::conformance::playout::new_game;

const CLUB: &str = "format = 1\nrules = \"french-indian\"\n\n[[house-rule]]\nhits = 9\ntest-on = 4\n";

fn naming_the_club() -> String {
    format!("house-rules = \"club.toml\"\n{}\n[[house-rule]]\ntest-on = 2\n", shipped("sawyers-clearing").source)
}

#[test]
fn a_save_and_an_open_draft_outlast_a_shared_file() {
    let folder = tempfile::tempdir().unwrap();
    let [club, battle] = ["club.toml", "battle.toml"].map(|name| folder.path().join(name));
    std::fs::write(&club, CLUB).unwrap();
    std::fs::write(&battle, naming_the_club()).unwrap();
    let (scenario, mut draft) = (Scenario::load(&battle).unwrap(), Draft::load(&battle).unwrap());
    assert_eq!(["hits", "test-on"].map(|key| setting(&scenario, None, key).present.0), [[9; 2], [2; 2]]);
    assert_eq!(draft.text(), naming_the_club());

    // The file prevails over a copy that has been left behind.
    std::fs::write(&battle, &scenario.source).unwrap();
    std::fs::write(&club, CLUB.replace('9', "11")).unwrap();
    let revised = Scenario::load(&battle).unwrap();
    assert!(revised.warnings[0].cause.starts_with("club.toml differs from the copy"), "{:?}", revised.warnings);
    let (refreshed, remarks) = Draft::load(&battle).unwrap().text_for(&battle);
    assert!(refreshed.contains("hits = 11") && !refreshed.contains("hits = 9") && remarks.is_empty());
    assert_eq!(setting(&Scenario::parse("again", &revised.source).unwrap(), None, "hits").present.0, [11; 2]);

    std::fs::remove_file(&club).unwrap();
    let loaded = Game::from_json(&new_game(scenario.clone(), 1).to_json()).unwrap();
    assert!(std::ptr::eq(loaded.scenario().rules, scenario.rules) && loaded.scenario().source == scenario.source);
    draft.set(Part::Top, "title", Some("Renamed".into())).unwrap();
    assert!(std::ptr::eq(draft.scenario().unwrap().rules, scenario.rules) && !draft.text().contains("hits = 9"));
}

#[test]
fn a_draft_that_is_saved_in_another_folder_plays_by_the_same_rules() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [home, away] = folders.each_ref().map(|folder| folder.path().join("battle.toml"));
    let club =
        |battle: &Path, hits| std::fs::write(battle.with_file_name("club.toml"), CLUB.replace('9', hits)).unwrap();
    club(&home, "9");
    std::fs::write(&home, naming_the_club()).unwrap();
    let draft = Draft::load(&home).unwrap();
    let save = |file: &Path| {
        let (text, remarks) = draft.text_for(file);
        std::fs::write(file, &text).unwrap();
        let saved = Scenario::load(file).unwrap();
        assert_eq!(saved.warnings, []);
        (setting(&saved, None, "hits").present.0[0], text != draft.text(), remarks.join(" "))
    };
    assert_eq!([save(&home), save(&away)], [(9, false, String::new()), (9, true, String::new())]);
    club(&away, "9");
    assert_eq!(save(&away), (9, false, String::new()));

    club(&away, "11");
    let kept =
        "That folder has a different club.toml, so the scenario keeps its own house rules, as \"club.toml (copy 1)\".";
    assert_eq!(save(&away), (9, true, kept.into()));
    assert!(std::fs::read_to_string(away.with_file_name("club.toml")).unwrap().contains("hits = 11"));

    // Its own file of rules is shared on purpose, so it is followed, but not in silence.
    club(&home, "12");
    let followed = "club.toml has changed, and the scenario will follow it when it is next opened.";
    assert_eq!(save(&home), (12, false, followed.into()));
}

#[test]
fn a_mistake_in_a_shared_file_is_told_with_its_name_and_line() {
    let folder = tempfile::tempdir().unwrap();
    let [club, battle] = ["club.toml", "battle.toml"].map(|name| folder.path().join(name));
    std::fs::write(&battle, naming_the_club()).unwrap();
    let error = || Scenario::load(&battle).unwrap_err().to_string();
    assert!(
        error().contains("battle.toml:1: \"club.toml\" is no file") && error().contains("nine-hits"),
        "{}",
        error()
    );
    std::fs::write(&club, CLUB.replace('9', "99")).unwrap();
    assert!(error().ends_with("club.toml:5: \"hits\" must be a whole number from 1 to 24"), "{}", error());
    assert!(Scenario::load(&club).unwrap_err().to_string().contains("these are house rules, not a scenario"));
    std::fs::write(&club, CLUB.replace("french-indian", "ww2")).unwrap();
    assert!(error().contains("club.toml:2: these house rules are for \"ww2\""), "{}", error());
}

#[test]
fn a_mistake_is_refused_with_its_line_and_the_valid_choices() {
    let source = &shipped("salt-road").source;
    let circle = "unit = \"a\"\nlike = \"b\"\n[[house-rule]]\nunit = \"b\"\nlike = \"a\"";
    for (rule, line, cause) in [
        (
            "unit = \"camels\"\nmove = 2",
            1,
            "there is no unit \"camels\", and a new one needs \"like\"; choose foot, cav",
        ),
        ("weapon = \"gatling\"\nlike = \"maxim\"", 2, "no weapon \"maxim\" for \"gatling\" to be like; choose breech"),
        (circle, 2, "goes in a circle: \"a\" is like \"b\", which is like \"a\"; choose foot, cavalry"),
        ("unit = \"a\"\nlike = \"a\"", 2, "goes in a circle: \"a\" is like \"a\"; choose foot"),
        ("unit = \"foot\"\nlike = \"cavalry\"", 1, "there is a unit \"foot\" already"),
        ("unit = \"!\"\nlike = \"cavalry\"", 1, "needs a name that starts with a letter"),
        ("unit = \"foot\"\nmove = -1", 2, "\"move\" must be a whole number from 1 to 6"),
        ("unit = \"foot\"\nzeal = 1", 2, "has no key \"zeal\"; choose unit, like, side, figures, move"),
        ("side = \"Zulus\"\nred-dice = 5", 1, "choose Royal Army, Meridian Company, first or second"),
    ] {
        let error = Scenario::parse("test", &format!("{source}[[house-rule]]\n{rule}\n")).unwrap_err();
        let problem = &error.problems[0];
        assert!(problem.cause.contains(cause), "{error}");
        assert_eq!(problem.line, Some(source.lines().count() + 1 + line), "{error}");
    }
}
