//! What an attack's odds take in, and what they leave out.

use super::position::{draft, revised, start};

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64]) {
    let is_near = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
    assert!(is_near, "{found:?}, expected {expected:?}");
}

#[test]
fn the_odds_suppose_the_activation_and_stop_counting_at_the_hit_that_eliminates() {
    let target = start("a medium-artillery F6", "t line F2 hits=4").odds("shoot a t").target;
    assert_near(&target.loss, &[1.0 / 6.0, 0.0, 2.0 / 6.0, 3.0 / 6.0]);
    assert_near(&[target.destroyed, target.disordered], &[0.5, 2.0 / 6.0 / 3.0]);
}

#[test]
fn a_rout_adds_nothing_to_the_loss_and_the_chargers_advance_is_no_retreat() {
    let odds = start("a line F6", "t line F5 replied").odds("charge a t");
    assert_near(&odds.target.loss, &[1.0 / 6.0, 0.0, 2.0 / 6.0, 0.0, 2.0 / 6.0, 0.0, 1.0 / 6.0]);
    assert_near(&[odds.target.destroyed, odds.target.disordered, odds.attacker.driven_back], &[5.0 / 18.0, 0.0, 0.0]);
}

#[test]
fn a_unit_that_was_disrupted_counts_as_disordered_if_it_survives() {
    let target = draft("a line F6", "t line F5 disrupted").start().odds("shoot a t").target;
    assert_near(&[target.destroyed, target.disordered], &[5.0 / 36.0, 31.0 / 36.0]);
}

#[test]
fn the_odds_take_the_standing_re_rolls() {
    let position = revised("a light-artillery F6", "t light F2, u line G2, m commander G2").terrain("hill", "F6");
    let target = position.start().odds("shoot a t").target;
    assert_near(&target.loss, &[1.0 / 12.0, 2.0 / 12.0, 6.0 / 12.0, 3.0 / 12.0]);
    assert_near(&[target.disordered], &[11.0 / 12.0 / 9.0]);
}

#[test]
fn the_odds_leave_out_army_resolve() {
    let shaken = start("a line F6, b line A2", "t light-artillery F5 hits=6, u line A1").roll("shoot a t", &[2, 2]);
    assert_near(&[shaken.odds("shoot b u").target.destroyed], &[0.0]);
}

#[test]
fn a_supposed_attack_may_be_by_a_unit_that_has_acted_or_by_the_side_that_waits() {
    let play = start("a line F6", "t line F5").roll("shoot a t", &[2, 1, 1]);
    for text in ["shoot a t", "shoot t a"] {
        let attack = play.battle.scenario().action(text).unwrap();
        assert!(play.battle.odds(attack).is_err() && play.battle.supposing(attack).odds(attack).is_ok(), "{text}");
    }
}
