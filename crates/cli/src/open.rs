//! From a name on the command line to a scenario or a saved game.

use std::path::Path;
use std::sync::Arc;

use sandtable_rules::{Game, Scenario, Shipped};

use crate::words::{ALIKE, nearest};
use crate::{Failure, output};

/// As [`quietly`], and tells the scenario's warnings.
pub fn scenario(name: &Path) -> Result<Arc<Scenario>, Failure> {
    let scenario = quietly(name)?;
    for warning in &scenario.warnings {
        output::remark(&format!("warning: {warning}"));
    }
    Ok(scenario)
}

/// The file of this name, or failing that the shipped scenario.
pub fn quietly(name: &Path) -> Result<Arc<Scenario>, Failure> {
    let is_missing = matches!(name.try_exists(), Ok(false));
    match name.to_str().and_then(Shipped::find) {
        Some(shipped) if !name.is_file() => Ok(shipped.scenario()),
        _ if is_missing => Err(unknown(name)),
        _ => Ok(Scenario::load(name)?),
    }
}

pub fn save(path: &Path) -> Result<Game, Failure> {
    Game::load(path).map_err(|error| Failure::of_save(path, &error))
}

fn unknown(name: &Path) -> Failure {
    let ids: Vec<_> = Shipped::all().into_iter().map(Shipped::id).collect();
    let stem = name.file_stem().unwrap_or_default();
    let file = ["toml", "json"].into_iter().map(|ending| name.with_extension(ending)).find(|file| file.is_file());
    let advice = match (file, nearest(&stem.to_string_lossy(), &ids)) {
        (Some(file), _) => format!("; did you mean \"{}\"?", file.display()),
        (None, Some((id, likeness))) if likeness >= ALIKE || stem == name => format!("; did you mean \"{id}\"?"),
        _ => String::new(),
    };
    Failure::Refused(format!("there is no file or shipped scenario \"{}\"{advice}", name.display()))
}
