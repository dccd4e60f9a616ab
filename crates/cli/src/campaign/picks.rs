//! W5: a force picked by its dice. A player names only the types, and each is given a die that can buy it.

use std::cmp::Reverse;

use sandtable_rules::internal::{CallUp, Picks, Requisition, Step, War, alike};
use sandtable_rules::{Edge, Side};

use super::arguments::Pick;
use crate::Failure;
use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::words::{counted, for_the_shell, suggestion};

const EDGES: [Edge; 4] = [Edge::North, Edge::East, Edge::South, Edge::West];

pub fn give(war: &mut War, request: &Pick) -> Result<(), Failure> {
    let Step::Muster(call_up) = war.step() else {
        let save = for_the_shell(request.save.display());
        return Err(Failure::Refused(format!(
            "there is no force to pick now; `campaign next {save}` says what is due"
        )));
    };
    let mut picks = call_up.suggestion.clone();
    if !request.units.is_empty() {
        spend(&mut picks, wanted(call_up, &request.units)?)?;
    }
    if let Some(typed) = &request.edge {
        let edge = EDGES.into_iter().find(|edge| alike(edge.word(), typed));
        let unknown = || format!("there is no edge \"{typed}\"{}", suggestion(typed, &EDGES.map(Edge::word)));
        picks.edge = Some(edge.ok_or_else(|| Failure::Refused(unknown()))?);
    }
    Ok(war.muster(&picks)?)
}

/// One entry for each unit of `TYPE` or `TYPE=N`.
fn wanted<'a>(call_up: &'a CallUp, typed: &[String]) -> Result<Vec<&'a Requisition>, Failure> {
    let mut units = Vec::new();
    for typed in typed.iter().filter(|typed| !typed.trim().is_empty()) {
        let (kind, count) = typed.split_once('=').unwrap_or((typed, "1"));
        let kind = kind.trim();
        let Some(requisition) = call_up.catalogue.iter().find(|requisition| alike(requisition.kind, kind)) else {
            let kinds: Vec<_> = call_up.catalogue.iter().map(|requisition| requisition.kind).collect();
            return Err(Failure::Refused(format!("this force has no type \"{kind}\"{}", suggestion(kind, &kinds))));
        };
        let uncounted = |_| Failure::Refused(format!("\"{typed}\" needs a number of units, as in \"{kind}=2\""));
        units.extend(std::iter::repeat_n(requisition, count.trim().parse::<u8>().map_err(uncounted)?.into()));
    }
    Ok(units)
}

/// The best dice go to the types that need the most.
fn spend(picks: &mut Picks, mut units: Vec<&Requisition>) -> Result<(), Failure> {
    if units.len() != picks.units.len() {
        let (named, dice) = (counted(units.len(), "unit"), picks.units.len());
        return Err(Failure::Refused(format!("that is {named}, and the dice give {dice}: pick one for each (W5)")));
    }
    units.sort_by_key(|unit| (Reverse(unit.roll), unit.kind));
    picks.units.sort_by_key(|pick| Reverse(pick.die));
    if let Some((_, unit)) = picks.units.iter().zip(&units).find(|(pick, unit)| pick.die < unit.roll) {
        let (roll, needing) = (unit.roll, units.iter().filter(|other| other.roll >= unit.roll).count());
        let (dice, kind) = (picks.units.iter().filter(|pick| pick.die >= roll).count(), unit.kind);
        return Err(Failure::Refused(format!(
            "{kind} needs a die of {roll} or more; you have {dice} of those, and these picks need {needing} (W5)"
        )));
    }
    picks.units.iter_mut().zip(units).for_each(|(pick, unit)| pick.kind = unit.kind);
    Ok(())
}

/// Both sides' dice, and what they can buy.
pub fn offer(war: &War, call_up: &CallUp) -> String {
    let mut dice = Columns::headed([("Side", Left), ("Size dice", Left), ("Units", Right), ("A die for each", Left)]);
    for side in Side::BOTH {
        let (levy, name) = (&call_up.levies[side], &war.campaign().sides[side].name);
        let mut faces = levy.unit_dice.clone();
        faces.sort_by_key(|&face| Reverse(face));
        dice.row([name, &spaced(&levy.size_dice), &faces.len(), &spaced(&faces)]);
    }
    let mut types = Columns::headed([("Type", Left), ("Needs", Right), ("At most", Right), ("Suggested", Right)]);
    for requisition in &call_up.catalogue {
        let most = requisition.most.map(|most| most.to_string()).unwrap_or_default();
        let suggested = Some(suggested(call_up, requisition)).filter(|&count| count > 0);
        let suggested = suggested.map(|count| count.to_string()).unwrap_or_default();
        types.row([&requisition.kind, &format!("{}+", requisition.roll), &most, &suggested]);
    }
    format!("{dice}\n{types}")
}

/// The suggestion as it would be typed.
pub fn as_typed(call_up: &CallUp) -> String {
    let counts = call_up.catalogue.iter().map(|requisition| (requisition.kind, suggested(call_up, requisition)));
    let units = counts.filter(|(_, count)| *count > 0).map(|(kind, count)| format!("{kind}={count}"));
    units.chain(call_up.suggestion.edge.map(|edge| format!("--edge {}", edge.word()))).collect::<Vec<_>>().join(" ")
}

pub fn suggested(call_up: &CallUp, requisition: &Requisition) -> usize {
    call_up.suggestion.units.iter().filter(|pick| pick.kind == requisition.kind).count()
}

fn spaced(faces: &[u8]) -> String {
    faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}
