//! C13: what each side adds to its die, and what it stands to suffer.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::FIGHT;
use super::outcome::{Defeat, Effect, Plight};
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::{BASE_WIDTH, Medium, Profile, Troops};
use crate::rulesets::colonial::state::MOVED;
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::TOLERANCE;
use crate::{Action, PieceId, Target};

/// Heights are compared this many millimetres inside each base, since the two share an edge.
const INSET: f64 = 2.0;

/// A rear rank or the general.
pub(super) const ADVANTAGE: i8 = 1;
/// By bad going, or by water lurkers.
pub(super) const HAMPERED: i8 = -2;
/// By each enemy besides its opponent.
pub(super) const THREATENED: i8 = -1;

/// A shot or a fight, ready for its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::rulesets::colonial) struct Combat {
    pub(super) is_close: bool,
    /// The attacker, and then its target.
    pub(super) fighters: [Fighter; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::rulesets::colonial) struct Fighter {
    pub(super) piece: PieceId,
    /// All that it adds to its die.
    pub(super) factor: i8,
    /// If it is beaten, and if it is doubled.
    pub(super) effects: [Effect; 2],
    /// The rear rank that supports it.
    pub(super) support: Option<PieceId>,
    pub(super) general: Option<PieceId>,
}

/// Each thing that a fighter adds to its die, and why.
pub(super) type Factors = SmallVec<[(i8, &'static str); 8]>;

/// What the dice may do to one side of a combat, if it has room to give way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::rulesets::colonial) struct Risk {
    pub(in crate::rulesets::colonial) destroyed: f32,
    pub(in crate::rulesets::colonial) driven_back: f32,
}

impl Combat {
    /// Of the 36 falls of the dice, how many leave this fighter with this defeat.
    pub(super) fn falls(&self, loser: usize, defeat: Defeat) -> u8 {
        defeat.falls([loser, 1 - loser].map(|nth| self.fighters[nth].factor))
    }

    pub(super) fn risk(&self, loser: usize) -> Risk {
        let mut risk = Risk::default();
        for (defeat, effect) in Defeat::BOTH.into_iter().zip(self.fighters[loser].effects) {
            let chance = f32::from(self.falls(loser, defeat)) / 36.0;
            match effect {
                Effect::Holds => {}
                Effect::Recoils | Effect::Flees => risk.driven_back += chance,
                Effect::FleesTheTable | Effect::Destroyed | Effect::Surrenders => risk.destroyed += chance,
            }
        }
        risk
    }
}

/// One side of a combat, as the rules look at it.
struct Stance {
    piece: PieceId,
    base: Base,
    /// The going that counts.
    going: Lands,
    is_under_attack: bool,
    /// Enemies who aid a shot at it or an assault on it.
    aids: usize,
}

impl Colonial {
    /// The attacker's risk and then the target's, as things stand. The attack need not be legal.
    pub(in crate::rulesets::colonial) fn estimate(&self, attack: Action) -> Option<[Risk; 2]> {
        self.weigh(attack).map(|(combat, _)| [0, 1].map(|fighter| combat.risk(fighter)))
    }

    /// None unless both are on the table.
    pub(super) fn weigh(&self, attack: Action) -> Option<(Combat, [Factors; 2])> {
        let (Some(attacker), Target::Piece(target)) = (attack.piece(), attack.target()) else { return None };
        let is_close = attack.verb() == FIGHT;
        let is_at_the_walls = is_close && (self.is_sheltered(attacker) || self.is_sheltered(target));
        let stance = |piece, enemy, is_under_attack| {
            let base = self.base(piece)?;
            let is_level = is_at_the_walls || self.is_sheltered(piece);
            let going = if is_level { Lands::default() } else { self.ground().under(&base.shape()) };
            let aids = match is_close {
                true => self.stormers_with(enemy, piece).len(),
                false if is_under_attack => self.shooters_with(enemy, piece).len(),
                false => 0,
            };
            Some(Stance { piece, base, going, is_under_attack, aids })
        };
        let one = stance(attacker, target, is_close || self.shoots_back(target, attacker))?;
        let other = stance(target, attacker, true)?;
        let [first, second] = [(&one, &other), (&other, &one)].map(|(own, enemy)| self.fighter(own, enemy, is_close));
        Some((Combat { is_close, fighters: [first.0, second.0] }, [first.1, second.1]))
    }

    /// C1: a transport fights as its load.
    pub(super) fn fights_as(&self, piece: PieceId) -> &'static Profile {
        let is_a_transport = self.profile(piece).troops == Troops::Transport;
        self.profile(if is_a_transport { self.field.passengers(piece).next().unwrap_or(piece) } else { piece })
    }

    fn fighter(&self, own: &Stance, enemy: &Stance, is_close: bool) -> (Fighter, Factors) {
        let (piece, profile, hold) = (own.piece, self.fights_as(own.piece), self.hold_of(own.piece));
        let (foe, is_mounted) = (self.profile(enemy.piece), self.profile(piece).is_mounted());
        let in_the_open = is_close && hold.is_none() && !self.is_sheltered(enemy.piece);
        let is_in_bad_going = own.going.is_bad_for(profile);
        let support = self.supporter(piece).filter(|_| is_close && !is_in_bad_going);
        let general = if is_close { self.general_attached_to(piece) } else { None };

        let mut factors = Factors::new();
        factors.push(match () {
            () if self.is_sheltered(enemy.piece) => (profile.factors[0], "against a camp or town"),
            () if foe.is_mounted() => (profile.factors[1], "against mounted"),
            () => (profile.factors[0], "against foot"),
        });
        let is_hampered = is_in_bad_going && !profile.is_at_home_in_bad_going();
        let is_uphill = in_the_open && self.is_uphill(own, enemy);
        let is_dry = |stance: &Stance| {
            self.is_sheltered(stance.piece) || !self.ground().is_in(&stance.base.shape(), Land::River)
        };
        let holds_a_bank =
            (in_the_open || is_close && hold.is_some_and(|hold| !hold.is_a_camp())) && is_dry(own) && !is_dry(enemy);
        let garrisons = |is_a_camp| {
            !is_mounted && !self.is_sacking(piece) && hold.is_some_and(|hold| hold.is_a_camp() == is_a_camp)
        };
        let threats = if in_the_open { self.threats_to(piece, enemy.piece) } else { [None; 3] };
        let cover =
            if is_close { 0 } else { self.ground().cover(self.field.side(piece), &own.base.shape(), own.going) };
        let numbers = self.numbers(self.field.side(piece));
        let all = [
            (is_close, profile.in_close_combat, "in close combat"),
            (own.is_under_attack, cover, if own.going.has(Land::Woods) { "in woods" } else { "in cover" }),
            (is_uphill, numbers.uphill, "uphill"),
            (holds_a_bank && !is_uphill, numbers.uphill, "on the bank"),
            (support.is_some(), ADVANTAGE, "for its rear rank"),
            (general.is_some(), ADVANTAGE, "for the general"),
            (garrisons(true), numbers.in_a_camp, "in a camp"),
            (garrisons(false), numbers.in_a_town, "in a town"),
            (is_hampered, HAMPERED, "in bad going"),
            (is_close && is_mounted && !is_hampered && enemy.going.is_bad_for(profile), HAMPERED, "against bad going"),
            (
                is_close && foe.troops == Troops::Lurkers && foe.medium == Medium::Water,
                HAMPERED,
                "against water lurkers",
            ),
            (
                true,
                THREATENED * own.aids as i8,
                if is_close { "for others at the walls" } else { "for aiding shooters" },
            ),
        ];
        let applying = all.into_iter().filter(|&(applies, factor, _)| applies && factor != 0);
        factors.extend(applying.map(|(_, factor, reason)| (factor, reason)));
        factors.extend(threats.into_iter().flatten().map(|reason| (THREATENED, reason)));

        let factor = factors.iter().map(|&(factor, _)| factor).sum();
        (Fighter { piece, factor, effects: self.effects(own, enemy, is_close), support, general }, factors)
    }

    fn effects(&self, own: &Stance, enemy: &Stance, is_close: bool) -> [Effect; 2] {
        let (piece, loser, winner) = (own.piece, self.fights_as(own.piece), self.fights_as(enemy.piece));
        let plight = Plight {
            winner,
            is_in_contact: is_close,
            has_charged: is_close && self.field.has(piece, MOVED) && self.faces(piece, enemy.piece),
            is_in_bad_going: own.going.is_bad_for(loser),
            suits_the_winner: !own.going.is_bad_for(winner) && !enemy.going.is_bad_for(winner),
        };
        let is_sheltered = self.is_sheltered(piece);
        let is_shelled = !is_close && winner.troops == Troops::Artillery;
        Defeat::BOTH.map(|defeat| match plight.effect(loser.troops, defeat) {
            _ if !own.is_under_attack => Effect::Holds,
            Effect::Destroyed if is_sheltered && is_shelled && loser.troops == Troops::Denizens => Effect::Surrenders,
            Effect::Recoils | Effect::Flees if is_sheltered => Effect::Destroyed,
            effect => effect,
        })
    }

    /// Spears or warband directly behind their own kind.
    fn supporter(&self, piece: PieceId) -> Option<PieceId> {
        let troops = self.profile(piece).troops;
        let is_deep = matches!(troops, Troops::Spears | Troops::Warband) && !self.is_sheltered(piece);
        let rear = if is_deep { self.rear_rank(piece) } else { None };
        rear.filter(|&rear| self.profile(rear).troops == troops && !self.is_sheltered(rear))
    }

    /// What there is against its left flank, its right flank and its rear.
    fn threats_to(&self, piece: PieceId, opponent: PieceId) -> [Option<&'static str>; 3] {
        let contacted: SmallVec<[_; 4]> = self.assailants(piece).map(|(_, aspect)| aspect).collect();
        let overlapped = self.overlaps_on(piece, opponent);
        [
            (Aspect::Left, "left flank contacted", "left flank overlapped"),
            (Aspect::Right, "right flank contacted", "right flank overlapped"),
            (Aspect::Rear, "rear contacted", ""),
        ]
        .map(|(aspect, contact, overlap)| match () {
            () if contacted.contains(&aspect) => Some(contact),
            () => overlapped.iter().any(|&(_, flank)| flank == aspect).then_some(overlap),
        })
    }

    /// Some of its front edge is higher than all of its opponent.
    fn is_uphill(&self, own: &Stance, enemy: &Stance) -> bool {
        let highest = |base: &Base, behind: f64| {
            let across = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| share * (BASE_WIDTH / 2.0 - INSET));
            across.map(|right| self.ground().height(base.frame.point(right, -behind))).into_iter().fold(0.0, f64::max)
        };
        let ranks = [INSET, enemy.base.depth / 2.0, enemy.base.depth - INSET];
        own.going.has_any(Lands::HILLS) && {
            let front = highest(&own.base, INSET);
            ranks.into_iter().all(|behind| front > highest(&enemy.base, behind) + TOLERANCE)
        }
    }
}
