//! C10: an element with no enemy in front turns to face one on its flank or rear.

use smallvec::SmallVec;

use crate::dice::Umpire;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::Troops;
use crate::{Gait, PieceId, Pose};

impl Colonial {
    /// The moves are over.
    pub(in crate::rulesets::colonial) fn turn_to_face(&mut self, umpire: &mut Umpire) {
        for piece in self.field.ids() {
            if !self.is_engaged(piece) || self.profile(piece).is_carrier() || self.foes_ahead(piece).next().is_some() {
                continue;
            }
            let turn = self.assailants(piece).find_map(|(enemy, _)| Some((enemy, self.facing(piece, enemy)?)));
            if let Some((enemy, moves)) = turn {
                let (side, field) = (self.field.side(piece), &self.field);
                umpire.note("C10", side, || format!("{} turned to face {}.", field.name(piece), field.name(enemy)));
                self.field.shift(&moves, Gait::March, umpire);
            }
        }
    }

    /// The ranks behind it that would be in the way form up behind it again. None if there is no room.
    fn facing(&self, piece: PieceId, enemy: PieceId) -> Option<SmallVec<[(PieceId, Pose); 3]>> {
        let turned = self.base(piece)?.at(self.base(enemy)?.station(Aspect::Front));
        let mut column: SmallVec<[(PieceId, Base); 3]> = smallvec::smallvec![(piece, turned)];
        while let Some(&(last, ahead)) = column.last()
            && let Some(rank) = self.rear_rank(last).filter(|&rank| self.profile(rank).troops != Troops::Camp)
            && let Some(base) = self.base(rank).filter(|base| base.overlaps(&turned) && !self.is_engaged(rank))
        {
            column.push((rank, base.at(ahead.station(Aspect::Rear))));
        }
        let board = self.board();
        let place = |&(member, base): &(PieceId, Base)| {
            let mut others =
                board.within(base.vicinity()).filter(|other| column.iter().all(|rank| rank.0 != other.piece));
            let has_room =
                others.all(|other| !base.overlaps(&other.base)) && self.check_walls(member, &base, false).is_ok();
            let shape = base.shape();
            let has_ground = self.ground().bears(self.profile(member), &shape) && self.may_be_driven_to(member, &shape);
            Some((member, self.pose_of(&base).filter(|_| has_room && has_ground)?))
        };
        column.iter().map(place).collect()
    }
}
