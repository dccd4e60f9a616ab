//! The saved game: one self-contained JSON file.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::overrule::with_additions;
use super::{Entry, Game, Seat, rerun, write_atomically};
use crate::battle::Position;
use crate::limits::{LARGEST_SAVE, SAVED_VALUES, json_fault, read_up_to, too_large};
use crate::scenario::decode;
use crate::{Battle, BySide, RuleBook, Scenario};

pub(crate) const FORMAT: u64 = 1;
const SEAL: &str = "seal";

#[derive(Serialize, Deserialize)]
struct Save {
    format: u64,
    rules: String,
    revision: u32,
    /// The scenario file's whole text.
    scenario: String,
    players: BySide<Seat>,
    /// Text, because many JSON tools round numbers this large.
    seed: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    umpired: bool,
    position: Position,
    checksum: String,
    record: Vec<Entry>,
}

/// Why a game could not be saved, loaded or verified.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    #[error("cannot be read: {0}")]
    Read(std::io::Error),
    #[error("cannot be written: {0}")]
    Write(std::io::Error),
    #[error("is not a saved game")]
    NotASave,
    #[error("is a saved campaign, not a single battle")]
    Campaign,
    #[error("is a saved battle, not a campaign")]
    #[doc(hidden)]
    Battle,
    #[error("is in format {0}, from a newer Sandtable; this one reads format {FORMAT}")]
    Newer(u64),
    #[error("is from a newer Sandtable, with revision {revision} of {rules}; this one has revision {known}")]
    #[non_exhaustive]
    NewerRules { rules: &'static str, revision: u64, known: u32 },
    #[error("is damaged: {0}")]
    Damaged(String),
}

/// What [`Game::verify`] could check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verified {
    /// Playing the record again reaches the stored position.
    Replayed,
    /// It was played under another revision of the rules, so only its checksums were checked.
    OtherRevision,
}

/// The CRC-32 of a value's compact JSON with its keys sorted, so that reformatting a file does not change it.
pub(crate) fn checksum(value: &mut Value) -> String {
    value.sort_all_objects();
    format!("{:08x}", crc32fast::hash(value.to_string().as_bytes()))
}

/// As a save has it: with `180` for `180.0`, since other JSON tools would write it so, and break the checksums.
pub(crate) fn stored(data: impl Serialize) -> Value {
    fn drop_points(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(drop_points),
            Value::Object(keys) => keys.values_mut().for_each(drop_points),
            _ if let Some(whole) = value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0) => {
                *value = (whole as i64).into();
            }
            _ => {}
        }
    }
    let mut value = serde_json::to_value(data).expect("a save is plain data");
    drop_points(&mut value);
    value
}

pub(crate) fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

impl Game {
    /// The text of a save.
    pub fn to_json(&self) -> String {
        seal(self.to_value())
    }

    pub(crate) fn to_value(&self) -> Value {
        let position = Position::of(&self.battle);
        stored(Save {
            format: FORMAT,
            rules: self.scenario().rules.id.into(),
            revision: self.revision,
            scenario: self.scenario().source.clone(),
            players: self.seats.clone(),
            seed: self.seed.to_string(),
            umpired: self.is_umpired,
            checksum: position.checksum(),
            position,
            record: self.record.clone(),
        })
    }

    /// Reads the stored position. If today's rules do not lead there from the start, undo goes no further back.
    pub fn from_json(text: &str) -> Result<Self, SaveError> {
        let value = unseal(text)?;
        if value["campaign"].is_null() { Self::from_value(value) } else { Err(SaveError::Campaign) }
    }

    pub(crate) fn from_value(value: Value) -> Result<Self, SaveError> {
        // Of the position as it is stored, to which a later release may add.
        let sum = checksum(&mut value["position"].clone());
        let save: Save = serde_json::from_value(value).map_err(damaged)?;
        if sum != save.checksum {
            return Err(damaged("its position does not match its checksum"));
        }
        let scenario = Scenario::parse("its scenario", &save.scenario).map_err(damaged)?;
        let scenario = with_additions(scenario, &save.record).map_err(damaged)?;
        if !save.record.iter().flat_map(|entry| &entry.events).all(|event| event.fits(&scenario)) {
            return Err(damaged("its record names something that is not in its scenario"));
        }
        let battle = save.position.restore(Arc::clone(&scenario)).map_err(damaged)?;
        let mut game = Self {
            origin: (battle.clone(), save.record.len()),
            battle,
            seats: save.players,
            seed: save.seed.parse().map_err(|_| damaged("its seed is not a number"))?,
            record: save.record,
            revision: save.revision,
            is_umpired: save.umpired,
        };
        // The seal has ruled out an accident, so a record that does not replay must not cost the player his battle.
        if matches!(game.verify(), Ok(Verified::Replayed)) {
            game.origin = (Battle::new(Arc::clone(scenario.as_written())), 0);
        }
        Ok(game)
    }

    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        write_save(path, &self.to_json())
    }

    /// Never changes the file.
    pub fn load(path: &Path) -> Result<Self, SaveError> {
        Self::from_json(&read_save(path)?)
    }

    /// Whether a file should be opened as a save and not as a scenario: by its extension, or its first character.
    #[doc(hidden)]
    pub fn is_save(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
            || read_up_to(path, LARGEST_SAVE).is_ok_and(|bytes| decode(&bytes).trim_start().starts_with('{'))
    }

    /// Plays the record again from the start, if today's rules are those that it was played under.
    pub fn verify(&self) -> Result<Verified, SaveError> {
        if self.revision != self.scenario().rules.revision {
            return Ok(Verified::OtherRevision);
        }
        match rerun(Battle::new(Arc::clone(self.scenario().as_written())), &self.record) {
            Ok(battle) if battle == self.battle => Ok(Verified::Replayed),
            Ok(_) => Err(damaged("its record does not lead to its position")),
            Err(index) => {
                Err(damaged(format!("action {}, \"{}\", cannot be played", index + 1, self.record[index].action)))
            }
        }
    }
}

fn within_the_limit(bytes: &[u8]) -> std::io::Result<()> {
    let refusal = |cause: String| Err(std::io::Error::new(std::io::ErrorKind::FileTooLarge, cause));
    if bytes.len() > LARGEST_SAVE {
        refusal(too_large(LARGEST_SAVE, "a save"))
    } else if bytes.iter().filter(|byte| b"[{,".contains(byte)).count() > SAVED_VALUES.0 {
        refusal(SAVED_VALUES.refusal())
    } else {
        Ok(())
    }
}

pub(crate) fn read_save(path: &Path) -> Result<String, SaveError> {
    let bytes = read_up_to(path, LARGEST_SAVE).map_err(SaveError::Read)?;
    within_the_limit(&bytes).map(|()| decode(&bytes)).map_err(SaveError::Read)
}

/// One that would not open again does not take the place of one that does.
pub(crate) fn write_save(path: &Path, text: &str) -> Result<(), SaveError> {
    within_the_limit(text.as_bytes()).and_then(|()| write_atomically(path, text.as_bytes())).map_err(SaveError::Write)
}

/// The text of a save with these contents.
pub(crate) fn seal(mut value: Value) -> String {
    value[SEAL] = checksum(&mut value.clone()).into();
    format!("{value}\n")
}

/// The save's contents, once its format is known and its seal shows that nothing in it has changed.
pub(crate) fn unseal(text: &str) -> Result<Value, SaveError> {
    within_the_limit(text.as_bytes()).map_err(SaveError::Read)?;
    if !text.trim_start().starts_with('{') {
        return Err(if text.trim().is_empty() { damaged("the file is empty") } else { SaveError::NotASave });
    }
    let mut value: Value = serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { damaged("the file is cut short") } else { damaged(json_fault(&error)) })?;
    let seal = value.as_object_mut().and_then(|object| object.remove(SEAL));
    let is_whole = seal == Some(checksum(&mut value).into());
    match value["format"].as_u64() {
        Some(format) if format > FORMAT => Err(SaveError::Newer(format)),
        _ if seal.is_none() && value["position"].is_null() && value["history"].is_null() => Err(SaveError::NotASave),
        _ if !is_whole => Err(damaged("its contents do not match their checksum")),
        _ => newer_rules(&value).or_else(|| newer_rules(&value["game"])).map_or(Ok(value), Err),
    }
}

/// To play on would bring back a rule that has since been corrected.
fn newer_rules(game: &Value) -> Option<SaveError> {
    let (rules, revision) =
        (RuleBook::all().iter().find(|rules| game["rules"] == rules.id)?, game["revision"].as_u64()?);
    (revision > rules.revision.into()).then_some(SaveError::NewerRules {
        rules: rules.title,
        revision,
        known: rules.revision,
    })
}
