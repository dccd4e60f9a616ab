//! The general's search: a posture for each piece, chosen by playing out the turn and the enemy's answer many times.

mod reckoning;
mod rehearsal;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use sandtable_rules::{Battle, PieceId};

use crate::Watch;
use crate::tactics::{Posture, Tactician, gap_from};
use reckoning::Reckoning;
use rehearsal::Stage;

pub(crate) fn knob(name: &str, default: f32) -> f32 {
    std::env::var(name).ok().and_then(|it| it.parse().ok()).unwrap_or(default)
}

/// For one turn, in [`Tactician::effort`]. Work and not time, so that a seed gives the same game on any machine.
const EFFORT: usize = 12_000_000;
/// Plans that are tried against the same dice, side by side on all the cores.
const ROUND: usize = 8;
const MOST_ROUNDS: usize = 160;
/// Only so many pieces, those nearest the enemy, are given a posture.
const MOST_PIECES: usize = 24;
/// The chance that a trial changes one piece's posture from that of the plan that it starts from.
const VARIATION: f64 = 0.35;
/// The chance that it starts from one posture for the whole army, and not from the best plan so far.
const ALL_TOGETHER: f64 = 0.3;

/// One posture for each of the pieces that the search is about.
type Scheme = Vec<Posture>;

/// It is the deciding side's own turn, and some piece can act.
pub(crate) fn has_a_say(battle: &Battle) -> bool {
    let is_own_turn = battle.decision().is_some_and(|it| it.standing.is_none() && it.side == battle.counsel().active());
    is_own_turn && battle.turn() > 0 && !battle.actors().is_empty()
}

/// Gives the tactician his postures for this turn. He has none if no fight is near, or if the watch is cancelled.
pub(crate) fn plan(battle: &Battle, tactician: &mut Tactician, whim: &mut Pcg32, watch: &Watch) {
    tactician.brief.postures.clear();
    let pieces = foremost(battle);
    let for_all = |scheme: &Scheme| {
        let mut postures = vec![Posture::default(); pieces.iter().map(|piece| piece.index() + 1).max().unwrap_or(0)];
        pieces.iter().zip(scheme).for_each(|(piece, &posture)| postures[piece.index()] = posture);
        postures
    };
    let budget = (EFFORT as f32 * knob("EFFORT", 1.0)) as usize;
    let stage = Stage::set(battle, tactician, budget / ROUND, watch);
    let (mut reckoning, mut effort) = (Reckoning::of(pieces.len()), 0);
    let mut best = vec![Posture::default(); pieces.len()];
    for round in 0..MOST_ROUNDS {
        let (seed, schemes) = (whim.next_u64(), Vec::from_iter((0..ROUND).map(|_| vary(&best, whim))));
        let trials = schemes.par_iter().map(|scheme| stage.rehearse(for_all(scheme), seed));
        let Some(trials) = trials.collect::<Option<Vec<_>>>() else { break };
        if round == 0 && !trials.iter().any(|trial| trial.is_eventful) {
            return;
        }
        reckoning.add(schemes.iter().zip(trials.iter().map(|trial| trial.score)));
        best = reckoning.best();
        effort += trials.iter().map(|trial| trial.effort).sum::<usize>();
        if effort >= budget {
            break;
        }
    }
    if !watch.is_cancelled() {
        tactician.brief.postures = for_all(&best);
    }
}

fn foremost(battle: &Battle) -> Vec<PieceId> {
    let army = battle.scenario().sides[battle.counsel().active()].pieces();
    let mut gaps: Vec<_> = army.filter_map(|piece| Some((gap_from(battle, piece)?, piece))).collect();
    gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
    gaps.into_iter().take(MOST_PIECES).map(|(_, piece)| piece).collect()
}

fn vary(best: &Scheme, whim: &mut Pcg32) -> Scheme {
    let any = |whim: &mut Pcg32| Posture::ALL.choose(whim).copied().unwrap_or_default();
    let together = whim.random_bool(ALL_TOGETHER).then(|| any(whim));
    best.iter().map(|&own| if whim.random_bool(VARIATION) { any(whim) } else { together.unwrap_or(own) }).collect()
}
