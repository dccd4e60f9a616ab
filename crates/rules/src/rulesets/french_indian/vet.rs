//! What a scenario can get wrong beyond its spelling.

use super::ground::{Footing, Ground};
use super::profile::{Class, Profile};
use super::turn::breaking_point;
use crate::battle::Status;
use crate::scenario::{Problems, vet_stacking};
use crate::words::counted;
use crate::{PieceSetup, Role, Scenario, Side, Total};

pub(super) fn vet(scenario: &Scenario, problems: &Problems) {
    vet_stacking(scenario, PieceSetup::starts_at, ["F7", "F2"], problems);
    for piece in &scenario.pieces {
        match piece.role {
            Role::Leader => vet_leader(scenario, piece, problems),
            _ => vet_ground(scenario, piece, problems),
        }
    }
    for side in Side::BOTH {
        vet_staff(scenario, side, problems);
    }
}

fn vet_leader(scenario: &Scenario, leader: &PieceSetup, problems: &Problems) {
    let mut units = scenario.pieces.iter().filter(|unit| unit.side == leader.side && unit.role == Role::Unit);
    if let Some(cell) = leader.starts_at()
        && !units.any(|unit| unit.starts_at() == Some(cell))
    {
        let cause = format!("{} is alone in {cell}; a leader shares the square of one of his units (F2)", leader.name);
        problems.error(leader.line, cause);
    }
    if leader.status != Status::default() {
        problems.error(leader.line, "a leader has no \"status\" of his own; give it to his unit (F2)");
    }
}

fn vet_ground(scenario: &Scenario, unit: &PieceSetup, problems: &Problems) {
    if let Some(cell) = unit.at.filter(|&cell| Ground::at(scenario, unit.side, cell).footing == Footing::Impassable) {
        problems.warn(unit.line, format!("{} is placed in {cell}, which is impassable (F8)", unit.name));
    }
}

fn vet_staff(scenario: &Scenario, side: Side, problems: &Problems) {
    let army = &scenario.sides[side];
    for (noun, total) in staff(scenario, side).into_iter().filter(|(_, total)| total.is_over) {
        let cause = format!("{} has {}, where the rules give it one (F2)", army.name, counted(total.count, noun));
        problems.warn(army.line, cause);
    }
}

/// F2: a commander and a captain. A side may do without either.
fn staff(scenario: &Scenario, side: Side) -> [(&'static str, Total); 2] {
    [(Class::Commander, "commander", "Commanders"), (Class::Captain, "captain", "Captains")].map(
        |(class, noun, label)| {
            let has = scenario.roster(side).filter(|piece| Profile::of(scenario, piece).class == class).count();
            (noun, Total::new(label, has).of(1))
        },
    )
}

pub(super) fn totals(scenario: &Scenario, side: Side) -> Vec<Total> {
    let [(_, commanders), (_, captains)] = staff(scenario, side);
    vec![
        Total::new("Units", scenario.force(side)),
        commanders,
        captains,
        Total::breaking_point(breaking_point(scenario, side)),
    ]
}
