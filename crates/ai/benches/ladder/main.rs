//! How each level fares against the one below it, and how veterans behave. The games are seeded, and are on generated
//! scenarios that the tuning never plays.

mod conduct;
mod even;

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use conduct::Conduct;
use sandtable_ai::Player;
use sandtable_rules::{BySide, RuleBook, Scenario, Side};

/// Two players, and the scenarios that they play from both sides in each rule set.
const RUNGS: [(&str, &str, usize); 3] =
    [("veteran", "recruit", 100), ("general", "veteran", 20), ("veteran", "veteran", 100)];

/// `[A B SCENARIOS [FIRST SEED]] [RULES...] [--even]`
fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let enforced = || RuleBook::all().iter().filter(|rules| rules.is_enforced());
    let (named, words): (Vec<_>, Vec<_>) = words.iter().partition(|&word| enforced().any(|rules| rules.id == word));
    let (rungs, first) = match words[..] {
        [one, other, count] => (vec![(one.as_str(), other.as_str(), count.parse()?)], 0),
        [one, other, count, first] => (vec![(one.as_str(), other.as_str(), count.parse()?)], first.parse()?),
        _ => (RUNGS.to_vec(), 0),
    };
    for (one, other, count) in rungs {
        println!("{one} v {other}\n{}", Conduct::HEADING);
        let mut pooled = Conduct::default();
        for rules in enforced().filter(|rules| named.is_empty() || named.iter().any(|&name| name == rules.id)) {
            let conduct = play(&even::scenarios(rules, first, count), [one.parse()?, other.parse()?]);
            println!("{}", conduct.row(rules.id));
            pooled.add(conduct);
        }
        println!("{}\n", pooled.row("pooled"));
    }
    Ok(())
}

/// One game on each core. They are plain threads, so that a general's search has the whole of rayon's pool to ask.
fn play(scenarios: &[(u64, Arc<Scenario>)], players: [Player; 2]) -> Conduct {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut conduct = Conduct::default();
        while let game = next.fetch_add(1, Ordering::Relaxed)
            && let Some((seed, scenario)) = scenarios.get(game / 2)
        {
            let side = Side::BOTH[game % 2];
            let players = BySide::from_fn(|it| players[usize::from(it != side)]);
            // Between equals, the same dice would repeat the game.
            let dice = 2 * seed + u64::from(players.0[0] == players.0[1] && side == Side::Second);
            conduct.add(Conduct::of(Arc::clone(scenario), players, side, dice));
        }
        conduct
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..rayon::current_num_threads()).map(|_| scope.spawn(work)).collect();
        let mut all = Conduct::default();
        threads.into_iter().for_each(|thread| all.add(thread.join().expect("no game panics")));
        all
    })
}
