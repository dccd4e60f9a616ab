//! Whatever is typed as an action, an override or a roll is refused and changes nothing, or is played and replays.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::{Game, RuleBook, Scenario, Shipped};

use super::games::{played, whim};
use super::mangling::slipped;
use super::scenarios::specimens;
use super::trials::{Exhibit, Trials};
use crate::conformance::playout::rule_books;

const LINES: usize = 40;
const OVERRIDES: [&str; 8] = ["add", "move", "damage", "restore", "remove", "withdraw", "mark", "unmark"];
const ODD_WORDS: &str = "0 1 -1 255 256 1e308 -1e308 nan inf A1 a0 IV256 0,0 1e9,5 nan,nan 200,200 -0.04,3 , + ne North \
    40d100 0d0 moved disordered first {} {type='foot'} {type=[[{}]]} {id=1} } 漢";

/// A legal action with some of its words changed.
fn line(game: &Game, chance: &mut Pcg32) -> String {
    let scenario = game.scenario();
    let legal = whim(game.battle(), chance).text(scenario);
    let (mut words, odd) = (legal.split(' ').collect::<Vec<_>>(), ODD_WORDS.split(' ').collect::<Vec<_>>());
    let ids: Vec<_> = scenario.pieces.iter().map(|piece| piece.id.as_str()).collect();
    let verbs: Vec<_> = scenario.rules.verbs.iter().map(|verb| verb.word()).collect();
    let party = ids.sample(chance, 3).copied().collect::<Vec<_>>().join("+");
    for _ in 0..chance.random_range(0..3) {
        let at = chance.random_range(0..=words.len());
        let pool: &[&str] = match (at, chance.random_range(0..6)) {
            (0, ..3) => &verbs,
            (0, _) => &OVERRIDES,
            (1, 0) => &[&party],
            (1, _) | (_, 0) => &ids,
            (_, 1) => &[],
            _ => &odd,
        };
        words.splice(at..words.len().min(at + 1), pool.choose(chance).copied());
    }
    if chance.random_ratio(1, 8) { slipped(&words.join(" "), chance) } else { words.join(" ") }
}

/// Says whether anything came of it.
fn obey(game: &mut Game, line: &str, chance: &mut Pcg32) -> bool {
    let action = game.scenario().action(line).inspect(|&action| drop(game.battle().propose(action)));
    if let Some(mut tray) = action.ok().and_then(|action| game.tray(action).ok()) {
        while let Some(wanted) = tray.wanted() {
            let faces: Vec<_> = (0..wanted.count).map(|_| chance.random_range(1..=wanted.sides).to_string()).collect();
            if tray.enter(&slipped(&faces.join(" "), chance)).is_err() {
                tray.roll();
            }
        }
        return game.settle(&tray).map(|_| true).expect("a full tray is played");
    }
    game.scenario().ruling(line).and_then(|ruling| game.overrule(ruling).map(drop)).is_ok()
}

#[test]
fn a_mistyped_line_is_refused_or_played_and_the_game_replays() {
    let batch = |trials: Trials, rules: &RuleBook| {
        let specimens = specimens(rules);
        trials.run(&format!("{} typed games", rules.id), 15, |_, chance| {
            let mut game = played(specimens.choose(chance).unwrap().clone(), chance.random_range(0..60), chance);
            let start = game.record().len();
            for _ in 0..LINES {
                if game.battle().outcome().is_some() {
                    break;
                }
                let (line, before) = (line(&game, chance), game.battle().clone());
                let _exhibit = Exhibit(&line);
                assert!(obey(&mut game, &line, chance) || *game.battle() == before);
            }
            let loaded = Game::from_json(&game.to_json()).unwrap();
            assert!(loaded.battle() == game.battle() && loaded.verify().is_ok());
            game.record().len() > start
        })
    };
    rule_books().fold(Trials::default(), batch).pass();
}

#[test]
fn any_action_is_the_same_in_capitals_with_spaces_for_its_hyphens() {
    let batch = |trials: Trials, rules: &RuleBook| {
        let specimens = specimens(rules);
        trials.run(&format!("{} spellings", rules.id), 5, |_, chance| {
            let game = played(specimens.choose(chance).unwrap().clone(), LINES, chance);
            for action in game.record().iter().map(|entry| &entry.action) {
                let spaced = format!(" {} ", action.replace('-', " ").replace(',', " , "));
                for typed in [spaced.to_uppercase(), action.replace('-', "_").to_lowercase()] {
                    assert_eq!(&game.scenario().action(&typed).unwrap().text(game.scenario()), action, "{typed}");
                }
            }
            true
        })
    };
    rule_books().fold(Trials::default(), batch).pass();
}

#[test]
fn the_ids_of_a_group_may_each_have_spaces() {
    let scenario = Shipped::find("railhead").unwrap().scenario();
    let closed = scenario.closed_up("move screw guns+screw guns + screw guns 300 , 400 +45");
    assert_eq!(closed, "move screw-guns+screw-guns+screw-guns 300,400 +45");
}

#[test]
fn a_verb_is_not_run_into_the_id_after_it() {
    let text = "format = 1\ntitle = 'Guns'\nrules = 'mowabe'\n[table]\ngrid = 'hex'\ncolumns = 9\nrows = 9\n\
        [[side]]\nname = 'South'\nedge = 'south'\nunit = [{ id = 'd-troop', type = 'officer', at = 'A9' }, \
        { id = 'foot', type = 'foot', grade = 'red', weapon = 'magazine-rifle', at = 'B9' }]\n\
        [[side]]\nname = 'North'\nedge = 'north'\n\
        unit = [{ id = 'foe', type = 'foot', grade = 'red', weapon = 'magazine-rifle', at = 'A1' }]";
    let scenario = Scenario::parse("guns", text).unwrap();
    assert_eq!(scenario.action("move d troop a8").unwrap().text(&scenario), "move d-troop A8");
    assert!(scenario.ruling("move d troop a8").is_ok());
}
