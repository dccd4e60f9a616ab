//! Counts the frames that the real window draws while no one touches it. Build the client first.

use std::thread::sleep;
use std::time::Duration;

use sandtable_tests::{Client, Desktop};

/// Long enough for a tooltip to appear, which is the last thing that a resting pointer causes.
const GRACE: Duration = Duration::from_secs(2);
const WATCH: Duration = Duration::from_secs(10);

fn main() {
    let desktop = Desktop::start();
    let mut client = Client::open(&desktop, &["--seed", "1"]);
    watch(&mut client, "the menu");

    client.click("First Patrol");
    client.click("Begin the battle");
    client.wait_for("the first turn", |state| state["battle"]["actors"].is_array());
    client.press("Tab");
    client.hover("Sight");
    watch(&mut client, "a battle, with a piece selected and a tooltip open");

    client.press("F2");
    watch(&mut client, "the same battle in 3D");

    client.press("F1");
    client.wait_for("the manual", |state| state["dialog"] == "manual");
    watch(&mut client, "the manual");
    client.press("Escape");
    client.quit();

    let mut client = Client::open(&desktop, &["scailand", "--seed", "1"]);
    client.click("Let the computer resolve it");
    client.click("On with the campaign");
    client.wait_for("the result", |state| state["campaign"]["battles"] == 1);
    watch(&mut client, "a campaign's chart");
}

fn watch(client: &mut Client, screen: &str) {
    sleep(GRACE);
    client.wait_for("rest", |_| true);
    let before = client.frames;
    sleep(WATCH);
    client.catch_up();
    println!("{screen}: {} frames in {} s ({before} drawn before)", client.frames - before, WATCH.as_secs());
}
