//! Small positions, and what the recruit does in them.

use std::sync::Arc;

use sandtable_ai::{Level, Opponent};
use sandtable_rules::{Battle, Dice, RuleBook, Scenario, Side};

pub const RIFLES: &str = r#"type = "foot", grade = "red", weapon = "magazine-rifle""#;
pub const LEVY: &str = r#"type = "foot", grade = "green", weapon = "sword-and-spear""#;

/// In Mowabe.
pub fn generated(seed: u64) -> Arc<Scenario> {
    generated_in(RuleBook::all()[0], seed)
}

pub fn generated_in(rules: &RuleBook, seed: u64) -> Arc<Scenario> {
    Scenario::parse("generated", &rules.generate(seed)).expect("a generated scenario is valid")
}

/// A unit of one of the kinds above.
pub fn unit(id: &str, kind: &str, at: &str) -> String {
    format!(r#"{{ id = "{id}", {kind}, at = "{at}" }}"#)
}

/// A unit that is described by its type alone.
pub fn troops(id: &str, kind: &str, at: &str) -> String {
    unit(id, &format!(r#"type = "{kind}""#), at)
}

/// The name of its cell, or nothing if it is off the table.
pub fn place_of(battle: &Battle, id: &str) -> String {
    let scenario = battle.scenario();
    let mut pieces = scenario.everyone();
    let cell = pieces.find(|&piece| scenario.piece(piece).id == id).and_then(|piece| battle.place(piece).cell());
    cell.map(|cell| cell.to_string()).unwrap_or_default()
}

/// In Mowabe.
pub fn position(rows: u8, terms: &str, south: &[&str], north: &[&str]) -> Battle {
    position_in("mowabe", "hex", rows, terms, south, north)
}

/// South moves first. `terms` holds any other top-level keys.
pub fn position_in(rules: &str, grid: &str, rows: u8, terms: &str, south: &[&str], north: &[&str]) -> Battle {
    let text = format!(
        r#"format = 1
        title = "Test"
        rules = "{rules}"
        first = "South"
        table = {{ grid = "{grid}", columns = 15, rows = {rows} }}
        {terms}
        side = [{{ name = "South", edge = "south", unit = [{}] }}, {{ name = "North", edge = "north", unit = [{}] }}]"#,
        south.join(", "),
        north.join(", "),
    );
    Battle::new(Scenario::parse("test", &text).expect("the test's scenario is valid"))
}

/// What a recruit does for South in so many turns, while North stands still. A fresh one makes each decision.
pub fn deeds(battle: &mut Battle, turns: u16) -> Vec<String> {
    let (mut dice, mut deeds) = (Dice::seeded(1), Vec::new());
    while let Some(decision) = battle.decision().filter(|_| battle.turn() <= turns) {
        let idling = battle.options(None).last().map(|choice| choice.action).filter(|_| decision.side == Side::Second);
        let action = idling.or_else(|| Opponent::new(Level::Recruit, 0).choose(battle)).expect("it is not over");
        if decision.side == Side::First {
            deeds.push(action.text(battle.scenario()));
        }
        battle.apply_quietly(action, &mut dice).expect("the recruit's choices are legal");
    }
    deeds
}

/// What two recruits do, to the end of a turn.
pub fn play_until(battle: &mut Battle, turn: u16) -> Vec<String> {
    let (mut recruit, mut dice, mut deeds) = (Opponent::new(Level::Recruit, 0), Dice::seeded(1), Vec::new());
    while let Some(action) = recruit.choose(battle).filter(|_| battle.turn() <= turn) {
        deeds.push(action.text(battle.scenario()));
        battle.apply_quietly(action, &mut dice).expect("the recruit's choices are legal");
    }
    deeds
}

/// What a recruit does in South's first turn, if these are the first dice and every later one is a 6.
pub fn first_turn(mut battle: Battle, dice: &[u8]) -> Vec<String> {
    let (mut dice, mut deeds) = (Dice::given([dice, &[6; 200]].concat()), Vec::new());
    while battle.outcome().is_none() && battle.view(Side::First).active == Side::First {
        let action = Opponent::new(Level::Recruit, 0).choose(&battle).expect("it is not over");
        if action.piece().is_some_and(|piece| battle.scenario().piece(piece).side == Side::First) {
            deeds.push(action.text(battle.scenario()));
        }
        battle.apply_quietly(action, &mut dice).expect("the recruit's choices are legal");
    }
    deeds
}

/// What a recruit does with one order.
pub fn with_one_order(battle: &Battle, piece: &str) -> String {
    let scenario = battle.scenario();
    let battle = battle.supposing(scenario.action(&format!("move {piece} A1")).expect("the piece exists"));
    Opponent::new(Level::Recruit, 0).choose(&battle).expect("it is not over").text(scenario)
}

/// Each of these begins one of the deeds, in this order.
#[track_caller]
pub fn assert_in_order(deeds: &[String], wanted: &[&str]) {
    let mut rest = deeds.iter();
    for start in wanted {
        assert!(rest.any(|deed| deed.starts_with(start)), "no \"{start}\" in its place among {deeds:?}");
    }
}

/// The same as [`troops`], on a free table.
pub fn troops_at(id: &str, kind: &str, [x, y]: [u16; 2]) -> String {
    format!(r#"{{ id = "{id}", type = "{kind}", at = [{x}, {y}] }}"#)
}

/// What one opponent does for the side that is to decide, until the turn passes or the first die would be rolled.
pub fn until_the_dice(mut opponent: Opponent, mut battle: Battle) -> Vec<String> {
    let (side, mut deeds) = (battle.decision().expect("it is not over").side, Vec::new());
    while battle.decision().is_some_and(|decision| decision.side == side) {
        let action = opponent.choose(&battle).expect("it is not over");
        deeds.push(action.text(battle.scenario()));
        if battle.apply_quietly(action, &mut Dice::given([])).is_err() {
            break;
        }
    }
    deeds
}

/// A generated battle, played by recruits to the first decision of a turn that a piece can act in.
pub fn under_way(rules: &RuleBook, seed: u64, turn: u16) -> Battle {
    let mut battle = Battle::new(generated_in(rules, seed));
    let (mut recruit, mut dice) = (Opponent::new(Level::Recruit, seed), Dice::seeded(seed));
    while battle.turn() < turn || battle.actors().is_empty() {
        let action = recruit.choose(&battle).expect("it lasts so long");
        battle.apply_quietly(action, &mut dice).expect("the recruit's choices are legal");
    }
    battle
}

pub fn enforced() -> impl Iterator<Item = &'static RuleBook> {
    RuleBook::all().iter().copied().filter(|rules| rules.is_enforced())
}
