//! All that bears on a choice besides the position.

use std::sync::Arc;

use sandtable_rules::{Battle, PieceId, Side};

use super::doctrine::Doctrine;
use super::free;
use super::school::School;
use super::trail::Trail;
use crate::Temperament;

/// How the search has told one piece to fight in this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Posture {
    /// By the doctrine.
    #[default]
    Discretion,
    PressOn,
    TakeCare,
    /// It attacks, but does not move.
    StandFast,
}

impl Posture {
    pub(crate) const ALL: [Self; 4] = [Self::Discretion, Self::PressOn, Self::TakeCare, Self::StandFast];
}

/// What a piece's fear of loss and its wish to advance are multiplied by.
#[derive(Clone, Copy)]
pub(crate) struct Bent {
    pub(crate) care: f32,
    pub(crate) urge: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Brief {
    /// None for a recruit.
    pub(crate) school: Option<Arc<School>>,
    pub(crate) temperament: Temperament,
    /// For each piece, or empty.
    pub(crate) postures: Vec<Posture>,
    pub(crate) trail: Trail,
}

impl Brief {
    pub(crate) fn new(school: Option<Arc<School>>, temperament: Temperament) -> Self {
        Self { school, temperament, postures: Vec::new(), trail: Trail::default() }
    }

    pub(crate) fn is_seasoned(&self) -> bool {
        self.school.is_some()
    }

    pub(super) fn doctrine(&self, battle: &Battle, side: Side) -> &Doctrine {
        self.school.as_ref().map_or(&Doctrine::RECRUIT, |school| school.on_a_grid(battle, side))
    }

    pub(super) fn free_doctrine(&self, battle: &Battle) -> &free::Doctrine {
        self.school.as_ref().map_or(&free::Doctrine::RECRUIT, |school| school.on_a_free_table(battle))
    }

    pub(super) fn bent(&self, piece: PieceId) -> Bent {
        let (care, urge) = match self.posture(piece) {
            Posture::Discretion | Posture::StandFast => (1.0, 1.0),
            Posture::PressOn => (0.2, 2.5),
            Posture::TakeCare => (4.0, 0.3),
        };
        let own = self.temperament.bent();
        Bent { care: care * own.care, urge: urge * own.urge * self.trail.restlessness() }
    }

    pub(super) fn stands_fast(&self, piece: PieceId) -> bool {
        self.posture(piece) == Posture::StandFast
    }

    pub(crate) fn posture(&self, piece: PieceId) -> Posture {
        self.postures.get(piece.index()).copied().unwrap_or_default()
    }
}
