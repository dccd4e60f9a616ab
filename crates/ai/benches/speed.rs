//! How long a game between recruits takes, the exact odds of an attack, and the timing of a plan's arrow.
//!
//! Each piece of work is repeated and its least time kept, since whatever else the machine does can only add to it.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sandtable_ai::{Level, Opponent};
use sandtable_rules::{Action, Battle, Cell, Dice, RuleBook, Scenario, Shipped, Side, Spot, VerbKind};

const REPEATS: usize = 5;
const GAMES_OF_A_SHIPPED_SCENARIO: u64 = 30;
const GENERATED_SCENARIOS: u64 = 100;

/// Six dice each way between whole units with officers, and room for retreats of every length.
const HEAVY_MELEE: &str = r#"
    format = 1
    title = "A heavy melee"
    rules = "mowabe"
    table = { grid = "hex", columns = 15, rows = 9 }

    [[side]]
    name = "South"
    edge = "south"
    unit = [
      { id = "attacker", type = "foot", grade = "red", weapon = "sword-and-spear", at = "H5" },
      { type = "officer", at = "H5" },
      { type = "foot", grade = "red", weapon = "sword-and-spear", at = "A9" },
    ]

    [[side]]
    name = "North"
    edge = "north"
    unit = [
      { id = "target", type = "foot", grade = "red", weapon = "sword-and-spear", at = "H4" },
      { type = "officer", at = "H4" },
      { type = "foot", grade = "red", weapon = "sword-and-spear", at = "A1" },
      { type = "foot", grade = "red", weapon = "sword-and-spear", at = "I4" },
    ]
"#;

/// The most dice that a charge can have, on light troops who may evade, with a general at risk.
const HEAVY_CHARGE: &str = r#"
    format = 1
    title = "A heavy charge"
    rules = "brigadier"
    table = { grid = "hex", columns = 13, rows = 9 }

    [[side]]
    name = "South"
    edge = "south"
    unit = [{ id = "attacker", type = "infantry", weapon = "breech-loader", at = "G6" }]

    [[side]]
    name = "North"
    edge = "north"
    unit = [{ id = "target", type = "skirmishers", elite = true, at = "G5" }, { type = "general", at = "G5" }]
"#;

/// A shot and its return fire between guns on hills, with leaders, so that every die may be rolled again.
const GUN_DUEL: &str = r#"
    format = 1
    title = "A duel of guns"
    rules = "french-indian"
    options = { edition = "draft" }
    table = { grid = "square", columns = 12, rows = 8 }
    terrain = [{ type = "hill", cells = ["F6", "F3"] }]

    [[side]]
    name = "South"
    edge = "south"
    unit = [{ id = "attacker", type = "medium-artillery", at = "F6" }, { type = "commander", at = "F6" }]

    [[side]]
    name = "North"
    edge = "north"
    unit = [{ id = "target", type = "medium-artillery", at = "F3" }, { type = "commander", at = "F3" }]
"#;

fn main() {
    println!(
        "{:24} {:>6} {:>10} {:>13} {:>8} {:>13}",
        "", "games", "mean game", "longest game", "attacks", "slowest odds"
    );
    let shipped: Vec<_> = Shipped::all().into_iter().filter(|it| it.scenario().rules.is_enforced()).collect();
    for shipped in &shipped {
        let scenario = shipped.scenario();
        row(shipped.id(), (0..GAMES_OF_A_SHIPPED_SCENARIO).map(|seed| (Arc::clone(&scenario), seed)));
    }
    for rules in RuleBook::all().iter().filter(|rules| rules.is_enforced()) {
        let generated = |seed| (Scenario::parse("generated", &rules.generate(seed)).expect("it is valid"), seed);
        row(&format!("generated {}", rules.id), (0..GENERATED_SCENARIOS).map(generated));
    }

    for (text, verb) in [(HEAVY_MELEE, "battle"), (HEAVY_CHARGE, "charge"), (GUN_DUEL, "shoot")] {
        let scenario = Scenario::parse("position", text).expect("it is valid");
        let attack = scenario.action(&format!("{verb} attacker target")).expect("both are in it");
        let battle = Battle::new(Arc::clone(&scenario)).supposing(attack);
        let time = least(|| battle.odds(attack).expect("it is legal"));
        println!("odds of \"{}\" ({}): {:.2} ms", scenario.title, scenario.rules.id, millis(time));
    }
    for shipped in &shipped {
        println!("slowest arrow in {}: {:.2} ms", shipped.id(), millis(slowest_arrow(shipped.scenario())));
    }
}

/// From one corner of the table to the other and back, for each piece in turn.
fn slowest_arrow(scenario: Arc<Scenario>) -> Duration {
    let table = &scenario.table;
    let [near, far] = match table.size() {
        Some(size) => [[50.0; 2], size.map(|length| length - 50.0)].map(Spot::Point),
        None => [Cell::new(0, 0), Cell::new(table.columns() - 1, table.rows() - 1)].map(Spot::Cell),
    };
    let (pieces, battle) = (Side::BOTH.map(|side| scenario.sides[side].pieces()), Battle::new(scenario));
    let times = pieces.into_iter().flatten().map(|piece| least(|| battle.turns_along(piece, &[near, far, near])));
    times.max().unwrap_or_default()
}

fn row(title: &str, games: impl Iterator<Item = (Arc<Scenario>, u64)>) {
    let (mut times, mut odds) = (Vec::new(), Vec::new());
    for (scenario, seed) in games {
        times.push(least(|| play(&scenario, seed, |_, _| ())));
        play(&scenario, seed, |battle, attack| odds.push(least(|| battle.odds(attack))));
    }
    let longest = |times: &[Duration]| millis(times.iter().copied().max().unwrap_or_default());
    println!(
        "{title:24} {:6} {:7.1} ms {:10.1} ms {:8} {:10.2} ms",
        times.len(),
        millis(times.iter().sum()) / times.len() as f64,
        longest(&times),
        odds.len(),
        longest(&odds),
    );
}

fn play(scenario: &Arc<Scenario>, seed: u64, mut before_attack: impl FnMut(&Battle, Action)) {
    let mut battle = Battle::new(Arc::clone(scenario));
    let (mut recruit, mut dice) = (Opponent::new(Level::Recruit, !seed), Dice::seeded(seed));
    while let Some(action) = recruit.choose(&battle) {
        if action.verb().kind() == VerbKind::Attack {
            before_attack(&battle, action);
        }
        battle.apply_quietly(action, &mut dice).expect("the recruit's choices are legal");
    }
}

fn least<T>(work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..REPEATS).map(time).min().unwrap_or_default()
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
