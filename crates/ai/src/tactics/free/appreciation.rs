//! What a side takes in before a decision, and what it thinks that attacks are worth.

use std::cell::OnceCell;
use std::sync::Arc;

use kurbo::{Point, Vec2};
use sandtable_rules::internal::{Footprint, Mettle, Opening, Outlook, Prospect, Toll};
use sandtable_rules::{PieceId, Pose};

use super::doctrine::Doctrine;
use super::errands::Errand;
use super::ways::Ways;
use crate::tactics::Brief;

/// A piece, as it is before the decision.
pub(super) struct Unit {
    pub(super) piece: PieceId,
    pub(super) mettle: Mettle,
    /// Of its base. None if it is off the table.
    pub(super) centre: Option<Point>,
    pub(super) errand: Errand,
    pub(super) ways: OnceCell<Arc<Ways>>,
}

pub(super) struct Appreciation<'a> {
    pub(super) outlook: &'a Outlook,
    pub(super) brief: &'a Brief,
    pub(super) doctrine: &'a Doctrine,
    /// The whole army, in order.
    pub(super) friends: Vec<Unit>,
    /// Those on the table.
    pub(super) enemies: Vec<Unit>,
    /// Away from the side's own edge, of length 1.
    pub(super) ahead: Vec2,
    /// How much the side minds its own losses, against the enemy's.
    pub(super) care: f32,
    /// How keen it is to close, about 1.
    pub(super) keenness: f32,
}

/// Of length 1, for so many degrees clockwise from north.
pub(super) fn heading(degrees: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    Vec2::new(sin, -cos)
}

/// The reverse of [`heading`].
pub(super) fn bearing(heading: Vec2) -> f64 {
    libm::atan2(heading.x, -heading.y).to_degrees()
}

/// The way that it faces, of length 1.
pub(super) fn front(pose: Pose) -> Vec2 {
    Vec2::new(pose.ahead()[0], pose.ahead()[1])
}

pub(super) fn spot(pose: Pose) -> Point {
    Point::new(pose.at()[0], pose.at()[1])
}

impl Unit {
    fn of(outlook: &Outlook, piece: PieceId) -> Self {
        let (mettle, errand) = (outlook.mettle(piece), Errand::Fight);
        let unit = Self { piece, mettle, centre: None, errand, ways: OnceCell::new() };
        Self { centre: unit.centre_in(outlook), ..unit }
    }

    pub(super) fn centre_in(&self, outlook: &Outlook) -> Option<Point> {
        outlook.place(self.piece).pose().map(|pose| self.centre_at(pose))
    }

    pub(super) fn centre_at(&self, pose: Pose) -> Point {
        let [x, y] = self.mettle.footprint.centre(pose);
        Point::new(x, y)
    }

    /// From its centre to its front.
    pub(super) fn radius(&self) -> f64 {
        self.mettle.footprint.size()[1] / 2.0
    }

    pub(super) fn width(&self) -> f64 {
        self.mettle.footprint.size()[0]
    }

    /// It has a front and flanks, and may stand in line.
    pub(super) fn is_formed(&self) -> bool {
        matches!(self.mettle.footprint, Footprint::Base { .. })
    }

    pub(super) fn is_a_leader(&self) -> bool {
        self.mettle.command > 0.0
    }

    pub(super) fn longest_range(&self) -> f64 {
        self.mettle.ranges.iter().copied().fold(0.0, f64::max)
    }
}

impl<'a> Appreciation<'a> {
    pub(super) fn of(outlook: &'a Outlook, brief: &'a Brief, doctrine: &'a Doctrine) -> Self {
        let [turn, limit] = outlook.turns().map(f32::from);
        let is_waiting = outlook.holder() == Some(outlook.side());
        let impatience = if is_waiting { 0.0 } else { (turn / (doctrine.patience * limit.max(1.0))).min(1.0) };
        let mut appreciation = Self {
            outlook,
            brief,
            doctrine,
            friends: outlook.army().map(|piece| Unit::of(outlook, piece)).collect(),
            enemies: outlook.enemies().map(|piece| Unit::of(outlook, piece)).collect(),
            ahead: heading(outlook.edge().facing_away()),
            care: 1.0 - (1.0 - doctrine.least_care) * impatience,
            keenness: if is_waiting { doctrine.holding_back } else { 1.0 + doctrine.impatience * impatience },
        };
        if brief.is_seasoned() {
            appreciation.weigh_the_stakes();
        }
        appreciation.give_errands();
        appreciation
    }

    pub(super) fn friend(&self, piece: PieceId) -> &Unit {
        &self.friends[self.number_of(piece)]
    }

    /// Its place among the friends. Their ids rise, with a gap before any that an umpire has added.
    pub(super) fn number_of(&self, friend: PieceId) -> usize {
        self.friends.partition_point(|unit| unit.piece.index() < friend.index())
    }

    pub(super) fn harm(&self, toll: &Toll, unit: &Unit) -> f32 {
        let (Doctrine { kill, wound, finishing, leader_lost, driven_back, .. }, mettle) = (self.doctrine, &unit.mettle);
        let stamina = (f32::from(mettle.strength) * f32::from(mettle.full_strength)).sqrt().max(1.0);
        let stamina = stamina + finishing * (f32::from(mettle.strength.max(1)) - stamina);
        mettle.worth * (kill * toll.destroyed + wound * toll.loss.max(toll.destroyed) / stamina)
            + leader_lost * toll.leader_lost
            + driven_back * toll.driven_back
    }

    /// How much the side minds this piece's losses, against the enemy's.
    pub(super) fn care_of(&self, unit: &Unit) -> f32 {
        self.care * self.brief.bent(unit.piece).care
    }

    /// What counts against moving a piece there, besides how it would stand. None if it is not to go.
    pub(super) fn reluctance(&self, after: &Outlook, unit: &Unit) -> Option<f32> {
        if unit.centre.is_some() && self.brief.stands_fast(unit.piece) {
            return None;
        }
        let wavering = self.brief.trail.wavering(unit.piece, after.place(unit.piece));
        let attacks = || {
            after.is_in_contact(unit.piece)
                || self.best_attack(after, unit, Opening::Now(after.own_actions(unit.piece))).is_some_and(|it| it > 0.0)
        };
        if wavering == Some(0.0) || attacks() { Some(0.0) } else { wavering }
    }

    /// One of our own attacks, less what it risks.
    pub(super) fn merit(&self, prospect: &Prospect, unit: &Unit, enemy: &Unit) -> f32 {
        self.harm(&prospect.target, enemy) - self.care_of(unit) * self.harm(&prospect.attacker, unit)
    }

    /// Each enemy with the gap between them, roughly edge to edge.
    pub(super) fn gaps(&self, unit: &Unit, at: Point) -> impl Iterator<Item = (&Unit, f64)> {
        let gap = move |enemy: &Unit| Some(enemy.centre?.distance(at) - enemy.radius() - unit.radius());
        self.enemies.iter().filter_map(move |enemy| Some((enemy, gap(enemy)?)))
    }

    /// The merit of its best attack from where it stands, if it has any.
    pub(super) fn best_attack(&self, outlook: &Outlook, unit: &Unit, opening: Opening) -> Option<f32> {
        let reach = unit.longest_range() + if unit.is_formed() { unit.mettle.footprint.size()[0] * 2.0 } else { 1.0 };
        let near = self.gaps(unit, unit.centre_in(outlook)?).filter(|&(_, gap)| gap <= reach);
        let merit = |enemy: &Unit| Some(self.merit(&outlook.prospect(unit.piece, enemy.piece, opening)?, unit, enemy));
        near.filter_map(|(enemy, _)| merit(enemy)).reduce(f32::max)
    }

    /// What the enemy's next turn may cost a piece where it stands, weighed by how much the side minds.
    pub(super) fn danger(&self, outlook: &Outlook, unit: &Unit, at: Point) -> f32 {
        let (mut worst, mut all) = (0.0_f32, 0.0);
        for (enemy, gap) in self.gaps(unit, at).filter(|(enemy, gap)| *gap <= enemy.longest_range() + enemy.mettle.pace)
        {
            let net = |opening| {
                let prospect = outlook.prospect(enemy.piece, unit.piece, opening);
                prospect
                    .map_or(0.0, |prospect| self.harm(&prospect.target, unit) - self.harm(&prospect.attacker, enemy))
            };
            let ranges = enemy.mettle.ranges.iter().filter(|&&range| gap <= range + enemy.mettle.pace);
            let threat = ranges
                .map(|&range| self.doctrine.closing * net(Opening::From(range)))
                .fold(net(Opening::Next), f32::max);
            (worst, all) = (worst.max(threat), all + threat.max(0.0));
        }
        self.care_of(unit) * self.doctrine.caution * (worst + self.doctrine.crossfire * (all - worst))
    }
}
