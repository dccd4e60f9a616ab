//! What a scenario can get wrong beyond its spelling.

use super::ground::Ground;
use super::occasion::{Detachment, Occasion};
use super::profile::Profile;
use crate::scenario::{Problems, vet_stacking};
use crate::{PieceSetup, Scenario, Side, Total};

pub(super) fn vet(scenario: &Scenario, problems: &Problems) {
    vet_stacking(scenario, PieceSetup::starts_at, ["S2", "S2"], problems);
    for unit in &scenario.pieces {
        vet_unit(scenario, unit, problems);
    }
    let occasion = Occasion::of(scenario);
    for side in Side::BOTH {
        let (army, force) = (&scenario.sides[side], scenario.force(side));
        if let Some((most, rule)) = occasion.force(side).filter(|&(most, _)| force > most.into()) {
            let cause = format!("{} has {force} units, where this kind of battle gives it {most} ({rule})", army.name);
            problems.warn(army.line, cause);
        }
    }
    vet_rearguard(scenario, occasion.pursuer().map(Side::enemy), problems);
}

fn vet_unit(scenario: &Scenario, unit: &PieceSetup, problems: &Problems) {
    if let Some(cell) =
        unit.at.filter(|&cell| !Ground::at(scenario, unit.side, cell).lodges(Profile::of(scenario, unit).footing))
    {
        problems.warn(unit.line, format!("{} is placed in {cell}, where it could not end a move (S4)", unit.name));
    }
    if Detachment::of(unit) == Some(Detachment::FlankMarch) && (unit.at.is_some() || unit.arrives.is_some()) {
        problems.error(unit.line, "a unit on a flank march takes neither \"at\" nor \"arrives\": S8 gives both");
    }
}

fn vet_rearguard(scenario: &Scenario, rearguard: Option<Side>, problems: &Problems) {
    let army = &scenario.sides[rearguard.unwrap_or(Side::First)];
    match (scenario.options.word(Occasion::REARGUARD_KEY), rearguard) {
        (Some(_), None) => {
            problems.warn(army.line, "the option \"rearguard\" is ignored without battle = \"rearguard\" (S10)".into());
        }
        (Some(edge), Some(_)) if edge != army.edge.word() => {
            problems
                .error(army.line, format!("the option \"rearguard\" names the {edge} edge, which is neither side's"));
        }
        (_, Some(_)) if scenario.table.span(army.edge) < scenario.table.columns().max(scenario.table.rows()) => {
            problems.warn(army.line, "a rearguard action is fought along the table's length (S10)".into());
        }
        _ => {}
    }
}

pub(super) fn totals(scenario: &Scenario, side: Side) -> Vec<Total> {
    let (occasion, force) = (Occasion::of(scenario), scenario.force(side));
    vec![
        Total::new("Units", force).of(occasion.force(side).map(|(most, _)| most.into())),
        Total::breaking_point(occasion.needed_by(scenario, side.enemy(), force)),
    ]
}
