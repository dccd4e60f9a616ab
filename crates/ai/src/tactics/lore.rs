//! A veteran's eye for ground: what self-play has shown to count, though no attack or threat in view accounts for it.

use std::cell::OnceCell;

use sandtable_rules::internal::Post;
use sandtable_rules::{Cell, Edge, PieceId, Role};
use serde::Deserialize;

use super::mission::Stance;
use super::survey::Survey;

/// What a pull is worth from each distance, and nothing from further.
const NEARNESS: [f32; 10] = [1.0, 0.7, 0.49, 0.34, 0.24, 0.17, 0.12, 0.08, 0.06, 0.03];
/// A piece that shoots further than this, and only from a standstill, is a gun.
const SMALL_ARMS: u16 = 3;

/// Any of these may be below 0. Each term is scaled so that 0.05 of it is a mild preference.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lore {
    guns: Taste,
    /// Those that can move two cells and attack.
    fast: Taste,
    foot: Taste,

    /// For being near the prizes that the enemy is in or beside.
    coveting: f32,
    /// More for that as the turns pass.
    coveting_late: f32,
    /// And toward the end, for those that he is only beside.
    poaching: f32,
    /// For the points of the prize that it stands in.
    occupying: f32,
    /// For the points that the side gains by its being there.
    claiming: f32,
    claiming_late: f32,

    /// For each friend within two cells.
    massing: f32,
    /// For not moving at all.
    inertia: f32,
    /// For being on its own edge, with no room to give ground.
    backed_up: f32,

    // In choosing the units that start on the table.
    fielding_pace: f32,
    fielding_worth: f32,
    fielding_fast: f32,
    fielding_guns: f32,
}

/// Where one kind of unit likes to be.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Taste {
    /// Far from its own edge.
    forward: f32,
    /// More so late in the battle, and less early.
    forward_late: f32,
    /// Toward either side of the table.
    wide: f32,
    cover: f32,
    /// With an enemy within 1, 2 and 4 cells.
    touching: f32,
    close: f32,
    near: f32,
    /// Near an enemy whom it could hurt badly.
    hunting: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arm {
    Guns,
    Fast,
    Foot,
}

/// Weighs cells by the lore, for one unit.
pub(super) struct Eye<'a> {
    survey: &'a Survey<'a>,
    lore: &'a Lore,
    taste: &'a Taste,
    piece: PieceId,
    /// The share of the turn limit that has passed.
    lateness: f32,
    /// For each enemy, what it could do to him from beside.
    appetites: OnceCell<Vec<f32>>,
}

impl Survey<'_> {
    /// None for a recruit, and for all but the fighting units of a side that is there to fight.
    pub(super) fn eye(&self, piece: PieceId) -> Option<Eye<'_>> {
        let fights = self.role(piece) == Role::Unit && self.standing(piece).punch > 0.0 && !self.is_laden(piece);
        let is_a_battle = matches!(self.mission.stance, Stance::Attack | Stance::Hold);
        let lore = self.doctrine.lore.as_ref().filter(|_| fights && is_a_battle)?;
        let taste = [&lore.guns, &lore.fast, &lore.foot][self.arm(piece) as usize];
        let lateness = f32::from(self.battle.turn()) / f32::from(self.scenario.turns);
        Some(Eye { survey: self, lore, taste, piece, lateness, appetites: OnceCell::new() })
    }

    /// What the lore adds to a unit's claim to start on the table.
    pub(super) fn repute(&self, piece: PieceId) -> f32 {
        let (Some(lore), standing) = (&self.doctrine.lore, self.standing(piece)) else { return 0.0 };
        3.0 * (lore.fielding_pace * f32::from(standing.pace)
            + lore.fielding_worth * 4.0 * standing.worth
            + [1.5 * lore.fielding_guns, lore.fielding_fast, 0.0][self.arm(piece) as usize])
    }

    fn arm(&self, piece: PieceId) -> Arm {
        match self.standing(piece) {
            _ if self.counsel.needs_a_spotter(piece) => Arm::Guns,
            standing if standing.attack_pace >= 2 => Arm::Fast,
            standing if standing.attack_pace == 0 && standing.range > SMALL_ARMS => Arm::Guns,
            _ => Arm::Foot,
        }
    }
}

impl Eye<'_> {
    pub(super) fn worth(&self, post: &Post) -> f32 {
        self.lie(post) + self.company(post.cell) + self.prizes(post.cell)
    }

    fn lie(&self, post: &Post) -> f32 {
        let (survey, taste, table) = (self.survey, self.taste, &self.survey.scenario.table);
        let edge = survey.scenario.sides[survey.side].edge;
        let (forward, across) = match edge {
            Edge::North | Edge::South => (table.rows(), [post.cell.column(), table.columns()]),
            Edge::East | Edge::West => (table.columns(), [post.cell.row(), table.rows()]),
        };
        let depth = table.depth(post.cell, edge);
        let aside = ((f32::from(across[0]) + 0.5) / f32::from(across[1]) - 0.5).abs();
        (taste.forward + taste.forward_late * (3.0 * self.lateness - 1.5)) * 2.7 * f32::from(depth) / f32::from(forward)
            + taste.wide * 3.2 * aside
            + taste.cover * 0.7 * f32::from(post.cover)
            + self.lore.backed_up * f32::from(depth == 0)
            + self.lore.inertia * 0.5 * f32::from(self.here() == Some(post.cell))
    }

    fn company(&self, cell: Cell) -> f32 {
        let (survey, taste, gap) = (self.survey, self.taste, self.survey.nearest_enemy(cell));
        let is_at_hand = |friend: &&Post| friend.piece != self.piece && survey.distance(friend.cell, cell) <= 2;
        let lures = survey.enemies.iter().zip(self.appetites()).map(|(enemy, it)| it * self.nearness(cell, enemy.cell));
        1.5 * (taste.touching * f32::from(gap <= 1) + taste.close * f32::from(gap <= 2))
            + taste.near * f32::from(gap <= 4)
            + taste.hunting * 8.0 * lures.fold(0.0, f32::max)
            + self.lore.massing * 0.5 * survey.friends.iter().filter(is_at_hand).count() as f32
    }

    fn prizes(&self, cell: Cell) -> f32 {
        let (lore, holdings, late) = (self.lore, &self.survey.holdings, self.lateness);
        let coveting = 0.5 * lore.coveting + lore.coveting_late * late;
        let pulls = holdings.all.iter().map(|holding| {
            let keenness = match (holding.enemy.inside, holding.enemy.beside) {
                (0, 0) => 0.0,
                (0, _) => coveting + 2.0 * lore.poaching * late * late,
                _ => coveting,
            };
            let occupying = 0.4 * lore.occupying * f32::from(holding.prize.cells.contains(&cell));
            f32::from(holding.prize.points) * (keenness * self.nearness(cell, holding.prize.cells[0]) + occupying)
        });
        let claiming = 0.25 * lore.claiming + 0.8 * lore.claiming_late * late * late;
        pulls.sum::<f32>() + claiming * holdings.claim_in_points(self.here(), cell)
    }

    fn appetites(&self) -> &[f32] {
        let (survey, table) = (self.survey, &self.survey.scenario.table);
        let appetite = |enemy: &Post| {
            let beside = survey.counsel.post(self.piece, *table.neighbours(enemy.cell).first()?);
            let toll = survey.counsel.prospect(&beside, enemy)?.target;
            let share = toll.loss / f32::from(survey.scenario.piece(enemy.piece).strength);
            Some(toll.destroyed + share + toll.disordered)
        };
        self.appetites.get_or_init(|| survey.enemies.iter().map(|enemy| appetite(enemy).unwrap_or(0.0)).collect())
    }

    fn nearness(&self, one: Cell, other: Cell) -> f32 {
        NEARNESS.get(usize::from(self.survey.distance(one, other))).copied().unwrap_or(0.0)
    }

    fn here(&self) -> Option<Cell> {
        self.survey.battle.place(self.piece).cell()
    }
}
