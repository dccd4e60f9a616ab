//! What the veteran does on a free table that the recruit does not.

use sandtable_ai::Level;
use sandtable_rules::internal::Opening;
use sandtable_rules::{Battle, Side};

use crate::free_table::{deeds_of, patch, position};
use crate::table::troops_at as at;

fn elements(south: &[String], north: &[String]) -> Battle {
    let [south, north] = [south, north].map(|army| army.iter().map(String::as_str).collect::<Vec<_>>());
    position("colonial", 600, "", &south, &north)
}

/// Whether it does this in its first turn, with every die alike.
fn does(level: Level, face: u8, battle: &Battle, deed: &str) -> bool {
    deeds_of(level, face, &mut battle.clone(), 1).iter().any(|it| it.starts_with(deed))
}

#[test]
fn it_charges_a_better_element_only_with_the_pips_to_take_its_flank_too() {
    let flanker = r#"{ id = "flank", type = "cavalry", at = [365, 275], facing = 270 }"#.to_owned();
    let south = [at("front", "cavalry", [300, 345]), flanker, at("chief", "general", [300, 450])];
    let battle = elements(&south, &[at("foe", "elephants", [300, 300])]);
    assert!(does(Level::Veteran, 2, &battle, "fight"));
    assert!(!does(Level::Veteran, 1, &battle, "fight"));
    assert!(!does(Level::Recruit, 2, &battle, "fight"));
}

#[test]
fn a_lone_element_does_not_walk_up_to_a_line_that_would_lap_round_it() {
    let line = [("left", 260), ("middle", 300), ("right", 340)].map(|(id, x)| at(id, "spears", [x, 300]));
    let battle = elements(&[at("own", "spears", [300, 395])], &line);
    let gap = |level| {
        let mut battle = battle.clone();
        deeds_of(level, 3, &mut battle, 1);
        crate::free_table::pose_of(&battle, "own").unwrap().at()[1] - 300.0
    };
    assert!(
        gap(Level::Recruit) < 50.0 && gap(Level::Veteran) > 50.0,
        "{} {}",
        gap(Level::Recruit),
        gap(Level::Veteran)
    );
}

#[test]
fn a_squad_steps_out_to_shoot_and_back_out_of_sight() {
    let squad = |id: &str, quality: u8, at: &str| {
        let kind = r#"type = "squad", figures = 8, armour = "light", weapons = ["rifles", "support-weapon"]"#;
        format!(r#"{{ id = "{id}", {kind}, quality = {quality}, at = {at} }}"#)
    };
    let (own, foe) = (squad("own", 2, "[600, 800]"), squad("foe", 3, "[600, 200]"));
    let battle = position("squads", 1200, &patch("building", [300, 680], [650, 730]), &[&own], &[&foe]);
    let shoots_unseen = |level| {
        let mut battle = battle.clone();
        let deeds = deeds_of(level, 4, &mut battle, 1);
        let outlook = battle.outlook(Side::Second).unwrap();
        let reply = outlook.prospect(outlook.army().next().unwrap(), outlook.enemies().next().unwrap(), Opening::Next);
        deeds.iter().any(|deed| deed.ends_with("own foe")) && reply.is_none()
    };
    assert!(shoots_unseen(Level::Veteran) && !shoots_unseen(Level::Recruit));
}
