//! Beside each autosave lies the one before it, in case the newest is ever damaged.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sandtable_rules::SaveError;
use sandtable_rules::internal::write_atomically;

/// Where the one before this autosave is. No list shows a file with its extension.
pub(super) fn of(slot: &Path) -> PathBuf {
    slot.with_added_extension("before")
}

/// Writes an autosave, and keeps what it replaces. The new one goes first, since a nearly full disk may take only one.
pub fn write_autosave(slot: &Path, save: impl FnOnce(&Path) -> Result<(), SaveError>) -> Result<(), SaveError> {
    if let Some(folder) = slot.parent() {
        let unmade =
            |error: io::Error| io::Error::new(error.kind(), format!("its folder cannot be made ({})", error.kind()));
        fs::create_dir_all(folder).map_err(unmade).map_err(SaveError::Write)?;
    }
    let old = fs::read(slot).and_then(|bytes| Ok((bytes, slot.metadata()?.modified()?)));
    save(slot)?;
    if let Some((bytes, time)) = old.ok().filter(|(old, _)| fs::read(slot).is_ok_and(|new| new != *old)) {
        // If this fails, an earlier spare is still there.
        let spare = of(slot);
        write_atomically(&spare, &bytes)
            .and_then(|()| File::options().write(true).open(spare)?.set_modified(time))
            .ok();
    }
    Ok(())
}

/// With its spare. One that cannot be removed only takes up room.
pub fn remove_autosave(slot: &Path) {
    if fs::remove_file(slot).is_ok() {
        fs::remove_file(of(slot)).ok();
    }
}

/// Puts the one before in the place of a damaged autosave, which is set aside if there is room.
pub fn restore_autosave(slot: &Path) -> io::Result<()> {
    fs::copy(slot, slot.with_added_extension("damaged")).ok();
    fs::rename(of(slot), slot)
}
