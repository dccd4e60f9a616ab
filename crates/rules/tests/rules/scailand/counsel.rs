//! What the opponent is told, against the exact odds.

use sandtable_rules::VerbKind;

use crate::conformance::playout::moments;

/// It differs only where a unit has no room to retire.
#[test]
fn the_estimate_of_an_attack_is_close_to_its_odds() {
    let scailand = moments(1).filter(|moment| moment.before.scenario().rules.id == "scailand");
    let errors: Vec<_> = scailand
        .filter(|moment| moment.action.verb().kind() == VerbKind::Attack)
        .map(|moment| {
            let exact = moment.before.odds(moment.action).unwrap().target.expected_loss();
            (exact - f64::from(moment.before.counsel().prospect_of(moment.action).unwrap().target.loss)).abs()
        })
        .collect();
    assert!(errors.len() > 100 && errors.iter().sum::<f64>() < 0.05 * errors.len() as f64);
}
