//! Plans, drawn and read.

use std::sync::Arc;

use sandtable_rules::internal::{MarkingKind, Part, Shelf, Spot};
use sandtable_rules::{Battle, Place, Scenario, Side};

use super::{FORD, cell, ford, piece};

#[test]
fn a_plan_moves_its_pieces_a_phase_at_a_time_and_for_one_side_if_asked() {
    let mut draft = ford();
    let (truck, bows) = (piece(&draft, Side::First, 0), piece(&draft, Side::Second, 1));
    let spots = |names: &[&str]| -> Vec<_> { names.iter().map(|name| Spot::Cell(cell(name))).collect() };
    for name in ["Approach", "Assault"] {
        draft.add(Shelf::Phases, &[("name", name.into())]).unwrap();
    }
    draft.mark(0, MarkingKind::Arrow, (None, Some(truck)), &spots(&["H8", "H6", "G5"])).unwrap();
    draft.mark(1, MarkingKind::Ghost, (None, Some(bows)), &spots(&["D4"])).unwrap();
    draft.mark(1, MarkingKind::Zone, (Some(Side::Second), None), &spots(&["C4", "D4"])).unwrap();

    let scenario = Scenario::parse("ford.toml", draft.text()).unwrap();
    let places =
        |phases, side| [truck, bows].map(|piece| Battle::arranged(Arc::clone(&scenario), phases, side).place(piece));
    let at = |names: [&str; 2]| names.map(|name| Place::At(cell(name)));
    assert_eq!([0, 1, 2].map(|phases| places(phases, None)), [["H8", "E2"], ["G5", "E2"], ["G5", "D4"]].map(at));
    assert_eq!(places(2, Some(Side::Second)), at(["H8", "D4"]));

    let advanced = draft.advanced(1).unwrap().scenario().unwrap();
    assert_eq!((advanced.piece(truck).spot(), advanced.plan.len()), (Some(Spot::Cell(cell("G5"))), 1));

    draft.remove(Part::On(Shelf::Units(Side::First), 0)).unwrap();
    assert!(draft.scenario().unwrap().plan[0].markings.is_empty());
}

#[test]
fn mistakes_in_a_plan_are_told_with_their_lines() {
    let plan = "[[plan]]\narrow = [{ unit = \"trukc1\", path = [\"H8\", \"H7\"] }]\nghost = [{ at = \"A1\" }]\n\
                note = [{ at = \"Z1\" }]\n[[plan]]\narrow = [{ path = [\"H8\"] }]\n";
    let error = Scenario::parse("ford.toml", &format!("{FORD}{plan}")).unwrap_err();
    let told: Vec<_> =
        error.problems.iter().map(|problem| (problem.line.unwrap() - FORD.lines().count(), &problem.cause)).collect();
    let expected = [(2, "not a valid \"unit\""), (3, "needs \"unit\""), (4, "off the table"), (6, "from 2 to")];
    assert_eq!(told.len(), expected.len(), "{error}");
    assert!(
        told.iter().zip(expected).all(|((line, cause), (at, words))| *line == at && cause.contains(words)),
        "{error}"
    );
}
