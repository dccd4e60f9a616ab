//! What a scenario can get wrong beyond its spelling.

use super::book::{AMBUSH, POINTS};
use super::ground::Ground;
use super::placing::most_in_ambush;
use super::profile::{Profile, Troops};
use super::terrain::Land;
use crate::scenario::Problems;
use crate::{PieceSetup, Scenario, Side};

pub(super) fn vet(scenario: &Scenario, problems: &Problems) {
    let ground = Ground::of(scenario);
    for (index, piece) in scenario.pieces.iter().enumerate() {
        vet_piece(scenario, &ground, piece, problems);
        vet_load(scenario, index, problems);
    }
    for side in Side::BOTH {
        vet_army(scenario, side, problems);
    }
    vet_shapes(scenario, problems);
}

fn vet_piece(scenario: &Scenario, ground: &Ground, piece: &PieceSetup, problems: &Problems) {
    let (profile, name) = (Profile::called(piece.kind), &piece.name);
    if piece.shape().is_some_and(|shape| !ground.bears(profile, &shape)) {
        let refusal = profile.bar();
        problems.warn(piece.line, format!("{name} cannot move from there: {} ({})", refusal.reason, refusal.rule));
    }
    if piece.traits.flag(AMBUSH) && piece.side != super::defender(scenario) {
        problems.warn(piece.line, "only the defender, whom \"first\" names, lays an ambush (C7)".into());
    } else if piece.traits.flag(AMBUSH) && (piece.pose.is_some() || piece.aboard.is_some()) {
        problems.warn(piece.line, format!("{name} has a place to start in, so \"ambush\" is ignored (C7)"));
    }
}

fn vet_load(scenario: &Scenario, index: usize, problems: &Problems) {
    let piece = &scenario.pieces[index];
    let Some(carrier) = piece.aboard.map(|carrier| scenario.piece(carrier)) else { return };
    let earlier = scenario.pieces[..index].iter().filter(|other| other.aboard == piece.aboard).count();
    if !Profile::called(piece.kind).can_board() {
        problems.error(piece.line, format!("{} cannot be carried (C2)", piece.name));
    } else if earlier >= Profile::called(carrier.kind).berths.into() {
        problems.error(piece.line, format!("{} has no room for {} (C2)", carrier.name, piece.name));
    } else if piece.pose.is_some() {
        problems.warn(piece.line, format!("{} starts aboard {}, so \"at\" is ignored (C2)", piece.name, carrier.name));
    }
}

/// A scenario that names its `points` claims that its armies are within them.
fn vet_army(scenario: &Scenario, side: Side, problems: &Problems) {
    let army = &scenario.sides[side];
    let pieces = || army.pieces().map(|piece| scenario.piece(piece));
    let warn = |cause: String| problems.warn(army.line, format!("{} has {cause}", army.name));
    let spent: u16 = pieces().map(|piece| u16::from(Profile::called(piece.kind).points)).sum();
    if let Some(points) = scenario.options.number(POINTS).filter(|&points| spent > points) {
        warn(format!("{spent} army points, where the battle allows {points} (C1)"));
    }
    if pieces().filter(|piece| Profile::called(piece.kind).troops == Troops::General).count() > 1 {
        warn("more than one general, and only the first commands (C1)".into());
    }
    let (hidden, most) = (pieces().filter(|piece| piece.traits.flag(AMBUSH)).count(), most_in_ambush(scenario));
    if hidden > most {
        warn(format!("{hidden} elements in ambush, where the rules allow {most} (C7)"));
    }
}

/// A way is followed along its middle, and a hill rises from its edge, so neither can be drawn as the other is.
fn vet_shapes(scenario: &Scenario, problems: &Problems) {
    for feature in &scenario.terrain {
        let wanted = match (Land::called(feature.kind.word), feature.width) {
            (Some(Land::Road | Land::Railway), None) => "a \"path\" and a \"width\"",
            (Some(Land::DifficultHill | Land::GentleHill), Some(_)) => "an \"outline\"",
            _ => continue,
        };
        problems.error(feature.line, format!("a {} needs {wanted} (C5)", feature.kind.word));
    }
}
