//! C13 and C17: who fights whom, and who overlaps or helps.

use smallvec::SmallVec;

use super::{FIGHT, MOST_AIDS};
use crate::battle::require;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::{Aspect, meet};
use crate::rulesets::colonial::places::Hold;
use crate::rulesets::colonial::profile::{BASE_WIDTH, Medium, Troops};
use crate::table::point;
use crate::{Action, PieceId, Pose, Refusal};

impl Colonial {
    /// The close combats that this piece can be named to begin.
    pub(super) fn fights_of(&self, piece: PieceId) -> Vec<Action> {
        let in_contact = self.opponents(piece).map(|(enemy, _)| enemy);
        let besieged = self.holds().filter(|hold| self.assaults(piece, hold)).filter_map(|hold| self.defender_of(hold));
        let mut enemies: Vec<_> = in_contact.chain(besieged).collect();
        enemies.sort();
        enemies.dedup();
        enemies.retain(|&enemy| self.check_fight(piece, enemy).is_ok());
        enemies.into_iter().map(|enemy| FIGHT.on(piece, enemy)).collect()
    }

    /// The mover names each combat, but for those of his general and his places, which the enemy names.
    pub(super) fn check_fight(&self, piece: PieceId, enemy: PieceId) -> Result<(), Refusal> {
        self.check_enemies(piece, enemy)?;
        let is_a_general = |piece| self.profile(piece).troops == Troops::General;
        require(!is_a_general(piece), "C16", "a general never starts a combat")?;
        require(!self.is_sheltered(piece), "C17", "the defenders of a camp or a town wait to be assaulted")?;
        let is_left_to_it = is_a_general(enemy) || self.is_sheltered(enemy);
        require(self.field.side(piece) == self.field.active || is_left_to_it, "C8", "the mover picks the combats")?;
        let has_fought = [piece, enemy].iter().any(|piece| self.state.combat.fought.contains(piece));
        require(!has_fought, "C8", "an element fights one close combat in a bound")?;
        if let Some(hold) = self.hold_of(enemy) {
            require(self.defender_of(hold) == Some(enemy), "C17", "that is not the defender of the place")?;
            return require(
                self.assaults(piece, hold),
                "C17",
                "an assault needs a free element with its front at the walls",
            );
        }
        let mut contacts = self.opponents(piece).filter(|&(other, _)| other == enemy);
        let (_, aspect) =
            contacts.next().ok_or(Refusal::new("C10", "they are not in contact, edge to edge and corner to corner"))?;
        let is_a_side_show = aspect != Aspect::Front && (self.is_faced(piece) || self.is_faced(enemy));
        require(!is_a_side_show, "C13", "an element on a flank or rear only helps the one in front")
    }

    /// An enemy is in contact with its front.
    pub(super) fn is_faced(&self, piece: PieceId) -> bool {
        self.assailants(piece).any(|(_, aspect)| aspect == Aspect::Front)
    }

    /// Both are on the table, and on opposite sides.
    pub(super) fn check_enemies(&self, piece: PieceId, enemy: PieceId) -> Result<(), Refusal> {
        let are_there = self.field.pose(piece).and(self.field.pose(enemy)).is_some();
        require(are_there, "C8", "both must be on the table")?;
        require(self.allegiance(piece) != self.allegiance(enemy), "C8", "that is a friend")
    }

    /// Its front is at the walls of a place that the enemy defends, and no enemy outside is in contact with it.
    #[inline]
    fn assaults(&self, piece: PieceId, hold: &Hold) -> bool {
        let profile = self.profile(piece);
        let is_able = profile.medium == Medium::Land && profile.troops != Troops::General;
        let is_near = |pose: Pose| self.walls(hold).may_reach(point(pose.at()), 2.0 * BASE_WIDTH);
        if !is_able || !self.field.pose(piece).is_some_and(is_near) || hold.holder == self.allegiance(piece) {
            return false;
        }
        let Some((base, defender)) = self.base(piece).zip(self.defender_of(hold)) else { return false };
        let front = base.edge(Aspect::Front);
        let touches_the_defender = || self.base(defender).is_some_and(|theirs| base.contacts(&theirs).is_some());
        (self.walls(hold).touch(front) || touches_the_defender())
            && !self.is_engaged(piece)
            && !self.is_sheltered(piece)
    }

    /// Those who help an element against the defender of a place.
    pub(super) fn stormers_with(&self, piece: PieceId, defender: PieceId) -> Vec<PieceId> {
        let Some(hold) = self.hold_of(defender) else { return Vec::new() };
        let others = self.field.army(self.field.side(piece)).filter(|&other| other != piece);
        let fresh = others.filter(|other| !self.state.combat.fought.contains(other));
        fresh.filter(|&other| self.assaults(other, hold)).take(MOST_AIDS).collect()
    }

    /// Whether its front is on this enemy, or on the place that the enemy holds.
    pub(super) fn faces(&self, piece: PieceId, enemy: PieceId) -> bool {
        self.foes_ahead(piece).any(|(other, _)| other == enemy)
            || self.hold_of(enemy).is_some_and(|hold| self.assaults(piece, hold))
    }

    /// With an element, or on either side of a wall.
    pub(in super::super) fn is_in_close_combat(&self, piece: PieceId) -> bool {
        match self.hold_of(piece) {
            Some(hold) => self.field.army(hold.holder.enemy()).any(|enemy| self.assaults(enemy, hold)),
            None => self.is_engaged(piece) || self.holds().any(|hold| self.assaults(piece, hold)),
        }
    }

    /// The enemies other than its opponent that overlap an element, and on which flank.
    pub(super) fn overlaps_on(&self, piece: PieceId, opponent: PieceId) -> SmallVec<[(PieceId, Aspect); 2]> {
        let Some(base) = self.base(piece) else { return SmallVec::new() };
        let near = self.bases_near(&base, self.field.side(piece).enemy());
        let overlaps = near.filter(|&(enemy, _)| enemy != opponent).filter_map(|(enemy, theirs)| {
            let touches = |corner: usize| theirs.corners[..2].iter().any(|&other| meet(base.corners[corner], other));
            let by_the_corner = (0..2).find(|&corner| touches(corner) && !self.is_in_close_combat(enemy));
            let flank = base.is_side_to_side_with(&theirs).or(by_the_corner.map(|corner| Aspect::FLANKS[corner]))?;
            (!self.is_sheltered(enemy)).then_some((enemy, flank))
        });
        overlaps.collect()
    }

    /// Whether it overlaps an enemy who is in close combat.
    pub(super) fn is_overlapping(&self, piece: PieceId) -> bool {
        let Some(base) = self.base(piece) else { return false };
        self.bases_near(&base, self.field.side(piece).enemy()).any(|(enemy, _)| {
            self.is_engaged(enemy) && self.overlaps_on(enemy, enemy).iter().any(|&(other, _)| other == piece)
        })
    }
}
