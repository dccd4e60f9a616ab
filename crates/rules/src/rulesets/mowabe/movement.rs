//! M1, M4 and M21: moves on the ground.

use smallvec::SmallVec;

use super::Mowabe;
use super::profile::{Arm, Footing};
use super::state::{HALTED, MOVED, SET_UP, Scope, Step};
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::{Going, Path, Paths, Stride};
use crate::{Cell, Gait, PieceId, Place, Refusal, Side};

/// Where a move can end, each with its length in hexes.
pub(super) type Moves = SmallVec<[(Cell, u8); 40]>;

impl Mowabe {
    pub(super) fn moves(&self, piece: PieceId) -> Moves {
        match self.field[piece].place {
            Place::Aloft(from) => self.flights(piece, from),
            Place::At(from) if !self.profile(piece).flies() => {
                let paths = Paths::from(self.field.table(), from, self.profile(piece).kind.pace, |cell| {
                    self.going(piece, cell)
                });
                paths.ends().filter(|&(cell, _)| self.may_stop(piece, cell)).collect()
            }
            _ => Moves::new(),
        }
    }

    pub(super) fn can_move(&self, piece: PieceId) -> bool {
        let has_a_step = |from| {
            let is_free = |&cell: &Cell| self.going(piece, cell) != Going::Barred && self.may_stop(piece, cell);
            !self.profile(piece).flies() && self.field.table().neighbours(from).iter().any(is_free)
        };
        self.hex(piece).is_some_and(has_a_step) || !self.moves(piece).is_empty()
    }

    fn path(&self, piece: PieceId, to: Cell) -> Option<Path> {
        let from = self.hex(piece).filter(|_| !self.profile(piece).flies())?;
        Paths::between(self.field.table(), [from, to], self.profile(piece).kind.pace, |cell| self.going(piece, cell))
    }

    /// A move carried on into one more hex. An aeroplane is taken to be in flight.
    pub(super) fn stride(&self, piece: PieceId, so_far: Stride, to: Cell) -> Option<Stride> {
        let going = if self.profile(piece).flies() { Going::Open } else { self.going(piece, to) };
        let goes_on = going != Going::Barred && !so_far.is_hampered && so_far.steps < self.profile(piece).kind.pace;
        goes_on.then(|| Stride { is_hampered: going == Going::Stops, ..so_far.on(false) })
    }

    /// M1, M21: no unit moves through another, and rough ground stops it. An officer may pass his friends.
    #[inline]
    pub(super) fn going(&self, piece: PieceId, cell: Cell) -> Going {
        let (profile, side) = (self.profile(piece), self.field.side(piece));
        let ground = self.ground_for(side, cell);
        let is_open = match self.field.unit_at(cell) {
            Some(unit) => profile.is_officer() && self.field.side(unit) == side,
            // A boat cannot put its officer down in the water to make room for another.
            None if profile.floats() && self.field.leader_at(cell, side).is_some() => {
                ground.admits(profile) && self.field.leader_with(piece).is_none()
            }
            None => ground.admits(profile),
        };
        match (is_open, ground.stops) {
            (false, _) => Going::Barred,
            (true, true) => Going::Stops,
            (true, false) => Going::Open,
        }
    }

    #[inline]
    fn may_stop(&self, piece: PieceId, cell: Cell) -> bool {
        !self.profile(piece).is_officer() || self.officer_may_stop(piece, cell)
    }

    /// M4: one officer to a hex, alone on land or with a friendly unit.
    pub(super) fn officer_may_stop(&self, officer: PieceId, cell: Cell) -> bool {
        let side = self.field.side(officer);
        let has_footing = match self.field.unit_at(cell) {
            Some(unit) => self.field.side(unit) == side,
            None => self.ground(cell).admits(self.profile(officer)),
        };
        has_footing && self.field.leader_at(cell, side).is_none()
    }

    pub(super) fn check_move(&self, piece: PieceId, to: Cell) -> Result<(), Refusal> {
        let profile = self.profile(piece);
        if self.carrier(piece).is_some() {
            self.check_unload(piece, to)?;
        }
        let from = self.field.cell(piece).ok_or(Refusal::new("M24", "a unit aboard must unload before it can move"))?;
        require(from != to, "M1", "the piece is already there")?;
        if profile.flies() && !self.field.is_aloft(piece) {
            require(
                self.field[piece].gauge > 0,
                "M26",
                "it has no fuel: bring a bowser or aircrew alongside, and refuel",
            )?;
            return Err(Refusal::new("M26", "an aeroplane on the ground must take off, over two empty open hexes"));
        }
        require(
            self.field.table().distance(from, to) <= profile.kind.pace.into(),
            "M1",
            "that is further than it can move",
        )?;
        if self.field.is_aloft(piece) || self.may_stop(piece, to) && self.path(piece, to).is_some() {
            return Ok(());
        }
        let (ground, unit) = (self.ground(to), self.field.unit_at(to));
        Err(match profile.kind.footing {
            _ if unit.is_some_and(|unit| !profile.is_officer() || self.field.side(unit) != self.field.side(piece)) => {
                Refusal::new("M1", "another unit holds that hex")
            }
            Footing::Water if !ground.admits(profile) => Refusal::new("M27", "a boat keeps to the water"),
            _ if unit.is_none() && !ground.admits(profile) && ground.is_deep() => {
                Refusal::new("M21", "only boats enter water")
            }
            _ if unit.is_none() && !ground.admits(profile) => {
                Refusal::new("M24", "trucks and wagons never enter woods")
            }
            _ if !self.may_stop(piece, to) => Refusal::new("M4", "a hex holds only one officer"),
            _ => Refusal::new("M21", "units, water or ground that ends a move are in the way"),
        })
    }

    /// Whether the piece may battle after a move of this length that ends here.
    pub(super) fn battles_after(&self, piece: PieceId, hexes: u8, cell: Cell) -> bool {
        let profile = self.profile(piece);
        // M9: foot in a group may move 2 and still battle.
        let is_grouped_foot = profile.kind.arm == Some(Arm::Foot) && matches!(self.state.orders.scope, Scope::Group(_));
        let battle_pace = if is_grouped_foot { profile.kind.pace } else { profile.battle_pace };
        profile.armament.is_some()
            && hexes <= battle_pace
            && (profile.flies() || self.ground(cell).allows_battle_on_entry(profile))
    }

    /// Says whether the piece may still battle.
    pub(super) fn make_move(&mut self, piece: PieceId, to: Cell, umpire: &mut Umpire) -> bool {
        let path = match self.field[piece].place {
            Place::Aloft(from) => self.field.table().beeline(from, to),
            _ => self.path(piece, to).unwrap_or_default(),
        };
        if self.field.is_aloft(piece) {
            self.field.travel(piece, &path, Gait::Fly, None, umpire);
        } else {
            self.go(piece, &path, Gait::March, umpire);
        }
        self.field.mark(piece, MOVED);
        self.battles_after(piece, path.len().saturating_sub(1) as u8, to)
    }

    /// Takes a piece over the ground, with its officer, and drives off any lone enemy officer in its way.
    pub(super) fn go(&mut self, piece: PieceId, path: &[Cell], gait: Gait, umpire: &mut Umpire) {
        let escort = self.escort(piece, path, gait);
        if let Some((officer, _)) = escort.filter(|_| gait == Gait::March) {
            self.field.mark(officer, HALTED);
        }
        self.field.unmark(piece, SET_UP);
        self.field.travel(piece, path, gait, escort, umpire);
        self.drive_off_officers(self.field.side(piece).enemy(), path);
    }

    /// M4: an officer goes with his unit for free, unless he has had his own move, and stops short of another's hex.
    fn escort(&self, unit: PieceId, path: &[Cell], gait: Gait) -> Option<(PieceId, Cell)> {
        let officer = self.field.leader_with(unit)?;
        let stays = gait == Gait::March && self.field.has(officer, MOVED | HALTED) && !self.profile(unit).floats();
        let has_room =
            |&&cell: &&Cell| self.field.leader_at(cell, self.field.side(unit)).is_none_or(|other| other == officer);
        Some((officer, *path.get(1..)?.iter().rev().find(has_room)?)).filter(|_| !stays)
    }

    /// T12: a lone leader whose hex an enemy enters falls back as if he had been attacked.
    pub(super) fn drive_off_officers(&mut self, side: Side, entered: &[Cell]) {
        let officers: Vec<_> = entered.iter().filter_map(|&cell| self.field.leader_at(cell, side)).collect();
        self.then(officers.into_iter().map(|officer| Step::FallBack { officer }));
    }
}
