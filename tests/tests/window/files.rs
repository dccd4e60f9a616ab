use sandtable_rules::{BySide, Game, Seat, Shipped};
use sandtable_tests::{Client, Desktop};

use crate::opening::{Opening, SCENARIO, begin};

#[test]
fn a_damaged_save_is_a_message_and_is_left_untouched() {
    let desktop = Desktop::start();
    let game = Game::new(Shipped::all()[0].scenario(), BySide([Seat::human(), Seat::human()]), 1);
    let (file, damaged) = (desktop.home().join("battle.json"), game.to_json().replacen("\"hits\":0", "\"hits\":1", 1));
    std::fs::write(&file, &damaged).unwrap();

    let mut client = Client::open(&desktop, &["battle.json"]);
    assert_eq!((&client.state["screen"], &client.state["dialog"]), (&"menu".into(), &"confirm".into()));
    assert!(client.state["spots"]["Try again"].is_array());
    client.click("Cancel");
    client.wait_for("the menu", |state| state["dialog"].is_null());
    client.quit();
    assert_eq!(std::fs::read_to_string(file).unwrap(), damaged);
}

#[test]
fn a_battle_left_for_the_menu_is_listed_there_and_opens_again() {
    let desktop = Desktop::start();
    let mut client = Client::open(&desktop, &[SCENARIO]);
    begin(&mut client);
    let checksum = client.state["battle"]["checksum"].clone();
    client.click("Menu");
    client.click("Main menu");
    assert_eq!(client.state["screen"], "menu");

    client.press("ctrl+o");
    assert_eq!(client.state["dialog"], "saves");
    client.click("First Patrol · turn 1");
    assert_eq!(client.state["battle"]["checksum"], checksum);
    client.quit();
}

#[test]
fn a_battle_that_cannot_be_autosaved_is_not_left_without_asking() {
    let desktop = Desktop::start();
    std::fs::write(desktop.home().join("data"), "a file where the data folder should be").unwrap();
    let mut client = Client::open(&desktop, &[SCENARIO]);
    begin(&mut client);
    client.press("ctrl+q");
    client.wait_for("the question", |state| state["spots"]["Leave without saving"].is_array());
    client.press("Return");
    client.wait_for("a place to save it", |state| state["dialog"] == "file");
    client.press("Escape");
    assert_eq!(client.wait_for("the battle", |state| state["dialog"].is_null())["screen"], "battle");
}

#[test]
fn a_draft_that_cannot_be_autosaved_is_saved_elsewhere_from_behind_its_game() {
    let desktop = Desktop::start();
    let data = desktop.home().join("data/sandtable");
    std::fs::create_dir_all(&data).unwrap();
    std::fs::write(data.join("autosaves"), "a file where the folder should be").unwrap();
    let mut client = Client::open(&desktop, &["--plan", SCENARIO]);
    ["Table", "More Columns", "Play from here"].into_iter().for_each(|name| client.click(name));
    client.press("ctrl+q");
    client.click("Save it elsewhere");
    client.wait_for("a place to save it", |state| state["dialog"] == "file");
    client.press("Return");
    client.wait_for("the file", |state| state["dialog"].is_null());
    client.quit();
    assert!(std::fs::read_to_string(&desktop.files_in("scenarios")[0]).unwrap().contains("columns = 16"));
}

#[test]
fn if_the_newest_autosave_is_damaged_the_one_before_is_offered() {
    let desktop = Desktop::start();
    let opening = Opening::find();
    let mut client = Client::open(&desktop, &[SCENARIO, "--seed", &opening.seed]);
    begin(&mut client);
    let before = client.state["battle"]["checksum"].clone();
    opening.select(&mut client);
    client.click(&opening.to);
    client.wait_for("the move", opening.is_in(&opening.to));
    client.quit();

    let [newest] = &desktop.files_in("autosaves")[..] else { panic!("one battle has one autosave") };
    let text = std::fs::read(newest).unwrap();
    std::fs::write(newest, &text[..text.len() / 2]).unwrap();
    let mut client = Client::open(&desktop, &[]);
    client.click("Continue");
    client.click("Open the one before");
    client.wait_for("the battle as it was", |state| state["battle"]["checksum"] == before);
    client.quit();
}
