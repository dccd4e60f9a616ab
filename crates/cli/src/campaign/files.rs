//! The files that `campaign` writes. None takes the place of another unasked.

use std::path::Path;

use sandtable_rules::{SaveError, War, write_atomically};

use super::prospect;
use crate::{Failure, output};

pub fn keep(war: &War, save: &Path) -> Result<(), Failure> {
    war.save(save).map_err(|error| Failure::of_save(save, &error))
}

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

/// Whether a battle is written there as a saved game, and not as a scenario.
pub fn is_for_a_game(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

pub fn write_battle(war: &War, save: &Path, file: &Path, may_replace: bool) -> Result<(), Failure> {
    let game = war.fight().ok_or_else(|| prospect::no_battle(war, save))?;
    if are_one(save, file) {
        return Err(Failure::Refused(format!("{} is the campaign itself; choose another name", file.display())));
    }
    let text = if is_for_a_game(file) { game.to_json() } else { game.scenario().source.clone() };
    let is_there_already = file.is_file() && std::fs::read(file).is_ok_and(|bytes| bytes == text.as_bytes());
    claim(file, may_replace || is_there_already)?;
    write_atomically(file, text.as_bytes()).map_err(|error| Failure::of_save(file, &SaveError::Write(error)))?;
    output::remark(&format!("Wrote the battle to {}.", file.display()));
    Ok(())
}
