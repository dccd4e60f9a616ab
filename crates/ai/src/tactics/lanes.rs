//! Lines of fire, which a side's own pieces should keep out of.

use sandtable_rules::{Cell, PieceId, Post};

use super::survey::Survey;
use super::weights::MASKING;

/// A cell whose centre is nearer than this to a line of fire, in cells, is in the way.
const HALF_WIDTH: f32 = 0.48;

/// A cell that a friend's best shot passes through.
pub(super) struct Lane {
    cell: Cell,
    shooter: PieceId,
    merit: f32,
}

impl Survey<'_> {
    /// What other units' shots lose if this one stands here.
    pub(super) fn masking(&self, post: &Post) -> f32 {
        let lanes = self.lanes.get_or_init(|| self.friends.iter().flat_map(|friend| self.lanes_of(friend)).collect());
        lanes.iter().filter(|lane| lane.cell == post.cell && lane.shooter != post.piece).map(|lane| lane.merit).sum()
    }

    fn lanes_of(&self, shooter: &Post) -> Vec<Lane> {
        let Some((merit, target)) = self.best_shot(shooter) else { return Vec::new() };
        let merit = if self.counsel.has_order(shooter.piece) { merit } else { MASKING * merit };
        let (table, from, to) = (&self.scenario.table, shooter.cell, target.cell);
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
        line.map(|cell| Lane { cell, shooter: shooter.piece, merit }).collect()
    }
}
