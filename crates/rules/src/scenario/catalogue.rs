//! The scenarios that come with the program.

use std::sync::Arc;

use include_dir::{Dir, File, include_dir};

use crate::{RuleBook, Scenario};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../scenarios");

/// A scenario that comes with the program.
#[derive(Clone, Copy, Debug)]
pub struct Shipped {
    id: &'static str,
    text: &'static str,
}

impl Shipped {
    /// By rule set, and within one in the order to play them: a file is named `<order>-<id>.toml`.
    pub fn all() -> Vec<Self> {
        RuleBook::all().iter().flat_map(|rules| shipped_in(rules.id)).map(|(id, text)| Self { id, text }).collect()
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|shipped| crate::alike(shipped.id, id))
    }

    pub fn id(self) -> &'static str {
        self.id
    }

    pub fn scenario(self) -> Arc<Scenario> {
        Scenario::parse(self.id, self.text).expect("the tests read every shipped scenario")
    }
}

/// The id and the text of each file in a folder of `scenarios/`.
pub(crate) fn shipped_in(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let read = |file: &'static File| {
        let (_, id) = file.path().file_name()?.to_str()?.strip_suffix(".toml")?.split_once('-')?;
        Some((id, file.contents_utf8()?))
    };
    FOLDER.get_dir(folder).into_iter().flat_map(Dir::files).filter_map(read)
}
