//! Autosaves: one file for each recent battle. A save holds the whole record, so one is enough to go back to any turn,
//! and a long battle never crowds out the others.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use sandtable_rules::{Game, SaveError};

const KEPT: usize = 20;
const PREFIX: &str = "battle-";

#[derive(Debug)]
pub struct Autosaves {
    folder: PathBuf,
}

/// An autosaved battle, as the menu lists it.
#[derive(Clone, Debug)]
pub struct Recent {
    pub path: PathBuf,
    pub title: String,
    pub progress: String,
}

impl Autosaves {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A file for a battle that has none yet.
    pub fn new_slot(&self) -> PathBuf {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.folder.join(format!("{PREFIX}{}.json", now.as_micros()))
    }

    pub fn holds(&self, path: &Path) -> bool {
        self.newest_first().iter().any(|slot| slot == path)
    }

    pub fn write(&self, slot: &Path, game: &Game) -> Result<(), SaveError> {
        std::fs::create_dir_all(&self.folder).map_err(SaveError::Write)?;
        game.save(slot)?;
        let oldest = self.newest_first().into_iter().filter(|other| other != slot).skip(KEPT - 1);
        for old in oldest {
            // One that cannot be removed only takes up room.
            std::fs::remove_file(old).ok();
        }
        Ok(())
    }

    /// The latest battles. A damaged one is listed too, so that opening it says what is wrong.
    pub fn recent(&self, count: usize) -> Vec<Recent> {
        let describe = |path: PathBuf| match Game::load(&path) {
            Ok(game) => {
                let progress = match (game.battle().outcome(), game.battle().turn()) {
                    (Some(_), _) => "finished".into(),
                    (None, 0) => "deploying".into(),
                    (None, turn) => format!("turn {turn}"),
                };
                Recent { path, title: game.scenario().title.clone(), progress }
            }
            Err(_) => Recent { path, title: "An autosave".into(), progress: "unreadable".into() },
        };
        self.newest_first().into_iter().take(count).map(describe).collect()
    }

    fn newest_first(&self) -> Vec<PathBuf> {
        let is_slot = |path: &PathBuf| {
            let stamp = path.file_name().and_then(|name| name.to_str()?.strip_prefix(PREFIX)?.strip_suffix(".json"));
            stamp.is_some_and(|stamp| stamp.parse::<u128>().is_ok())
        };
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut slots: Vec<_> = entries.map(|entry| entry.path()).filter(is_slot).collect();
        slots.sort_by_cached_key(|path| Reverse((path.metadata().and_then(|file| file.modified()).ok(), path.clone())));
        slots
    }
}

#[cfg(test)]
mod tests {
    use sandtable_rules::Shipped;

    use super::*;

    #[test]
    fn only_the_oldest_autosaves_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let autosaves = Autosaves::in_folder(folder.path().into());
        let game = Game::new(Shipped::all()[0].scenario(), crate::players::solo(), 1);
        let own = folder.path().join("battle-of-my-own.json");
        game.save(&own).unwrap();
        let slots: Vec<_> =
            (100..=100 + KEPT).map(|stamp| folder.path().join(format!("{PREFIX}{stamp}.json"))).collect();
        for slot in &slots {
            autosaves.write(slot, &game).unwrap();
        }
        assert!(own.exists() && !slots[0].exists() && slots[1].exists());
        assert_eq!(autosaves.recent(1)[0].path, slots[KEPT]);
    }
}
