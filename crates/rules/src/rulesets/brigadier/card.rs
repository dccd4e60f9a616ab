//! A piece's particulars, and how an attack's dice are counted.

use super::Brigadier;
use super::attack::Strike;
use super::profile::{Footing, Profile};
use super::state::{ATTACKED, BRIGADED, COLUMN, DISORDERED, MOVED, ORDERED, WINDED};
use crate::words::{capitalised, counted, spaced, spelt_out};
use crate::{Action, AttackNotes, Card, PieceId, Place, Target};

impl Brigadier {
    pub(super) fn card_of(&self, piece: PieceId) -> Card {
        let profile = self.profile(piece);
        let hits = (!self.is_general(piece)).then(|| format!("{} / {}", self.field.strength(piece), profile.hits));
        let fire = profile.fire.iter().map(u8::to_string).collect::<Vec<_>>().join("/");
        let figures = [
            ("Hits left", hits),
            ("Move", Some(profile.kind.pace.to_string())),
            ("Dice by range", (!fire.is_empty()).then_some(fire)),
            ("Charge", (profile.charge > 0).then(|| profile.charge.to_string())),
        ];
        Card {
            kind: kind_in_words(profile),
            figures: figures.into_iter().filter_map(|(label, value)| Some((label, value?))).collect(),
            notes: self.circumstances(piece).into_iter().chain(self.remarks(piece)).collect(),
        }
    }

    /// Where it is, and who is with it.
    fn circumstances(&self, piece: PieceId) -> Vec<(String, &'static str)> {
        let arrives = self.field.scenario.piece(piece).arrives.filter(|_| self.field[piece].place == Place::Absent);
        let ground = self
            .cell(piece)
            .filter(|_| !self.is_general(piece))
            .map(|cell| self.ground_for(self.field.side(piece), cell));
        let shelter = ground.filter(|ground| ground.shelter() > 0).map(|ground| {
            let from = if ground.cover < ground.from_below { " from below" } else { "" };
            format!("{}: cancels {}{from}", capitalised(self.shelter_in_words(piece)), hits_or_flags(ground.shelter()))
        });
        let notes = [
            arrives.map(|turn| (format!("Arrives for turn {turn}"), "T10")),
            self.field.leader_with(piece).map(|general| (format!("{} cancels a flag", self.field.name(general)), "B6")),
            shelter.map(|text| (text, "B6")),
        ];
        notes.into_iter().flatten().collect()
    }

    fn remarks(&self, piece: PieceId) -> Vec<(String, &'static str)> {
        let (profile, is_general) = (self.profile(piece), self.is_general(piece));
        let (kind, has) = (profile.kind, |status| self.field.has(piece, status));
        let could_charge = has(MOVED) && !has(ATTACKED | WINDED | COLUMN) && self.charges_after(piece, 0);
        let is_alone = is_general && self.cell(piece).is_some() && !self.is_with_a_unit(piece);
        let short = format!("Charges after moving {} at most", kind.charge_pace);
        let recoil = format!("Driven back {} by a flag", spelt_out(kind.recoil[0].into(), "cell"));
        let remarks = [
            (has(DISORDERED), "Disordered: one die fewer, and no charge", "B5"),
            (has(COLUMN), "In column: neither shoots nor charges", "B4"),
            (has(BRIGADED), "Moves free with its brigade", "B3"),
            (could_charge && has(ORDERED), "Has moved, and may still charge", "B3"),
            (could_charge && !has(ORDERED), "Has moved; a charge costs an order", "B3"),
            (has(MOVED | ATTACKED) && !could_charge && !is_general, "Has had its turn", "B3"),
            (profile.elite, "Elite: cancels a flag", "B6"),
            (profile.charge > 0 && kind.charge_pace < kind.pace, &short, "B1"),
            (kind.footing == Footing::Wheeled, "Enters woods and towns only by road", "B4"),
            (kind.evades, "May evade one hit by giving ground", "B7"),
            (kind.recoil[0] > 1, &recoil, "B8"),
            (kind.pursues, "Pursues after a charge", "B10"),
            (is_general, "One order moves him and the units around him", "B3"),
            (is_general && !is_alone, "Cancels a flag for the unit with him", "B6"),
            (is_alone, "Alone: falls to any sabre", "B9"),
        ];
        remarks.into_iter().filter(|remark| remark.0).map(|(_, text, rule)| (text.to_owned(), rule)).collect()
    }

    /// The terrain that cancels hits and flags for a unit.
    pub(super) fn shelter_in_words(&self, unit: PieceId) -> &'static str {
        let covered = self.cell(unit).filter(|&cell| self.ground_for(self.field.side(unit), cell).cover > 0);
        covered.and_then(|cell| self.field.scenario.feature_at(cell)).map_or("hill", |feature| feature.kind.word)
    }

    pub(super) fn notes_on(&self, attack: Action) -> Option<AttackNotes> {
        let (Some(attacker), Target::Piece(target)) = (attack.piece(), attack.target()) else { return None };
        let strike = self.strike(attacker, attack.verb(), target)?;
        let distance = self.field.table().distance(self.cell(attacker)?, self.cell(target)?);
        let source = match (strike.charge, strike.disordered) {
            (true, _) => " in a charge".into(),
            (false, false) => format!(" at range {distance}"),
            (false, true) => format!(": {} at range {distance}, disorder −1", strike.base),
        };
        let mut lines = vec![format!("{}{source}", counted(strike.dice(), "die"))];
        match strike.on_general {
            _ if strike.dice() == 0 => lines.push("The shot can do no harm".into()),
            true => lines.push("He falls to any sabre (1), or else retires".into()),
            false => lines.extend(self.effects_in_words(target, &strike)),
        }
        let deed = if strike.charge { "Charge" } else { "Shoot at" };
        Some(AttackNotes { title: format!("{deed} {}", self.field.name(target)), lines })
    }

    fn effects_in_words(&self, target: PieceId, strike: &Strike) -> impl Iterator<Item = String> {
        let (profile, general) = (self.profile(target), self.field.leader_with(target));
        let hits = match (strike.charge, strike.on_foot) {
            (true, true) => "Hits on foot (4), horse and guns (5) or a sabre (1)",
            (true, false) => "Hits on horse and guns (5) or a sabre (1)",
            (false, true) => "Hits on foot (4) or horse and guns (5)",
            (false, false) => "Hits on horse and guns (5) only",
        };
        let flags = match self.field.has(target, DISORDERED) {
            true => "Each flag (6) drives it back",
            false => "A flag (6) disorders it; more drive it back",
        };
        let steadiness = match (profile.elite, general.is_some()) {
            (true, true) => Some("Elite, with a general: cancels two flags"),
            (true, false) => Some("Elite: cancels a flag"),
            (false, true) => Some("Its general cancels a flag"),
            (false, false) => None,
        };
        let cover = (strike.cover > 0).then(|| {
            format!("{}: cancels {}", capitalised(self.shelter_in_words(target)), hits_or_flags(strike.cover))
        });
        let has_room = self.cell(target).is_some_and(|cell| self.room(target, cell, 1) > 0);
        let ground = match (has_room, profile.kind.evades) {
            (false, _) => Some("It cannot retreat, and takes hits instead"),
            (true, true) => Some("It may evade one hit"),
            (true, false) => None,
        };
        let risk = general.filter(|_| self.endangers_generals(strike.charge));
        let risk = risk.map(|general| format!("A sabre rolled twice kills {}", self.field.name(general)));
        let before_cover = [Some(hits), Some(flags), steadiness].into_iter().flatten().map(String::from);
        before_cover.chain(cover).chain(ground.map(String::from)).chain(risk)
    }
}

fn hits_or_flags(count: u8) -> String {
    if count == 1 { "a hit or flag".into() } else { format!("{count} hits or flags") }
}

fn kind_in_words(profile: &Profile) -> String {
    let elite = if profile.elite { "elite " } else { "" };
    let weapon = profile.weapon.map(|weapon| format!(" · {}", spaced(weapon.word))).unwrap_or_default();
    capitalised(&format!("{elite}{}{weapon}", spaced(profile.kind.word)))
}
