//! What a rule set on a free table reports to an opponent: the battle as one side knows it.

use std::sync::{Arc, Weak};

use super::{Battle, Field, Lie, Losses, Onset, Piece, Ruleset, Status};
use crate::Scenario;
use crate::table::{Frame, Point, point};
use crate::{Action, Choice, Edge, Footprint, Objective, PieceId, Place, Pose, Prospect, Purpose, Side, Target};

/// A battle on a free table as one side knows it, from [`Battle::outlook`], with estimates for a computer player.
///
/// It is a copy from which the enemy's secrets have been struck out, and it gives away neither the scenario nor any
/// enemy that is off the table. A later release may improve the estimates. Lengths are in millimetres.
#[derive(Debug)]
pub struct Outlook {
    rules: Box<dyn Foresee>,
    side: Side,
}

/// What a piece is good for, wherever it stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mettle {
    pub footprint: Footprint,
    pub strength: u8,
    pub full_strength: u8,
    /// What its loss costs its side: about 1 for an ordinary unit.
    pub worth: f32,
    /// Of one move in the open; 0 if it stays where it is put.
    pub pace: f64,
    /// Each distance, edge to edge, from which it has a way to attack; 0 is contact.
    pub ranges: Vec<f64>,
    /// It can attack from a distance after moving.
    pub is_handy: bool,
    /// `actions[n]` is the chance that its boldest [`Gamble`] gives it exactly n. All are 0 if it makes none.
    pub actions: [f32; 4],
    /// Within which friends are easier to order for being near it; 0 if it has no such gift.
    pub command: f64,
    /// It counts toward objectives.
    pub holds_ground: bool,
}

/// What the ground at a spot does to a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Footing {
    /// The share of its pace that it keeps there; 0 if it cannot be there.
    pub ease: f32,
    /// The length of its move there.
    pub pace: f64,
    pub is_cover: bool,
    /// It fights the worse for being there.
    pub is_a_handicap: bool,
}

/// Equal for two pieces, in any outlooks, only if they are in one scenario and have the same [`Footing`] everywhere.
#[derive(Clone, Debug)]
pub struct Mobility {
    scenario: Weak<Scenario>,
    /// The first of its army that goes as it does.
    like: PieceId,
}

impl PartialEq for Mobility {
    fn eq(&self, other: &Self) -> bool {
        self.like == other.like && self.scenario.ptr_eq(&other.scenario)
    }
}

/// What is supposed about an attack.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Opening {
    /// In this player turn, from where it stands, spending no more than so many of its own actions.
    Now(u8),
    /// In its next turn, from where it stands.
    Next,
    /// From one of its [`Mettle::ranges`], supposing that it finds a way there and the target stays.
    From(f64),
    /// The same, with more said, and whatever the attacker is doing now.
    Pressed(Onset),
}

/// A roll that gives one piece its actions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gamble {
    /// `actions[n]` is the chance of exactly n.
    pub actions: [f32; 4],
    /// The chance that no other piece may act after it.
    pub risk: f32,
}

/// A rule set's side of [`Outlook`], which describes the methods.
pub(crate) trait Foresee: Ruleset {
    fn copy(&self) -> Box<dyn Foresee>;

    fn mettle(&self, piece: PieceId) -> Mettle;

    /// It depends on nothing that changes during a battle.
    fn footing(&self, piece: PieceId, spot: Point) -> Footing;

    /// True only of friends that have the same footing everywhere.
    fn go_alike(&self, piece: PieceId, friend: PieceId) -> bool;

    fn is_in_contact(&self, piece: PieceId) -> bool;

    fn lie(&self, piece: PieceId) -> Lie;

    /// See [`Losses::to_spare`].
    fn to_spare(&self, side: Side) -> f32;

    fn foresee(&self, attacker: PieceId, target: PieceId, opening: Opening) -> Option<Prospect>;

    fn foresee_attack(&self, attack: Action) -> Option<Prospect>;

    fn cost(&self, action: Action) -> u8;

    /// Pays for a move or a placing, before its pieces are put in their new places.
    fn suppose_paid(&mut self, action: Action);

    fn has_sight(&self, _piece: PieceId, _from: Point, _to: Point) -> bool {
        true
    }

    fn own_actions(&self, _piece: PieceId) -> u8 {
        0
    }

    fn gamble(&self, _roll: Action) -> Option<Gamble> {
        None
    }
}

impl Mettle {
    /// Of an ordinary unit that neither moves nor attacks.
    pub(crate) fn of(field: &Field, piece: PieceId, footprint: Footprint) -> Self {
        let setup = field.scenario.piece(piece);
        let (strength, full_strength, holds_ground) = (field.strength(piece), setup.strength, setup.counts);
        Self {
            footprint,
            strength,
            full_strength,
            worth: 1.0,
            pace: 0.0,
            ranges: Vec::new(),
            is_handy: true,
            actions: [0.0; 4],
            command: 0.0,
            holds_ground,
        }
    }
}

#[doc(hidden)]
impl Battle {
    /// None on a grid, where there is [`Self::counsel`].
    pub fn outlook(&self, side: Side) -> Option<Outlook> {
        let mut rules = self.0.foresight()?.copy();
        self.strike_out_secrets(side.enemy(), rules.field_mut());
        Some(Outlook { rules, side })
    }

    /// A copy that can be played on, for a side's search. The enemy's secret pieces take no part in it, and his other
    /// secrets are whatever the guess makes them.
    pub fn as_imagined_by(&self, side: Side, guess: u64) -> Self {
        let mut imagined = self.clone();
        self.strike_out_secrets(side.enemy(), imagined.0.field_mut());
        imagined.0.guess_secrets(side.enemy(), guess);
        imagined
    }

    fn strike_out_secrets(&self, side: Side, copy: &mut Field) {
        for piece in self.field().army(side).filter(|&piece| self.0.is_secret(piece)) {
            let blank = Piece { place: Place::Unknown, hits: 0, status: Status::default(), gauge: 0, facing: None };
            copy.replace(piece, blank);
        }
    }
}

impl Outlook {
    pub fn side(&self) -> Side {
        self.side
    }

    /// The turn, which is 0 until the first begins, and the turn limit.
    pub fn turns(&self) -> [u16; 2] {
        [self.field().turn, self.field().scenario.turns]
    }

    /// The table's width and depth.
    pub fn size(&self) -> [f64; 2] {
        self.field().table().size().unwrap_or_default()
    }

    /// This side's own.
    pub fn edge(&self) -> Edge {
        self.field().scenario.sides[self.side].edge
    }

    /// Of both sides.
    pub fn objectives(&self) -> &[Objective] {
        &self.field().scenario.objectives
    }

    /// The side that would win at the turn limit as things stand, whatever it has lost.
    pub fn holder(&self) -> Option<Side> {
        self.field().holder()
    }

    /// From a spot to one of the features that an objective names; 0 within it.
    pub fn gap_to(&self, feature: usize, spot: [f64; 2]) -> f64 {
        self.field().scenario.terrain.get(feature).map_or(f64::INFINITY, |feature| feature.area.gap_to(point(spot)))
    }

    /// All of this side's pieces, wherever they are.
    pub fn army(&self) -> impl Iterator<Item = PieceId> + use<> {
        self.field().army(self.side)
    }

    /// Those on the table.
    pub fn enemies(&self) -> impl Iterator<Item = PieceId> {
        self.field().army(self.side.enemy()).filter(|&piece| self.field().pose(piece).is_some())
    }

    pub fn place(&self, piece: PieceId) -> Place {
        self.field()[piece].place
    }

    pub fn mettle(&self, piece: PieceId) -> Mettle {
        self.rules.mettle(piece)
    }

    /// Supposing that the middle of the piece were at the spot.
    pub fn footing(&self, piece: PieceId, spot: [f64; 2]) -> Footing {
        self.rules.footing(piece, point(spot))
    }

    /// What to file anything under that is worked out from a piece's footing.
    pub fn mobility(&self, piece: PieceId) -> Mobility {
        let like = self.field().army(self.field().side(piece)).find(|&friend| self.rules.go_alike(piece, friend));
        Mobility { scenario: Arc::downgrade(&self.field().scenario), like: like.unwrap_or(piece) }
    }

    /// With an enemy, so that it fights whether it will or no.
    pub fn is_in_contact(&self, piece: PieceId) -> bool {
        self.rules.is_in_contact(piece)
    }

    pub fn lie(&self, piece: PieceId) -> Lie {
        self.rules.lie(piece)
    }

    /// Whether a piece that shoots all round, with its middle at one spot, would see a target with its middle at another.
    pub fn has_sight(&self, piece: PieceId, from: [f64; 2], to: [f64; 2]) -> bool {
        self.rules.has_sight(piece, point(from), point(to))
    }

    pub fn losses(&self, side: Side) -> Losses {
        let field = self.field();
        let known = field.scenario.force(side) - field.units_that_are(side, Place::Unknown);
        let share = f32::from(field.units_that_are(side, Place::Lost)) / f32::from(known.max(1));
        Losses { share, to_spare: self.rules.to_spare(side) }
    }

    /// Those that the side whose turn it is has yet to give.
    pub fn orders_left(&self) -> u16 {
        self.rules.orders_left()
    }

    /// The attacker's best attack on the target. None if the rules allow none, or it would only help a friend's.
    pub fn prospect(&self, attacker: PieceId, target: PieceId, opening: Opening) -> Option<Prospect> {
        self.rules.foresee(attacker, target, opening)
    }

    /// Of a legal attack.
    pub fn prospect_of(&self, attack: Action) -> Option<Prospect> {
        self.rules.foresee_attack(attack)
    }

    /// As [`Battle::options`].
    pub fn options(&self, piece: Option<PieceId>) -> Vec<Choice> {
        let mut choices = Vec::new();
        if self.field().outcome.is_none() {
            self.rules.options(piece, &mut choices);
        }
        choices
    }

    /// A legal action like this one, but aimed as near to the pose as may be. See [`Battle::propose`].
    pub fn propose(&self, like: Action, pose: Pose) -> Option<Action> {
        let scenario = &self.field().scenario;
        let wish =
            like.verb().at(like.piece()?, pose).with(self.party(like), scenario).filter(|it| it.fits(scenario))?;
        match self.rules.propose(wish) {
            Some(proposal) => proposal.is_legal.then_some(proposal.action),
            None => self.rules.check(wish).is_ok().then_some(wish),
        }
    }

    /// As [`Action::party`].
    pub fn party(&self, action: Action) -> impl Iterator<Item = PieceId> {
        action.party(&self.field().scenario)
    }

    /// Of a legal action: in the piece's own actions if it has any, and otherwise in its side's orders.
    pub fn cost(&self, action: Action) -> u8 {
        self.rules.cost(action)
    }

    /// Those that a [`Gamble`] gave it, and that it has yet to spend.
    pub fn own_actions(&self, piece: PieceId) -> u8 {
        self.rules.own_actions(piece)
    }

    /// None unless the action is a roll for a piece's actions.
    pub fn gamble(&self, roll: Action) -> Option<Gamble> {
        self.rules.gamble(roll)
    }

    /// None for an action whose purpose has no name here.
    pub fn purpose(&self, task: Action) -> Option<Purpose> {
        self.rules.purpose(task)
    }

    /// Supposing that it were this piece's turn, and that its roll had gone as well as it can.
    pub fn with_luck(&self, piece: PieceId) -> Self {
        let mut rules = self.rules.copy();
        rules.suppose_turn(piece);
        Self { rules, side: self.side }
    }

    /// With the pieces where a legal move or placing would put them. Nothing follows from it, and no die is rolled.
    pub fn after(&self, action: Action) -> Self {
        let mut rules = self.rules.copy();
        if let (Some(first), Target::Spot(to)) = (action.piece(), action.target()) {
            rules.suppose_paid(action);
            rules.field_mut().put(first, Place::Posed(to));
            for other in self.party(action).skip(1) {
                let poses = self.field().pose(first).zip(self.field().pose(other));
                if let Some(pose) = poses.and_then(|(from, own)| carried(own.frame(), [from, to].map(Pose::frame))) {
                    rules.field_mut().put(other, Place::Posed(pose));
                }
            }
        }
        Self { rules, side: self.side }
    }

    fn field(&self) -> &Field {
        self.rules.field()
    }
}

/// Where a piece ends that goes rigidly with another.
fn carried(own: Frame, [from, to]: [Frame; 2]) -> Option<Pose> {
    let (right, ahead) = from.sees(own.origin);
    let Point { x, y } = to.point(right, ahead);
    Pose::new([x, y], own.degrees + from.turn_to(to))
}
