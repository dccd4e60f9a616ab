//! House rules, a player's own army, and a table with no rules.

use sandtable_rules::{RuleBook, Shipped};
use sandtable_tests::{Client, Desktop};

use crate::opening::SCENARIO;

fn print(client: &mut Client, desktop: &Desktop) -> String {
    client.press("ctrl+p");
    client.click("Save as PDF");
    client.press("Return");
    client.wait_for("the pack", |state| state["printed"].is_string());
    client.click("Close");
    let read = desktop.command("pdftotext").arg(&desktop.files_in("prints")[0]).arg("-").output();
    String::from_utf8_lossy(&read.expect("poppler is installed").stdout).into()
}

#[test]
fn a_number_is_changed_compared_printed_and_played_with_a_handicap() {
    let desktop = Desktop::start();
    desktop.configure("pace = 'instant'");
    let mut client = Client::open(&desktop, &["--plan", SCENARIO]);
    ["House rules", "Change field", "Unit: foot", "More Figures", "100 games"]
        .into_iter()
        .for_each(|name| client.click(name));
    client.wait_for("the comparison", |state| state["planner"]["compared"] == 100);
    assert!(print(&mut client, &desktop).contains("9 (was 8)"));

    let handicap = Shipped::find(SCENARIO).unwrap().scenario().rules.handicaps()[0].title;
    let alone = client.state["battle"]["house rules"].clone();
    ["Play from here", "Handicap 1 field", handicap, "Begin the battle"]
        .into_iter()
        .for_each(|name| client.click(name));
    let both = &client.wait_for("the battle", |state| state["screen"] == "battle")["battle"]["house rules"];
    assert!(alone.to_string().contains("9 (was 8)") && *both != alone, "{alone} {both}");
    client.click("Rules");
    assert_eq!(client.state["dialog"], "reference");
}

#[test]
fn an_army_is_dressed_saved_and_given_to_the_other_side() {
    let desktop = Desktop::start();
    let mut client = Client::open(&desktop, &["--plan", SCENARIO]);
    ["Army", "Coat field", "scarlet", "Save army"].into_iter().for_each(|name| client.click(name));
    client.press("Return");
    let [army] = &desktop.files_in("armies")[..] else { panic!("one army was saved") };
    assert!(std::fs::read_to_string(army).unwrap().contains("scarlet"));
    ["Side 2", "Load army"].into_iter().for_each(|name| client.click(name));
    ["Down", "Return"].into_iter().for_each(|key| client.press(key));
    client.wait_for("two in scarlet", |state| {
        state["planner"]["text"].as_str().is_some_and(|text| text.matches("scarlet").count() == 2)
    });
}

#[test]
fn a_plain_table_is_laid_out_seen_in_3d_printed_and_played_with_a_dice_tray() {
    let desktop = Desktop::start();
    desktop.configure("pace = 'instant'");
    let plain = RuleBook::all().iter().find(|rules| !rules.is_enforced()).unwrap();
    let stock = sandtable_rules::internal::Draft::blank(plain).stocks().remove(0).sample.name;
    let mut client = Client::open(&desktop, &[]);
    ["Planner", plain.title, "Empty table", "Terrain", "Woods", "D4", "Forces", &stock, "C6", "Side 2", "C2", "3D"]
        .into_iter()
        .for_each(|name| client.click(name));
    assert!(client.state["view"] == "Solid" && client.state["planner"]["errors"] == 0);
    assert!(print(&mut client, &desktop).contains(&stock));

    ["3D", "Play from here"].into_iter().for_each(|name| client.click(name));
    assert!(client.state["spots"]["Person 2"].is_array() && client.state["spots"]["Recruit 2"].is_null());
    ["Begin the battle", "More dice", "D20"].into_iter().for_each(|name| client.click(name));
    assert_eq!(client.state["battle"]["rolled"].as_array().map(Vec::len), Some(2));
    client.quit();
}
