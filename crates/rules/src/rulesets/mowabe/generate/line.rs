//! A force drawn up for battle: foot in the centre, guns in the intervals and horse on the wings.

use super::Lot;
use super::country::Country;
use super::forces::Force;
use crate::{Cell, Edge};

/// What a row out of place costs, in columns.
const ROW: u8 = 3;

pub(super) fn form(lot: &mut Lot, country: &Country, force: &mut Force, edge: Edge) {
    let table = &country.table;
    let centre = lot.between(table.columns() / 2 - 1, table.columns() / 2 + 1);
    let mut taken = Vec::new();
    // Guns choose first, so that they have the front rank and a field of fire.
    let mut units: Vec<_> = force.units.iter_mut().filter(|unit| !unit.is_aboard).collect();
    units.sort_by_key(|unit| !matches!(unit.troops.kind, "artillery" | "machine-gun"));
    for unit in units {
        let (depth, from_centre) = match unit.troops.kind {
            "foot" => (1, 0),
            "artillery" | "machine-gun" => (1, lot.between(1, 3)),
            "cavalry" | "armoured-car" => (1, 5),
            _ => (0, 3),
        };
        let suits = |&cell: &Cell| match (unit.troops.kind, country.kind_at(cell)) {
            ("boat", ground) => ground == Some("water") && country.fairway.contains(&cell),
            ("foot", ground) => !matches!(ground, Some("water" | "ford" | "bridge")),
            (_, ground) => ground.is_none(),
        };
        let misfit = |&cell: &Cell| {
            ROW * table.depth(cell, edge).abs_diff(depth) + cell.column().abs_diff(centre).abs_diff(from_centre)
        };
        let free: Vec<_> =
            table.cells().filter(|&cell| table.depth(cell, edge) < 2 && !taken.contains(&cell)).filter(suits).collect();
        let least = free.iter().map(misfit).min();
        unit.at = lot.any(&free.iter().copied().filter(|cell| Some(misfit(cell)) == least).collect::<Vec<_>>());
        taken.extend(unit.at);
    }

    let mut hosts: Vec<_> = force.units.iter().filter(|unit| unit.troops.kind == "foot" && unit.at.is_some()).collect();
    hosts.sort_by_key(|unit| std::cmp::Reverse(unit.troops.points));
    for (officer, host) in force.officers.iter_mut().zip(hosts) {
        officer.at = host.at;
    }
}
