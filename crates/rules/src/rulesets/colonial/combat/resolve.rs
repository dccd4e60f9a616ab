//! C13 to C15: a combat from its dice to its pursuit.

use serde::{Deserialize, Serialize};

use super::factors::{Combat, Fighter};
use super::outcome::{Defeat, Effect};
use crate::dice::{Die, Roll, Umpire};
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::places::Site;
use crate::{Action, Event, Manner, PieceId, Place};

/// What is left of a combat. Each is worked out in full before the next, so that the odds repeat little.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rulesets::colonial) enum Step {
    Throw(Combat),
    Suffer { combat: Combat, loser: u8, effect: Effect },
    Imperil { general: PieceId },
    Pursue { victor: PieceId, support: Option<PieceId> },
    Storm { victor: PieceId, site: Site },
}

impl Colonial {
    /// The attack is legal.
    pub(super) fn join_combat(&mut self, attack: Action, umpire: &mut Umpire) {
        let Some((combat, _)) = self.weigh(attack) else { return };
        let [attacker, target] = combat.fighters.map(|fighter| fighter.piece);
        let mut tell = |attacker, target, manner| umpire.tell(|| Event::Attacked { attacker, target, manner });
        if combat.is_close {
            let stormers = self.stormers_with(attacker, target);
            [attacker].iter().chain(&stormers).for_each(|&piece| tell(piece, target, Manner::Melee));
            self.state.combat.fought.extend([attacker, target].into_iter().chain(stormers));
        } else {
            let reply = self.shoots_back(target, attacker).then_some((target, attacker));
            let volley = |(shooter, target)| ([vec![shooter], self.shooters_with(shooter, target)].concat(), target);
            for (shooters, at) in [(attacker, target)].into_iter().chain(reply).map(volley).collect::<Vec<_>>() {
                for &shooter in &shooters {
                    let shells = self.weapon(shooter).is_some_and(|weapon| !weapon.is_handy);
                    let manner = if shells { Manner::Bombard } else { Manner::Fire };
                    tell(shooter, at, if at == attacker { Manner::ReturnFire } else { manner });
                }
                self.state.combat.fired.extend(shooters);
                self.state.combat.shot_at.push(at);
            }
        }
        self.state.pending.push(Step::Throw(combat));
    }

    pub(super) fn take_combat_step(&mut self, step: Step, umpire: &mut Umpire) {
        match step {
            Step::Throw(combat) => self.throw(combat, umpire),
            Step::Suffer { combat, loser, effect } => {
                let [loser, victor] = [loser, loser ^ 1].map(|fighter| combat.fighters[usize::from(fighter & 1)]);
                self.suffer(loser, combat.is_close.then_some(victor), effect, umpire);
            }
            Step::Imperil { general } => self.imperil(general, umpire),
            Step::Pursue { victor, support } => self.pursue(victor, support, umpire),
            Step::Storm { victor, site } => self.storm(victor, site, umpire),
        }
    }

    fn throw(&mut self, combat: Combat, umpire: &mut Umpire) {
        let totals = combat.fighters.map(|Fighter { piece, factor, .. }| {
            let roll = Roll::new(
                "C13",
                if combat.is_close { "close combat" } else { "shooting" },
                self.allegiance(piece),
                Die::D6,
            );
            let total = |pips: u16| pips as i16 + i16::from(factor);
            let thrown = umpire
                .roll_and_tell(roll.about(piece), |thrown| format!("added {factor}, for {}", total(thrown.total())));
            total(thrown.total())
        });
        let Some((loser, defeat)) = Defeat::between(totals) else {
            return umpire.note("C14", self.field.active, || "A tie: both held.".into());
        };
        let Fighter { piece, effects, .. } = combat.fighters[loser];
        let effect = effects[defeat as usize];
        umpire.note("C14", self.allegiance(piece), || {
            let (name, how) = (self.field.name(piece), if defeat == Defeat::Doubled { "doubled" } else { "beaten" });
            if effect == Effect::Holds { format!("{name} scored less, but held.") } else { format!("{name}: {how}.") }
        });
        if effect != Effect::Holds {
            self.state.pending.push(Step::Suffer { combat, loser: loser as u8, effect });
        }
    }

    /// There is a `victor` only in close combat.
    fn suffer(&mut self, loser: Fighter, victor: Option<Fighter>, effect: Effect, umpire: &mut Umpire) {
        let piece = loser.piece;
        let follow_up = victor.and_then(|Fighter { piece: victor, support, .. }| match self.hold_of(piece) {
            Some(hold) => Some(Step::Storm { victor, site: hold.site }),
            None => self.foes_ahead(victor).any(|(foe, _)| foe == piece).then_some(Step::Pursue { victor, support }),
        });
        match effect {
            Effect::Holds => {}
            Effect::Recoils | Effect::Flees if !self.recoil(piece, umpire) => {
                umpire.note("C15", self.field.side(piece), || format!("{} could not recoil.", self.field.name(piece)));
                self.destroy(piece, "C15", umpire);
            }
            Effect::Recoils => {}
            Effect::Flees => self.flee(piece, umpire),
            Effect::FleesTheTable => self.leave_the_table(piece, "C14", umpire),
            Effect::Destroyed => self.destroy(piece, "C14", umpire),
            Effect::Surrenders => self.surrender(piece, umpire),
        }
        if let Some(rear_rank) = loser.support.filter(|_| self.field[piece].place == Place::Lost) {
            self.destroy(rear_rank, "C15", umpire);
        }
        self.state.pending.extend(follow_up.into_iter().chain(loser.general.map(|general| Step::Imperil { general })));
    }
}
