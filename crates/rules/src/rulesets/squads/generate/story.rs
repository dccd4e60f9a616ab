//! What the battles are about, and invented names for their worlds and places.

use crate::generator::{EDGES, Force, Lot, Story};

pub(super) const WORLDS: &[&str] =
    &["Ardent", "Brume", "Corrow", "Halcyon", "Larkspur", "Marl", "Orrery", "Tamber", "Veil"];

const QUARRELS: &[&str] = &[
    "The beacon at {place} stopped in the middle of a word, three nights ago.",
    "A supply pod has come down at {place}, and everything for fifty miles saw it fall.",
    "The only sweet water on this side of the planet rises under {place}.",
    "The survey called {place} empty. The survey was made from orbit.",
    "A dust storm has grounded everything that flies, and {place} will belong to whoever walks there first.",
];

pub(super) fn tell(lot: &mut Lot, place: &str, points: u16, forces: &[Force; 2]) -> Story {
    let [south, north] = [0, 1].map(|side| {
        let force = &forces[side];
        format!("The force of the {} comes from the {}, and {}.", force.name, EDGES[side].word(), lot.one(force.aims))
    });
    let quarrel = lot.one(QUARRELS).replace("{place}", place);
    let terms = format!("Each has about {points} points. The first to lose more than half its units gives way.");
    Story {
        title: format!("{} {place}", lot.one(&["Contact at", "The Fight for", "Nightfall at", "No Signal from"])),
        briefing: format!("{quarrel}\n\n{south} {north}\n\n{terms}"),
    }
}

pub(super) fn place(lot: &mut Lot, kind: &str) -> String {
    #[rustfmt::skip]
    const NAMES: [&str; 16] = [
        "Amber", "Cobalt", "Drift", "Ember", "Farside", "Founders'", "Halfway", "Landfall", "Meridian", "Nadir",
        "Outlook", "Perigee", "Quartz", "Solstice", "Tether", "Zenith",
    ];
    let nouns: &[&str] = match kind {
        "ruins" => &["Station", "Works", "Habitat", "Depot"],
        "building" => &["Silo", "Relay", "Pumphouse", "Hangar"],
        "woods" => &["Thicket", "Spires", "Grove"],
        _ => &["Scree", "Craters", "Tailings"],
    };
    format!("{} {}", lot.fresh(&NAMES), lot.one(nouns))
}
