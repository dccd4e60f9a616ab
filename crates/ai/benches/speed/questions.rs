//! What a player waits for with the pointer in his hand: exact odds, and the timing of a plan's arrow.

use std::sync::Arc;

use sandtable_rules::internal::Spot;
use sandtable_rules::{Battle, Cell, Scenario, Side};

use crate::Section;
use crate::clock::{Times, least, within};
use crate::request::Request;
use crate::sample::Sample;

pub const ODDS: Section = Section {
    word: "odds",
    title: "Exact odds of the attacks that recruits made",
    headings: &["Attacks", "Mean", "Slowest"],
    rows: odds,
};

pub const ARROWS: Section = Section {
    word: "arrows",
    title: "Counting the turns along an arrow from corner to corner and back",
    headings: &["Pieces", "Mean", "Slowest"],
    rows: arrows,
};

fn odds(request: &Request, samples: &[Sample], section: &Section) {
    for sample in samples {
        let attacks = sample.positions().attacks.iter();
        let times = attacks.map(|(battle, attack)| least(|| battle.odds(*attack).expect("the attack was made")));
        section.print(&sample.name, &summary(&within(request.allowance, times)));
    }
}

fn arrows(request: &Request, samples: &[Sample], section: &Section) {
    let of_each_piece = |scenario: &Arc<Scenario>| {
        let (table, battle) = (&scenario.table, Battle::new(Arc::clone(scenario)));
        let [near, far] = match table.size() {
            Some(size) => [[50.0; 2], size.map(|length| length - 50.0)].map(Spot::Point),
            None => [Cell::new(0, 0), Cell::new(table.columns() - 1, table.rows() - 1)].map(Spot::Cell),
        };
        let pieces = Side::BOTH.map(|side| scenario.sides[side].pieces()).into_iter().flatten();
        pieces.map(move |piece| least(|| battle.turns_along(piece, &[near, far, near])))
    };
    for sample in samples {
        let times = sample.scenarios.iter().flat_map(of_each_piece);
        section.print(&sample.name, &summary(&within(request.allowance / 4, times)));
    }
}

fn summary(times: &Times) -> [String; 3] {
    [times.count(), times.mean(), times.percentile(100)]
}
