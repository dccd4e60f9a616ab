//! Squads' entry in the registry.

use std::sync::LazyLock;

use super::ground::TERRAIN;
use super::numbers::{Numbers, STANDARD};
use super::profile::{ARMOURS, Combat, LEADERS, Profile, SIZES};
use super::weapons::WEAPONS;
use super::{Squads, state, verbs, vet};
use crate::house::House;
use crate::rulesets::{Accepts, Key, Layer, PieceKind, Portrait};
use crate::scenario::Traits;
use crate::words::{capitalised, spaced};
use crate::{Footprint, Grid, Measure, Role, RuleBook, Side, TerrainKind, Yardstick};

pub(in crate::rulesets) static RULE_BOOK: LazyLock<RuleBook> = LazyLock::new(|| RuleBook {
    id: "squads",
    title: "Squads",
    period: "future",
    replies: &verbs::REPLIES,
    verbs: verbs::ALL,
    revision: 1,
    measure: Measure::Figures,
    disorder: "broken",
    die_faces: None,
    yardstick: Some(Yardstick::INCHES),
    prize: None,
    downfall: "fell",
    grids: &[Grid::Free],
    diagonals: true,
    facing: false,
    transport: false,
    theatre: "colony",
    cell_size: 100.0,
    options: vec![Key { word: "combat", accepts: Accepts::Words(Combat::WORDS.into()) }],
    turns: 20,
    phases: &["deploy", "activate", "act", "arrive"],
    terrain: TERRAIN
        .iter()
        .map(|&(word, ground)| TerrainKind {
            word,
            look: word,
            summary: ground.summary(),
            rule: "Q3",
            width: None,
            crosses: &[],
            layer: Layer::Surface,
        })
        .collect(),
    kinds: vec![
        PieceKind {
            required: &["figures", "armour", "quality", "weapons"],
            optional: &["leader", "slow", "fast", "breed"],
            ..big("squad")
        },
        big("vehicle"),
        big("creature"),
    ],
    keys: [
        ("figures", Accepts::Number(1..=10)),
        ("armour", Accepts::Words(ARMOURS.iter().map(|armour| armour.word).collect())),
        ("size", Accepts::Words(SIZES.iter().map(|size| size.word).collect())),
        ("quality", Accepts::Number(2..=6)),
        ("weapons", Accepts::List(WEAPONS.iter().map(|weapon| weapon.word).collect())),
        ("leader", Accepts::Words(LEADERS.map(|leader| leader.word).into())),
        ("slow", Accepts::Flag),
        ("fast", Accepts::Flag),
        ("breed", Accepts::Words(vec!["human", "bug"])),
    ]
    .map(|(word, accepts)| Key { word, accepts })
    .into(),
    statuses: &state::STATUSES,
    settable_statuses: 2,
    house: House::standard(&*STANDARD),
    portray,
    terms: None,
    vet: vet::vet,
    totals: vet::totals,
    reference: super::reference::reference,
    start: |scenario| Box::new(Squads::new(scenario)),
    generate: super::generate::generate,
    equivalents: None,
    cavalry: &[],
    stage: None,
    offensive: None,
    latitude: None,
});

const fn big(word: &'static str) -> PieceKind {
    let (required, optional) = (&["size", "quality", "weapons"], &["leader", "slow", "fast"]);
    PieceKind { word, role: Role::Unit, counts: true, required, optional }
}

fn portray(rules: &RuleBook, side: Side, kind: &'static str, traits: &Traits, options: &Traits) -> Portrait {
    let profile = Profile::of(rules.tables::<Numbers>(side), kind, traits);
    Portrait {
        look: profile.look,
        name: capitalised(&spaced(profile.look)),
        strength: profile.strength(Combat::of(options)),
        measure: profile.is_big().then_some(Measure::Hits),
        footprint: Some(Footprint::Disc { diameter: profile.diameter }),
    }
}
