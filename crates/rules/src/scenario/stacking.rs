//! No two pieces start in one cell, except a leader with a unit of his own side.

use super::Problems;
use crate::{Cell, PieceSetup, Role, Scenario};

impl PieceSetup {
    /// The cell that the scenario gives it when the battle starts.
    pub(crate) fn starts_at(&self) -> Option<Cell> {
        self.at.filter(|_| self.arrives.is_none_or(|turn| turn == 1))
    }
}

/// `standing` gives the cell that a piece takes up. `rules` are those to cite: for units, then for leaders.
pub(crate) fn vet_stacking(
    scenario: &Scenario,
    standing: fn(&PieceSetup) -> Option<Cell>,
    rules: [&str; 2],
    problems: &Problems,
) {
    let is_leader = |piece: &PieceSetup| piece.role == Role::Leader;
    for (index, piece) in scenario.pieces.iter().enumerate() {
        let Some(cell) = standing(piece) else { continue };
        let may_share = |other: &PieceSetup| other.side == piece.side && is_leader(other) != is_leader(piece);
        if let Some(other) =
            scenario.pieces[..index].iter().find(|other| standing(other) == Some(cell) && !may_share(other))
        {
            let rule = rules[usize::from(is_leader(piece) || is_leader(other))];
            problems.error(
                piece.line,
                format!(
                    "{} is in {cell}, which already holds {}, from line {} ({rule})",
                    piece.name, other.name, other.line
                ),
            );
        }
    }
}
