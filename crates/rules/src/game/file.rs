//! Writing a file so that a crash or a full disk never leaves half of one.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::is_from_a_newer_release;

/// How a file is named until it is whole.
const UNFINISHED: [&str; 2] = [".sandtable-", ".tmp"];
/// No write takes this long, so an unfinished file of this age was left by a program that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// Writes beside the target, syncs, and renames into place. The file that was there survives any failure.
///
/// It never replaces a file that is read-only, or one from a newer Sandtable.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_beside_and_rename(path, contents).map_err(in_plain_words)
}

/// Without the system's number for it, or the name of the unfinished file.
fn in_plain_words(error: io::Error) -> io::Error {
    let told = error.to_string();
    match error.kind() {
        kind @ (ErrorKind::NotFound | ErrorKind::NotADirectory) => io::Error::new(kind, "there is no such folder"),
        kind if let Some((cause, _)) = told.split_once(" (os error") => io::Error::new(kind, cause.to_lowercase()),
        _ => error,
    }
}

fn write_beside_and_rename(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Through a link, the file is replaced and the link kept.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let existing = path.metadata().ok();
    existing.iter().try_for_each(|existing| may_replace(&path, existing))?;
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    folder.metadata()?;

    let ([prefix, suffix], create) = (UNFINISHED, |path: &Path| File::create_new(path));
    let (mut file, name) = tempfile::Builder::new().prefix(prefix).suffix(suffix).make_in(folder, create)?.into_parts();
    if let Ok(now) = file.metadata().and_then(|file| file.modified()) {
        sweep(folder, now);
    }
    if let Some(existing) = existing {
        // A memory stick has no permissions to keep, and may refuse.
        file.set_permissions(existing.permissions()).ok();
    }
    file.write_all(contents)?;
    file.sync_all()?;
    drop(file);
    name.persist(&path)?;
    // So that the new name outlasts a power cut too. Windows cannot open a folder, and some disks cannot sync one.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// A rename would take no notice of a read-only file, except on Windows.
fn may_replace(path: &Path, existing: &Metadata) -> io::Result<()> {
    if !existing.is_file() {
        Err(io::Error::other("it is not an ordinary file"))
    } else if existing.permissions().readonly() {
        Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
    } else if is_from_a_newer_release(path) {
        Err(io::Error::other("it is from a newer Sandtable, so it is left as it is"))
    } else {
        Ok(())
    }
}

/// Removes what killed programs have left. `now` is by the disk's own clock.
fn sweep(folder: &Path, now: SystemTime) {
    let [prefix, suffix] = UNFINISHED;
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_str().is_some_and(|name| name.starts_with(prefix) && name.ends_with(suffix));
        let age = || now.duration_since(entry.metadata().ok()?.modified().ok()?).ok();
        if is_ours && age().is_some_and(|age| age > ABANDONED_AFTER) {
            std::fs::remove_file(entry.path()).ok();
        }
    }
}
