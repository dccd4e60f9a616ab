//! What a free table needs besides options: help in making any move, and ground to mark out.

use super::{Battle, Field};
use crate::dice::Umpire;
use crate::table::{Rect, Shape};
use crate::{Action, Event, Gait, PieceId, Place, Pose, Refusal, Target};

/// What comes of a move or a placing that a player is trying out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proposal {
    /// The nearest legal one: drawn back to what stops it, and snapped into line or contact. If there is none, it is
    /// the one that was wished for.
    pub action: Action,
    pub is_legal: bool,
    /// Where each piece would then stand.
    pub poses: Vec<(PieceId, Pose)>,
    /// In millimetres, as the rules measure it, and the most that they allow on that ground. Both are 0 for a placing.
    pub distance: f64,
    pub allowance: f64,
    /// What stops it short of the wish, or forbids it.
    pub limit: Option<Refusal>,
    /// What it costs or does, in a few words: "2 PIPs, into contact".
    pub note: String,
}

/// Ground that matters to a piece or to the side that is to decide.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Zone {
    pub kind: ZoneKind,
    /// Convex and clockwise, in millimetres. It may run off the table.
    pub outline: Vec<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ZoneKind {
    /// Where it may be put down.
    Deployment,
    /// How far it can move in the open.
    Reach,
    /// How far, and which way, it can shoot.
    Range,
    /// Where an enemy hampers its moves.
    Control,
    /// Within which a leader's orders are cheapest.
    Command,
}

impl Proposal {
    /// One piece put just where it is wished, for better or worse.
    pub(crate) fn plain(wish: Action, verdict: Result<(), Refusal>) -> Self {
        let pose = if let Target::Spot(pose) = wish.target() { Some(pose) } else { None };
        Self {
            action: wish,
            is_legal: verdict.is_ok(),
            poses: wish.piece().zip(pose).into_iter().collect(),
            distance: 0.0,
            allowance: 0.0,
            limit: verdict.err(),
            note: String::new(),
        }
    }
}

#[doc(hidden)]
impl Battle {
    /// What would come of an action that aims at a spot, made legal if a small change will do it.
    pub fn propose(&self, wish: Action) -> Proposal {
        let is_open = self.outcome().is_none() && wish.fits(self.scenario());
        is_open.then(|| self.0.propose(wish)).flatten().unwrap_or_else(|| Proposal::plain(wish, self.check(wish)))
    }

    /// The zones of a piece, and those that bear on what it can do now. None on a grid.
    pub fn zones(&self, piece: PieceId) -> Vec<Zone> {
        self.0.zones(piece)
    }

    /// The largest group that could move with this piece, itself first.
    pub fn group_of(&self, piece: PieceId) -> Vec<PieceId> {
        [piece].into_iter().chain(self.0.companions(piece)).collect()
    }
}

impl Field {
    #[inline]
    pub(crate) fn pose(&self, piece: PieceId) -> Option<Pose> {
        self[piece].place.pose()
    }

    /// None unless it stands on a free table.
    #[inline]
    pub(crate) fn shape(&self, piece: PieceId) -> Option<Shape> {
        Some(self.scenario.piece(piece).footprint?.at(self.pose(piece)?.frame()))
    }

    /// In order: every piece whose base comes into these bounds, and perhaps a few that are near them.
    #[inline]
    pub(crate) fn near(&self, bounds: Rect) -> impl Iterator<Item = PieceId> + Clone {
        self.sieve.near(bounds).map(PieceId::new)
    }

    /// Whether a shape overlaps the base of any piece that counts.
    pub(crate) fn is_taken(&self, shape: &Shape, counts: impl Fn(PieceId) -> bool) -> bool {
        let others = self.near(shape.bounds()).filter(|&other| counts(other));
        others.filter_map(|other| self.shape(other)).any(|other| other.overlaps(shape))
    }

    /// Moves pieces together.
    pub(crate) fn shift(&mut self, moves: &[(PieceId, Pose)], gait: Gait, umpire: &mut Umpire) {
        let Some(&(first, to)) = moves.first() else { return };
        let [from, to] = [self.pose(first).unwrap_or(to), to].map(|pose| crate::table::point(pose.at()));
        moves.iter().for_each(|&(piece, pose)| self.put(piece, Place::Posed(pose)));
        umpire.tell(|| Event::Shifted { moves: moves.into(), gait, millimetres: from.distance(to).round() as u16 });
    }
}
