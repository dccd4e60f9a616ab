//! What each rule set gives the planner: its reference sheet, a force's totals, and the time that a march takes.

mod marches;
mod reference;
mod totals;

use std::sync::Arc;

use sandtable_rules::Scenario;
use sandtable_rules::internal::Draft;

use crate::position::piece;

type Position = crate::position::Position<()>;

/// With no enemy. The units are in the shorthand of [`piece`].
fn grid(rules: &str, grid: &str, units: &str) -> Position {
    alone(Position::new(rules, (grid, 12, 9), [units; 2], piece))
}

fn free(rules: &str, units: &str) -> Position {
    alone(Position::free(rules, [1200, 600], [units; 2], piece))
}

fn alone(mut position: Position) -> Position {
    position.sides[1].clear();
    position
}

fn sketch(position: &Position) -> Arc<Scenario> {
    Arc::clone(Draft::parse("test.toml", &position.text()).unwrap_or_else(|error| panic!("{error}")).sketch())
}
