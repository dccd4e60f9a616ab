//! The armies of Ustoria and Greater Novia.

use crate::Side;
use crate::generator::{Entry, Force, Lot, Troops, best_matched, raise, worth};
use crate::rulesets::scailand::occasion::{Occasion, SMALL_FORCE};

const fn troops(kind: &'static str, title: &'static str, points: u16, number: [u8; 2]) -> Troops {
    Troops { kind, keys: &[], title, points, number }
}

static ARMY: [Troops; 5] = [
    troops("infantry", "Fusiliers", 10, [4, 6]),
    troops("skirmishers", "Jaegers", 6, [1, 2]),
    troops("artillery", "Battery", 7, [1, 3]),
    troops("cavalry", "Cuirassiers", 9, [1, 2]),
    troops("dragoons", "Dragoons", 6, [0, 2]),
];
static BRIGADE: [Troops; 5] = [
    troops("infantry", "Fusiliers", 10, [3, 4]),
    troops("skirmishers", "Jaegers", 6, [0, 2]),
    troops("artillery", "Battery", 7, [0, 1]),
    troops("cavalry", "Cuirassiers", 9, [0, 2]),
    troops("dragoons", "Dragoons", 6, [0, 1]),
];

#[rustfmt::skip]
static COUNTRIES: [(&str, &[&str]); 2] = [
    ("Ustoria", &[
        "Arnau", "Brenz", "Dornach", "Eschen", "Falken", "Gurten", "Halm", "Isen", "Kronau", "Lauter", "Murau", "Tessin",
    ]),
    ("Greater Novia", &[
        "Belsk", "Cerna", "Drava", "Jelen", "Kovin", "Lipno", "Orlik", "Radov", "Sava", "Topol", "Varna", "Zelen",
    ]),
];

/// Of the sizes that S8 to S10 give them, and as evenly matched as those allow.
pub(super) fn forces(lot: &mut Lot, occasion: Occasion) -> [Force; 2] {
    let draw = |side: usize| {
        let size = occasion.force(Side::BOTH[side]).map_or(SMALL_FORCE, |(size, _)| size);
        raise(lot, if size > SMALL_FORCE { &ARMY } else { &BRIGADE }, size)
    };
    let troops = best_matched(draw, worth);
    [0, 1].map(|side| {
        let (name, districts) = COUNTRIES[side];
        let units = troops[side].iter().map(|troops| Entry::of(lot, troops, districts)).collect();
        Force { name: name.into(), aims: &[], leaders: Vec::new(), units }
    })
}
