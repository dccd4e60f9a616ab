//! M11 and M12: who may attack whom, and with how many dice.

use smallvec::SmallVec;

use super::profile::{BOMBS, Bonus, Calibre, Grade, Hull, Weapon};
use super::state::{MOVED, ORDERED, SET_UP, SPENT, Scope};
use super::{Mowabe, verbs};
use crate::battle::require;
use crate::dice::Die;
use crate::{Action, Cell, PieceId, Reading, Refusal, Side, Verb};

/// M12: the faces of a battle die.
pub(super) const HITS_ON: u8 = 6;
pub(super) const BONUS_ON: u8 = 5;
pub(super) const FLAG_ON: u8 = 1;

/// One piece's dice against another, and how they are read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strike {
    pub(super) weapon: &'static Weapon,
    /// By M1.
    pub(super) base: u8,
    pub(super) officer: bool,
    pub(super) inspired: bool,
    pub(super) cover: u8,
    pub(super) melee: bool,
    /// It is of a kind that can hit the target (M23).
    pub(super) hurts: bool,
    /// A 5 hits.
    pub(super) bonus: bool,
    /// M13: the target ignores the first 5.
    pub(super) first_bonus_ignored: bool,
    /// A 1 is a flag.
    pub(super) flags: bool,
}

impl Strike {
    /// M12: by M1, plus one for an officer, less the target's terrain.
    pub(super) fn dice(&self) -> u8 {
        (self.base + self.weapon.extra_dice + u8::from(self.officer) + u8::from(self.inspired))
            .saturating_sub(self.cover)
    }

    /// A 5 reads apart from a 6 only where that matters, which keeps the odds' branches few.
    pub(super) fn die(&self) -> Die {
        Die::reading(|pips| match pips {
            HITS_ON if self.hurts => Reading::Hit,
            BONUS_ON if self.hurts && self.bonus && self.first_bonus_ignored => Reading::Bonus,
            BONUS_ON if self.hurts && self.bonus => Reading::Hit,
            FLAG_ON if self.flags => Reading::Flag,
            _ => Reading::Miss,
        })
    }
}

impl Mowabe {
    /// Whether the piece can make any attack with an order.
    pub(super) fn has_an_attack(&self, piece: PieceId) -> bool {
        self.may_battle(piece).is_ok() && !self.targets(piece).is_empty()
    }

    /// The attacks that range, sight and dice allow, whatever the piece's orders.
    pub(super) fn targets(&self, piece: PieceId) -> SmallVec<[Action; 8]> {
        let (profile, mut attacks) = (self.profile(piece), SmallVec::new());
        let Some(from) = self.field.cell(piece) else { return attacks };
        for &verb in if profile.flies() { &[verbs::BOMB, verbs::STRAFE][..] } else { &[verbs::BATTLE] } {
            let near = self.field.within(profile.range(), from, self.field.side(piece).enemy());
            near.filter(|&target| self.check_target(piece, verb, target).is_ok())
                .for_each(|target| attacks.push(verb.on(piece, target)));
        }
        attacks
    }

    /// M10: an ordered unit battles once, if its move allows.
    pub(super) fn may_battle(&self, piece: PieceId) -> Result<(), Refusal> {
        require(self.field.side(piece) == self.field.active, "M8", "that piece is the enemy's")?;
        self.is_in_action(piece)?;
        if self.field.has(piece, MOVED) {
            self.may_battle_on_entering(piece)?;
            require(self.profile(piece).battle_pace > 0, "M1", "it may move or battle, but not both")?;
        }
        require(!self.field.has(piece, SPENT), "M10", "it has battled, moved too far or spent its turn otherwise")?;
        self.may_order(piece)
    }

    /// M21.
    pub(super) fn may_battle_on_entering(&self, unit: PieceId) -> Result<(), Refusal> {
        let allowed = self.hex(unit).is_none_or(|cell| self.ground(cell).allows_battle_on_entry(self.profile(unit)));
        require(allowed, "M21", "it may not battle on the turn that it enters this terrain")
    }

    /// It is armed, and in a state to use its arms.
    pub(super) fn is_in_action(&self, piece: PieceId) -> Result<(), Refusal> {
        let profile = self.profile(piece);
        require(profile.armament.is_some(), "M1", "it has no dice to battle with")?;
        require(self.is_present(piece), "M6", "that piece is not on the table")?;
        require(self.field.cell(piece).is_some(), "M24", "a unit aboard must unload before it can battle")?;
        require(!profile.flies() || self.field.is_aloft(piece), "M25", "an aeroplane battles only in flight")?;
        require(!profile.kind.sets_up || self.field.has(piece, SET_UP), "M3", "artillery must be set up first")
    }

    pub(super) fn check_target(&self, attacker: PieceId, verb: Verb, target: PieceId) -> Result<(), Refusal> {
        let (flying, at_flier) = (self.field.is_aloft(attacker), self.field.is_aloft(target));
        require(self.field.side(target) != self.field.side(attacker), "M11", "that piece is a friend")?;
        require(flying || verb == verbs::BATTLE, "M25", "only an aeroplane in flight bombs or strafes")?;
        require(!flying || verb != verbs::BATTLE, "M25", "an aeroplane must bomb or strafe")?;
        let ends = self.field.cell(attacker).zip(self.field.cell(target));
        let (from, at) = ends.ok_or(Refusal::new("M11", "the target does not stand on the table"))?;
        let strike = self.strike(attacker, verb, target).ok_or(Refusal::new("M1", "it has no dice to battle with"))?;

        let distance = self.field.table().distance(from, at);
        require(verb != verbs::BOMB || distance == 0, "M25", "an aeroplane bombs only the hex that it is in")?;
        require(distance <= strike.weapon.range, if flying { "M25" } else { "M2" }, "the target is out of range")?;
        let is_sheltered = self.profile(target).is_officer() && self.field.unit_at(at).is_some();
        require(!is_sheltered, "M18", "an officer with a unit is at risk only when the unit is attacked")?;
        let reaches_the_sky = self.is_armed_with(attacker, strike.weapon, Calibre::MachineGun);
        require(!at_flier || reaches_the_sky, "M25", "only machine guns can attack an aeroplane in flight")?;
        if strike.melee {
            require(!self.is_volley(), "M9", "on this double no unit attacks an adjacent enemy")?;
        } else {
            require(
                flying || !self.is_engaged(attacker, from),
                "M11",
                "a unit next to an enemy may attack only an adjacent one",
            )?;
            require(
                self.sees(self.field.side(attacker), from, at, flying || at_flier),
                "M11",
                "the target is out of sight",
            )?;
        }
        require(strike.dice() > 0, "M12", "the target's terrain leaves no dice")
    }

    pub(super) fn is_engaged(&self, unit: PieceId, at: Cell) -> bool {
        self.field.is_beside(at, self.field.side(unit).enemy())
    }

    /// M11, M21: units and terrain block sight. M25: to or from the air, terrain does not.
    pub(super) fn sees(&self, side: Side, from: Cell, to: Cell, over_terrain: bool) -> bool {
        let blocks =
            |cell| self.field.unit_at(cell).is_some() || !over_terrain && self.ground_for(side, cell).blocks_sight;
        self.field.table().in_sight(from, to, blocks)
    }

    /// Whether a hex is within the range and sight of a piece that is ready to battle.
    pub(super) fn covers(&self, piece: PieceId, cell: Cell) -> bool {
        let Some(from) = self.field.cell(piece).filter(|_| self.is_in_action(piece).is_ok()) else { return false };
        let flying = self.field.is_aloft(piece);
        let range = if !flying && self.is_engaged(piece, from) { 1 } else { self.profile(piece).range() };
        (flying || cell != from)
            && self.field.table().distance(from, cell) <= range
            && self.sees(self.field.side(piece), from, cell, flying)
    }

    pub(super) fn is_armed_with(&self, piece: PieceId, weapon: &Weapon, calibre: Calibre) -> bool {
        weapon.calibre == calibre || self.profile(piece).kind.crewed == Some(calibre)
    }

    pub(super) fn bomb_dice(&self, aeroplane: PieceId) -> u8 {
        self.numbers(self.field.side(aeroplane)).bomb_dice + self.profile(aeroplane).kind.extra_dice
    }

    /// The dice of one piece against another, as they stand.
    pub(super) fn strike(&self, attacker: PieceId, verb: Verb, target: PieceId) -> Option<Strike> {
        let ends = (self.field.cell(attacker)?, self.field.cell(target)?);
        self.strike_between(attacker, verb, target, ends, self.field.has(attacker, MOVED))
    }

    /// The same, if they stood in these hexes and the attacker had or had not moved.
    pub(super) fn strike_between(
        &self,
        attacker: PieceId,
        verb: Verb,
        target: PieceId,
        (from, at): (Cell, Cell),
        moved: bool,
    ) -> Option<Strike> {
        self.strike_over(attacker, verb, target, self.field.table().distance(from, at), at, moved)
    }

    /// The same, from any hex at this distance.
    pub(super) fn strike_over(
        &self,
        attacker: PieceId,
        verb: Verb,
        target: PieceId,
        distance: u16,
        at: Cell,
        moved: bool,
    ) -> Option<Strike> {
        let (weapon, base) =
            if verb == verbs::BOMB { (BOMBS, self.bomb_dice(attacker)) } else { self.profile(attacker).armament? };
        let (defence, at_flier) = (self.profile(target), self.field.is_aloft(target));
        let melee = distance <= 1 && !at_flier && !self.field.is_aloft(attacker);
        let five_hits = match weapon.bonus {
            Bonus::Always => true,
            Bonus::Within(range) => distance <= range,
            Bonus::AfterMoving => moved,
            Bonus::Never => false,
        };
        let has_the_order = self.field.has(attacker, ORDERED) || self.state.orders.left > 0;
        Some(Strike {
            weapon,
            base,
            officer: self.field.leader_with(attacker).is_some(),
            inspired: self.state.orders.scope == Scope::Inspired
                && self.field.side(attacker) == self.field.active
                && has_the_order,
            cover: if at_flier { 0 } else { self.ground_for(self.field.side(target), at).cover },
            melee,
            hurts: defence.hull != Hull::Armour || melee || self.is_armed_with(attacker, weapon, Calibre::Shell),
            bonus: five_hits && defence.hull != Hull::Armour && defence.kind.crewed.is_none(),
            first_bonus_ignored: !melee && defence.grade == Some(Grade::Red),
            flags: !at_flier,
        })
    }
}
