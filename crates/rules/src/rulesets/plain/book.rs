//! The plain table's entry in the registry, and its other form for a table with no grid.

use std::sync::LazyLock;

use super::{Sandbox, looks, pieces, reference, terrain, verbs};
use crate::house::House;
use crate::rulesets::{Accepts, Key, Latitude, PieceKind};
use crate::{Grid, Measure, Role, RuleBook, Yardstick};

const PERIODS: [&str; 5] = ["frontier", "horse-and-musket", "colonial", "modern", "future"];

pub(in crate::rulesets) static RULE_BOOK: LazyLock<RuleBook> = LazyLock::new(gridded);

static GRIDLESS: LazyLock<RuleBook> = LazyLock::new(|| RuleBook {
    verbs: verbs::WITHOUT_A_GRID,
    yardstick: Some(Yardstick::INCHES),
    // The models then stand about 20 mm tall, between the two commonest sizes of figure.
    cell_size: 75.0,
    terrain: terrain::without_a_grid(),
    kinds: kinds(
        &["look", "figures", "hit-points", "width", "depth", "diameter"],
        &["look", "width", "depth", "diameter"],
    ),
    keys: pieces::keys().chain(pieces::base_keys()).collect(),
    portray: |_, _, kind, traits, options| pieces::portray_on_a_base(kind, traits, options),
    ..gridded()
});

fn gridded() -> RuleBook {
    RuleBook {
        id: "plain",
        title: "Plain Table",
        period: "horse-and-musket",
        replies: &[],
        verbs: verbs::ON_A_GRID,
        revision: 1,
        measure: Measure::Hits,
        disorder: "disordered",
        die_faces: None,
        yardstick: None,
        prize: None,
        downfall: "fell",
        grids: &[Grid::Hex, Grid::Square, Grid::Free],
        diagonals: true,
        facing: true,
        transport: false,
        theatre: "farmland",
        cell_size: 101.6,
        options: vec![Key { word: "period", accepts: Accepts::Words(PERIODS.into()) }],
        turns: 99,
        phases: &["deploy", "play"],
        terrain: terrain::on_a_grid(),
        kinds: kinds(&["look", "figures", "hit-points"], &["look"]),
        keys: pieces::keys().collect(),
        statuses: &pieces::STATUSES,
        settable_statuses: pieces::STATUSES.len(),
        house: House::standard(&()),
        portray: |_, _, kind, traits, options| pieces::portray(kind, traits, options),
        terms: None,
        vet: pieces::vet,
        totals: reference::totals,
        reference: |scenario, _| reference::reference(scenario),
        start: |scenario| Box::new(Sandbox::new(scenario)),
        generate: super::generate::generate,
        equivalents: None,
        cavalry: &[],
        stage: None,
        offensive: None,
        latitude: Some(Latitude {
            gridded: || &RULE_BOOK,
            gridless: || &GRIDLESS,
            usual_kind: pieces::UNIT,
            looks: looks::of_role,
            counterparts: &terrain::COUNTERPARTS,
        }),
    }
}

fn kinds(of_a_unit: &'static [&'static str], of_a_leader: &'static [&'static str]) -> Vec<PieceKind> {
    vec![
        PieceKind { word: pieces::UNIT, role: Role::Unit, counts: true, required: &[], optional: of_a_unit },
        PieceKind { word: pieces::LEADER, role: Role::Leader, counts: false, required: &[], optional: of_a_leader },
    ]
}
