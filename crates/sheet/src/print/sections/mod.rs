//! What each section says.

mod briefing;
mod kit;
mod legend;
mod livery;
mod newspaper;
mod order_of_battle;
mod plan;
mod reference;
mod report;
mod roster;
mod set_up;
mod standing;
mod turns;
mod war;

use super::edition::Edition;
use super::layout::Book;
use super::{Options, Section, Source};

pub(super) fn write(source: Source, options: &Options, book: &mut Book) {
    let edition = source.scenario().map(|scenario| Edition::new(scenario, options.side));
    for section in source.sections().into_iter().filter(|section| options.sections.contains(section)) {
        match (section, source, &edition) {
            (Section::War, Source::War(war), _) => war::write(war, book),
            (Section::War, ..) | (.., None) => {}
            (Section::Report, _, Some(edition)) => {
                source.game().into_iter().for_each(|game| report::write(game, edition, book))
            }
            (Section::Map, _, Some(edition)) => set_up::write(edition, book),
            (Section::Briefings, _, Some(edition)) => briefing::write(edition, book),
            (Section::Rosters, _, Some(edition)) => roster::write(edition, book),
            (Section::Kit, _, Some(edition)) => kit::write(edition, book),
            (Section::Reference, _, Some(edition)) => reference::write(edition.scenario, book),
            (Section::Plan, _, Some(edition)) => plan::write(edition, book),
        }
    }
}
