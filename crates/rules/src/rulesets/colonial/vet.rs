//! What a scenario can get wrong beyond its spelling.

use super::book::POINTS;
use super::profile::Profile;
use crate::scenario::Problems;
use crate::{Scenario, Side};

pub(super) fn vet(scenario: &Scenario, problems: &Problems) {
    for side in Side::BOTH {
        vet_points(scenario, side, problems);
    }
}

/// A scenario that names its `points` claims that each army is within them.
fn vet_points(scenario: &Scenario, side: Side, problems: &Problems) {
    let army = &scenario.sides[side];
    let spent: u16 = army.pieces().map(|piece| u16::from(Profile::called(scenario.piece(piece).kind).points)).sum();
    if let Some(points) = scenario.options.number(POINTS).filter(|&points| spent > points) {
        problems
            .warn(army.line, format!("{} has {spent} army points, where the battle allows {points} (C1)", army.name));
    }
}
