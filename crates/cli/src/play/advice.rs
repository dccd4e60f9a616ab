//! What a player can do now, written as he would type it.

use sandtable_rules::internal::Aim;
use sandtable_rules::{Action, Battle, Cell, Choice, PieceId, Place, Scenario, Target, Verb, VerbKind, View};

use super::ruler;
use crate::cells::listed;
use crate::columns::Columns;
use crate::odds;
use crate::words::{either, wrapped};

/// So few choices are listed without being asked for.
const FEW: usize = 6;
/// The room for such as `move PIECE CELL [FACING]` in a list.
const WIDEST_FORM: usize = 28;
const SPOTS: &str = "X,Y is in millimetres east and south of the top left corner; a piece's name there means toward that \
    piece. DEGREES is clockwise from north; leave it out to keep the present facing. If a move is not quite legal, you \
    are shown the nearest that is, and ok plays it.";

/// The prompt, with the scenario's hint and the answers.
pub fn task(battle: &Battle, view: &View, hint: Option<String>) -> String {
    let Some(prompt) = &view.prompt else { return String::new() };
    let stop = if prompt.task.ends_with('?') { "" } else { "." };
    let task = format!("{}: {}{stop} {}", battle.scenario().sides[prompt.side].name, prompt.task, prompt.detail);
    let hint = hint.map(|hint| wrapped(&format!("Hint: {hint}"), "")).unwrap_or_default();
    wrapped(&task, "") + &hint + &answers(battle, view)
}

/// Those that can act, and that the view knows of.
fn actors(battle: &Battle, view: &View) -> Vec<PieceId> {
    battle.actors().into_iter().filter(|piece| view.pieces[piece.index()].place != Place::Unknown).collect()
}

/// The actions themselves if they are few, and otherwise their verbs.
pub fn answers(battle: &Battle, view: &View) -> String {
    let pieces = actors(battle, view).into_iter().map(Some).chain([None]);
    let choices: Vec<_> = pieces.flat_map(|piece| battle.options(piece)).take(FEW + 1).collect();
    if choices.len() <= FEW { one_by_one(battle, &choices) } else { by_verb(battle, view) }
}

/// `?`
pub fn who_can_act(battle: &Battle, view: &View) -> String {
    let (scenario, actors) = (battle.scenario(), actors(battle, view));
    let mut pieces = Columns::bare();
    for &piece in &actors {
        let spot = battle.place(piece).pose().map(|pose| ruler::place(scenario.piece(piece).footprint, pose));
        let cell = battle.place(piece).cell().map(|cell| cell.to_string()).or(spot).unwrap_or_default();
        let verbs: Vec<_> = verbs(&battle.options(Some(piece))).into_iter().map(Verb::word).collect();
        pieces.row([&scenario.piece(piece).id, &scenario.piece(piece).name, &cell, &verbs.join(", ")]);
    }
    let mut text = String::new();
    if let Some((&piece, choice)) =
        actors.first().and_then(|piece| Some((piece, *battle.options(Some(*piece)).first()?)))
    {
        let (id, example) = (&scenario.piece(piece).id, choice.action.text(scenario));
        text +=
            &format!("These can act:\n{pieces}Type \"? {id}\" for a piece's actions, or one such as \"{example}\".\n");
    }
    let endings = battle.options(None);
    if !endings.is_empty() {
        text += &format!("{}:\n{}", if actors.is_empty() { "Type" } else { "Or type" }, one_by_one(battle, &endings));
    }
    text
}

/// `? PIECE`: actions that differ only in their cell and facing share a line.
pub fn actions_of(battle: &Battle, piece: PieceId) -> String {
    let (scenario, choices) = (battle.scenario(), battle.options(Some(piece)));
    if choices.is_empty() {
        return "It cannot act now.\n".into();
    }
    let (to_cells, others): (Vec<Choice>, Vec<_>) = choices.iter().partition(|choice| cell_of(choice).is_some());
    let terms = |choice: &Choice| (choice.action.verb(), choice.attacks_after, choice.activation);
    let mut text = String::from("It can:\n");
    for verb in verbs(&to_cells) {
        let of_verb = || to_cells.iter().filter(|choice| choice.action.verb() == verb);
        let mut kinds = distinct(of_verb().map(terms));
        kinds.sort_by_key(|&(_, attacks_after, roll)| (!attacks_after, roll.map(|roll| roll.needs)));
        let facing = if of_verb().any(|choice| choice.action.facing().is_some()) { " [FACING]" } else { "" };
        for kind @ (_, attacks_after, roll) in kinds {
            let cells = listed(distinct(of_verb().filter(|choice| terms(choice) == kind).filter_map(cell_of)));
            let roll = roll.map(|roll| format!(", {}", odds::activation(roll))).unwrap_or_default();
            let then = match attacks_after {
                true => ", and may still attack",
                false if of_verb().any(|choice| choice.attacks_after) => ", and not attack",
                false => "",
            };
            let id = &scenario.piece(piece).id;
            text += &if of_verb().all(|choice| is_a_turn(battle, choice)) {
                format!("  {} {id} FACING{roll}{then}\n", verb.word())
            } else {
                format!("  {} {id} CELL{facing}{roll}{then}\n{}", verb.word(), wrapped(&cells, "      "))
            };
        }
    }
    if to_cells.iter().any(|choice| choice.action.facing().is_some()) {
        let words: Vec<_> = scenario.table.facings().iter().map(|facing| facing.word()).collect();
        text += &format!("    FACING is {}; leave it out to keep the present one\n", either(&words));
    }
    text += &one_by_one(battle, &others);
    if others.iter().any(|choice| choice.action.verb().aim() == Aim::Spot) {
        text += "Those spots are a sample: any other legal one will do.\n";
    }
    let group: Vec<_> = battle.group_of(piece).into_iter().map(|piece| scenario.piece(piece).id.as_str()).collect();
    if group.len() > 1 {
        text += &format!("Its whole group is {}, or {}+ for short.\n", group.join("+"), group[0]);
    }
    text
}

/// It only changes the piece's facing, so its cell goes without saying.
fn is_a_turn(battle: &Battle, choice: &Choice) -> bool {
    let cell = choice.action.piece().and_then(|piece| battle.place(piece).cell());
    choice.action.facing().is_some() && cell_of(choice) == cell
}

fn cell_of(choice: &Choice) -> Option<Cell> {
    if let Target::Cell(cell) = choice.action.target() { Some(cell) } else { None }
}

/// `help`
pub fn commands(scenario: &Scenario) -> String {
    let (mut commands, is_free) = (Columns::bare(), scenario.table.size().is_some());
    for (command, purpose) in [
        ("?", "who can act now"),
        ("? PIECE", "a piece's card and its actions, with the odds of each attack"),
        (if is_free { "? X,Y" } else { "? CELL" }, "the ground there"),
        ("map", "the table and the score"),
        ("pieces", "both armies"),
        ("briefing", "the scenario and its objectives"),
        ("secrets", "your secret orders, if you have any"),
        ("hint", "what the general would do, and why"),
        ("undo", "take back your last action"),
        ("save [FILE]", "write the game to a file, which `play FILE` resumes"),
        ("quit", "leave the game"),
    ] {
        commands.row([&command, &purpose]);
    }
    let mut actions = Columns::bare();
    for &verb in scenario.rules.verbs {
        actions.row([&format!("{}{}", verb.word(), parts(verb.aim())), &meaning(verb)]);
    }
    let (names, spots) = if is_free {
        ("its id or its letters on the map", wrapped(SPOTS, ""))
    } else {
        ("its id, its letters on the map or its cell", String::new())
    };
    format!("Commands:\n{commands}Actions, naming a piece by {names}:\n{actions}{spots}")
}

fn verbs(choices: &[Choice]) -> Vec<Verb> {
    distinct(choices.iter().map(|choice| choice.action.verb()))
}

/// Each once, in the order that they first come.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

/// The pieces that can use a verb now.
pub fn able(battle: &Battle, view: &View, verb: Verb) -> Vec<PieceId> {
    actors(battle, view).into_iter().filter(|&piece| verbs(&battle.options(Some(piece))).contains(&verb)).collect()
}

pub fn verbs_now(battle: &Battle, view: &View) -> Vec<Verb> {
    let pieces = actors(battle, view).into_iter().map(Some).chain([None]);
    verbs(&pieces.flat_map(|piece| battle.options(piece)).collect::<Vec<_>>())
}

/// Each verb that can be used now, and the pieces that can use it.
fn by_verb(battle: &Battle, view: &View) -> String {
    let mut list = Columns::bare();
    for &verb in battle.scenario().rules.verbs {
        let able = able(battle, view, verb);
        let ids: Vec<_> = able.iter().map(|&piece| battle.scenario().piece(piece).id.as_str()).collect();
        let choices = able.iter().flat_map(|&piece| battle.options(Some(piece)));
        let only_turns = choices.filter(|choice| choice.action.verb() == verb).all(|choice| is_a_turn(battle, &choice));
        let mut form = format!("{}{}", verb.word(), if only_turns { " PIECE FACING" } else { parts(verb.aim()) });
        // Indented by as much as the widest form takes, so that the lines fit beside it.
        for line in wrapped(&ids.join(", "), &" ".repeat(WIDEST_FORM)).lines() {
            list.row([&std::mem::take(&mut form), &line.trim_start()]);
        }
    }
    for Choice { action, .. } in battle.options(None) {
        list.row([&action.text(battle.scenario()), &meaning(action.verb())]);
    }
    list.to_string()
}

fn one_by_one(battle: &Battle, choices: &[Choice]) -> String {
    let standing = battle.decision().and_then(|decision| decision.standing).map(|(_, action)| action);
    let mut list = Columns::bare();
    for &Choice { action, activation, .. } in choices {
        let what = battle
            .odds(action)
            .map_or_else(|_| effect(battle, action), |odds| odds::in_brief(battle.scenario(), action, &odds));
        let usual = if standing == Some(action) { " (the usual choice)" } else { "" };
        let roll = activation.map(|roll| format!("{} ", odds::activation(roll))).unwrap_or_default();
        list.row([&action.text(battle.scenario()), &format!("{roll}{what}{usual}").trim()]);
    }
    let forfeits = choices.iter().any(|choice| choice.forfeits && choice.action.verb().kind() == VerbKind::Attack);
    list.to_string() + if forfeits { "An attack ends the moves, so move your other pieces first.\n" } else { "" }
}

/// What the rules say that it would cost or do, or else what its verb means.
fn effect(battle: &Battle, action: Action) -> String {
    let proposal = battle.propose(action);
    match ruler::cost(battle.scenario(), &proposal) {
        cost if cost.is_empty() || proposal.action != action => meaning(action.verb()),
        cost => cost,
    }
}

/// A verb's label, unless that only repeats the verb.
fn meaning(verb: Verb) -> String {
    Some(verb.label().to_lowercase()).filter(|label| label.replace(' ', "-") != verb.word()).unwrap_or_default()
}

fn parts(aim: Aim) -> &'static str {
    match aim {
        Aim::Pose => " PIECE CELL [FACING]",
        Aim::Spot => " PIECE X,Y [DEGREES]",
        Aim::Cell => " PIECE CELL",
        Aim::Piece => " PIECE TARGET",
        Aim::Itself => " PIECE",
        Aim::Dice => " [3d6]",
        _ => "",
    }
}
