//! The files that `campaign` writes.

use std::path::Path;

use sandtable_rules::internal::War;

use super::prospect;
use crate::files::{are_one, write};
use crate::{Failure, output};

pub fn keep(war: &War, save: &Path) -> Result<(), Failure> {
    war.save(save).map_err(|error| Failure::of_save(save, &error))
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
    write(file, &text, may_replace)?;
    output::remark(&format!("Wrote the battle to {}.", file.display()));
    Ok(())
}
