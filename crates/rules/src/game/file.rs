//! Writing a file so that a crash or a full disk never leaves half of one.

use std::io::{self, Write};
use std::path::Path;

/// Writes beside the target, syncs, and renames into place. The file that was there survives any failure.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Through a link, the file is replaced and the link kept.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    folder.metadata()?;
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder, create)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
