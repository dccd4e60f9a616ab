//! The Scailand War's entry in the registry.

use std::sync::LazyLock;

use super::ground::TERRAIN;
use super::numbers::{Numbers, STANDARD};
use super::occasion::{self, Detachment, Occasion};
use super::profile::{Era, PROFILES};
use super::{Scailand, state, verbs};
use crate::house::House;
use crate::rulesets::{Accepts, Key, PieceKind, Portrait};
use crate::words::capitalised;
use crate::{Edge, Grid, Measure, Role, RuleBook, TerrainKind};

pub(in crate::rulesets) static RULE_BOOK: LazyLock<RuleBook> = LazyLock::new(|| RuleBook {
    id: "scailand",
    title: "The Scailand War",
    period: "horse-and-musket",
    replies: &verbs::REPLIES,
    verbs: verbs::ALL,
    revision: 1,
    measure: Measure::Hits,
    disorder: "disorganised",
    die_faces: None,
    yardstick: None,
    prize: None,
    downfall: "eliminated",
    grids: &[Grid::Square],
    cell_size: 76.2,
    diagonals: true,
    facing: true,
    transport: false,
    theatre: "farmland",
    options: vec![
        key(Era::KEY, Era::ALL.map(Era::word)),
        key(Occasion::KEY, Occasion::WORDS),
        key(Occasion::REARGUARD_KEY, Edge::ALL.map(Edge::word)),
    ],
    turns: 15,
    phases: &["deploy", "move", "shoot", "charge", "arrive"],
    terrain: TERRAIN
        .iter()
        .map(|terrain| TerrainKind {
            word: terrain.word,
            look: terrain.word,
            summary: terrain.summary.into(),
            rule: "S4",
            width: None,
            crosses: terrain.crosses,
            layer: terrain.layer,
        })
        .collect(),
    kinds: PROFILES
        .iter()
        .map(|profile| PieceKind {
            word: profile.word,
            role: Role::Unit,
            counts: true,
            required: &[],
            optional: &[Detachment::KEY],
        })
        .collect(),
    keys: vec![key(Detachment::KEY, Detachment::ALL.map(Detachment::word))],
    statuses: &state::STATUSES,
    settable_statuses: 2,
    house: House::standard(&*STANDARD),
    portray: |rules, side, kind, _, _| Portrait {
        measure: None,
        footprint: None,
        look: rules.tables::<Numbers>(side).profile(kind).look,
        name: capitalised(kind),
        strength: rules.tables::<Numbers>(side).strength,
    },
    terms: Some(occasion::set_terms),
    vet: super::vet::vet,
    totals: super::vet::totals,
    reference: super::reference::reference,
    start: |scenario| Box::new(Scailand::new(scenario)),
    generate: super::generate::generate,
    equivalents: None,
    cavalry: &["cavalry", "dragoons"],
    stage: Some(super::generate::stage),
    offensive: None,
    latitude: None,
});

fn key(word: &'static str, accepts: impl Into<Vec<&'static str>>) -> Key {
    Key { word, accepts: Accepts::Words(accepts.into()) }
}
