//! Autosaves: one file for each recent battle, and one for each campaign and each unsaved draft. A save holds the whole record, so one is
//! enough to go back to any turn, and a long battle never crowds out the others.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use sandtable_rules::SaveError;

use super::recent::{self, Recent};

/// A campaign is fought over many evenings, and a draft may be a scenario's only copy, so theirs are never removed.
const BATTLES_KEPT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Battle,
    Campaign,
    Draft,
}

impl Slot {
    fn prefix(self) -> &'static str {
        ["battle-", "campaign-", "draft-"][self as usize]
    }

    /// None for a file that a person has put in the folder.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let name = path.file_stem()?.to_str()?;
        let is_stamped =
            |slot: &Self| name.strip_prefix(slot.prefix()).is_some_and(|stamp| stamp.parse::<u128>().is_ok());
        [Self::Battle, Self::Campaign, Self::Draft].into_iter().find(is_stamped)
    }
}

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

    /// A file for something that has none yet.
    pub fn new_slot(&self, slot: Slot) -> PathBuf {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let extension = if slot == Slot::Draft { "toml" } else { "json" };
        self.folder.join(format!("{}{}.{extension}", slot.prefix(), now.as_micros()))
    }

    pub fn holds(&self, path: &Path) -> bool {
        self.newest_first().any(|slot| slot == path)
    }

    pub fn write(&self, slot: &Path, save: impl FnOnce(&Path) -> Result<(), SaveError>) -> Result<(), SaveError> {
        std::fs::create_dir_all(&self.folder).map_err(SaveError::Write)?;
        save(slot)?;
        for old in self.of_kind(Slot::Battle).skip(BATTLES_KEPT).filter(|other| other != slot) {
            // One that cannot be removed only takes up room.
            std::fs::remove_file(old).ok();
        }
        Ok(())
    }

    pub fn recent(&self, count: usize) -> Vec<Recent> {
        self.newest_first().take(count).map(Recent::of).collect()
    }

    pub fn latest(&self, kind: Slot, count: usize) -> Vec<Recent> {
        self.of_kind(kind).take(count).map(Recent::of).collect()
    }

    fn of_kind(&self, kind: Slot) -> impl Iterator<Item = PathBuf> {
        self.newest_first().filter(move |path| Slot::of(path) == Some(kind))
    }

    fn newest_first(&self) -> impl Iterator<Item = PathBuf> + use<> {
        recent::newest_first(&self.folder).into_iter().filter(|path| Slot::of(path).is_some())
    }
}

#[cfg(test)]
mod tests {
    use sandtable_rules::{Game, Shipped};

    use super::*;

    #[test]
    fn only_the_oldest_battles_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let autosaves = Autosaves::in_folder(folder.path().into());
        let game = Game::new(Shipped::all()[0].scenario(), crate::players::solo(), 1);
        let others = ["battle-of-my-own.json", "campaign-1.json"].map(|name| folder.path().join(name));
        others.iter().for_each(|other| game.save(other).unwrap());
        let slots: Vec<_> =
            (100..=100 + BATTLES_KEPT).map(|stamp| folder.path().join(format!("battle-{stamp}.json"))).collect();
        for slot in &slots {
            autosaves.write(slot, |slot| game.save(slot)).unwrap();
        }
        assert!(others.iter().all(|other| other.exists()) && !slots[0].exists() && slots[1].exists());
        assert_eq!(autosaves.recent(1)[0].path, slots[BATTLES_KEPT]);
    }
}
