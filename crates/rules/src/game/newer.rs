//! Knowing a later release's file, so as to leave it alone.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{FORMAT, SaveError, unseal};
use crate::scenario::decode;
use crate::words::normalise;

/// More than any save.
const MOST_BYTES: u64 = 64 << 20;

/// Whether a save, or any of the files that people type, needs a later Sandtable than this one.
pub fn is_from_a_newer_release(path: &Path) -> bool {
    let mut bytes = Vec::new();
    if !path.is_file() || File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)).is_err() {
        return false;
    }
    let text = decode(&bytes);
    match unseal(&text) {
        Err(SaveError::Newer(_) | SaveError::NewerRules { .. }) => true,
        Err(SaveError::NotASave) => typed_format(&text).is_some_and(|format| format > FORMAT),
        _ => false,
    }
}

/// By lines, since the rest of a newer file may be beyond today's reader.
fn typed_format(text: &str) -> Option<u64> {
    let bare = |typed: &str| normalise(typed.trim().trim_matches(['"', '\'']));
    let heading = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    let mut entries = heading.filter_map(|line| line.split('#').next()?.split_once('='));
    bare(entries.find(|(key, _)| bare(key) == "format")?.1).parse().ok()
}
