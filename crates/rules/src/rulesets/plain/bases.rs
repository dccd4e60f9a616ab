//! N3 on a free table: a base goes anywhere that it fits, alone or with its friends.

use super::Sandbox;
use super::verbs::{ENTER_AT, MOVE_TO};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::{Frame, Shape, TOLERANCE, Vec2, point};
use crate::{Action, Footprint, Gait, PieceId, Place, Pose, Proposal, Refusal, Target, Yardstick};

/// In millimetres: the moves that are suggested, and the steps by which a wish is drawn back. No base is as narrow.
const SUGGESTED: [f64; 3] = [150.0, 75.0, -75.0];
const STRIDE: f64 = 4.0;
const OFF_THE_TABLE: Refusal = Refusal::new("T3", "part of it is off the table");

impl Sandbox {
    /// Straight ahead, back and about; or for a piece that is off the table, along its own edge from the middle out.
    pub(super) fn spots_to_try(&self, piece: PieceId) -> impl Iterator<Item = Action> {
        let setup = self.field.scenario.piece(piece);
        let (verb, frames): (_, Vec<_>) = match self.field.pose(piece).zip(self.field.shape(piece)) {
            Some((pose, base)) => {
                let marches = SUGGESTED.map(|ahead| pose.frame().shifted(0.0, ahead));
                (MOVE_TO, marches.into_iter().chain([pose.frame().wheeled(base.centre(), 180.0)]).collect())
            }
            None => {
                let (edge, length, _) = self.field.table().baseline(self.field.scenario.sides[setup.side].edge);
                let depth = setup.footprint.map_or(0.0, |base| base.size()[1]);
                let along = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0].map(|nth| edge.shifted(nth * length / 8.0, depth));
                (ENTER_AT, setup.pose.map(Pose::frame).into_iter().chain(along).collect())
            }
        };
        frames.into_iter().filter_map(move |frame| Some(verb.at(piece, frame.pose()?)))
    }

    /// Gives where each of the party would stand.
    pub(super) fn check_spot(&self, action: Action) -> Result<Vec<(PieceId, Pose)>, Refusal> {
        let party = self.party(action)?;
        let Target::Spot(pose) = action.target() else { return Err(OFF_THE_TABLE) };
        self.footing(&party, pose.frame())
    }

    pub(super) fn go_to_spot(&mut self, action: Action, umpire: &mut Umpire) {
        match self.check_spot(action).unwrap_or_default()[..] {
            [(piece, pose)] if !self.is_on_the_table(piece) => self.bring_on(piece, Place::Posed(pose), umpire),
            ref moves => self.field.shift(moves, Gait::March, umpire),
        }
    }

    /// The wish is brought onto the table, and then back toward where it came from until it only touches what it hit.
    pub(super) fn propose_spot(&self, wish: Action) -> Option<Proposal> {
        let (Target::Spot(wished), party) = (wish.target(), self.party(wish).ok()?) else { return None };
        let (piece, limit) = (party[0], self.footing(&party, wished.frame()).err());
        let (start, goal) = (self.field.pose(piece), self.brought_inside(&party, wished.frame()));
        let (edge, ..) = self.field.table().baseline(self.field.scenario.sides[self.field.side(piece)].edge);
        let home = start.map_or(goal.origin - edge.ahead * edge.sees(goal.origin).1, |start| point(start.at()));
        let footing = |share| self.footing(&party, Frame { origin: goal.origin.lerp(home, share), ..goal }).ok();
        let poses =
            self.footing(&party, wished.frame()).ok().or_else(|| first_clear(home.distance(goal.origin), footing))?;
        let distance = start.map_or(0.0, |start| point(start.at()).distance(point(poses[0].1.at())));
        let lengths = [Yardstick::INCHES, Yardstick::CENTIMETRES].map(|yardstick| yardstick.written(distance));
        let action = wish.verb().at(piece, poses[0].1).with(party, &self.field.scenario)?;
        let note = if distance > 0.0 { lengths.join(" · ") } else { String::new() };
        Some(Proposal { poses, distance, limit, note, ..Proposal::plain(action, Ok(())) })
    }

    /// Those that touch it, or touch one that does.
    pub(super) fn friends_in_contact(&self, piece: PieceId) -> Vec<PieceId> {
        let (mut group, mut reached) = (vec![piece], 0);
        while let Some(base) = group.get(reached).and_then(|&member| self.field.shape(member)) {
            let touches = |&friend: &PieceId| self.field.shape(friend).is_some_and(|other| other.touches(&base));
            let joining: Vec<_> = self
                .field
                .army(self.field.side(piece))
                .filter(|friend| !group.contains(friend))
                .filter(touches)
                .collect();
            group.extend(joining);
            reached += 1;
        }
        group.split_off(1)
    }

    /// The action's own piece first.
    fn party(&self, action: Action) -> Result<Vec<PieceId>, Refusal> {
        let party: Vec<_> = action.party(&self.field.scenario).collect();
        require(party.len() == 1 || action.verb() == MOVE_TO, "N3", "pieces are brought on one at a time")?;
        party.iter().try_for_each(|&piece| self.check_whence(piece, action))?;
        Ok(party)
    }

    /// The party keeps its shape, and wheels with the first of it unless that is round.
    fn formation(&self, party: &[PieceId], lead: Frame) -> impl Iterator<Item = (PieceId, Frame, Shape)> {
        let footprint = |piece: PieceId| self.field.scenario.piece(piece).footprint;
        let was = self.field.pose(party[0]).map_or(lead, Pose::frame);
        let turn = if matches!(footprint(party[0]), Some(Footprint::Disc { .. })) { 0.0 } else { was.turn_to(lead) };
        let others = party[1..].iter().filter_map(move |&piece| {
            let frame = self.field.pose(piece)?.frame().wheeled(was.origin, turn);
            Some((piece, Frame { origin: frame.origin + (lead.origin - was.origin), ..frame }))
        });
        let frames = [(party[0], lead)].into_iter().chain(others);
        frames.filter_map(move |(piece, frame)| Some((piece, frame, footprint(piece)?.at(frame))))
    }

    /// T3: each is wholly on the table, and on no other piece.
    fn footing(&self, party: &[PieceId], lead: Frame) -> Result<Vec<(PieceId, Pose)>, Refusal> {
        let (field, size) = (&self.field, self.field.table().size().ok_or(OFF_THE_TABLE)?);
        let others: Vec<_> = field.ids().filter(|id| !party.contains(id)).filter_map(|id| field.shape(id)).collect();
        let stand = |(piece, frame, base): (PieceId, Frame, Shape)| {
            let pose = frame.pose().filter(|&pose| field.scenario.has_place(Place::Posed(pose)));
            let pose = pose.filter(|_| base.lies_within(size)).ok_or(OFF_THE_TABLE)?;
            require(!others.iter().any(|other| other.overlaps(&base)), "T3", "another piece stands there")?;
            Ok((piece, pose))
        };
        // Rounded first, so that what is checked is what an action can say.
        self.formation(party, lead.pose().ok_or(OFF_THE_TABLE)?.frame()).map(stand).collect()
    }

    fn brought_inside(&self, party: &[PieceId], lead: Frame) -> Frame {
        let [width, depth] = self.field.table().size().unwrap_or_default();
        let inward = |axis: Vec2, length: f64| {
            let extents = self.formation(party, lead).map(|(.., base)| base.extent(axis));
            let (least, most) =
                extents.fold((0.0, length), |all: (f64, f64), one| (all.0.min(one.0), all.1.max(one.1)));
            axis * (length - most - least)
        };
        Frame { origin: lead.origin + inward(Vec2::new(1.0, 0.0), width) + inward(Vec2::new(0.0, 1.0), depth), ..lead }
    }
}

/// What `footing` gives at the least share of a way, from 0 to 1, at which it gives anything.
fn first_clear<T>(length: f64, footing: impl Fn(f64) -> Option<T>) -> Option<T> {
    let steps = (length / STRIDE).ceil().max(1.0);
    let mut clear = (0..=steps as u32).map(|step| f64::from(step) / steps).find(|&share| footing(share).is_some())?;
    let mut blocked = (clear - 1.0 / steps).max(0.0);
    while (clear - blocked) * length > TOLERANCE / 2.0 {
        let middle = f64::midpoint(clear, blocked);
        *(if footing(middle).is_some() { &mut clear } else { &mut blocked }) = middle;
    }
    footing(clear)
}
