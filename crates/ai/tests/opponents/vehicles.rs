//! The recruit with trucks, boats and aircraft.

use crate::table::{LEVY, RIFLES, assert_in_order, deeds, position, unit};

#[test]
fn it_rides_a_long_way_and_gets_out_to_fight() {
    let south = [unit("rifles", RIFLES, "H30"), unit("truck", r#"type = "truck""#, "I30")];
    let mut battle = position(30, "", &[&south[0], &south[1]], &[&unit("levy", LEVY, "H1")]);
    assert_in_order(&deeds(&mut battle, 16), &["load rifles truck", "move truck", "unload rifles", "battle rifles"]);
}

#[test]
fn it_crosses_a_lake_by_boat() {
    let cells = (4..=12).flat_map(|row| ('A'..='O').map(move |column| format!("\"{column}{row}\"")));
    let lake = format!(r#"terrain = [{{ type = "water", cells = [{}] }}]"#, cells.collect::<Vec<_>>().join(", "));
    let south = [unit("spears", LEVY, "H13"), unit("boat", r#"type = "boat""#, "H12")];
    let mut battle = position(14, &lake, &[&south[0], &south[1]], &[&unit("levy", LEVY, "C1")]);
    assert_in_order(&deeds(&mut battle, 16), &["load spears boat", "move boat", "unload spears", "battle spears"]);
}

#[test]
fn it_bombs_what_bullets_cannot_hurt() {
    let plane = unit("plane", r#"type = "aeroplane""#, "H8");
    let mut battle = position(9, "", &[&plane], &[&unit("car", r#"type = "armoured-car""#, "H4")]);
    assert_in_order(&deeds(&mut battle, 1), &["move plane H4", "bomb plane car"]);
}

#[test]
fn it_lands_refuels_and_flies_again() {
    let south = [unit("plane", r#"type = "aeroplane", fuel = 3"#, "H6"), unit("bowser", r#"type = "bowser""#, "H9")];
    let north = ["B3", "D3", "F3", "H3", "J3", "L3"].map(|at| unit(at, LEVY, at));
    let mut battle = position(9, "", &[&south[0], &south[1]], &north.each_ref().map(String::as_str));
    assert_in_order(&deeds(&mut battle, 12), &["strafe", "land", "refuel", "refuel", "take-off", "strafe"]);
}
