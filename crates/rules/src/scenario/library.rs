//! Where the files of house rules that a scenario names are found.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Table};

use super::{ScenarioError, Section, mended, open, shipped_in};
use crate::typed::{alike, composed};

/// The key that names them.
pub(crate) const SHARED: &str = "house-rules";
/// The section in which a scenario carries their text, so that a save needs no other file.
pub(crate) const COPIES: &str = "house-rules-copy";
const FOLDER: &str = "house-rules";

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    /// That of the scenario's file. Without one, no file is opened.
    pub(crate) folder: Option<PathBuf>,
    /// The name and the text of each that has been read.
    pub(crate) texts: Vec<(String, String)>,
}

impl Library {
    pub(crate) fn beside(scenario: &Path) -> Self {
        Self { folder: scenario.parent().map(PathBuf::from), texts: Vec::new() }
    }

    pub(crate) fn shipped() -> impl Iterator<Item = (&'static str, &'static str)> {
        shipped_in(FOLDER)
    }

    /// What errors call it, and its text. One that has been read stays as it was, so that a battle's rules cannot change
    /// under it. Otherwise the file comes before the scenario's copy, and a shipped one last.
    pub(super) fn find(&self, root: &Section, name: &str) -> Result<Option<(String, String)>, ScenarioError> {
        if let Some(known) = self.texts.iter().find(|known| composed(&known.0) == name) {
            return Ok(Some(known.clone()));
        }
        let shipped = || Self::shipped().find(|(id, _)| alike(id, name)).map(|(_, text)| text);
        let carried = || Some((name.into(), Self::copy(root, name).or_else(shipped)?.into()));
        self.file(name).map_or_else(|| Ok(carried()), |file| open(&file).map(Some))
    }

    /// The one that the scenario carries.
    pub(super) fn copy<'a>(root: &'a Section, name: &str) -> Option<&'a str> {
        root.value(COPIES)?.get_ref().get(name)?.get_ref().as_str()
    }

    pub(crate) fn file(&self, name: &str) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        let as_on_windows = || Path::new(&name.replace('\\', "/")).iter().try_fold(folder.clone(), entry_in_any_case);
        Some(folder.join(name)).filter(|file| file.is_file()).or_else(as_on_windows).filter(|file| file.is_file())
    }

    /// Whether a scenario here can do without a copy. A full path would not outlast its being sent to a friend.
    pub(crate) fn supplies(&self, name: &str, text: &str) -> bool {
        let is_shipped = Self::shipped().any(|(id, shipped)| alike(id, name) && shipped == text);
        is_shipped || Path::new(name).is_relative() && self.file(name).is_some()
    }

    /// Whether the folder has a file of this name that says something else.
    pub(crate) fn contradicts(&self, name: &str, text: &str) -> bool {
        self.file(name).and_then(|file| open(&file).ok()).is_some_and(|(_, other)| !other.lines().eq(text.lines()))
    }

    /// Whether the name leads both to the very same file.
    pub(crate) fn shares_with(&self, other: &Self, name: &str) -> bool {
        let [own, other] = [self, other].map(|library| library.file(name)?.canonicalize().ok());
        Path::new(name).is_absolute() || own.is_some() && own == other
    }

    /// A scenario's text with a copy of each.
    pub(crate) fn bound_into(&self, text: &str) -> String {
        let document = (!self.texts.is_empty()).then(|| mended(text).ok()?.parse::<DocumentMut>().ok()).flatten();
        let Some(mut document) = document else { return text.into() };
        let key = document.iter().map(|(key, _)| key).find(|key| alike(key, COPIES)).unwrap_or(COPIES).to_owned();
        let is_copied =
            |(name, text): &(String, String)| document.get(&key).and_then(|all| all.get(name)?.as_str()) == Some(text);
        if self.texts.iter().all(is_copied) {
            return text.into();
        }
        let mut copies = Table::from_iter(self.texts.iter().map(|(name, text)| (name.as_str(), text.as_str())));
        copies.set_position(Some(isize::MAX));
        document.insert(&key, Item::Table(copies));
        document.to_string()
    }
}

/// A scenario that was written on Windows or macOS need not have a file's capitals or accents as its folder does.
/// None if two entries would do.
fn entry_in_any_case(folder: PathBuf, name: &OsStr) -> Option<PathBuf> {
    if folder.join(name).exists() {
        return Some(folder.join(name));
    }
    let plain = |name: &OsStr| composed(&name.to_string_lossy()).to_lowercase();
    let entries = std::fs::read_dir(folder.join(".")).ok()?.flatten().map(|entry| entry.file_name());
    let [only] = entries.filter(|entry| plain(entry) == plain(name)).collect::<Vec<_>>().try_into().ok()?;
    Some(folder.join(only))
}
