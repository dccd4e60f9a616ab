//! Putting the army on the table before the first turn.

use std::cmp::Ordering;

use kurbo::Point;
use rand_pcg::Pcg32;
use sandtable_rules::{Action, Pose, Target, VerbKind};

use super::appreciation::{Appreciation, Unit, front, heading, spot};
use super::errands::Errand;
use super::weights::{CENTRED, ELBOW_ROOM, FORMING_UP};
use crate::tactics::plan::fancy;

impl Appreciation<'_> {
    /// What cannot move goes first, then the line from its slowest and strongest outward, and the leaders last.
    pub(super) fn deploy(&self, whim: &mut Pcg32) -> Option<Action> {
        let turn = |unit: &Unit| (unit.is_a_leader(), unit.mettle.pace, unit.longest_range(), -unit.mettle.worth);
        let mut units: Vec<_> = self.friends.iter().map(|unit| (turn(unit), unit)).collect();
        units.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
        let (unit, mut spots) = units.into_iter().find_map(|(_, unit)| {
            let actions = self.outlook.options(Some(unit.piece)).into_iter().map(|choice| choice.action);
            let spots: Vec<_> = actions.filter(|&action| is_a_placing(action)).collect();
            (!spots.is_empty()).then_some((unit, spots))
        })?;
        let like = spots[0];
        spots.extend(self.wishes(unit).into_iter().filter_map(|wish| self.outlook.propose(like, wish)));
        let weighed = spots.into_iter().map(|action| (action, self.worth_of_placing(unit, action) + fancy(whim)));
        weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
    }

    /// On either flank of each friend, and for a leader behind them all.
    fn wishes(&self, unit: &Unit) -> Vec<Pose> {
        if let Errand::Lead(Point { x, y }) = unit.errand {
            return Pose::new([x, y], self.outlook.edge().facing_away()).into_iter().collect();
        }
        let line = self.friends.iter().filter(|friend| unit.is_formed() && friend.mettle.pace > 0.0);
        let flanks = line.filter_map(|friend| self.outlook.place(friend.piece).pose()).flat_map(|pose| {
            let across = heading(pose.degrees() + 90.0) * unit.mettle.footprint.size()[0];
            [spot(pose) + across, spot(pose) - across].map(|Point { x, y }| Pose::new([x, y], pose.degrees()))
        });
        flanks.flatten().collect()
    }

    fn worth_of_placing(&self, unit: &Unit, action: Action) -> f32 {
        let Target::Spot(pose) = action.target() else { return f32::MIN };
        let (at, [width, depth]) = (unit.centre_at(pose), self.outlook.size());
        let (ahead, offset) = (self.ahead, at - Point::new(width / 2.0, depth / 2.0));
        let aside = CENTRED * (offset.cross(ahead).abs() / width.max(depth)) as f32;
        if unit.mettle.pace == 0.0 {
            return -aside - (offset.dot(ahead) / width.max(depth)) as f32;
        }
        let after = self.outlook.after(action);
        let bearing = if unit.is_formed() {
            let squarely = FORMING_UP * self.doctrine.facing * front(pose).dot(ahead) as f32;
            squarely + FORMING_UP * self.dressing(&after, unit, pose)
        } else {
            let is_crowded = |friend: &&Unit| friend.centre.is_some_and(|it| it.distance(at) < 3.0 * unit.radius());
            -ELBOW_ROOM * self.friends.iter().filter(is_crowded).count() as f32
        };
        self.stance(&after, unit) + bearing - aside
    }
}

fn is_a_placing(action: Action) -> bool {
    action.verb().kind() == VerbKind::Place && matches!(action.target(), Target::Spot(_))
}
