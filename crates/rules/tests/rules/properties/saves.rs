//! Damaged saves, and those with correct checksums and absurd contents.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::{Game, RuleBook};
use serde_json::{Value, json};

use super::games::{retell, whim};
use super::mangling::{graft, mangled, slipped};
use super::scenarios::specimens;
use super::trials::{Exhibit, Trials};
use crate::conformance::playout::{new_game, play_on, rule_books};
use crate::saves::forged::forged;
use crate::saves::resealed;

const LONGEST: usize = 150;
/// Of a record, so that a trial is quick. It no longer leads to the position, so the save must claim other rules.
const KEPT: usize = 12;

/// Early in several games, in mid-attack, and every so often.
fn saves(rules: &RuleBook) -> Vec<Value> {
    let (mut saves, chance) = (Vec::new(), &mut Pcg32::seed_from_u64(0));
    for scenario in specimens(rules).into_iter().take(5) {
        let (mut game, mut questions) = (new_game(scenario, 0), 0);
        while game.record().len() < LONGEST
            && let Some(decision) = game.battle().decision()
        {
            questions += usize::from(decision.standing.is_some());
            if game.record().len() % 40 == KEPT || decision.standing.is_some() && questions < 6 {
                let mut save: Value = serde_json::from_str(&game.to_json()).expect("a save is JSON");
                save["record"] = json!(game.record()[game.record().len().saturating_sub(KEPT)..]);
                saves.push(save);
            }
            game.play(whim(game.battle(), chance)).expect("a listed action");
        }
    }
    saves
}

fn meddle(save: &mut Value, donor: &Value, chance: &mut Pcg32) {
    let parts = ["/position", "/position", "/position/state", "/position/state/pending", "/record", "/scenario"];
    let part = parts.choose(chance).expect("a part");
    match (save.pointer_mut(part), donor.pointer(part)) {
        (Some(Value::String(own)), Some(Value::String(theirs))) => *own = mangled(own, theirs, chance),
        (Some(own), Some(theirs)) => graft(own, theirs, chance),
        _ => {}
    }
}

/// Most claim another revision of the rules, so that no replay of the record can catch them.
#[test]
fn a_save_pieced_together_from_other_games_is_refused_or_is_retold_and_plays_on() {
    let batch = |trials: Trials, rules: &RuleBook| {
        let saves = saves(rules);
        trials.run(&format!("{} saves", rules.id), 200, |seed, chance| {
            let [save, donor] = [0; 2].map(|_| saves.choose(chance).unwrap());
            let edit = |save: &mut Value| (0..=seed % 3).for_each(|_| meddle(save, donor, chance));
            let text = if seed % 10 == 0 { resealed(&save.to_string(), edit) } else { forged(&save.to_string(), edit) };
            let _exhibit = Exhibit(&text);
            let Ok(game) = Game::from_json(&text) else { return false };
            retell(&game);
            play_on(game.battle().clone(), 15, chance);
            true
        })
    };
    rule_books().fold(Trials::default(), batch).pass_both_ways();
}

#[test]
fn a_save_with_a_letter_changed_is_refused_or_is_the_same_game() {
    let chance = &mut Pcg32::seed_from_u64(0);
    let games = rule_books().map(|rules| super::games::played(super::games::generated(rules, 0), 20, chance));
    let saves: Vec<_> = games.map(|game| game.to_json()).collect();
    let trials = Trials::default().run("damaged saves", 300, |seed, chance| {
        let save = saves.choose(chance).unwrap();
        // Spaces between its values change nothing.
        let text = if seed % 20 == 0 { save.replace("\":[", "\": [") } else { slipped(save, chance) };
        let _exhibit = Exhibit(&text);
        Game::from_json(&text).inspect(|game| assert!(game.to_json() == *save)).is_ok()
    });
    trials.pass_both_ways();
}
