//! The search for a whole turn's plan: a posture for each piece, chosen by playing the turn and its sequel many times.

mod depth;
mod reckoning;
mod rehearsal;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use sandtable_rules::{Battle, PieceId};

use crate::Watch;
use crate::tactics::{Posture, Tactician, gap_from};
pub(crate) use depth::Depth;
use reckoning::Reckoning;
use rehearsal::Stage;

/// Plans that are tried against the same dice, side by side on all the cores.
const ROUND: usize = 8;
/// Only so many pieces, those nearest the enemy, are given a posture.
const MOST_PIECES: usize = 24;
/// The chance that a trial draws one piece's posture afresh, in place of that in the best plan so far.
const VARIATION: f64 = 0.5;
/// The chance that it starts instead from one posture for the whole army.
const ALL_TOGETHER: f64 = 0.15;

/// One posture for each of the pieces that the search is about.
type Scheme = Vec<Posture>;

/// It is the deciding side's own turn, and some piece can act.
pub(crate) fn has_a_say(battle: &Battle) -> bool {
    let is_own_turn = battle.decision().is_some_and(|it| it.standing.is_none() && it.side == battle.counsel().active());
    is_own_turn && battle.turn() > 0 && !battle.actors().is_empty()
}

/// Gives the tactician his postures for this turn: the best so far if the watch is cancelled, and none if no fight is
/// near. There are none after an idle turn either, since a short view always finds it safest to wait.
pub(crate) fn plan(battle: &Battle, tactician: &mut Tactician, depth: &Depth, whim: &mut Pcg32, watch: &Watch) {
    tactician.brief.postures.clear();
    tactician.brief.trail.observe(battle, battle.counsel().active());
    let (pieces, postures) = (foremost(battle), Posture::all_on(&battle.scenario().table));
    let sits_out = depth.turns.is_empty() || tactician.brief.trail.was_idle();
    if pieces.is_empty() || sits_out && !rehearsal::is_the_endgame(battle, depth) {
        return;
    }
    let for_all = |scheme: &Scheme| {
        let mut postures = vec![Posture::default(); pieces.iter().map(|piece| piece.index() + 1).max().unwrap_or(0)];
        pieces.iter().zip(scheme).for_each(|(piece, &posture)| postures[piece.index()] = posture);
        postures
    };
    let stage = Stage::set(battle, tactician, depth, depth.effort / (depth.rounds[0] * ROUND), watch);
    let (mut reckoning, mut effort) = (Reckoning::of(pieces.len(), postures, depth.deference), 0);
    let mut best = vec![Posture::default(); pieces.len()];
    for round in 0..depth.rounds[1] {
        let (seed, schemes) = (whim.next_u64(), Vec::from_iter((0..ROUND).map(|_| vary(&best, postures, whim))));
        let trials = schemes.par_iter().map(|scheme| stage.rehearse(for_all(scheme), seed));
        let Some(trials) = trials.collect::<Option<Vec<_>>>() else { break };
        if round == 0 && !trials.iter().any(|trial| trial.is_eventful) {
            break;
        }
        reckoning.add(schemes.iter().zip(trials.iter().map(|trial| trial.score)));
        best = reckoning.best();
        effort += trials.iter().map(|trial| trial.effort).sum::<usize>();
        if effort >= depth.effort {
            break;
        }
    }
    tactician.brief.postures = for_all(&best);
}

fn foremost(battle: &Battle) -> Vec<PieceId> {
    let army = battle.scenario().sides[battle.counsel().active()].pieces();
    let mut gaps: Vec<_> = army.filter_map(|piece| Some((gap_from(battle, piece)?, piece))).collect();
    gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
    gaps.into_iter().take(MOST_PIECES).map(|(_, piece)| piece).collect()
}

fn vary(best: &Scheme, postures: &[Posture], whim: &mut Pcg32) -> Scheme {
    let any = |whim: &mut Pcg32| postures.choose(whim).copied().unwrap_or_default();
    let together = whim.random_bool(ALL_TOGETHER).then(|| any(whim));
    best.iter().map(|&own| if whim.random_bool(VARIATION) { any(whim) } else { together.unwrap_or(own) }).collect()
}
