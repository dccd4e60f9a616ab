//! What is checked of a scenario as a whole, once its sections have been read.

use super::{Scenario, Section, armies, measures, terms, terrain};
use crate::{Role, Side};

pub(super) fn vet(scenario: &Scenario, root: &Section) {
    measures::vet_bases(scenario, root.problems);
    if Side::BOTH.iter().all(|&side| scenario.sides[side].pieces().next().is_some()) {
        (scenario.rules.vet)(scenario, root.problems);
    }
    terms::warn_of_the_impossible(scenario, root);
}

/// A section with an error is vetted with defaults in place of what it meant, so what is found there is not told. Nor
/// is it for leaders and passengers, whose places depend on other units.
pub(super) fn overlook_the_flawed(scenario: &Scenario, root: &Section) {
    if !root.problems.has_errors() {
        return;
    }
    let sides = Vec::from_iter(root.sides().into_iter().flat_map(|sides| sides.0));
    let units: Vec<_> = sides.iter().flat_map(armies::units).collect();
    let is_unsure = units.iter().any(Section::is_flawed);
    let dependants = scenario.pieces.iter().filter(|piece| piece.role == Role::Leader || piece.aboard.is_some());
    let sections = sides.into_iter().chain(units).chain(terrain::sections(root, &scenario.table));
    let flawed = sections.filter(Section::is_flawed).map(|section| section.line);
    let lines: Vec<_> = flawed.chain(dependants.filter(|_| is_unsure).map(|piece| piece.line)).collect();
    lines.into_iter().for_each(|line| root.problems.overlook(line));
}
