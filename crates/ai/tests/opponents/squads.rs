//! The recruit in Squads.

use sandtable_rules::{Battle, Side};

use crate::free_table::{deeds_on, patch, pose_of, position};
use crate::table::{assert_in_order, deeds};

fn squad(id: &str, quality: u8, weapons: &str, [x, y]: [u16; 2]) -> String {
    let weapons: Vec<_> = weapons.split(' ').collect();
    let kind = r#"type = "squad", figures = 8, armour = "light""#;
    format!(r#"{{ id = "{id}", {kind}, quality = {quality}, weapons = {weapons:?}, at = [{x}, {y}] }}"#)
}

fn battle(terms: &str, south: &[&str], north: &[&str]) -> Battle {
    position("squads", 1200, terms, south, north)
}

#[test]
fn it_rolls_safely_while_others_wait_and_boldly_last() {
    let south = [("a", 200), ("b", 600), ("c", 1000)].map(|(id, x)| squad(id, 5, "rifles", [x, 1100]));
    let mut battle = battle("", &[&south[0], &south[1], &south[2]], &[&squad("foe", 4, "claws", [600, 100])]);
    let deeds = deeds_on(6, &mut battle, 1);
    let rolls: Vec<_> = deeds.iter().filter_map(|deed| deed.strip_prefix("roll-")?.get(..1)).collect();
    assert_eq!(rolls, ["1", "1", "3"]);
}

#[test]
fn a_steady_unit_takes_its_chance_before_a_shaky_one() {
    let south = [squad("shaky", 5, "rifles", [400, 1100]), squad("steady", 2, "rifles", [800, 1100])];
    let mut battle = battle("", &[&south[0], &south[1]], &[&squad("foe", 4, "claws", [600, 100])]);
    assert_in_order(&deeds_on(6, &mut battle, 1), &["roll-3 steady", "roll-3 shaky"]);
}

#[test]
fn it_takes_cover_in_a_firefight() {
    let (rough, south) = (patch("rough", [650, 700], [850, 900]), squad("own", 2, "rifles", [600, 800]));
    let mut battle = battle(&rough, &[&south], &[&squad("foe", 4, "rifles", [600, 300])]);
    deeds_on(4, &mut battle, 1);
    assert!(battle.scenario().terrain[0].covers(pose_of(&battle, "own").unwrap().at()));
}

#[test]
fn rifles_shoot_from_beyond_the_reach_of_pistols() {
    let mut battle =
        battle("", &[&squad("own", 2, "rifles", [600, 900])], &[&squad("foe", 4, "pistols claws", [600, 200])]);
    assert_in_order(&deeds_on(4, &mut battle, 3), &["intensive-fire own foe"; 3]);
    assert!(pose_of(&battle, "own").unwrap().at()[1] > 200.0 + 120.0 + 300.0);
}

#[test]
fn it_matches_weapons_to_targets() {
    let tank =
        r#"{ id = "tank", type = "vehicle", size = "heavy", quality = 4, weapons = ["pistols"], at = [400, 300] }"#;
    for (weapons, target) in [("rifles anti-tank", "tank"), ("rifles support-weapon", "foe")] {
        let (south, foe) = (squad("own", 2, weapons, [600, 800]), squad("foe", 4, "pistols", [800, 300]));
        let mut battle = battle(r#"options = { combat = "pool" }"#, &[&south], &[tank, &foe]);
        assert_in_order(&deeds_on(2, &mut battle, 1), &[&format!("intensive-fire own {target}")]);
    }
}

#[test]
fn claws_go_round_a_building_and_charge() {
    let (wall, south) = (patch("building", [400, 550], [800, 650]), squad("own", 2, "claws", [600, 800]));
    let deeds = deeds(&mut battle(&wall, &[&south], &[&squad("foe", 4, "rifles", [600, 400])]), 5);
    assert!(deeds.iter().any(|deed| ["fight own foe", "powerful-attack own foe"].contains(&&**deed)), "{deeds:?}");
}

#[test]
fn it_takes_an_objective_and_leaves_by_an_exit() {
    for goal in [r#"hold = ["Patch"], at-once = true"#, r#"exit = "west", units = 1"#] {
        let terms =
            format!("{}\nobjective = [{{ side = \"South\", {goal} }}]", patch("building", [100, 500], [250, 650]));
        let mut battle =
            battle(&terms, &[&squad("own", 2, "rifles", [600, 1000])], &[&squad("foe", 4, "claws", [1100, 100])]);
        deeds_on(4, &mut battle, 4);
        assert_eq!(battle.outcome().and_then(|outcome| outcome.winner), Some(Side::First), "{goal}");
    }
}
