//! C2, C6, C7 and C11: putting an element on the table.

mod ambush;
mod deployment;
mod lurkers;
mod sites;
mod transport;

pub(super) use ambush::{Ambush, most_in_ambush};
pub(super) use deployment::{ATTACKER_WITHIN, DEFENDER_WITHIN, baseline};
pub(super) use lurkers::APPEARANCES;
pub(super) use transport::GANGWAY;

use super::Colonial;
use super::contact::Base;
use super::movement::Board;
use super::profile::{BASE_WIDTH, Medium, Troops, paces};
use super::state::{MOVED, Stage};
use super::verbs::{AMBUSH, DEPLOY_AT, ENTER_AT, LURK, UNLOAD};
use crate::battle::require;
use crate::dice::Umpire;
use crate::{Action, PieceId, Place, Pose, Refusal, Target, Verb};

/// C11: how far from its base edge a horde may return, and how near an enemy.
pub(super) const RETURNS_WITHIN: f64 = paces(600);
const RETURNS_CLEAR: f64 = paces(200);

/// A way of coming onto the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placing {
    Deploy,
    Ambush,
    /// T11: late, or for want of room to deploy.
    Arrive,
    /// A lost horde.
    Return,
    Lurk,
    Unload(PieceId),
}

impl Placing {
    fn verb(self) -> Verb {
        match self {
            Self::Deploy => DEPLOY_AT,
            Self::Ambush => AMBUSH,
            Self::Arrive | Self::Return => ENTER_AT,
            Self::Lurk => LURK,
            Self::Unload(_) => UNLOAD,
        }
    }

    fn rule(self) -> &'static str {
        match self {
            Self::Deploy => "C6",
            Self::Ambush => "C7",
            Self::Arrive => "T11",
            Self::Return | Self::Lurk => "C11",
            Self::Unload(_) => "C2",
        }
    }
}

impl Colonial {
    /// How a piece may come onto the table now, and its cost in PIPs.
    pub(super) fn placing(&self, piece: PieceId) -> Result<(Placing, u8), Refusal> {
        require(self.field.side(piece) == self.field.active, "C8", "it is the other side's bound")?;
        if self.state.stage == Stage::Deploying {
            require(self.is_to_deploy(piece), "C6", "it is not waiting to be deployed")?;
            return Ok((Placing::Deploy, 0));
        }
        let (placing, cost) = match (self.field[piece].place, self.profile(piece).troops) {
            (_, Troops::Lurkers) if self.may_lurk(piece) => (Placing::Lurk, self.field[piece].gauge + 1),
            (Place::Due, _) if self.is_in_ambush(piece) => (Placing::Ambush, self.cost_of_ambush()),
            (Place::Due, _) if self.may_enter(piece) => (Placing::Arrive, 0),
            (Place::Lost, Troops::Horde) => (Placing::Return, 1),
            (Place::Aboard(carrier), _) if self.profile(carrier).is_carrier() => {
                self.check_handling(piece, carrier)?;
                (Placing::Unload(carrier), 1)
            }
            _ => return Err(Refusal::new("C8", "it is not waiting to come onto the table")),
        };
        if cost > 0 {
            self.check_pips(cost)?;
        }
        Ok((placing, cost))
    }

    /// T10: one that the scenario gives a place comes on there, and nowhere else.
    fn may_enter(&self, piece: PieceId) -> bool {
        self.field.scenario.piece(piece).pose.is_none() && (self.field.turn == 0 || self.profile(piece).is_troops())
    }

    pub(super) fn check_placing(&self, action: Action) -> Result<(), Refusal> {
        let (Some(piece), Target::Spot(pose)) = (action.piece(), action.target()) else {
            return Err(Refusal::new("C8", "that cannot be done now"));
        };
        let (placing, _) = self.placing(piece)?;
        let is_alone = action == placing.verb().at(piece, pose);
        require(is_alone, placing.rule(), "that is not how this element comes onto the table")?;
        self.board().check_site(piece, placing, pose)
    }

    pub(super) fn put_down(&mut self, piece: PieceId, pose: Pose, umpire: &mut Umpire) {
        let Ok((placing, cost)) = self.placing(piece) else { return };
        self.spend(cost);
        match placing {
            Placing::Ambush => self.spring_ambush(&self.base_at(piece, pose)),
            Placing::Lurk => self.field.set_gauge(piece, cost),
            _ => {}
        }
        if !matches!(placing, Placing::Deploy | Placing::Arrive) {
            self.field.mark(piece, MOVED);
        }
        self.field.bring_on(piece, pose, placing.rule(), umpire);
    }

    /// T10: as its side's bound begins, a late arrival takes the place that the scenario gives it, if that is free.
    pub(super) fn bring_on_arrivals(&mut self, umpire: &mut Umpire) {
        for piece in self.field.army(self.field.active) {
            let is_due = self.field[piece].place == Place::Due && !self.is_in_ambush(piece);
            let pose = self.field.scenario.piece(piece).pose.filter(|_| is_due);
            if let Some(pose) = pose.filter(|&pose| self.board().has_room_for(&self.base_at(piece, pose))) {
                self.field.place(piece, Place::Posed(pose), "T10", umpire);
            }
        }
    }

    fn base_at(&self, piece: PieceId, pose: Pose) -> Base {
        Base::new(pose.frame(), self.profile(piece).depth.into())
    }
}

impl Board<'_> {
    fn check_site(&self, piece: PieceId, placing: Placing, pose: Pose) -> Result<(), Refusal> {
        let (game, rule) = (self.game, placing.rule());
        let (base, profile, side) = (game.base_at(piece, pose), game.profile(piece), game.field.side(piece));
        require(game.pose_of(&base).is_some(), "T3", "part of its base is off the table")?;
        require(self.has_room_for(&base), rule, "another element stands there")?;
        let keeps = |gap| self.is_clear_of_enemies(side, &base, gap);
        match placing {
            Placing::Deploy => {
                game.check_deployment(piece, &base)?;
                require(keeps(BASE_WIDTH), rule, "it must deploy at least a base width from any enemy")?;
            }
            Placing::Ambush => self.check_ambush(&base)?,
            Placing::Arrive => game.check_arrival(piece, &base)?,
            Placing::Return => {
                require(
                    game.lies_within(side, &base, RETURNS_WITHIN),
                    rule,
                    "a horde returns within 600p of its base edge",
                )?;
                require(keeps(RETURNS_CLEAR), rule, "a horde cannot return within 200p of an enemy")?;
            }
            Placing::Lurk => self.check_lurking(piece, &base)?,
            Placing::Unload(carrier) => game.check_gangway(carrier, &base)?,
        }
        require(placing == Placing::Lurk || keeps(1.0), rule, "it cannot be put down touching an enemy")?;
        if !game.ground().bears(profile, &base.shape()) {
            return Err(profile.bar());
        }
        let is_level = profile.medium != Medium::Land || game.ground().steepness(&base.shape()) == 0;
        require(is_level || game.climbs(piece), "C5", "only skirmishers and mountain guns stand on a steep ascent")?;
        match placing {
            Placing::Deploy => game.check_garrison(piece, &base),
            _ => game.check_walls(piece, &base, false),
        }
    }
}
