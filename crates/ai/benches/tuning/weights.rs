//! One table of weights as a list of numbers, each of which can be moved by so many of its own scatter.

use std::error::Error;

use sandtable_ai::Pupil;
use toml::{Table, Value};

/// A weight is scattered by this power of e, so that it changes in proportion to its size and keeps its sign.
const BY_A_FACTOR: f64 = 0.45;
/// One in a table within the table is lore, which may have either sign, and has this added.
const BY_A_STEP: f64 = 0.04;
/// These are shares, and mean nothing above 1.
const SHARES: [&str; 10] = [
    "distraction",
    "going_rate",
    "tenuous",
    "recklessness",
    "distant",
    "crossfire",
    "creep",
    "least_care",
    "deterrence",
    "patience",
];

pub struct Weights {
    all: Table,
    table: String,
    values: Vec<f64>,
}

impl Weights {
    pub fn of(mut all: Table, table: &str) -> Result<Self, Box<dyn Error>> {
        Pupil::with(all.clone())?;
        let mut values = Vec::new();
        visit(&mut all[table], false, &mut |_, _, value| values.push(*value));
        Ok(Self { all, table: table.into(), values })
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// A seed, so that a second run does not play the bouts of the first.
    pub fn digest(&self) -> u64 {
        self.values.iter().sum::<f64>().to_bits()
    }

    pub fn pupil(&self, changes: &[f64]) -> Pupil {
        Pupil::with(self.changed(changes)).expect("only the values differ")
    }

    /// The whole file.
    pub fn changed(&self, changes: &[f64]) -> Table {
        let (mut all, mut changes) = (self.all.clone(), changes.iter());
        visit(&mut all[&self.table], false, &mut |name, is_lore, value| {
            let change = changes.next().copied().unwrap_or(0.0);
            let most = if SHARES.contains(&name) { 1.0 } else { f64::MAX };
            let rounded = match is_lore {
                true => format!("{:.3}", *value + BY_A_STEP * change),
                false => format!("{:.2e}", (*value * (BY_A_FACTOR * change).exp()).min(most)),
            };
            *value = rounded.parse().unwrap_or(*value);
        });
        all
    }
}

/// Each number, with its name and whether it is lore.
fn visit(table: &mut Value, is_lore: bool, each: &mut impl FnMut(&str, bool, &mut f64)) {
    for (name, value) in table.as_table_mut().into_iter().flatten() {
        match value {
            Value::Float(value) => each(name, is_lore, value),
            inner => visit(inner, true, each),
        }
    }
}
