//! Two forces of about equal worth.

use super::Lot;
use super::names::Names;
use super::rosters::{MOTORISED, MOWABE, OVERSEAS, Roster, TRUCK, Troops};
use crate::Cell;

/// The fewest units of each size of battle. With up to two more, both sides have as many officers (M4) and need as
/// many tokens (M7).
const SIZES: [u8; 3] = [9, 12, 12];
/// Of each side, so many forces are drawn, and the best-matched pair fights.
const DRAWS: usize = 8;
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

pub(super) struct Unit {
    pub(super) troops: &'static Troops,
    name: String,
    pub(super) at: Option<Cell>,
    /// It rides in the unit listed before it.
    pub(super) is_aboard: bool,
}

pub(super) struct Officer {
    pub(super) name: String,
    pub(super) at: Option<Cell>,
}

pub(super) struct Force {
    pub(super) name: String,
    pub(super) is_native: bool,
    pub(super) officers: Vec<Officer>,
    pub(super) units: Vec<Unit>,
}

impl Force {
    pub(super) fn draw_both(lot: &mut Lot, names: &mut Names, year: u16, has_fairway: bool) -> [Self; 2] {
        let (rosters, size) = (*lot.one(&MEETINGS), *lot.one(&SIZES));
        let has_boats = has_fairway && lot.chance(AFLOAT);
        let draws = rosters.map(|roster| [(); DRAWS].map(|()| muster(lot, roster, year, size, has_boats)));
        let points = |side: usize, draw: usize| draws[side][draw].iter().map(|troops| troops.points).sum::<u16>();
        let pairs = (0..DRAWS).flat_map(|first| (0..DRAWS).map(move |second| [first, second]));
        let best = pairs.min_by_key(|pair| points(0, pair[0]).abs_diff(points(1, pair[1]))).unwrap_or_default();
        [0, 1].map(|side| Self::named(lot, names, rosters[side], &draws[side][best[side]]))
    }

    fn named(lot: &mut Lot, names: &mut Names, roster: &'static Roster, troops: &[&'static Troops]) -> Self {
        let name = format!("{} {}", names.local(lot), names.fresh(lot, roster.styles));
        let officer = |nth: usize| {
            let name = if roster.is_native { names.local(lot) } else { names.foreign(lot) };
            Officer { name: format!("{} {name}", lot.one(roster.ranks[nth.min(1)])), at: None }
        };
        let officers = (0..(troops.len() / 6).max(1)).map(officer).collect();
        let unit = |(index, &kind): (usize, &&'static Troops)| Unit {
            troops: kind,
            name: format!("{} {}", names.fresh(lot, roster.names), kind.title),
            at: None,
            is_aboard: index > 0 && troops[index - 1].kind == TRUCK.kind,
        };
        Self { name, is_native: roster.is_native, officers, units: troops.iter().enumerate().map(unit).collect() }
    }

    /// Its pieces, as lines of a TOML array.
    pub(super) fn entries(&self) -> String {
        let entry = |name: &str, kind: &str, keys: String, at: Option<Cell>| {
            let native = if self.is_native { ", native = true" } else { "" };
            let at = at.map(|cell| format!(", at = \"{cell}\"")).unwrap_or_default();
            format!("  {{ id = \"{}\", name = \"{name}\", type = \"{kind}\"{keys}{native}{at} }},\n", id(name, kind))
        };
        let officers = self.officers.iter().map(|officer| entry(&officer.name, "officer", String::new(), officer.at));
        let units = self.units.iter().enumerate().map(|(index, unit)| {
            let arms =
                unit.troops.arms.map(|(grade, arm)| format!(", grade = \"{}\", weapon = \"{arm}\"", grade.word()));
            let carrier =
                unit.is_aboard.then(|| format!(", aboard = \"{}\"", id(&self.units[index - 1].name, TRUCK.kind)));
            entry(&unit.name, unit.troops.kind, arms.into_iter().chain(carrier).collect(), unit.at)
        });
        officers.chain(units).collect()
    }
}

/// The word of a name that no other piece has: an officer's last, and a unit's first.
fn id(name: &str, kind: &str) -> String {
    let mut words = name.split(' ');
    let word = if kind == "officer" { words.next_back() } else { words.next() };
    word.unwrap_or(name).to_lowercase().replace('\'', "")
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
        let tickets: Vec<_> =
            open.flat_map(|(index, troops)| std::iter::repeat_n(index, troops.share.into())).collect();
        drawn.extend(lot.any(&tickets));
    }
    drawn.sort_unstable();
    let mut force: Vec<_> = drawn.into_iter().map(|index| &roster.troops[index]).collect();
    if has_truck {
        force.insert(size / 2 - 1, &TRUCK);
    }
    force.extend(has_boat.then_some(&roster.boat));
    force
}
