//! Exact odds against the game itself.

use sandtable_rules::{Action, Battle, Dice, Fate, PieceId, Place, Side, Target, VerbKind};

use super::playout::{Moment, moments};

const SAMPLES: u32 = 400;

fn attacks() -> impl Iterator<Item = Moment> {
    moments(1).filter(|moment| moment.action.verb().kind() == VerbKind::Attack)
}

#[test]
fn odds_sum_to_one() {
    for moment in attacks() {
        let odds = moment.before.odds(moment.action).unwrap();
        for fate in [odds.target, odds.attacker] {
            assert!((fate.loss.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{moment}");
            assert!(fate.destroyed + fate.driven_back < 1.0 + 1e-9, "{moment}");
        }
    }
}

#[test]
fn odds_agree_with_sampled_play() {
    let mut dice = Dice::seeded(1);
    for moment in attacks().step_by(9) {
        let (Some(attacker), Target::Piece(target)) = (moment.action.piece(), moment.action.target()) else {
            panic!("{moment} has no target");
        };
        let odds = moment.before.odds(moment.action).unwrap();
        let ends: Vec<_> = (0..SAMPLES).map(|_| fought(moment.before, moment.action, &mut dice)).collect();
        for (piece, fate) in [(target, odds.target), (attacker, odds.attacker)] {
            compare(moment, piece, &fate, &ends);
        }
    }
}

/// The position once the attack is over, under the standing choices.
fn fought(battle: &Battle, attack: Action, dice: &mut Dice) -> Battle {
    let (mut battle, mut next) = (battle.clone(), Some(attack));
    while let Some(action) = next {
        battle.apply_quietly(action, dice).expect("a legal attack, or a standing choice");
        next = battle.decision().and_then(|decision| decision.standing).map(|(_, standing)| standing);
    }
    battle
}

fn compare(moment: Moment, piece: PieceId, fate: &Fate, ends: &[Battle]) {
    let strength = |battle: &Battle| battle.view(Side::First).pieces[piece.index()].strength;
    let (full, start) = (strength(moment.before), moment.before.place(piece));
    let ends: Vec<_> = ends.iter().map(|end| (usize::from(full - strength(end)), end.place(piece))).collect();
    let check = |what: &str, exact: f64, happened: &dyn Fn(&(usize, Place)) -> bool| {
        let (seen, expected) = (ends.iter().filter(|end| happened(end)).count() as f64, exact * f64::from(SAMPLES));
        // Five standard deviations, and some slack for rare results. What cannot happen must never be seen.
        let margin = if exact == 0.0 { 0.0 } else { 5.0 * (expected * (1.0 - exact)).abs().sqrt() + 3.0 };
        assert!((seen - expected).abs() <= margin, "{moment}: {what} of {piece:?}: {seen}, expected {expected}");
    };
    for loss in 0..=usize::from(full) {
        check("loss", fate.loss.get(loss).copied().unwrap_or(0.0), &|end| end.0 == loss);
    }
    check("destruction", fate.destroyed, &|end| end.1 == Place::Lost);
    check("retreat", fate.driven_back, &|end| end.1 != Place::Lost && end.1 != start);
}
