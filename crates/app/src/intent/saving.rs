//! Saving what is open, and the settings. A campaign's battle is saved within its campaign.

use std::path::{Path, PathBuf};

use sandtable_rules::SaveError;

use super::{Desk, Destination, Intent};
use crate::storage::{Settings, file_name};
use crate::ui::{Dialog, FileWanted, Shelves, Tab};

/// Files of each kind that the list to open from shows: more than there are autosaved battles.
const LISTED: usize = 25;

impl Desk<'_, '_> {
    pub(super) fn autosave_the_draft(&mut self) -> Result<(), SaveError> {
        let Some(planner) = self.planner.as_deref_mut() else { return Ok(()) };
        let draft = planner.draft().clone();
        planner.keeper.flush(&draft)
    }

    pub(super) fn autosave(&mut self) -> Result<(), SaveError> {
        self.autosave_the_draft()?;
        if self.gather() {
            self.folders.autosaves.write(&self.filing.autosave, |slot| self.write(slot))?;
            self.mark_as_saved();
        }
        Ok(())
    }

    pub(super) fn autosave_or_warn(&mut self) {
        if self.arguments.screenshot.is_none()
            && let Err(error) = self.autosave()
        {
            self.notify(format!("The autosave {error}."));
        }
    }

    pub(super) fn ask_what_to_open(&mut self) {
        let folders = &self.folders;
        let [saves, autosaves, mut scenarios] =
            [folders.recent_saves(LISTED), folders.autosaves.recent(LISTED), folders.recent_scenarios(LISTED)];
        // House rules and campaigns may be kept in the same folder.
        scenarios.retain(|scenario| scenario.is_sound);
        if saves.is_empty() && autosaves.is_empty() && scenarios.is_empty() {
            return self.obey(Intent::BrowseFiles);
        }
        self.dialogs.open(Dialog::Saves(Shelves { saves, autosaves, scenarios }));
    }

    pub(super) fn browse(&mut self, title: &'static str) {
        let is_planning = self.planning().is_some() || self.menu.tab == Tab::Planner;
        let folder = if is_planning { &self.folders.scenarios } else { &self.folders.saves }.clone();
        self.dialogs
            .ask_what_to_open(FileWanted { title, folder, then: |file| Destination::File(file).into() }, &self.folders);
    }

    pub(super) fn ask_where_to_save(&mut self) {
        let name = match (&self.headquarters, &self.session) {
            (Some(headquarters), _) => file_name(&headquarters.war().campaign().title),
            (_, Some(session)) => format!("{}, turn {}", file_name(&session.scenario().title), session.battle().turn()),
            _ => return,
        };
        let last = self.filing.file.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir());
        let wanted =
            FileWanted { title: "Save", folder: last.unwrap_or(&self.folders.saves).into(), then: Intent::SaveTo };
        self.dialogs.ask_where_to_save(wanted, (&name, "json"), &self.folders);
    }

    /// The autosave is brought up to date too, so that Continue never opens something older than the last save.
    pub(super) fn save_to(&mut self, file: PathBuf) {
        self.gather();
        if let Err(error) = self.write(&file) {
            return self.dialogs.open(Dialog::message("It was not saved", format!("{} {error}.", file.display())));
        }
        let name = file.file_name().unwrap_or_default().display().to_string();
        self.filing.file = Some(file);
        // The player has a good save, so a failed autosave loses nothing.
        self.autosave().ok();
        self.mark_as_saved();
        self.notify(format!("Saved as {name}."));
    }

    pub(super) fn configure(&mut self, settings: Settings) {
        if let Err(error) = settings.write(&self.folders.settings) {
            let text = format!(
                "{} cannot be written: {error}. The change holds until you quit.",
                self.folders.settings.display()
            );
            self.dialogs.open(Dialog::message("The settings were not saved", text));
        }
        *self.settings = settings;
    }

    /// Hands the battle on the screen to its campaign, if it has one. Says whether anything is unsaved.
    pub(super) fn gather(&mut self) -> bool {
        let changed = self.session.as_ref().filter(|session| session.is_unsaved);
        if let Some((headquarters, session)) = self.headquarters.as_mut().zip(changed) {
            headquarters.keep(session.game());
        }
        changed.is_some() || self.headquarters.as_ref().is_some_and(|headquarters| headquarters.is_unsaved)
    }

    fn write(&self, file: &Path) -> Result<(), SaveError> {
        match (&self.headquarters, &self.session) {
            (Some(headquarters), _) => headquarters.war().save(file),
            (_, Some(session)) => session.game().save(file),
            _ => Ok(()),
        }
    }

    fn mark_as_saved(&mut self) {
        self.session.iter_mut().for_each(|session| session.is_unsaved = false);
        self.headquarters.iter_mut().for_each(|headquarters| headquarters.is_unsaved = false);
    }

    fn notify(&mut self, text: String) {
        self.headquarters.iter_mut().for_each(|headquarters| headquarters.notice = Some(text.clone()));
        self.session.iter_mut().for_each(|session| session.notify(text.clone()));
    }
}
