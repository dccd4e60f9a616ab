//! The files that commands write. None takes the place of another unasked.

use std::path::Path;

use sandtable_rules::SaveError;
use sandtable_rules::internal::write_atomically;

use crate::Failure;

/// Refuses a name that is in use.
pub fn claim(path: &Path, may_replace: bool) -> Result<(), Failure> {
    if path.is_file() && !may_replace {
        let path = path.display();
        return Err(Failure::Refused(format!(
            "{path} already exists; choose another name, or replace it with --force"
        )));
    }
    Ok(())
}

pub fn are_one(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Wholly or not at all. A file that already holds this text is not in the way.
pub fn write(file: &Path, text: &str, may_replace: bool) -> Result<(), Failure> {
    let is_there_already = file.is_file() && std::fs::read(file).is_ok_and(|bytes| bytes == text.as_bytes());
    claim(file, may_replace || is_there_already)?;
    write_atomically(file, text.as_bytes()).map_err(|error| Failure::of_save(file, &SaveError::Write(error)))
}
