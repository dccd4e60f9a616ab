//! All that bears on a choice besides the position.

use std::ops::Range;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::{Battle, PieceId, Side, Table, Target};

use super::doctrine::Doctrine;
use super::free;
use super::school::School;
use super::trail::Trail;
use crate::Temperament;

/// What is added to every gain of a piece that leads, in ordinary units.
const LEADING: f32 = 0.25;
/// And to each of one that improvises. Most are below 0, so that it may also do nothing.
const IMPROVISING: Range<f32> = -0.35..0.15;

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
    /// It acts sooner than the others, and on less of a gain.
    Lead,
    /// It has a bias for or against each cell and target, and so does something that the doctrine thinks nearly as good.
    Improvise,
}

impl Posture {
    const ALL: [Self; 6] =
        [Self::Discretion, Self::PressOn, Self::TakeCare, Self::StandFast, Self::Lead, Self::Improvise];

    /// Those that mean something on a table, in the order that they are declared.
    pub(crate) fn all_on(table: &Table) -> &'static [Self] {
        if table.size().is_some() { &Self::ALL[..=Self::StandFast as usize] } else { &Self::ALL }
    }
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
            Posture::PressOn => (0.2, 2.5),
            Posture::TakeCare => (4.0, 0.3),
            _ => (1.0, 1.0),
        };
        let own = self.temperament.bent();
        Bent { care: care * own.care, urge: urge * own.urge * self.trail.restlessness() }
    }

    /// What its posture adds to the gain of an action on a grid. It is the same all through the search and the turn.
    pub(super) fn leaning(&self, piece: PieceId, target: Target) -> f32 {
        let lot = |of: usize| Pcg32::seed_from_u64((of << 16 | piece.index()) as u64).random_range(IMPROVISING);
        match (self.posture(piece), target) {
            (Posture::Lead, _) => LEADING,
            (Posture::Improvise, Target::Cell(cell)) => lot(usize::from(cell.row()) << 8 | usize::from(cell.column())),
            (Posture::Improvise, Target::Piece(enemy)) => lot(enemy.index()),
            _ => 0.0,
        }
    }

    pub(super) fn stands_fast(&self, piece: PieceId) -> bool {
        self.posture(piece) == Posture::StandFast
    }

    pub(crate) fn posture(&self, piece: PieceId) -> Posture {
        self.postures.get(piece.index()).copied().unwrap_or_default()
    }
}
