//! C16: a general's place in a combat, his fate and his return.

use crate::battle::require;
use crate::dice::{Die, Reading, Roll, Thrown, Umpire};
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::places::REJOIN;
use crate::rulesets::colonial::profile::{BASE_WIDTH, Troops};
use crate::table::{Line, TOLERANCE, gap_between};
use crate::{Action, PieceId, Place, Pose, Proposal, Refusal, Side, Target};

pub(super) const TURNS_AWAY: u16 = 2;
/// The highest rolls that kill him, and that wound him.
pub(super) const KILLED_ON: u8 = 1;
pub(super) const WOUNDED_ON: u8 = 3;
/// A touch within this many millimetres of a corner is no attachment.
const CORNER: f64 = 2.0;
/// The most places beside friends that are offered.
const MOST_OFFERED: usize = 24;

/// Whether a general touches a side or the rear of a base.
fn is_attached(general: &Base, base: &Base) -> bool {
    [Aspect::Left, Aspect::Right, Aspect::Rear].into_iter().any(|aspect| {
        let edge = base.edge(aspect);
        let inward = (edge.p1 - edge.p0) * (CORNER / edge.length());
        let edge = Line::new(edge.p0 + inward, edge.p1 - inward);
        Aspect::ALL.into_iter().any(|own| gap_between(general.edge(own), edge) <= TOLERANCE)
    })
}

fn fate(thrown: &Thrown) -> &'static str {
    match (thrown.hits(), thrown.count(Reading::Peril)) {
        (0, 0) => "was unhurt",
        (0, _) => "was wounded",
        _ => "was killed",
    }
}

impl Colonial {
    /// C13: attached to the element or to the column behind it, and in no close combat of his own.
    pub(super) fn general_attached_to(&self, piece: PieceId) -> Option<PieceId> {
        let army = self.field.army(self.field.side(piece));
        let mut generals = army.filter(|&general| general != piece && self.profile(general).troops == Troops::General);
        generals.find(|&general| {
            let column = std::iter::successors(Some(piece), |&rank| self.rear_rank(rank));
            let mut ranks = column.filter_map(|rank| self.base(rank).filter(|_| rank != general));
            self.base(general).is_some_and(|own| ranks.any(|rank| is_attached(&own, &rank)))
                && !self.is_engaged(general)
        })
    }

    /// His element has recoiled or died in close combat.
    pub(super) fn imperil(&mut self, general: PieceId, umpire: &mut Umpire) {
        if self.field.pose(general).is_none() {
            return;
        }
        let die = Die::reading(|pips| match pips {
            _ if pips <= KILLED_ON => Reading::Hit,
            _ if pips <= WOUNDED_ON => Reading::Peril,
            _ => Reading::Miss,
        });
        let roll = Roll::new("C16", "the general's fate", self.field.side(general), die);
        let thrown = umpire.roll(roll.about(general).telling(fate));
        if thrown.hits() > 0 {
            self.destroy(general, "C16", umpire);
        } else if thrown.count(Reading::Peril) > 0 {
            self.state.combat.wounded.push((general, self.field.turn.saturating_add(TURNS_AWAY)));
            self.field.place(general, Place::Withdrawn, "C16", umpire);
        }
    }

    /// The turn in which a wounded general comes back.
    pub(super) fn due_back(&self, general: PieceId) -> Option<u16> {
        self.state.combat.wounded.iter().find(|&&(wounded, _)| wounded == general).map(|&(_, turn)| turn)
    }

    fn is_mended(&self, general: PieceId) -> bool {
        self.field.side(general) == self.field.active
            && self.due_back(general).is_some_and(|turn| turn <= self.field.turn)
    }

    /// Behind each friend, and then to either side of each, whether or not there is room.
    fn posts_for(&self, general: PieceId) -> impl Iterator<Item = Pose> {
        [0.0, -BASE_WIDTH, BASE_WIDTH].into_iter().flat_map(move |right| {
            let post = move |base: Base| base.frame.shifted(right, if right == 0.0 { -base.depth } else { 0.0 }).pose();
            self.bases(self.field.side(general)).filter_map(move |(_, base)| post(base))
        })
    }

    fn rejoinings(&self, general: PieceId) -> impl Iterator<Item = Action> {
        let posts = self.is_mended(general).then(|| self.posts_for(general)).into_iter().flatten();
        posts.map(move |pose| REJOIN.at(general, pose)).filter(|&order| self.check_rejoining(order).is_ok())
    }

    pub(in crate::rulesets::colonial) fn ways_to_rejoin(&self, general: PieceId) -> Vec<Action> {
        self.rejoinings(general).take(MOST_OFFERED).collect()
    }

    pub(in crate::rulesets::colonial) fn check_rejoining(&self, order: Action) -> Result<(), Refusal> {
        let alone = order.piece().filter(|_| order.party(&self.field.scenario).count() == 1);
        let (Some(general), Target::Spot(pose)) = (alone.filter(|&piece| self.is_mended(piece)), order.target()) else {
            return Err(Refusal::new("C16", "only a wounded general rejoins, in his own bound two turns later"));
        };
        let (side, base) = (self.field.side(general), Base::new(pose.frame(), self.profile(general).depth.into()));
        let touches = |side: Side| self.bases_near(&base, side).any(|(_, other)| other.shape().touches(&base.shape()));
        require(touches(side) && !touches(side.enemy()), "C16", "he comes back touching a friend, and no enemy")?;
        require(self.has_room(general, pose, None), "C16", "there is no room for him there")?;
        self.check_walls(general, &base, false)
    }

    /// The nearest place beside a friend.
    pub(in crate::rulesets::colonial) fn propose_rejoining(&self, wish: Action) -> Option<Proposal> {
        let at = |order: &Action| {
            if let Target::Spot(pose) = order.target() { Some(crate::table::point(pose.at())) } else { None }
        };
        let wished = at(&wish).filter(|_| self.check_rejoining(wish).is_err())?;
        let nearest = self.rejoinings(wish.piece()?).min_by_key(|order| at(order).map(|at| at.distance(wished) as u32));
        nearest.map(|order| Proposal::plain(order, Ok(())))
    }

    pub(in crate::rulesets::colonial) fn rejoin(&mut self, order: Action, umpire: &mut Umpire) {
        let (Some(general), Target::Spot(pose)) = (order.piece(), order.target()) else { return };
        self.state.combat.wounded.retain(|&mut (wounded, _)| wounded != general);
        self.field.place(general, Place::Posed(pose), "C16", umpire);
    }

    /// One whom his player has not placed by the end of the moves takes the first place that there is.
    pub(super) fn bring_back_generals(&mut self, umpire: &mut Umpire) {
        for (general, _) in self.state.combat.wounded.clone() {
            let first = self.rejoinings(general).next();
            first.into_iter().for_each(|order| self.rejoin(order, umpire));
        }
    }
}
