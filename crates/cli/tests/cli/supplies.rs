//! A supply campaign from the terminal: the map, attacks, passes and picks.

use sandtable_rules::internal::War;
use sandtable_rules::{Edge, Side};
use serde_json::{Value, json};

use crate::campaigns::examples;
use crate::desk::Desk;

fn on_the_river_line() -> Desk {
    let desk = Desk::new();
    desk.write("river.toml", examples()[1]);
    desk.run("campaign new river.toml --players human,human --seed 1 --save war.json").shows(&[]);
    desk
}

#[test]
fn two_people_can_fight_it_to_the_end() {
    let desk = on_the_river_line();
    desk.run("campaign status war.json").shows(&["[A1]", "║ (B1)", "Canadians", "2", "800", "B2  Pontville"]);
    desk.run("campaign attack war.json pontville --all-out").shows(&["Germans: pick", "and an edge"]);
    desk.run("campaign next war.json").shows(&["Size dice", "infantry", "campaign pick war.json infantry="]);
    let dice = |war: Value| war["next"]["dice"].as_array().unwrap().len();
    let defenders = dice(desk.run("campaign next war.json --json").json());
    let picks = format!("campaign pick war.json mortar infantry={} --edge east --json", defenders - 1);
    assert_eq!(desk.run(&picks).json()["next"]["side"], "Canadians");
    desk.run("campaign pick war.json").shows(&["Battle 1 is the all-out attack at Pontville"]);

    let scenario = War::from_json(&desk.read("war.json")).unwrap().fixture().unwrap().scenario.clone();
    let germans = &scenario.sides[Side::Second];
    let count = |kind| germans.pieces().filter(|&piece| scenario.piece(piece).kind == kind).count();
    assert_eq!((germans.edge, count("mortar"), count("infantry")), (Edge::East, 1, defenders - 1));

    desk.run("campaign record war.json --winner Canadians").shows(&["took Pontville", "══", "[B2]", "3", "400"]);
    desk.run("campaign pass war.json").shows(&["The Germans passed.", "a pass, which ends the campaign"]);
    let war = desk.run("campaign pass war.json --json").json();
    assert_eq!([&war["finished"], &war["winner"], &war["battles"]], [&json!(true), &Value::Null, &json!(1)]);
}

#[test]
fn the_computer_gives_its_own_orders_and_picks() {
    let desk = Desk::new();
    let next =
        desk.run("campaign new ww2 --players recruit,human --seed 1 --save war.json --json").json()["next"].take();
    assert_eq!([&next["step"], &next["side"], &next["attacker"]], ["pick", "Germans", "Commonwealth"]);
    assert_eq!(desk.run("campaign pick war.json --json").json()["next"]["step"], "battle");
}

#[test]
fn what_the_rules_forbid_changes_nothing() {
    let desk = on_the_river_line();
    let refuses = |command: &str, reason: &str| desk.refuses(&format!("campaign {command}"), "war.json", &[reason]);
    refuses("attack war.json A1", "you already hold Apple Farm");
    refuses("attack war.json C1", "shares a side");
    refuses("attack war.json Z9", "map");
    refuses("attack war.json Pontvile", "did you mean \"Pontville\"?");
    refuses("pick war.json", "no force to pick");
    refuses("record war.json --computer", "until an attack is ordered");

    let next = desk.run("campaign attack war.json B1 --json").json()["next"].take();
    let dice = next["dice"].as_array().unwrap().len();
    refuses("pass war.json", "waiting for the Germans to pick");
    refuses("next war.json -o battle.toml", "until the forces are picked");
    refuses("pick war.json infantry", &format!("the dice give {dice}"));
    refuses(&format!("pick war.json tank={dice}"), "tank needs a die of 5 or more");
    refuses("pick war.json tnak", "did you mean \"tank\"?");
    refuses("pick war.json tank=many", "a number of units");
    refuses("pick war.json --edge up", "north, east, south or west");
    desk.run("campaign pick war.json").shows(&[]);
    refuses("pick war.json --edge north", "the attacker does not");
    desk.run("campaign pick war.json").shows(&[]);
    refuses("record war.json --draw", "cannot be drawn");
}
