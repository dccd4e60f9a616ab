//! What the players are told.

use sandtable_rules::Side;

use super::position::{draft, revised, start, told};
use crate::play::Play;

fn prompt(play: &Play) -> [String; 2] {
    let prompt = play.battle.view(Side::First).prompt.expect("a battle that is not over");
    [prompt.task, prompt.detail]
}

fn notes(play: &Play, attack: &str) -> Vec<String> {
    let attack = play.battle.scenario().action(attack).expect("an action of this scenario");
    play.battle.attack_notes(attack).expect("a legal attack").lines
}

#[test]
fn a_failed_activation_says_why_the_turn_passed() {
    assert_eq!(
        told(&start("a line F6", "t line F5"), "volley a t", &[2])[1..],
        ["a rolled 2 and needed 3+ to fire a volley at t. The failure ended the turn's activations.", "Turn 1 · North"]
    );
}

#[test]
fn the_dispatches_tell_each_test_and_a_rout_from_an_elimination() {
    let play = start("a line F6", "t line F5 hits=3");
    assert_eq!(told(&play, "charge a t", &[3, 4])[3..], ["t took 4 hits.", "t eliminated.", "a followed up to F5."]);
    assert_eq!(told(&play, "charge a t", &[3, 2, 2])[5..7], ["t needed 3+ and broke before the charge.", "t routed."]);
    assert_eq!(told(&play, "shoot a t", &[3, 2, 2])[5..], ["t needed 3+ and became disrupted."]);
    assert_eq!(told(&play, "shoot a t", &[3, 2, 3, 1])[5..7], ["t needed 3+ and held firm.", "t returned fire on a."]);
}

#[test]
fn a_question_says_what_was_rolled_and_what_is_at_stake() {
    let play = revised("a light-artillery F6, c captain F6", "t line F3, m commander F3").terrain("hill", "F6").start();
    assert_eq!(
        prompt(&play.clone().roll("shoot a t", &[2]))[1],
        "a rolled 2 and needed 3+ to shoot at t. If the failure stands, your turn ends."
    );
    let play = play.roll("shoot a t", &[3, 4]);
    assert_eq!(prompt(&play)[1], "It rolled 4, for 2 hits on t. A second roll stands, even if it is worse.");
    assert_eq!(
        prompt(&play.roll("keep a", &[1])),
        ["re-roll the disruption test of t?", "It rolled 1 and needs 3+. If the failure stands, it is disrupted."]
    );
}

#[test]
fn the_notes_give_the_hits_the_test_and_the_reply() {
    assert_eq!(
        notes(&revised("a line F6", "t line F5 hits=4").terrain("buildings", "F5").start(), "charge a t"),
        [
            "Rolls of 1 to 6 score 0/1/1/2/2/3 hits",
            "That is cut from 0/2/2/4/4/6 by the buildings",
            "If hit, it needs 3+ or it routs\n3 hits would eliminate it",
            "If it holds firm, it fires back for 0/1/1/2/2/3 hits",
        ]
    );
    assert_eq!(
        notes(&draft("a line F6", "t line F5 hits=2 replied").start(), "volley a t")[1..],
        [
            "If hit, it needs 2+ (3+ on 4 or more hits) or it is disrupted",
            "It has fired back once this turn, and cannot again"
        ]
    );
}

#[test]
fn a_card_gives_the_units_scores_and_what_helps_it() {
    let play = start("a grenadiers F6 hits=2, b line G6, wolfe commander G6", "t line A1");
    let card = play.battle.card(play.counter("a").id);
    assert_eq!(card.figures.iter().map(|figure| figure.1.as_str()).collect::<Vec<_>>(), ["5 / 7", "1", "2", "2+"]);
    assert_eq!(
        card.notes.iter().map(|note| note.0.as_str()).collect::<Vec<_>>(),
        [
            "Next to other regulars: +1 to tests",
            "Re-rolls activations and tests, for wolfe",
            "Move 2+; 1 square into difficult ground 3+",
            "Shoot 2+, volley 3+, charge 2+",
        ]
    );
}
