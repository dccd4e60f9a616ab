//! A scenario's terrain.

use super::Feature;
use super::section::Section;
use crate::limits::{FREE_TERRAIN, TERRAIN};
use crate::table::Area;
use crate::{RuleBook, Table};

/// For one cell, the place in the scenario's terrain of its feature in each [`Layer`](crate::rulesets::Layer).
pub(super) type Ground = [Option<usize>; 4];

pub(super) fn sections<'a>(root: &Section<'a>, table: &Table) -> Vec<Section<'a>> {
    root.sections("terrain", "terrain", if table.size().is_some() { FREE_TERRAIN } else { TERRAIN })
}

/// The features, and each cell's. Where two of one layer overlap the later has the cell, except that a crossing always
/// keeps its cell from the water that it crosses.
pub(super) fn read(root: &Section, rules: &'static RuleBook, table: &Table) -> (Vec<Feature>, Vec<Ground>) {
    let kinds: Vec<_> = rules.terrain.iter().collect();
    let mut features = Vec::<Feature>::new();
    let mut ground = vec![Ground::default(); table.area()];
    for section in sections(root, table) {
        // With a type in error any stands in, so that the rest is still checked.
        let Some(kind) = section.choice("type", &kinds, |kind| kind.word).or(kinds.first().copied()) else { continue };
        let name = section.text("name").map(String::from);
        let mut feature = Feature {
            kind,
            name,
            cells: Vec::new(),
            points: Vec::new(),
            width: None,
            area: Area::within(&[]),
            line: section.line,
        };
        if table.size().is_some() {
            section.lay_out(&mut feature, table);
            feature
                .cells
                .iter()
                .for_each(|&cell| ground[table.index(cell)][kind.layer as usize] = Some(features.len()));
            features.push(feature);
            continue;
        }
        section.keys(&["type", "name", "cells"], &["type", "cells"]);
        let cells = section.cells("cells", table);
        if section.has("cells") && section.list("cells").next().is_none() {
            section.problems.warn(section.line_of("cells"), format!("this {} has no cells", kind.word));
        }
        for &cell in &cells {
            let slot = &mut ground[table.index(cell)][kind.layer as usize];
            match slot.map(|earlier| features[earlier].kind) {
                Some(earlier) if earlier.crosses.contains(&kind.look) => continue,
                Some(earlier) if earlier.word != kind.word && !kind.crosses.contains(&earlier.look) => {
                    let cause = format!("{cell} is both {} and {}; it is played as {1}", earlier.word, kind.word);
                    section.problems.warn(section.line_of("cells"), cause);
                }
                _ => {}
            }
            *slot = Some(features.len());
        }
        features.push(Feature { cells, ..feature });
    }
    for (index, feature) in features.iter_mut().enumerate() {
        feature.cells.retain(|&cell| ground[table.index(cell)].contains(&Some(index)));
    }
    (features, ground)
}
