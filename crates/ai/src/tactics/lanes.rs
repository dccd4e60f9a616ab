//! Lines of attack: a side's own, which its pieces should keep out of, and the enemy's, which they may stand in.

use sandtable_rules::internal::Post;
use sandtable_rules::{Cell, PieceId, Role};

use super::survey::Survey;
use super::weights::SPENT;

/// A cell whose centre is nearer than this to a line of fire, in cells, is in the way.
const HALF_WIDTH: f32 = 0.48;

/// A cell that an attack passes through.
pub(super) struct Lane {
    cell: Cell,
    /// Who makes it, or is to be shielded from it.
    friend: PieceId,
    merit: f32,
}

impl Survey<'_> {
    /// What other units' shots lose if this one stands here.
    pub(super) fn masking(&self, post: &Post) -> f32 {
        let lanes = self.lanes.get_or_init(|| self.friends.iter().flat_map(|friend| self.lanes_of(friend)).collect());
        lanes.iter().filter(|lane| lane.cell == post.cell && lane.friend != post.piece).map(|lane| lane.merit).sum()
    }

    /// What a fresh unit earns by standing here, between an enemy and a leader or a spent unit.
    pub(super) fn screening(&self, post: &Post) -> f32 {
        if self.doctrine.screening == 0.0 || self.freshness(post.piece) <= SPENT {
            return 0.0;
        }
        let lanes = self.approaches.get_or_init(|| self.wards().flat_map(|ward| self.approaches_to(&ward)).collect());
        let blocked = lanes.iter().filter(|lane| lane.cell == post.cell && lane.friend != post.piece);
        self.doctrine.screening * blocked.map(|lane| lane.merit).sum::<f32>()
    }

    /// The leaders, the units that they are with, and the spent.
    fn wards(&self) -> impl Iterator<Item = Post> {
        let leaders =
            self.army().filter(|&piece| self.role(piece) == Role::Leader).filter_map(|piece| self.post(piece));
        let alone = leaders.filter(|leader| !self.is_taken(leader.cell));
        let is_a_ward = |unit: &Post| self.freshness(unit.piece) <= SPENT || self.commander_with(unit.piece).is_some();
        self.friends.iter().copied().filter(is_a_ward).chain(alone)
    }

    fn approaches_to(&self, ward: &Post) -> Vec<Lane> {
        let threats = self.enemies.iter().map(|enemy| (enemy, self.threat(enemy, ward))).filter(|it| it.1 > 0.0);
        threats.flat_map(|(enemy, merit)| self.lane(enemy.cell, ward.cell, ward.piece, merit)).collect()
    }

    fn lanes_of(&self, shooter: &Post) -> Vec<Lane> {
        let Some((merit, target)) = self.best_shot(shooter) else { return Vec::new() };
        let merit = if self.counsel.has_order(shooter.piece) { merit } else { self.doctrine.masking * merit };
        self.lane(shooter.cell, target.cell, shooter.piece, merit)
    }

    fn lane(&self, from: Cell, to: Cell, friend: PieceId, merit: f32) -> Vec<Lane> {
        let table = &self.scenario.table;
        let ([x, y], [u, v]) = (table.centre(from), table.centre(to));
        let length = ((u - x) * (u - x) + (v - y) * (v - y)).sqrt();
        let aside = |cell| {
            let [p, q] = table.centre(cell);
            ((u - x) * (q - y) - (v - y) * (p - x)).abs() / length
        };
        let step = |&at: &Cell| {
            let onward =
                table.neighbours(at).iter().copied().filter(|&next| table.distance(next, to) < table.distance(at, to));
            onward.min_by(|&a, &b| aside(a).total_cmp(&aside(b)))
        };
        let line = std::iter::successors(step(&from), step).filter(|&cell| cell != to && aside(cell) < HALF_WIDTH);
        line.map(|cell| Lane { cell, friend, merit }).collect()
    }
}
