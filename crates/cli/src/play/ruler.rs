//! Places and distances on a free table, in words.

use sandtable_rules::internal::{Footprint, Proposal, Yardstick};
use sandtable_rules::{PieceView, Pose, Scenario, View};

/// Outlines this near, in millimetres, are said to touch. It allows for a disc's outline having corners.
const TOUCHING: f64 = 0.8;

/// "300,450 90°". A disc has no facing to speak of.
pub fn place(footprint: Option<Footprint>, pose: Pose) -> String {
    let [x, y] = pose.at();
    match footprint {
        Some(Footprint::Disc { .. }) => format!("{x:.0},{y:.0}"),
        _ => format!("{x:.0},{y:.0} {}°", pose.degrees().round() % 360.0),
    }
}

/// The enemies on the table, the nearest first, each with its distance from edge to edge.
pub fn enemies<'a>(
    scenario: &Scenario,
    view: &'a View,
    piece: &PieceView,
) -> impl Iterator<Item = (&'a PieceView, String)> {
    let outline = |piece: &PieceView| Some(piece.footprint?.outline(piece.place.pose()?));
    let (own, enemies) = (outline(piece), view.pieces.iter().filter(|other| other.side != piece.side));
    let mut gaps: Vec<_> = enemies.filter_map(|enemy| Some((enemy, gap(own.as_ref()?, &outline(enemy)?)))).collect();
    gaps.sort_by(|one, other| one.1.total_cmp(&other.1));
    gaps.into_iter()
        .map(|(enemy, gap)| (enemy, if gap <= TOUCHING { "touching".into() } else { written(scenario, gap) }))
}

/// "4.8 in, 1 action". A move that has no allowance gives its distance in its note.
pub fn cost(scenario: &Scenario, proposal: &Proposal) -> String {
    let distance = (proposal.distance > 0.0 && proposal.allowance > 0.0).then(|| written(scenario, proposal.distance));
    let note = Some(proposal.note.clone()).filter(|note| !note.is_empty());
    distance.into_iter().chain(note).collect::<Vec<_>>().join(", ")
}

/// A line for each piece of terrain there.
pub fn ground(scenario: &Scenario, at: [f64; 2]) -> String {
    let lines = scenario.terrain.iter().filter(|feature| feature.covers(at)).map(|feature| {
        let (kind, name) = (feature.kind, feature.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default());
        format!("  Ground, {}{name}: {} ({})\n", kind.word, kind.summary, kind.rule)
    });
    lines.collect()
}

/// `? X,Y`. None if that is not a place.
pub fn ground_called(scenario: &Scenario, name: &str) -> Option<String> {
    let ((x, y), size) = (name.split_once(',')?, scenario.table.size()?);
    let at: [f64; 2] = [x.trim().parse().ok()?, y.trim().parse().ok()?];
    Some(match ground(scenario, at) {
        _ if !(0..2).all(|axis| (0.0..=size[axis]).contains(&at[axis])) => "That is off the table.\n".into(),
        ground if ground.is_empty() => "  Open ground\n".into(),
        ground => ground,
    })
}

fn written(scenario: &Scenario, millimetres: f64) -> String {
    scenario.rules.yardstick.unwrap_or(Yardstick::CENTIMETRES).written(millimetres)
}

/// Between two outlines that do not cross.
fn gap(one: &[[f64; 2]], other: &[[f64; 2]]) -> f64 {
    let to_side = |[x, y]: [f64; 2], [a, b]: [f64; 2], [c, d]: [f64; 2]| {
        let (east, south) = (c - a, d - b);
        let share = (((x - a) * east + (y - b) * south) / (east * east + south * south)).clamp(0.0, 1.0);
        (x - a - share * east).hypot(y - b - share * south)
    };
    let gaps = [(one, other), (other, one)].into_iter().flat_map(|(corners, outline)| {
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        sides.flat_map(move |(&from, &to)| corners.iter().map(move |&corner| to_side(corner, from, to)))
    });
    gaps.fold(f64::INFINITY, f64::min)
}
