use sandtable_rules::{Cell, Game};
use sandtable_tests::{Client, Desktop};

use crate::opening::{Opening, SCENARIO, actions, begin, is_a_persons_move};

#[test]
fn from_the_menu_a_player_moves_undoes_attacks_saves_restarts_and_continues() {
    let (desktop, opening) = (Desktop::start(), Opening::find());
    let mut client = Client::open(&desktop, &["--seed", &opening.seed]);
    assert!(client.state["spots"]["Continue"].is_null());
    client.click("First Patrol");
    begin(&mut client);
    let at_first = client.state["battle"]["checksum"].clone();

    opening.select(&mut client);
    client.click(&opening.to);
    client.wait_for("the move", opening.is_in(&opening.to));
    client.press("ctrl+z");
    assert_eq!(client.wait_for("the undo", opening.is_in(&opening.from))["battle"]["checksum"], at_first);
    client.click(&opening.to);
    client.wait_for("the move again", opening.is_in(&opening.to));

    client.click("End moves");
    client.wait_for("the battle phase", |state| state["battle"]["phase"] == "battle" && is_a_persons_move(state));
    opening.select(&mut client);
    client.hover(&opening.target);
    let before = actions(client.wait_for("the odds", |state| state["battle"]["odds"].is_string()));
    client.click(&opening.target);
    client.wait_for("the attack", |state| actions(state) > before && is_a_persons_move(state));
    assert!(client.state["spots"]["Undo"].is_null(), "dice were rolled");

    client.press("ctrl+s");
    client.wait_for("the file picker", |state| state["dialog"] == "file");
    client.press("Return");
    client.wait_for("the save", |state| {
        state["battle"]["notice"].as_str().is_some_and(|notice| notice.starts_with("Saved"))
    });
    let saved = Game::load(&desktop.files_in("saves")[0]).unwrap();
    assert_eq!(client.state["battle"]["checksum"], saved.battle().checksum());
    assert_eq!(saved.record()[before as usize].action, format!("battle {} {}", opening.piece, opening.target));

    // The computer takes its turn, so that what is continued is later than what was saved.
    client.click("End turn");
    if client.wait_for("an answer", |state| state["dialog"] == "confirm" || state["battle"]["turn"] == 2)["dialog"]
        == "confirm"
    {
        client.press("Return");
    }
    let left =
        client.wait_for("turn 2", |state| state["battle"]["turn"] == 2 && is_a_persons_move(state))["battle"].clone();
    client.quit();

    let mut client = Client::open(&desktop, &[]);
    client.click("Continue");
    let continued = &client.wait_for("the battle", is_a_persons_move)["battle"];
    assert_eq!((&continued["checksum"], &continued["pieces"]), (&left["checksum"], &left["pieces"]));
    client.quit();
}

#[test]
fn a_click_on_a_panel_never_reaches_the_table_behind_it() {
    let (desktop, opening) = (Desktop::start(), Opening::find());
    let mut client = Client::open(&desktop, &[SCENARIO, "--seed", &opening.seed]);
    begin(&mut client);
    opening.select(&mut client);

    // Zooming in on the west edge pushes the cell east, under the side panel.
    let row: String = opening.to.chars().filter(char::is_ascii_digit).collect();
    while client.find(&opening.to)[0] < 1000 {
        let before = client.state["battle"]["cells"][&opening.to].clone();
        client.hover(&format!("A{row}"));
        client.scroll_up(1);
        client.wait_for("the zoom", |state| state["battle"]["cells"][&opening.to] != before);
    }
    assert!(client.find(&opening.to)[0] < 1280, "the cell is still in the window");
    client.click(&opening.to);

    // Input is taken in order, so once the manual is open the click has had any effect that it will have.
    client.press("F1");
    let state = client.wait_for("the manual", |state| state["dialog"] == "manual");
    assert_eq!((actions(state), &state["battle"]["selected"]), (1, &opening.piece.as_str().into()));

    client.press("Escape");
    client.wait_for("the battle", is_a_persons_move);
    client.press("f");
    client.wait_for("the table to fit", |state| state["battle"]["cells"][&opening.to][0].as_i64() < Some(980));
    client.click(&opening.to);
    client.wait_for("the same click, on the table", opening.is_in(&opening.to));
}

#[test]
fn a_piece_can_be_moved_by_keyboard_alone() {
    let (desktop, opening) = (Desktop::start(), Opening::find());
    let mut client = Client::open(&desktop, &[SCENARIO, "--seed", &opening.seed]);
    client.press("Return");
    client.wait_for("the first turn", |state| state["battle"]["turn"] == 1 && is_a_persons_move(state));
    client.press("Tab");
    client.wait_for("the first piece", |state| state["battle"]["selected"] == opening.piece);

    let [from, to] = [&opening.from, &opening.to].map(|cell| cell.parse::<Cell>().unwrap());
    for (key, times) in [
        ("Right", to.column().saturating_sub(from.column())),
        ("Left", from.column().saturating_sub(to.column())),
        ("Down", to.row().saturating_sub(from.row())),
        ("Up", from.row().saturating_sub(to.row())),
    ] {
        (0..times).for_each(|_| client.press(key));
    }
    client.press("Return");
    client.wait_for("the move", opening.is_in(&opening.to));
}

#[test]
fn a_refusal_says_why_and_its_rule_opens_the_manual() {
    let (desktop, opening) = (Desktop::start(), Opening::find());
    let mut client = Client::open(&desktop, &[SCENARIO, "--seed", &opening.seed]);
    begin(&mut client);
    opening.select(&mut client);
    client.click("A1");
    client.wait_for("the refusal", |state| state["battle"]["notice"] == "that is further than it can move");
    client.click("M1");
    client.wait_for("the manual", |state| state["dialog"] == "manual");
}

#[test]
fn a_battle_deploys_at_a_click_ends_in_a_report_and_goes_on_from_its_replay() {
    let desktop = Desktop::start();
    let mut client = Client::open(&desktop, &["--seed", "1"]);
    client.click("Settings");
    client.click("Instant");
    client.click("Done");
    client.wait_for("the menu", |state| state["dialog"].is_null());
    client.click("The Salt Road");
    client.click("Begin the battle");
    client.click("Place for me");
    client.wait_for("the first turn", |state| state["battle"]["turn"] == 1 && is_a_persons_move(state));

    client.click("Menu");
    client.click("Players");
    client.click("Recruit 1");
    client.click("Done");
    let whole = actions(client.wait_for("the report", |state| state["dialog"] == "report"));
    assert_eq!(client.state["battle"]["over"], true);

    client.click("See the table");
    client.wait_for("the table", |state| state["dialog"].is_null());
    client.click("Menu");
    client.click("Players");
    client.click("Person 1");
    client.click("Person 2");
    client.click("Done");
    client.wait_for("the table", |state| state["dialog"].is_null());
    client.click("Menu");
    client.click("Replay");
    client.click("Timeline");
    client.wait_for("the middle of the battle", |state| state["battle"]["turn"].as_u64() > Some(0));
    client.click("Play on from here");
    let resumed = actions(client.wait_for("a person's move", is_a_persons_move));
    assert!((whole / 3..2 * whole / 3).contains(&resumed), "{resumed} of {whole}");
    client.quit();

    let mut kept: Vec<_> =
        desktop.files_in("autosaves").iter().map(|file| Game::load(file).unwrap().record().len() as u64).collect();
    kept.sort_unstable();
    assert_eq!(kept, [resumed, whole]);
}
