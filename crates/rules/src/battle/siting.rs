//! T10 and T11 on a free table: where a piece may be put down.

use super::verbs::{DEPLOY_AT, ENTER_AT};
use super::{Mustering, require};
use crate::table::{Frame, Shape, TOLERANCE, point};
use crate::{Action, Edge, Footprint, PieceId, Place, Pose, Proposal, Refusal, Target, Verb, Zone, ZoneKind};

/// How many spots are sampled along each row, not counting the first.
const SPACES: u8 = 16;
/// A wish for a spot that is taken is nudged by up to so many steps of so many millimetres.
const NUDGES: u8 = 20;
const NUDGE: f64 = 8.0;

/// The ground on which one piece that is due may come on.
pub(crate) struct Site<'a, R: ?Sized> {
    rules: &'a R,
    piece: PieceId,
    footprint: Footprint,
    edge: Edge,
    /// Where the scenario has it come on.
    fixed: Option<Pose>,
    is_late: bool,
}

impl<'a, R: Mustering + ?Sized> Site<'a, R> {
    pub(super) fn of(rules: &'a R, piece: PieceId) -> Option<Self> {
        let (field, setup) = (rules.field(), rules.field().scenario.piece(piece));
        let (footprint, edge) = (setup.footprint?, field.scenario.sides[setup.side].edge);
        let site = Self { rules, piece, footprint, edge, fixed: setup.pose, is_late: field.turn > 0 };
        (field[piece].place == Place::Due).then_some(site)
    }

    /// None unless the action is a placing of this kind.
    pub(super) fn pose_in(&self, action: Action) -> Option<Pose> {
        let Target::Spot(pose) = action.target() else { return None };
        (action == self.verb().at(self.piece, pose)).then_some(pose)
    }

    pub(super) fn check(&self, pose: Pose) -> Result<(), Refusal> {
        let (field, base) = (self.rules.field(), self.footprint.at(pose.frame()));
        let (nearest, furthest) = field.table().depths(&base, self.edge);
        require(field.table().size().is_some_and(|size| base.lies_within(size)), "T3", "part of it is off the table")?;
        match self.fixed {
            Some(fixed) => require(pose == fixed, "T10", "the scenario says where this piece comes on")?,
            None if self.is_late => require(nearest <= TOLERANCE, "T11", "a late arrival must touch its own edge")?,
            None => require(
                furthest <= self.depth() + TOLERANCE,
                "T11",
                "all of it must be in the quarter of the table nearest your edge",
            )?,
        }
        require(!field.is_taken(&base, |_| true), "T11", "another piece stands there")?;
        if self.fixed.is_some() { Ok(()) } else { self.rules.has_footing(self.piece, &base) }
    }

    /// Legal spots along the front of the zone and along the edge, from the middle outward.
    pub(super) fn sample(self) -> impl Iterator<Item = Action> {
        let (baseline, length, _) = self.rules.field().table().baseline(self.edge);
        let rows = [self.depth(), 0.0].into_iter().skip(self.is_late.into());
        let outward = (0..=SPACES).map(|nth| f64::from(nth.div_ceil(2)) * if nth % 2 == 0 { 1.0 } else { -1.0 });
        let spacing = (length - self.footprint.size()[0]) / f64::from(SPACES);
        let wishes = rows.flat_map(move |ahead| outward.clone().map(move |nth| baseline.shifted(nth * spacing, ahead)));
        let mut poses: Vec<_> = match self.fixed {
            Some(fixed) => vec![fixed],
            None => wishes.filter_map(|wish| self.brought_inside(wish)).collect(),
        };
        poses.dedup();
        let (verb, piece) = (self.verb(), self.piece);
        poses.into_iter().filter(move |&pose| self.check(pose).is_ok()).map(move |pose| verb.at(piece, pose))
    }

    /// Brings the wish inside the zone, and off whatever is in its way.
    pub(crate) fn propose(&self, wish: Action) -> Option<Proposal> {
        let wished = self.pose_in(wish)?;
        let around = (1..=NUDGES).flat_map(|ring| (0..12).map(move |hour| (f64::from(ring), f64::from(hour) * 30.0)));
        let inside = self.brought_inside(wished.frame())?;
        let nudged = around.filter_map(|(ring, degrees)| {
            let origin = Frame::new(point(inside.at()), degrees).point(0.0, ring * NUDGE);
            self.brought_inside(Frame { origin, ..inside.frame() })
        });
        let pose = [wished, inside].into_iter().chain(nudged).find(|&pose| self.check(pose).is_ok())?;
        Some(Proposal { limit: self.check(wished).err(), ..Proposal::plain(self.verb().at(self.piece, pose), Ok(())) })
    }

    pub(crate) fn zone(&self) -> Zone {
        let ((baseline, length, _), depth) = (self.rules.field().table().baseline(self.edge), self.depth());
        Zone {
            kind: ZoneKind::Deployment,
            outline: Shape::oblong(baseline.shifted(0.0, depth), length, depth).outline(),
        }
    }

    fn verb(&self) -> Verb {
        if self.is_late { ENTER_AT } else { DEPLOY_AT }
    }

    /// Of the zone, which is never too shallow for the base.
    fn depth(&self) -> f64 {
        let (.., span) = self.rules.field().table().baseline(self.edge);
        self.footprint.size()[1].max(if self.is_late { 0.0 } else { span / 4.0 })
    }

    fn brought_inside(&self, wish: Frame) -> Option<Pose> {
        let table = self.rules.field().table();
        let ((baseline, length, _), base) = (table.baseline(self.edge), self.footprint.at(wish));
        let (nearest, furthest) = table.depths(&base, self.edge);
        let ahead = if self.is_late { -nearest } else { (self.depth() - furthest).min(0.0).max(-nearest) };
        let ((left, right), middle) = (base.extent(baseline.right()), baseline.origin.to_vec2().dot(baseline.right()));
        let aside = (middle + length / 2.0 - right).min(0.0).max(middle - length / 2.0 - left);
        Frame { origin: wish.origin + baseline.ahead * ahead + baseline.right() * aside, ..wish }.pose()
    }
}
