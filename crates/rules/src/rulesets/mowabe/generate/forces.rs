//! Two forces of about equal worth.

use super::names;
use super::rosters::{MOTORISED, MOWABE, OVERSEAS, Roster, TRUCK, Troops};
use super::story::{FOREIGN_AIMS, LOCAL_AIMS};
use crate::generator::{Entry, Force, Lot, best_matched};

/// The fewest units of each size of battle. With up to two more, both sides have as many officers (M4) and need as
/// many tokens (M7).
const SIZES: [u8; 3] = [9, 12, 12];
const MOST_GUNS: usize = 2;
const AFLOAT: f64 = 0.7;
const LORRIED: f64 = 0.6;

/// Who may meet whom, the commoner meetings listed more often.
static MEETINGS: [[&Roster; 2]; 7] = [
    [&OVERSEAS, &MOWABE],
    [&OVERSEAS, &MOWABE],
    [&OVERSEAS, &MOWABE],
    [&MOWABE, &OVERSEAS],
    [&MOWABE, &OVERSEAS],
    [&MOWABE, &MOWABE],
    [&OVERSEAS, &OVERSEAS],
];

/// Each force, and the troops that its units are.
pub(super) fn draw(lot: &mut Lot, year: u16, has_fairway: bool) -> ([Force; 2], [Vec<&'static Troops>; 2]) {
    let (rosters, size) = (*lot.one(&MEETINGS), *lot.one(&SIZES));
    let has_boats = has_fairway && lot.chance(AFLOAT);
    let worth = |force: &[&Troops]| force.iter().map(|troops| troops.points).sum();
    let troops = best_matched(|side| muster(lot, rosters[side], year, size, has_boats), worth);
    ([0, 1].map(|side| name(lot, rosters[side], &troops[side])), troops)
}

/// M4.
pub(super) fn officers(units: usize) -> usize {
    (units / 6).max(1)
}

fn name(lot: &mut Lot, roster: &'static Roster, troops: &[&'static Troops]) -> Force {
    let name = format!("{} {}", names::local(lot), lot.fresh(roster.styles));
    let officer = |nth: usize| {
        let name = if roster.is_native { names::local(lot) } else { names::foreign(lot) };
        let rank = lot.one(roster.ranks[nth.min(1)]);
        Entry::leader("officer", rank, &name)
    };
    let mut leaders: Vec<_> = (0..officers(troops.len())).map(officer).collect();
    let mut units = Vec::<Entry>::new();
    for troops in troops {
        let mut unit = Entry::unit(troops.kind, lot.fresh(roster.names), troops.title);
        unit.keys.extend(troops.arms.map(|(grade, arm)| format!("grade = \"{}\", weapon = \"{arm}\"", grade.word())));
        let truck = units.last().filter(|before| before.kind == TRUCK.kind);
        unit.keys.extend(truck.map(|truck| format!("aboard = \"{}\"", truck.id)));
        units.push(unit);
    }
    for piece in leaders.iter_mut().chain(&mut units).filter(|_| roster.is_native) {
        piece.keys.push("native = true".into());
    }
    Force { name, aims: if roster.is_native { &LOCAL_AIMS } else { &FOREIGN_AIMS }, leaders, units }
}

/// One force, in the order of its roster, with any truck just before the foot that rides in it.
fn muster(lot: &mut Lot, roster: &'static Roster, year: u16, size: u8, has_boat: bool) -> Vec<&'static Troops> {
    let has_truck = !roster.is_native && MOTORISED.contains(&year) && lot.chance(LORRIED);
    let size = usize::from(lot.between(size, size + 2)) - usize::from(has_boat) - usize::from(has_truck);
    let mut drawn = Vec::<usize>::new();
    for _ in 0..size {
        let has_room_for = |troops: &Troops| {
            let alike = drawn.iter().filter(|&&other| roster.troops[other].kind == troops.kind).count();
            match troops.kind {
                "foot" => true,
                // Half of every force is foot.
                _ if drawn.len() < size / 2 => false,
                "cavalry" => true,
                _ => alike < if troops.arms.is_some() { MOST_GUNS } else { 1 },
            }
        };
        let open =
            roster.troops.iter().enumerate().filter(|(_, troops)| troops.years.contains(&year) && has_room_for(troops));
        drawn.extend(lot.by_share(open.map(|(index, troops)| (index, troops.share))));
    }
    drawn.sort_unstable();
    let mut force: Vec<_> = drawn.into_iter().map(|index| &roster.troops[index]).collect();
    if has_truck {
        force.insert(size / 2 - 1, &TRUCK);
    }
    force.extend(has_boat.then_some(&roster.boat));
    force
}
