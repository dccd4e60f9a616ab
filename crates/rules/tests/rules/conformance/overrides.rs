//! Random overrides mixed into random play: no rule panics or hangs, and saves, undo and events still agree.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Draft, Override, Recruit, Spot, Station, Stock, Track};
use sandtable_rules::{Battle, Game, Place, Role, Scenario, Side, Verified, View};

use super::playout::{choose, new_game, play_on, rule_books};
use crate::files;

const GAMES: u64 = 4;
const ENTRIES: usize = 250;

#[test]
fn overrides_leave_a_game_that_plays_saves_undoes_and_replays() {
    let scenarios: Vec<_> = files::under("tests/scenarios").iter().map(|path| Scenario::load(path).unwrap()).collect();
    for rules in rule_books() {
        let mut verbs = BTreeSet::new();
        for scenario in scenarios.iter().filter(|scenario| scenario.rules.id == rules.id) {
            let stocks = Draft::of(scenario).stocks();
            for seed in 0..GAMES {
                let game = meddle(scenario, &stocks, seed);
                let rulings = game.record().iter().filter_map(|entry| entry.ruling()?.split(' ').next());
                verbs.extend(rulings.map(|verb| verb.trim_start_matches("un").to_owned()));
            }
        }
        assert_eq!(
            Vec::from_iter(verbs),
            ["add", "damage", "mark", "move", "remove", "restore", "withdraw"],
            "{rules:?}"
        );
    }
}

fn meddle(scenario: &Arc<Scenario>, stocks: &[Stock], seed: u64) -> Game {
    let (mut game, chance) = (new_game(scenario.clone(), seed), &mut Pcg32::seed_from_u64(!seed));
    let mut positions = vec![game.battle().clone()];
    while game.battle().outcome().is_none() && game.record().len() < ENTRIES {
        let before = game.battle().clone();
        if before.check_overruling().is_ok() && chance.random_ratio(1, 3) {
            let ruling = any_override(&before, stocks, chance);
            let moment = format!("{}, seed {seed}: {}", scenario.title, ruling.text(game.scenario()));
            if game.overrule(ruling).is_err() {
                assert!(*game.battle() == before && game.record().len() + 1 == positions.len(), "{moment}");
                continue;
            }
            check_the_events(&game, &before, &moment);
            check_the_table(game.battle(), &moment);
            play_on(game.battle().clone(), 1, chance);
        } else {
            game.play(choose(&before, chance)).expect("it is an option");
        }
        positions.push(game.battle().clone());
    }
    let moment = format!("{}, seed {seed}", scenario.title);
    let mut loaded = Game::from_json(&game.to_json()).unwrap_or_else(|error| panic!("{moment}: {error}"));
    assert_eq!(loaded.verify().expect("it replays"), Verified::Replayed, "{moment}");
    assert!(loaded.battle() == game.battle() && loaded.record() == game.record(), "{moment}");
    for side in Side::BOTH {
        let mut shown = Battle::new(game.scenario().clone()).view(side);
        game.record().iter().flat_map(|entry| &entry.events).for_each(|event| shown.show(event, game.scenario()));
        assert_eq!(kept_up(shown), kept_up(game.battle().view(side)), "{moment}");
    }
    let point = chance.random_range(0..positions.len());
    assert!(loaded.rewind(point) && *loaded.battle() == positions[point], "{moment}: back to {point}");
    assert_eq!(loaded.scenario().pieces.len(), positions[point].scenario().pieces.len(), "{moment}");
    assert!(
        Game::from_json(&loaded.to_json()).expect("it loads").battle() == loaded.battle(),
        "{moment}: back to {point}"
    );
    game
}

/// Places are mostly beside other pieces, where they matter to the rules.
fn any_override(battle: &Battle, stocks: &[Stock], chance: &mut Pcg32) -> Override {
    let (table, pieces) = (&battle.scenario().table, battle.open_view().pieces);
    let near = pieces.choose(chance).expect("a piece").place;
    let spot = match (table.size(), near.cell()) {
        (Some(size), _) => {
            let around = near.pose().map_or(size.map(|length| chance.random_range(0.0..length)), |pose| pose.at());
            Spot::Point(around.map(|length| length + f64::from(chance.random_range(-4..=4)) * 20.0))
        }
        (None, Some(cell)) => {
            Spot::Cell(table.cells().filter(|&it| table.distance(it, cell) < 2).choose(chance).expect("a cell"))
        }
        (None, None) => Spot::Cell(table.cells().choose(chance).expect("a cell")),
    };
    let at = Station { spot, degrees: chance.random_bool(0.7).then(|| f64::from(chance.random_range(0..8)) * 45.0) };
    let (piece, hits) = (pieces.choose(chance).expect("a piece").id, chance.random_range(1..=3));
    let hurt = pieces.iter().filter(|piece| piece.strength < piece.full_strength).choose(chance);
    match (chance.random_range(0..14), battle.statuses(piece).choose(chance)) {
        (0, _) => Override::Add { recruit: Recruit::Like(piece), at },
        (1, _) => {
            Override::Add { recruit: stocks.choose(chance).expect("a stock").recruit(pieces[piece.index()].side), at }
        }
        (2 | 3, _) => Override::Damage { piece, hits },
        (4..=6, _) => Override::Restore {
            piece: hurt.map_or(piece, |hurt| hurt.id),
            hits,
            at: chance.random_bool(0.3).then_some(at),
        },
        (7, _) => Override::Remove { piece },
        (8, _) => Override::Withdraw { piece },
        (9, Some(&(status, has))) => Override::Status { piece, status, on: !has },
        _ => Override::Move { piece, to: at },
    }
}

/// What events keep up to date.
fn kept_up(view: View) -> impl PartialEq + std::fmt::Debug {
    let is_kept_up = |track: &Track| match track {
        Track::Roster { title, .. } => *title != Track::SECRETS,
        _ => matches!(track, Track::Tokens { .. } | Track::Score { .. }),
    };
    (view.pieces, view.tokens, view.tracks.into_iter().filter(is_kept_up).collect::<Vec<_>>(), view.outcome)
}

fn check_the_events(game: &Game, before: &Battle, moment: &str) {
    let events = &game.record().last().expect("an entry").events;
    assert!(events[0].dispatch(game.scenario()).expect("it is told").text.starts_with("The umpire "), "{moment}");
    for side in Side::BOTH {
        let mut shown = before.view(side);
        events.iter().for_each(|event| shown.show(event, game.scenario()));
        assert_eq!(kept_up(shown), kept_up(game.battle().view(side)), "{moment}");
    }
}

/// Nothing is stacked, and the tokens are the units lost and are too few to win while the battle goes on.
fn check_the_table(battle: &Battle, moment: &str) {
    let (view, mut taken) = (battle.open_view(), BTreeSet::new());
    for piece in &view.pieces {
        assert!(piece.strength > 0 || piece.place == Place::Lost, "{moment}: {}", piece.name);
        let Place::At(cell) = piece.place else { continue };
        assert!(taken.insert((cell, (piece.role == Role::Leader).then_some(piece.side))), "{moment}: {cell}");
    }
    for (track, side) in view.tracks.iter().flat_map(|track| Side::BOTH.map(|side| (track, side))) {
        let Track::Tokens { held, needed, .. } = track else { continue };
        let units = battle.scenario().sides[side.enemy()].pieces().filter(|&it| battle.scenario().piece(it).counts);
        assert_eq!(usize::from(held[side]), units.filter(|&it| battle.place(it) == Place::Lost).count(), "{moment}");
        assert!(held[side] < needed[side] || battle.outcome().is_some(), "{moment}");
    }
}
