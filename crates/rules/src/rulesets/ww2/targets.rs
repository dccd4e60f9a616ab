//! W11 and W14: what a unit or an aircraft can attack, and what it needs to roll.

use super::Ww2;
use super::fire::{Shot, Weapon};
use super::state::{DISRUPTED, MOVED};
use crate::battle::require;
use crate::{Cell, PieceId, Place, Refusal, Side};

/// W10: added to the fire of armour that has moved.
pub(super) const ON_THE_MOVE: i8 = -1;

/// A unit and the square that it is in, or would be in after a move.
pub(super) type Stand = (PieceId, Cell);

impl Ww2 {
    /// `elsewhere` are units that are supposed to have left their squares.
    fn blocks_sight(&self, side: Side, cell: Cell, elsewhere: &[PieceId]) -> bool {
        self.ground_for(side, cell).blocks_sight
            || self.field.unit_at(cell).is_some_and(|unit| !elsewhere.contains(&unit))
    }

    pub(super) fn sees(&self, side: Side, from: Cell, to: Cell, elsewhere: &[PieceId]) -> bool {
        self.field.table().in_sight(from, to, |cell| self.blocks_sight(side, cell, elsewhere))
    }

    /// The firer, or else a friend in good order, that sees the square from near enough to direct fire on it. The firer
    /// is in a friend's way like any other unit.
    pub(super) fn spotter(&self, firer: Stand, square: Cell, elsewhere: &[PieceId]) -> Option<PieceId> {
        let friends = self.units_in_good_order(self.field.side(firer.0)).filter(|friend| friend.0 != firer.0);
        let blocks = |cell| cell == firer.1 || self.blocks_sight(self.field.side(firer.0), cell, elsewhere);
        [firer].into_iter().chain(friends).find(|&stand| self.spots_past(stand, square, blocks)).map(|(unit, _)| unit)
    }

    pub(super) fn can_spot(&self, spotter: Stand, square: Cell, elsewhere: &[PieceId]) -> bool {
        self.spots_past(spotter, square, |cell| self.blocks_sight(self.field.side(spotter.0), cell, elsewhere))
    }

    fn spots_past(&self, (unit, at): Stand, square: Cell, blocks: impl Fn(Cell) -> bool) -> bool {
        let table = self.field.table();
        table.distance(at, square) <= self.profile(unit).spots && table.in_sight(at, square, blocks)
    }

    fn check_line_of_fire(&self, firer: Stand, square: Cell, elsewhere: &[PieceId]) -> Result<(), Refusal> {
        if self.profile(firer.0).indirect {
            let reason = "indirect fire needs a friend who sees the target from within its spotting range";
            require(self.spotter(firer, square, elsewhere).is_some(), "W11", reason)
        } else {
            require(
                self.sees(self.field.side(firer.0), firer.1, square, elsewhere),
                "W11",
                "terrain or a unit blocks the sight",
            )
        }
    }

    /// The shot at a target so far away, whether or not it can be seen.
    pub(super) fn aim(&self, firer: PieceId, moved: bool, target: Stand, distance: u16) -> Result<Shot, Refusal> {
        let profile = self.profile(firer);
        let fire = profile.fire_on(self.profile(target.0)).ok_or(Refusal::new("W9", "this unit cannot harm armour"))?;
        require(distance <= profile.range(), "W9", "the target is out of range")?;
        require(distance <= fire.range, "W9", "it must be nearer to harm such a target")?;
        let weapon = if profile.indirect { Weapon::Indirect } else { Weapon::Direct };
        Ok(self.shot_at(target, weapon, fire.factor + if moved { ON_THE_MOVE } else { 0 }))
    }

    pub(super) fn shot_between(&self, firer: Stand, moved: bool, target: Stand) -> Result<Shot, Refusal> {
        let shot = self.aim(firer.0, moved, target, self.field.table().distance(firer.1, target.1))?;
        self.check_line_of_fire(firer, target.1, &[firer.0, target.0]).map(|()| shot)
    }

    pub(super) fn sortie_on(&self, aircraft: PieceId, (unit, square): Stand) -> Result<Shot, Refusal> {
        require(self.profile(unit).is_vehicle(), "W14", "an aircraft attacks only vehicles")?;
        require(!self.ground(square).close, "W14", "a vehicle in woods or buildings is hidden from the air")?;
        let [clear, through_flak] = self.profile(aircraft).sortie;
        Ok(match self.flak_over(square, self.field.side(unit)) {
            Some(_) => self.shot_at((unit, square), Weapon::SortieThroughFlak, through_flak),
            None => self.shot_at((unit, square), Weapon::Sortie, clear),
        })
    }

    /// An anti-aircraft gun of this side that guards the square.
    pub(super) fn flak_over(&self, square: Cell, side: Side) -> Option<PieceId> {
        let guards = |&(gun, at): &Stand| {
            self.profile(gun).flak.is_some_and(|range| self.field.table().distance(at, square) <= range.into())
        };
        self.units_in_good_order(side).find(guards).map(|(gun, _)| gun)
    }

    fn shot_at(&self, (unit, square): Stand, weapon: Weapon, factor: i8) -> Shot {
        let (defence, is_disrupted) = (self.profile(unit).defence, self.field.has(unit, DISRUPTED));
        Shot {
            weapon,
            factor,
            defence: defence + self.ground_for(self.field.side(unit), square).cover,
            margin: self.numbers(unit).destroyed_by,
            is_disrupted,
        }
    }

    /// The attack as things stand, whoever's turn it is.
    pub(super) fn shot(&self, piece: PieceId, target: PieceId) -> Result<Shot, Refusal> {
        require(self.field.side(target) != self.field.side(piece), "W11", "the target is a friend")?;
        let square = self.field.cell(target).ok_or(Refusal::new("W11", "the target is not on the table"))?;
        match self.field.cell(piece) {
            Some(from) => self.shot_between((piece, from), self.field.has(piece, MOVED), (target, square)),
            None => self.sortie_on(piece, (target, square)),
        }
    }

    pub(super) fn targets(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        // An aircraft is in no square, and reaches them all.
        let (from, range) =
            self.field.cell(piece).map_or((Cell::new(0, 0), u16::MAX), |from| (from, self.profile(piece).range()));
        self.field
            .within(range, from, self.field.side(piece).enemy())
            .filter(move |&target| self.shot(piece, target).is_ok())
    }

    /// Whether the piece could attack some kind of enemy in this square.
    pub(super) fn covers(&self, piece: PieceId, square: Cell) -> bool {
        match self.field[piece].place {
            Place::OnCall => !self.ground(square).close,
            Place::At(from) => {
                (1..=self.profile(piece).range()).contains(&self.field.table().distance(from, square))
                    && self.check_line_of_fire((piece, from), square, &[]).is_ok()
            }
            _ => false,
        }
    }
}
