//! Saving a draft that names files of house rules, in a folder that may not have them.

use std::path::Path;

use super::{Draft, Part, Value};
use crate::scenario::{COPIES, Library, SHARED};

impl Draft {
    /// What to write in this file, and a sentence for each thing that the player might not expect.
    ///
    /// It takes a copy of its house rules if it is going away from them, or names them by a full path. If the folder
    /// has other rules by the same name, which would prevail, the copy takes a new name.
    pub fn text_for(&self, file: &Path) -> (String, Vec<String>) {
        let (own, there) = (&self.sketch.library, Library::beside(file));
        let (mut library, mut document, mut remarks) = (own.clone(), self.document.clone(), Vec::new());
        for (name, _) in library.texts.iter_mut().filter(|(name, text)| there.contradicts(name, text)) {
            if own.shares_with(&there, name) {
                remarks.push(format!("{name} has changed, and the scenario will follow it when it is next opened."));
                continue;
            }
            let is_free = |new: &String| there.file(new).is_none() && own.texts.iter().all(|known| known.0 != *new);
            let new = (1..).map(|number| format!("{name} (copy {number})")).find(is_free).unwrap_or_default();
            remarks.push(format!(
                "That folder has a different {name}, so the scenario keeps its own house rules, as \"{new}\"."
            ));
            let renamed = |item: &Value| match item.text() {
                Some(typed) if typed.trim() == name => new.as_str().into(),
                _ => item.clone(),
            };
            let names = document.get(Part::Top, SHARED).map(|names| names.items().iter().map(renamed).collect());
            document.set(Part::Top, SHARED, names.as_ref());
            *name = new;
        }
        // A copy that is there already is brought up to date.
        let needs_a_copy = document.has(COPIES) || library.texts.iter().any(|(name, text)| !there.supplies(name, text));
        (if needs_a_copy { library.bound_into(document.text()) } else { document.text().into() }, remarks)
    }
}
