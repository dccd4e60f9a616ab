//! A unit that is given by its keys alone, for an umpire to add to a battle.

use toml_edit::InlineTable;

use super::{Draft, Shelf, Stock, Value};
use crate::scenario::mended;
use crate::typed::alike;
use crate::{PieceSetup, Recruit, ScenarioError, Side};

/// The keys that say where a unit is and how it fares, which is for other overrides to say.
const CIRCUMSTANCES: [&str; 6] = ["at", "facing", "arrives", "aboard", "hits", "status"];

impl Stock {
    /// A unit's keys, as a scenario has them.
    pub fn keys(&self) -> String {
        self.entries.iter().map(|(key, value)| (*key, value.written())).collect::<InlineTable>().to_string()
    }

    /// One of these, for an umpire to add to a side.
    pub fn recruit(&self, side: Side) -> Recruit {
        Recruit::Written { side, keys: self.keys() }
    }
}

impl Draft {
    /// The unit that these keys would add to a side, or what is wrong with them.
    pub(crate) fn recruit(mut self, side: Side, keys: &str) -> Result<PieceSetup, String> {
        let unreadable =
            || "write the keys as a scenario does, such as { type = \"foot\", name = \"Guards\" }".to_owned();
        let table = mended(keys)
            .ok()
            .and_then(|keys| keys.parse::<toml_edit::Value>().ok())
            .and_then(|value| value.as_inline_table().cloned());
        let table = table.ok_or_else(unreadable)?;
        if let Some((key, _)) = table.iter().find(|(key, _)| CIRCUMSTANCES.iter().any(|known| alike(known, key))) {
            return Err(format!("a new piece is given no \"{key}\" among its keys"));
        }
        let entries: Option<Vec<_>> = table.iter().map(|(key, value)| Some((key, Value::under(key, value)?))).collect();
        let causes = |error: ScenarioError| {
            error.problems.into_iter().map(|problem| problem.cause).collect::<Vec<_>>().join("; ")
        };
        let part = self.add(Shelf::Units(side), &entries.ok_or_else(unreadable)?).map_err(causes)?;
        let piece = self.piece_in(part).ok_or_else(unreadable)?;
        Ok(self.scenario().map_err(causes)?.piece(piece).clone())
    }
}
