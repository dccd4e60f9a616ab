//! The planner.

use sandtable_rules::internal::Spot;
use sandtable_rules::{Cell, Scenario, Shipped};
use sandtable_tests::{Client, Desktop};

use crate::opening::SCENARIO;

const TITLE: &str = "Tom & \"Jerry\" <2>";

fn text(client: &Client) -> String {
    client.state["planner"]["text"].as_str().expect("the planner is open").into()
}

fn cell(name: &str) -> Cell {
    name.parse().expect("a cell")
}

#[test]
fn a_scenario_is_built_from_nothing_saved_opened_again_and_played() {
    let desktop = Desktop::start();
    desktop.configure("pace = 'instant'");
    let mut client = Client::open(&desktop, &[]);
    ["Planner", "Empty table", "Terrain", "Woods"].into_iter().for_each(|name| client.click(name));
    assert_eq!(client.state["planner"]["errors"], 2);
    client.drag_between("C5", "F5");
    ["Forces", "Riflemen", "H8", "Side 2", "H2", "Battle", "Hold ground", "D5", "Title field"]
        .into_iter()
        .for_each(|name| client.click(name));
    client.write(TITLE);
    client.wait_for("the title", |state| state["planner"]["text"].as_str().is_some_and(|text| text.contains("<2>")));
    client.click("Forces");
    client.drag_between("H8", "H7");
    client.press("ctrl+s");
    client.press("Return");
    client.wait_for("the save", |state| state["planner"]["saved"] == true);
    client.quit();

    let [file] = &desktop.files_in("scenarios")[..] else { panic!("one scenario was saved") };
    let scenario = Scenario::load(file).unwrap();
    assert_eq!((scenario.title.as_str(), scenario.objectives.len()), (TITLE, 1));
    assert_eq!(scenario.terrain[0].cells, ["C5", "D5", "E5", "F5"].map(cell));
    assert_eq!(
        Vec::from_iter(scenario.pieces.iter().map(|piece| piece.spot())),
        ["H7", "H2"].map(|name| Some(Spot::Cell(cell(name))))
    );

    let mut client = Client::open(&desktop, &[]);
    ["Planner", &format!("{TITLE} · scenario")].into_iter().for_each(|name| client.click(name));
    assert_eq!(text(&client), scenario.source);
    ["Play from here", "Begin the battle"].into_iter().for_each(|name| client.click(name));
    client.wait_for("a turn", |state| state["screen"] == "battle" && state["battle"]["actors"].is_array());
    ["Menu", "The planner"].into_iter().for_each(|name| client.click(name));
    assert_eq!(text(&client), scenario.source);
    client.quit();
}

#[test]
fn an_edit_is_undone_and_redone_and_outlives_a_crash() {
    let (desktop, source) = (Desktop::start(), Shipped::find(SCENARIO).unwrap().scenario().source.clone());
    let mut client = Client::open(&desktop, &["--plan", SCENARIO]);
    ["Table", "Roll a table"].into_iter().for_each(|name| client.click(name));
    let rolled = text(&client);
    client.press("ctrl+z");
    assert!(text(&client) == source && rolled != source);
    client.press("ctrl+y");
    assert_eq!(text(&client), rolled);
    drop(client);

    let mut client = Client::open(&desktop, &[]);
    client.click("Continue");
    assert_eq!(text(&client), rolled);
    client.quit();
}

#[test]
fn a_plan_is_drawn_and_played_through_and_the_scenario_is_tried_and_printed() {
    let desktop = Desktop::start();
    desktop.configure("pace = 'fast'");
    let scenario = Shipped::find(SCENARIO).unwrap().scenario();
    let piece = scenario.pieces.iter().find(|piece| piece.counts).unwrap();
    let mut client = Client::open(&desktop, &["--plan", SCENARIO]);
    client.click("Plan");
    client.drag_between(&piece.id, "A1");
    assert!(client.state["planner"]["marches"][0].as_u64() > Some(1), "{}", client.state["planner"]);
    client.press("space");
    assert_eq!(
        (&client.state["planner"]["phase"], &client.state["battle"]["pieces"][&piece.id]),
        (&1.into(), &"A1".into())
    );

    ["Note", "C5"].into_iter().for_each(|name| client.click(name));
    client.write("Hold the flank");
    client.find("Hold the flank");

    ["Is it fair?", "100 games"].into_iter().for_each(|name| client.click(name));
    client.wait_for("the verdict", |state| state["planner"]["games"] == 100);
    client.click("2000 games");
    client.click("Stop");
    assert!(client.state["planner"]["working"] == false && client.state["planner"]["games"] == 100);

    ["Print", "Save as PDF"].into_iter().for_each(|name| client.click(name));
    client.press("Return");
    client.wait_for("the pack", |state| state["printed"].is_string());
    assert!(std::fs::read(&desktop.files_in("prints")[0]).unwrap().starts_with(b"%PDF"));
    client.click("Close");
    client.quit();
}

#[test]
fn a_map_that_cannot_be_read_is_a_message_and_one_that_can_opens() {
    let desktop = Desktop::start();
    let map = r#"{"board": {"hexagons": [{"row": 4, "col": 6, "terrain": {"name": "woods"}}]}}"#;
    for (contents, screen) in [(&map[..30], "menu"), (map, "planner")] {
        std::fs::write(desktop.home().join("map.m44"), contents).unwrap();
        let mut client = Client::open(&desktop, &["map.m44"]);
        client.click(sandtable_rules::RuleBook::all()[0].title);
        assert_eq!(client.state["screen"], screen);
        assert!(if screen == "menu" { client.state["dialog"] == "message" } else { text(&client).contains("\"D5\"") });
    }
}
