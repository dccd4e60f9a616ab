//! What a war waits for, and the commands that give it.

use std::path::Path;
use std::sync::Arc;

use sandtable_rules::internal::{CallUp, Effort, Fixture, Order, Step, War};
use sandtable_rules::{Battle, BySide, Scenario, Side};

use super::story::{self, paragraphs};
use super::{files, front, picks};
use crate::Failure;
use crate::columns::Align::Left;
use crate::columns::Columns;
use crate::map::Map;
use crate::words::{for_the_shell, wrapped};

/// Ends the output of the other commands.
pub fn in_brief(war: &War, save: &Path) -> String {
    let save = for_the_shell(save.display());
    let see = |what: &str| commands([(format!("campaign next {save}"), what.into())]);
    match war.step() {
        &Step::Order(side) if war.seats()[side].is_human() => orders(war, side, &save),
        &Step::Order(side) => {
            format!("It is the turn of {}.\n{}", war.campaign().sides[side].called, see("lets the computer take it"))
        }
        Step::Muster(call_up) => muster(war, call_up) + &see("shows the table, the dice and the types to pick from"),
        Step::Battle(fixture) => announcement(fixture) + &see("shows it, and the ways to fight it"),
        _ => story::verdict(war),
    }
}

/// `campaign next`, which may have `written` the battle to a file.
pub fn in_full(war: &War, file: &Path, written: Option<&Path>) -> String {
    let save = for_the_shell(file.display());
    match war.step() {
        Step::Order(_) => paragraphs([front::map(war), in_brief(war, file)]),
        Step::Muster(call_up) => {
            let choose =
                commands([(format!("campaign pick {save}"), "takes the suggestion, or type your own:".into())]);
            let own = format!("  sandtable-cli campaign pick {save} {}\n", picks::as_typed(call_up));
            paragraphs([muster(war, call_up), table(&call_up.preview), picks::offer(war, call_up), choose + &own])
        }
        Step::Battle(fixture) if written.is_some() => announcement(fixture) + &ways_to_fight(war, &save, written),
        Step::Battle(fixture) => paragraphs([
            announcement(fixture),
            wrapped(&fixture.scenario.briefing, ""),
            table(&fixture.scenario),
            forces(fixture),
            if war.campaign().press().is_some() { positions(fixture) } else { String::new() },
            ways_to_fight(war, &save, None),
        ]),
        _ => story::verdict(war),
    }
}

/// The refusal of a command that needs a battle, when the war waits for something else.
pub fn no_battle(war: &War, save: &Path) -> Failure {
    let save = for_the_shell(save.display());
    Failure::Refused(match war.step() {
        Step::Order(_) => format!("there is no battle until an attack is ordered (W3); see `campaign next {save}`"),
        Step::Muster(_) => format!("there is no battle until the forces are picked (W5); see `campaign next {save}`"),
        _ => format!("the campaign is over; `campaign undo {save}` takes back its last result"),
    })
}

fn orders(war: &War, side: Side, save: &str) -> String {
    let is_affordable =
        |effort| war.orders().iter().any(|order| matches!(order, Order::Attack(_, it) if *it == effort));
    let attacks = [(Effort::Limited, "", "a limited"), (Effort::AllOut, " --all-out", "an all-out")];
    let attacks = attacks.into_iter().filter(|(effort, ..)| is_affordable(*effort)).map(|(effort, flag, kind)| {
        (format!("campaign attack {save} SQUARE{flag}"), format!("{kind} attack, for {} tonnes", effort.cost()))
    });
    let ends = |mut war: War| war.order(Order::Pass).is_ok() && war.ending().is_some();
    let pass =
        if ends(war.clone()) { "a pass, which ends the campaign" } else { "a pass; two in turn end the campaign" };
    let commands = commands(attacks.chain([(format!("campaign pass {save}"), pass.into())]));
    let called = &war.campaign().sides[side].called;
    format!("It is the turn of {called} to pass, or to attack one of these:\n{}\n{commands}", front::targets(war))
}

fn muster(war: &War, call_up: &CallUp) -> String {
    let (sides, attack) = (&war.campaign().sides, call_up.attack);
    let (name, attacker) = (&sides[call_up.side].name, &sides[attack.attacker].called);
    let effort = if attack.effort == Effort::Limited { "limited" } else { "all-out" };
    let (units, place) = (call_up.suggestion.units.len(), format!("{} ({})", call_up.place, attack.square));
    let task = if call_up.side == attack.attacker {
        let edge = call_up.preview.sides[call_up.side].edge.word();
        format!("pick {units} units for the {effort} attack on {place}, from the {edge}")
    } else {
        format!("pick {units} units and an edge, to hold {place} against the {effort} attack by {attacker}")
    };
    wrapped(&format!("{name}: {task}."), "")
}

fn announcement(fixture: &Fixture) -> String {
    let Fixture { number, occasion, place, why, .. } = fixture;
    wrapped(&format!("Battle {number} is the {} at {place}. {why}", occasion.name()), "")
}

fn table(scenario: &Arc<Scenario>) -> String {
    Map::new(scenario, &Battle::new(scenario.clone()).view(Side::First)).draw(|_| true)
}

fn forces(fixture: &Fixture) -> String {
    let scenario = &fixture.scenario;
    paragraphs(Side::BOTH.map(|side| {
        let mut table = Columns::headed([(&scenario.sides[side].name, Left), ("Type", Left), ("Id", Left)]);
        for piece in scenario.sides[side].pieces().map(|piece| scenario.piece(piece)) {
            table.row([&piece.name, &piece.kind, &piece.id]);
        }
        table.to_string()
    }))
}

fn positions(fixture: &Fixture) -> String {
    let placed = |name: &str| {
        let features = fixture.scenario.terrain.iter().filter(|feature| feature.name.as_deref() == Some(name));
        let cell = features.flat_map(|feature| &feature.cells).min();
        cell.map_or_else(|| name.into(), |cell| format!("{name} ({cell})"))
    };
    match &fixture.positions().into_iter().map(placed).collect::<Vec<_>>()[..] {
        [] => String::new(),
        positions => {
            wrapped(&format!("Positions for a glorious action or a valiant defence: {}.", positions.join(", ")), "")
        }
    }
}

fn ways_to_fight(war: &War, save: &str, written: Option<&Path>) -> String {
    let Some(fixture) = war.fixture() else { return String::new() };
    let game = written.filter(|file| files::is_for_a_game(file)).map(Path::to_path_buf);
    let game = for_the_shell(game.unwrap_or_else(|| crate::open::unused_name("battle")).display());
    let BySide([first, second]) = war.seats();
    let start = match written {
        None => vec![format!("campaign next {save} -o {game}"), format!("play {game} --save {game}")],
        Some(file) if files::is_for_a_game(file) => vec![format!("play {game} --save {game}")],
        Some(file) => {
            let (file, players) = (for_the_shell(file.display()), format!("{},{}", first.player, second.player));
            vec![format!("play {file} --players {players} --seed {} --save {game}", fixture.seed)]
        }
    };
    let play = start.into_iter().chain([format!("campaign record {save} {game}")]);
    let play = commands(play.map(|command| (command, String::new())));
    let verb = if war.game().is_some() && written.is_none_or(files::is_for_a_game) { "go on with" } else { "play" };
    let losses = if war.campaign().press().is_some() { " --lost SIDE=N,UNIT" } else { "" };
    let scenario = (format!("campaign next {save} -o FILE.toml"), "writes the scenario".into());
    let otherwise = commands(
        [
            (format!("campaign record {save} --computer"), "the computer fights it".into()),
            (format!("campaign record {save} --winner SIDE{losses}"), "from a real table; see --help".into()),
        ]
        .into_iter()
        .chain(written.is_none().then_some(scenario)),
    );
    format!("To {verb} it here:\n{play}Or:\n{otherwise}")
}

/// Each with its purpose.
fn commands(commands: impl IntoIterator<Item = (String, String)>) -> String {
    let mut list = Columns::bare();
    commands.into_iter().for_each(|(command, purpose)| list.row([&format!("sandtable-cli {command}"), &purpose]));
    list.to_string()
}
