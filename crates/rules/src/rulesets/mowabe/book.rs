//! Mowabe's entry in the registry.

use std::sync::LazyLock;

use super::ground::GROUNDS;
use super::profile::{FULL_FUEL, Grade, TYPES, WEAPONS};
use super::{Mowabe, state, verbs, vet};
use crate::rulesets::{Accepts, Key, PieceKind};
use crate::scenario::Traits;
use crate::words::{capitalised, spaced};
use crate::{Grid, RuleBook, TerrainKind};

pub(in crate::rulesets) static RULE_BOOK: LazyLock<RuleBook> = LazyLock::new(|| RuleBook {
    id: "mowabe",
    title: "The Scramble for Mowabe",
    replies: &verbs::REPLIES,
    verbs: verbs::ALL,
    revision: 1,
    grid: Grid::Hex,
    turns: 40,
    phases: &["deploy", "move", "battle", "arrive"],
    terrain: GROUNDS
        .iter()
        .map(|ground| TerrainKind {
            word: ground.word,
            summary: ground.summary(),
            rule: "M21",
            crosses: ground.is_crossing().then_some("water"),
        })
        .collect(),
    kinds: TYPES
        .iter()
        .map(|kind| PieceKind {
            word: kind.word,
            role: kind.role,
            strength: kind.figures,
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
        Key { word: "fuel", accepts: Accepts::Number(0..=FULL_FUEL.into()) },
    ],
    statuses: &state::STATUSES,
    settable_statuses: 3,
    portray,
    vet: vet::vet,
    start: |scenario| Box::new(Mowabe::new(scenario)),
    generate: super::generate::generate,
});

/// A piece's silhouette, and what to call it if the scenario does not.
fn portray(kind: &'static str, traits: &Traits) -> (&'static str, String) {
    let look = match (kind, traits.word("weapon"), traits.flag("native")) {
        ("foot", Some("bow"), _) => "archers",
        ("foot", Some("lance" | "sword-and-spear"), _) => "spearmen",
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
    (look, capitalised(&spaced(look.trim_start_matches("native-"))))
}
