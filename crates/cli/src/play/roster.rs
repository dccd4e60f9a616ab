//! The pieces and their cards.

use sandtable_rules::{Battle, PieceId, PieceView, Place, Scenario, Side, View};

use super::{ruler, tracks};
use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::map::Map;
use crate::words::packed;

/// The pieces that the view knows of.
pub fn of_both_sides(battle: &Battle, view: &View) -> String {
    Side::BOTH.map(|side| table(battle, view, side, |_| true)).join("\n")
}

pub fn table(battle: &Battle, view: &View, side: Side, is_wanted: impl Fn(PieceId) -> bool) -> String {
    let (scenario, map) = (battle.scenario(), Map::new(battle.scenario(), view));
    let left = if view.pieces.iter().any(|piece| piece.full_strength > 1) { "Left" } else { "" };
    let (name, near) = (scenario.sides[side].name.as_str(), scenario.table.size().map_or("", |_| "Nearest"));
    let mut table = Columns::headed([
        ("Map", Left),
        ("Id", Left),
        (name, Left),
        ("At", Left),
        (near, Left),
        (left, Right),
        ("Kind", Left),
    ]);
    for piece in view.pieces.iter().filter(|it| it.side == side && it.place != Place::Unknown && is_wanted(it.id)) {
        let (id, kind) = (&scenario.piece(piece.id).id, kind(battle, piece));
        let is_counted = piece.full_strength > 1 && piece.place != Place::Lost;
        let strength = if is_counted { format!("{}/{}", piece.strength, piece.full_strength) } else { "".into() };
        let nearest = ruler::enemies(scenario, view, piece).next();
        let nearest = nearest.map(|(enemy, range)| format!("{} {range}", map.counter(enemy))).unwrap_or_default();
        table.row([&map.counter(piece), id, &piece.name, &whereabouts(scenario, piece), &nearest, &strength, &kind]);
    }
    table.to_string()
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
        text += &tracks::ground(scenario, &view, cell);
    }
    if let Some((footprint, pose)) = piece.footprint.zip(piece.place.pose()) {
        text += &ruler::ground(scenario, footprint.centre(pose));
    }
    let ranges = ruler::enemies(scenario, &view, piece).enumerate().map(|(nth, (enemy, range))| {
        format!("{}{} {range}", if nth == 0 { "Enemies: " } else { "" }, scenario.piece(enemy.id).id)
    });
    text + &packed(ranges, ",")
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
        Place::Posed(pose) => ruler::place(piece.footprint, pose),
        Place::Aloft(cell) => format!("over {cell}"),
        Place::Aboard(carrier) => format!("on {}", scenario.piece(carrier).id),
        Place::OnCall => "on call".into(),
        Place::Absent => "to come".into(),
        Place::Due => "to place".into(),
        Place::Lost => "lost".into(),
        _ => "gone".into(),
    }
}
