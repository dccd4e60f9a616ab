//! The scenarios that are measured, and positions from games of them.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use sandtable_ai::{Level, Opponent};
use sandtable_rules::{Action, Battle, Dice, RuleBook, Scenario, VerbKind};

use crate::clock::GRACE;
use crate::tenfold;

const SCENARIOS: u64 = 40;
pub const ALWAYS_LEGAL: &str = "an opponent chooses among the battle's own options";

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Usual,
    Tenfold,
}

impl Size {
    pub const ALL: [Self; 2] = [Self::Usual, Self::Tenfold];

    pub fn word(self) -> &'static str {
        ["usual", "tenfold"][self as usize]
    }
}

/// One rule set at one size.
pub struct Sample {
    pub name: String,
    pub scenarios: Vec<Arc<Scenario>>,
    allowance: Duration,
    positions: OnceCell<Positions>,
}

/// From games between recruits. Each list is shuffled, so that any part of it has early and late turns alike.
#[derive(Default)]
pub struct Positions {
    /// As each player turn begins.
    pub turns: Vec<Battle>,
    pub attacks: Vec<(Battle, Action)>,
    /// The mean time of a game. None if there was no time to finish one.
    pub game: Option<Duration>,
}

impl Sample {
    pub fn new(rules: &RuleBook, size: Size, allowance: Duration) -> Self {
        let scenario = |seed| match size {
            Size::Usual => Scenario::parse("generated", &rules.generate(seed)),
            Size::Tenfold => tenfold::of(&rules.generate(seed)),
        };
        Self {
            name: format!("{}{}", rules.id, if size == Size::Tenfold { " x10" } else { "" }),
            scenarios: (0..SCENARIOS).map(|seed| scenario(seed).unwrap_or_else(|error| panic!("{error}"))).collect(),
            allowance,
            positions: OnceCell::new(),
        }
    }

    pub fn positions(&self) -> &Positions {
        self.positions.get_or_init(|| self.watch_recruits())
    }

    /// A game of each scenario, or of as many as there is time for.
    fn watch_recruits(&self) -> Positions {
        let (mut seen, start) = (Positions::default(), Instant::now());
        for (games, scenario) in (1..).zip(&self.scenarios).take_while(|_| start.elapsed() < self.allowance) {
            let mut battle = Battle::new(Arc::clone(scenario));
            let (mut recruit, mut dice) = (Opponent::new(Level::Recruit, !games), Dice::seeded(games));
            let mut turn = None;
            while start.elapsed() < self.allowance * GRACE
                && let Some(action) = recruit.choose(&battle)
            {
                if std::mem::replace(&mut turn, battle.player_turn()) != turn {
                    seen.turns.push(battle.clone());
                }
                if action.verb().kind() == VerbKind::Attack {
                    seen.attacks.push((battle.clone(), action));
                }
                battle.apply_quietly(action, &mut dice).expect(ALWAYS_LEGAL);
            }
            seen.game = battle.outcome().map(|_| start.elapsed() / games as u32).or(seen.game);
        }
        let mut whim = Pcg32::seed_from_u64(0);
        seen.turns.shuffle(&mut whim);
        seen.attacks.shuffle(&mut whim);
        seen
    }
}
