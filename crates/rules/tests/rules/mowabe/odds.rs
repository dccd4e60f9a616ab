//! T6: exact odds under the standing choices, against sums worked from the rules.

use sandtable_rules::{Dice, Fate};

use super::position::{position, start};

const SIXTH: f64 = 1.0 / 6.0;

/// The chance of exactly so many successes.
fn binomial(dice: i32, successes: i32, each: f64) -> f64 {
    let ways: f64 = (0..successes).map(|n| f64::from(dice - n) / f64::from(n + 1)).product();
    ways * each.powi(successes) * (1.0 - each).powi(dice - successes)
}

fn any(dice: i32, each: f64) -> f64 {
    1.0 - binomial(dice, 0, each)
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-12, "{found}, expected {expected}");
}

#[track_caller]
fn assert_unharmed(fate: &Fate) {
    assert_near(fate.loss[0], 1.0);
    assert_near(fate.destroyed + fate.driven_back, 0.0);
}

#[test]
fn t6_odds_assume_that_a_supported_unit_ignores_a_flag() {
    let odds = start("a foot H7", "t foot H4, u foot G4, v foot I4").odds("battle a t");
    assert_near(odds.target.driven_back, binomial(3, 2, SIXTH) + binomial(3, 3, SIXTH));
}

#[test]
fn t6_odds_assume_the_retreat_that_loses_least() {
    let play = position("a foot green bow H6", "t foot H4").terrain("town", "H3").terrain("water", "G2 H2").start();
    assert_near(play.odds("battle a t").target.loss[0], binomial(2, 0, SIXTH));
}

#[test]
fn t6_odds_leave_out_the_follow_up() {
    assert_unharmed(&start("a foot green native H5", "t foot H4").odds("battle a t").attacker);
}

#[test]
fn t6_only_a_legal_attack_has_odds() {
    let play = start("a foot H9", "t foot H1");
    let rule = |text| play.battle.odds(play.battle.scenario().action(text).unwrap()).unwrap_err().rule;
    assert_eq!(["battle a t", "move a H8"].map(rule), ["M2", "T6"]);
}

#[test]
fn t6_supposing_gives_either_side_the_turn_and_leaves_the_battle_alone() {
    let play = position("a foot H7", "t foot H4").open();
    let shot = play.battle.scenario().action("battle t a").unwrap();
    assert_near(play.battle.supposing(shot).odds(shot).unwrap().target.loss[3], binomial(3, 3, 2.0 * SIXTH));
    assert!(play.clone().apply("battle t a", &mut Dice::seeded(0)).is_err());
}

#[test]
fn m2_odds_of_a_lance_depend_on_its_move() {
    let missed = |south| start(south, "t foot H4").odds("battle a t").target.loss[0];
    assert_near(missed("a cavalry lance H5"), binomial(3, 0, SIXTH));
    assert_near(missed("a cavalry lance H5 moved"), binomial(3, 0, 2.0 * SIXTH));
}

#[test]
fn m13_odds_against_a_red_unit_forgive_one_five() {
    let odds = start("a foot green H7", "t foot red H4").odds("battle a t");
    assert_near(odds.target.loss[0], (16.0 + 8.0) / 36.0);
    assert_near(odds.target.loss[2], 1.0 / 36.0);
}

#[test]
fn m14_odds_count_the_support_of_an_officer_only_while_he_lives() {
    let play = position("a foot green H5", "t foot H4, chief officer H4").terrain("rocks", "H4").start();
    let odds = play.odds("battle a t");
    assert_near(odds.target.driven_back, SIXTH * SIXTH);
    assert_near(odds.attacker.loss[4], 5.0 * SIXTH * binomial(4, 4, 2.0 * SIXTH));
}

#[test]
fn m18_odds_against_a_lone_officer_are_his_own_roll() {
    let fate = |south| start(south, "t officer H4, u foot A1").odds("battle a t").target;
    let (fire, melee) = (fate("a foot H7"), fate("a foot H5"));
    assert_near(fire.destroyed, SIXTH * SIXTH);
    assert_near(fire.driven_back, 0.0);
    assert_near(melee.loss[1], SIXTH);
    assert_near(melee.driven_back, 5.0 * SIXTH);
}

#[test]
fn m22_odds_count_blocked_flags_as_hits_on_a_vehicle() {
    // Two dice of bows: each 6 is a hit, and so is a second flag. A hit destroys a truck one time in three.
    let odds = start("a foot green bow H3", "t truck H1").odds("battle a t");
    assert_near(odds.target.destroyed, any(2, SIXTH / 3.0) + SIXTH * SIXTH / 3.0);
    assert_near(odds.target.driven_back, 0.0);
}

#[test]
fn m23_odds_against_armour_need_two_sixes_from_a_gun_and_are_nil_from_rifles() {
    let fate = |south| start(south, "t armoured-car H4").odds("battle a t").target;
    assert_near(fate("a artillery red set-up H9").destroyed, any(4, SIXTH * SIXTH));
    assert_near(fate("a foot green H7").destroyed, 0.0);
    assert_near(fate("a foot green H7").driven_back, SIXTH * SIXTH);
}

#[test]
fn m24_odds_against_a_truck_are_the_same_laden_or_not() {
    for north in ["t truck H4", "t truck H4, load foot aboard=t"] {
        assert_near(start("a foot H7", north).odds("battle a t").target.loss[1], any(3, 2.0 * SIXTH / 3.0));
    }
}

#[test]
fn m25_odds_of_bombs_and_of_fire_at_an_aeroplane() {
    let bombs = start("a aeroplane H4", "t armoured-car H4").odds("bomb a t");
    assert_near(bombs.target.destroyed, any(4, SIXTH * SIXTH));
    assert_unharmed(&bombs.attacker);
    let flak = start("a machine-gun H5", "t aeroplane H4").odds("battle a t");
    assert_near(flak.target.destroyed, any(3, 2.0 * SIXTH * SIXTH));
    assert_near(flak.target.driven_back, 0.0);
}
