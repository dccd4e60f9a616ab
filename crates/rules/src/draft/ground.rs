//! Painting terrain on a grid, drawing it on a free table, and saying which of it is fought over.

use super::document::Document;
use super::{Draft, Part, Shelf, Value, references};
use crate::words::{capitalised, spaced};
use crate::{Cell, Scenario, ScenarioError, Side, Spot, TerrainKind};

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

    /// Adds a cell to those that an objective is to hold, or on a free table a piece of terrain, or takes it out again.
    /// With no objective it begins one for the side. Gives the objective, unless nothing is left of it.
    pub fn contest(&mut self, objective: Result<Part, Side>, spot: Spot) -> Result<Option<Part>, ScenarioError> {
        let place = match spot {
            Spot::Cell(cell) => Some(cell.into()),
            Spot::Point(at) => self.name_of_terrain_at(at)?,
        };
        let Some(place) = place else { return Ok(objective.ok()) };
        let part = match objective {
            Ok(part) => part,
            Err(side) => {
                let side = ("side", self.sketch.sides[side].name.as_str().into());
                return self.add(Shelf::Objectives, &[side, ("hold", Value::List(vec![place]))]).map(Some);
            }
        };
        let mut held = self.get(part, "hold").map(|hold| hold.items().to_vec()).unwrap_or_default();
        if held.extract_if(.., |other| place.text().is_some_and(|name| other.is(name))).count() == 0 {
            held.push(place);
        }
        if held.is_empty() {
            return self.remove(part).map(|()| None);
        }
        self.change(|document, _| references::rewrite_list(document, part, "hold", held)).map(|()| Some(part))
    }

    /// Of the topmost piece of terrain at a place, which is given one if it has none.
    fn name_of_terrain_at(&mut self, at: [f64; 2]) -> Result<Option<Value>, ScenarioError> {
        let Some(index) = self.sketch.terrain.iter().rposition(|feature| feature.covers(at)) else { return Ok(None) };
        let feature = &self.sketch.terrain[index];
        let name = feature.name.clone().unwrap_or(format!("{} {}", capitalised(&spaced(feature.kind.word)), index + 1));
        self.set(Part::On(Shelf::Terrain, index), "name", Some(name.as_str().into()))?;
        Ok(Some(Value::Text(name)))
    }

    /// Makes a cell open ground.
    pub fn clear(&mut self, cell: Cell) -> Result<(), ScenarioError> {
        self.change(|document, sketch| scrape(document, sketch, cell, |_| true))
    }

    /// Lays terrain on a free table: along these points if it is a river or the like, and otherwise within them.
    pub fn lay(&mut self, kind: &TerrainKind, points: &[Spot]) -> Result<Part, ScenarioError> {
        let (word, points) = (("type", kind.word.into()), points.iter().copied().collect());
        match kind.width {
            Some(width) => self.add(Shelf::Terrain, &[word, ("path", points), ("width", width.into())]),
            None => self.add(Shelf::Terrain, &[word, ("outline", points)]),
        }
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
