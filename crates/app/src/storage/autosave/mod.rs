//! Autosaves: one for each recent battle, each campaign and each unsaved draft. A save holds the whole record, so one is
//! enough to go back to any turn, and a long battle never crowds out the others.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use sandtable_rules::SaveError;
use sandtable_rules::internal::is_from_a_newer_release;

use super::recent::{self, Recent};
use super::spare::{self, remove_autosave, write_autosave};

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

/// What can be opened in place of a damaged autosave.
#[derive(Debug)]
pub enum Fallback {
    /// The same battle, campaign or draft, as it was autosaved the time before.
    Spare(Recent),
    /// Failing that, the last of its kind that was autosaved before it.
    Other(Recent),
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
        write_autosave(slot, save)?;
        let old = self.of_kind(Slot::Battle).skip(BATTLES_KEPT);
        old.filter(|old| old != slot && !is_from_a_newer_release(old)).for_each(|old| remove_autosave(&old));
        Ok(())
    }

    /// For a file that could not be opened. None unless it is an autosave; and a newer release's is not damaged.
    pub fn fallback(&self, damaged: &Path) -> Option<Fallback> {
        let kind = Slot::of(damaged).filter(|_| self.holds(damaged) && !is_from_a_newer_release(damaged))?;
        let sound = |path| Some(Recent::of(path)).filter(|recent| recent.is_sound);
        let other = || self.of_kind(kind).skip_while(|path| path != damaged).skip(1).find_map(sound);
        sound(spare::of(damaged)).map(Fallback::Spare).or_else(|| other().map(Fallback::Other))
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
mod tests;
