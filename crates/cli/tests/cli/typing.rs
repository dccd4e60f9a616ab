//! Names and actions as people type them, and lines that are nonsense.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::{Scenario, Shipped};

use crate::desk::Desk;

const GUNS: &str = "format = 1\ntitle = 'Guns'\nrules = 'mowabe'\nfirst = 'Légion'\n\
    table = { grid = 'hex', columns = 9, rows = 9 }\n\
    [[side]]\nname = 'Légion'\nedge = 'south'\n\
    unit = [{ id = 'pièce-lourde', type = 'artillery', grade = 'red', weapon = 'field-gun', at = 'E8' }]\n\
    [[side]]\nname = 'Oru'\nedge = 'north'\nunit = [{ id = 'grey-car', type = 'armoured-car', at = 'E2' }]\n";

#[test]
fn names_in_arguments_are_forgiven() {
    let desk = Desk::new();
    desk.write("guns.toml", GUNS);
    for (clean, typed) in [
        ("moves guns.toml grey-car", "moves guns.toml GRAY_CAR"),
        ("moves guns.toml pièce-lourde", "moves guns.toml PIE\u{300}CE_LOURDE"),
        ("sight first-patrol A1", "sight First_Patrol a1"),
        ("generate french-indian --seed 1", "generate French_Indian --seed 1"),
        ("play guns.toml --seed 1 --dice typed", "play guns.toml --seed 1 --dice Typed"),
    ] {
        assert_eq!(desk.run(&format!("{typed} --json")).json(), desk.run(&format!("{clean} --json")).json());
    }
    desk.run("simulate guns.toml --games 1000001").fails(2, &["1..=1000000"]);
}

#[test]
fn a_script_is_played_however_it_is_typed_or_encoded() {
    let script = format!("BEGIN\r\n{}\r\n  Set Up  PIÈCE lourde \r\n", "x".repeat(5000));
    let latin: Vec<_> = script.chars().map(|letter| letter as u8).collect();
    let wide = format!("\u{feff}{script}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{script}").into_bytes(), latin, wide] {
        let desk = Desk::new();
        desk.write("guns.toml", GUNS);
        desk.typing("play guns.toml --players human,human --seed 1 --save game.json", bytes)
            .shows(&["at most 4096 bytes"]);
        assert_eq!(desk.actions("game.json"), ["begin", "set-up pièce-lourde"]);
    }
}

#[test]
fn a_line_that_begins_with_a_piece_is_told_to_begin_with_a_verb() {
    let desk = Desk::new();
    desk.write("guns.toml", GUNS);
    desk.typing("play guns.toml --players human,human --seed 1", "begin\npièce lourde E7\n")
        .shows(&["an action starts with its verb"]);
}

const COMMANDS: &str = "? ? help ok map pieces briefing secrets undo retype roll roll roll umpire umpire";
const ODD_WORDS: &str = "add move damage restore remove mark stock first 0 1 6 66 -1 256 1e308 nan A1 c3 E5 IV256 0,0 300,300 \
    1e9,5 , + ne 40d100 moved {} {type='foot'} } 漢 İ \u{301} \u{1b}";

fn nonsense(scenario: &Scenario, chance: &mut Pcg32) -> String {
    let verbs: Vec<_> = scenario.rules.verbs.iter().map(|verb| verb.word()).chain(COMMANDS.split(' ')).collect();
    let ids: Vec<_> = scenario.pieces.iter().map(|piece| piece.id.as_str()).collect();
    let odd: Vec<_> = ODD_WORDS.split(' ').collect();
    let mut line = String::new();
    for nth in 0..chance.random_range(1..=4) {
        let pool = if nth == 0 { &verbs } else { [&ids, &odd][chance.random_range(0..2)] };
        line = line + pool.choose(chance).expect("a word") + [" ", " ", " ", " ", "+", ""][chance.random_range(0..6)];
    }
    line + "\n"
}

/// `SANDTABLE_TRIALS` is the number of lines for each scenario.
#[test]
fn any_lines_at_the_prompt_are_answered_and_leave_a_save_that_replays() {
    let lines = std::env::var("SANDTABLE_TRIALS").ok().and_then(|count| count.parse().ok()).unwrap_or(150);
    for (seed, shipped) in (0..).zip(Shipped::all()) {
        let (desk, scenario, chance) = (Desk::new(), shipped.scenario(), &mut Pcg32::seed_from_u64(seed));
        let script: String =
            ["begin\n".into()].into_iter().chain((0..lines).map(|_| nonsense(&scenario, chance))).collect();
        let dice = ["typed", "seeded"][seed as usize % 2];
        let play = format!("play {} --players human,human --seed {seed} --dice {dice} --save game.json", shipped.id());
        let run = desk.typing(&play, script);
        assert_eq!(run.status, Some(0), "{play}: {}", run.err);
        desk.run("replay game.json --json").json();
    }
}
