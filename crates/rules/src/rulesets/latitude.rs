//! What a rule book has in place of rules, if it leaves them to the players.

use crate::{Action, Aim, Grid, Handful, Role, RuleBook};

/// Such a book is played on any table. It has one form for grids and one for free tables, with the verbs, terrain and
/// keys that suit each, and a scenario is given the one for its own.
#[derive(Clone, Copy)]
pub(crate) struct Latitude {
    pub(crate) gridded: fn() -> &'static RuleBook,
    pub(crate) gridless: fn() -> &'static RuleBook,
    /// The `type` of a piece that gives none.
    pub(crate) usual_kind: &'static str,
    /// Those to stock for each role, as the values of `look`.
    pub(crate) looks: fn(Role) -> Vec<&'static str>,
    /// Terrain on a grid, and what it is on a free table. The first pair that has a word says what it becomes.
    pub(crate) counterparts: &'static [[&'static str; 2]],
}

#[doc(hidden)]
impl RuleBook {
    /// False for a plain table, whose rules are the players' own. It has no opponent and no odds, and an arrow on it
    /// has only a length, so no computer player may be asked to choose in its battles.
    pub fn is_enforced(&self) -> bool {
        self.latitude.is_none()
    }

    /// The action that rolls these dice for no rule. None unless it has a dice tray.
    pub fn roll(&self, handful: Handful) -> Option<Action> {
        self.verbs.iter().find(|verb| verb.aim() == Aim::Dice).map(|verb| verb.of(handful))
    }

    pub(crate) fn on(&'static self, grid: Grid) -> &'static Self {
        match &self.latitude {
            Some(latitude) if grid == Grid::Free => (latitude.gridless)(),
            Some(latitude) => (latitude.gridded)(),
            None => self,
        }
    }
}
