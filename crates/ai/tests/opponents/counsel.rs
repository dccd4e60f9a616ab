//! The estimates that opponents work from, held to the exact odds.

use std::sync::Arc;

use sandtable_ai::{Level, Opponent};
use sandtable_rules::internal::{Prospect, Toll};
use sandtable_rules::{Battle, Dice, Fate, PieceId, RuleBook, Scenario, Shipped, VerbKind};

use crate::table::generated_in;

/// The estimates leave out retreats that are blocked far back, and some effects of a leader's fall.
const WORST_ERROR: f64 = 0.15;
const MEAN_ERROR: f64 = 0.005;
/// On a free table they also suppose that whatever is shot at has room to fall back, and guess at a general's risk.
const ERRORS_WITH_NO_GRID: (f64, f64) = (0.6, 0.03);

fn error(toll: Toll, fate: &Fate) -> f64 {
    let pairs = [
        (toll.loss, fate.expected_loss()),
        (toll.destroyed, fate.destroyed),
        (toll.driven_back, fate.driven_back),
        (toll.disordered, fate.disordered),
    ];
    pairs.into_iter().map(|(estimate, exact)| (f64::from(estimate) - exact).abs()).fold(0.0, f64::max)
}

/// The error in each attack that the piece can make.
fn errors(battle: &Battle, piece: PieceId) -> Vec<f64> {
    let actions = battle.options(Some(piece)).into_iter().map(|choice| choice.action);
    let attacks: Vec<_> = actions.filter(|action| action.verb().kind() == VerbKind::Attack).collect();
    let outlook = battle.outlook(battle.scenario().piece(piece).side);
    let prospect =
        |attack| outlook.as_ref().map_or_else(|| battle.counsel().prospect_of(attack), |it| it.prospect_of(attack));
    let estimated: Vec<_> = attacks.iter().filter_map(|&attack| Some((attack, prospect(attack)?))).collect();
    let is_harmless = |attack| battle.odds(attack).is_ok_and(|odds| odds.target.expected_loss() == 0.0);
    for attack in attacks {
        let has_a_prospect = estimated.iter().any(|(other, _)| other.target() == attack.target());
        assert!(has_a_prospect || is_harmless(attack), "{attack:?} has no prospect");
    }
    let error = |(attack, prospect): (_, Prospect)| {
        let odds = battle.odds(attack).expect("it is legal");
        error(prospect.target, &odds.target).max(error(prospect.attacker, &odds.attacker))
    };
    estimated.into_iter().map(error).collect()
}

fn errors_in_a_game(scenario: Arc<Scenario>, seed: u64) -> Vec<f64> {
    let (mut battle, mut all) = (Battle::new(scenario), Vec::new());
    let (mut recruit, mut dice) = (Opponent::new(Level::Recruit, seed), Dice::seeded(seed));
    while let Some(action) = recruit.choose(&battle) {
        all.extend(action.piece().into_iter().flat_map(|piece| errors(&battle, piece)));
        battle.apply_quietly(action, &mut dice).expect("the recruit's choices are legal");
    }
    all
}

#[test]
fn estimates_are_close_to_the_exact_odds() {
    for rules in RuleBook::all().iter().filter(|rules| rules.is_enforced()) {
        let shipped = Shipped::all().into_iter().map(Shipped::scenario).filter(|one| one.rules.id == rules.id);
        let generated = (0..8).map(|seed| generated_in(rules, seed));
        let games = (0..).zip(shipped.chain(generated));
        let all: Vec<_> = games.flat_map(|(seed, scenario)| errors_in_a_game(scenario, seed)).collect();
        let (worst, mean) = (all.iter().copied().fold(0.0, f64::max), all.iter().sum::<f64>() / all.len() as f64);
        println!("{}: {} attacks, mean error {mean:.4}, worst {worst:.3}", rules.id, all.len());
        let most = if rules.yardstick.is_some() { ERRORS_WITH_NO_GRID } else { (WORST_ERROR, MEAN_ERROR) };
        assert!(all.len() > 500 && worst < most.0 && mean < most.1, "{}", rules.id);
    }
}
