//! C10: making contact, and breaking it off.

use super::{Board, Party, ROUNDING, Stand, straight_ahead};
use crate::battle::require;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::{Troops, paces};
use crate::table::TOLERANCE;
use crate::{PieceId, Refusal};

/// The least that an element goes back to break off.
pub(super) const BREAK_OFF: f64 = paces(200);

impl Board<'_> {
    /// An enemy that the party ends in contact with. With none, it may touch one only at a corner or side to side.
    pub(super) fn closing(&self, party: &Party, ends: &[Base]) -> Result<Option<PieceId>, Refusal> {
        let (mut contacted, mut is_askew) = (None, false);
        for (member, end) in party.members.iter().zip(ends) {
            for enemy in self.beside(party, end).filter(|other| other.side != member.side && end.touches(&other.base)) {
                if let Some(aspect) = end.contacts(&enemy.base) {
                    self.check_charge(member, enemy, aspect)?;
                    contacted = contacted.or(Some(enemy.piece));
                } else {
                    is_askew |= !self.shelters(enemy) && !only_overlaps(end, &enemy.base);
                }
            }
        }
        require(contacted.is_some() || !is_askew, "C10", "contact is front edge to edge, and corner to corner")?;
        Ok(contacted)
    }

    /// Only a faster element breaks off, and only from an enemy to its front.
    pub(super) fn check_breaking_off(&self, party: &Party, end: &Base) -> Result<(), Refusal> {
        let mover = party.leader();
        for foe in self.foes_of(mover) {
            require(mover.base.contacts(&foe.base).is_some(), "C10", "an enemy on its flank or rear holds it fast")?;
            require(self.pace_of(mover) > self.pace_of(foe), "C10", "only a faster element breaks off")?;
            let back = straight_ahead(mover.base.frame, end.frame).map_or(0.0, |ahead| -ahead);
            require(back >= BREAK_OFF - ROUNDING, "C10", "it breaks off by going 200p or more straight back")?;
        }
        Ok(())
    }

    /// In the going where it stands.
    pub(super) fn pace_of(&self, stand: &Stand) -> u16 {
        let is_slowed = self.game.ground().under(&stand.base.shape()).is_bad_for(stand.profile);
        if is_slowed { stand.profile.bad } else { stand.profile.good }
    }

    fn check_charge(&self, mover: &Stand, enemy: &Stand, aspect: Aspect) -> Result<(), Refusal> {
        require(mover.profile.troops != Troops::General, "C16", "a general never starts a combat")?;
        let station = enemy.base.station(aspect);
        let started_there = mover.base.corners.iter().all(|&corner| station.sees(corner).1 <= TOLERANCE);
        let is_open = aspect == Aspect::Front || self.shelters(enemy);
        require(is_open || started_there, "C10", "only an element that started on that side contacts a flank or rear")
    }
}

/// Whether two bases that touch do so side to side, or at no more than a corner of each.
fn only_overlaps(own: &Base, enemy: &Base) -> bool {
    let edges_meet =
        || Aspect::ALL.into_iter().any(|one| Aspect::ALL.iter().any(|&other| own.abuts(one, enemy, other)));
    own.is_side_to_side_with(enemy).is_some() || own.shares_a_corner(enemy) && !edges_meet()
}
