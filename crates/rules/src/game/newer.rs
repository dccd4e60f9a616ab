//! Knowing a later release's file, so as to leave it alone.

use std::path::Path;

use super::{FORMAT, SaveError, read_save, unseal};
use crate::scenario::typed_format;

/// Whether a save, or any of the files that people type, needs a later Sandtable than this one.
pub fn is_from_a_newer_release(path: &Path) -> bool {
    let Some(text) = path.is_file().then(|| read_save(path).ok()).flatten() else { return false };
    match unseal(&text) {
        Err(SaveError::Newer(_) | SaveError::NewerRules { .. }) => true,
        Err(SaveError::NotASave) => typed_format(&text).is_some_and(|(_, format)| format > FORMAT),
        _ => false,
    }
}
