//! The player's preferences.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::path::Path;

use bevy::prelude::*;
use sandtable_rules::{Reply, RuleBook, write_atomically};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

/// A key that is missing takes its default, so a file from any earlier release still opens.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    format: u32,
    pub pace: Pace,
    /// Of the 3D table.
    pub quality: Quality,
    /// Per cent.
    pub interface_scale: u16,
    pub coordinates: bool,
    pub hints: bool,
    /// Ask before ending a phase with orders unspent.
    pub confirm_forfeits: bool,
    pub undo_past_dice: bool,
    /// In hot-seat play, turn the table to face the player whose turn it is.
    pub turn_table: bool,
    /// The choices out of turn (T6) that are asked and not left to stand, each as `rules/kind`.
    ask: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            pace: Pace::Normal,
            quality: Quality::Automatic,
            interface_scale: 100,
            coordinates: true,
            hints: true,
            confirm_forfeits: true,
            undo_past_dice: false,
            turn_table: false,
            ask: BTreeSet::new(),
        }
    }
}

/// How fast events are animated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    pub const ALL: [(Self, &str); 4] =
        [(Self::Slow, "Slow"), (Self::Normal, "Normal"), (Self::Fast, "Fast"), (Self::Instant, "Instant")];

    /// None when nothing is animated.
    pub fn speed(self) -> Option<f32> {
        [Some(0.6), Some(1.0), Some(2.5), None][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    Automatic,
    Low,
    Medium,
    High,
}

impl Quality {
    pub const ALL: [(Self, &str); 4] =
        [(Self::Automatic, "Automatic"), (Self::Low, "Low"), (Self::Medium, "Medium"), (Self::High, "High")];
}

impl Settings {
    pub const SCALES: RangeInclusive<u16> = 100..=200;

    pub fn asks(&self, rules: &RuleBook, reply: &Reply) -> bool {
        self.ask.contains(&key(rules, reply))
    }

    pub fn set_asks(&mut self, rules: &RuleBook, reply: &Reply, asks: bool) {
        if asks {
            self.ask.insert(key(rules, reply));
        } else {
            self.ask.remove(&key(rules, reply));
        }
    }

    /// The defaults, if there is no file yet.
    pub fn read(path: &Path) -> Result<Self, String> {
        let text = match std::fs::read_to_string(path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Self::default());
            }
            text => text.map_err(|error| error.to_string())?,
        };
        let mut settings: Self =
            toml::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| error.to_string())?;
        if settings.format > FORMAT {
            return Err(format!("it is in format {}, from a newer Sandtable", settings.format));
        }
        settings.interface_scale = settings.interface_scale.clamp(*Self::SCALES.start(), *Self::SCALES.end());
        Ok(settings)
    }

    /// A file that cannot be read is set aside, not overwritten.
    pub fn write(&self, path: &Path) -> std::io::Result<()> {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        if Self::read(path).is_err() {
            std::fs::rename(path, path.with_extension("old"))?;
        }
        write_atomically(path, toml::to_string(self).map_err(std::io::Error::other)?.as_bytes())
    }
}

fn key(rules: &RuleBook, reply: &Reply) -> String {
    format!("{}/{}", rules.id, reply.word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_come_back_as_written_and_missing_keys_take_their_defaults() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/settings.toml");
        let mut settings = Settings { pace: Pace::Fast, ..default() };
        settings.set_asks(RuleBook::all()[0], &RuleBook::all()[0].replies[0], true);
        settings.write(&path).unwrap();
        assert_eq!(Settings::read(&path), Ok(settings));

        std::fs::write(&path, "hints = false\ninterface-scale = 0").unwrap();
        assert_eq!(Settings::read(&path), Ok(Settings { hints: false, ..default() }));
    }

    #[test]
    fn an_unreadable_file_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        std::fs::write(&path, "pace = 7").unwrap();
        assert!(Settings::read(&path).unwrap_err().contains("pace"));
        Settings::default().write(&path).unwrap();
        assert_eq!(std::fs::read_to_string(path.with_extension("old")).unwrap(), "pace = 7");
    }
}
