//! From a name on the command line to a scenario, a campaign or a save. One of the wrong kind is told what it is for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sandtable_rules::internal::{Campaign, FileKind, ShippedCampaign, War, alike};
use sandtable_rules::{Game, Problem, RuleBook, Scenario, Shipped};

use crate::words::{ALIKE, either, for_the_shell, nearest, suggestion};
use crate::{Failure, output};

/// What a name stands for: a file comes before anything shipped. A pipe can be read only once, so it is left alone.
pub fn kind(name: &Path) -> Option<FileKind> {
    match name.to_str() {
        _ if name.is_file() => Some(FileKind::of(name)),
        Some(id) if Shipped::find(id).is_some() => Some(FileKind::Scenario),
        Some(id) if ShippedCampaign::find(id).is_some() => Some(FileKind::Campaign),
        _ => None,
    }
}

/// As [`scenario_quietly`], and tells the scenario's warnings.
pub fn scenario(name: &Path) -> Result<Arc<Scenario>, Failure> {
    scenario_quietly(name).inspect(|scenario| warn(&scenario.warnings))
}

/// As [`scenario`], for a command that asks its rules something.
pub fn ruled_scenario(name: &Path) -> Result<Arc<Scenario>, Failure> {
    let scenario = scenario(name)?;
    require_rules(&scenario).map(|()| scenario)
}

pub fn require_rules(scenario: &Scenario) -> Result<(), Failure> {
    let lack = "is on a plain table, which keeps no rules: it has no opponent and no odds, and is played by two people";
    if scenario.rules.is_enforced() { Ok(()) } else { Err(Failure::Refused(format!("\"{}\" {lack}", scenario.title))) }
}

/// The file of this name, or failing that the shipped scenario.
pub fn scenario_quietly(name: &Path) -> Result<Arc<Scenario>, Failure> {
    match name.to_str().and_then(Shipped::find) {
        Some(shipped) if !name.is_file() => Ok(shipped.scenario()),
        _ if is_missing(name) => Err(unknown_scenario(name)),
        _ => Scenario::load(name).map_err(Failure::from),
    }
    .map_err(|failure| mistaken(name, FileKind::Scenario).unwrap_or(failure))
}

/// As [`campaign_quietly`], and tells the campaign's warnings.
pub fn campaign(name: &Path) -> Result<Arc<Campaign>, Failure> {
    campaign_quietly(name).inspect(|campaign| warn(&campaign.warnings))
}

/// The file of this name, or failing that the shipped campaign.
pub fn campaign_quietly(name: &Path) -> Result<Arc<Campaign>, Failure> {
    match name.to_str().and_then(ShippedCampaign::find) {
        Some(shipped) if !name.is_file() => Ok(shipped.campaign()),
        _ if is_missing(name) => Err(unknown_campaign(name)),
        _ => Campaign::load(name).map_err(Failure::from),
    }
    .map_err(|failure| mistaken(name, FileKind::Campaign).unwrap_or(failure))
}

pub fn rules(id: &str) -> Result<&'static RuleBook, Failure> {
    RuleBook::all().iter().copied().find(|book| alike(book.id, id)).ok_or_else(|| {
        let ids: Vec<_> = RuleBook::all().iter().map(|book| book.id).collect();
        Failure::Refused(format!("there is no rule set \"{id}\"{}", suggestion(id, &ids)))
    })
}

pub fn save(path: &Path) -> Result<Game, Failure> {
    Game::load(path).map_err(|error| mistaken(path, FileKind::SavedGame).unwrap_or(Failure::of_save(path, &error)))
}

pub fn war(path: &Path) -> Result<War, Failure> {
    War::load(path).map_err(|error| mistaken(path, FileKind::SavedWar).unwrap_or(Failure::of_save(path, &error)))
}

/// The first of `battle-1.json`, `battle-2.json` and so on that is free.
pub fn unused_name(stem: &str) -> PathBuf {
    let mut names = (1_u32..).map(|number| PathBuf::from(format!("{stem}-{number}.json")));
    names.find(|path| !path.exists()).unwrap_or_default()
}

/// What to do with a sound file of another kind. Any other is left to its reader, who knows what is wrong with it.
fn mistaken(name: &Path, wanted: FileKind) -> Option<Failure> {
    let (file, found) = (for_the_shell(name.display()), kind(name).filter(|&found| found != wanted)?);
    let advice = match found {
        FileKind::Scenario if !name.is_file() || Scenario::load(name).is_ok() => {
            format!("`play {file} --save FILE` fights its battle")
        }
        FileKind::Campaign => format!("start it with `campaign new {file}`, or try `campaign auto {file}`"),
        FileKind::Army => "the planner loads it into a side of a scenario".into(),
        FileKind::SavedGame if Game::load(name).is_ok() => {
            format!("`play {file}` resumes it, and `campaign record SAVE {file}` gives a campaign its result")
        }
        FileKind::SavedWar => {
            format!("`campaign status {file}` tells its story, and `campaign next {file} -o FILE` writes its battle")
        }
        _ => return None,
    };
    Some(Failure::Refused(format!("{} is {}, not {}; {advice}", name.display(), noun(found), noun(wanted))))
}

fn noun(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Army => "an army",
        FileKind::Campaign => "a campaign",
        FileKind::SavedGame => "a saved game",
        FileKind::SavedWar => "a saved campaign",
        _ => "a scenario",
    }
}

fn warn(warnings: &[Problem]) {
    warnings.iter().for_each(|warning| output::remark(&format!("warning: {warning}")));
}

fn is_missing(name: &Path) -> bool {
    matches!(name.try_exists(), Ok(false))
}

fn unknown_scenario(name: &Path) -> Failure {
    let ids: Vec<_> = Shipped::all().into_iter().map(Shipped::id).collect();
    // They are too many to list, so a bare word gets the nearest however far it is.
    let least = if name.file_stem() == Some(name.as_os_str()) { 0.0 } else { ALIKE };
    let advice = meant(name, &ids, least).unwrap_or_default();
    Failure::Refused(format!("there is no file or shipped scenario \"{}\"{advice}", name.display()))
}

fn unknown_campaign(name: &Path) -> Failure {
    let ids: Vec<_> = ShippedCampaign::all().into_iter().map(ShippedCampaign::id).collect();
    let advice = meant(name, &ids, ALIKE).unwrap_or_else(|| format!("; choose a file, {}", either(&ids)));
    Failure::Refused(format!("there is no file or shipped campaign \"{}\"{advice}", name.display()))
}

fn meant(name: &Path, ids: &[&str], least_likeness: f64) -> Option<String> {
    let stem = name.file_stem().unwrap_or_default();
    let file = ["toml", "json"].into_iter().map(|ending| name.with_extension(ending)).find(|file| file.is_file());
    match (file, nearest(&stem.to_string_lossy(), ids)) {
        (Some(file), _) => Some(format!("; did you mean \"{}\"?", file.display())),
        (None, Some((id, likeness))) if likeness >= least_likeness => Some(format!("; did you mean \"{id}\"?")),
        _ => None,
    }
}
