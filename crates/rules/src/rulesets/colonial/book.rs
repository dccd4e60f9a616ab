//! Colonial Elements' entry in the registry.

use std::sync::LazyLock;

use super::numbers::{Numbers, STANDARD};
use super::profile::{PROFILES, Profile, Troops, WEAPONS};
use super::terrain::Land;
use super::{Colonial, combat, generate, state, verbs, vet};
use crate::house::House;
use crate::rulesets::{Accepts, Key, PieceKind, Portrait};
pub(super) use crate::scenario::AMBUSH;
use crate::scenario::Traits;
use crate::{Grid, Measure, Role, RuleBook, Side, Yardstick};

pub(super) const POINTS: &str = "points";
pub(super) const WEAPON: &str = "weapon";
pub(super) const MOUNTAIN: &str = "mountain";
pub(super) const TRAP: &str = "trap";

pub(in crate::rulesets) static RULE_BOOK: LazyLock<RuleBook> = LazyLock::new(|| RuleBook {
    id: "colonial",
    title: "Colonial Elements",
    period: "colonial",
    cell_size: 50.0,
    replies: &combat::REPLIES,
    verbs: verbs::ALL,
    revision: 2,
    measure: Measure::Hits,
    disorder: "disordered",
    die_faces: None,
    yardstick: Some(Yardstick::PACES),
    prize: None,
    downfall: "destroyed",
    grids: &[Grid::Free],
    diagonals: true,
    facing: true,
    transport: true,
    theatre: "desert",
    options: vec![Key { word: POINTS, accepts: Accepts::Number(24..=36) }],
    turns: 30,
    phases: &["deploy", "move", "shoot", "fight"],
    terrain: Land::kinds(),
    kinds: PROFILES.iter().map(kind).collect(),
    keys: vec![
        Key {
            word: WEAPON,
            accepts: Accepts::Words(WEAPONS.iter().filter(|it| !it.is_small_arms).map(|it| it.word).collect()),
        },
        Key { word: MOUNTAIN, accepts: Accepts::Flag },
        Key { word: TRAP, accepts: Accepts::Flag },
        Key { word: AMBUSH, accepts: Accepts::Flag },
    ],
    statuses: &state::STATUSES,
    settable_statuses: 1,
    house: House::standard(&*STANDARD),
    portray,
    terms: None,
    vet: vet::vet,
    totals: vet::totals,
    reference: super::reference::reference,
    start: |scenario| Box::new(Colonial::new(scenario)),
    generate: generate::generate,
    equivalents: None,
    cavalry: &[],
    stage: None,
    offensive: None,
    latitude: None,
});

fn kind(profile: &Profile) -> PieceKind {
    let optional: &[_] = match profile.troops {
        Troops::Artillery if profile.is_carrier() => &[WEAPON],
        Troops::Artillery => &[MOUNTAIN, AMBUSH],
        Troops::Lurkers => &[TRAP],
        Troops::General | Troops::Transport | Troops::Camp | Troops::Denizens => &[],
        _ => &[AMBUSH],
    };
    PieceKind { word: profile.word, role: Role::Unit, counts: profile.points > 0, required: &[], optional }
}

fn portray(rules: &RuleBook, side: Side, kind: &'static str, _traits: &Traits, _options: &Traits) -> Portrait {
    let profile = rules.tables::<Numbers>(side).profile(kind);
    Portrait {
        measure: None,
        footprint: Some(profile.footprint()),
        look: profile.look,
        name: profile.name.into(),
        strength: 1,
    }
}
