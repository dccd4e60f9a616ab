//! What a scenario can get wrong beyond its spelling.

use super::forces::Forces;
use super::ground::Ground;
use super::profile::{PROFILES, Profile};
use super::state::DISRUPTED;
use crate::scenario::{Problems, vet_stacking};
use crate::{Effort, PieceSetup, Role, Scenario, Side, Total};

pub(super) fn vet(scenario: &Scenario, problems: &Problems) {
    vet_stacking(scenario, |piece| piece.starts_at().filter(|_| piece.role == Role::Unit), ["W10"; 2], problems);
    for piece in &scenario.pieces {
        vet_piece(scenario, piece, problems);
    }
    for side in Side::BOTH {
        vet_types(scenario, side, problems);
        vet_size(scenario, side, problems);
    }
}

fn vet_piece(scenario: &Scenario, piece: &PieceSetup, problems: &Problems) {
    let is_aircraft = piece.role == Role::Aircraft;
    if is_aircraft && piece.at.is_some() {
        problems.warn(piece.line, "an aircraft stays off the table, so \"at\" is ignored (W14)".into());
    } else if let Some(cell) = piece.at.filter(|&cell| Ground::at(scenario, piece.side, cell).impassable) {
        problems.warn(piece.line, format!("{} is placed in {cell}, which is impassable (W10)", piece.name));
    }
    if is_aircraft && piece.status.has_any(DISRUPTED) {
        problems.warn(piece.line, "a disrupted aircraft never recovers, so it will never fly (W14)".into());
    }
}

fn vet_types(scenario: &Scenario, side: Side, problems: &Problems) {
    let (army, attacks) = (&scenario.sides[side], side == super::attacker(scenario));
    for profile @ Profile { word, .. } in PROFILES.iter().filter(|profile| profile.is_unique()) {
        let has = count(scenario, side, profile);
        if has > 0 && !profile.is_open_to(attacks) {
            let part = if attacks { "attacks" } else { "defends" };
            let cause =
                format!("{} {part}, so the rules give it no {word}; \"first\" names the attacker (W5)", army.name);
            problems.warn(army.line, cause);
        } else if has > 1 {
            problems.warn(army.line, format!("{} has more than the one {word} that the rules allow (W5)", army.name));
        }
    }
}

fn count(scenario: &Scenario, side: Side, profile: &Profile) -> usize {
    scenario.roster(side).filter(|piece| Profile::of(scenario, piece).body == profile.body).count()
}

/// The least and the most. A scenario that names its `forces` claims that they could have been rolled.
fn rolled_sizes(scenario: &Scenario, side: Side) -> Option<[u8; 2]> {
    let forces = Forces::named_in(&scenario.options)?;
    let efforts = [Effort::Limited, Effort::AllOut].map(|effort| (side == super::attacker(scenario)).then_some(effort));
    let [smaller, larger] = efforts.map(|effort| forces.size(effort).span());
    Some([*smaller.start(), *larger.end()])
}

fn vet_size(scenario: &Scenario, side: Side, problems: &Problems) {
    let Some([least, most]) = rolled_sizes(scenario, side) else { return };
    let army = &scenario.sides[side];
    let has = army.pieces().count();
    if !(least.into()..=most.into()).contains(&has) {
        problems
            .warn(army.line, format!("{} has a force of {has}, where the dice give {least} to {most} (W4)", army.name));
    }
}

pub(super) fn totals(scenario: &Scenario, side: Side) -> Vec<Total> {
    let (sizes, attacks) = (rolled_sizes(scenario, side), side == super::attacker(scenario));
    let force = Total::new("Force", scenario.roster(side).count()).of(sizes.map(|[_, most]| most.into()));
    let force = Total { limit: sizes.map(|[least, most]| format!("of {least} to {most}")), ..force };
    let unique = PROFILES.iter().filter(|profile| profile.is_unique()).filter_map(|profile| {
        let total = Total::new(profile.name, count(scenario, side, profile)).of(u16::from(profile.is_open_to(attacks)));
        (profile.is_open_to(attacks) || total.is_over).then_some(total)
    });
    [force]
        .into_iter()
        .chain(unique)
        .chain([Total::breaking_point(super::score::breaking_point(scenario, side))])
        .collect()
}
