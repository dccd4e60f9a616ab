//! A small picture of each type of terrain, cut from a table that has nothing else on it.

use sandtable_rules::internal::{Draft, Part, Spot, TerrainKind};
use sandtable_rules::{Battle, Cell, Scenario, ScenarioError};
use sandtable_sheet::Drawing;

/// The side of a free table for one swatch, in millimetres.
const SIDE: u16 = 200;

pub struct Swatch {
    pub kind: &'static TerrainKind,
    pub picture: Drawing,
    /// The share of the picture's height, about its middle, that is to be shown.
    pub share: f32,
}

impl Swatch {
    pub(super) fn all(sketch: &Scenario) -> Vec<Self> {
        let swatch = |kind| {
            let sample = sample(sketch, kind).ok()?;
            let picture = sandtable_sheet::picture(sample.sketch(), &Battle::new(sample.sketch().clone()).open_view());
            let shown = sketch.table.size().map_or(1.05, |_| 0.55 * f32::from(SIDE) / sketch.cell_size);
            Some(Self { kind, share: shown / picture.bounds().height, picture })
        };
        sketch.rules.terrain().iter().filter_map(swatch).collect()
    }
}

fn sample(sketch: &Scenario, kind: &TerrainKind) -> Result<Draft, ScenarioError> {
    let mut draft = Draft::blank(sketch.rules);
    draft.set(Part::Table, "grid", Some(sketch.table.grid().word().into()))?;
    let terrain = draft.sketch().rules.terrain();
    let kind = terrain.iter().find(|model| model.word == kind.look).unwrap_or(kind);
    draft.set(Part::Top, "theatre", Some(sketch.theatre.into()))?;
    if sketch.table.size().is_some() {
        ["width", "depth"].into_iter().try_for_each(|key| draft.set(Part::Table, key, Some(SIDE.into())))?;
        let middle = f64::from(SIDE) / 2.0;
        let round =
            (0..12).map(|hour| (f64::from(hour) * 30.0).to_radians().sin_cos()).map(|(x, y)| [48.0 * x, 44.0 * y]);
        let across = [[-middle, 20.0], [0.0, 0.0], [middle, -30.0]];
        let points: Vec<_> = if kind.width.is_some() { across.into() } else { round.collect() };
        draft.lay(
            kind,
            &points.iter().map(|point| Spot::Point(point.map(|offset| middle + offset))).collect::<Vec<_>>(),
        )?;
        return Ok(draft);
    }
    for (key, value) in [("columns", 3.into()), ("rows", 1.into())] {
        draft.set(Part::Table, key, Some(value))?;
    }
    let bed = terrain.iter().find(|bed| kind.crosses.first() == Some(&bed.word));
    for column in 0..3 {
        draft.paint(Cell::new(column, 0), bed.filter(|_| column != 1).unwrap_or(kind))?;
    }
    Ok(draft)
}
