//! Where a game is saved, and when.

use std::path::{Path, PathBuf};

use sandtable_rules::{FileKind, Game};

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
            Err(failure) => output::remark(&failure.to_string()),
        }
    }

    /// The `save [FILE]` command. Gives the file that it wrote.
    pub fn save(&mut self, game: &Game, path: Option<PathBuf>) -> Result<PathBuf, Failure> {
        let path = path.or_else(|| self.usual.clone()).unwrap_or_else(|| open::unused_name("battle"));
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

/// A slip such as `--save ford.toml` must not cost the player his scenario, nor `--save war.json` his campaign.
fn write(game: &Game, path: &Path) -> Result<(), Failure> {
    if path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) && FileKind::of(path) != FileKind::SavedGame {
        return Err(Failure::Refused(format!("{} is not a saved game, so it is left as it is", path.display())));
    }
    game.save(path).map_err(|error| Failure::of_save(path, &error))
}
