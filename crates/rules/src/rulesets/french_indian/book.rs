//! The French and Indian War's entry in the registry.

use std::sync::LazyLock;

use super::edition::Edition;
use super::ground::TERRAIN;
use super::numbers::{Numbers, STANDARD};
use super::profile::PROFILES;
use super::{FrenchIndian, state, verbs, vet};
use crate::house::House;
use crate::rulesets::{Accepts, Key, PieceKind, Portrait};
use crate::scenario::Traits;
use crate::{Grid, Measure, RuleBook, Side, TerrainKind};

pub(in crate::rulesets) static RULE_BOOK: LazyLock<RuleBook> = LazyLock::new(|| RuleBook {
    id: "french-indian",
    title: "French and Indian War",
    period: "frontier",
    replies: &verbs::REPLIES,
    verbs: verbs::ALL,
    revision: 1,
    measure: Measure::Hits,
    disorder: "disrupted",
    die_faces: None,
    yardstick: None,
    prize: None,
    downfall: "eliminated",
    grids: &[Grid::Square],
    diagonals: true,
    facing: false,
    transport: false,
    theatre: "backwoods",
    cell_size: 152.4,
    options: vec![Key { word: Edition::KEY, accepts: Accepts::Words(Edition::ALL.map(Edition::word).into()) }],
    turns: 30,
    phases: &["deploy", "rally", "activate", "resolve", "arrive"],
    terrain: TERRAIN
        .iter()
        .map(|&(word, ground)| TerrainKind {
            word,
            look: word,
            summary: ground.summary(),
            rule: "F8",
            width: None,
            crosses: if ground.crossing { &["river", "stream"] } else { &[] },
            layer: ground.layer(),
        })
        .collect(),
    kinds: PROFILES
        .iter()
        .map(|profile| PieceKind {
            word: profile.word,
            role: profile.role(),
            counts: !profile.is_leader(),
            required: &[],
            optional: &[],
        })
        .collect(),
    keys: Vec::new(),
    statuses: &state::STATUSES,
    settable_statuses: state::STATUSES.len(),
    house: House::standard(&*STANDARD),
    portray,
    terms: None,
    vet: vet::vet,
    totals: vet::totals,
    reference: super::reference::reference,
    start: |scenario| Box::new(FrenchIndian::new(scenario)),
    generate: super::generate::generate,
    equivalents: None,
    cavalry: &[],
    stage: Some(super::generate::stage),
    offensive: None,
    latitude: None,
});

fn portray(rules: &RuleBook, side: Side, kind: &'static str, _traits: &Traits, options: &Traits) -> Portrait {
    let numbers = rules.tables::<Numbers>(side);
    let profile = numbers.profile(kind);
    let strength = if profile.is_leader() { 1 } else { numbers.drill(options).strength + profile.extra_hits };
    Portrait { measure: None, footprint: None, look: profile.look, name: profile.name.into(), strength }
}
