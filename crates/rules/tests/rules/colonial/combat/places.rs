//! C17 and C18.

use super::{LOSES, Position, WINS, armies, duel, factors, points_lost, spot};
use crate::play::{Play, state};

const FIGHT: &str = "fight a t";
const DENIZENS: &str = "d denizens 300:260";

/// North's town, whose south wall is at 300.
fn town(south: &str, north: &str) -> Position {
    armies(south, north).block("town", [240, 180, 360, 300])
}

fn is_inside(play: &Play, piece: &str) -> bool {
    let counter = play.counter(piece);
    let centre = counter.place.pose().zip(counter.footprint).map(|(pose, footprint)| footprint.centre(pose));
    centre.is_some_and(|centre| play.battle.scenario().terrain[0].covers(centre))
}

/// The bound ends with nothing to fight, and the next side rolls this.
fn next_bound(play: Play, pips: u8) -> Play {
    play.roll("end-moves", &[pips])
}

#[test]
fn c17_foot_garrison_a_place_and_its_keepers_have_a_factor_of_one() {
    assert_eq!(duel("blades", "camp").factors(FIGHT), [5, 3]);
    assert_eq!(town("a blades 300:300", DENIZENS).factors("fight a d"), [5, 4]);
    assert_eq!(town("a blades 300:300", "t spears 300:260").factors(FIGHT), [5, 7]);
    assert_eq!(town("a blades 300:300", "t cavalry 300:260").factors(FIGHT), [5, 3]);
    assert_eq!(
        armies("a blades 300:300", "t rifles 300:295").block("trench", [240, 270, 360, 300]).factors(FIGHT),
        [5, 6]
    );
}

#[test]
fn c17_up_to_two_more_at_the_walls_help_and_there_are_no_flanks_or_terrain() {
    let stormers = "a blades 300:300, b horde 340:300, c horde 360:240:270, e horde 300:180:180";
    let position = town(stormers, "t spears 300:260, u horde 220:300").block("rough", [200, 300, 400, 400]);
    assert_eq!(position.factors(FIGHT), [5, 5]);
    let play = position.joined().roll(FIGHT, &[3, 3, 1]);
    assert_eq!(play.asked(), "North", "the place is assaulted once in a bound");
    assert_eq!(town("a blades 300:305", "t spears 300:260").judges(FIGHT), "C17");
}

#[test]
fn c17_a_riverside_town_defends_the_bank() {
    assert_eq!(
        town("a blades 300:300", "t spears 300:260").path("river", &[[0, 315], [600, 315]], 30).factors(FIGHT),
        [5, 8]
    );
}

#[test]
fn c17_a_defender_who_would_recoil_dies_and_the_victor_moves_in() {
    let play = town("a blades 300:300", "t spears 300:260").after(FIGHT, &[6, 3]);
    assert!(spot(&play, "t") == "lost" && is_inside(&play, "a"));
    let play = duel("blades", "camp").after(FIGHT, &[3, 3]);
    assert_eq!(["t", "a"].map(|piece| spot(&play, piece)), ["lost", "300:272"]);
    assert_eq!(state(&play, "a"), "", "no one sacks a camp");
}

#[test]
fn c17_a_garrison_never_pursues() {
    let play = town("a spears 300:300", "t warband 300:300").after(FIGHT, LOSES);
    assert_eq!(["a", "t"].map(|piece| spot(&play, piece)), ["lost", "300:300"]);
}

#[test]
fn c17_a_place_shoots_and_is_shot_at_from_its_walls_all_round() {
    let position = town("a rifles 300:345, east horde 405:240:270", "t rifles 300:220");
    assert_eq!((position.judges("shoot t east"), position.factors("shoot a t")), ("allowed", [3, 6]));
    assert_eq!(town("a rifles 300:355", "t rifles 300:220").judges("shoot a t"), "C12");
}

#[test]
fn c17_one_element_moves_into_its_own_camp_and_the_guard_makes_way() {
    let play = armies("c camp 300:500, a spears 340:500, b spears 260:500", "t horde 300:100").moving().act("occupy a");
    assert_eq!(["a", "c"].map(|piece| spot(&play, piece)), ["300:512", "absent"]);
    assert_eq!(play.verdict("occupy b"), "C17");
    let play = next_bound(next_bound(play, 6), 6).act("move a 300,470 0");
    assert_eq!(spot(&play, "c"), "300:500");
}

#[test]
fn c17_a_defended_place_stops_a_move_and_an_undefended_one_is_entered() {
    let entry = "move a 300,280 0";
    assert_eq!(town("a blades 300:320", "d denizens 300:220").moving().verdict(entry), "C17");
    let play =
        town("a blades 300:320", "t horde 500:100").unordered().with("first = 'North'").open().roll("begin", &[1]);
    let play = next_bound(play, 6).act(entry);
    assert_eq!((points_lost(&play), state(&play, "a")), ([0, 4], "acted".into()));
}

#[test]
fn c17_a_drag_into_a_defended_place_stops_at_its_walls_and_assaults_it() {
    for (position, wish) in [
        (town("a blades 300:330", DENIZENS), "move a 300,285 0"),
        (town("a blades 290:335:20", DENIZENS), "move a 304,297 20"),
        (armies("a blades 310:330", "d camp 300:300"), "move a 305,292 0"),
    ] {
        let play = position.moving();
        let scenario = play.battle.scenario();
        let order = play.battle.propose(scenario.action(wish).unwrap()).action.text(scenario);
        assert_eq!(play.act(&order).act("end-moves").verdict("fight a d"), "allowed", "{order}");
    }
}

#[test]
fn c17_a_camp_whose_guard_is_shot_down_is_lost_only_when_it_is_entered() {
    let play = armies("a gun 300:450, b cavalry 360:280:270", "t camp 300:300").joined().roll("shoot a t", &[6, 1, 1]);
    assert_eq!((spot(&play, "t"), points_lost(&play)), ("lost".into(), [0, 0]));
    assert_eq!(points_lost(&next_bound(play, 6).act("move b 285,280 270")), [0, 4]);
}

#[test]
fn c18_denizens_fight_on_when_a_garrison_is_shot_down_but_not_when_it_is_stormed() {
    let north = "t horde 300:295, d denizens 300:230";
    let play = town("a gun 300:400", north).joined();
    assert_eq!((spot(&play, "d"), play.verdict("shoot a d")), ("absent".into(), "C8"));
    let play = play.roll("shoot a t", &[6, 1, 1]);
    assert_eq!((spot(&play, "t"), spot(&play, "d"), points_lost(&play)), ("lost".into(), "300:230".into(), [0, 1]));
    let play = town("a blades 300:300", north).joined().roll(FIGHT, &[6, 1, 1]);
    assert_eq!((spot(&play, "d"), points_lost(&play)), ("absent".into(), [0, 5]));
}

#[test]
fn c18_a_victor_sacks_the_town_until_its_side_rolls_five_or_six() {
    let north = "d denizens 300:260, r rifles 300:140, b blades 400:240:270";
    let play = town("a rifles 300:300", north).joined().roll("fight a d", &[6, 1, 6]);
    assert_eq!(state(&play, "a"), "sacking");
    let assault = play.clone().act("move b 360,240 270").act("end-moves");
    assert_eq!(factors(&assault, "fight b a"), [5, 3]);
    let play = next_bound(play, 4);
    assert_eq!((state(&play, "a"), play.verdict("move a 300,260 0")), ("sacking".into(), "C18"));
    let play = next_bound(next_bound(play, 6), 5);
    assert_eq!(state(&play, "a"), "");
    assert_eq!(factors(&play.act("end-moves"), "shoot a r"), [6, 3]);
}

#[test]
fn c18_denizens_surrender_to_artillery_and_hold_the_town_for_the_enemy() {
    let position = town("a gun 300:400", "d denizens 300:260, b blades 400:240:270");
    let play = position.joined().roll("shoot a d", &[WINS, &[5]].concat());
    assert_eq!((spot(&play, "d"), points_lost(&play)), ("300:260".into(), [0, 4]));
    assert_eq!(["move d 300,300 180", "revolt"].map(|order| play.verdict(order)), ["C18"; 2]);
    let play = play.act("move b 360,240 270").act("end-moves");
    assert_eq!(factors(&play, "fight b d"), [5, 4]);
}

#[test]
fn c18_six_pips_raise_a_revolt_in_a_town_that_the_enemy_has_left() {
    let play = town("a blades 300:300", "t horde 300:295, d denizens 300:230").joined().roll(FIGHT, &[6, 1, 6]);
    assert_eq!(play.verdict("revolt"), "C18");
    let play = next_bound(play, 6).act("move a 300,280 0");
    let play = next_bound(next_bound(play, 1), 6).act("move a 300,320 0");
    let play = next_bound(play, 6);
    assert_eq!((spot(&play, "d"), points_lost(&play)), ("absent".into(), [0, 5]));
    let play = play.act("revolt");
    assert_eq!((spot(&play, "d"), points_lost(&play)), ("300:230".into(), [0, 1]));
}

#[test]
fn c18_denizens_sally_up_to_three_base_widths_when_friends_and_enemies_are_near() {
    let position = |friend| town(&format!("d denizens 300:185, f horde {friend}"), "t horde 420:240").moving();
    assert_eq!(position("100:240").verdict("move d 300,140 0"), "C18");
    let mut play = position("200:240");
    for step in [140, 95] {
        play = next_bound(next_bound(play.act(&format!("move d 300,{step} 0")), 1), 6);
    }
    assert_eq!(["move d 300,60 0", "move d 300,55 0"].map(|order| play.verdict(order)), ["allowed", "C18"]);
    assert_eq!(
        points_lost(
            &next_bound(play, 6)
                .act("move t 375,240 180")
                .roll("end-moves", &[1])
                .roll("end-moves", &[6])
                .act("move t 335,240 180")
        ),
        [4, 0]
    );
}

#[test]
fn c18_a_camps_guard_sallies_and_leaves_it_undefended() {
    let play = armies("c camp 300:500, f horde 240:500", "t cavalry 370:520:270").moving().act("move c 300,455 0");
    assert_eq!(points_lost(&next_bound(play, 6).act("move t 285,520 270")), [4, 0]);
}

#[test]
fn c18_friends_pass_through_a_town_by_road() {
    let position = armies("a cavalry 300:300, g spears 300:270", "t horde 500:100").block("town", [240, 250, 360, 300]);
    assert_eq!(position.moving().verdict("move a 300,200 0"), "C17");
    assert_eq!(position.path("road", &[[300, 0], [300, 600]], 20).moving().verdict("move a 300,200 0"), "allowed");
    let position = armies("a blades 300:300, g spears 300:270", "t horde 500:100").block("town", [240, 250, 360, 300]);
    let play = position.path("road", &[[300, 0], [300, 600]], 20).moving();
    assert_eq!(["move a 300,220 0", "move a 300,252 0"].map(|order| play.verdict(order)), ["allowed", "C17"]);
}

#[test]
fn c17_a_group_brings_no_more_than_one_element_into_a_place() {
    let verdict = |east| {
        let position = armies("a spears 280:310, b spears 320:310", "t horde 500:100");
        position.block("town", [240, 180, east, 300]).moving().verdict("move a+b 280,270 0")
    };
    assert_eq!([360, 300].map(verdict), ["C17", "allowed"]);
}

#[test]
fn c17_a_train_is_stopped_by_a_defended_town_and_passes_through_its_own() {
    let railed = |position: Position| position.path("railway", &[[320, 0], [320, 600]], 10).moving();
    let play = railed(town("a armoured-train 320:310", "d denizens 262:260"));
    assert_eq!(["move a 320,301 0", "move a 320,215 0"].map(|order| play.verdict(order)), ["allowed", "C17"]);
    let halt = armies("a armoured-train 320:301, g spears 290:285", "t horde 500:100");
    let play = railed(halt.block("town", [240, 285, 360, 300]));
    assert_eq!(["move a 320,201 0", "move a 320,250 0"].map(|order| play.verdict(order)), ["allowed", "C17"]);
}

#[test]
fn c18_those_who_sack_a_town_cannot_be_taken_off_by_boat() {
    let position = armies("a blades 320:300, boat transport 383:240", "d denizens 320:280");
    let position = position.block("town", [280, 240, 360, 300]).block("waterway", [362, 0, 600, 600]);
    let play = position.joined().roll("fight a d", &[6, 1, 1]);
    assert_eq!([4, 5].map(|pips| next_bound(play.clone(), pips).verdict("load a boat")), ["C18", "allowed"]);
}

#[test]
fn c5_a_trench_masks_a_shot_as_a_town_does() {
    let verdict =
        |kind| armies("a gun 300:450", "t horde 300:300").block(kind, [240, 350, 360, 380]).judges("shoot a t");
    assert_eq!(["town", "trench", "rough"].map(verdict), ["C12", "C12", "allowed"]);
}
