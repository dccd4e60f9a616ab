//! "Is it fair?"

use std::collections::BTreeMap;
use std::sync::Arc;

use sandtable_rules::{Cell, Place, Scenario};

use super::heat::Witness;
use super::upshot::{RECRUITS, Upshot};
use super::{Heat, Rate, Results, Watch};
use crate::bout::Bout;

/// How a scenario plays between recruits.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal {
    pub results: Results,
    /// Whether it is fair, in a sentence.
    pub verdict: String,
    /// `lengths[n]` games ended in turn n. The last is not 0.
    pub lengths: Vec<u32>,
    /// The games in which each piece was not lost, in the order of [`Scenario::pieces`].
    pub survival: Vec<Rate>,
    /// Each cell that saw any fighting. On a free table they are the unseen squares.
    pub heat: BTreeMap<Cell, Heat>,
}

/// What is kept of one game.
struct Account {
    upshot: Upshot,
    survived: Vec<bool>,
    attacks: Vec<Cell>,
    losses: Vec<Cell>,
}

/// Plays so many games between recruits. It is the same on any number of threads, and None if it is cancelled.
pub fn appraise(scenario: &Arc<Scenario>, games: u32, seed: u64, watch: &Watch) -> Option<Appraisal> {
    watch.begin("Playing the scenario".into(), games);
    let accounts = watch.play(games, |round| witness(scenario, seed, round, watch))?;
    let upshots: Vec<_> = accounts.iter().map(|account| account.upshot).collect();
    let results = Results::of(&upshots, seed);
    let survivals = |piece: usize| accounts.iter().filter(|account| account.survived[piece]).count();
    Some(Appraisal {
        results,
        verdict: results.verdict(scenario),
        lengths: lengths(&upshots),
        survival: (0..scenario.pieces.len()).map(|piece| Rate::of(survivals(piece), accounts.len())).collect(),
        heat: heat(&accounts),
    })
}

fn witness(scenario: &Arc<Scenario>, seed: u64, round: u32, watch: &Watch) -> Option<Account> {
    let mut bout = Bout::new(scenario, RECRUITS, seed, round);
    let mut witness = Witness::of(&bout.battle);
    while let Some(events) = bout.step() {
        watch.carry_on()?;
        events.iter().for_each(|event| witness.see(event, scenario));
    }
    let pieces = scenario.everyone();
    let survived = pieces.map(|piece| bout.battle.place(piece) != Place::Lost).collect();
    Some(Account { upshot: Upshot::of(&bout.battle), survived, attacks: witness.attacks, losses: witness.losses })
}

fn lengths(upshots: &[Upshot]) -> Vec<u32> {
    let turns = || upshots.iter().map(|upshot| usize::from(upshot.turns));
    let mut lengths = vec![0; turns().max().map_or(0, |longest| longest + 1)];
    turns().for_each(|turn| lengths[turn] += 1);
    lengths
}

fn heat(accounts: &[Account]) -> BTreeMap<Cell, Heat> {
    let mut heat = BTreeMap::<Cell, Heat>::new();
    for account in accounts {
        account.attacks.iter().for_each(|&cell| heat.entry(cell).or_default().attacks += 1.0);
        account.losses.iter().for_each(|&cell| heat.entry(cell).or_default().losses += 1.0);
    }
    let games = accounts.len() as f64;
    heat.values_mut().for_each(|sum| *sum = Heat { attacks: sum.attacks / games, losses: sum.losses / games });
    heat
}
