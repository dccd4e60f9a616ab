//! North-west Europe's entry in the registry.

use std::sync::LazyLock;

use super::forces::Forces;
use super::ground::TERRAIN;
use super::numbers::{Numbers, STANDARD};
use super::profile::PROFILES;
use super::{Ww2, generate, state, verbs, vet};
use crate::house::House;
use crate::rulesets::{Accepts, Key, PieceKind, Portrait};
use crate::scenario::Traits;
use crate::{Grid, Measure, Role, RuleBook, Side, TerrainKind};

pub(in crate::rulesets) static RULE_BOOK: LazyLock<RuleBook> = LazyLock::new(|| RuleBook {
    id: "ww2",
    title: "North-west Europe 1944",
    period: "modern",
    cell_size: 152.4,
    replies: &verbs::REPLIES,
    verbs: verbs::ALL,
    revision: 1,
    measure: Measure::Hits,
    disorder: "disrupted",
    die_faces: None,
    yardstick: None,
    prize: None,
    downfall: "knocked out",
    grids: &[Grid::Square],
    diagonals: true,
    facing: false,
    transport: false,
    theatre: "bocage",
    options: vec![Key { word: Forces::KEY, accepts: Accepts::Words(Forces::ALL.map(Forces::word).into()) }],
    turns: 15,
    phases: &["deploy", "reserves", "move", "fire", "reorganise"],
    terrain: TERRAIN
        .iter()
        .map(|terrain| TerrainKind {
            word: terrain.word,
            look: terrain.word,
            summary: terrain.summary(),
            rule: terrain.rule,
            width: None,
            crosses: terrain.crosses,
            layer: terrain.layer,
        })
        .collect(),
    kinds: PROFILES
        .iter()
        .map(|profile| PieceKind {
            word: profile.word,
            role: profile.role(),
            counts: profile.role() == Role::Unit,
            required: &[],
            optional: &[],
        })
        .collect(),
    keys: Vec::new(),
    statuses: &state::STATUSES,
    settable_statuses: 2,
    house: House::standard(&*STANDARD),
    portray,
    terms: None,
    vet: vet::vet,
    totals: vet::totals,
    reference: super::reference::reference,
    start: |scenario| Box::new(Ww2::new(scenario)),
    generate: generate::generate,
    equivalents: None,
    cavalry: &[],
    stage: None,
    offensive: Some(generate::OFFENSIVE),
    latitude: None,
});

fn portray(rules: &RuleBook, side: Side, kind: &'static str, _traits: &Traits, _options: &Traits) -> Portrait {
    let profile = rules.tables::<Numbers>(side).profile(kind);
    Portrait { measure: None, footprint: None, look: profile.look, name: profile.name.into(), strength: 1 }
}
