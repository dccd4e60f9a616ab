//! What a combat is likely to do, for an opponent.

use super::super::Colonial;
use super::super::contact::Aspect;
use super::super::profile::{Medium, Profile};
use super::super::state::Stage;
use super::super::terrain::{Land, Lands};
use super::factors::{Combat, Fighter, Risk, THREATENED};
use super::outcome::{Defeat, Effect, Plight};
use super::{FIGHT, SHOOT};
use crate::{Action, Onset, PieceId, Prospect, Toll};

/// C16: the chance that a general falls with the element that he is attached to, counting a wound as a little.
const GENERALS_PERIL: f32 = 0.2;

fn toll(Risk { destroyed, driven_back }: Risk) -> Toll {
    Toll { loss: destroyed, destroyed, driven_back, ..Toll::default() }
}

impl Colonial {
    /// The fight that they are bound to have, or else a shot in this bound.
    pub(in super::super) fn prospect_now(&self, piece: PieceId, enemy: PieceId) -> Option<Prospect> {
        let attack = match () {
            () if self.are_opponents(piece, enemy) => FIGHT.on(piece, enemy),
            () => self.can_shoot_at(piece, enemy).then(|| SHOOT.on(piece, enemy))?,
        };
        self.prospect_as_they_stand(attack, attack.verb() == FIGHT)
    }

    pub(in super::super) fn prospect_of_a_later_shot(&self, piece: PieceId, enemy: PieceId) -> Option<Prospect> {
        self.can_hit(piece, enemy).then(|| self.prospect_as_they_stand(SHOOT.on(piece, enemy), false))?
    }

    /// By the rules' own factors. Unless it `looks_behind`, it supposes that both have room to recoil.
    pub(in super::super) fn prospect_as_they_stand(&self, attack: Action, looks_behind: bool) -> Option<Prospect> {
        let (combat, _) = self.weigh(attack)?;
        let [attacker, target] = [0, 1].map(|nth| {
            let (Fighter { piece, general, .. }, risk) = (combat.fighters[nth], combat.risk(nth));
            let is_trapped = looks_behind && risk.driven_back > 0.0 && self.is_trapped(piece);
            let beaten = risk.destroyed + risk.driven_back;
            let risk = if is_trapped { Risk { destroyed: beaten, driven_back: 0.0 } } else { risk };
            Toll { leader_lost: general.map_or(0.0, |_| GENERALS_PERIL * beaten), ..toll(risk) }
        });
        Some(Prospect { verb: attack.verb(), target, attacker })
    }

    /// Supposing that the piece came to that range, or front to front on the enemy's ground.
    pub(in super::super) fn match_up(&self, piece: PieceId, enemy: PieceId, onset: Onset) -> Option<Prospect> {
        let Onset { range, helpers, hinderers, cuts_off, .. } = onset;
        let (is_close, hold, profiles) =
            (range == 0.0, self.hold_of(enemy), [piece, enemy].map(|it| self.fights_as(it)));
        let is_out_of_reach = is_close && self.profile(enemy).medium == Medium::Water;
        let is_exposed = hold.is_none_or(|hold| self.defender_of(hold) == Some(enemy));
        if is_out_of_reach || !is_exposed || self.allegiance(piece) == self.allegiance(enemy) {
            return None;
        }
        let going = if hold.is_some() { Lands::default() } else { self.ground().under(&self.base(enemy)?.shape()) };
        let shelter = match hold {
            Some(hold) if !profiles[1].is_mounted() => 3 - i8::from(hold.is_a_camp()),
            _ => 2 * i8::from(!is_close && going.has(Land::Woods)),
        };
        let is_answered = is_close || self.weapon(enemy).is_some_and(|it| it.is_handy && it.range() >= range);
        let fighter = |piece, [own, foe]: [&'static Profile; 2], is_the_target: bool| {
            let is_in_bad_going = (is_close || is_the_target) && going.is_bad_for(own);
            let factor = own.factors[usize::from(foe.is_mounted())]
                + own.in_close_combat * i8::from(is_close)
                + shelter * i8::from(is_the_target)
                + THREATENED * if is_the_target { helpers } else { hinderers } as i8
                - 2 * i8::from(is_in_bad_going && !own.is_at_home_in_bad_going());
            let (has_charged, suits_the_winner) = (is_close && !is_the_target, !going.is_bad_for(foe));
            let plight =
                Plight { winner: foe, is_in_contact: is_close, has_charged, is_in_bad_going, suits_the_winner };
            let effects = Defeat::BOTH.map(|defeat| match plight.effect(own.troops, defeat) {
                _ if !is_the_target && !is_answered => Effect::Holds,
                Effect::Recoils if is_the_target && hold.is_some() => Effect::Destroyed,
                Effect::Recoils | Effect::Flees if is_the_target && cuts_off => Effect::Destroyed,
                effect => effect,
            });
            Fighter { piece, factor, effects, support: None, general: None }
        };
        let fighters = [fighter(piece, profiles, false), fighter(enemy, [profiles[1], profiles[0]], true)];
        let [attacker, target] = [0, 1].map(|nth| toll(Combat { is_close, fighters }.risk(nth)));
        Some(Prospect { verb: if is_close { FIGHT } else { SHOOT }, target, attacker })
    }

    /// C13: they are in contact, and neither is only helping a friend from a flank or the rear.
    fn are_opponents(&self, piece: PieceId, enemy: PieceId) -> bool {
        let Some((own, theirs)) = self.base(piece).zip(self.base(enemy)) else { return false };
        match own.contacts(&theirs).or(theirs.contacts(&own)) {
            _ if self.allegiance(piece) == self.allegiance(enemy) => false,
            _ if self.is_sheltered(enemy) => {
                self.hold_of(enemy).and_then(|hold| self.defender_of(hold)) == Some(enemy) && self.faces(piece, enemy)
            }
            Some(Aspect::Front) => true,
            Some(_) => !self.is_faced(piece) && !self.is_faced(enemy),
            None => false,
        }
    }

    /// C15: it would die of a recoil. Until the moves are over, one with no enemy in front may yet turn to face.
    fn is_trapped(&self, piece: PieceId) -> bool {
        let is_flanked = self.assailants(piece).any(|(_, aspect)| aspect != Aspect::Front);
        if is_flanked {
            self.state.stage == Stage::Combat || self.is_faced(piece)
        } else {
            !self.has_room_to_recoil(piece)
        }
    }
}
