//! A force drawn up for battle: foot in the centre, guns in the intervals and horse on the wings.

use crate::generator::{Country, Entry, Force, Line, Lot};
use crate::{Cell, Edge};

/// The officers stand with the foot of most `worth`, which is asked by a unit's place in the force.
pub(super) fn form(
    lot: &mut Lot,
    country: &Country,
    fairway: &[Cell],
    force: &mut Force,
    worth: impl Fn(usize) -> u16,
    edge: Edge,
) {
    let mut line = Line::new(lot, &country.table, edge);
    let is_aboard = |unit: &Entry| unit.keys.iter().any(|key| key.starts_with("aboard"));
    let mut units: Vec<_> = force.units.iter_mut().filter(|unit| !is_aboard(unit)).collect();
    // Guns choose first, so that they have the front rank and a field of fire.
    units.sort_by_key(|unit| !matches!(unit.kind, "artillery" | "machine-gun"));
    for unit in units {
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
        force.units.iter().enumerate().filter(|(_, unit)| unit.kind == "foot" && unit.at.is_some()).collect();
    hosts.sort_by_key(|&(index, _)| std::cmp::Reverse(worth(index)));
    for (officer, (_, host)) in force.leaders.iter_mut().zip(hosts) {
        officer.at = host.at;
    }
}
