//! A program written against the first release, which uses each thing that `docs/library.md` promises.
//!
//! Add to it when the promise grows. If a line of it has to change, the release breaks somebody's program.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use sandtable_rules::{
    Action, ActionError, ApplyError, Army, Battle, BySide, Cell, CellError, Choice, Decision, Dice, Dispatch, Edge,
    Entry, Event, Face, Facing, Fate, Gait, Game, Grid, Manner, Odds, Outcome, PieceId, PieceSetup, PieceView, Place,
    Pose, Problem, Refusal, Reply, Role, RuleBook, SaveError, Scenario, ScenarioError, Seat, Shipped, Side, Table,
    Target, Verb, VerbKind, Verified, View, WantedRoll,
};

type Tried = Result<(), Box<dyn Error>>;

const DUEL: &str = r#"
    format = 1
    title = "Duel"
    briefing = "At dawn."
    rules = "mowabe"
    turns = 12
    table = { grid = "hex", columns = 15, rows = 9 }

    [[side]]
    name = "South"
    edge = "south"
    unit = [{ id = "rifles", name = "Rifles", type = "foot", grade = "green", weapon = "carbine", at = "H6" }]

    [[side]]
    name = "North"
    edge = "north"
    unit = [{ id = "bows", type = "foot", grade = "green", weapon = "bow", at = "H4" }]
"#;

#[test]
fn a_scenario_is_read() -> Tried {
    let scenario: Arc<Scenario> = Scenario::parse("duel.toml", DUEL)?;
    let Scenario { title, briefing, rules, turns, table, sides, pieces, source, .. } = &*scenario;
    assert_eq!((title.as_str(), briefing.as_str(), *turns, source.as_str()), ("Duel", "At dawn.", 12_u16, DUEL));
    assert_eq!((rules.id, rules.title), ("mowabe", "The Scramble for Mowabe"));

    let army @ Army { name, edge, briefing, .. } = &sides[Side::First];
    assert_eq!((name.as_str(), *edge, briefing.as_str()), ("South", Edge::South, ""));
    let rifles: PieceId = scenario.piece_called("rifles")?;
    assert_eq!((army.pieces().next(), rifles.index()), (Some(rifles), 0));
    assert_eq!(scenario.everyone().count(), pieces.len());
    let PieceSetup { id, name, side, kind, role, strength, .. } = scenario.piece(rifles);
    assert_eq!((id.as_str(), name.as_str(), *kind), ("rifles", "Rifles", "foot"));
    assert_eq!((side.enemy().index(), *role, *strength), (1, Role::Unit, 8_u8));

    let (table, cell): (&Table, Cell) = (table, "H6".parse()?);
    assert_eq!((table.grid(), table.columns(), table.rows(), table.size()), (Grid::Hex, 15, 9, None));
    assert_eq!(Cell::new(cell.column(), cell.row()).to_string(), "H6");
    assert!(table.contains(cell) && table.cells().any(|other| other == cell));
    assert!(table.neighbours(cell).iter().all(|&other| table.distance(cell, other) == 1));
    Ok(())
}

#[test]
fn a_mistake_names_its_cause() -> Tried {
    let Err(ScenarioError { problems, .. }) = Scenario::parse("duel.toml", &DUEL.replace("carbine", "pike")) else {
        return Err("it was read".into());
    };
    let Problem { file, line, cause, .. } = &problems[0];
    assert!(file == "duel.toml" && *line == Some(12) && cause.contains("pike"));
    assert!(Scenario::load(Path::new("nowhere.toml")).is_err());
    assert!(matches!("6H".parse::<Cell>(), Err(CellError { .. })));
    assert!(matches!(Scenario::parse("duel.toml", DUEL)?.action("dance rifles"), Err(ActionError { .. })));
    assert!(matches!(Game::from_json("{}"), Err(SaveError::NotASave)));
    Ok(())
}

#[test]
fn an_attack_has_odds_and_wants_dice() -> Tried {
    let scenario = Scenario::parse("duel.toml", DUEL)?;
    let (shot, bows): (Action, _) = (scenario.action("battle rifles bows")?, scenario.piece_called("bows")?);
    let verb: Verb = shot.verb();
    assert_eq!((verb.word(), verb.label(), verb.kind()), ("battle", "Battle", VerbKind::Attack));
    assert_eq!((shot.target(), shot.facing().map(Facing::word)), (Target::Piece(bows), None));
    assert_eq!((shot.party(&scenario).next(), shot.text(&scenario).as_str()), (shot.piece(), "battle rifles bows"));

    let opening = Battle::new(scenario.clone());
    assert!(opening.check(shot).is_err_and(|Refusal { rule, reason, .. }| !rule.is_empty() && !reason.is_empty()));
    let mut battle = opening.supposing(shot);
    let Odds { target, attacker: Fate { destroyed, driven_back, disordered, .. }, .. } = battle.odds(shot)?;
    assert!((target.loss[0] - 4.0 / 9.0).abs() < 1e-9 && target.expected_loss() > 0.0);
    assert_eq!(destroyed + driven_back + disordered, 0.0);

    let Err(ApplyError::DiceWanted(WantedRoll { count, sides, purpose, side, .. })) =
        battle.apply_quietly(shot, &mut Dice::given([]))
    else {
        return Err("it rolled nothing".into());
    };
    assert_eq!((count, sides, purpose.is_empty(), side), (2, 6, false, Side::First));
    let misread = battle.apply_quietly(shot, &mut Dice::given([7, 1, 1]));
    assert!(matches!(misread, Err(ApplyError::NoSuchFace { face: 7, sides: 6, .. })));
    let events = battle.apply(shot, &mut Dice::given([1, 6]))?;
    assert!(matches!(events[0], Event::Attacked { target, manner: Manner::Fire, .. } if target == bows));
    let pips = |event: &Event| match event {
        Event::Rolled { faces, .. } => faces.iter().map(|&Face { pips, .. }| pips).collect(),
        _ => Vec::new(),
    };
    assert_eq!(events.iter().flat_map(pips).collect::<Vec<_>>(), [1, 6]);
    let mut told = events.iter().filter_map(|event| event.dispatch(&scenario));
    assert!(told.any(|Dispatch { text, rule, .. }| !text.is_empty() && rule.is_some()));
    Ok(())
}

#[test]
fn a_battle_is_looked_at() -> Tried {
    let battle = Battle::new(Scenario::parse("duel.toml", DUEL)?);
    let (rifles, cell) = (battle.scenario().piece_called("rifles")?, "H6".parse()?);
    assert_eq!((battle.place(rifles), battle.place(rifles).cell()), (Place::At(cell), Some(cell)));
    assert!(battle.place(rifles).is_on_the_table() && battle.place(rifles).pose().is_none());
    assert!(battle.reach(rifles).contains(&"H5".parse()?) && battle.sight(cell).contains(&"H4".parse()?));

    let View { turn, active, phase, pieces, outcome, .. } = battle.view(Side::Second);
    assert_eq!((turn, active, phase.is_empty(), outcome), (battle.turn(), Side::First, false, None));
    let PieceView { id, side, name, role, place, facing, strength, full_strength, markers, .. } = &pieces[0];
    assert_eq!((*id, *side, name.as_str(), *role), (rifles, Side::First, "Rifles", Role::Unit));
    assert_eq!((*place, *facing, strength), (Place::At(cell), battle.facing(rifles), full_strength));
    assert_eq!(markers, &["green"]);
    assert_eq!(Pose::new([10.0, 20.0], 90.0).map(|pose| (pose.at(), pose.degrees())), Some(([10.0, 20.0], 90.0)));
    Ok(())
}

#[test]
fn a_game_is_played_undone_saved_and_replayed() -> Tried {
    let seats = BySide::from_fn(|side| if side == Side::BOTH[0] { Seat::human() } else { Seat::new("recruit") });
    let mut game = Game::new(Scenario::parse("duel.toml", DUEL)?, seats, 7);
    let begin = game.battle().options(None)[0].action;
    let Entry { side, action, dice, events, .. } = game.play_with(begin, &mut Dice::seeded(7))?;
    assert!(*side == Side::First && action == "begin" && !dice.is_empty());
    assert!(events.iter().any(|event| matches!(event, Event::TurnBegan { turn: 1, .. })));

    while let Some(Decision { standing, .. }) = game.battle().decision() {
        let piece = game.battle().actors().first().copied();
        let Some(&Choice { action, .. }) = game.battle().options(piece).last() else { break };
        assert!(standing.is_none_or(|(Reply { word, label, .. }, _)| !word.is_empty() && !label.is_empty()));
        game.play(standing.map_or(action, |(_, answer)| answer))?;
    }
    let Outcome { winner, at_limit, reason, rule, .. } = game.battle().outcome().ok_or("it is not over")?;
    assert!((winner.is_some() || *at_limit) && !reason.is_empty() && !rule.is_empty());
    let mut events = game.record().iter().flat_map(|entry| &entry.events);
    assert!(events.any(|event| matches!(event, Event::Moved { gait: Gait::March, .. })));
    assert!(events.any(|event| matches!(event, Event::Ended { .. })));

    let folder = tempfile::tempdir()?;
    game.save(&folder.path().join("duel.json"))?;
    let mut loaded = Game::load(&folder.path().join("duel.json"))?;
    assert_eq!((loaded.to_json(), loaded.verify()?, loaded.seed()), (game.to_json(), Verified::Replayed, 7));
    let BySide([person, Seat { player, name, .. }]) = loaded.seats();
    assert!(person.is_human() && player == "recruit" && name.is_empty() && loaded.scenario().title == "Duel");
    let point = loaded.undo_point(true).ok_or("there is nothing to undo")?;
    assert!(loaded.rewind(point) && loaded.battle().outcome().is_none());
    Ok(())
}

#[test]
fn a_game_goes_to_another_thread_and_its_events_say_what_happened() -> Tried {
    let mut seen = BTreeSet::new();
    for id in ["first-patrol", "harrowby-toll", "pump-nine"] {
        let scenario = Shipped::find(id).ok_or(id)?.scenario();
        let game = Arc::new(Game::new(scenario, BySide::from_fn(|_| Seat::human()), 1));
        let game = std::thread::spawn(move || played_out(Game::clone(&game))).join().map_err(|_| id)??;
        let is_here = |piece: &PieceId| piece.index() < game.scenario().pieces.len();
        for event in game.record().iter().flat_map(|entry| &entry.events) {
            let (kind, is_sound) = match event {
                Event::Placed { piece, from, to, .. } => ("placed", is_here(piece) && from != to),
                Event::Shifted { moves, .. } => ("shifted", moves.iter().all(|(piece, _)| is_here(piece))),
                Event::Turned { piece, facing, .. } => ("turned", is_here(piece) && !facing.word().is_empty()),
                Event::Hit { piece, loss, rule, .. } => ("hit", is_here(piece) && *loss > 0 && !rule.is_empty()),
                Event::Scored { side, rule, .. } => ("scored", Side::BOTH.contains(side) && !rule.is_empty()),
                _ => continue,
            };
            assert!(is_sound, "{event:?}");
            seen.insert(kind);
        }
    }
    assert_eq!(Vec::from_iter(seen), ["hit", "placed", "scored", "shifted", "turned"]);
    Ok(())
}

/// It attacks when it can, and otherwise takes each option in turn.
fn played_out(mut game: Game) -> Result<Game, ApplyError> {
    while game.battle().outcome().is_none() && game.record().len() < 2000 {
        let (battle, nth) = (game.battle(), game.record().len());
        let pieces = battle.actors().into_iter().map(Some).chain([None]);
        let actions: Vec<_> = pieces.flat_map(|piece| battle.options(piece)).map(|choice| choice.action).collect();
        let attack = actions.iter().find(|action| action.verb().kind() == VerbKind::Attack);
        game.play(*attack.unwrap_or(&actions[nth * 31 % actions.len()]))?;
    }
    Ok(game)
}

#[test]
fn scenarios_are_shipped_and_generated() -> Tried {
    assert!(Shipped::all().into_iter().any(|shipped| shipped.id() == "first-patrol"));
    assert_eq!(Shipped::find("first-patrol").ok_or("it is gone")?.scenario().title, "First Patrol");
    for id in ["mowabe", "brigadier", "french-indian", "scailand", "ww2", "colonial", "squads", "plain"] {
        let rules: &RuleBook = RuleBook::all().iter().find(|rules| rules.id == id).ok_or(id)?;
        assert_eq!(Scenario::parse("generated", &rules.generate(1))?.rules.id, id);
    }
    Ok(())
}
