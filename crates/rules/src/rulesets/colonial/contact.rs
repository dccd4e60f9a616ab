//! C9 and C10: how bases stand against one another, within the tolerance.

use smallvec::SmallVec;

use super::Colonial;
use super::profile::BASE_WIDTH;
use crate::table::{Frame, Line, Point, Rect, Shape, TOLERANCE, bounds_of};
use crate::{PieceId, Side};

/// An edge of a base.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aspect {
    Front,
    Right,
    Rear,
    Left,
}

impl Aspect {
    /// Clockwise.
    pub(super) const ALL: [Self; 4] = [Self::Front, Self::Right, Self::Rear, Self::Left];
    pub(super) const FLANKS: [Self; 2] = [Self::Left, Self::Right];
}

/// Enemies, each with the edge that a front is against.
type Contacts = SmallVec<[(PieceId, Aspect); 4]>;

/// An element's base, where it is or might be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Base {
    /// At the middle of its front edge.
    pub(super) frame: Frame,
    pub(super) depth: f64,
    /// The front left, front right, rear right and rear left.
    pub(super) corners: [Point; 4],
}

/// Whether two corners touch.
pub(super) fn meet(one: Point, other: Point) -> bool {
    one.distance_squared(other) <= TOLERANCE * TOLERANCE
}

impl Base {
    #[inline]
    pub(super) fn new(frame: Frame, depth: f64) -> Self {
        let (left, right) = (frame.point(-BASE_WIDTH / 2.0, 0.0), frame.point(BASE_WIDTH / 2.0, 0.0));
        let back = frame.ahead * depth;
        Self { frame, depth, corners: [left, right, right - back, left - back] }
    }

    /// The same base somewhere else.
    pub(super) fn at(&self, frame: Frame) -> Self {
        Self::new(frame, self.depth)
    }

    pub(super) fn shape(&self) -> Shape {
        Shape::Oblong(self.corners)
    }

    /// Bounds that any base comes into that touches it.
    #[inline]
    pub(super) fn vicinity(&self) -> Rect {
        bounds_of(self.corners).inflate(2.0 * TOLERANCE, 2.0 * TOLERANCE)
    }

    /// It runs clockwise.
    pub(super) fn edge(&self, aspect: Aspect) -> Line {
        Line::new(self.corners[aspect as usize], self.corners[(aspect as usize + 1) % 4])
    }

    /// Where an enemy stands who is in contact with this edge. On a flank, front corner touches front corner.
    pub(super) fn station(&self, aspect: Aspect) -> Frame {
        let half = BASE_WIDTH / 2.0;
        let (right, ahead, turn) = match aspect {
            Aspect::Front => (0.0, 0.0, 180.0),
            Aspect::Right => (half, -half, -90.0),
            Aspect::Rear => (0.0, -self.depth, 0.0),
            Aspect::Left => (-half, -half, 90.0),
        };
        Frame::new(self.frame.point(right, ahead), self.frame.degrees + turn)
    }

    /// The edge of the other that this one's front is in contact with, edge to edge and corner to corner.
    pub(super) fn contacts(&self, other: &Self) -> Option<Aspect> {
        let ([left, right, ..], theirs) = (self.corners, other.corners);
        let flank = || other.frame.ahead * -BASE_WIDTH;
        match () {
            () if meet(left, theirs[1]) && meet(right, theirs[0]) => Some(Aspect::Front),
            () if meet(left, theirs[3]) && meet(right, theirs[2]) => Some(Aspect::Rear),
            () if meet(left, theirs[0]) && meet(right, theirs[0] + flank()) => Some(Aspect::Left),
            () if meet(right, theirs[1]) && meet(left, theirs[1] + flank()) => Some(Aspect::Right),
            () => None,
        }
    }

    /// Whether one of its edges lies against one of the other's, for more than a corner.
    pub(super) fn abuts(&self, own: Aspect, other: &Self, theirs: Aspect) -> bool {
        let (own, theirs) = (self.edge(own), other.edge(theirs));
        let (along, length) = ((own.p1 - own.p0) / own.length(), own.length());
        let [near, far] = [theirs.p1, theirs.p0].map(|end| end - own.p0);
        along.cross(near).abs().max(along.cross(far).abs()) <= TOLERANCE
            && along.dot(far).min(length) - along.dot(near).max(0.0) > 2.0 * TOLERANCE
    }

    /// The flank on which the other stands in line with it: facing its way, with their front corners touching.
    pub(super) fn is_in_line_with(&self, other: &Self) -> Option<Aspect> {
        let (own, theirs, across) = (self.corners, other.corners, self.frame.right() * BASE_WIDTH);
        match () {
            () if meet(own[0], theirs[1]) && meet(own[0] - across, theirs[0]) => Some(Aspect::Left),
            () if meet(own[1], theirs[0]) && meet(own[1] + across, theirs[1]) => Some(Aspect::Right),
            () => None,
        }
    }

    /// Directly behind the other, and facing its way.
    pub(super) fn is_behind(&self, other: &Self) -> bool {
        self.contacts(other) == Some(Aspect::Rear)
    }

    /// The flank of this base that lies against a flank of the other.
    pub(super) fn is_side_to_side_with(&self, other: &Self) -> Option<Aspect> {
        Aspect::FLANKS.into_iter().find(|&own| Aspect::FLANKS.into_iter().any(|theirs| self.abuts(own, other, theirs)))
    }
}

impl Colonial {
    /// None unless it stands on the table.
    #[inline(always)]
    pub(super) fn base(&self, piece: PieceId) -> Option<Base> {
        Some(Base::new(self.field.pose(piece)?.frame(), self.profile(piece).depth.into()))
    }

    /// A side's pieces on the table, camps and denizens included.
    pub(super) fn bases(&self, side: Side) -> impl Iterator<Item = (PieceId, Base)> {
        self.field.army(side).filter_map(|piece| Some((piece, self.base(piece)?)))
    }

    /// Those of a side's pieces that are near enough to a base to touch it.
    pub(super) fn bases_near<'a>(&'a self, base: &Base, side: Side) -> impl Iterator<Item = (PieceId, Base)> + use<'a> {
        let near = self.field.near(base.vicinity()).filter(move |&piece| self.field.side(piece) == side);
        near.filter_map(|piece| Some((piece, self.base(piece)?)))
    }

    /// The enemies that this element's front is in contact with, and on which of their edges.
    pub(super) fn foes_ahead(&self, piece: PieceId) -> impl Iterator<Item = (PieceId, Aspect)> {
        self.contacts_of(piece, |own, theirs| own.contacts(theirs)).into_iter()
    }

    /// The enemies whose fronts are in contact with this element, and on which of its edges.
    pub(super) fn assailants(&self, piece: PieceId) -> impl Iterator<Item = (PieceId, Aspect)> {
        self.contacts_of(piece, |own, theirs| theirs.contacts(own)).into_iter()
    }

    /// Both of those, each once.
    pub(super) fn opponents(&self, piece: PieceId) -> impl Iterator<Item = (PieceId, Aspect)> {
        self.contacts_of(piece, |own, theirs| own.contacts(theirs).or_else(|| theirs.contacts(own))).into_iter()
    }

    /// The enemies that an element is in some kind of contact with. C17: a place has none.
    fn contacts_of(&self, piece: PieceId, contact: impl Fn(&Base, &Base) -> Option<Aspect>) -> Contacts {
        let mut contacts = Contacts::new();
        let Some(base) = self.base(piece) else { return contacts };
        for (enemy, theirs) in self.bases_near(&base, self.field.side(piece).enemy()) {
            let aspect = contact(&base, &theirs).filter(|_| !self.is_sheltered(piece) && !self.is_sheltered(enemy));
            contacts.extend(aspect.map(|aspect| (enemy, aspect)));
        }
        contacts
    }

    /// In contact with an enemy, by its own front or by the enemy's.
    pub(super) fn is_engaged(&self, piece: PieceId) -> bool {
        self.opponents(piece).next().is_some()
    }

    /// The friend directly behind this element, in column.
    pub(super) fn rear_rank(&self, piece: PieceId) -> Option<PieceId> {
        let base = self.base(piece)?;
        let mut near = self.bases_near(&base, self.field.side(piece));
        near.find(|(_, other)| other.is_behind(&base)).map(|(friend, _)| friend)
    }
}
