//! C12.

use sandtable_rules::internal::ZoneKind;

use super::{LOSES, Position, WINS, armies, duel, factors, spot};
use crate::play::phase;

const SHOT: &str = "shoot a t";

/// `a` has its front at 300:500, and `t` is so many millimetres straight ahead.
fn at_range(a: &str, t: &str, range: u16) -> Position {
    armies(&format!("a {a} 300:500"), &format!("t {t} 300:{}", 500 - range))
}

#[test]
fn c12_each_weapon_has_its_range() {
    for (weapon, range) in
        [("rifles", 50), ("mounted-infantry", 50), ("machine-gun", 100), ("mortar", 125), ("gun", 200)]
    {
        let verdicts = [range, range + 1].map(|range| at_range(weapon, "horde", range).judges(SHOT));
        assert_eq!(verdicts, ["allowed", "C12"], "{weapon}");
    }
    assert_eq!(at_range("skirmishers", "horde", 20).judges(SHOT), "C12");
}

#[test]
fn c12_a_gun_or_a_mortar_that_has_moved_cannot_shoot_unless_it_is_afloat() {
    let verdict = |weapon| at_range(&format!("{weapon} status=['moved']"), "horde", 45).judges(SHOT);
    assert_eq!(["gun", "mortar", "machine-gun", "rifles"].map(verdict), ["C12", "C12", "allowed", "allowed"]);
    let afloat = at_range("gunboat status=['moved']", "horde", 150).block("waterway", [0, 480, 600, 600]);
    assert_eq!(afloat.judges(SHOT), "allowed");
}

#[test]
fn c12_the_target_is_within_a_base_width_of_straight_ahead() {
    let verdict = |at| armies("a gun 300:500", &format!("t horde {at}")).judges(SHOT);
    assert_eq!(
        ["378:400", "222:400", "382:400", "218:400", "300:590"].map(verdict),
        ["allowed", "allowed", "C12", "C12", "C12"]
    );
}

#[test]
fn c12_an_element_or_terrain_that_hides_any_of_the_target_masks_it_from_all_but_a_mortar() {
    for (weapon, expected) in [("gun", "C12"), ("mortar", "allowed")] {
        let screened = armies(&format!("a {weapon} 300:500, f blades 335:450"), "t horde 300:400");
        assert_eq!(screened.judges(SHOT), expected);
        for kind in ["woods", "dunes", "town", "gentle-hill"] {
            assert_eq!(
                at_range(weapon, "horde", 100).block(kind, [305, 420, 400, 480]).judges(SHOT),
                expected,
                "{kind}"
            );
        }
    }
    assert_eq!(armies("a gun 300:500, f blades 340:450", "t horde 300:400").judges(SHOT), "allowed");
    assert_eq!(at_range("gun", "horde", 100).block("rough", [200, 420, 400, 480]).judges(SHOT), "allowed");
}

#[test]
fn c12_rifles_on_a_hills_centre_shoot_straight_ahead_over_its_crest() {
    let ridge =
        [[200, 440], [300, 440], [400, 440], [400, 520], [310, 520], [310, 590], [290, 590], [290, 520], [200, 520]];
    let ridge = ridge.map(|at| at.map(f64::from));
    let verdict = |a| armies(&format!("a {a} 300:492"), "t horde 300:445").outline("gentle-hill", &ridge).judges(SHOT);
    assert_eq!(["rifles", "machine-gun"].map(verdict), ["allowed", "C12"]);
}

#[test]
fn c12_no_shot_at_a_close_combat_or_an_overlap_nor_out_of_one() {
    let position = duel("blades, m mortar 300:400", "horde, o horde 340:300, far horde 260:290");
    assert_eq!(
        ["t", "o", "far"].map(|target| position.judges(&format!("shoot m {target}"))),
        ["C12", "C12", "allowed"]
    );
    assert_eq!(duel("rifles", "horde, u horde 350:270").judges("shoot a u"), "C12");
}

#[test]
fn c12_a_second_and_a_third_shooter_each_give_the_target_minus_one() {
    let line = "a rifles 300:500, b rifles 340:500, c rifles 260:500, m mortar 300:560";
    assert_eq!(armies("a rifles 300:500, b rifles 340:500", "t horde 300:460").factors(SHOT), [3, 1]);
    assert_eq!(armies(line, "t horde 300:460").factors(SHOT), [3, 0]);
}

#[test]
fn c12_a_friend_aids_the_shot_at_what_it_faces_unless_it_is_told_otherwise() {
    let play = armies("a rifles 300:500, b rifles 340:500", "t spears 300:460, u spears 340:460").joined();
    assert_eq!(factors(&play, SHOT), [3, 4]);
    let play = play.act("aid b t");
    assert_eq!(factors(&play, SHOT), [3, 3]);
    assert_eq!(phase(&play.roll(SHOT, &[3, 3, 1])), "move", "both have shot, and the next bound has begun");
}

#[test]
fn c12_a_target_is_shot_at_once_in_a_bound() {
    let play = armies("a rifles 300:500, b rifles 340:500", "t spears 300:460, u spears 340:460").joined();
    let play = play.roll(SHOT, &[4, 3]);
    assert_eq!(["shoot b t", "shoot a u", "shoot b u"].map(|shot| play.verdict(shot)), ["C12", "C12", "allowed"]);
}

#[test]
fn c12_the_shooter_suffers_only_if_the_target_shoots_back() {
    let shooter = |t| spot(&at_range("rifles", t, 45).after(SHOT, &[3, 4]), "a");
    assert_eq!(["rifles", "machine-gun", "gun", "spears"].map(shooter), ["300:520", "300:520", "300:500", "300:500"]);
    assert_eq!(spot(&at_range("rifles", "rifles facing=0", 25).after(SHOT, LOSES), "a"), "300:500");
    assert_eq!(spot(&at_range("gun", "rifles", 60).after(SHOT, LOSES), "a"), "300:500");
}

#[test]
fn c12_rifles_and_machine_guns_shoot_in_the_enemys_bound() {
    let play = armies("a horde 300:500, b horde 500:500", "t rifles 300:460, g gun 500:400").joined();
    assert_eq!((play.asked(), phase(&play)), ("North", "shoot"));
    assert_eq!(["shoot t a", "shoot g b"].map(|shot| play.verdict(shot)), ["allowed", "C12"]);
    assert_eq!(spot(&play.clone().roll("shoot t a", &[WINS, &[1]].concat()), "a"), "lost");
    assert_eq!(phase(&play.roll("cease-fire", &[1])), "move");
}

#[test]
fn c12_the_card_gives_the_range() {
    let play = at_range("mortar", "horde", 100).open();
    let remark = ("Shoots 500p over anything, in its own bound, if it has not moved".into(), "C12");
    assert!(play.battle.card(play.counter("a").id).notes.contains(&remark));
}

#[test]
fn c12_the_overlays_show_the_arc_and_what_is_masked() {
    let play = at_range("gun", "horde", 100).open();
    let gun = play.counter("a").id;
    let zone = play.battle.zones(gun).into_iter().find(|zone| zone.kind == ZoneKind::Range).unwrap();
    assert!([[300.0, 300.0], [240.0, 500.0], [360.0, 500.0]].iter().all(|corner| zone.outline.contains(corner)));
    let table = &play.battle.scenario().table;
    let threatened: Vec<_> =
        play.battle.field_of_fire(gun).into_iter().map(|cell| table.measured(table.centre(cell))).collect();
    assert_eq!(threatened, [[275.0, 425.0], [325.0, 425.0], [275.0, 475.0], [325.0, 475.0]]);
}
