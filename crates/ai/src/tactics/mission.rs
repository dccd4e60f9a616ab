//! What a side is trying to do, and how badly.

use sandtable_rules::internal::{Goal, Post};
use sandtable_rules::{Battle, Cell, Place, Side};

use super::blocking;
use super::doctrine::Doctrine;
use super::holdings::Holdings;
use super::weights::{BREAKING_THROUGH, OUTNUMBERED};

/// Cells by which an objective is preferred to an enemy as the place to march on.
const DIVERSION: u16 = 2;
/// The most that a lead multiplies care by.
const MOST_PRUDENCE: f32 = 3.0;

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
    /// The same, with the numbers to fight its way there while there is time.
    Pursue,
    /// Stand between a pursuit and its edge.
    Block,
    /// Keep the prizes in its own half, and meet the enemy at the foremost.
    Hold,
}

impl Stance {
    pub(super) fn stands_its_ground(self) -> bool {
        matches!(self, Self::Defend | Self::Block | Self::Hold)
    }
}

pub(super) struct Mission {
    pub(super) stance: Stance,
    /// Cells that either side wins by holding.
    pub(super) prizes: Vec<Cell>,
    /// Where to march, each with a handicap in cells.
    pub(super) goals: Vec<(Cell, u16)>,
    /// From 1 upward: how much it wants to get there.
    pub(super) urge: f32,
    /// How much it minds losses: 1 at first for most.
    pub(super) care: f32,
}

/// In a side's own half of the table, or just over the middle.
pub(super) fn is_at_home(battle: &Battle, side: Side, cell: Cell) -> bool {
    let depth = |side: Side| battle.scenario().table.depth(cell, battle.scenario().sides[side].edge);
    depth(side) <= depth(side.enemy()) + 1
}

impl Mission {
    /// `friends` and `enemies` are the units on the ground.
    pub(super) fn of(
        battle: &Battle,
        side: Side,
        doctrine: &Doctrine,
        friends: &[Post],
        enemies: &[Post],
        holdings: &Holdings,
    ) -> Self {
        let scenario = battle.scenario();
        let along = |edge| scenario.table.cells().filter(move |&cell| scenario.table.depth(cell, edge) == 0);
        let (mut prizes, mut exits, mut way_out) = (Vec::new(), Vec::new(), None);
        for objective in &scenario.objectives {
            match &objective.goal {
                Goal::Hold { cells, .. } => prizes.extend(cells),
                Goal::Exit { edge, .. } if objective.side == side => exits.extend(along(*edge)),
                Goal::Exit { edge, .. } => way_out = Some(*edge),
                _ => {}
            }
        }
        let is_outnumbered =
            |side: Side| OUTNUMBERED * f32::from(scenario.force(side)) <= f32::from(scenario.force(side.enemy()));
        let stance = match battle.counsel().holder() == Some(side) {
            _ if !exits.is_empty() && is_outnumbered(side.enemy()) => Stance::Pursue,
            _ if !exits.is_empty() => Stance::Escape,
            true if way_out.is_none() => Stance::Defend,
            true if is_outnumbered(side) => Stance::Block,
            _ if prizes.is_empty() && battle.counsel().defender() == Some(side) => Stance::Hold,
            _ if prizes.is_empty() => Stance::Attack,
            _ => Stance::Seize,
        };

        let at_once = |cell: Cell| (cell, 0);
        let goals = match stance {
            Stance::Escape | Stance::Pursue => exits.into_iter().map(at_once).collect(),
            Stance::Block => way_out.map_or_else(Vec::new, |edge| blocking::line(battle, side, edge, friends, enemies)),
            Stance::Hold => {
                let (table, front) = (&scenario.table, scenario.sides[side.enemy()].edge);
                let from_the_enemy = |cell: Cell| {
                    let nearest = enemies.iter().map(|enemy| table.distance(cell, enemy.cell)).min();
                    (cell, nearest.unwrap_or(table.depth(cell, front).into()))
                };
                let cells = holdings.all.iter().flat_map(|holding| &holding.prize.cells).copied();
                let goals: Vec<_> = cells.filter(|&cell| is_at_home(battle, side, cell)).map(from_the_enemy).collect();
                let least = goals.iter().map(|goal| goal.1).min().unwrap_or(0);
                goals.into_iter().map(|(cell, gap)| (cell, 2 * (gap - least))).collect()
            }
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
            _ if stance.stands_its_ground() => 0.0,
            _ => (f32::from(battle.turn()) / (doctrine.patience * f32::from(scenario.turns))).min(1.0),
        };
        let urge = (1.0 + doctrine.haste * impatience) * if stance == Stance::Escape { BREAKING_THROUGH } else { 1.0 };
        let care = if stance == Stance::Hold { doctrine.husbandry } else { 1.0 - doctrine.recklessness * impatience };
        let prudence = (1.0 + doctrine.prudence * lead(battle, side)).clamp(1.0 / MOST_PRUDENCE, MOST_PRUDENCE);
        Self { stance, prizes, goals, urge: urge / prudence, care: care * prudence }
    }
}

/// The share of its units that the enemy has lost, less the side's own.
fn lead(battle: &Battle, side: Side) -> f32 {
    let scenario = battle.scenario();
    let lost = |side: Side| {
        let units = scenario.sides[side].pieces().filter(|&piece| scenario.piece(piece).counts);
        let (lost, all) = units
            .fold((0_u16, 0_u16), |(lost, all), unit| (lost + u16::from(battle.place(unit) == Place::Lost), all + 1));
        f32::from(lost) / f32::from(all.max(1))
    };
    lost(side.enemy()) - lost(side)
}
