//! A piece's particulars, and how an attack's dice are counted.

use super::attack::Strike;
use super::profile::{Hull, Profile};
use super::retreat::Support;
use super::state::{ORDERED, SET_UP};
use super::{Mowabe, verbs};
use crate::words::{capitalised, counted, spaced};
use crate::{Action, AttackNotes, Card, PieceId, Place, Target};

impl Mowabe {
    pub(super) fn card_of(&self, piece: PieceId) -> Card {
        let profile = self.profile(piece);
        let figures = match profile.kind.figures {
            _ if profile.flies() => Some(("Fuel", self.field[piece].gauge.to_string())),
            1 if profile.capacity > 0 => {
                Some(("Load", format!("{} / {}", self.field.passengers(piece).count(), profile.capacity)))
            }
            1 => None,
            full => Some(("Figures", format!("{} / {full}", self.field.strength(piece)))),
        };
        let dice = profile.armament.map(|(weapon, dice)| match self.field.leader_with(piece) {
            _ if profile.flies() => format!("{} / {dice}", self.bomb_dice(piece)),
            Some(_) => format!("{} + 1", dice + weapon.extra_dice),
            None => (dice + weapon.extra_dice).to_string(),
        });
        let range = profile.armament.map(|(weapon, _)| weapon.range.to_string());
        let pace = match profile.battle_pace {
            short if short > 0 && short < profile.kind.pace => format!("{short} or {}", profile.kind.pace),
            _ => profile.kind.pace.to_string(),
        };
        let figures = [
            figures,
            dice.map(|dice| (if profile.flies() { "Bomb / gun" } else { "Dice" }, dice)),
            range.map(|range| ("Range", range)),
            Some(("Move", pace)),
        ];
        Card {
            kind: kind_in_words(profile),
            figures: figures.into_iter().flatten().collect(),
            notes: self.remarks(piece),
        }
    }

    fn remarks(&self, piece: PieceId) -> Vec<(String, &'static str)> {
        let profile = self.profile(piece);
        let name = |piece| self.field.name(piece);
        let whereabouts = match (self.field[piece].place, self.field.scenario.piece(piece).arrives) {
            (Place::Aboard(carrier), _) => Some((format!("Aboard {}", name(carrier)), "M24")),
            (Place::Absent, Some(turn)) => Some((format!("Arrives for turn {turn}"), "T10")),
            (Place::Absent, None) => Some(("Arrives on a 5 or 6, from turn 3".into(), "M6")),
            _ => None,
        };
        let support = self.support(piece).map(|support| match support {
            Support::Vehicle => ("Always supported".into(), "M22"),
            Support::Officer(officer) => (format!("Supported by {}", name(officer)), "M15"),
            Support::Walls => ("Supported by walls".into(), "M15"),
            Support::Friends => ("Supported by its neighbours".into(), "M15"),
        });
        let is_unsupported = support.is_none() && self.hex(piece).is_some() && !profile.is_officer();
        let short = format!("May battle after moving {}, not {}", profile.battle_pace, profile.kind.pace);
        let plain = [
            (is_unsupported, "Unsupported: no battle back", "M15"),
            (profile.is_officer(), "Gives his unit a die and support", "M12"),
            (profile.kind.sets_up && !self.field.has(piece, SET_UP), "Must set up before it can battle", "M3"),
            (profile.kind.crewed.is_some(), "Ignores bonus hits", "M13"),
            (profile.hull == Hull::Armour, "Hit only by guns, bombs and melee", "M23"),
            (self.field.is_aloft(piece), "Flies onto an enemy to bomb it", "M25"),
            (self.field.is_aloft(piece), "Goes home when its fuel is gone", "M25"),
            (profile.capacity > 0 && !profile.floats(), "Leaves the table once unloaded", "M24"),
            (profile.kind.arm.is_some() && profile.battle_pace < profile.kind.pace, &short, "M1"),
            (profile.kind.refuels, "Refuels an aeroplane next to it", "M26"),
            (self.field.has(piece, ORDERED), "Ordered this turn", "M10"),
        ];
        let plain = plain.into_iter().filter(|remark| remark.0).map(|(_, text, rule)| (text.to_owned(), rule));
        let load = self.field.passengers(piece).map(|unit| (format!("Carries {}", name(unit)), "M24"));
        whereabouts.into_iter().chain(support).chain(load).chain(plain).collect()
    }

    pub(super) fn notes_on(&self, attack: Action) -> Option<AttackNotes> {
        let (Some(attacker), Target::Piece(target)) = (attack.piece(), attack.target()) else { return None };
        let strike = self.strike(attacker, attack.verb(), target)?;
        let deed = match attack.verb() {
            verb if verb != verbs::BATTLE => verb.label(),
            _ if strike.melee => "Melee with",
            _ => "Fire on",
        };
        let lines = if self.profile(target).is_officer() {
            vec![if strike.melee { "He falls on a 6, or else falls back" } else { "He falls on 12 on two dice" }.into()]
        } else {
            let reply = self.reply_to_melee(target, attacker).filter(|_| strike.melee);
            let reply =
                reply.map(|reply| format!("If it stands, it battles back with {}", counted(reply.dice(), "die")));
            [Some(self.dice_in_words(attacker, target, &strike)), Some(self.faces_in_words(target, &strike)), reply]
                .into_iter()
                .flatten()
                .collect()
        };
        Some(AttackNotes { title: format!("{deed} {}", self.field.name(target)), lines })
    }

    fn dice_in_words(&self, attacker: PieceId, target: PieceId, strike: &Strike) -> String {
        let weapon = spaced(strike.weapon.word);
        let source = self.profile(attacker).grade.map_or(weapon.clone(), |grade| format!("{} grade", grade.word()));
        let ground = self.field.cell(target).map_or("", |cell| self.ground(cell).word);
        let terms = [
            (true, format!("{source} {}", strike.base)),
            (strike.weapon.extra_dice > 0, format!("{weapon} +{}", strike.weapon.extra_dice)),
            (strike.officer, "officer +1".into()),
            (strike.inspired, "double +1".into()),
            (strike.cover > 0, format!("{ground} −{}", strike.cover)),
        ];
        let terms: Vec<_> = terms.into_iter().filter_map(|(applies, term)| applies.then_some(term)).collect();
        format!("{}: {}", counted(strike.dice(), "die"), terms.join(", "))
    }

    fn faces_in_words(&self, target: PieceId, strike: &Strike) -> String {
        let hits = match (strike.hurts, strike.bonus, strike.first_bonus_ignored) {
            (false, ..) => "Cannot hit armour",
            (_, false, _) => "A 6 is a hit",
            (_, true, true) => "A 5 or 6 is a hit, but regulars ignore the first 5",
            (_, true, false) => "A 5 or 6 is a hit",
        };
        let flags = match (strike.flags, self.is_supported(target)) {
            (false, _) => "",
            (_, true) => "\nEach 1 drives it back, but support stops the first",
            (_, false) => "; each 1 drives it back",
        };
        format!("{hits}{flags}")
    }
}

fn kind_in_words(profile: &Profile) -> String {
    let is_armoured_boat = profile.floats() && profile.hull == Hull::Armour;
    let words = [
        profile.grade.map(|grade| grade.word()),
        profile.native.then_some("native"),
        is_armoured_boat.then_some("armoured"),
        Some(profile.kind.word),
    ];
    let kind = capitalised(&spaced(&words.into_iter().flatten().collect::<Vec<_>>().join(" ")));
    match profile.armament {
        Some(_) if profile.flies() => format!("{kind} · bombs and gun"),
        Some((weapon, _)) => format!("{kind} · {}", spaced(weapon.word)),
        None => kind,
    }
}
