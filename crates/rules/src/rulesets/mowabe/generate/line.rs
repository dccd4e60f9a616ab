//! A force drawn up for battle: foot in the centre, guns in the intervals and horse on the wings.

use super::rosters::{TRUCK, Troops};
use crate::generator::{Country, Force, Line, Lot};
use crate::{Cell, Edge};

pub(super) fn form(
    lot: &mut Lot,
    country: &Country,
    fairway: &[Cell],
    force: &mut Force,
    troops: &[&Troops],
    edge: Edge,
) {
    let mut line = Line::new(lot, &country.table, edge);
    let is_aboard = |index: usize| index > 0 && troops[index - 1].kind == TRUCK.kind;
    let mut units: Vec<_> = force.units.iter_mut().enumerate().filter(|(index, _)| !is_aboard(*index)).collect();
    // Guns choose first, so that they have the front rank and a field of fire.
    units.sort_by_key(|(_, unit)| !matches!(unit.kind, "artillery" | "machine-gun"));
    for (_, unit) in units {
        let station = match unit.kind {
            "foot" => [1, 0],
            "artillery" | "machine-gun" => [1, lot.between(1, 3)],
            "cavalry" | "armoured-car" => [1, 5],
            _ => [0, 3],
        };
        unit.at = line.post(lot, station, |cell| match (unit.kind, country.kind_at(cell)) {
            ("boat", ground) => ground == Some("water") && fairway.contains(&cell),
            ("foot", ground) => !matches!(ground, Some("water" | "ford" | "bridge")),
            (_, ground) => ground.is_none(),
        });
    }

    let mut hosts: Vec<_> =
        force.units.iter().zip(troops).filter(|(unit, _)| unit.kind == "foot" && unit.at.is_some()).collect();
    hosts.sort_by_key(|(_, troops)| std::cmp::Reverse(troops.points));
    for (officer, (host, _)) in force.leaders.iter_mut().zip(hosts) {
        officer.at = host.at;
    }
}
