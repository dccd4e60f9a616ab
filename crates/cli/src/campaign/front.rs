//! A supply campaign's map in text, with the front line and the supplies.

use sandtable_rules::internal::{Effort, Front, Map, Order, Square, War};
use sandtable_rules::{Cell, Side};

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::map::BRACKETS;
use crate::words::thousands;

/// Empty in a press campaign.
pub fn map(war: &War) -> String {
    let (Some(map), Some(front)) = (war.campaign().map(), war.front()) else { return String::new() };
    let attacked = war.attack().map(|attack| attack.square);
    let lines = |square: &Square| {
        let [left, right] = BRACKETS[front.holder(square.cell).map_or(0, Side::index)];
        let mark = if attacked == Some(square.cell) { " ATTACKED" } else { "" };
        [format!("{left}{}{right}{mark}", square.cell), square.name.clone(), square.landscape.word().into()]
    };
    let rows: Vec<_> = map.squares.chunks(map.table.columns().into()).collect();
    let width = |cell: Cell| {
        let column = map.squares.iter().filter(|square| square.cell.column() == cell.column());
        column.flat_map(lines).map(|line| line.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<_> = rows.iter().take(1).flat_map(|row| row.iter().map(|square| width(square.cell))).collect();
    let mut text = String::new();
    for row in rows {
        let (mut drawn, mut beneath) = (<[String; 3]>::default(), String::new());
        for (square, &width) in row.iter().zip(&widths) {
            let [east, south] = [(1, 0), (0, 1)].map(|step| is_front(map, &front, square.cell, step));
            for (line, part) in drawn.iter_mut().zip(lines(square)) {
                let gap = " ".repeat(width - part.chars().count());
                *line += &format!("{part}{gap}{}", if east { " ║ " } else { "   " });
            }
            beneath += &(if south { "═" } else { " " }).repeat(width + 2);
            beneath.push(' ');
        }
        text.extend(drawn.iter().chain([&beneath]).map(|line| format!("{}\n", line.trim_end())));
    }
    let mut sides = Columns::headed([("Map", Left), ("Side", Left), ("Squares", Right), ("Tonnes", Right)]);
    for side in Side::BOTH {
        let (name, [left, right]) = (&war.campaign().sides[side].name, BRACKETS[side.index()]);
        sides.row([&format!("{left}{right}"), name, &front.squares(side), &thousands(front.supplies[side])]);
    }
    format!("{text}{sides}")
}

/// The squares that can be attacked now.
pub fn targets(war: &War) -> String {
    let (orders, mut table) = (war.orders(), Columns::bare());
    for square in war.campaign().map().into_iter().flat_map(|map| &map.squares) {
        if orders.contains(&Order::Attack(square.cell, Effort::Limited)) {
            table.row([&square.cell, &square.name, &square.landscape.word()]);
        }
    }
    table.to_string()
}

/// Whether the square so many columns and rows on is the other side's.
fn is_front(map: &Map, front: &Front, cell: Cell, (columns, rows): (u8, u8)) -> bool {
    let beyond = Cell::new(cell.column() + columns, cell.row() + rows);
    map.table.contains(beyond) && front.holder(beyond) != front.holder(cell)
}
