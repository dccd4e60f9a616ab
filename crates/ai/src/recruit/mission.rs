//! What a side is trying to do, and how badly.

use sandtable_rules::{Battle, Cell, Goal, Post, Side};

use super::weights::{BREAKING_THROUGH, HASTE, PATIENCE, RECKLESSNESS};

/// Cells by which an objective is preferred to an enemy as the place to march on.
const DIVERSION: u16 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stance {
    /// Break the enemy.
    Attack,
    /// Take ground.
    Seize,
    /// Keep what it has until the turn limit.
    Defend,
    /// Leave by an edge.
    Escape,
}

pub(super) struct Mission {
    pub(super) stance: Stance,
    /// Cells that either side wins by holding.
    pub(super) prizes: Vec<Cell>,
    /// Where to march, each with a handicap in cells.
    pub(super) goals: Vec<(Cell, u16)>,
    /// From 1 upward: how much it wants to get there.
    pub(super) urge: f32,
    /// From 1 downward: how much it minds losses.
    pub(super) care: f32,
}

impl Mission {
    /// `friends` and `enemies` are the units on the ground.
    pub(super) fn of(battle: &Battle, side: Side, friends: &[Post], enemies: &[Post]) -> Self {
        let scenario = battle.scenario();
        let along = |edge| scenario.table.cells().filter(move |&cell| scenario.table.depth(cell, edge) == 0);
        let (mut prizes, mut exits) = (Vec::new(), Vec::new());
        for objective in &scenario.objectives {
            match &objective.goal {
                Goal::Hold { cells, .. } => prizes.extend(cells),
                Goal::Exit { edge, .. } if objective.side == side => exits.extend(along(*edge)),
                _ => {}
            }
        }
        let enemy_may_leave = scenario.objectives.iter().any(|aim| matches!(aim.goal, Goal::Exit { .. }));
        let stance = match battle.counsel().holder() == Some(side) {
            _ if !exits.is_empty() => Stance::Escape,
            true if !enemy_may_leave => Stance::Defend,
            _ if prizes.is_empty() => Stance::Attack,
            _ => Stance::Seize,
        };

        let at_once = |cell: Cell| (cell, 0);
        let goals = match stance {
            Stance::Escape => exits.into_iter().map(at_once).collect(),
            Stance::Defend => prizes.iter().copied().map(at_once).collect(),
            Stance::Attack if enemies.is_empty() => {
                let baseline: Vec<_> = along(scenario.sides[side.enemy()].edge).collect();
                vec![at_once(baseline[baseline.len() / 2])]
            }
            Stance::Attack => enemies.iter().map(|enemy| at_once(enemy.cell)).collect(),
            Stance::Seize => {
                let untaken = prizes.iter().copied().filter(|&cell| friends.iter().all(|unit| unit.cell != cell));
                untaken.map(at_once).chain(enemies.iter().map(|enemy| (enemy.cell, DIVERSION))).collect()
            }
        };
        let impatience = match stance {
            Stance::Defend => 0.0,
            _ => (f32::from(battle.turn()) / (PATIENCE * f32::from(scenario.turns))).min(1.0),
        };
        let urge = (1.0 + HASTE * impatience) * if stance == Stance::Escape { BREAKING_THROUGH } else { 1.0 };
        Self { stance, prizes, goals, urge, care: 1.0 - RECKLESSNESS * impatience }
    }
}
