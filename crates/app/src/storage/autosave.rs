//! Autosaves: one file for each recent battle. A save holds the whole record, so one is enough to go back to any turn,
//! and a long battle never crowds out the others.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use sandtable_rules::{Game, SaveError};

use super::recent::{self, Recent};

const KEPT: usize = 20;
const PREFIX: &str = "battle-";

#[derive(Debug)]
pub struct Autosaves {
    folder: PathBuf,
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

    pub fn recent(&self, count: usize) -> Vec<Recent> {
        self.newest_first().into_iter().take(count).map(Recent::of).collect()
    }

    fn newest_first(&self) -> Vec<PathBuf> {
        let is_slot = |path: &PathBuf| {
            let stamp = path.file_stem().and_then(|name| name.to_str()?.strip_prefix(PREFIX));
            stamp.is_some_and(|stamp| stamp.parse::<u128>().is_ok())
        };
        recent::newest_first(&self.folder).into_iter().filter(is_slot).collect()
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
