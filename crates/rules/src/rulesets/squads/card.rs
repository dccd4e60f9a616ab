//! A unit's particulars.

use super::Squads;
use super::profile::{Body, Combat};
use super::state::ACTED;
use super::weapons::Weapon;
use crate::words::{capitalised, counted, listed, spaced};
use crate::{Card, PieceId, Place, Yardstick};

type Remark = (String, &'static str);

/// In the order of a weapon's lists.
const BODIES: [&str; 3] = ["squads", "vehicles", "creatures"];

impl Squads {
    pub(super) fn card_of(&self, unit: PieceId) -> Card {
        let (profile, setup) = (self.profile(unit), self.field.scenario.piece(unit));
        let kind = match profile.body {
            Body::Squad => format!("Squad in {} armour", profile.build.word),
            _ => format!("{} {}", capitalised(profile.build.word), spaced(setup.kind)),
        };
        let weapons: Vec<_> = self.weapons(unit).map(|weapon| spaced(weapon.word)).collect();
        let strength = format!("{} / {}", self.field.strength(unit), setup.strength);
        let [open, slowed] = profile.paces.map(|pace| Yardstick::INCHES.written(pace));
        let figures = [
            (!profile.is_big() || setup.strength > 1)
                .then_some((if profile.is_big() { "Hit points" } else { "Figures" }, strength)),
            Some(("Quality", format!("{}+", profile.quality))),
            Some(("Move", open)),
            Some(("If slowed", slowed)),
            Some(match self.combat() {
                Combat::Opposed => ("Margin to harm", self.cost_under_fire(unit).to_string()),
                Combat::Pool => ("Harmed on", format!("{}+", profile.build.falls_on)),
            }),
        ];
        let armament = self.weapons(unit).filter_map(|weapon| self.weapon_in_words(weapon));
        Card {
            kind: format!("{kind} · {}", if weapons.is_empty() { "unarmed".into() } else { weapons.join(", ") }),
            figures: figures.into_iter().flatten().collect(),
            notes: self.situation(unit).chain(armament).collect(),
        }
    }

    fn situation(&self, unit: PieceId) -> impl Iterator<Item = Remark> {
        let (profile, actions) = (self.profile(unit), self.actions_left(unit));
        let is_awaited = self.field[unit].place == Place::Absent;
        let arrival = self.field.scenario.piece(unit).arrives.filter(|_| is_awaited);
        let [two, three] = [2, 3].map(|dice| 100.0 * profile.risk(dice));
        let progress = match actions {
            0 if self.field.has(unit, ACTED) => "Has acted this turn".into(),
            0 => format!("Ends the turn {two:.0}% of the time on two dice, {three:.0}% on three"),
            _ => format!("Has {} left", counted(actions, "action")),
        };
        let leader = self.leader(unit).filter(|_| self.combat() == Combat::Opposed);
        let facts = [
            (self.is_broken(unit), "Broken: tests its morale as its next turn begins", "Q4"),
            (self.is_engaged(unit), "In contact: no shooting, and two actions to move away", "Q3"),
            (self.is_in_cover(unit), "In cover", "Q3"),
        ];
        let remarks = [
            arrival.map(|turn| (format!("Arrives for turn {turn}"), "T10")),
            Some((progress, "Q2")),
            leader.map(|leader| (format!("Led by a {}: +{} in combat", leader.word, leader.bonus), "Q5")),
        ];
        remarks
            .into_iter()
            .flatten()
            .chain(facts.into_iter().filter(|it| it.0).map(|(_, text, rule)| (text.into(), rule)))
    }

    /// None if it does nothing special under these rules.
    fn weapon_in_words(&self, weapon: &Weapon) -> Option<Remark> {
        let (effects, rule) = match self.combat() {
            Combat::Opposed => {
                let range = Yardstick::INCHES.written(weapon.range());
                let shot = against(weapon.shoots, |bonus, whom| match bonus {
                    0 => format!("{range} at {whom}"),
                    _ => format!("{range} at {whom}, +{bonus}"),
                });
                let blow = against(weapon.fights.map(positive), |bonus, whom| format!("+{bonus} fighting {whom}"));
                ([shot, blow], "Q5")
            }
            Combat::Pool => {
                let adds = |dice: [u8; 3], deed| {
                    against(dice.map(positive), |dice, whom| format!("+{} {deed} {whom}", counted(dice, "die")))
                };
                let rule = if weapon.fire_dice == [0; 3] { "Q9" } else { "Q8" };
                ([adds(weapon.fire_dice, "shooting at"), adds(weapon.assault_dice, "assaulting")], rule)
            }
        };
        let effects: Vec<_> = effects.into_iter().flatten().collect();
        (!effects.is_empty()).then(|| (format!("{}: {}", capitalised(&spaced(weapon.word)), effects.join("; ")), rule))
    }
}

fn positive(amount: u8) -> Option<u8> {
    (amount > 0).then_some(amount)
}

/// Each of a weapon's amounts, with what it applies against.
fn against(amounts: [Option<u8>; 3], words: impl Fn(u8, String) -> String) -> Option<String> {
    let phrase = |(index, amount): (usize, Option<u8>)| {
        let bodies: Vec<_> = BODIES.into_iter().zip(amounts).filter(|it| it.1 == amount).map(|it| it.0).collect();
        let whom = if bodies == BODIES { "anything".into() } else { listed(&bodies) };
        amount.filter(|_| !amounts[..index].contains(&amount)).map(|amount| words(amount, whom))
    };
    let phrases: Vec<_> = amounts.into_iter().enumerate().filter_map(phrase).collect();
    (!phrases.is_empty()).then(|| phrases.join("; "))
}
