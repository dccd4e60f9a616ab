//! Seeded random games of every rule set, played once and shared by the tests.

use std::sync::{Arc, LazyLock};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::{
    Action, Battle, BySide, Cell, Dice, Entry, Game, Pose, RuleBook, Scenario, Seat, Shipped, Side, Target, VerbKind,
};

use crate::{files, house};

/// Far more than any turn limit allows.
const MOST_ACTIONS: usize = 50_000;
const FEWEST_SAMPLED: usize = 10;

pub struct Playout {
    pub game: Game,
    /// Before each action, and after the last.
    pub positions: Vec<Battle>,
}

/// One action of a playout.
#[derive(Clone, Copy)]
pub struct Moment {
    pub playout: &'static Playout,
    /// Into the record.
    pub index: usize,
    pub before: &'static Battle,
    pub action: Action,
    pub entry: &'static Entry,
    pub after: &'static Battle,
}

impl Moment {
    /// House rules may let one side see through what the other cannot.
    pub fn sight_is_even(self) -> bool {
        let settings = self.after.scenario().settings();
        settings.iter().all(|it| it.key != "blocks-sight" || it.present[Side::First] == it.present[Side::Second])
    }

    /// The finished game, wound back to just before this action.
    pub fn game_so_far(self) -> Game {
        let mut game = self.playout.game.clone();
        assert!(game.rewind(self.index), "{self}");
        game
    }
}

impl std::fmt::Display for Moment {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (title, seed) = (&self.before.scenario().title, self.playout.game.seed());
        write!(f, "{title}, seed {seed}, action {} ({})", self.index, self.entry.action)
    }
}

pub static PLAYOUTS: LazyLock<Vec<Playout>> = LazyLock::new(|| {
    let games = |(scenario, games): (Arc<Scenario>, u64)| (0..games).map(move |seed| play(scenario.clone(), seed));
    rule_books().flat_map(scenarios).flat_map(games).collect()
});

/// All of them or, for a quick run, the one that `SANDTABLE_RULES` names.
pub fn rule_books() -> impl Iterator<Item = &'static RuleBook> {
    let only = std::env::var("SANDTABLE_RULES").ok();
    assert!(only.as_ref().is_none_or(|id| RuleBook::all().iter().any(|rules| rules.id == id)), "no rule set {only:?}");
    RuleBook::all().iter().copied().filter(move |rules| only.as_ref().is_none_or(|id| rules.id == id))
}

/// A rule set's scenarios, each with how many games to play of it.
fn scenarios(rules: &RuleBook) -> Vec<(Arc<Scenario>, u64)> {
    let valid = |read: Result<_, _>| read.unwrap_or_else(|error| panic!("{error}"));
    let own = files::under("tests/scenarios").into_iter().map(|path| (valid(Scenario::load(&path)), 30));
    let shipped = Shipped::all().into_iter().map(|shipped| (shipped.scenario(), 3));
    // Any cell will do on a plain table, so its options are many and its rules few.
    let seeds = if rules.is_enforced() { 12 } else { 3 };
    let generated = (0..seeds).map(|seed| (valid(Scenario::parse("generated", &rules.generate(seed))), 1));
    let is_its = |(scenario, _): &(Arc<Scenario>, u64)| scenario.rules.id == rules.id;
    let own: Vec<_> = own.filter(is_its).collect();
    let amended = own.iter().flat_map(|(scenario, _)| (0..2).map(|seed| (house::at_random(scenario, seed), 1)));
    own.iter().cloned().chain(shipped.filter(is_its)).chain(generated).chain(amended).collect()
}

/// Every `stride`th action of all the playouts.
pub fn moments(stride: usize) -> impl Iterator<Item = Moment> {
    let all = PLAYOUTS.iter().flat_map(|playout| (0..playout.game.record().len()).map(move |index| (playout, index)));
    all.step_by(stride).map(|(playout, index)| {
        let entry = &playout.game.record()[index];
        let action = playout.game.scenario().action(&entry.action).expect("a recorded action reads back");
        Moment {
            playout,
            index,
            before: &playout.positions[index],
            action,
            entry,
            after: &playout.positions[index + 1],
        }
    })
}

/// Every `stride`th of these moments, for a costly check. The stride must leave some from each of `tests/scenarios`,
/// which between them have every rule set, grid and edition.
pub fn sample(moments: impl Iterator<Item = Moment>, stride: usize) -> Vec<Moment> {
    let sample: Vec<_> = moments.step_by(stride).collect();
    let is_of_attacks = sample.iter().all(|moment| moment.action.verb().kind() == VerbKind::Attack);
    for path in files::under("tests/scenarios") {
        let scenario = Scenario::load(&path).unwrap_or_else(|error| panic!("{error}"));
        let count = sample.iter().filter(|moment| moment.before.scenario().source == scenario.source).count();
        let is_played = rule_books().any(|rules| rules.id == scenario.rules.id);
        let can_have_some = scenario.rules.is_enforced() || !is_of_attacks;
        assert!(count >= FEWEST_SAMPLED || !is_played || !can_have_some, "only {count} moments of {}", path.display());
    }
    sample
}

pub fn new_game(scenario: Arc<Scenario>, seed: u64) -> Game {
    Game::new(scenario, BySide::from_fn(|_| Seat::human()), seed)
}

fn play(scenario: Arc<Scenario>, seed: u64) -> Playout {
    let (mut game, mut chance) = (new_game(scenario, seed), Pcg32::seed_from_u64(!seed));
    let mut positions = vec![game.battle().clone()];
    while game.battle().outcome().is_none() && positions.len() < MOST_ACTIONS {
        let action = choose(game.battle(), &mut chance);
        if let Err(error) = game.play(action) {
            panic!("{}, seed {seed}: {}: {error}", game.scenario().title, action.text(game.scenario()));
        }
        positions.push(game.battle().clone());
    }
    Playout { game, positions }
}

/// Any legal action may be chosen. Verbs get equal chances and moves lean toward the enemy, or the rare rules and the
/// fighting would hardly be reached.
pub fn choose(battle: &Battle, chance: &mut Pcg32) -> Action {
    let (actors, mut whole) = (battle.actors(), battle.options(None));
    // Players who may end the game at any moment must seldom think of it.
    if !battle.scenario().rules.is_enforced() && chance.random_ratio(19, 20) {
        whole.truncate(1);
    }
    let has_a_task = whole.iter().any(|choice| choice.action.verb().kind() == VerbKind::Task);
    let leaning = if has_a_task { 5 } else { 19 };
    let actor = actors.choose(chance).filter(|_| whole.is_empty() || chance.random_ratio(leaning, 20));
    let options = actor.map_or(whole, |&piece| battle.options(Some(piece)));
    let mut verbs: Vec<_> = options.iter().map(|choice| choice.action.verb()).collect();
    verbs.dedup();
    let verb = *verbs.choose(chance).expect("a battle that is not over has an option");
    let actions: Vec<_> = options.iter().map(|choice| choice.action).filter(|action| action.verb() == verb).collect();
    let nearness = |action: &&Action| match action.target() {
        Target::Cell(cell) if verb.kind() == VerbKind::Move => distance_to_enemy(battle, cell),
        Target::Spot(pose) if verb.kind() == VerbKind::Move => millimetres_to_enemy(battle, pose),
        _ => 0,
    };
    *actions.sample(chance, 3).min_by_key(nearness).expect("the verb came from these actions")
}

fn distance_to_enemy(battle: &Battle, from: Cell) -> u16 {
    let (scenario, side) = (battle.scenario(), battle.decision().expect("a side to move").side);
    let cells = scenario.sides[side.enemy()].pieces().filter_map(|piece| battle.place(piece).cell());
    cells.map(|cell| scenario.table.distance(from, cell)).min().unwrap_or(0)
}

fn millimetres_to_enemy(battle: &Battle, from: Pose) -> u16 {
    let enemy = &battle.scenario().sides[battle.decision().expect("a side to move").side.enemy()];
    enemy
        .pieces()
        .filter_map(|piece| battle.place(piece).pose())
        .map(|pose| between(from, pose) as u16)
        .min()
        .unwrap_or(0)
}

/// In millimetres.
pub fn between(one: Pose, other: Pose) -> f64 {
    let ([x, y], [u, v]) = (one.at(), other.at());
    ((x - u) * (x - u) + (y - v) * (y - v)).sqrt()
}

/// Plays up to so many actions, asking of each position all that a front end would.
pub fn play_on(mut battle: Battle, actions: usize, chance: &mut Pcg32) {
    let mut dice = Dice::seeded(chance.random());
    for _ in 0..actions {
        let view = battle.view(Side::First);
        let piece = view.pieces.choose(chance).expect("a scenario has pieces").id;
        let _ = (
            battle.card(piece),
            battle.reach(piece),
            battle.field_of_fire(piece),
            battle.zones(piece),
            battle.group_of(piece),
        );
        if view.outcome.is_some() {
            return;
        }
        let action = choose(&battle, chance);
        let _ = (battle.odds(action), battle.attack_notes(action), battle.propose(action));
        for event in battle.apply(action, &mut dice).expect("a listed action is accepted") {
            event.dispatch(battle.scenario());
        }
    }
}
