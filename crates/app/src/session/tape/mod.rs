//! The player's hand on a free table: what it points at and has hold of, and the move that it is trying out. The rules
//! say what comes of each wish, so nothing here knows how far anything may go. Places are in millimetres.

mod grip;

use bevy::math::DVec2;
use sandtable_rules::internal::{Aim, Proposal, Zone, ZoneKind};
use sandtable_rules::{Battle, Choice, Dice, PieceId, Place, Pose, Target, Verb, VerbKind};

pub use grip::Grip;

use super::{Hand, Preview, Rehearsal};

/// What the pointer is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub place: DVec2,
    pub piece: Option<PieceId>,
}

#[derive(Debug, Default)]
pub struct Tape {
    pub touch: Option<Touch>,
    /// The rest of the group that the selected piece leads.
    pub others: Vec<PieceId>,
    pub grip: Option<Grip>,
    pub proposal: Option<Proposal>,
    /// The proposal stays where it is until it is made or dropped. Otherwise it follows the pointer.
    pub is_pinned: bool,
    /// Of the piece in hand or under the pointer.
    pub zones: Vec<Zone>,
    /// The last thing measured.
    pub ruled: Option<[DVec2; 2]>,
    /// How many of the piece's sampled moves have been stepped through.
    suggested: usize,
}

impl Tape {
    pub(super) fn at(touch: Option<Touch>) -> Self {
        Self { touch, ..Self::default() }
    }
}

/// The unit vector of a bearing in degrees.
fn heading(degrees: f64) -> DVec2 {
    DVec2::from_angle((degrees - 90.0).to_radians())
}

fn bearing(heading: DVec2) -> f64 {
    heading.x.atan2(-heading.y).to_degrees()
}

impl Hand {
    /// The selected piece, and then the rest of its group.
    pub fn party(&self) -> impl Iterator<Item = PieceId> + Clone {
        self.selected.into_iter().chain(self.tape.others.iter().copied())
    }

    /// The attacks, or the task in hand, that a click on this piece would make.
    pub fn choices_on(&self, piece: PieceId) -> Vec<Choice> {
        let is_on_it =
            |choice: &Choice| choice.action.target() == Target::Piece(piece) && self.is_live(choice.action.verb());
        self.choices().iter().copied().filter(is_on_it).collect()
    }

    /// What putting the piece in hand somewhere means. One that cannot move yet is tried all the same, to learn why.
    pub fn spot_verb(&self, battle: &Battle) -> Option<Verb> {
        let piece =
            self.selected.filter(|piece| self.offer.as_ref().is_some_and(|offer| offer.actors.contains(piece)))?;
        let is_usual = |verb: &Verb| verb.aim() == Aim::Spot && verb.kind() != VerbKind::Task;
        let offered = self.choices().iter().map(|choice| choice.action.verb());
        let fallback = match battle.place(piece) {
            Place::Posed(_) => battle.scenario().rules.verbs.iter().copied().find(|verb| verb.kind() == VerbKind::Move),
            _ => offered.clone().find(|verb| verb.aim() == Aim::Spot),
        };
        self.task.or(offered.clone().find(is_usual)).or(fallback).filter(|verb| verb.aim() == Aim::Spot)
    }

    pub fn touch(&mut self, battle: &Battle, touch: Option<Touch>) {
        self.tape.touch = touch;
        if let Some((grip, touch)) = self.tape.grip.zip(touch) {
            return self.pull(battle, grip, touch.place);
        }
        let choices = touch.and_then(|touch| touch.piece).map(|piece| self.choices_on(piece)).unwrap_or_default();
        self.previews = choices.iter().filter_map(|&choice| Preview::of(battle, choice)).collect();
        if !self.tape.is_pinned {
            let is_off_the_table = self.selected.is_some_and(|piece| battle.place(piece).pose().is_none());
            let open_ground = touch.filter(|touch| choices.is_empty() && (touch.piece.is_none() || is_off_the_table));
            let is_offered =
                self.spot_verb(battle).is_some_and(|verb| self.choices().iter().any(|it| it.action.verb() == verb));
            let wish = open_ground.filter(|_| is_offered).and_then(|touch| self.centred_on(battle, touch.place));
            self.wish(battle, wish);
        }
    }

    /// Adds a piece to the group in hand, or takes it out.
    pub fn toggle(&mut self, battle: &Battle, piece: PieceId) {
        let (with, without): (Vec<_>, Vec<_>) = self.party().partition(|&other| other == piece);
        self.take_up(battle, without.into_iter().chain(with.is_empty().then_some(piece)).collect());
    }

    /// The first is the one selected.
    pub fn take_up(&mut self, battle: &Battle, party: Vec<PieceId>) {
        self.select(battle, party.first().copied());
        self.tape.others = party.into_iter().skip(1).collect();
        self.touch(battle, self.tape.touch);
    }

    /// Moves the ghost so far to its right and ahead, and turns it clockwise.
    pub fn nudge(&mut self, battle: &Battle, right: f64, ahead: f64, degrees: f64) {
        let Some(pose) = self.lead(battle) else { return };
        let forward = heading(pose.degrees());
        let shifted =
            Pose::new((DVec2::from(pose.at()) + forward * ahead + forward.perp() * right).into(), pose.degrees());
        self.pin(battle, shifted.and_then(|pose| self.turned(battle, pose, pose.degrees() + degrees)));
    }

    /// Shows the next of the moves that the rules suggest for the piece in hand.
    pub fn suggest(&mut self, battle: &Battle) {
        let spots: Vec<_> =
            self.choices().iter().map(|choice| choice.action).filter(|it| it.verb().aim() == Aim::Spot).collect();
        let Some(&action) = self.tape.suggested.checked_rem(spots.len()).and_then(|index| spots.get(index)) else {
            return;
        };
        (self.tape.suggested, self.tape.is_pinned) = (self.tape.suggested + 1, true);
        self.tape.others = action.party(battle.scenario()).skip(1).collect();
        self.show(battle, Some(battle.propose(action)));
    }

    /// Drops a pinned ghost. False if there was none.
    pub(super) fn unpin(&mut self, battle: &Battle) -> bool {
        let was_pinned = std::mem::take(&mut self.tape.is_pinned) | self.tape.grip.take().is_some();
        if was_pinned {
            self.wish(battle, None);
        }
        was_pinned
    }

    /// Where the piece in hand would stand, or else does.
    fn lead(&self, battle: &Battle) -> Option<Pose> {
        let proposed =
            self.tape.proposal.as_ref().filter(|_| self.tape.is_pinned).map(|proposal| proposal.action.target());
        if let Some(Target::Spot(pose)) = proposed { Some(pose) } else { battle.place(self.selected?).pose() }
    }

    /// The pose that puts the middle of the party at a place, facing as it does.
    fn centred_on(&self, battle: &Battle, place: DVec2) -> Option<Pose> {
        let (scenario, piece) = (battle.scenario(), self.selected?);
        let usual = || Pose::new(place.into(), scenario.sides[scenario.piece(piece).side].edge.facing_away());
        let pose = self.lead(battle).or_else(usual)?;
        self.slid(battle, pose, place - self.middle(battle, pose)?)
    }

    fn pin(&mut self, battle: &Battle, pose: Option<Pose>) {
        if pose.is_some() {
            self.wish(battle, pose);
            self.tape.is_pinned = self.tape.proposal.is_some();
        }
    }

    fn wish(&mut self, battle: &Battle, pose: Option<Pose>) {
        let action = || self.spot_verb(battle)?.at(self.selected?, pose?).with(self.party(), battle.scenario());
        self.show(battle, action().map(|action| battle.propose(action)));
    }

    /// The piece's range is shown from where its ghost stands.
    fn show(&mut self, battle: &Battle, proposal: Option<Proposal>) {
        let pointed_at =
            self.tape.touch.and_then(|touch| touch.piece).filter(|_| proposal.is_none() && self.previews.is_empty());
        let Some(piece) = pointed_at.or(self.selected) else {
            (self.tape.zones, self.tape.proposal, self.rehearsal) = Default::default();
            return;
        };
        let (mut zones, mut ghosts) = (battle.zones(piece), Vec::new());
        if let Some(proposal) = &proposal {
            let pieces = battle.view(battle.scenario().piece(piece).side).pieces;
            for &(piece, pose) in &proposal.poses {
                ghosts.push(pieces[piece.index()].clone());
                ghosts.last_mut().into_iter().for_each(|ghost| ghost.place = Place::Posed(pose));
            }
            let mut after = battle.clone();
            zones.retain(|zone| zone.kind != ZoneKind::Range);
            if after.apply_quietly(proposal.action, &mut Dice::given([])).is_ok() {
                zones.extend(after.zones(piece).into_iter().filter(|zone| zone.kind == ZoneKind::Range));
            }
        }
        (self.tape.zones, self.tape.proposal, self.rehearsal) =
            (zones, proposal, Rehearsal { ghosts, ..Rehearsal::default() });
    }
}
