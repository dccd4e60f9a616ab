//! Random games come to an end.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, Dice, Game, RuleBook, Scenario, Shipped, Side, Target, VerbKind};

use super::trials::Trials;
use crate::conformance::playout::{between, new_game, rule_books};

/// For each piece in each turn. No rule set comes near it.
const MOST_ACTIONS: usize = 100;

pub fn shipped(rules: &RuleBook) -> Vec<Arc<Scenario>> {
    Shipped::all().into_iter().map(Shipped::scenario).filter(|scenario| scenario.rules.id == rules.id).collect()
}

pub fn generated(rules: &RuleBook, seed: u64) -> Arc<Scenario> {
    Scenario::parse("generated", &rules.generate(seed)).unwrap_or_else(|error| panic!("{error}"))
}

/// A legal action, found without listing them all. Any may be chosen, but the sides tend to close and to fight.
pub fn whim(battle: &Battle, chance: &mut Pcg32) -> Action {
    let (scenario, side) = (battle.scenario(), battle.decision().expect("a battle that is not over").side);
    let enemies = || scenario.sides[side.enemy()].pieces().map(|piece| battle.place(piece));
    let distance = |action: &Action| match action.target() {
        _ if action.verb().kind() == VerbKind::Attack => Some(0),
        Target::Cell(cell) => enemies().filter_map(|it| Some(1 + scenario.table.distance(cell, it.cell()?))).min(),
        Target::Spot(pose) => enemies().filter_map(|it| Some(1 + between(pose, it.pose()?) as u16)).min(),
        _ => None,
    };
    let mut lots: Vec<_> = scenario.sides[side].pieces().map(Some).chain([None]).collect();
    while !lots.is_empty() {
        let action = match lots.swap_remove(chance.random_range(..lots.len())) {
            Some(piece) => {
                let draws = (0..chance.random_range(1..=3)).map_while(|_| battle.any_option(piece, chance.random()));
                draws.min_by_key(|action| distance(action).unwrap_or(u16::MAX))
            }
            None => battle.options(None).choose(chance).map(|choice| choice.action),
        };
        if let Some(action) = action {
            return action;
        }
    }
    panic!("{}: the battle is not over, and nobody can act", scenario.title)
}

/// After up to so many actions.
pub fn played(scenario: Arc<Scenario>, actions: usize, chance: &mut Pcg32) -> Game {
    let mut game = new_game(scenario, chance.random());
    while game.battle().outcome().is_none() && game.record().len() < actions {
        let action = whim(game.battle(), chance);
        let played = game.play(action).map(drop);
        assert_eq!(played, Ok(()), "{}", action.text(game.scenario()));
    }
    game
}

/// Every dispatch and view of a record, as the replay shows them.
pub fn retell(game: &Game) {
    let mut view = Battle::new(game.scenario().clone()).view(Side::First);
    for event in game.record().iter().flat_map(|entry| &entry.events) {
        view.show(event, game.scenario());
        event.dispatch(game.scenario());
    }
    game.orders(0, None);
    assert!(game.report().losses.len() <= game.scenario().turns.into());
}

/// Every other game is of a new generated scenario. One in five is also recorded, retold, saved and opened again.
#[test]
fn random_games_end_within_their_turns() {
    let batch = |trials: Trials, rules: &RuleBook| {
        let shipped = shipped(rules);
        trials.run(&format!("{} games", rules.id), 10, |seed, chance| {
            let scenario = match seed % 2 {
                0 => generated(rules, seed),
                _ => Arc::clone(&shipped[seed as usize / 2 % shipped.len()]),
            };
            let (turns, mut battle) = (scenario.turns, Battle::new(Arc::clone(&scenario)));
            let most = MOST_ACTIONS * scenario.pieces.len() * usize::from(turns);
            if seed % 5 == 0 {
                let game = played(scenario, most, chance);
                retell(&game);
                let loaded = Game::from_json(&game.to_json()).unwrap();
                battle = loaded.battle().clone();
                assert!(battle == *game.battle() && loaded.verify().is_ok());
            } else {
                let mut dice = Dice::seeded(seed);
                for _ in 0..most {
                    if battle.outcome().is_some() {
                        break;
                    }
                    let action = whim(&battle, chance);
                    assert_eq!(battle.apply_quietly(action, &mut dice), Ok(()), "{}", action.text(&scenario));
                }
            }
            assert!(battle.outcome().is_some() && battle.turn() <= turns, "it does not end");
            true
        })
    };
    rule_books().fold(Trials::default(), batch).pass();
}
