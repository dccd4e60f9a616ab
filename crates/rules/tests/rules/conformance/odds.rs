//! Exact odds against the game itself.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, Dice, Fate, PieceId, Place, Pose, Target, VerbKind};

use super::playout::{Moment, between, moments, sample};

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
    let mut chance = Pcg32::seed_from_u64(1);
    for moment in sample(attacks(), 19) {
        let (Some(attacker), Target::Piece(target)) = (moment.action.piece(), moment.action.target()) else {
            panic!("{moment} has no target");
        };
        let odds = moment.before.odds(moment.action).unwrap();
        let ends: Vec<_> = (0..SAMPLES).map(|_| fought(moment.before, moment.action, &mut chance)).collect();
        compare(moment, target, &odds.target, None, &ends);
        compare(moment, attacker, &odds.attacker, Some(target), &ends);
    }
}

/// The position once the attack is over, under the standing choices. The odds suppose that any activation succeeds, so
/// its die is a 6.
fn fought(battle: &Battle, attack: Action, chance: &mut Pcg32) -> Battle {
    let mut options = battle.options(attack.piece()).into_iter();
    let dice = &mut if options.any(|choice| choice.action == attack && choice.activation.is_some()) {
        Dice::given([6].into_iter().chain((0..16).map(|_| chance.random_range(1..=6))).collect::<Vec<_>>())
    } else {
        Dice::seeded(chance.random())
    };
    let (mut battle, mut next) = (battle.clone(), Some(attack));
    while let Some(action) = next {
        battle.apply_quietly(action, dice).expect("a legal attack, or a standing choice");
        next = battle.decision().and_then(|decision| decision.standing).map(|(_, standing)| standing);
    }
    battle
}

/// A piece that makes for the place of its `victim` has not been driven back, nor has a Scailand charger that rebounds.
fn compare(moment: Moment, piece: PieceId, fate: &Fate, victim: Option<PieceId>, ends: &[Battle]) {
    let strength = |battle: &Battle| battle.view(battle.scenario().piece(piece).side).pieces[piece.index()].strength;
    let (full, start) = (strength(moment.before), moment.before.place(piece));
    let has_advanced = |end: &Battle| {
        victim.is_some_and(|victim| match (start, end.place(piece), moment.before.place(victim)) {
            (Place::Posed(from), Place::Posed(to), Place::Posed(goal)) => between(to, goal) < between(from, goal),
            (_, to, goal) => end.place(victim) == Place::Lost && to == goal,
        })
    };
    let rebounds = victim.is_some() && moment.before.scenario().rules.id == "scailand";
    let is_an_element = moment.before.scenario().rules.id == "colonial";
    let has_held = |end: &Battle| match start.pose().zip(end.place(piece).pose()).filter(|_| is_an_element) {
        Some((from, to)) => !is_straight_behind(to, from),
        None => rebounds || has_advanced(end),
    };
    let place = |end: &Battle| if has_held(end) { start } else { end.place(piece) };
    let ends: Vec<_> = ends.iter().map(|end| (usize::from(full - strength(end)), place(end))).collect();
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

/// An element gives way in no other direction. Any other move is a pursuit, or into a place that it has stormed.
fn is_straight_behind(to: Pose, from: Pose) -> bool {
    let (sin, cos) = from.degrees().to_radians().sin_cos();
    let [east, south] = [0, 1].map(|axis| to.at()[axis] - from.at()[axis]);
    (east * cos + south * sin).abs() < 1.0 && east * sin - south * cos < 0.0
}
