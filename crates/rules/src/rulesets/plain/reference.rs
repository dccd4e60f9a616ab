//! What there is to print of a game whose rules are elsewhere.

use crate::scenario::note;
use crate::{Chart, Measure, Role, Scenario, Side, Total};

pub(super) fn totals(scenario: &Scenario, side: Side) -> Vec<Total> {
    let strength = |measure| {
        let counted = scenario.roster(side).filter(|piece| piece.measure == measure);
        let counted = counted.filter(|piece| measure == Measure::Figures || piece.strength > 1);
        counted.map(|piece| usize::from(piece.strength)).sum::<usize>()
    };
    let others = [
        Total::new("Leaders", scenario.roster(side).filter(|piece| piece.role == Role::Leader).count()),
        Total::new("Figures", strength(Measure::Figures)),
        Total::new("Hit points", strength(Measure::Hits)),
    ];
    let others = others.into_iter().filter(|total| total.count > 0);
    [Total::new("Units", scenario.force(side))].into_iter().chain(others).collect()
}

pub(super) fn reference(scenario: &Scenario) -> Vec<Chart> {
    let name = |side: Side| &scenario.sides[side].name;
    let rules = [
        note!("Rules", "Bring your own. Moves, terrain, combat and victory are as they say."),
        note!("Computer", "It keeps the table and rolls the dice. There is no opponent and there are no odds."),
    ];
    let first = scenario.first.map(|side| note!("First", "{} plays first in each turn.", name(side)));
    let aims = scenario.objectives.iter().map(|objective| note!(name(objective.side), "{}", objective.text));
    let limit = match scenario.winner_at_limit {
        Some(side) => note!("Last turn", "{}. If nothing else decides it, {} wins.", scenario.turns, name(side)),
        None => note!("Last turn", "{}. The players say who has won.", scenario.turns),
    };
    vec![
        Chart::notes("A plain table", "N3-N5", rules),
        Chart::notes("The terms", "N6, N7", first.into_iter().chain(aims).chain([limit])),
    ]
}
