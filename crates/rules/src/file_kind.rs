//! Telling the kinds of file apart.

use std::path::Path;

use crate::Game;
use crate::limits::{LARGEST_SAVE, LARGEST_TEXT, read_up_to};
use crate::scenario::army_file::ARMY;
use crate::scenario::decode;
use crate::typed::alike;

/// What a file should be opened as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// For [`Scenario::load`](crate::Scenario::load).
    Scenario,
    /// For [`Campaign::load`](crate::Campaign::load).
    Campaign,
    /// For [`Draft::load_army`](crate::Draft::load_army). A scenario's reader refuses it, and says what it is.
    Army,
    /// For [`Game::load`].
    SavedGame,
    /// For [`War::load`](crate::War::load).
    SavedWar,
}

impl FileKind {
    /// The file need not be valid, or even readable, so that the right reader can say what is wrong with it.
    pub fn of(path: &Path) -> Self {
        let text = decode(&read_up_to(path, LARGEST_SAVE).unwrap_or_default());
        if Game::is_save(path) {
            let has_the_key = text.split("\"campaign\"").skip(1).any(|rest| rest.trim_start().starts_with(':'));
            return if has_the_key { Self::SavedWar } else { Self::SavedGame };
        }
        let is = |typed: &str, word| alike(typed.trim().trim_matches(['"', '\'']), word);
        let lines = text[..text.floor_char_boundary(LARGEST_TEXT)].lines();
        let keys = lines.clone().filter_map(|line| line.split_once('='));
        let mut headings = lines.filter_map(|line| line.trim_start().strip_prefix('[')?.split(']').next());
        // Only a scenario has a table, whatever stray keys or lines of prose it has besides.
        let has_a_table = headings.any(|heading| is(heading, "table"))
            || keys.clone().any(|(key, value)| match key.split_once('.') {
                Some((section, _)) => is(section, "table"),
                None => is(key, "table") && value.trim_start().starts_with('{'),
            });
        if has_a_table {
            Self::Scenario
        } else if keys.clone().any(|(key, _)| is(key, "campaign") || is(key, "newspaper") || is(key, "ground")) {
            Self::Campaign
        } else if keys.clone().any(|(key, _)| is(key, ARMY)) {
            Self::Army
        } else {
            Self::Scenario
        }
    }
}
