//! A war for programs. Every `campaign` command prints this one object, and a list of two is by side.

use std::path::Path;

use sandtable_rules::internal::{BattleResult, CallUp, Episode, Fixture, FrontPage, Occasion, Order, Step, War};
use sandtable_rules::{Edge, PieceId, Side};
use serde_json::{Value, json};

use super::picks;

pub fn of(war: &War, save: Option<&Path>) -> Value {
    let (campaign, front) = (war.campaign(), war.front());
    let squares = campaign.map().into_iter().flat_map(|map| &map.squares).map(|square| {
        let holder = front.as_ref().and_then(|front| front.holder(square.cell)).map(|side| name(war, side));
        json!({ "square": square.cell, "name": square.name, "ground": square.landscape.word(), "holder": holder })
    });
    json!({
        "winner": war.ending().and_then(|ending| ending.winner).map(|side| name(war, side)),
        "battles": war.battles().count(),
        "finished": war.ending().is_some(),
        "title": campaign.title,
        "campaign": if campaign.press().is_some() { "press" } else { "supply" },
        "rules": campaign.rules.id,
        "seed": war.seed(),
        "file": save.map(|save| save.display().to_string()),
        "story": war.story(),
        "sides": Side::BOTH.map(|side| belligerent(war, side)),
        "map": squares.collect::<Vec<_>>(),
        "history": (0..war.history().len()).map(|index| chapter(war, index)).collect::<Vec<_>>(),
        "next": step(war),
    })
}

fn name(war: &War, side: Side) -> &str {
    &war.campaign().sides[side].name
}

fn belligerent(war: &War, side: Side) -> Value {
    let regiments = war.regiments(side).into_iter().map(|colours| {
        let honours: Vec<_> = colours.honours.iter().map(|honour| &honour.text).collect();
        let (name, battles, lost) = (&colours.name, &colours.battles, &colours.reverses);
        json!({ "name": name, "type": colours.kind, "battles": battles, "lost": lost, "honours": honours })
    });
    json!({
        "name": name(war, side),
        "player": war.seats()[side].player,
        "opinion": war.opinion().pop().map(|opinion| opinion[side]),
        "squares": war.front().map(|front| front.squares(side)),
        "supplies": war.front().map(|front| front.supplies[side]),
        "regiments": regiments.collect::<Vec<_>>(),
    })
}

fn chapter(war: &War, index: usize) -> Value {
    let mut data = match &war.history()[index].episode {
        Episode::Battle { fixture, result, .. } => past(war, index, fixture, result),
        Episode::Pass(side) => json!({ "pass": name(war, *side) }),
        _ => json!({}),
    };
    data["summary"] = war.summary(index).into();
    data
}

fn past(war: &War, index: usize, fixture: &Fixture, result: &BattleResult) -> Value {
    let id = |unit: Option<PieceId>| unit.map(|unit| &fixture.scenario.piece(unit).id);
    let losses = result.losses.iter();
    let losses = losses.map(|loss| json!({ "side": name(war, loss.side), "unit": id(loss.unit), "roll": loss.roll }));
    let deeds = result.deeds.iter().map(|deed| {
        json!({ "side": name(war, deed.side), "kind": deed.kind, "position": deed.position, "unit": id(deed.unit) })
    });
    let accounts = Side::BOTH.into_iter().filter_map(|side| war.account(index, side)).map(|account| {
        let items = account.items.iter().map(|it| json!({ "text": it.text, "roll": it.roll, "points": it.points }));
        json!({ "before": account.before, "items": items.collect::<Vec<_>>(), "after": account.after })
    });
    let mut data = battle(war, fixture);
    data["winner"] = result.winner.map(|side| name(war, side)).into();
    data["losses"] = losses.collect();
    data["deeds"] = deeds.collect();
    data["accounts"] = accounts.collect();
    data["front_pages"] = Side::BOTH.into_iter().filter_map(|side| war.front_page(index, side)).map(page).collect();
    data
}

fn page(FrontPage { masthead, date, headline, subheading, columns, .. }: FrontPage) -> Value {
    let columns: Vec<_> = columns.iter().map(|it| json!({ "heading": it.heading, "text": it.text })).collect();
    json!({ "masthead": masthead, "date": date, "headline": headline, "subheading": subheading, "columns": columns })
}

fn battle(war: &War, fixture: &Fixture) -> Value {
    let attack = if let Occasion::Attack(attack) = fixture.occasion { Some(attack) } else { None };
    json!({
        "battle": fixture.number,
        "kind": fixture.occasion.name(),
        "place": fixture.place,
        "attacker": attack.map(|attack| name(war, attack.attacker)),
        "square": attack.map(|attack| attack.square),
    })
}

fn step(war: &War) -> Value {
    match war.step() {
        Step::Order(side) => {
            let attacks = war.orders().into_iter().filter_map(|order| match order {
                Order::Attack(cell, effort) => Some(json!({ "square": cell, "effort": effort, "cost": effort.cost() })),
                _ => None,
            });
            json!({ "step": "order", "side": name(war, *side), "attacks": attacks.collect::<Vec<_>>() })
        }
        Step::Muster(call_up) => muster(war, call_up),
        Step::Battle(fixture) => coming(war, fixture),
        _ => json!({ "step": "over", "reason": war.ending().map(|ending| &ending.reason) }),
    }
}

fn muster(war: &War, call_up: &CallUp) -> Value {
    let types = call_up.catalogue.iter().map(
        |it| json!({ "type": it.kind, "needs": it.roll, "most": it.most, "suggested": picks::suggested(call_up, it) }),
    );
    json!({
        "step": "pick",
        "side": name(war, call_up.side),
        "attacker": name(war, call_up.attack.attacker),
        "square": call_up.attack.square,
        "dice": call_up.levies[call_up.side].unit_dice,
        "types": types.collect::<Vec<_>>(),
        "edge": call_up.suggestion.edge.map(Edge::word),
    })
}

fn coming(war: &War, fixture: &Fixture) -> Value {
    let units = Side::BOTH.into_iter().flat_map(|side| fixture.units(side)).map(|unit| fixture.scenario.piece(unit));
    let mut data = battle(war, fixture);
    data["step"] = "battle".into();
    data["units"] =
        units.map(|it| json!({ "side": name(war, it.side), "id": it.id, "name": it.name, "type": it.kind })).collect();
    data["positions"] = fixture.positions().into();
    // As text, because many JSON tools round numbers this large.
    data["seed"] = fixture.seed.to_string().into();
    data["scenario"] = fixture.scenario.source.as_str().into();
    data
}
