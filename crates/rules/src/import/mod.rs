//! Scenarios from the Memoir '44 editor's `.m44` files, which are JSON.

mod board;
mod forces;
mod ground;
mod loose;
mod medals;
mod notes;
mod places;
mod story;
mod tiles;
mod vocabulary;

use std::path::Path;

use serde_json::Value;
pub(crate) use vocabulary::{Arm, Equivalents, Landform, Likeness, StandIn};

use self::board::Board;
use self::forces::Parade;
use self::ground::{Ground, Survey};
use self::loose::Loose;
use self::notes::Notes;
use crate::generator::{Typescript, gridded};
use crate::limits::{LARGEST_MAP, json_fault, read_up_to, too_large};
use crate::scenario::decode;
use crate::{Draft, RuleBook};

/// Another game's map, as a scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// The scenario file. It always opens as a [`Draft`].
    pub text: String,
    /// What was left out, changed or added: a line for each kind of thing, with its cells.
    pub unmapped: Vec<String>,
    /// False if a side has no units yet.
    pub is_playable: bool,
}

/// Why a file gives no scenario.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file} cannot be imported: {cause}")]
#[non_exhaustive]
pub struct ImportError {
    pub file: String,
    pub cause: String,
}

#[doc(hidden)]
impl RuleBook {
    /// Whether an [`Import`] can be made for it.
    pub fn can_import(&self) -> bool {
        self.equivalents.is_some()
    }
}

impl Import {
    pub fn read(path: &Path, rules: &'static RuleBook) -> Result<Self, ImportError> {
        let file = path.display().to_string();
        match read_up_to(path, LARGEST_MAP) {
            Ok(bytes) => Self::from_bytes(&file, &bytes, rules),
            Err(error) => Err(ImportError { file, cause: format!("it cannot be read: {error}") }),
        }
    }

    /// `file` is what errors call the bytes, and gives its name to a map that has no title.
    pub fn from_bytes(file: &str, bytes: &[u8], rules: &'static RuleBook) -> Result<Self, ImportError> {
        let refusal = |cause| ImportError { file: file.into(), cause };
        let equivalents =
            rules.equivalents.ok_or_else(|| refusal(format!("{} is not played on hexes", rules.title)))?;
        let map = parse(bytes).map_err(refusal)?;
        let untitled = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        let (text, unmapped) = convert(Loose(&map), &untitled, rules, equivalents);
        let draft = Draft::parse("the result", &text).map_err(|error| refusal(error.to_string()))?;
        Ok(Self { text, unmapped, is_playable: draft.scenario().is_ok() })
    }
}

fn parse(bytes: &[u8]) -> Result<Value, String> {
    if bytes.len() > LARGEST_MAP {
        return Err(too_large(LARGEST_MAP, "a map"));
    }
    let text = decode(bytes);
    let map: Value = serde_json::from_str(&text).map_err(|error| match error {
        _ if text.trim().is_empty() => "it is empty".into(),
        _ if error.is_eof() => format!("it is cut short at line {}", error.line()),
        _ => format!("it is not JSON, as a .m44 file is: {}", json_fault(&error)),
    })?;
    let board = Loose(&map).get("board");
    let hexes = board.get("hexagons");
    if !board.0.is_object() {
        Err("it has no \"board\", so it is not from the Memoir '44 editor".into())
    } else if hexes.is_given() && !hexes.items().any(|hex| hex.0.is_object()) {
        Err("its \"hexagons\" are not a list of hexes".into())
    } else {
        Ok(map)
    }
}

/// The scenario's text, and the notes that it ends with.
fn convert(map: Loose, untitled: &str, rules: &'static RuleBook, equivalents: &Equivalents) -> (String, Vec<String>) {
    let (info, notes) = (map.get("game_info"), &mut Notes::default());
    let board = Board::read(map.get("board"), notes);
    let (table, survey) = (&board.table, Survey::of(&board, notes));
    let theatre = story::theatre(info, &board, &survey, notes);
    let ground = Ground::of(survey, table, (rules, equivalents), notes);
    let plots = places::plots(&board, &ground, notes);
    let units = forces::read(&board, equivalents, notes);
    let sides = forces::seating(info, &units);
    let forces = &Parade { table, ground: &ground, equivalents, sides }.forces(units, notes);
    let mut terms = medals::terms(info, &board, sides, forces, notes);
    let (story, unmapped) = (&story::story(map.get("text"), untitled, notes), notes.lines());
    terms.sections.push(notes::comment(&unmapped));
    let script = Typescript { rules: rules.id, options: &[], story, theatre, ground: gridded(table, &plots), forces };
    (script.text(&terms), unmapped)
}
