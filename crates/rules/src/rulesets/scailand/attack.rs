//! S2 and S5: who may attack whom, and what the die is worth.

use super::ground::distance;
use super::state::{ATTACKED, MOVED, Phase};
use super::{Scailand, verbs};
use crate::battle::require;
use crate::{Cell, Facing, PieceId, Refusal, Side, Verb};

pub(super) const ATTACKS: [Verb; 2] = [verbs::SHOOT, verbs::CHARGE];

impl Phase {
    pub(super) fn of(attack: Verb) -> Self {
        if attack == verbs::CHARGE { Self::Charge } else { Self::Shoot }
    }
}

/// What turns one attack's die into hits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strike {
    /// By S1.
    pub(super) bonus: i8,
    pub(super) in_the_flank: bool,
    pub(super) into_cover: bool,
    pub(super) uphill: bool,
}

impl Strike {
    /// S5: double first, and round each halving up.
    pub(super) fn hits(self, pips: u8) -> u8 {
        let hits = pips.saturating_add_signed(self.bonus) * if self.in_the_flank { 2 } else { 1 };
        [self.into_cover, self.uphill]
            .into_iter()
            .fold(hits, |hits, halves| if halves { hits.div_ceil(2) } else { hits })
    }

    /// For each face of the die.
    pub(super) fn yields(self) -> [u8; 6] {
        [1, 2, 3, 4, 5, 6].map(|pips| self.hits(pips))
    }

    pub(super) fn modifiers(self) -> impl Iterator<Item = &'static str> {
        let all = [
            (self.in_the_flank, "doubled in the flank"),
            (self.into_cover, "halved by cover"),
            (self.uphill, "halved uphill"),
        ];
        all.into_iter().filter_map(|(applies, words)| applies.then_some(words))
    }
}

impl Scailand {
    /// Every unit that this one could attack so, if it may attack at all.
    pub(super) fn targets(&self, unit: PieceId, verb: Verb) -> impl Iterator<Item = PieceId> {
        // S1 measures no less than the table's steps.
        let near = self.field.enemies_within(if verb == verbs::CHARGE { 1 } else { self.profile(unit).range }, unit);
        near.filter(move |&target| self.check_target(unit, verb, target).is_ok())
    }

    pub(super) fn can_attack(&self, unit: PieceId, verb: Verb) -> bool {
        self.may_attack(unit, verb).is_ok() && self.targets(unit, verb).next().is_some()
    }

    pub(super) fn may_attack(&self, unit: PieceId, verb: Verb) -> Result<(), Refusal> {
        self.is_in_play(unit)?;
        self.is_armed_to(unit, verb)?;
        require(!self.field.has(unit, ATTACKED), "S2", "it has shot or charged this turn")?;
        require(verb == verbs::CHARGE || !self.field.has(unit, MOVED), "S2", "a unit that has moved cannot shoot")?;
        require(self.state.phase <= Phase::of(verb), "S2", "the shooting is over for this turn")
    }

    pub(super) fn is_armed_to(&self, unit: PieceId, verb: Verb) -> Result<(), Refusal> {
        match verb == verbs::CHARGE {
            true => require(self.profile(unit).charges, "S1", "this unit never charges"),
            false => require(self.profile(unit).range > 0, "S1", "cavalry cannot shoot; it charges an adjacent enemy"),
        }
    }

    pub(super) fn check_target(&self, unit: PieceId, verb: Verb, target: PieceId) -> Result<(), Refusal> {
        require(self.field.side(target) != self.field.side(unit), "S2", "that unit is a friend")?;
        self.check_aim(unit, verb, self.field.cell(target).ok_or(Refusal::new("S2", "the target is not on the table"))?)
    }

    pub(super) fn check_aim(&self, unit: PieceId, verb: Verb, at: Cell) -> Result<(), Refusal> {
        let from = self.field.cell(unit).ok_or(Refusal::new("S2", "that unit is not on the table"))?;
        let (range, is_a_charge) = (distance(from, at), verb == verbs::CHARGE);
        require(!is_a_charge || range == 1, "S2", "a charge strikes an adjacent enemy")?;
        require(is_a_charge || range <= self.profile(unit).range, "S1", "the target is out of range")?;
        require(self.has_in_arc(from, self.field[unit].facing, at), "S2", "the target is outside the unit's arc")?;
        require(is_a_charge || self.sees(self.field.side(unit), from, at, &[]), "S4", "the target is out of sight")
    }

    /// S2: a unit in a town faces all round, and so does one whose facing is not yet chosen.
    pub(super) fn has_in_arc(&self, from: Cell, facing: Option<Facing>, cell: Cell) -> bool {
        let facing = facing.filter(|_| !self.ground(from).is_town);
        from != cell && facing.is_none_or(|facing| self.field.table().in_arc(from, facing, cell))
    }

    /// S4: woods, towns, hills and units block sight, but for units that are supposed to be elsewhere.
    pub(super) fn sees(&self, side: Side, from: Cell, to: Cell, elsewhere: &[PieceId]) -> bool {
        let is_held = |cell| self.field.unit_at(cell).is_some_and(|unit| !elsewhere.contains(&unit));
        self.field.table().in_sight(from, to, |cell| self.ground_for(side, cell).blocks_sight || is_held(cell))
    }

    /// Of one unit against another, as they stand.
    pub(super) fn strike(&self, unit: PieceId, verb: Verb, target: PieceId) -> Option<Strike> {
        let cells = [self.field.cell(unit)?, self.field.cell(target)?];
        Some(self.strike_between(unit, verb, cells, self.field[target].facing))
    }

    /// From one square, against a unit that faces this way in another.
    pub(super) fn strike_between(
        &self,
        unit: PieceId,
        verb: Verb,
        [from, at]: [Cell; 2],
        facing: Option<Facing>,
    ) -> Strike {
        let is_a_charge = verb == verbs::CHARGE;
        Strike {
            bonus: self.profile(unit).bonus(self.fixed.era),
            in_the_flank: is_a_charge && !self.has_in_arc(at, facing, from),
            into_cover: self.ground_for(self.field.side(unit).enemy(), at).is_cover,
            uphill: is_a_charge && self.ground(at).is_high && !self.ground(from).is_high,
        }
    }
}
