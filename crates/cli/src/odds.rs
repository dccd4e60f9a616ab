//! `odds`: what one attack may do.

use sandtable_rules::internal::{Activation, Measure, alike};
use sandtable_rules::{Action, Battle, Fate, Odds, PieceId, RuleBook, Scenario, Target, Verb, VerbKind};

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::words::{counted, percent, suggestion};
use crate::{Failure, Output, arguments, open};

/// The length of the bar for a certainty.
const BAR: f64 = 30.0;

pub fn run(request: &arguments::Odds, output: Output) -> Result<(), Failure> {
    let scenario = open::ruled_scenario(&request.scenario)?;
    let pieces = [scenario.piece_called(&request.attacker)?, scenario.piece_called(&request.target)?];
    let attack = verb(&scenario, request.attack.as_deref())?.on(pieces[0], pieces[1]);
    let battle = Battle::new(scenario).supposing(attack);
    let odds = battle.odds(attack)?;
    output.result(&odds, || in_full(&battle, attack, pieces, &odds))
}

/// The odds in a line, for a list of attacks.
pub fn in_brief(scenario: &Scenario, attack: Action, odds: &Odds) -> String {
    let disorders = format!("leaves {}", scenario.rules.disorder);
    let harm = |fate: &Fate| 1.0 - fate.loss.first().unwrap_or(&0.0);
    let chances = [
        ("destroys", odds.target.destroyed),
        ("drives back", odds.target.driven_back),
        (&disorders, odds.target.disordered),
        ("own losses", harm(&odds.attacker)),
    ];
    let chances = chances.iter().filter(|(_, chance)| *chance > 1e-9);
    let chances = chances.map(|(what, chance)| format!("{what} {}", percent(*chance)));
    let is_whole = matches!(attack.target(), Target::Piece(target) if is_one_model(scenario, target));
    let average = (!is_whole).then(|| format!("inflicts {:.1} on average", odds.target.expected_loss()));
    let parts: Vec<_> = average.into_iter().chain(chances).collect();
    if parts.is_empty() { "does no harm".into() } else { parts.join(", ") }
}

/// It has no strength to lose but itself.
fn is_one_model(scenario: &Scenario, piece: PieceId) -> bool {
    scenario.piece(piece).strength <= 1 && scenario.piece(piece).measure == Measure::Hits
}

/// "on 3+ (66.7%)".
pub fn activation(roll: Activation) -> String {
    format!("on {}+{} ({})", roll.needs, if roll.rerolls { " with a re-roll" } else { "" }, percent(roll.chance()))
}

fn verb(scenario: &Scenario, kind: Option<&str>) -> Result<Verb, Failure> {
    let attacks = || scenario.rules.verbs.iter().copied().filter(|verb| verb.kind() == VerbKind::Attack);
    attacks().find(|verb| kind.is_none_or(|kind| alike(kind, verb.word()))).ok_or_else(|| {
        let (kind, valid) = (kind.unwrap_or_default(), attacks().map(Verb::word).collect::<Vec<_>>());
        Failure::Refused(format!("{} has no attack \"{kind}\"{}", scenario.rules.title, suggestion(kind, &valid)))
    })
}

fn in_full(battle: &Battle, attack: Action, pieces: [PieceId; 2], odds: &Odds) -> String {
    let attacker = &battle.scenario().piece(pieces[0]).name;
    let notes = battle.attack_notes(attack).map_or_else(String::new, |notes| {
        let lines: String = notes.lines.iter().map(|line| format!("  {line}\n")).collect();
        format!("{attacker}: {}\n{lines}\n", notes.title)
    });
    let rules = battle.scenario().rules;
    let is_safe =
        odds.attacker.loss.len() < 2 && endings(&odds.attacker, rules).iter().all(|(_, chance)| *chance == 0.0);
    let risk =
        if is_safe { format!("No risk to {attacker}.\n") } else { table(battle.scenario(), pieces[0], &odds.attacker) };
    let choice = battle.options(attack.piece()).into_iter().find(|choice| choice.action == attack);
    let roll = choice.and_then(|choice| choice.activation).map_or_else(String::new, |roll| {
        format!("The attack is made {}; these odds suppose that it is.\n\n", activation(roll))
    });
    format!("{notes}{roll}{}\n{risk}", table(battle.scenario(), pieces[1], &odds.target))
}

fn endings(fate: &Fate, rules: &RuleBook) -> [(&'static str, f64); 3] {
    [("destroyed", fate.destroyed), ("driven back", fate.driven_back), (rules.disorder, fate.disordered)]
}

fn table(scenario: &Scenario, piece: PieceId, fate: &Fate) -> String {
    let (name, rules, is_whole) = (scenario.piece(piece).name.as_str(), scenario.rules, is_one_model(scenario, piece));
    let mut table = Columns::headed([(name, Left), ("Chance", Right), ("", Left)]);
    let mut row = |what: &str, chance: f64| {
        table.row([&what, &percent(chance), &"█".repeat((chance * BAR).round() as usize)]);
    };
    for (loss, &chance) in fate.loss.iter().enumerate() {
        let what = match (loss, scenario.piece(piece).measure) {
            (0, _) if is_whole => "survives".into(),
            _ if is_whole => continue,
            (0, _) => "no loss".into(),
            (_, Measure::Hits) => format!("takes {}", counted(loss, "hit")),
            _ => format!("loses {}", counted(loss, "figure")),
        };
        row(&what, chance);
    }
    for (what, chance) in endings(fate, rules).into_iter().filter(|(_, chance)| *chance > 0.0) {
        row(what, chance);
    }
    if !is_whole {
        table.row([&"average loss", &format!("{:.2}", fate.expected_loss()), &""]);
    }
    table.to_string()
}
