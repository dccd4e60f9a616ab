use sandtable_rules::{BySide, Game, Seat, Shipped};
use sandtable_tests::{Client, Desktop};

use crate::opening::{SCENARIO, begin};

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
    client.click("Cancel");
    assert_eq!(client.wait_for("the battle", |state| state["dialog"].is_null())["screen"], "battle");
}
