//! Facings, brigades and activation rolls, in positions of their own.

use sandtable_tests::{Client, Desktop};

use crate::opening::{actions, begin};

const BRIGADE: &str = r#"
    format = 1
    title = "Brigade"
    rules = "brigadier"
    first = "South"
    table = { grid = "square", columns = 9, rows = 9 }

    [[side]]
    name = "South"
    edge = "south"
    unit = [
      { id = "centre", type = "infantry", weapon = "musket", at = "E8" },
      { id = "general", type = "general", at = "E8" },
      { id = "wing", type = "infantry", weapon = "musket", at = "F8" },
    ]

    [[side]]
    name = "North"
    edge = "north"
    unit = [{ type = "militia", weapon = "musket", at = "E1" }]
"#;

const CLEARING: &str = r#"
    format = 1
    title = "Clearing"
    rules = "french-indian"
    first = "South"
    table = { grid = "square", columns = 12, rows = 8 }

    [[side]]
    name = "South"
    edge = "south"
    unit = [{ id = "line", type = "line", at = "F6" }]

    [[side]]
    name = "North"
    edge = "north"
    unit = [{ id = "foe", type = "line", at = "F5" }]
"#;

fn hot_seat<'a>(desktop: &'a Desktop, scenario: &str) -> Client<'a> {
    std::fs::write(desktop.home().join("battle.toml"), scenario).expect("the home folder can be written to");
    let mut client = Client::open(desktop, &["battle.toml", "--players", "human,human", "--seed", "1"]);
    begin(&mut client);
    client
}

#[test]
fn a_facing_is_set_by_pointing_and_a_brigade_moves_as_one() {
    let desktop = Desktop::start();
    let mut client = hot_seat(&desktop, BRIGADE);
    client.click("wing");
    client.click("F7");
    assert_eq!((&client.state["battle"]["posing"], actions(&client.state)), (&"move wing F7 n".into(), 1));
    client.hover("H7");
    client.wait_for("it to face the pointer", |state| state["battle"]["posing"] == "move wing F7 e");
    client.press("Right");
    assert_eq!(client.state["battle"]["posing"], "move wing F7 s");
    client.press("Return");
    assert_eq!(client.state["battle"]["last"], "move wing F7 s");
    client.press("ctrl+z");
    client.press("Escape");

    client.click("centre");
    client.click("Move brigade");
    client.click("E6");
    assert_eq!(client.state["battle"]["ghosts"], 3);
    client.click("E6");
    let pieces = &client.state["battle"]["pieces"];
    assert_eq!([&pieces["general"], &pieces["centre"], &pieces["wing"]], ["E6", "E6", "F6"]);
    assert_eq!(actions(&client.state), 2);
    client.quit();
}

#[test]
fn a_target_that_can_be_attacked_in_several_ways_asks_which() {
    let desktop = Desktop::start();
    let mut client = hot_seat(&desktop, CLEARING);
    client.click("line");
    client.click("foe");
    assert!(["Shoot", "Volley", "Charge"].iter().all(|way| client.state["spots"][way].is_array()));
    assert_eq!(actions(&client.state), 1);
    client.click("Volley");
    assert_eq!(client.state["battle"]["last"], "volley line foe");
    client.quit();
}
