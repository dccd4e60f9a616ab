//! The estimates that opponents work from, held to the exact odds.

use sandtable_ai::{Level, Opponent};
use sandtable_rules::{Action, Battle, Dice, Fate, PieceId, Shipped, Target, Toll, VerbKind};

use crate::table::generated;

/// The estimate leaves out retreats that are blocked after two hexes, and some effects of an officer's fall.
const WORST_ERROR: f64 = 0.15;
const MEAN_ERROR: f64 = 0.005;

fn error(toll: Toll, fate: &Fate) -> f64 {
    let pairs =
        [(toll.loss, fate.expected_loss()), (toll.destroyed, fate.destroyed), (toll.driven_back, fate.driven_back)];
    pairs.into_iter().map(|(estimate, exact)| (f64::from(estimate) - exact).abs()).fold(0.0, f64::max)
}

/// The error in each attack that the piece can make.
fn errors(battle: &Battle, piece: PieceId) -> Vec<f64> {
    let counsel = battle.counsel();
    let post = |piece| counsel.post(piece, battle.place(piece).cell().expect("both ends of an attack are in a cell"));
    let attacks = battle.options(Some(piece)).into_iter().map(|choice| choice.action);
    let error = |attack: Action| {
        let Target::Piece(target) = attack.target() else { return None };
        let prospect = counsel.prospect(&post(piece), &post(target)).expect("every legal attack has a prospect");
        let odds = battle.odds(attack).ok().filter(|_| prospect.verb == attack.verb())?;
        Some(error(prospect.target, &odds.target).max(error(prospect.attacker, &odds.attacker)))
    };
    attacks.filter(|action| action.verb().kind() == VerbKind::Attack).filter_map(error).collect()
}

#[test]
fn estimates_are_close_to_the_exact_odds() {
    let mut all = Vec::new();
    for (seed, scenario) in (0..).zip(Shipped::all().into_iter().map(Shipped::scenario).chain((0..8).map(generated))) {
        let mut battle = Battle::new(scenario);
        let (mut recruit, mut dice) = (Opponent::new(Level::Recruit, seed), Dice::seeded(seed));
        while let Some(action) = recruit.choose(&battle) {
            all.extend(action.piece().into_iter().flat_map(|piece| errors(&battle, piece)));
            battle.apply_quietly(action, &mut dice).unwrap();
        }
    }
    let (worst, mean) = (all.iter().copied().fold(0.0, f64::max), all.iter().sum::<f64>() / all.len() as f64);
    println!("{} attacks: mean error {mean:.4}, worst {worst:.3}", all.len());
    assert!(all.len() > 500 && worst < WORST_ERROR && mean < MEAN_ERROR);
}
