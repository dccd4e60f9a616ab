//! Dragging on a free table: a piece or its ghost, the handle that turns it, a box round a group, or the ruler.

use bevy::math::DVec2;
use sandtable_rules::internal::Footprint;
use sandtable_rules::{Battle, PieceId, Pose, VerbKind};

use super::{Touch, bearing, heading};
use crate::session::Hand;

/// From the front of what is in hand to its handle, in millimetres.
const STALK: f64 = 26.0;

/// What a drag has hold of, and where it began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Slide { piece: PieceId, from: DVec2, pose: Pose },
    Turn { pose: Pose },
    Box { from: DVec2 },
    Ruler { from: DVec2 },
}

impl Hand {
    /// What a drag from here would take hold of, if it is not the table itself. `reach` is how near counts as on.
    pub fn grip_at(&self, battle: &Battle, touch: Touch, reach: f64) -> Option<Grip> {
        let (from, actors) = (touch.place, &self.offer.as_ref()?.actors);
        if self.handle(battle).is_some_and(|[_, handle]| handle.distance(from) <= reach) {
            return Some(Grip::Turn { pose: self.lead(battle)? });
        }
        let is_on_the_party = touch.piece.is_some_and(|piece| self.party().any(|member| member == piece));
        match touch.piece {
            _ if self.is_on_the_ghost(battle, from) => {
                Some(Grip::Slide { piece: self.selected?, from, pose: self.lead(battle)? })
            }
            Some(piece) => {
                let piece = if is_on_the_party { self.selected? } else { piece };
                actors.contains(&piece).then_some(Grip::Slide { piece, from, pose: battle.place(piece).pose()? })
            }
            None => None,
        }
    }

    pub fn is_on_the_ghost(&self, battle: &Battle, place: DVec2) -> bool {
        let covers =
            |&(piece, pose): &(PieceId, Pose)| footprint(battle, piece).is_some_and(|it| it.covers(pose, place.into()));
        self.tape.is_pinned && self.tape.proposal.as_ref().is_some_and(|proposal| proposal.poses.iter().any(covers))
    }

    /// The foot and the head of the handle that turns what is in hand. A disc has none.
    pub fn handle(&self, battle: &Battle) -> Option<[DVec2; 2]> {
        let has_a_front = matches!(footprint(battle, self.selected?)?, Footprint::Base { .. });
        // One that can only fight has no use for it, and it would lie on the enemy to be clicked.
        let can_only_attack = self.choices().iter().all(|choice| choice.action.verb().kind() == VerbKind::Attack);
        let pose = self.lead(battle).filter(|_| has_a_front && !can_only_attack && self.spot_verb(battle).is_some())?;
        let (middle, ahead) = (self.middle(battle, pose)?, heading(pose.degrees()));
        let fronts = self.formation(battle, pose).into_iter().map(|(_, front)| (front - middle).dot(ahead));
        let foot = middle + ahead * fronts.fold(0.0, f64::max);
        Some([foot, foot + ahead * STALK])
    }

    pub fn grab(&mut self, battle: &Battle, grip: Grip) {
        if let Grip::Slide { piece, .. } = grip
            && self.selected != Some(piece)
        {
            self.select(battle, Some(piece));
        }
        (self.tape.grip, self.tape.ruled) = (Some(grip), None);
        self.previews.clear();
    }

    /// A disc has nothing more to settle, so its move is given back to be made. A base waits to be turned or confirmed.
    pub fn let_go(&mut self, battle: &Battle) -> bool {
        match (self.tape.grip.take(), self.tape.touch) {
            (Some(Grip::Box { from }), Some(Touch { place, .. })) => {
                let actors = self.offer.iter().flat_map(|offer| &offer.actors).copied();
                let is_boxed = |&piece: &PieceId| {
                    let centre =
                        battle.place(piece).pose().zip(footprint(battle, piece)).map(|(pose, it)| it.centre(pose));
                    centre
                        .map(DVec2::from)
                        .is_some_and(|centre| centre.clamp(from.min(place), from.max(place)) == centre)
                };
                self.take_up(battle, actors.filter(is_boxed).collect());
                false
            }
            (Some(Grip::Slide { .. }), _) => self.is_round(battle),
            _ => false,
        }
    }

    /// A click on open ground. It gives whether the move is to be made at once, as a placing or a disc's is.
    pub fn put(&mut self, battle: &Battle, place: DVec2) -> bool {
        let is_placing = self.selected.is_some_and(|piece| battle.place(piece).pose().is_none());
        self.pin(battle, self.centred_on(battle, place));
        is_placing || self.is_round(battle)
    }

    pub(super) fn pull(&mut self, battle: &Battle, grip: Grip, to: DVec2) {
        match grip {
            Grip::Slide { from, pose, .. } => self.pin(battle, self.slid(battle, pose, to - from)),
            Grip::Turn { pose } => {
                let toward = self.middle(battle, pose).map(|middle| bearing(to - middle).round());
                self.pin(battle, toward.and_then(|degrees| self.turned(battle, pose, degrees)));
            }
            Grip::Ruler { from } => self.tape.ruled = Some([from, to]),
            Grip::Box { .. } => {}
        }
    }

    /// As far as the table's edge. A disc looks the way that it has gone.
    pub(super) fn slid(&self, battle: &Battle, pose: Pose, by: DVec2) -> Option<Pose> {
        let to = (DVec2::from(pose.at()) + by).clamp(DVec2::ZERO, battle.scenario().table.size()?.into());
        let start = battle.place(self.selected?).pose().filter(|_| self.is_round(battle));
        Pose::new(to.into(), start.map_or(pose.degrees(), |start| bearing(to - DVec2::from(start.at())).round()))
    }

    /// About the middle of the party.
    pub(super) fn turned(&self, battle: &Battle, pose: Pose, degrees: f64) -> Option<Pose> {
        let (middle, turn) = (self.middle(battle, pose)?, DVec2::from_angle((degrees - pose.degrees()).to_radians()));
        let to = middle + turn.rotate(DVec2::from(pose.at()) - middle);
        Pose::new(to.clamp(DVec2::ZERO, battle.scenario().table.size()?.into()).into(), degrees)
    }

    /// Of the party, if its leader stood in this pose.
    pub(super) fn middle(&self, battle: &Battle, lead: Pose) -> Option<DVec2> {
        let formation = self.formation(battle, lead);
        let sum = formation.iter().map(|(centre, _)| *centre).reduce(|sum, centre| sum + centre)?;
        Some(sum / formation.len() as f64)
    }

    /// The centre and the front of each of the party, if its leader stood in this pose.
    fn formation(&self, battle: &Battle, lead: Pose) -> Vec<(DVec2, DVec2)> {
        let stands = |piece| battle.place(piece).pose().unwrap_or(lead);
        let now = self.selected.map_or(lead, stands);
        let turn = DVec2::from_angle((lead.degrees() - now.degrees()).to_radians());
        let carried =
            |place: [f64; 2]| DVec2::from(lead.at()) + turn.rotate(DVec2::from(place) - DVec2::from(now.at()));
        let member =
            |piece| Some((carried(footprint(battle, piece)?.centre(stands(piece))), carried(stands(piece).at())));
        self.party().filter_map(member).collect()
    }

    fn is_round(&self, battle: &Battle) -> bool {
        matches!(self.selected.and_then(|piece| footprint(battle, piece)), Some(Footprint::Disc { .. }))
    }
}

fn footprint(battle: &Battle, piece: PieceId) -> Option<Footprint> {
    battle.scenario().piece(piece).footprint
}
