//! What the player is offered when a file cannot be opened.

use std::path::PathBuf;

use sandtable_rules::internal::Draft;

use super::{Desk, Destination};
use crate::storage::{Fallback, Recent, restore_autosave};
use crate::ui::Dialog;

impl Desk<'_, '_> {
    /// For an autosave there is the one before. Any other file can be mended in the planner, or else in a text editor.
    pub(super) fn cannot_open(&mut self, file: PathBuf, cause: &str) {
        let name = file.file_name().unwrap_or_default().display().to_string();
        let cause = cause.replace(&file.display().to_string(), &name);
        let offer = |what: &str, Recent { title, progress, particulars, .. }: &Recent, then| {
            let text = format!("{cause}\n\n{what}\n{title} · {progress} · {particulars}");
            ("That autosave cannot be opened", text, "Open the one before", then)
        };
        let (title, text, yes, then) = match self.folders.autosaves.fallback(&file) {
            Some(Fallback::Spare(spare)) => offer("The one before it is whole:", &spare, Destination::Spare(file)),
            Some(Fallback::Other(other)) => {
                let then = Destination::File(other.path.clone());
                offer("It has no earlier copy. The autosave before it is of something else:", &other, then)
            }
            None if Draft::load(&file).is_ok() => {
                ("That scenario cannot be played yet", cause, "Mend it in the planner", Destination::Edit(file))
            }
            None => ("That file cannot be opened", cause, "Try again", Destination::File(file)),
        };
        self.dialogs.open(Dialog::Confirm { title, text, yes, then: Box::new(then.into()) });
    }

    pub(super) fn open_the_spare(&mut self, slot: PathBuf) {
        match restore_autosave(&slot) {
            Ok(()) => self.go_to(Destination::File(slot)),
            Err(error) => {
                let text = format!(
                    "{} cannot be written: {error}. The one before lies beside it, and Open a file will read it.",
                    slot.display()
                );
                self.dialogs.open(Dialog::message("It was not put back", text));
            }
        }
    }
}
