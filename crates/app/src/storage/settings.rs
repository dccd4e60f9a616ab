//! The player's preferences.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use sandtable_rules::internal::{Filling, Preferences, Value, write_atomically};
use sandtable_rules::{Problem, Reply, RuleBook};
use serde::Serialize;

const FORMAT: u32 = 1;
/// A notice must fit the window.
const MOST_TOLD: usize = 4;
const LONGEST_TOLD: usize = 160;

/// A key that is missing takes its default, so a file from any earlier release still opens.
#[derive(Resource, Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

    /// What is sound in the file, and the defaults for the rest, with a notice for the player if anything is not.
    pub fn read(path: &Path) -> (Self, Option<String>) {
        let (file, usual) = (load(path), Self::default());
        let flag = |key, usual| file.get(key).map_or(usual, |value| *value == Value::Flag(true));
        let scale = file.get("interface-scale").and_then(Value::number);
        let asked = file.get("ask").into_iter().flat_map(Value::items).filter_map(Value::text);
        let settings = Self {
            format: FORMAT,
            pace: chosen(&Pace::ALL, file.get("pace")).unwrap_or(usual.pace),
            quality: chosen(&Quality::ALL, file.get("quality")).unwrap_or(usual.quality),
            interface_scale: scale.map_or(usual.interface_scale, |scale| scale as u16),
            coordinates: flag("coordinates", usual.coordinates),
            hints: flag("hints", usual.hints),
            confirm_forfeits: flag("confirm-forfeits", usual.confirm_forfeits),
            undo_past_dice: flag("undo-past-dice", usual.undo_past_dice),
            turn_table: flag("turn-table", usual.turn_table),
            ask: asked.map(String::from).collect(),
        };
        (settings, (!file.problems.is_empty()).then(|| notice(path, &file)))
    }

    /// A file with mistakes is first copied aside, and one from a newer release is not replaced at all.
    pub fn write(&self, path: &Path) -> std::io::Result<()> {
        let file = load(path);
        if file.is_newer {
            return Err(std::io::Error::other("it is from a newer Sandtable, so it is left as it is"));
        }
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        if !file.problems.is_empty() {
            std::fs::copy(path, aside(path))?;
        }
        write_atomically(path, toml::to_string(self).map_err(std::io::Error::other)?.as_bytes())
    }
}

fn load(path: &Path) -> Preferences {
    let words = |labels: [&str; 4]| Filling::Word(labels.map(|label| (label.to_lowercase(), label.into())).into());
    let replies = RuleBook::all().iter().flat_map(|rules| rules.replies.iter().map(|reply| key(rules, reply)));
    let flags = ["coordinates", "hints", "confirm-forfeits", "undo-past-dice", "turn-table"];
    let mut keys = vec![
        ("pace", words(Pace::ALL.map(|(_, label)| label))),
        ("quality", words(Quality::ALL.map(|(_, label)| label))),
        ("interface-scale", Filling::Number(Settings::SCALES)),
        ("ask", Filling::Words(replies.map(|key| (key, String::new())).collect())),
    ];
    keys.extend(flags.map(|key| (key, Filling::Flag)));
    Preferences::load(path, &keys)
}

fn chosen<T: Copy>(all: &[(T, &str)], value: Option<&Value>) -> Option<T> {
    all.iter().find(|(_, label)| value.is_some_and(|value| value.is(label))).map(|&(choice, _)| choice)
}

/// The first of `settings.old`, `settings.2.old` and so on that is free.
fn aside(path: &Path) -> PathBuf {
    let endings = ["old".into()].into_iter().chain((2_u32..).map(|number| format!("{number}.old")));
    endings.map(|ending: String| path.with_extension(ending)).find(|file| !file.exists()).unwrap_or_default()
}

fn notice(path: &Path, file: &Preferences) -> String {
    let tell = |problem: &Problem| {
        let line = problem.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
        let nearest = problem.nearest.as_ref().map(|word| format!("; did you mean \"{word}\"?")).unwrap_or_default();
        let cut = if problem.cause.chars().count() > LONGEST_TOLD { "…" } else { "" };
        format!("{line}{:.LONGEST_TOLD$}{cut}{nearest}\n", problem.cause)
    };
    let mut told: String = file.problems.iter().take(MOST_TOLD).map(tell).collect();
    if file.problems.len() > MOST_TOLD {
        told += &format!("And {} more.\n", file.problems.len() - MOST_TOLD);
    }
    let upshot = if file.is_newer {
        "The defaults are in use. The file is left as it is, so a change holds only until you quit.".into()
    } else {
        let used = if file.values.is_empty() { "The defaults are" } else { "Its other settings and the defaults are" };
        let copy = aside(path);
        format!(
            "{used} in use. Changing a setting keeps that file as {}.",
            copy.file_name().unwrap_or_default().display()
        )
    };
    format!("{}\n\n{told}\n{upshot}", path.display())
}

fn key(rules: &RuleBook, reply: &Reply) -> String {
    format!("{}/{}", rules.id, reply.word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_with(contents: impl AsRef<[u8]>) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        std::fs::write(&path, contents).unwrap();
        (folder, path)
    }

    #[test]
    fn every_setting_comes_back_as_written_and_no_file_gives_the_defaults() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/settings.toml");
        assert_eq!(Settings::read(&path), (Settings::default(), None));
        let mut settings = Settings {
            format: FORMAT,
            pace: Pace::Fast,
            quality: Quality::Low,
            interface_scale: 150,
            coordinates: false,
            hints: false,
            confirm_forfeits: false,
            undo_past_dice: true,
            turn_table: true,
            ask: BTreeSet::new(),
        };
        for rules in RuleBook::all() {
            rules.replies.iter().for_each(|reply| settings.set_asks(rules, reply, true));
        }
        settings.write(&path).unwrap();
        assert_eq!(Settings::read(&path), (settings, None));
    }

    #[test]
    fn a_file_from_notepad_is_read_however_it_is_typed() {
        let text = "\u{feff}Pace = ' FAST'\r\nInterface Scale = \"150\"\r\nundo_past_dice = True\r\nHINTS = 'no'";
        let (_folder, path) = file_with(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        let settings =
            Settings { pace: Pace::Fast, interface_scale: 150, undo_past_dice: true, hints: false, ..default() };
        assert_eq!(Settings::read(&path), (settings, None));
    }

    #[test]
    fn mistakes_are_told_together_and_cost_only_their_own_keys_and_each_broken_file_is_kept() {
        let text = "pace = 7\nhints = false\nqualty = 'low'\nturn-table = perhaps\n";
        let (_folder, path) = file_with(text);
        let (settings, notice) = Settings::read(&path);
        assert_eq!(settings, Settings { hints: false, ..default() });
        let notice = notice.unwrap();
        let parts = ["Line 1: ", "Line 3: ", "did you mean \"quality\"?", "Line 4: ", "as settings.old."];
        assert!(parts.iter().all(|part| notice.contains(part)), "{notice}");

        settings.write(&path).unwrap();
        assert_eq!(Settings::read(&path), (settings.clone(), None));
        std::fs::write(&path, [0, 0, 0]).unwrap();
        assert_eq!(Settings::read(&path).0, Settings::default());
        settings.write(&path).unwrap();
        let kept = ["old", "2.old"].map(|ending| std::fs::read(path.with_extension(ending)).unwrap());
        assert_eq!(kept, [text.as_bytes(), &[0, 0, 0]]);
    }

    #[test]
    fn a_file_from_a_newer_release_is_named_as_such_and_left_alone() {
        let text = "format = 2\npace = 'fast'\nweather = true";
        let (folder, path) = file_with(text);
        let (settings, notice) = Settings::read(&path);
        assert!(settings == Settings::default() && notice.unwrap().contains("newer Sandtable"));
        assert!(settings.write(&path).unwrap_err().to_string().contains("newer Sandtable"));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
