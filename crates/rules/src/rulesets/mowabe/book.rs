//! Mowabe's entry in the registry.

use std::sync::LazyLock;

use super::ground::GROUNDS;
use super::numbers::{Numbers, STANDARD};
use super::profile::{Grade, MOST_FUEL, TYPES, WEAPONS};
use super::{Mowabe, state, verbs, vet};
use crate::house::{House, UNIT};
use crate::rulesets::{Accepts, Key, Layer, PieceKind, Portrait};
use crate::scenario::Traits;
use crate::words::{capitalised, spaced};
use crate::{Grid, Measure, RuleBook, Side, TerrainKind};

pub(in crate::rulesets) static RULE_BOOK: LazyLock<RuleBook> = LazyLock::new(|| RuleBook {
    id: "mowabe",
    title: "The Scramble for Mowabe",
    period: "colonial",
    replies: &verbs::REPLIES,
    verbs: verbs::ALL,
    revision: 1,
    measure: Measure::Figures,
    disorder: "disordered",
    die_faces: None,
    yardstick: None,
    prize: Some("a victory token"),
    downfall: "destroyed",
    grids: &[Grid::Hex],
    diagonals: false,
    facing: false,
    transport: true,
    theatre: "savanna",
    cell_size: 127.0,
    options: Vec::new(),
    turns: 40,
    phases: &["deploy", "move", "battle", "arrive"],
    terrain: GROUNDS
        .iter()
        .map(|ground| TerrainKind {
            word: ground.word,
            look: ground.word,
            summary: ground.summary(),
            rule: "M21",
            width: None,
            crosses: if ground.is_crossing() { &["water"] } else { &[] },
            layer: Layer::Surface,
        })
        .collect(),
    kinds: TYPES
        .iter()
        .map(|kind| PieceKind {
            word: kind.word,
            role: kind.role,

            counts: kind.counts,
            required: kind.required,
            optional: kind.optional,
        })
        .collect(),
    keys: vec![
        Key { word: "grade", accepts: Accepts::Words(Grade::ALL.map(Grade::word).into()) },
        Key { word: "weapon", accepts: Accepts::Words(WEAPONS.iter().map(|weapon| weapon.word).collect()) },
        Key { word: "native", accepts: Accepts::Flag },
        Key { word: "armoured", accepts: Accepts::Flag },
        Key { word: "capacity", accepts: Accepts::Number(0..=9) },
        Key { word: "fuel", accepts: Accepts::Number(0..=MOST_FUEL.into()) },
    ],
    statuses: &state::STATUSES,
    settable_statuses: 3,
    house: House::standard(&*STANDARD),
    portray,
    terms: None,
    vet: vet::vet,
    totals: vet::totals,
    reference: super::reference::reference,
    start: |scenario| Box::new(Mowabe::new(scenario)),
    generate: super::generate::generate,
    equivalents: Some(&super::equivalents::EQUIVALENTS),
    cavalry: &["cavalry"],
    stage: Some(super::generate::stage),
    offensive: None,
    latitude: None,
});

fn portray(rules: &RuleBook, side: Side, kind: &'static str, traits: &Traits, _options: &Traits) -> Portrait {
    let weapon = traits.word("weapon").map(|word| rules.model("weapon", word));
    let look = match (rules.model(UNIT, kind), weapon, traits.flag("native")) {
        ("foot", Some("bow"), _) => "archers",
        ("foot", Some("lance" | "sword-and-spear"), _) => "native-spearmen",
        ("foot", _, true) => "native-riflemen",
        ("foot", ..) if traits.word("grade") == Some("blue") => "askaris",
        ("foot", ..) => "riflemen",
        ("cavalry", _, true) => "native-horse",
        ("cavalry", Some("lance"), _) => "lancers",
        ("cavalry", ..) => "troopers",
        ("artillery", Some("heavy-gun"), _) => "heavy-gun",
        ("artillery", ..) => "field-gun",
        ("boat", _, true) => "canoe",
        ("boat", Some(_), _) => "gunboat",
        ("boat", ..) => "launch",
        ("officer", _, true) => "chief",
        (kind, ..) => kind,
    };
    let strength = rules.tables::<Numbers>(side).kind(kind).figures;
    Portrait {
        measure: None,
        footprint: None,
        look,
        name: capitalised(&spaced(look.trim_start_matches("native-"))),
        strength,
    }
}
