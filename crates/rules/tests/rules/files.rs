//! Finding the files that tests read.

use std::path::{Path, PathBuf};

/// Every file in a folder and below it, in a fixed order. There is at least one.
pub fn under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = folder.as_ref();
    let entries = std::fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let paths = entries.map(|entry| entry.expect("a folder's entry").path());
    let mut files: Vec<_> = paths.flat_map(|path| if path.is_dir() { under(path) } else { vec![path] }).collect();
    assert!(!files.is_empty(), "{} is empty", folder.display());
    files.sort();
    files
}
