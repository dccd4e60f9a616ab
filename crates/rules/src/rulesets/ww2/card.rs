//! A piece's particulars, and an attack's.

use super::Ww2;
use super::fire::{SHOT_DOWN_ON, Weapon};
use super::profile::{Body, Fire, Profile};
use super::state::{DISRUPTED, FIRED, MOVED};
use super::targets::ON_THE_MOVE;
use crate::words::counted;
use crate::{AttackNotes, Card, Cell, PieceId, Place};

type Remark = (String, &'static str);

impl Ww2 {
    pub(super) fn card_of(&self, piece: PieceId) -> Card {
        let profile = self.profile(piece);
        let arrival = match (self.field[piece].place, self.field.scenario.piece(piece).arrives) {
            (Place::Absent, Some(turn @ 2..)) => Some((format!("Arrives for turn {turn}"), "T10")),
            _ => self.prospect_of_arriving(piece).map(|text| (text, "W7")),
        };
        let situation = self.field.cell(piece).into_iter().flat_map(|cell| self.situation(piece, cell));
        let body = match profile.body {
            Body::Foot => "soft",
            Body::SoftVehicle => "soft vehicle",
            Body::ArmouredVehicle | Body::Pillbox => "armour",
            Body::Aircraft => "off the table",
        };
        Card {
            kind: format!("{} · {body}", profile.name),
            figures: figures(profile),
            notes: arrival
                .into_iter()
                .chain(situation)
                .chain(self.readiness(piece))
                .chain(abilities(profile))
                .collect(),
        }
    }

    fn situation(&self, unit: PieceId, cell: Cell) -> impl Iterator<Item = Remark> {
        let (has, cover) = (|status| self.field.has(unit, status), self.ground_for(self.field.side(unit), cell).cover);
        let (is_helped, profile) = (self.is_helped(unit, cell), self.profile(unit));
        let or_else = if is_helped || profile.pace == 0 { "" } else { ", or else retires" };
        applicable([
            (has(DISRUPTED), "Disrupted: cannot move, fire or spot, and another hit destroys it".into(), "W13"),
            (
                has(DISRUPTED),
                format!("Recovers on {}+ as its turn ends{or_else}", self.numbers(unit).recovers_on(is_helped)),
                "W13",
            ),
            (has(FIRED), "Has fired this turn".into(), "W10"),
            (has(MOVED), "Has moved this turn".into(), "W10"),
            (cover > 0, format!("In cover: defence {}", profile.defence + cover), "W12"),
            (self.is_clearing(unit, cell), "Clears this minefield if it neither moves nor fires".into(), "W15"),
        ])
    }

    /// Why an aircraft that is on call cannot fly now.
    fn readiness(&self, aircraft: PieceId) -> Option<Remark> {
        let mut enemies = self.units(self.field.side(aircraft).enemy());
        let text = match self.field[aircraft].place {
            Place::OnCall if self.field.turn == 0 => "Cannot fly until both sides have deployed",
            Place::OnCall if self.field.has(aircraft, FIRED) => "Has had its one roll to fly this turn",
            Place::OnCall if !enemies.any(|(unit, _)| self.profile(unit).is_vehicle()) => {
                "No target: the enemy has no vehicle on the table"
            }
            Place::OnCall if self.targets(aircraft).next().is_none() => {
                "No target: every enemy vehicle is hidden in woods or buildings"
            }
            _ => return None,
        };
        Some((text.into(), "W14"))
    }

    pub(super) fn notes_on(&self, attacker: PieceId, target: PieceId) -> Option<AttackNotes> {
        let (shot, square) = (self.shot(attacker, target).ok()?, self.field.cell(target)?);
        let (profile, cover) = (self.profile(target), self.ground_for(self.field.side(target), square).cover);
        let reason = match shot.weapon {
            Weapon::Sortie => "from the air".into(),
            Weapon::SortieThroughFlak => {
                format!("under fire from {}", self.field.name(self.flak_over(square, self.field.side(target))?))
            }
            _ => {
                let moved = self.field.has(attacker, MOVED).then(|| format!(", counting {ON_THE_MOVE} for moving"));
                let kind = if profile.is_armour() { "armour" } else { "a soft target" };
                format!("against {kind}{}", moved.unwrap_or_default())
            }
        };
        let feature = self.field.scenario.feature_at(square).filter(|_| cover > 0);
        let cover = feature.map(|feature| format!(", counting +{cover} for the {}", feature.kind.word));
        let effect = match (shot.hits_on(), shot.destroys_on()) {
            (13.., _) => "No roll can harm it".into(),
            (hits, _) if shot.is_disrupted => format!("It is disrupted, so a roll of {hits}+ destroys it"),
            (hits, 13..) => format!("A roll of {hits}+ disrupts it; none destroys it outright"),
            (hits, destroys) => format!("A roll of {hits}+ disrupts it, and {destroys}+ destroys it"),
        };
        let from = self.field.cell(attacker).filter(|_| shot.weapon == Weapon::Indirect);
        let spotter = from.and_then(|from| self.spotter((attacker, from), square, &[])).filter(|&one| one != attacker);
        let lines = [
            Some(format!("2D6{:+} {reason}", shot.factor)),
            Some(format!("Defence {}{}", shot.defence, cover.unwrap_or_default())),
            Some(effect),
            spotter.map(|spotter| format!("Spotted by {}", self.field.name(spotter))),
            (shot.weapon == Weapon::SortieThroughFlak)
                .then(|| format!("On a roll of 2 or {SHOT_DOWN_ON} the aircraft is shot down")),
        ];
        let deed = if self.is_aircraft(attacker) { "Sortie against" } else { "Fire on" };
        let title = format!("{deed} {}", self.field.name(target));
        Some(AttackNotes { title, lines: lines.into_iter().flatten().collect() })
    }
}

fn applicable(remarks: impl IntoIterator<Item = (bool, String, &'static str)>) -> impl Iterator<Item = Remark> {
    remarks.into_iter().filter(|remark| remark.0).map(|(_, text, rule)| (text, rule))
}

pub(super) fn figures(profile: &Profile) -> Vec<(&'static str, String)> {
    if profile.body == Body::Aircraft {
        return vec![
            ("Flies on", format!("{}+", profile.flies_on)),
            ("Against vehicles", format!("{:+}", profile.sortie[0])),
        ];
    }
    let pace = match (profile.pace, profile.pace_by_road()) {
        (pace, road) if road > pace => format!("{pace} (road {road})"),
        (pace, _) => pace.to_string(),
    };
    let factor = |fire: Option<Fire>| fire.map_or("none".into(), |fire| format!("{:+}", fire.factor));
    vec![
        ("Move", pace),
        ("Range", profile.range().to_string()),
        ("Against soft", factor(profile.against_soft)),
        ("Against armour", factor(profile.against_armour)),
        ("Defence", profile.defence.to_string()),
    ]
}

fn abilities(profile: &Profile) -> impl Iterator<Item = Remark> {
    let [soft, armour] = [profile.against_soft, profile.against_armour]
        .map(|fire| fire.map(|fire| fire.range).filter(|&range| range < profile.range()));
    let (short, whom) = (soft.or(armour), if soft.is_some() { "soft targets" } else { "armour" });
    let near = short.filter(|&range| range > 1).map_or("the next square".into(), |range| format!("within {range}"));
    let flak = format!("In range of an anti-aircraft gun: {:+}, and at some risk", profile.sortie[1]);
    let guards = counted(profile.flak.unwrap_or_default(), "square");
    applicable([
        (profile.body == Body::ArmouredVehicle, format!("May move and then fire, at {ON_THE_MOVE}"), "W10"),
        (profile.body == Body::Pillbox, "Never moves or retires".into(), "W9"),
        (short.is_some(), format!("Attacks {whom} only from {near}"), "W9"),
        (profile.indirect, "Fires over anything, at a target that it or a friend has spotted".into(), "W11"),
        (profile.spots > 2, format!("Spots for indirect fire at up to {} squares", profile.spots), "W11"),
        (profile.flak.is_some(), format!("Guards vehicles within {guards} against aircraft"), "W14"),
        (profile.clears_mines, "Clears a minefield by spending a turn in it".into(), "W15"),
        (
            profile.body == Body::Aircraft,
            format!("Once a turn, with its side's fire: pick a target, and it flies on {}+", profile.flies_on),
            "W14",
        ),
        (profile.body == Body::Aircraft, "Attacks any vehicle that is not in woods or buildings".into(), "W14"),
        (profile.body == Body::Aircraft, flak, "W14"),
    ])
}
