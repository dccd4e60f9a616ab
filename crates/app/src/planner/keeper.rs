//! A draft's files. Every change is autosaved at once, off the main thread, until the draft is saved under a name.

use std::io;
use std::path::Path;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task, block_on};
use sandtable_rules::internal::{Draft, write_atomically};
use sandtable_rules::{SaveError, Shipped};

use super::Planner;
use crate::idle::Awake;
use crate::storage::{Filing, remove_autosave, write_autosave};

pub struct Keeper {
    pub filing: Filing,
    /// The text in its own file or, if it has none, the text that it began with.
    saved: String,
    /// What its own file holds, which may include a copy of its house rules.
    written: String,
    /// The text that was last put on disk, in either file, or sent there.
    kept: String,
    under_way: Option<Task<Result<(), SaveError>>>,
    /// The last autosave failed.
    is_behind: bool,
}

impl Keeper {
    pub fn new(filing: Filing, draft: &Draft) -> Self {
        // One that was rolled or imported is in no file, and could not be had again.
        let is_shipped = || Shipped::all().into_iter().any(|shipped| shipped.scenario().source == draft.text());
        let is_safe = filing.file.is_some()
            || draft.sketch().pieces.is_empty() && draft.sketch().terrain.is_empty()
            || is_shipped();
        let kept = if is_safe { draft.text().into() } else { String::new() };
        Self {
            filing,
            saved: draft.text().into(),
            written: draft.text().into(),
            kept,
            under_way: None,
            is_behind: false,
        }
    }

    /// It is in a file of the player's own choosing, just as it is.
    pub fn is_saved(&self, draft: &Draft) -> bool {
        self.filing.file.is_some() && self.saved == draft.text()
    }

    /// Its own file is no longer as it was read or saved.
    pub fn is_overtaken(&self) -> bool {
        let on_disk = self.filing.file.as_ref().filter(|file| file.exists()).map(|file| Draft::load(file));
        on_disk.is_some_and(|draft| draft.map_or(true, |draft| draft.text() != self.written))
    }

    /// Waits until the draft is on disk.
    pub fn flush(&mut self, draft: &Draft) -> Result<(), SaveError> {
        self.is_behind |= self.under_way.take().is_some_and(|task| block_on(task).is_err());
        if self.is_behind || self.kept != draft.text() {
            write(&self.filing.autosave, &draft.sketch().source)?;
            (self.kept, self.is_behind) = (draft.text().into(), false);
        }
        Ok(())
    }

    /// The autosave goes, since the file is then the newer. It answers with what the player should know.
    pub fn save(&mut self, draft: &Draft, file: &Path) -> io::Result<Vec<String>> {
        let (text, remarks) = draft.text_for(file);
        write_atomically(file, text.as_bytes())?;
        self.written = text;
        self.under_way.take().map(block_on);
        if file != self.filing.autosave {
            remove_autosave(&self.filing.autosave);
        }
        (self.filing.file, self.is_behind) = (Some(file.into()), false);
        (self.saved, self.kept) = (draft.text().into(), draft.text().into());
        Ok(remarks)
    }
}

fn write(slot: &Path, text: &str) -> Result<(), SaveError> {
    write_autosave(slot, |slot| write_atomically(slot, text.as_bytes()).map_err(SaveError::Write))
}

pub(super) fn autosave(mut planner: ResMut<Planner>, mut awake: ResMut<Awake>) {
    let Planner { keeper, history, notice, .. } = planner.bypass_change_detection();
    if let Some(result) = keeper.under_way.as_mut().and_then(check_ready) {
        (keeper.under_way, keeper.is_behind) = (None, result.is_err());
        if let Err(error) = result {
            *notice = Some(format!("The autosave {error}."));
        }
    }
    if keeper.under_way.is_none() && keeper.kept != history.draft().text() {
        keeper.kept = history.draft().text().into();
        let (file, text) = (keeper.filing.autosave.clone(), history.draft().sketch().source.clone());
        keeper.under_way = Some(IoTaskPool::get().spawn(async move { write(&file, &text) }));
    }
    if keeper.under_way.is_some() {
        awake.stir();
    }
}
