//! A position that is on show to be planned over, and not played.

use std::sync::Arc;

use sandtable_rules::{Battle, Cell, Game, Side};
use sandtable_sheet::Mark;

use super::{Session, Waiting, names};
use crate::players;

#[derive(Debug)]
pub struct Exhibit {
    pub battle: Battle,
    /// Whose enemy's threats are shown.
    pub viewer: Side,
    pub marks: Vec<(Cell, Mark)>,
}

impl Session {
    pub fn exhibiting(exhibit: Exhibit) -> Self {
        let game = Game::new(Arc::clone(exhibit.battle.scenario()), players::solo(), 0);
        let place_names = names::lay_out(game.scenario(), &exhibit.battle.open_view());
        let mut session = Self { place_names, waiting: Waiting::Nobody, ..Self::new(game) };
        session.show(exhibit);
        session
    }

    /// Another position of the same scenario. Any animation is dropped.
    pub fn show(&mut self, exhibit: Exhibit) {
        self.stage.finish();
        self.stage.view = exhibit.battle.open_view();
        self.exhibit = Some(exhibit);
    }
}
