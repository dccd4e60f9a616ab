//! The recruit in Colonial Elements. With every die alike, PIPs are known and equal fights are ties.

use sandtable_ai::{Level, Opponent};
use sandtable_rules::{Battle, Dice, Side};

use crate::free_table::{deeds_on, patch, pose_of, position};
use crate::table::{assert_in_order, troops_at as at};

fn battle(terms: &str, south: &[String], north: &[String]) -> Battle {
    let [south, north] = [south, north].map(|army| army.iter().map(String::as_str).collect::<Vec<_>>());
    position("colonial", 600, terms, &south, &north)
}

fn waiting(id: &str, kind: &str, keys: &str) -> String {
    format!(r#"{{ id = "{id}", type = "{kind}"{keys} }}"#)
}

fn spot(battle: &Battle, id: &str) -> [f64; 2] {
    pose_of(battle, id).expect("it is on the table").at()
}

#[test]
fn it_deploys_in_one_line_with_its_general_behind() {
    let ids = ["a", "b", "c", "d"];
    let south = [ids.map(|id| waiting(id, "spears", "")).to_vec(), vec![waiting("chief", "general", "")]].concat();
    let mut battle = battle("", &south, &[at("foe", "warband", [300, 100])]);
    deeds_on(3, &mut battle, 0);
    let mut line = ids.map(|id| spot(&battle, id));
    line.sort_by(|a, b| a[0].total_cmp(&b[0]));
    assert!(line.windows(2).all(|pair| pair[1] == [pair[0][0] + 40.0, pair[0][1]]), "{line:?}");
    assert!(spot(&battle, "chief")[1] > line[0][1]);
}

#[test]
fn it_advances_as_a_group_and_its_general_keeps_up() {
    let line = [("a", 260), ("b", 300), ("c", 340)].map(|(id, x)| at(id, "spears", [x, 520]));
    let south = [&line[..], &[at("chief", "general", [300, 570])]].concat();
    let mut battle = battle("", &south, &[at("foe", "spears", [300, 40])]);
    let deeds = deeds_on(2, &mut battle, 7);
    assert_eq!(deeds.iter().filter(|deed| deed.starts_with("move a+b+c")).count(), 7, "{deeds:?}");
    assert!(spot(&battle, "b")[1] < 200.0 && spot(&battle, "chief")[1] < 350.0, "{deeds:?}");
}

#[test]
fn rifles_step_into_range_and_shoot() {
    let mut battle = battle("", &[at("rifles", "rifles", [300, 390])], &[at("foe", "horde", [300, 300])]);
    assert_in_order(&deeds_on(3, &mut battle, 1), &["move rifles", "shoot rifles foe"]);
}

#[test]
fn cavalry_pick_the_enemy_that_they_can_ride_down() {
    for (open, dense) in [(240, 360), (360, 240)] {
        let north = [at("spears", "spears", [dense, 300]), at("scouts", "skirmishers", [open, 300])];
        let mut battle = battle("", &[at("horse", "cavalry", [300, 390])], &north);
        assert_in_order(&deeds_on(3, &mut battle, 1), &["move horse", "fight horse scouts"]);
    }
}

#[test]
fn a_spare_element_takes_a_flank_that_it_can_reach_and_otherwise_overlaps() {
    for (kind, pose) in [("cavalry", "320,280 270"), ("blades", "340,300 0")] {
        let south = [at("pin", "spears", [300, 300]), at("spare", kind, [345, 345])];
        let mut battle = battle("", &south, &[at("foe", "blades", [300, 300])]);
        assert_in_order(&deeds_on(3, &mut battle, 1), &[&format!("move spare {pose}")]);
    }
}

#[test]
fn blades_go_round_the_rough_that_skirmishers_cross() {
    let enters = |kind| {
        let rough = patch("rough", [260, 250], [340, 400]);
        let mut battle = battle(&rough, &[at("unit", kind, [300, 500])], &[at("foe", "horde", [300, 60])]);
        (1..=8).any(|turn| {
            deeds_on(3, &mut battle, turn);
            battle.scenario().terrain[0].covers(spot(&battle, "unit"))
        })
    };
    assert_eq!(["blades", "skirmishers"].map(enters), [false, true]);
}

#[test]
fn it_springs_its_ambush_and_its_lurkers() {
    let south = [at("line", "spears", [500, 550]), waiting("hidden", "warband", ", ambush = true")];
    let mut ambush = battle(&patch("woods", [100, 250], [250, 400]), &south, &[at("foe", "blades", [400, 60])]);
    assert_in_order(&deeds_on(1, &mut ambush, 2), &["ambush hidden"]);

    let south = [at("line", "spears", [500, 550]), waiting("snipers", "lurkers", "")];
    let mut lurking = battle(&patch("woods", [100, 200], [300, 400]), &south, &[at("foe", "cavalry", [200, 300])]);
    assert_in_order(&deeds_on(1, &mut lurking, 1), &["lurk snipers", "fight snipers foe"]);
}

#[test]
fn it_brings_back_a_lost_horde() {
    let south = [at("mob", "horde", [300, 300]), at("a", "spears", [60, 560]), at("b", "spears", [100, 560])];
    let mut battle = battle("", &south, &[at("foe", "warband", [300, 300])]);
    assert_in_order(&deeds_on(3, &mut battle, 2), &["fight mob foe", "enter mob"]);
}

#[test]
fn a_gunboat_steams_into_range_and_lands_its_troops() {
    let south = [at("boat", "gunboat", [50, 500]), waiting("marines", "rifles", r#", aboard = "boat""#)];
    let mut battle = battle(&patch("waterway", [0, 0], [100, 600]), &south, &[at("foe", "blades", [170, 60])]);
    let deeds = deeds_on(3, &mut battle, 8);
    assert_in_order(&deeds, &["move boat", "shoot boat foe"]);
    assert_in_order(&deeds, &["move boat", "unload marines"]);
}

#[test]
fn it_storms_a_camp_and_a_town() {
    let far = at("foe", "spears", [560, 30]);
    for (terms, keepers) in [(String::new(), "camp"), (patch("town", [140, 40], [260, 140]), "denizens")] {
        let north = [at("keepers", keepers, [200, 100]), far.clone()];
        let mut battle = battle(&terms, &[at("swords", "blades", [200, 280])], &north);
        assert_in_order(&deeds_on(3, &mut battle, 6), &["fight swords keepers"]);
    }
}

/// South's secrets stay so: North is not to know whether they are there, nor what they are.
#[test]
fn changing_a_secret_changes_nothing_that_the_enemy_does() {
    let deeds = |secrets: &[String]| {
        let south = [&[at("a", "spears", [280, 520]), at("b", "spears", [320, 520])], secrets].concat();
        let north = [("x", "cavalry"), ("y", "rifles"), ("z", "warband")].map(|(id, kind)| waiting(id, kind, ""));
        let mut battle = battle(&patch("woods", [200, 320], [400, 420]), &south, &north);
        let (mut recruit, mut dice, mut deeds) = (Opponent::new(Level::Recruit, 5), Dice::seeded(5), Vec::new());
        while let Some(decision) = battle.decision().filter(|_| battle.turn() < 2) {
            let idling =
                battle.options(None).first().map(|choice| choice.action).filter(|_| decision.side == Side::First);
            let action = idling.or_else(|| recruit.choose(&battle)).expect("it is not over");
            deeds.push(action.text(battle.scenario()));
            battle.apply_quietly(action, &mut dice).expect("the recruit's choices are legal");
        }
        let outlook = battle.outlook(Side::Second).expect("the table is free");
        assert_eq!(outlook.enemies().count(), 2);
        deeds
    };
    let plain = deeds(&[]);
    assert_in_order(&plain, &["deploy", "move"]);
    assert_eq!(deeds(&[waiting("s", "warband", ", ambush = true")]), plain);
    assert_eq!(deeds(&[waiting("s", "elephants", ", ambush = true"), waiting("t", "lurkers", "")]), plain);
}
