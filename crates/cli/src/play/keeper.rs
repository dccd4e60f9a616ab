//! Where a game is saved, and when.

use std::path::{Path, PathBuf};

use sandtable_rules::internal::{FileKind, write_atomically};
use sandtable_rules::{Game, SaveError, Seat};

use crate::files::are_one;
use crate::{Failure, open, output};

pub struct Keeper {
    /// The file of `--save`, which is kept up to date.
    kept: Option<PathBuf>,
    /// Where a bare `save` writes: the file last saved or resumed.
    usual: Option<PathBuf>,
    /// The game as it was last written to any file, or as it began.
    written: Stamp,
    /// The game as the kept file has it.
    kept_at: Stamp,
}

/// Tells one moment of a game from another, also after an undo.
type Stamp = (usize, String);

fn stamp(game: &Game) -> Stamp {
    (game.record().len(), game.battle().checksum())
}

impl Keeper {
    /// Writes the kept file at once, so that a bad path is known before any play is at stake.
    pub fn new(game: &Game, kept: Option<PathBuf>, resumed: Option<PathBuf>) -> Result<Self, Failure> {
        if let Some(path) = &kept {
            make_way(game, path, resumed.as_deref())?;
            write(game, path)?;
        }
        Ok(Self { usual: kept.clone().or(resumed), kept, written: stamp(game), kept_at: stamp(game) })
    }

    /// Brings the kept file up to date. If that fails the game goes on, and can be saved somewhere else.
    pub fn keep(&mut self, game: &Game) {
        let Some(path) = self.kept.as_ref().filter(|_| self.kept_at != stamp(game)) else { return };
        self.kept_at = stamp(game);
        match write(game, path) {
            Ok(()) => self.written = stamp(game),
            Err(failure) => output::remark(&format!("{failure}. Type save and another file's name to keep the game.")),
        }
    }

    /// The `save [FILE]` command. Gives the file that it wrote.
    pub fn save(&mut self, game: &Game, path: Option<PathBuf>) -> Result<PathBuf, Failure> {
        let path = path.or_else(|| self.usual.clone()).unwrap_or_else(|| open::unused_name("battle"));
        if !self.kept.as_ref().is_some_and(|kept| are_one(kept, &path)) {
            make_way(game, &path, self.usual.as_deref())?;
        }
        write(game, &path)?;
        (self.usual, self.written) = (Some(path.clone()), stamp(game));
        Ok(path)
    }

    pub fn has_unsaved(&self, game: &Game) -> bool {
        self.written != stamp(game)
    }

    pub fn finish(&self, game: &Game) -> Result<(), Failure> {
        let Some(path) = &self.kept else { return Ok(()) };
        write(game, path)?;
        output::remark(&format!("Saved to {}.", path.display()));
        Ok(())
    }
}

fn write(game: &Game, path: &Path) -> Result<(), Failure> {
    game.save(path).map_err(|error| Failure::of_save(path, &error))
}

/// A slip such as `--save ford.toml` must not cost the player his scenario, nor last week's command his
/// battle. `own` is the file that this game came from, or was last saved to.
fn make_way(game: &Game, path: &Path, own: Option<&Path>) -> Result<(), Failure> {
    if !path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) || own.is_some_and(|own| are_one(own, path))
    {
        return Ok(());
    }
    match (FileKind::of(path), Game::load(path)) {
        (_, Ok(old)) if !would_be_missed(&old, game) => Ok(()),
        (_, Ok(_)) => set_aside(path, "another battle"),
        (FileKind::SavedGame, Err(SaveError::Damaged(_))) => set_aside(path, "a damaged save"),
        (_, Err(error @ (SaveError::Newer(_) | SaveError::NewerRules { .. } | SaveError::Read(_)))) => {
            Err(Failure::of_save(path, &error))
        }
        _ => Err(Failure::Refused(format!("{} is not a saved game, so it is left as it is", path.display()))),
    }
}

/// A person has played in it, and the new game does not go on from it.
fn would_be_missed(old: &Game, new: &Game) -> bool {
    let is_attended = old.is_umpired() || old.seats().0.iter().any(Seat::is_human);
    let goes_on = old.scenario().source == new.scenario().source && new.record().starts_with(old.record());
    is_attended && !goes_on && !old.record().is_empty()
}

fn set_aside(path: &Path, what: &str) -> Result<(), Failure> {
    let copy = open::unused_name(&format!("{}-old", path.with_extension("").display()));
    let copied = std::fs::read(path).and_then(|bytes| write_atomically(&copy, &bytes));
    copied.map_err(|error| Failure::of_save(&copy, &SaveError::Write(error)))?;
    output::remark(&format!("warning: {} held {what}, which is kept as {}", path.display(), copy.display()));
    Ok(())
}
