//! Each example of a file is checked and played. One that is only a part must fit into a whole scenario.

use sandtable_rules::internal::{Draft, FileKind};
use sandtable_rules::{RuleBook, Scenario, Shipped, Side};

use super::{Page, ROOT, files_under, the_ford};
use crate::desk::Desk;

/// The models' own tests build the examples of this page.
const OF_MODELS: &str = "models.md";
/// How a part of a `Cargo.toml` begins.
const OF_CARGO: &str = "[dependencies]";

fn examples() -> Vec<(String, String)> {
    let of = |page: Page| page.blocks("toml").iter().map(|&text| (page.name.clone(), text.into())).collect::<Vec<_>>();
    Page::all()
        .into_iter()
        .filter(|page| page.name != OF_MODELS)
        .flat_map(of)
        .filter(|(_, text): &(String, String)| !text.starts_with(OF_CARGO))
        .collect()
}

fn is_whole(text: &str) -> bool {
    text.lines().any(|line| line.to_lowercase().starts_with("format"))
}

#[track_caller]
fn plays(desk: &Desk, page: &str) {
    let checked = desk.run("check it.toml --json");
    assert!(checked.status == Some(0) && checked.err.is_empty(), "{page}: {}", checked.err);
    let is_ruled = Scenario::load(&desk.path().join("it.toml")).is_ok_and(|scenario| scenario.rules.is_enforced());
    let players = if is_ruled { "random,random" } else { "human,human" };
    let played = desk.run(&format!("play it.toml --players {players} --seed 1 --json")).json();
    assert_eq!(played["finished"], is_ruled, "{page}");
}

#[test]
fn every_whole_file_has_no_fault_and_can_be_used() {
    let mut kinds = Vec::new();
    for (page, text) in examples().into_iter().filter(|(_, text)| is_whole(text)) {
        let desk = Desk::new();
        desk.write("it.toml", &text);
        let kind = FileKind::of(&desk.path().join("it.toml"));
        match kind {
            FileKind::Campaign => {
                assert_eq!(desk.run("check it.toml").err, "", "{page}");
                assert_eq!(desk.run("campaign new it.toml --seed 1 --json").json()["finished"], false, "{page}");
            }
            FileKind::Army => {
                let mut draft = Draft::blank(RuleBook::all().iter().find(|rules| text.contains(rules.id)).unwrap());
                assert_eq!(draft.take_army(Side::First, &page, &text), Ok(Vec::new()));
                assert!(draft.sketch().force(Side::First) > 0, "{page}");
            }
            _ => plays(&desk, &page),
        }
        kinds.push(kind);
    }
    assert!([FileKind::Scenario, FileKind::Campaign, FileKind::Army].iter().all(|kind| kinds.contains(kind)));
}

/// The part at the foot of a scenario, at its head, or as one of its two sides.
fn settings_for(part: &str) -> impl Iterator<Item = String> {
    let shipped = Shipped::all().into_iter().map(|shipped| shipped.scenario().source.clone());
    let blanks = RuleBook::all().iter().map(|rules| Draft::blank(rules).text().to_owned());
    let hosts = [the_ford(), the_ford().replace("Expedition", "Garrison")].into_iter().chain(blanks).chain(shipped);
    hosts.flat_map(move |host| {
        let heading = host.split("[[side]]").next().unwrap_or_default();
        let enemy = part.replacen("name = \"", "name = \"Other ", 1).replace("south", "north");
        [format!("{host}\n{part}"), format!("{part}\n{host}"), format!("{heading}\n{part}\n{enemy}")]
    })
}

#[test]
fn every_part_of_a_file_fits_a_scenario() {
    let parts: Vec<_> = examples().into_iter().filter(|(_, text)| !is_whole(text)).collect();
    assert!(parts.len() >= 5, "only {} parts were found", parts.len());
    for (page, part) in parts {
        let desk = Desk::new();
        desk.write("club.toml", "format = 1\nrules = \"mowabe\"\n[[house-rule]]\nvictory-count = 2\n");
        let is_sound = |text: String| {
            desk.write("it.toml", text);
            Scenario::load(&desk.path().join("it.toml")).is_ok()
        };
        assert!(settings_for(&part).any(is_sound), "{page}: no scenario takes this:\n{part}");
        desk.run("play it.toml --players human,human --seed 1").shows(&["Unfinished"]);
    }
}

#[test]
fn the_house_rules_that_the_manual_quotes_are_the_shipped_ones() {
    let (page, mut count) = (Page::called("house-rules.md"), 0);
    let shipped = files_under(&std::path::Path::new(ROOT).join("scenarios/house-rules"));
    for (id, rest) in page.text.split("### `").skip(1).filter_map(|section| section.split_once('`')) {
        let file = shipped.iter().find(|file| file.to_string_lossy().ends_with(&format!("-{id}.toml"))).unwrap();
        let section = Page { name: id.into(), text: rest.into() };
        assert!(std::fs::read_to_string(file).unwrap().ends_with(section.blocks("toml")[0]), "{id}");
        count += 1;
    }
    assert!(count > 0);
}
