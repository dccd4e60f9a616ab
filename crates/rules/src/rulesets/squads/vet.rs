//! What a scenario can get wrong beyond its spelling.

use super::casualties::MOST_BEARERS;
use super::ground::Ground;
use super::numbers::Numbers;
use super::profile::Profile;
use super::turn::breaking_point;
use crate::scenario::Problems;
use crate::words::counted;
use crate::{Scenario, Side, Total};

pub(super) fn vet(scenario: &Scenario, problems: &Problems) {
    for unit in &scenario.pieces {
        let (profile, name) = (Profile::of(Numbers::of(scenario, unit.side), unit.kind, &unit.traits), &unit.name);
        let bearers = profile.weapons.len().saturating_sub(1);
        if bearers > MOST_BEARERS {
            problems.error(unit.line, format!("a unit may have at most {} weapons (Q1)", MOST_BEARERS + 1));
        } else if !profile.is_big() && bearers + profile.leader.iter().len() > profile.figures.into() {
            let figures = counted(profile.figures, "figure");
            problems.warn(unit.line, format!("{name} has only {figures} to lead it and bear its weapons (Q4)"));
        }
        if unit.traits.flag("slow") && unit.traits.flag("fast") {
            problems.error(unit.line, format!("{name} cannot be both slow and fast (Q3)"));
        }
        let mut buildings = scenario.terrain.iter().filter(|feature| Ground::of(scenario, unit.side, feature).is_solid);
        if unit.shape().is_some_and(|disc| buildings.any(|building| building.area.holds_part_of(&disc))) {
            problems.warn(unit.line, format!("{name} is placed in a building, which is impassable (Q3)"));
        }
    }
}

pub(super) fn totals(scenario: &Scenario, side: Side) -> Vec<Total> {
    let (big, squads): (Vec<_>, Vec<_>) = scenario
        .roster(side)
        .map(|unit| Profile::of(Numbers::of(scenario, unit.side), unit.kind, &unit.traits))
        .partition(Profile::is_big);
    vec![
        Total::new("Units", scenario.force(side)),
        Total::new("Figures", squads.iter().map(|squad| usize::from(squad.figures)).sum::<usize>()),
        Total::new("Big models", big.len()),
        Total::new("Leaders", big.iter().chain(&squads).filter(|unit| unit.leader.is_some()).count()),
        Total::breaking_point(breaking_point(scenario, side)),
    ]
}
