//! A campaign of each kind, through two battles with a restart between.

use sandtable_rules::Side;
use sandtable_rules::internal::War;
use sandtable_tests::{Client, Desktop, State};

fn open<'a>(desktop: &'a Desktop, arguments: &[&str]) -> Client<'a> {
    desktop.configure("pace = 'instant'");
    Client::open(desktop, arguments)
}

fn has_fought(battles: u64) -> impl Fn(&State) -> bool {
    move |state| state["screen"] == "campaign" && state["campaign"]["battles"] == battles
}

fn autosave(desktop: &Desktop) -> War {
    let files = desktop.files_in("autosaves");
    assert_eq!(files.len(), 1, "a campaign and its battles have one autosave");
    War::load(&files[0]).expect("the autosave opens")
}

fn restart<'a>(desktop: &'a Desktop, client: Client) -> Client<'a> {
    let battles = client.state["campaign"]["battles"].as_u64().expect("a campaign is open");
    client.quit();
    let mut client = Client::open(desktop, &[]);
    client.click("Continue");
    assert_eq!(client.wait_for("the campaign", has_fought(battles))["campaign"]["story"], autosave(desktop).story());
    client
}

/// The person hands his side to the computer, and watches to the end.
fn hand_over_and_finish(client: &mut Client) {
    for button in ["Menu", "Players", "Recruit 1", "Done"] {
        client.click(button);
    }
    client.wait_for("the report", |state| state["dialog"] == "report");
}

#[test]
fn scailand_is_left_in_mid_battle_and_its_second_result_is_typed_refused_corrected_and_taken_back() {
    let desktop = Desktop::start();
    let mut client = open(&desktop, &["--seed", "3"]);
    for button in ["Campaigns", "The Scailand War", "Begin the campaign", "Fight the battle", "Place for me"] {
        client.click(button);
    }
    let left = client.wait_for("the first turn", |state| state["battle"]["turn"] == 1)["battle"]["checksum"].clone();

    let mut client = restart(&desktop, client);
    client.click("Resume the battle");
    assert_eq!(client.wait_for("the battle", |state| state["screen"] == "battle")["battle"]["checksum"], left);
    hand_over_and_finish(&mut client);
    let at_stake = client.state["campaign"]["stakes"].clone();
    client.click("On with the campaign");
    client.wait_for("the account", has_fought(1));
    let war = autosave(&desktop);
    let lost = Side::BOTH.map(|side| war.battles().next().unwrap().1.losses_of(side).count());
    assert_eq!(at_stake, serde_json::json!(lost));

    let mut client = restart(&desktop, client);
    for button in ["Read the papers", "To the next battle", "Type in a result", "Ustoria won", "losses 2"] {
        client.click(button);
    }
    for key in ["4", "0", "Return"] {
        client.press(key);
    }
    let spots = client.state["spots"].as_object().unwrap();
    assert!(
        spots.keys().any(|label| label.contains("cannot have lost 40")) && !spots.contains_key("Record the result")
    );
    client.click("losses 2");
    for key in ["2", "Return"] {
        client.press(key);
    }
    client.click("Record the result");
    client.wait_for("the second account", has_fought(2));
    let typed = autosave(&desktop).battles().nth(1).unwrap().1.clone();
    assert_eq!((typed.winner, typed.losses_of(Side::Second).count()), (Some(Side::First), 2));

    client.click("Take back the last result");
    client.click("Take it back");
    client.wait_for("the battle again", has_fought(1));
    assert_eq!(autosave(&desktop).opinion(), war.opinion());
    client.quit();
}

#[test]
fn the_colonial_war_is_resolved_by_the_computer() {
    let desktop = Desktop::start();
    let mut client = open(&desktop, &["mowabe", "--seed", "1"]);
    client.click("Let the computer resolve it");
    client.click("On with the campaign");
    client.wait_for("the first result", has_fought(1));

    let mut client = restart(&desktop, client);
    client.click("Next battle");
    client.click("Let the computer resolve it");
    client.click("On with the campaign");
    let shown = client.wait_for("the second result", has_fought(2))["campaign"]["opinion"].clone();
    assert_eq!(shown, serde_json::json!(autosave(&desktop).opinion()));
    client.quit();
}

#[test]
fn in_1944_each_side_attacks_with_the_units_that_it_picks_and_pays_for_it() {
    let desktop = Desktop::start();
    let mut client = open(&desktop, &["ww2", "--seed", "3", "--players", "human,human"]);
    client.click("E5");
    assert!(client.state["campaign"]["objection"].is_string(), "E5 is far behind the front");
    for button in ["B3", "All-out attack: 400 tonnes", "North", "March", "Pick 1", "Mortar", "March"] {
        client.click(button);
    }
    let scenario = autosave(&desktop).fixture().unwrap().scenario.clone();
    assert_eq!(scenario.sides[Side::Second].edge.word(), "north");
    assert!(scenario.sides[Side::First].pieces().any(|piece| scenario.piece(piece).kind == "mortar"));
    for button in ["Type in a result", "Commonwealth won", "Record the result"] {
        client.click(button);
    }
    client.wait_for("the map", has_fought(1));

    let mut client = restart(&desktop, client);
    for button in
        ["B3", "Limited attack: 200 tonnes", "March", "March", "Let the computer resolve it", "On with the campaign"]
    {
        client.click(button);
    }
    client.wait_for("the second result", has_fought(2));
    assert_eq!(autosave(&desktop).front().unwrap().supplies.0, [3200, 1200]);
    client.quit();
}
