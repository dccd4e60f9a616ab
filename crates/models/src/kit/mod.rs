//! The language in which models are written, which `docs/models.md` describes.

mod assembly;
mod bunting;
mod palette;
mod solid;
mod step;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use self::assembly::Assembly;
pub(crate) use self::palette::Names;
pub use self::palette::Palette;
use self::step::Step;
use crate::Mesh;

/// Files are written in hundredths of the distance between cells.
pub(crate) const UNIT: f32 = 0.01;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/models");

/// Named parts, paints and palettes. Any part can be built as a model.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kit {
    paints: Names,
    palettes: BTreeMap<String, Names>,
    parts: BTreeMap<String, Vec<Step>>,
}

/// What is wrong with a model's description, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KitError(String);

impl Kit {
    /// Everything in `assets/models/`. It is empty if a file is faulty, which [`Kit::read`] explains.
    pub fn shipped() -> &'static Kit {
        static KIT: LazyLock<Kit> = LazyLock::new(|| Kit::read().unwrap_or_default());
        &KIT
    }

    /// Reads the embedded files afresh.
    pub fn read() -> Result<Kit, KitError> {
        Kit::parse(FILES.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8())))
    }

    /// Reads files, each a name and a text. They share one set of names.
    pub fn parse<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Kit, KitError> {
        let mut kit = Kit::default();
        for (name, text) in files {
            let file = toml::from_str(text).map_err(|cause| KitError(cause.to_string()));
            file.and_then(|file| kit.take_in(file)).map_err(|error| error.within(name))?;
        }
        Ok(kit)
    }

    fn take_in(&mut self, file: Kit) -> Result<(), KitError> {
        merge(&mut self.paints, file.paints)?;
        merge(&mut self.palettes, file.palettes)?;
        merge(&mut self.parts, file.parts)
    }

    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.parts.keys().map(String::as_str)
    }

    pub fn has(&self, part: &str) -> bool {
        self.parts.contains_key(part)
    }

    /// Builds a part, in table units.
    pub fn build(&self, part: &str, palette: &Palette) -> Result<Mesh, KitError> {
        Assembly::of(self, part, palette).map(Assembly::finish)
    }
}

fn merge<T>(all: &mut BTreeMap<String, T>, more: BTreeMap<String, T>) -> Result<(), KitError> {
    more.into_iter().try_for_each(|(name, value)| match all.insert(name.clone(), value) {
        Some(_) => Err(KitError(format!("`{name}` is also in another file"))),
        None => Ok(()),
    })
}

impl KitError {
    fn within(self, place: &str) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

impl fmt::Display for KitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for KitError {}
