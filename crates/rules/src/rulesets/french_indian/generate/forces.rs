//! A force with its leaders, and its line: regulars shoulder to shoulder, and light troops on the wings.

use super::rosters::Roster;
use super::story;
use crate::Edge;
use crate::generator::{Country, Entry, Force, Line, Lot, Troops};

pub(super) fn muster(lot: &mut Lot, roster: &Roster, troops: &[&Troops]) -> Force {
    let name = format!("{} {}", (roster.name)(lot), lot.fresh(roster.styles));
    let leader = |(kind, rank)| Entry::leader(kind, rank, &(roster.name)(lot));
    let leaders = ["commander", "captain"].into_iter().zip(roster.ranks).map(leader).collect();
    let unit =
        |troops: &&Troops| Entry::of(lot, troops, if troops.kind == "warriors" { story::TOWNS } else { roster.names });
    Force { name, aims: roster.aims, leaders, units: troops.iter().map(unit).collect() }
}

pub(super) fn form(lot: &mut Lot, country: &Country, force: &mut Force, edge: Edge) {
    let mut line = Line::new(lot, &country.table, edge);
    let is_gun = |unit: &Entry| unit.kind.ends_with("artillery");
    let has_regulars = force.units.iter().any(|unit| unit.kind == "line");
    let mut units: Vec<_> = force.units.iter_mut().collect();
    // Guns choose first, so that they have the front rank and a field of fire.
    units.sort_by_key(|unit| !is_gun(unit));
    for unit in units {
        let aside = match unit.kind {
            "light" | "warriors" if has_regulars => 4,
            _ if is_gun(unit) => 2,
            _ => 0,
        };
        unit.at = line.post(lot, [1, aside], |cell| match country.kind_at(cell) {
            None | Some("entrenchment") => true,
            Some("river" | "lake" | "marsh" | "stream" | "ford" | "bridge") => false,
            Some(_) => !is_gun(unit),
        });
    }
    // The commander is in the centre, where most units are beside him (F2), and the captain with the last of the foot.
    let mut foot = force.units.iter().filter(|unit| !is_gun(unit)).map(|unit| unit.at);
    for (leader, at) in force.leaders.iter_mut().zip([foot.next(), foot.next_back()]) {
        leader.at = at.flatten();
    }
}
