//! What the opponent is told, against the exact odds.

use sandtable_rules::VerbKind;

use crate::conformance::playout::moments;

#[test]
fn the_estimate_of_an_attack_is_close_to_its_odds() {
    let brigadier = moments(1).filter(|moment| moment.before.scenario().rules.id == "brigadier");
    let errors: Vec<_> = brigadier
        .filter(|moment| moment.action.verb().kind() == VerbKind::Attack)
        .map(|moment| {
            let exact = moment.before.odds(moment.action).unwrap().target.expected_loss();
            let estimate = moment.before.counsel().prospect_of(moment.action);
            assert!(estimate.is_some() || exact == 0.0, "{moment}");
            (exact - estimate.map_or(0.0, |estimate| estimate.target.loss.into())).abs()
        })
        .collect();
    assert!(errors.len() > 100 && errors.iter().sum::<f64>() < 0.01 * errors.len() as f64);
}
