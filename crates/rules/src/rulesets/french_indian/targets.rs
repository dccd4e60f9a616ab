//! F8, F9 and F13: whom a unit can attack. `from` is where it stands, or would after a move.

use smallvec::SmallVec;

use super::FrenchIndian;
use super::ground::Cover;
use super::state::{Attack, Strike};
use crate::battle::require;
use crate::{Cell, PieceId, Refusal, Side};

type Enemies = SmallVec<[PieceId; 16]>;

impl FrenchIndian {
    /// F8: terrain and units block sight, except units that are supposed to have left their squares.
    pub(super) fn sees(&self, side: Side, from: Cell, to: Cell, gone: &[PieceId]) -> bool {
        let blocks = |cell| {
            self.ground_for(side, cell).blocks_sight
                || self.field.unit_at(cell).is_some_and(|unit| !gone.contains(&unit))
        };
        self.field.table().in_sight(from, to, blocks)
    }

    /// Range and sight, whichever other enemies are nearer.
    fn check_line_of_fire(&self, shooter: PieceId, attack: Attack, from: Cell, to: Cell) -> Result<(), Refusal> {
        let (profile, side) = (self.profile(shooter), self.field.side(shooter));
        let (ground, distance) = (self.ground_for(side.enemy(), to), self.field.table().distance(from, to));
        if distance > self.drill(shooter).range(attack, profile, ground) {
            let (rule, reason) = match ground.cover {
                _ if profile.is_artillery() => ("F9", "that is beyond the range of the gun"),
                _ if distance > profile.range => ("F9", "that is beyond the range of muskets"),
                Cover::Earthworks => ("F8", "muskets reach an entrenchment only from the next square"),
                _ if attack == Attack::Volley && distance > self.drill(shooter).volley_range => {
                    ("F9", "that is beyond the range of a volley")
                }
                _ => ("F9", "muskets reach a unit in cover only from the next square"),
            };
            return Err(Refusal::new(rule, reason));
        }
        let is_pinned = profile.is_artillery() && distance > 1 && self.is_in_contact(side, from);
        require(!is_pinned, "F9", "a gun with an enemy next to it must fire at an adjacent unit")?;
        require(self.sees(side, from, to, &[shooter]), "F8", "terrain or a unit is in the line of sight")
    }

    pub(super) fn check_strike(&self, strike: Strike, from: Cell) -> Result<(), Refusal> {
        let Strike { attacker, attack, target } = strike;
        let enemy = self.field.side(attacker).enemy();
        require(self.field.side(target) == enemy, "F9", "that is not an enemy")?;
        require(!self.profile(target).is_leader(), "F2", "a leader falls only with his unit, so attack the unit")?;
        let to = self.field.cell(target).ok_or(Refusal::new("F9", "the target is not on the table"))?;
        let distance = |cell| self.field.table().distance(from, cell);
        if attack == Attack::Charge {
            return require(distance(to) == 1, "F13", "a charge starts from a square next to its target");
        }
        self.check_line_of_fire(attacker, attack, from, to)?;
        let is_free = distance(to) <= 1 || self.profile(attacker).is_artillery() || !Attack::ORDERED.contains(&attack);
        let is_nearer =
            |(_, cell)| distance(cell) < distance(to) && self.check_line_of_fire(attacker, attack, from, cell).is_ok();
        // Only the next squares are nearer than two.
        let has_room = distance(to) == 2 && !self.field.is_beside(from, enemy);
        require(
            is_free || has_room || !self.units(enemy).any(is_nearer),
            "F9",
            "muskets must fire at a nearest enemy in reach",
        )
    }

    pub(super) fn targets(&self, attacker: PieceId, attack: Attack, from: Cell) -> Enemies {
        let near = self.enemies_near(attacker, from, self.profile(attacker).range);
        self.targets_among(&near, attacker, attack, from).collect()
    }

    pub(super) fn targets_among(
        &self,
        near: &[PieceId],
        attacker: PieceId,
        attack: Attack,
        from: Cell,
    ) -> impl Iterator<Item = PieceId> {
        let range = self.profile(attacker).range;
        let is_in_range =
            move |target| self.field.cell(target).is_some_and(|to| self.field.table().is_within(range, from, to));
        near.iter().copied().filter(move |&target| {
            is_in_range(target) && self.check_strike(Strike { attacker, attack, target }, from).is_ok()
        })
    }

    /// The enemy's units within so many squares.
    pub(super) fn enemies_near(&self, unit: PieceId, from: Cell, range: u16) -> Enemies {
        let near = self.field.within(range, from, self.field.side(unit).enemy());
        near.filter(|&enemy| !self.profile(enemy).is_leader()).collect()
    }

    /// Whether a unit could shoot or charge into a square.
    pub(super) fn covers(&self, unit: PieceId, cell: Cell) -> bool {
        let profile = self.profile(unit);
        self.field.cell(unit).filter(|&from| from != cell && !profile.is_leader()).is_some_and(|from| {
            profile.charge.is_some() && self.field.table().distance(from, cell) == 1
                || self.check_line_of_fire(unit, Attack::Shoot, from, cell).is_ok()
        })
    }
}
