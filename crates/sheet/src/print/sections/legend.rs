//! What the ground on a map is. Each sample is cut from the map itself.

use kurbo::Rect;
use sandtable_rules::internal::{Feature, Goal, Spot};
use sandtable_rules::{Scenario, Side};

use crate::assets::Asset;
use crate::bounds::Area;
use crate::drawing::{Drawing, Subject};
use crate::print::edition::Edition;
use crate::print::layout::{Align, Block, Face, Prose, Style, Table, column_width, columns, heading};
use crate::print::map::{Country, baseline};
use crate::print::words::{capitalised, grouped, titled};
use crate::token;

const SWATCH: f64 = 21.0;

pub(super) fn of(edition: &Edition, width: f64) -> Vec<Block> {
    let scenario = edition.scenario;
    let kinds = grouped(scenario.terrain.iter().map(|feature| (feature.kind.word, feature)));
    let mut signs: Vec<_> =
        kinds.iter().map(|(word, all)| (sample(&edition.country, all, SWATCH), titled(word))).collect();
    for (look, lying) in grouped(edition.view.tokens.iter().map(|lying| (&lying.look, lying))) {
        signs.retain(|(_, name)| *name != titled(look));
        signs.push((Block::picture(token(look, lying[0].side, scenario.table.grid()), SWATCH, SWATCH), titled(look)));
    }
    let is_held = scenario.objectives.iter().any(|objective| matches!(objective.goal, Goal::Hold { .. }));
    if let Some(badge) = Asset::badge("objective").filter(|_| is_held) {
        let flag = Drawing::new(Area::square(36.0), Subject::Asset(badge));
        signs.push((Block::picture(flag, SWATCH, SWATCH), "Objective".into()));
    }
    let mut edges = Block::new(SWATCH, SWATCH);
    for (side, top) in Side::BOTH.into_iter().zip([5.5, 12.0]) {
        baseline(Rect::new(0.5, top, SWATCH - 0.5, top + 3.2), side, &mut edges);
    }
    signs.push((edges, "Baselines".into()));

    let mut table = Table::new([("", Align::Left); 2], 6.0).stretching(1).unruled();
    for (picture, name) in signs {
        table.row([picture.into(), Prose::new(&name, Face::Serif.at(8.5)).into()]);
    }
    let rows = table.blocks(column_width(width, 2));
    let pairs = rows.chunks(2).map(|pair| columns(pair, 2, width, f64::INFINITY).0);
    [heading("Legend", width)].into_iter().chain(pairs).collect()
}

/// What each kind of terrain does. The rules reference says so too, so this is only for a page with room to spare.
pub(super) fn effects(scenario: &Scenario, width: f64) -> Vec<Block> {
    let mut table = Table::new([("", Align::Left); 2], 9.0).stretching(1);
    for (word, kinds) in grouped(scenario.terrain.iter().map(|feature| (feature.kind.word, feature.kind))) {
        let effect = Prose::new(&capitalised(&kinds[0].summary), Face::Serif.at(9.0)).then(kinds[0].rule, Style::ASIDE);
        table.row([Prose::new(&titled(word), Face::Bold.at(9.0)).into(), effect.into()]);
    }
    let title = (!scenario.terrain.is_empty()).then(|| heading("The ground", width));
    title.into_iter().chain(table.blocks(width)).collect()
}

/// From where one of these features has the ground most nearly to itself.
pub(super) fn sample(country: &Country, features: &[&Feature], side: f64) -> Block {
    let scenario = country.scenario;
    if country.is_free() {
        let crowd = |&(place, _): &(kurbo::Point, f64)| {
            let at = scenario.table.measured([place.x as f32, place.y as f32]);
            scenario.terrain.iter().filter(|other| other.covers(at)).count()
        };
        let places = features.iter().flat_map(|feature| {
            let across = feature.width.map_or(70.0, |width| (width * 2.0).max(50.0)) / country.unit();
            country.within(feature).into_iter().take(6).map(move |place| (place, across))
        });
        let (place, across) = places.min_by_key(crowd).unwrap_or((country.extent.center(), 1.0));
        return country.swatch(place, across, side);
    }
    let is_marked = |cell| {
        scenario.objectives.iter().any(|one| matches!(&one.goal, Goal::Hold { cells, .. } if cells.contains(&cell)))
    };
    let cells = features.iter().flat_map(|feature| feature.cells.iter().copied());
    let cell = cells.min_by_key(|&cell| (scenario.features_at(cell).count(), is_marked(cell)));
    country.swatch(cell.map_or(country.extent.center(), |cell| country.at(Spot::Cell(cell))), 1.0, side)
}
