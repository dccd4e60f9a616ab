//! Painting terrain on a grid, and drawing it on a free table.

use super::document::Document;
use super::{Draft, Part, Shelf, Value};
use crate::{Cell, Scenario, ScenarioError, Spot, TerrainKind};

impl Draft {
    /// Gives a cell this terrain, in place of any that it cannot lie on. It joins a neighbour of the same type, so
    /// that a wood is one section with one name.
    pub fn paint(&mut self, cell: Cell, kind: &TerrainKind) -> Result<(), ScenarioError> {
        if self.sketch.features_at(cell).any(|feature| feature.kind.word == kind.word) {
            return Ok(());
        }
        self.change(|document, sketch| {
            let is_displaced = |other: &TerrainKind| other.layer == kind.layer && !kind.crosses.contains(&other.look);
            scrape(document, sketch, cell, is_displaced);
            let joins = |part: &Part| {
                let is_beside = |other| sketch.table.neighbours(cell).contains(other);
                document.get(*part, "type").is_some_and(|word| word.is(kind.word))
                    && cells(document, *part).iter().any(is_beside)
            };
            match document.parts(Shelf::Terrain).find(joins) {
                Some(part) => {
                    let grown = cells(document, part).into_iter().chain([cell]).collect();
                    document.set(part, "cells", Some(&grown));
                }
                None => {
                    document.add(Shelf::Terrain, &[("type", kind.word.into()), ("cells", Value::from_iter([cell]))]);
                }
            }
        })
    }

    /// Makes a cell open ground.
    pub fn clear(&mut self, cell: Cell) -> Result<(), ScenarioError> {
        self.change(|document, sketch| scrape(document, sketch, cell, |_| true))
    }

    /// Lays terrain on a free table: along these points if it is a river or the like, and otherwise within them.
    pub fn lay(&mut self, kind: &TerrainKind, points: &[[f64; 2]]) -> Result<Part, ScenarioError> {
        let (word, points) = (("type", kind.word.into()), points.iter().copied().map(Spot::Point).collect());
        match kind.width {
            Some(width) => self.add(Shelf::Terrain, &[word, ("path", points), ("width", width.into())]),
            None => self.add(Shelf::Terrain, &[word, ("outline", points)]),
        }
    }

    /// Gives a piece of terrain on a free table other points.
    pub fn reshape(&mut self, part: Part, points: &[[f64; 2]]) -> Result<(), ScenarioError> {
        let key = if self.get(part, "path").is_some() { "path" } else { "outline" };
        self.set(part, key, Some(points.iter().copied().map(Spot::Point).collect()))
    }
}

/// Takes a cell from the features of some types. One that is left with none goes.
fn scrape(document: &mut Document, sketch: &Scenario, cell: Cell, is_taken: impl Fn(&TerrainKind) -> bool) {
    for (index, feature) in sketch.terrain.iter().enumerate().rev().filter(|(_, feature)| is_taken(feature.kind)) {
        let part = Part::On(Shelf::Terrain, index);
        let mut rest = cells(document, part);
        if feature.points.is_empty() && rest.extract_if(.., |other| *other == cell).count() > 0 {
            if rest.is_empty() {
                document.remove(part);
            } else {
                document.set(part, "cells", Some(&rest.into_iter().collect()));
            }
        }
    }
}

/// As written, so with those that another feature covers.
fn cells(document: &Document, part: Part) -> Vec<Cell> {
    let cells = document.get(part, "cells");
    cells.iter().flat_map(Value::items).filter_map(|name| name.text()?.parse().ok()).collect()
}
