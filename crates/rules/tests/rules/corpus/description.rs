//! What a file holds, a fact to a line. The stored descriptions are never rewritten, so this says nothing that a release
//! is free to change: no wording, no art, and nothing that a generator or the opponent chooses.

use std::fmt::Display;

use sandtable_rules::internal::{BattleResult, Campaign, Episode, Fixture, Goal, Livery, Occasion, Step, War};
use sandtable_rules::{BySide, Game, PieceId, Place, Scenario, Seat, Side};

fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join("; "))
}

/// Nothing, or a label and a value to go on the end of a line.
fn detail(label: &str, value: Option<impl Display>) -> String {
    value.map(|value| format!(", {label} {value}")).unwrap_or_default()
}

fn side(side: Side) -> &'static str {
    ["first", "second"][side.index()]
}

fn ids(scenario: &Scenario, piece: Option<PieceId>) -> Option<&str> {
    piece.map(|piece| scenario.piece(piece).id.as_str())
}

fn livery(livery: Livery) -> String {
    let colours = livery.uniform.colours().map(|(part, colour)| detail(part, Some(colour.hex())));
    let flag = livery.flag.map(|flag| {
        // A flag with no trim may be in the side's usual colours, which are art.
        let colours = flag.trim.into_iter().flat_map(|trim| [flag.field, flag.device, trim]);
        format!("{} {}", flag.pattern.word(), list(colours.map(|colour| colour.hex())))
    });
    colours.chain([detail("flag", flag), detail("figures", livery.figures)]).collect()
}

pub fn house_rules(scenario: &Scenario) -> Vec<String> {
    let types =
        scenario.rules.additions().iter().map(|new| format!("new {} {}, like {}", new.group, new.word, new.model));
    let numbers = scenario.settings().into_iter().filter(|setting| setting.is_changed()).map(|setting| {
        let subject = setting.subject.map(|(group, word)| format!("{group} {word} ")).unwrap_or_default();
        format!("house rule: {subject}{} = {}", setting.key, list(setting.present.0))
    });
    let mut lines: Vec<_> = types.chain(numbers).collect();
    lines.sort();
    lines
}

pub fn army(scenario: &Scenario, of: Side) -> Vec<String> {
    let army = &scenario.sides[of];
    let pieces = army.pieces().map(|piece| scenario.piece(piece)).map(|piece| {
        let name = Some(&piece.name).filter(|name| scenario.source.contains(&format!("name = \"{name}\"")));
        let own = Some(piece.livery).filter(|own| own.uniform != army.livery.uniform).map(livery).unwrap_or_default();
        format!("  {}: {}{}{own}{}", piece.id, piece.kind, detail("named", name), detail("arrives", piece.arrives))
    });
    [format!("{} side: {}{}", side(of), army.name, livery(army.livery))].into_iter().chain(pieces).collect()
}

pub fn scenario(scenario: &Scenario) -> Vec<String> {
    let (table, edges) = (&scenario.table, list(scenario.sides.0.iter().map(|army| army.edge.word())));
    let size = table.size().map_or_else(|| list([table.columns(), table.rows()]), list);
    let mut lines = vec![
        format!("scenario: {}, under {}, for {} turns", scenario.title, scenario.rules.id, scenario.turns),
        format!("table: {} {size}, with the sides at {edges}", table.grid().word()),
    ];
    lines.extend(house_rules(scenario));
    for feature in &scenario.terrain {
        let points = list(feature.points.iter().map(|[x, y]| format!("{x:.1} {y:.1}")));
        let extent = if table.size().is_some() { points } else { list(&feature.cells) };
        let (name, width) = (detail("named", feature.name.as_ref()), detail("width", feature.width));
        lines.push(format!("terrain: {} {extent}{name}{width}", feature.kind.word));
    }
    lines.extend(Side::BOTH.into_iter().flat_map(|of| army(scenario, of)));
    lines.extend(scenario.objectives.iter().map(|objective| match &objective.goal {
        Goal::Hold { cells, features, need, at_once, .. } => {
            let ground = if table.size().is_some() { list(features) } else { list(cells) };
            format!("objective: {} to hold {need} of {ground}, at once {at_once}", side(objective.side))
        }
        Goal::Exit { edge, units, .. } => {
            format!("objective: {} to take {units} off {}", side(objective.side), edge.word())
        }
        _ => "objective: of a later kind".into(),
    }));
    for phase in &scenario.plan {
        lines.push(format!("plan: {} {:?}", phase.name, phase.text));
        for it in &phase.markings {
            let whose = detail("of", it.side.map(side)) + &detail("for", ids(scenario, it.piece));
            lines.push(format!(
                "  {} {}{whose}{} {:?}",
                it.kind.word(),
                list(&it.spots),
                detail("facing", it.degrees),
                it.text
            ));
        }
    }
    lines
}

fn place(scenario: &Scenario, place: Place) -> String {
    match place {
        Place::At(cell) => format!("at {cell}"),
        Place::Aloft(cell) => format!("above {cell}"),
        Place::Posed(pose) => format!("at {:.1} {:.1}, facing {:.2}", pose.at()[0], pose.at()[1], pose.degrees()),
        Place::Aboard(carrier) => format!("aboard {}", scenario.piece(carrier).id),
        place => serde_json::json!(place).as_str().unwrap_or("elsewhere").into(),
    }
}

fn players(seats: &BySide<Seat>, seed: u64) -> String {
    format!("players: {}, seed {seed}", list(seats.0.iter().map(|seat| format!("{} {:?}", seat.player, seat.name))))
}

pub fn game(game: &Game) -> Vec<String> {
    let (battle, view, record) = (game.battle(), game.battle().open_view(), game.record());
    let dice: usize = record.iter().map(|entry| entry.dice.len()).sum();
    let events: usize = record.iter().map(|entry| entry.events.len()).sum();
    let mut lines = scenario(game.scenario());
    lines.push(format!("{}, umpired {}", players(game.seats(), game.seed()), game.is_umpired()));
    let last = detail("ending with", record.last().map(|entry| &entry.action));
    lines.push(format!("record: {} actions, {dice} dice, {events} events{last}", record.len()));
    lines.push(match (battle.decision(), battle.outcome()) {
        (Some(asked), _) => {
            let reply = detail("to answer", asked.standing.map(|(reply, _)| reply.word));
            format!("turn {} of the {} side, waiting for the {}{reply}", view.turn, side(view.active), side(asked.side))
        }
        (None, outcome) => {
            format!("over in turn {}{}", view.turn, detail("won by", outcome.and_then(|it| it.winner).map(side)))
        }
    });
    for piece in &view.pieces {
        let statuses =
            battle.statuses(piece.id).into_iter().filter(|(_, has)| *has).map(|(word, _)| format!(", {word}"));
        let mut statuses: Vec<_> = statuses.collect();
        statuses.sort();
        lines.push(format!(
            "  {} {}{}{}{}{}",
            game.scenario().piece(piece.id).id,
            place(game.scenario(), battle.place(piece.id)),
            detail("facing", piece.facing.map(|facing| facing.word())),
            detail("down by", Some(piece.full_strength - piece.strength).filter(|&loss| loss > 0)),
            detail("gauge", piece.gauge),
            statuses.concat(),
        ));
    }
    lines.extend(
        view.tokens.iter().map(|token| format!("  token at {}{}", token.cell, detail("of", token.side.map(side)))),
    );
    lines
}

pub fn campaign(campaign: &Campaign) -> Vec<String> {
    let sides = list(campaign.sides.0.iter().map(|side| &side.name));
    let press =
        campaign.press().map(|press| format!("{} battles, from opinion {}", press.battles, list(press.opinion.0)));
    let squares = campaign.map().into_iter().flat_map(|map| &map.squares);
    let squares = squares.map(|square| format!("  {}: {}, {}", square.cell, square.name, square.landscape.word()));
    let heading = format!("campaign: {}, under {}, between {sides}", campaign.title, campaign.rules.id);
    [heading].into_iter().chain(press).chain(squares).collect()
}

fn fixture(fixture: &Fixture) -> String {
    let occasion = match fixture.occasion {
        Occasion::Attack(attack) => {
            format!("{} attacks {} for {}", side(attack.attacker), attack.square, attack.effort.cost())
        }
        Occasion::Rearguard(of) => format!("rearguard of the {}", side(of)),
        Occasion::Pitched => "pitched".into(),
        _ => "small".into(),
    };
    let forces = list(Side::BOTH.map(|side| fixture.units(side).len()));
    format!("battle {} at {}: {occasion}, with {forces} units, seed {}", fixture.number, fixture.place, fixture.seed)
}

fn result(scenario: &Scenario, result: &BattleResult) -> Vec<String> {
    let losses = result.losses.iter().map(|loss| {
        format!(
            "  loss to the {}{}{}",
            side(loss.side),
            detail("unit", ids(scenario, loss.unit)),
            detail("roll", loss.roll)
        )
    });
    let deeds = result.deeds.iter().map(|deed| {
        let (unit, position) = (detail("unit", ids(scenario, deed.unit)), detail("at", deed.position.as_ref()));
        format!("  deed {} by the {}{unit}{position}", serde_json::json!(deed.kind), side(deed.side))
    });
    [format!("  won by {}", result.winner.map_or("neither", side))].into_iter().chain(losses).chain(deeds).collect()
}

pub fn war(war: &War) -> Vec<String> {
    let mut lines = campaign(war.campaign());
    lines.push(players(war.seats(), war.seed()));
    for chapter in war.history() {
        lines.extend(
            chapter.battle().into_iter().flat_map(|(it, how)| [vec![fixture(it)], result(&it.scenario, how)].concat()),
        );
        if let Episode::Pass(by) = chapter.episode {
            lines.push(format!("pass by the {}", side(by)));
        }
    }
    lines.extend(war.opinion().into_iter().map(|opinion| format!("opinion: {}", list(opinion.0))));
    if let Some((front, map)) = war.front().zip(war.campaign().map()) {
        let held =
            |by| list(map.squares.iter().map(|square| square.cell).filter(|&cell| front.holder(cell) == Some(by)));
        lines.extend(
            Side::BOTH.map(|by| format!("the {} has {} tonnes and {}", side(by), front.supplies[by], held(by))),
        );
    }
    lines.push(match war.step() {
        Step::Order(by) => format!("waiting for an order from the {}", side(*by)),
        Step::Muster(call_up) => {
            let dice = list(call_up.levies.0.iter().map(|levy| list(&levy.unit_dice)));
            format!("waiting for the {} to muster at {}, with dice {dice}", side(call_up.side), call_up.attack.square)
        }
        Step::Battle(next) => format!("waiting for {}", fixture(next)),
        _ => format!("over{}", detail("won by", war.ending().and_then(|ending| ending.winner).map(side))),
    });
    lines.extend(war.game().into_iter().flat_map(game));
    lines
}
