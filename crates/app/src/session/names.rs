//! Where the names of places are written. They are laid out once, so that they stay put as the pieces move.

use bevy::math::{Rect, Vec2};
use sandtable_rules::internal::Feature;
use sandtable_rules::{Cell, Scenario, View};

/// The size of the lettering, in table units. On a table of fewer columns than this it is smaller, as its cells are large.
const SIZE: f32 = 0.25;
const COLUMNS: f32 = 12.0;
/// About the width of a letter, as a share of that size.
const LETTER: f32 = 0.42;
/// Of a long feature, only so many cells near its middle are tried.
const TRIED: usize = 12;

#[derive(Debug)]
pub struct PlaceName {
    pub text: String,
    /// In table units.
    pub rect: Rect,
    pub size: f32,
}

/// Each name goes as near as it can to its feature, clear of other names, of the starting pieces and, if it can be,
/// of terrain.
pub fn lay_out(scenario: &Scenario, start: &View) -> Vec<PlaceName> {
    let table = &scenario.table;
    let around = |centre| Rect::from_center_size(centre, Vec2::splat(0.8));
    let core = |cell: Cell| around(table.centre(cell).into());
    let ground = table.cells().map(core).fold(Rect::EMPTY, |all, cell| all.union(cell)).inflate(0.1);
    let counters: Vec<_> = start.pieces.iter().filter_map(|piece| super::centre(piece, table)).map(around).collect();
    let lettering = SIZE * (f32::from(table.columns()) / COLUMNS).min(1.0);
    let mut names = Vec::<PlaceName>::new();
    // A small feature has the fewest places for its name, so it chooses first.
    let mut features: Vec<_> = scenario.terrain.iter().collect();
    features.sort_by_key(|feature| feature.cells.len());
    for feature in features {
        let Some(text) = feature.name.clone().filter(|_| !feature.cells.is_empty()) else { continue };
        let size = Vec2::new(text.chars().count() as f32 * LETTER, 0.8) * lettering;
        let cost = |&(cell, rect): &(Cell, Rect)| {
            let covered = |other: Rect| other.intersect(rect).size().element_product() / size.element_product();
            let near =
                table.neighbours(cell).iter().flat_map(|&next| table.neighbours(next).iter().copied().chain([next]));
            // Over other terrain it would be taken for the name of that. With no grid it is clearest on its own.
            let own = if table.size().is_some() { 0.0 } else { 4.0 };
            let harm = |under: &Feature| if std::ptr::eq(under, feature) { own } else { 9.0 };
            let terrain = near
                .filter_map(|near| Some(harm(scenario.feature_at(near)?) * covered(core(near))))
                .fold(0.0, f32::max);
            let clashes: f32 =
                counters.iter().copied().chain(names.iter().map(|name| name.rect.inflate(0.35))).map(covered).sum();
            let away = rect.center().distance(table.centre(cell).into())
                + 0.3 * rect.center().distance(middle(scenario, feature));
            away + terrain + 30.0 * (clashes + 1.0 - covered(ground))
        };
        let spots = spots(scenario, feature, size).map(|spot| (cost(&spot), spot.1));
        names.extend(spots.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rect)| PlaceName {
            text,
            rect,
            size: lettering,
        }));
    }
    names
}

fn middle(scenario: &Scenario, feature: &Feature) -> Vec2 {
    feature.cells.iter().map(|&cell| Vec2::from(scenario.table.centre(cell))).sum::<Vec2>() / feature.cells.len() as f32
}

/// Below, above and beside the cells nearest the feature's middle.
fn spots(scenario: &Scenario, feature: &Feature, size: Vec2) -> impl Iterator<Item = (Cell, Rect)> {
    let (centre, middle) = (|cell| Vec2::from(scenario.table.centre(cell)), middle(scenario, feature));
    let mut cells = feature.cells.clone();
    cells.sort_by(|&a, &b| centre(a).distance(middle).total_cmp(&centre(b).distance(middle)));
    let aside = 0.55 + size.x / 2.0;
    // Small lettering fits at the foot of its own cell, where it cannot be taken for the next one's.
    let foot = if size.y < 0.15 { 0.47 } else { 0.74 };
    let offsets = [
        (0.0, foot),
        (0.0, 0.74),
        (0.4, 0.74),
        (-0.4, 0.74),
        (0.0, -0.7),
        (0.4, -0.7),
        (-0.4, -0.7),
        (aside, 0.05),
        (-aside, 0.05),
        (0.0, 0.0),
    ];
    let around =
        move |cell| offsets.map(|offset| (cell, Rect::from_center_size(centre(cell) + Vec2::from(offset), size)));
    cells.into_iter().take(TRIED).flat_map(around)
}
