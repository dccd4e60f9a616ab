//! A unit's particulars, and how an attack's die is read.

use super::approach::{DELAYED_TURN, FLANK_MARCH_TURN};
use super::ground::distance;
use super::profile::Footing;
use super::state::{BOGGED_DOWN, DELAYED, DISORGANISED, FLANKING, MOVED};
use super::{Scailand, verbs};
use crate::words::{capitalised, counted};
use crate::{Action, AttackNotes, Card, Chart, PieceId, Place, Target};

impl Scailand {
    pub(super) fn card_of(&self, unit: PieceId) -> Card {
        let (profile, [sure, brisk]) = (self.profile(unit), [false, true].map(|brisk| self.pace(unit, brisk)));
        let figures = [
            ("Hits left", Some(format!("{} / {}", self.field.strength(unit), self.numbers(unit).strength))),
            ("Move", Some(format!("{sure} or {brisk}"))),
            ("Range", (profile.range > 0).then(|| profile.range.to_string())),
            ("Inflicts", Some(profile.die_in_words(self.fixed.era))),
        ];
        let manner = if self.is_worn(unit) { "Worn: moves" } else { "Moves" };
        let pace =
            (format!("{manner} {sure}, or rolls to go further: {brisk} on a {}+", self.numbers(unit).brisk_on), "S3");
        Card {
            kind: format!("{} · {} era", Chart::name(profile.word), self.fixed.era.word()),
            figures: figures.into_iter().filter_map(|(label, value)| Some((label, value?))).collect(),
            notes: self.absence(unit).into_iter().chain([pace]).chain(self.remarks(unit)).collect(),
        }
    }

    /// Why it is not yet on the table, as both sides know it.
    pub(super) fn absence(&self, unit: PieceId) -> Option<(String, &'static str)> {
        let has = |status| self.field.has(unit, status);
        Some(match self.field[unit].place {
            Place::Absent if has(BOGGED_DOWN) => ("Bogged down".into(), "S8"),
            Place::Absent if has(DELAYED) => (format!("Delayed until turn {DELAYED_TURN}"), "S8"),
            Place::Absent if has(FLANKING) => (format!("On a flank for turn {FLANK_MARCH_TURN}"), "S8"),
            Place::Absent => (format!("Arrives for turn {}", self.field.scenario.piece(unit).arrives?), "T10"),
            Place::Due if self.field.turn > 0 && self.is_in_the_pursuit(unit) => ("In the column".into(), "S10"),
            _ => return None,
        })
    }

    fn remarks(&self, unit: PieceId) -> Vec<(String, &'static str)> {
        let (profile, ground) =
            (self.profile(unit), self.field.cell(unit).map(|cell| self.ground_for(self.field.side(unit), cell)));
        let has_acted = self.has_acted(unit);
        let by_road = format!("On a road: {} further along it", counted(self.numbers(unit).road_bonus, "square"));
        let remarks = [
            (self.field.has(unit, DISORGANISED), "Disorganised: spends its turn reforming, and cannot retire", "S6"),
            (has_acted, "Has had its turn", "S2"),
            (self.field.has(unit, MOVED) && !has_acted, "Has moved, and may still charge", "S2"),
            (ground.is_some_and(|ground| ground.is_cover), "In cover: hits on it are halved", "S5"),
            (ground.is_some_and(|ground| ground.is_town), "In a town: shoots all round, and has no flank", "S2"),
            (ground.is_some_and(|ground| ground.is_high), "On a hill: a charge from below is halved", "S5"),
            (ground.is_some_and(|ground| ground.has_road), &by_road, "S4"),
            (profile.range > 0, "Shoots only if it has not moved or turned", "S2"),
            (profile.charges, "May charge after moving: double hits in the flank", "S5"),
            (profile.footing == Footing::Loose, "May enter woods and hold towns", "S4"),
            (profile.footing == Footing::Formed, "May hold towns, but not enter woods", "S4"),
            (profile.footing == Footing::Mounted, "Cannot enter woods, or stop in a town", "S4"),
        ];
        remarks.into_iter().filter(|remark| remark.0).map(|(_, text, rule)| (text.to_owned(), rule)).collect()
    }

    pub(super) fn notes_on(&self, attack: Action) -> Option<AttackNotes> {
        let (Some(attacker), Target::Piece(target)) = (attack.piece(), attack.target()) else { return None };
        let (strike, die) =
            (self.strike(attacker, attack.verb(), target)?, self.profile(attacker).die_in_words(self.fixed.era));
        let (deed, how) = match attack.verb() == verbs::CHARGE {
            true => ("Charge", "in a charge".into()),
            false => {
                ("Shoot at", format!("at range {}", distance(self.field.cell(attacker)?, self.field.cell(target)?)))
            }
        };
        let ([least, .., most], strength) = (strike.yields(), self.field.strength(target));
        let mut lines = vec![format!("{die} hits {how}")];
        lines.extend(strike.modifiers().map(capitalised));
        lines.push(format!("{least} to {}; it has {strength} left", counted(most, "hit")));
        if strike.yields().contains(&strength) {
            let can_retire = !self.ways_to_retire(target, attacker).is_empty();
            lines.push(if can_retire { "It may retire to cancel one hit" } else { "It cannot retire" }.into());
        }
        lines.extend(self.rebounds(attack.verb()).then(|| "If it holds, the charger falls back two squares".into()));
        Some(AttackNotes { title: format!("{deed} {}", self.field.name(target)), lines })
    }
}
