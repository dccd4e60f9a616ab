//! Terrain painted in cells becomes outlines and paths, and the reverse.

use super::Regrid;
use crate::draft::document::Document;
use crate::{Cell, Feature, Part, Shelf, Spot, TerrainKind, Value};

const BRIDGE: &str = "bridge";

/// The keys that say where one piece of terrain lies.
type Extent = Vec<(&'static str, Value)>;

impl Regrid<'_> {
    /// A feature keeps its section. One that falls into several patches gets more, and one with no counterpart goes.
    pub(super) fn relay_the_terrain(&self, document: &mut Document) {
        let mut painted = Vec::new();
        for (index, feature) in self.sketch.terrain.iter().enumerate().rev() {
            let (part, kind) = (Part::On(Shelf::Terrain, index), self.counterpart(feature));
            let extents = kind.map(|kind| match self.is_to_be_free {
                true => self.traced(feature, kind),
                false => self.painted(feature, kind, &mut painted),
            });
            let Some((kind, [first, others @ ..])) = kind.zip(extents.as_deref()) else {
                document.remove(part);
                continue;
            };
            ["cells", "outline", "path", "width"].into_iter().for_each(|key| document.set(part, key, None));
            document.set(part, "type", Some(&kind.word.into()));
            first.iter().for_each(|(key, value)| document.set(part, key, Some(value)));
            for extent in others {
                document.add(Shelf::Terrain, &[&[("type", kind.word.into())], &extent[..]].concat());
            }
        }
        // A free table draws its own bridges.
        let has = |cell: Cell, word: &str| painted.iter().any(|&(at, kind)| at == cell && kind.word == word);
        let bridges = self.overlay.table.cells().filter(|&cell| has(cell, "road") && has(cell, "river"));
        for cell in bridges {
            document.add(Shelf::Terrain, &[("type", BRIDGE.into()), ("cells", Value::from_iter([cell]))]);
        }
    }

    pub(super) fn counterpart(&self, feature: &Feature) -> Option<&'static TerrainKind> {
        let (from, to) = if self.is_to_be_free { (0, 1) } else { (1, 0) };
        let pair = self.rules.latitude.as_ref()?.counterparts.iter().find(|pair| pair[from] == feature.kind.word)?;
        self.rules.terrain().iter().find(|kind| kind.word == pair[to])
    }

    /// For a feature of a free table.
    pub(super) fn cells_of(&self, feature: &Feature) -> Vec<Cell> {
        match feature.width {
            Some(_) => self.overlay.cells_along(&feature.points),
            None => self.overlay.cells_within(&feature.points),
        }
    }

    /// It leaves to later features the cells that they have `painted` in the same layer.
    fn painted<'k>(
        &self,
        feature: &Feature,
        kind: &'k TerrainKind,
        painted: &mut Vec<(Cell, &'k TerrainKind)>,
    ) -> Vec<Extent> {
        let mut cells = self.cells_of(feature);
        cells.retain(|&cell| !painted.iter().any(|&(at, other)| at == cell && other.layer == kind.layer));
        painted.extend(cells.iter().map(|&cell| (cell, kind)));
        Vec::from_iter((!cells.is_empty()).then(|| vec![("cells", cells.into_iter().collect())]))
    }

    /// A road or a river goes on through the fords and bridges that it comes to.
    fn traced(&self, feature: &Feature, kind: &TerrainKind) -> Vec<Extent> {
        let points = |points: Vec<[f64; 2]>| points.into_iter().map(Spot::Point).collect();
        let Some(width) = kind.width else {
            return self.overlay.outlines(&feature.cells).into_iter().map(|it| vec![("outline", points(it))]).collect();
        };
        let is_met = |cell: &Cell| self.sketch.table.neighbours(*cell).iter().any(|next| feature.cells.contains(next));
        let crossings = self.sketch.terrain.iter().filter(|other| !other.kind.crosses.is_empty());
        let crossings = crossings.flat_map(|crossing| crossing.cells.iter().copied()).filter(is_met);
        let cells: Vec<_> = feature.cells.iter().copied().chain(crossings).collect();
        self.overlay.paths(&cells).into_iter().map(|it| vec![("path", points(it)), ("width", width.into())]).collect()
    }
}
