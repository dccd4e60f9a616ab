//! Every kind of file from a newer release is refused as such, and is never written over.

use std::fs;
use std::path::Path;

use sandtable_rules::internal::{Campaign, Draft, ShippedCampaign, War, is_from_a_newer_release, write_atomically};
use sandtable_rules::{BySide, Game, Scenario, Seat, Side};
use serde_json::json;

use super::{game, resealed};

type Opener = fn(&Path) -> Option<String>;

fn refusal<T>(result: Result<T, impl ToString>) -> Option<String> {
    result.err().map(|error| error.to_string())
}

fn draft() -> Draft {
    Draft::of(game().scenario())
}

fn war_in_mid_battle() -> War {
    let mut war = War::new(ShippedCampaign::all()[0].campaign(), BySide::from_fn(|_| Seat::human()), 1).expect("a war");
    war.keep(war.fight().expect("a battle")).expect("its own battle");
    war
}

/// Each kind as it is today, with what opens it.
fn kinds() -> Vec<(String, Opener)> {
    const RULES: &str = "format = 1\nrules = \"mowabe\"\n[[house-rule]]\nvictory-count = 1\n";
    let naming_the_rules: Opener = |path| {
        let scenario = path.with_file_name("scenario.toml");
        fs::write(&scenario, format!("house-rules = \"file\"\n{}", draft().text())).expect("a writable folder");
        refusal(Scenario::load(&scenario))
    };
    vec![
        (game().to_json(), |path| refusal(Game::load(path))),
        (war_in_mid_battle().to_json(), |path| refusal(War::load(path))),
        (draft().text().into(), |path| refusal(Scenario::load(path))),
        (draft().text().into(), |path| refusal(Draft::load(path))),
        (war_in_mid_battle().campaign().source.clone(), |path| refusal(Campaign::load(path))),
        (draft().army(Side::First), |path| refusal(draft().load_army(Side::First, path))),
        (RULES.into(), |path| refusal(draft().adopt(path))),
        (RULES.into(), naming_the_rules),
    ]
}

#[track_caller]
fn assert_refused_and_kept(text: &str, open: Opener) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("file");
    fs::write(&path, text).expect("a writable folder");
    for said in [open(&path), refusal(write_atomically(&path, b"new"))] {
        let said = said.unwrap_or_else(|| panic!("this was accepted: {text}"));
        assert!(said.contains("from a newer Sandtable") && !said.contains("damaged") && !said.contains('\n'), "{said}");
    }
    assert!(fs::read(&path).is_ok_and(|bytes| bytes == text.as_bytes()));
}

#[test]
fn a_newer_format_of_any_kind_of_file_is_refused_whatever_else_is_in_it() {
    for (today, open) in kinds() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, &today).unwrap();
        assert_eq!((open(&path), is_from_a_newer_release(&path)), (None, false));
        let newer = if today.starts_with('{') {
            today.replace("\"format\":1", "\"format\":2,\"weather\":\"rain\"")
        } else {
            today.replacen("format = 1", "weather = \"rain\"\nformat = 2 # a later one", 1)
        };
        assert_refused_and_kept(&newer, open);
    }
}

#[test]
fn a_battle_under_a_later_revision_of_its_rules_is_refused_in_a_campaign_too() {
    let battle = resealed(&game().to_json(), |save| save["revision"] = json!(9999));
    assert_refused_and_kept(&battle, |path| refusal(Game::load(path)));
    let war = resealed(&war_in_mid_battle().to_json(), |save| save["game"]["revision"] = json!(9999));
    assert_refused_and_kept(&war, |path| refusal(War::load(path)));
}

#[test]
fn a_format_that_is_only_spoken_of_does_not_protect_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for text in ["# format = 2\nformat = 1", "title = \"format = 2\"", "[paper]\nformat = 4", "{\"format\": \"A4\"}"] {
        fs::write(&file, text).unwrap();
        assert!(!is_from_a_newer_release(file.path()), "{text}");
    }
}
