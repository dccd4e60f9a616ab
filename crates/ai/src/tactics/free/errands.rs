//! What each piece is sent to do.

use kurbo::Point;
use sandtable_rules::Edge;
use sandtable_rules::internal::Goal;

use super::appreciation::{Appreciation, Unit};
use super::weights::{LAST_TURNS, SPARE_RUNNERS, TOUCHING};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Errand {
    Fight,
    /// Keep near this spot, behind the middle of the army.
    Lead(Point),
    /// Take or keep this feature.
    Hold(usize),
    Leave(Edge),
}

impl Appreciation<'_> {
    pub(super) fn give_errands(&mut self) {
        if let Some(post) = self.post_of_command() {
            self.friends.iter_mut().filter(|unit| unit.is_a_leader()).for_each(|unit| unit.errand = Errand::Lead(post));
        }
        let [turn, limit] = self.outlook.turns();
        for objective in self.outlook.objectives() {
            let is_own = objective.side == self.outlook.side();
            match &objective.goal {
                Goal::Hold { features, .. } => {
                    let is_late = turn + LAST_TURNS >= limit;
                    let spare = self.friends.iter().filter(|unit| unit.is_free()).count();
                    self.garrison(features, if is_late { spare } else { spare.div_ceil(2) });
                }
                &Goal::Exit { edge, units, .. } if is_own => {
                    for _ in 0..units + SPARE_RUNNERS {
                        self.send(&[Errand::Leave(edge)]);
                    }
                }
                _ => {}
            }
        }
    }

    /// From a spot to where an errand leads. None for a fight, which leads to any of the enemy.
    pub(super) fn distance_on(&self, errand: Errand, at: Point) -> Option<f64> {
        let [width, depth] = self.outlook.size();
        Some(match errand {
            Errand::Fight => return None,
            Errand::Lead(post) => post.distance(at),
            Errand::Hold(feature) => self.outlook.gap_to(feature, [at.x, at.y]),
            Errand::Leave(Edge::North) => at.y,
            Errand::Leave(Edge::West) => at.x,
            Errand::Leave(Edge::South) => depth - at.y,
            Errand::Leave(_) => width - at.x,
        })
    }

    /// The features named in objectives that only friends are at, less those that only enemies are.
    pub(super) fn lead_in_objectives(&self) -> f32 {
        let features = self.outlook.objectives().iter().flat_map(|objective| match &objective.goal {
            Goal::Hold { features, .. } => &features[..],
            _ => &[],
        });
        let lead = |&feature: &usize| {
            let is_there = |unit: &Unit| {
                let gap = unit.centre.and_then(|at| self.distance_on(Errand::Hold(feature), at));
                unit.mettle.holds_ground && gap.is_some_and(|gap| gap <= unit.radius() + TOUCHING)
            };
            f32::from(self.friends.iter().any(is_there)) - f32::from(self.enemies.iter().any(is_there))
        };
        features.map(lead).sum()
    }

    /// One unit to each feature that has none, and no more than so many in all.
    fn garrison(&mut self, features: &[usize], most: usize) {
        for _ in 0..most.min(features.len()) {
            let errands = features.iter().map(|&feature| Errand::Hold(feature));
            let open: Vec<_> =
                errands.filter(|&errand| self.friends.iter().all(|unit| unit.errand != errand)).collect();
            self.send(&open);
        }
    }

    /// The pair of a free unit and an errand with the least marching.
    fn send(&mut self, errands: &[Errand]) {
        let free = self.friends.iter().enumerate().filter(|(_, unit)| unit.is_free());
        let pairs = free.flat_map(|(index, unit)| errands.iter().map(move |&errand| (index, unit, errand)));
        let marches = pairs.filter_map(|(index, unit, errand)| {
            Some((index, errand, (self.distance_on(errand, unit.centre?)? - unit.radius()).max(0.0) / unit.mettle.pace))
        });
        if let Some((index, errand, _)) = marches.min_by(|a, b| a.2.total_cmp(&b.2)) {
            self.friends[index].errand = errand;
        }
    }

    fn post_of_command(&self) -> Option<Point> {
        let troops = self.friends.iter().filter(|unit| unit.mettle.pace > 0.0 && !unit.is_a_leader());
        let centres: Vec<_> = troops.filter_map(|unit| unit.centre).map(Point::to_vec2).collect();
        let middle = centres.iter().copied().reduce(|a, b| a + b)? / centres.len() as f64;
        Some((middle - self.ahead * self.doctrine.leading_from).to_point())
    }
}

impl Unit {
    fn is_free(&self) -> bool {
        self.errand == Errand::Fight && self.centre.is_some() && self.mettle.holds_ground && self.mettle.pace > 0.0
    }
}
