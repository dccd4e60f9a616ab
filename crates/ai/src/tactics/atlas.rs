//! Ways across the table, which are dear to find and change little within one turn.

use std::sync::Arc;

use sandtable_rules::internal::Post;
use sandtable_rules::{Battle, Cell, PieceId};

use super::brief::Brief;
use super::routes::Routes;

/// Where a way leads, and the [mobility](sandtable_rules::internal::Standing::mobility) of those who take it.
type Journey = (Vec<(Cell, u16)>, u8);

/// An enemy in a cell.
type Start = (PieceId, Cell);

#[derive(Clone, Debug, Default)]
pub(super) struct Atlas {
    turn: u16,
    routes: Vec<(Journey, Arc<Routes>)>,
    /// The posts that he could go to and still attack.
    sallies: Vec<(Start, Arc<[Post]>)>,
}

impl Atlas {
    /// Empty in a new turn, in deployment, and for a recruit, who remembers nothing.
    pub(super) fn kept_for(self, battle: &Battle, brief: &Brief) -> Self {
        let turn = battle.turn();
        if brief.is_seasoned() && turn == self.turn && turn > 0 { self } else { Self { turn, ..Self::default() } }
    }

    pub(super) fn routes(&mut self, goals: &[(Cell, u16)], mobility: u8, find: impl FnOnce() -> Routes) -> Arc<Routes> {
        if let Some((_, routes)) = self.routes.iter().find(|(known, _)| known.1 == mobility && known.0 == goals) {
            return Arc::clone(routes);
        }
        Arc::clone(&self.routes.push_mut(((goals.to_vec(), mobility), Arc::new(find()))).1)
    }

    pub(super) fn sallies(&mut self, battle: &Battle, enemy: &Post, pace: u8) -> Arc<[Post]> {
        if let Some((_, posts)) = self.sallies.iter().find(|(known, _)| *known == (enemy.piece, enemy.cell)) {
            return Arc::clone(posts);
        }
        let is_near = |&cell: &Cell| battle.scenario().table.distance(enemy.cell, cell) <= pace.into();
        let cells = battle.reach(enemy.piece).into_iter().filter(is_near);
        let posts = cells.map(|cell| battle.counsel().post(enemy.piece, cell)).collect();
        Arc::clone(&self.sallies.push_mut(((enemy.piece, enemy.cell), posts)).1)
    }
}
