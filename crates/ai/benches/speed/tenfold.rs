//! A scenario ten times over: ten copies of its ground and its forces on one table.

use std::sync::Arc;

use sandtable_rules::{Cell, Edge, Scenario, ScenarioError, Side};
use toml::{Table, Value};

const COPIES: u8 = 10;

/// The copies stand abreast or, where the table would then be longer than a scenario may be, in two ranks of five.
pub fn of(text: &str) -> Result<Arc<Scenario>, ScenarioError> {
    let one = Scenario::parse("generated", text)?;
    let in_ranks_of = |abreast| Scenario::parse("tenfold", &tiled(&one, abreast).to_string());
    in_ranks_of(COPIES).or_else(|_| in_ranks_of(COPIES / 2))
}

fn tiled(one: &Scenario, abreast: u8) -> Table {
    let mut file: Table = one.source.parse().expect("it has been read once");
    let faces_north_or_south = matches!(one.sides[Side::First].edge, Edge::North | Edge::South);
    let [across, down] = if faces_north_or_south { [abreast, COPIES / abreast] } else { [COPIES / abreast, abreast] };
    let (keys, size) = match one.table.size() {
        Some(size) => (["width", "depth"], size.map(|length| length as i64)),
        None => (["columns", "rows"], [one.table.columns(), one.table.rows()].map(i64::from)),
    };
    for ((key, length), copies) in keys.into_iter().zip(size).zip([across, down]) {
        file["table"][key] = (length * i64::from(copies)).into();
    }
    let repeat = |list: &mut Value| {
        let originals = list.as_array().cloned().unwrap_or_default();
        let copies = (0..COPIES).flat_map(|nth| {
            let by = [i64::from(nth % across) * size[0], i64::from(nth / across) * size[1]];
            originals.iter().map(move |original| copied(original, nth, by))
        });
        *list = Value::Array(copies.collect());
    };
    file.get_mut("terrain").into_iter().for_each(repeat);
    file["side"].as_array_mut().into_iter().flatten().for_each(|side| repeat(&mut side["unit"]));
    file
}

/// A piece or a feature, so many cells or millimetres east and south.
fn copied(original: &Value, nth: u8, by: [i64; 2]) -> Value {
    let mut copy = original.clone();
    for (key, value) in copy.as_table_mut().into_iter().flatten() {
        match key.as_str() {
            "id" | "aboard" => *value = format!("{}-{nth}", value.as_str().unwrap_or_default()).into(),
            "at" | "cells" | "outline" | "path" => shift(value, by),
            _ => {}
        }
    }
    copy
}

/// A cell, a point, or a list of either.
fn shift(place: &mut Value, by: [i64; 2]) {
    match place {
        Value::String(name) => {
            let cell: Cell = name.parse().expect("it has been read once");
            // What is beyond any table is left for the reader to refuse.
            let moved = |from: u8, by: i64| u8::try_from(i64::from(from) + by).unwrap_or(u8::MAX);
            *name = Cell::new(moved(cell.column(), by[0]), moved(cell.row(), by[1])).to_string();
        }
        Value::Array(parts) => {
            for (nth, part) in parts.iter_mut().enumerate() {
                match part {
                    Value::Integer(length) => *length += by[nth],
                    Value::Float(length) => *length += by[nth] as f64,
                    place => shift(place, by),
                }
            }
        }
        _ => {}
    }
}
