//! Tables with no grid.

use sandtable_tests::{Client, Desktop, State};

use crate::opening::{actions, begin, is_a_persons_move};

const ELEMENTS: &str = r#"
format = 1
title = "Elements"
rules = "colonial"
table = { grid = "free", width = 600, depth = 600 }

[[terrain]]
type = "rough"
outline = [[420, 300], [540, 300], [540, 400], [420, 400]]

[[side]]
name = "South"
edge = "south"
unit = [
  { id = "chief", type = "general", at = [300, 520] },
  { id = "left", type = "rifles", at = [260, 450] },
  { id = "right", type = "rifles", at = [300, 450] },
  { id = "scouts", type = "skirmishers", at = [120, 450] },
  { id = "hidden", name = "Hidden Spears", type = "spears", ambush = true },
]

[[side]]
name = "North"
edge = "north"
unit = [{ id = "emir", type = "general", at = [300, 80] }, { id = "band", type = "warband", at = [300, 150] }]
"#;

const SQUADS: &str = r#"
format = 1
title = "Squads"
rules = "squads"
first = "South"
table = { grid = "free", width = 1200, depth = 1200 }

[[side]]
name = "South"
edge = "south"
unit = [{ id = "ours", type = "squad", figures = 5, armour = "power", quality = 2, weapons = ["rifles"], at = [600, 1000] }]

[[side]]
name = "North"
edge = "north"
unit = [{ id = "theirs", type = "squad", figures = 9, armour = "light", quality = 4, weapons = ["claws"], at = [600, 300] }]
"#;

fn open<'a>(desktop: &'a Desktop, scenario: &str, arguments: &[&str]) -> Client<'a> {
    std::fs::write(desktop.home().join("free.toml"), scenario).expect("the home folder is writable");
    desktop.configure("pace = 'instant'\nconfirm-forfeits = false");
    Client::open(desktop, &[&["free.toml"], arguments].concat())
}

fn pose(state: &State, piece: &str) -> [f64; 3] {
    serde_json::from_value(state["battle"]["poses"][piece].clone()).expect("it is on the table")
}

#[test]
fn an_element_is_drawn_back_to_its_move_and_turned_and_a_boxed_group_goes_together() {
    let desktop = Desktop::start();
    let mut client = open(&desktop, ELEMENTS, &["--seed", "1"]);
    begin(&mut client);

    let scouts = client.find("scouts");
    client.drag(scouts, [0, -200]);
    assert_eq!(pose(&client.state, "scouts"), [120.0, 450.0, 0.0], "a ghost is not yet a move");
    client.press("Return");
    let [x, y, _] = pose(&client.state, "scouts");
    assert!((x - 120.0).abs() < 2.0 && (y - 375.0).abs() < 1.0, "300 paces are 75 mm, and it is at {x}, {y}");

    client.press("ctrl+z");
    let handle = client.find("handle");
    client.drag(handle, [60, 0]);
    client.press("Return");
    assert!((30.0..80.0).contains(&pose(&client.state, "scouts")[2]), "{}", client.state["battle"]["poses"]);

    let [x, y] = client.find("left");
    client.holding("shift", |client| client.drag([x - 35, y - 25], [105, 45]));
    assert_eq!(client.state["battle"]["party"], serde_json::json!(["left", "right"]));
    client.drag([x, y], [3, -120]);
    client.press("Return");
    let poses = ["left", "right"].map(|piece| pose(&client.state, piece).map(f64::round));
    assert_eq!(poses, [[260.0, 400.0, 0.0], [300.0, 400.0, 0.0]]);
    client.quit();
}

#[test]
fn the_ruler_measures_and_in_3d_a_squad_is_dragged_into_range_and_shoots() {
    let desktop = Desktop::start();
    let mut client = open(&desktop, SQUADS, &["--seed", "1"]);
    begin(&mut client);
    let [ours, theirs] = ["ours", "theirs"].map(|piece| client.find(piece));
    client.press("m");
    client.drag(ours, [0, theirs[1] - ours[1]]);
    assert!((client.state["battle"]["ruled"].as_f64().unwrap() - 700.0).abs() < 5.0);
    client.press("m");

    client.press("F2");
    client.click("ours");
    client.click("Roll three dice");
    let ours = client.find("ours");
    client.drag(ours, [0, -150]);
    assert!((pose(&client.state, "ours")[1] - 880.0).abs() < 1.0, "{}", client.state["battle"]["poses"]);
    client.hover("theirs");
    let before = actions(client.wait_for("the odds", |state| state["battle"]["odds"].is_string()));
    client.click("theirs");
    client.click("Shoot");
    client.wait_for("the shot", |state| actions(state) > before);
    client.quit();
}

#[test]
fn an_ambush_is_behind_a_curtain_and_absent_from_the_enemys_screen() {
    let desktop = Desktop::start();
    let mut client = open(&desktop, ELEMENTS, &["--seed", "1", "--players", "human,human"]);
    assert_eq!(client.state["spots"].as_object().unwrap().keys().collect::<Vec<_>>(), ["Lift the curtain"]);
    client.click("Lift the curtain");
    begin(&mut client);
    assert!(client.state["spots"]["Hidden Spears"].is_array());

    let moves_left =
        |state: &State| state["battle"]["actors"].as_array().is_some_and(|actors| actors.contains(&"band".into()));
    while !moves_left(&client.state) {
        client.press("e");
    }
    assert!(client.state["spots"]["Hidden Spears"].is_null() && client.state["battle"]["curtain"] == false);
    while client.state["battle"]["turn"] == 1 {
        client.press("e");
    }
    assert!(is_a_persons_move(&client.state) && client.state["battle"]["curtain"] == true);
    client.quit();
}
