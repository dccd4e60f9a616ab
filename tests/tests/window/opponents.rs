use sandtable_tests::{Client, Desktop};

use crate::opening::{actions, begin, is_a_persons_move};

#[test]
fn a_player_seats_a_bold_general_takes_hints_and_is_answered() {
    let desktop = Desktop::start();
    let mut client = Client::open(&desktop, &["--seed", "3"]);
    for button in ["First Patrol", "General 2", "Bold 2"] {
        client.click(button);
    }
    begin(&mut client);
    assert_eq!(client.state["battle"]["players"][1], "bold-general");

    client.press("h");
    client.wait_for("a hint", |state| state["battle"]["hint"].is_array());
    client.press("Escape");
    let state = client.wait_for("it to be put away", |state| state["battle"]["hint"].is_null());
    assert!(state["dialog"].is_null());

    while client.state["battle"]["turn"] == 1 {
        client.click("Ask the general (H)");
        let state = client.wait_for("a hint", |state| state["battle"]["hint"].is_array());
        let (before, advised) = (actions(state), state["battle"]["hint"][0].clone());
        client.click("Do it");
        let state = client.wait_for("the action", |state| actions(state) > before && is_a_persons_move(state));
        assert!(state["battle"]["last"] == advised || advised == "end", "{advised}");
    }
    client.quit();
}
