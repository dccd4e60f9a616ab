//! The Hexed Brigadier's entry in the registry.

use std::sync::LazyLock;

use super::ground::TERRAIN;
use super::numbers::{Numbers, STANDARD};
use super::profile::{Profile, TYPES, WEAPONS};
use super::{Brigadier, state, verbs};
use crate::house::House;
use crate::rulesets::{Accepts, Key, PieceKind, Portrait};
use crate::scenario::{Traits, vet_stacking};
use crate::words::{capitalised, spaced};
use crate::{Grid, Measure, PieceSetup, Role, RuleBook, Side, TerrainKind};

pub(super) const GENERALS_AT_RISK: &str = "generals-at-risk-from-fire";

pub(in crate::rulesets) static RULE_BOOK: LazyLock<RuleBook> = LazyLock::new(|| RuleBook {
    id: "brigadier",
    title: "The Hexed Brigadier",
    period: "horse-and-musket",
    replies: &verbs::REPLIES,
    verbs: verbs::ALL,
    revision: 1,
    measure: Measure::Hits,
    disorder: "disordered",
    die_faces: Some(["sabre", "blank", "blank", "foot", "horse-and-guns", "flag"]),
    yardstick: None,
    prize: None,
    downfall: "destroyed",
    grids: &[Grid::Hex, Grid::Square],
    diagonals: false,
    facing: true,
    transport: false,
    theatre: "farmland",
    cell_size: 127.0,
    options: vec![Key { word: GENERALS_AT_RISK, accepts: Accepts::Flag }],
    turns: 20,
    phases: &["deploy", "action", "arrive"],
    terrain: TERRAIN
        .iter()
        .map(|terrain| TerrainKind {
            word: terrain.word,
            look: terrain.word,
            summary: terrain.summary.into(),
            rule: terrain.rule,
            width: None,
            crosses: &[],
            layer: terrain.layer,
        })
        .collect(),
    kinds: TYPES
        .iter()
        .map(|kind| PieceKind {
            word: kind.word,
            role: kind.role,
            counts: kind.role == Role::Unit,
            required: if kind.takes_weapon { &["weapon"] } else { &[] },
            optional: if kind.role == Role::Unit { &["elite"] } else { &[] },
        })
        .collect(),
    keys: vec![
        Key { word: "weapon", accepts: Accepts::Words(WEAPONS.iter().map(|weapon| weapon.word).collect()) },
        Key { word: "elite", accepts: Accepts::Flag },
    ],
    statuses: &state::STATUSES,
    settable_statuses: 3,
    house: House::standard(&*STANDARD),
    portray,
    terms: None,
    vet: |scenario, problems| vet_stacking(scenario, PieceSetup::starts_at, ["B1", "B1"], problems),
    totals: super::reference::totals,
    reference: super::reference::reference,
    start: |scenario| Box::new(Brigadier::new(scenario)),
    generate: super::generate::generate,
    equivalents: Some(&super::equivalents::EQUIVALENTS),
    cavalry: &["cavalry", "light-cavalry"],
    stage: Some(super::generate::stage),
    offensive: None,
    latitude: None,
});

fn portray(rules: &RuleBook, side: Side, kind: &'static str, traits: &Traits, _options: &Traits) -> Portrait {
    let profile = Profile::of(rules.tables::<Numbers>(side), kind, traits);
    Portrait {
        measure: None,
        footprint: None,
        look: profile.kind.look,
        name: capitalised(&spaced(kind)),
        strength: profile.hits,
    }
}
