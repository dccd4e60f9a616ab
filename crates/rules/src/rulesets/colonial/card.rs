//! An element's particulars.

use super::Colonial;
use super::book::{MOUNTAIN, TRAP};
use super::placing::APPEARANCES;
use super::profile::{Medium, Profile, Troops};
use super::state::MOVED;
use super::terrain::Land;
use crate::words::{counted, listed};
use crate::{Card, PieceId, Place};

type Remark = (String, &'static str);

impl Colonial {
    pub(super) fn card_of(&self, piece: PieceId) -> Card {
        let profile = self.profile(piece);
        let arm = match profile.troops {
            Troops::Camp | Troops::Denizens => "no army points".into(),
            _ => format!("{} · {} AP", if profile.is_mounted() { "mounted" } else { "foot" }, profile.points),
        };
        let notes = self.waiting(piece).into_iter().chain(self.situation(piece)).chain(self.combat_remarks(piece));
        Card {
            kind: format!("{} · {arm}", profile.name),
            figures: figures(profile),
            notes: notes.chain(self.abilities(piece)).collect(),
        }
    }

    /// How an element that is off the table may come onto it.
    pub(super) fn waiting(&self, piece: PieceId) -> Option<Remark> {
        let (profile, setup) = (self.profile(piece), self.field.scenario.piece(piece));
        let (text, rule) = match self.field[piece].place {
            _ if profile.troops == Troops::Lurkers && self.may_lurk(piece) => {
                let (cost, gauge) = (counted(self.field[piece].gauge + 1, "PIP"), self.field[piece].gauge);
                let last = if gauge + 1 == APPEARANCES { ", for the last time" } else { "" };
                return Some((format!("Appears for {cost}{last}, against an enemy {}", self.haunt(piece)), "C11"));
            }
            Place::Absent | Place::OnCall => return Some((format!("Arrives for turn {}", setup.arrives?), "T10")),
            _ if self.is_to_deploy(piece) => ("Waits to be deployed", "C6"),
            _ if self.is_in_ambush(piece) => ("In ambush: place it in your first or second bound, or lose it", "C7"),
            Place::Due if profile.is_troops() => ("Waits to come on at its base edge", "T11"),
            Place::Lost if profile.troops == Troops::Horde => ("Returns for a PIP, within 600p of its edge", "C11"),
            Place::Aboard(carrier) if self.profile(carrier).is_carrier() => {
                ("Aboard: lands within 100p for a PIP, and is lost with its carrier", "C2")
            }
            Place::Withdrawn if profile.is_carrier() => ("Takes no part, and is no loss", "C2"),
            _ => return None,
        };
        Some((text.into(), rule))
    }

    fn haunt(&self, piece: PieceId) -> &'static str {
        match self.profile(piece).medium {
            Medium::Water => "on water, a ford or a bridge",
            _ if self.field.scenario.piece(piece).traits.flag(TRAP) => "in bad going, or on a road or railway",
            _ => "in bad going",
        }
    }

    fn situation(&self, piece: PieceId) -> Vec<Remark> {
        let profile = self.profile(piece);
        let Some(base) = self.base(piece).filter(|_| profile.good > 0) else { return Vec::new() };
        let (lands, is_on_land) = (self.ground().under(&base.shape()), profile.medium == Medium::Land);
        let is_on_a_road = is_on_land && self.ground().is_along(&base.shape(), Land::Road);
        let load: Vec<_> = self.field.passengers(piece).map(|passenger| self.field.name(passenger)).collect();
        let want = self.want_of_orders(piece);
        applicable([
            (self.field.has(piece, MOVED), "Has moved in this bound".into(), "C8"),
            (want.is_some(), format!("A move costs 2 PIPs: {}", want.unwrap_or_default()), "C8"),
            (self.is_engaged(piece), "In contact: only a faster element breaks off, 200p straight back".into(), "C10"),
            (is_on_a_road, format!("On a road: {}p along it", profile.road), "C5"),
            (is_on_land && lands.is_bad_for(profile), "In bad going: a group must be a column".into(), "C9"),
            (
                is_on_land && !is_on_a_road && lands.has(Land::River),
                format!("In a river: {}p a move", profile.pace_in_a_river()),
                "C1",
            ),
            (!load.is_empty(), format!("Carries {}", listed(&load)), "C2"),
        ])
    }

    fn abilities(&self, piece: PieceId) -> Vec<Remark> {
        let (profile, traits) = (self.profile(piece), &self.field.scenario.piece(piece).traits);
        let is = |troops| profile.troops == troops;
        applicable([
            (is(Troops::General), "Moves cost a PIP more beyond 1,200p of him, or 600p out of sight".into(), "C8"),
            (profile.is_mounted(), "Passes through friendly foot that face its way, or the opposite".into(), "C9"),
            (is(Troops::Skirmishers), "Passes through any friend that faces its way, or the opposite".into(), "C9"),
            (is(Troops::Skirmishers) || traits.flag(MOUNTAIN), "Climbs steep ascents".into(), "C5"),
            (is(Troops::Camelry), "Dunes and oases are good going for it".into(), "C1"),
            (is(Troops::Lurkers) && !traits.flag(TRAP), "Never leaves its terrain".into(), "C11"),
            (traits.flag(TRAP), "A booby trap: never moves".into(), "C11"),
            (profile.is_carrier(), format!("Has room for {}", counted(profile.berths, "element")), "C2"),
        ])
    }
}

fn applicable(remarks: impl IntoIterator<Item = (bool, String, &'static str)>) -> Vec<Remark> {
    remarks.into_iter().filter(|remark| remark.0).map(|(_, text, rule)| (text, rule)).collect()
}

fn figures(profile: &Profile) -> Vec<(&'static str, String)> {
    let pace = |label, paces: u16| (label, format!("{paces}p"));
    let moves = match profile.medium {
        _ if profile.good == 0 => Vec::new(),
        Medium::Land => {
            vec![pace("Move", profile.good), pace("In bad going", profile.bad), pace("By road", profile.road)]
        }
        Medium::Water => vec![pace("Move on water", profile.good)],
        Medium::Rail => vec![pace("Move by rail", profile.good)],
    };
    let factors = match profile.factors {
        [foot, rest] if foot == rest => vec![("Factor", foot.to_string())],
        [foot, rest] => vec![("Against foot", foot.to_string()), ("Against mounted", rest.to_string())],
    };
    moves.into_iter().chain(factors).chain([("Figures", profile.figures.into())]).collect()
}
