//! What is kept beside the table, and what lies on it that the map has no room for.

use sandtable_rules::internal::{Feature, Track};
use sandtable_rules::{BySide, Cell, Scenario, Side, View};

use crate::cells::listed;
use crate::map::Map;
use crate::words::{hanging, packed};

/// The turn, the score and the objectives. The dice are left to the dispatches, and secrets to [`secrets`].
pub fn beside_the_table(scenario: &Scenario, view: &View) -> String {
    let name = |side: Side| &scenario.sides[side].name;
    let lines = view.tracks.iter().filter_map(|track| match track {
        Track::Tokens { title, held, needed, .. } => {
            let scores = Side::BOTH.map(|side| format!("{} {} of {}", name(side), held[side], needed[side]));
            Some(hanging(&format!("{title}: {}", scores.join(", "))))
        }
        Track::Objective { side, text, done, needed, .. } => {
            Some(format!("{}: {text} ({done} of {needed})\n", name(*side)))
        }
        Track::Score { title, points, lines, note, .. } => {
            let scores = Side::BOTH.map(|side| format!("{} {}", name(side), points[side])).join(", ");
            let part = |(what, points): &(String, BySide<u16>)| {
                format!("{what} {}-{}", points[Side::First], points[Side::Second])
            };
            Some(hanging(&format!("{title}: {scores}. {note}")) + &packed(lines.iter().map(part), ","))
        }
        Track::Roster { title, side, lines, .. } if !lines.is_empty() && *title != Track::SECRETS => {
            Some(format!("{title}, {}:\n{}", name(*side), packed(lines, ";")))
        }
        _ => None,
    });
    let turn = (view.turn > 0).then(|| format!("Turn {} of {}\n", view.turn, scenario.turns));
    let states = disordered(scenario, view).into_iter().chain(["\n".into()]);
    states.chain(turn).chain(lines).chain(tokens(scenario, view)).collect()
}

/// What only this view's side is told, if anything.
pub fn secrets(view: &View) -> Option<String> {
    view.tracks.iter().find_map(|track| match track {
        Track::Roster { title: Track::SECRETS, lines, .. } => {
            Some(format!("{}: {}.\n", Track::SECRETS, lines.join("; ")))
        }
        _ => None,
    })
}

/// `? CELL`: its terrain and its tokens.
pub fn ground(scenario: &Scenario, view: &View, cell: Cell) -> String {
    let map = Map::new(scenario, view);
    let grounds = map.grounds(cell).map(|word| {
        let Some(Feature { kind, name, .. }) = scenario.features_at(cell).find(|it| it.kind.word == word) else {
            return format!("  Ground, {word}\n");
        };
        let name = name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        format!("  Ground, {word}{name}: {} ({})\n", kind.summary, kind.rule)
    });
    let tokens = view.tokens.iter().filter(|token| token.cell == cell);
    let tokens =
        tokens.filter_map(|it| Some(format!("  {cell} is {} by {}\n", it.look, scenario.sides[it.side?].name)));
    grounds.chain(tokens).collect()
}

fn disordered(scenario: &Scenario, view: &View) -> Option<String> {
    let (map, word) = (Map::new(scenario, view), scenario.rules.disorder);
    let pieces = view.pieces.iter().filter(|it| it.place.cell().is_some() && it.markers.iter().any(|it| it == word));
    let counters: Vec<_> = pieces.map(|piece| map.counter(piece)).collect();
    (!counters.is_empty()).then(|| hanging(&format!("Now {word}: {}", counters.join(" "))))
}

/// The cells of each side's tokens. Those of no side are drawn on the map.
fn tokens(scenario: &Scenario, view: &View) -> Vec<String> {
    let mut kinds: Vec<_> = view.tokens.iter().filter_map(|token| Some((token.look.as_str(), token.side?))).collect();
    kinds.sort();
    kinds.dedup();
    let line = |(look, side): (&str, Side)| {
        let cells = view.tokens.iter().filter(|token| token.look == look && token.side == Some(side));
        let cells = listed(cells.map(|token| token.cell).collect());
        hanging(&format!("Cells {look} by {}: {cells}", scenario.sides[side].name))
    };
    kinds.into_iter().map(line).collect()
}
