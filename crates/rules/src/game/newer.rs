//! Knowing a later release's file, so as to leave it alone.

use std::path::Path;

use super::{FORMAT, SaveError, read_save, unseal};
use crate::typed::{alike, whole};

/// Whether a save, or any of the files that people type, needs a later Sandtable than this one.
pub fn is_from_a_newer_release(path: &Path) -> bool {
    let Some(text) = path.is_file().then(|| read_save(path).ok()).flatten() else { return false };
    match unseal(&text) {
        Err(SaveError::Newer(_) | SaveError::NewerRules { .. }) => true,
        Err(SaveError::NotASave) => typed_format(&text).is_some_and(|format| format > FORMAT),
        _ => false,
    }
}

/// By lines, since the rest of a newer file may be beyond today's reader.
fn typed_format(text: &str) -> Option<u64> {
    let bare = |typed: &str| typed.trim().trim_matches(['"', '\'']).to_owned();
    let heading = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    let mut entries = heading.filter_map(|line| line.split('#').next()?.split_once('='));
    whole(&bare(entries.find(|(key, _)| alike(&bare(key), "format"))?.1))?.try_into().ok()
}
