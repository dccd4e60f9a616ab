//! The plain table, which keeps no rules.

mod drafts;
mod files;
mod moving;
mod playing;

use std::sync::Arc;

use sandtable_rules::{Game, PieceView, Scenario};

use crate::conformance::playout::new_game;

const HEXES: &str = "table = { grid = 'hex', columns = 9, rows = 7 }";
const FREE: &str = "table = { grid = 'free', width = 1000, depth = 800 }";

/// `heading` is keys for the top of the file, and each side a list of inline tables.
fn text(heading: &str, south: &str, north: &str) -> String {
    let side = |name: &str, units| format!("[[side]]\nname = '{name}'\nedge = '{name}'\nunit = [{units}]\n");
    format!("format = 1\ntitle = 'Test'\nrules = 'plain'\n{heading}\n{}{}", side("South", south), side("North", north))
}

fn scenario(heading: &str, south: &str, north: &str) -> Arc<Scenario> {
    Scenario::parse("test.toml", &text(heading, south, north)).unwrap_or_else(|error| panic!("{error}"))
}

/// A game in its first turn.
struct Table(Game);

impl Table {
    fn new(heading: &str, south: &str, north: &str) -> Self {
        let mut table = Self(new_game(scenario(heading, south, north), 1));
        table.play("begin");
        table
    }

    /// Gives the dispatches.
    #[track_caller]
    fn play(&mut self, text: &str) -> String {
        let scenario = self.0.scenario().clone();
        let action = scenario.action(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        let entry = self.0.play(action).unwrap_or_else(|error| panic!("{text}: {error}"));
        entry.events.iter().filter_map(|event| Some(event.dispatch(&scenario)?.text)).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn refusal(&self, text: &str) -> &'static str {
        self.0.battle().check(self.0.scenario().action(text).expect("an action")).expect_err("it is refused").reason
    }

    fn piece(&self, id: &str) -> PieceView {
        let piece = self.0.scenario().piece_called(id).expect("a piece");
        self.0.battle().open_view().pieces.swap_remove(piece.index())
    }

    /// "C3 ne", "300,450 90" or "Lost".
    fn place(&self, id: &str) -> String {
        let PieceView { place, facing, .. } = self.piece(id);
        match (place.cell(), place.pose(), facing) {
            (Some(cell), _, Some(facing)) => format!("{cell} {}", facing.word()),
            (Some(cell), ..) => cell.to_string(),
            (_, Some(pose), _) => pose.to_string(),
            _ => format!("{place:?}"),
        }
    }
}
