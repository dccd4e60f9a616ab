//! A game on a real table.

use sandtable_tests::{Client, Desktop};

const DUEL: &str = r#"
format = 1
title = "Duel"
rules = "mowabe"
first = "South"
table = { grid = "hex", columns = 15, rows = 9 }

[[side]]
name = "South"
edge = "south"
unit = [
  { id = "rifles", type = "foot", grade = "red", weapon = "magazine-rifle", at = "H7" },
  { id = "major", type = "officer", at = "H7" },
]

[[side]]
name = "North"
edge = "north"
unit = [
  { id = "spears", name = "Lion Spears", type = "foot", grade = "blue", weapon = "sword-and-spear", at = "H1" },
  { id = "chief", type = "officer", at = "H1" },
]
"#;

fn roll(client: &mut Client, faces: [&str; 2]) {
    client.wait_for("a roll", |state| state["battle"]["wanted"] == faces.len());
    faces.into_iter().chain(["Return"]).for_each(|key| client.press(key));
}

#[test]
fn real_dice_are_typed_and_taken_back_the_umpire_overrules_and_the_computer_gives_orders() {
    let desktop = Desktop::start();
    desktop.configure("pace = 'instant'\nconfirm-forfeits = false");
    std::fs::write(desktop.home().join("duel.toml"), DUEL).unwrap();
    let mut client = Client::open(&desktop, &["duel.toml"]);
    ["Menu", "Players", "Umpire mode: we roll real dice", "Done"].into_iter().for_each(|name| client.click(name));
    client.press("Return");
    roll(&mut client, ["7", "1"]);
    assert!(client.state["battle"]["notice"].as_str().unwrap().contains("7 is not a face"));
    roll(&mut client, ["1", "2"]);
    assert_eq!(client.state["battle"]["rolled"], serde_json::json!([1, 2]));
    client.press("ctrl+z");
    roll(&mut client, ["3", "1"]);
    assert_eq!(client.state["battle"]["rolled"], serde_json::json!([3, 1]));

    client.press("u");
    ["spears", "H3", "Add one like it", "A1"].into_iter().for_each(|name| client.click(name));
    assert_eq!(client.state["battle"]["pieces"]["spears"], "H3");
    assert!(client.state["battle"]["pieces"].as_object().unwrap().values().any(|cell| cell == "A1"));
    client.click("Play on");
    while client.state["battle"]["orders"][0].is_null() {
        client.press(if client.state["battle"]["wanted"].is_null() { "e" } else { "ctrl+r" });
    }
    assert!(client.state["battle"]["orders"].to_string().contains(" to "), "{}", client.state["battle"]["orders"]);
    client.quit();

    let mut client = Client::open(&desktop, &[]);
    client.click("Continue");
    assert_eq!(client.state["battle"]["pieces"].as_object().unwrap().len(), 5);
    assert!(client.state["spots"]["Overrule, as umpire (U)"].is_array());
    client.quit();
}
