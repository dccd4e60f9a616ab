//! The pieces, their cards, and what is kept beside the table.

use sandtable_rules::{Battle, BySide, PieceId, PieceView, Place, Scenario, Side, Track, View};

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::map::Map;

pub fn of_both_sides(battle: &Battle, viewer: Side) -> String {
    let (scenario, view) = (battle.scenario(), battle.view(viewer));
    let map = Map::new(scenario, &view);
    let army = |side: Side| {
        let name = scenario.sides[side].name.as_str();
        let mut table =
            Columns::headed([("Map", Left), ("Id", Left), (name, Left), ("At", Left), ("Left", Right), ("Kind", Left)]);
        for piece in view.pieces.iter().filter(|piece| piece.side == side) {
            let (id, kind) = (&scenario.piece(piece.id).id, kind(battle, piece));
            let is_counted = piece.full_strength > 1 && piece.place != Place::Lost;
            let strength = if is_counted { format!("{}/{}", piece.strength, piece.full_strength) } else { "".into() };
            table.row([&map.counter(piece), id, &piece.name, &whereabouts(scenario, piece), &strength, &kind]);
        }
        table.to_string()
    };
    Side::BOTH.map(army).join("\n")
}

pub fn card(battle: &Battle, viewer: Side, piece: PieceId) -> String {
    let (scenario, view, card) = (battle.scenario(), battle.view(viewer), battle.card(piece));
    let piece = &view.pieces[piece.index()];
    let (army, place) = (&scenario.sides[piece.side].name, whereabouts(scenario, piece));
    let figures: Vec<_> = card.figures.iter().map(|(label, value)| format!("{label} {value}")).collect();
    let mut text = format!("{} ({army}), {place}\n  {}\n  {}\n", piece.name, kind(battle, piece), figures.join("   "));
    for (note, rule) in &card.notes {
        text += &format!("  {note} ({rule})\n");
    }
    if let Place::At(cell) = piece.place {
        for kind in scenario.features_at(cell).map(|feature| feature.kind) {
            text += &format!("  Ground, {}: {} ({})\n", kind.word, kind.summary, kind.rule);
        }
    }
    text
}

/// The turn, the score and the objectives. The dice are left to the dispatches.
pub fn tracks(scenario: &Scenario, view: &View) -> String {
    let name = |side: Side| &scenario.sides[side].name;
    let lines = view.tracks.iter().filter_map(|track| match track {
        Track::Tokens { title, held, needed, .. } => {
            let scores = Side::BOTH.map(|side| format!("{} {} of {}", name(side), held[side], needed[side]));
            Some(format!("{title}: {}\n", scores.join(", ")))
        }
        Track::Objective { side, text, done, needed, .. } => {
            Some(format!("{}: {text} ({done} of {needed})\n", name(*side)))
        }
        Track::Score { title, points, lines, note, .. } => {
            let scores = Side::BOTH.map(|side| format!("{} {}", name(side), points[side])).join(", ");
            let part = |(what, points): &(String, BySide<u16>)| {
                format!("{what} {}-{}", points[Side::First], points[Side::Second])
            };
            let parts = lines.iter().map(part).collect::<Vec<_>>().join(", ");
            Some(format!("{title}: {scores}. {note}\n  {parts}\n"))
        }
        Track::Roster { title, side, lines, .. } if !lines.is_empty() => {
            Some(format!("{title}, {}: {}\n", name(*side), lines.join("; ")))
        }
        _ => None,
    });
    let turn = (view.turn > 0).then(|| format!("Turn {} of {}\n", view.turn, scenario.turns));
    ["\n".into()].into_iter().chain(turn).chain(lines).collect()
}

/// What a piece is, and the badges that say more than that.
fn kind(battle: &Battle, piece: &PieceView) -> String {
    let kind = battle.card(piece.id).kind;
    let said = kind.to_lowercase().replace(' ', "-");
    let badges = piece.markers.iter().filter(|marker| !said.contains(*marker));
    badges.fold(kind.clone(), |text, badge| format!("{text} · {badge}"))
}

fn whereabouts(scenario: &Scenario, piece: &PieceView) -> String {
    match piece.place {
        Place::At(cell) => piece.facing.map_or_else(|| cell.to_string(), |facing| format!("{cell} {}", facing.word())),
        Place::Aloft(cell) => format!("over {cell}"),
        Place::Aboard(carrier) => format!("on {}", scenario.piece(carrier).id),
        Place::OnCall => "on call".into(),
        Place::Absent => "to come".into(),
        Place::Due => "to place".into(),
        Place::Lost => "lost".into(),
        _ => "gone".into(),
    }
}
