//! What a scenario can get wrong beyond its spelling.

use super::book::{AMBUSH, POINTS};
use super::combat::breaking_point;
use super::ground::Ground;
use super::placing::most_in_ambush;
use super::profile::{Profile, Troops, army_points};
use super::terrain::Land;
use crate::scenario::Problems;
use crate::{PieceSetup, Scenario, Side, Total};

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
    let (profile, name) = (Profile::of(scenario, piece), &piece.name);
    if piece.shape().is_some_and(|shape| !ground.bears(profile, &shape)) {
        let refusal = profile.bar();
        problems.warn(piece.line, format!("{name} cannot move from there: {} ({})", refusal.reason, refusal.rule));
    }
    if piece.traits.flag(AMBUSH) && piece.side != super::defender(scenario) {
        problems.warn(piece.line, "only the defender, whom \"first\" names, lays an ambush (C7)".into());
    } else if piece.traits.flag(AMBUSH) && (piece.pose.is_some() || piece.aboard.is_some()) {
        problems.warn(piece.line, format!("{name} has a place to start in, so \"ambush\" is ignored (C7)"));
    } else if piece.traits.flag(AMBUSH) && piece.arrives.is_some_and(|turn| turn > 1) {
        problems.warn(piece.line, format!("{name} arrives late, so \"ambush\" is ignored (C7)"));
    }
}

fn vet_load(scenario: &Scenario, index: usize, problems: &Problems) {
    let piece = &scenario.pieces[index];
    let Some(carrier) = piece.aboard.map(|carrier| scenario.piece(carrier)) else { return };
    let earlier = scenario.pieces[..index].iter().filter(|other| other.aboard == piece.aboard).count();
    if !Profile::of(scenario, piece).can_board() {
        problems.error(piece.line, format!("{} cannot be carried (C2)", piece.name));
    } else if earlier >= Profile::of(scenario, carrier).berths.into() {
        problems.error(piece.line, format!("{} has no room for {} (C2)", carrier.name, piece.name));
    } else if piece.pose.is_some() {
        problems.warn(piece.line, format!("{} starts aboard {}, so \"at\" is ignored (C2)", piece.name, carrier.name));
    }
}

fn vet_army(scenario: &Scenario, side: Side, problems: &Problems) {
    let army = &scenario.sides[side];
    let warn = |cause: String| problems.warn(army.line, format!("{} has {cause}", army.name));
    let [spent, generals, hidden] = limited(scenario, side);
    if let Some(points) = scenario.options.number(POINTS).filter(|_| spent.is_over) {
        warn(format!("{} army points, where the battle allows {points} (C1)", spent.count));
    }
    if generals.is_over {
        warn("more than one general, and only the first commands (C1)".into());
    }
    if hidden.is_over {
        warn(format!("{} elements in ambush, where the rules allow {} (C7)", hidden.count, most_in_ambush(scenario)));
    }
}

/// Army points, generals and elements in ambush. A scenario that names its `points` claims to be within them.
fn limited(scenario: &Scenario, side: Side) -> [Total; 3] {
    let generals = scenario.roster(side).filter(|piece| Profile::of(scenario, piece).troops == Troops::General);
    let hidden = scenario.roster(side).filter(|piece| piece.traits.flag(AMBUSH));
    [
        Total::new("Army points", army_points(scenario, side)).of(scenario.options.number(POINTS)),
        Total::new("Generals", generals.count()).of(1),
        Total::new("In ambush", hidden.count()).of(most_in_ambush(scenario) as u16),
    ]
}

pub(super) fn totals(scenario: &Scenario, side: Side) -> Vec<Total> {
    let [spent, generals, hidden] = limited(scenario, side);
    let hidden = if side == super::defender(scenario) {
        Some(hidden)
    } else {
        Some(hidden.of(0)).filter(|hidden| hidden.is_over)
    };
    let breaks = Total::new("Points lost to break", breaking_point(scenario, side));
    [Total::new("Elements", scenario.force(side)), spent, generals].into_iter().chain(hidden).chain([breaks]).collect()
}

/// A way is followed along its middle, and a hill rises from its edge, so neither can be drawn as the other is.
fn vet_shapes(scenario: &Scenario, problems: &Problems) {
    for feature in &scenario.terrain {
        let wanted = match (Land::called(feature.kind.look), feature.width) {
            (Some(Land::Road | Land::Railway), None) => "a \"path\" and a \"width\"",
            (Some(Land::DifficultHill | Land::GentleHill), Some(_)) => "an \"outline\"",
            _ => continue,
        };
        problems.error(feature.line, format!("a {} needs {wanted} (C5)", feature.kind.word));
    }
}
