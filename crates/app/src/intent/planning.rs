//! Opening the planner, saving from it, and going from it to a game and back.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sandtable_rules::internal::{Draft, Import};
use sandtable_rules::{RuleBook, Scenario, ScenarioError};

use super::{Desk, Edit, Intent};
use crate::planner::{Keeper, Planner, Tool};
use crate::storage::{Filing, Slot, file_name};
use crate::ui::{Dialog, FileWanted, Undertaking};

/// The scenario, or what is wrong with it.
pub(super) fn playable(draft: &Draft) -> Result<Arc<Scenario>, String> {
    draft.scenario().map_err(|error| causes(&error))
}

fn causes(error: &ScenarioError) -> String {
    error.problems.iter().map(|problem| format!("• {}\n", problem.cause)).collect()
}

impl Desk<'_, '_> {
    /// The planner, if it is on the screen.
    pub(super) fn planning(&mut self) -> Option<&mut Planner> {
        self.planner.as_deref_mut().filter(|planner| planner.is_on_show)
    }

    /// `file`: where it was read from, if it was.
    pub(super) fn plan(&mut self, draft: Draft, file: Option<PathBuf>) {
        let fresh = || Filing::fresh(&self.folders, Slot::Draft);
        let filing = file.map_or_else(fresh, |file| Filing::of(file, &self.folders, Slot::Draft));
        self.clear_the_desk(Filing::default());
        self.commands.insert_resource(Planner::new(draft.clone(), Keeper::new(filing, &draft)));
    }

    pub(super) fn import(&mut self, file: &Path, rules: &'static RuleBook) {
        let opened = Import::read(file, rules).map_err(|error| error.to_string()).and_then(|import| {
            Ok((Draft::parse("the map", &import.text).map_err(|error| error.to_string())?, import.unmapped))
        });
        match opened {
            Ok((draft, unmapped)) => {
                self.plan(draft, None);
                if !unmapped.is_empty() {
                    let lines: String = unmapped.iter().map(|line| format!("• {line}\n")).collect();
                    let text = format!("{lines}\nThis list is also at the foot of the scenario's file.");
                    self.dialogs.open(Dialog::message("What did not carry over exactly", text));
                }
            }
            Err(cause) => self.dialogs.open(Dialog::message("That map cannot be imported", cause)),
        }
    }

    /// With the pieces where the phase on show has them. The planner waits behind the game.
    pub(super) fn play_from_here(&mut self) {
        let Some(planner) = self.planning() else { return };
        let draft = planner.draft().advanced(planner.phases_done()).map_err(|error| causes(&error));
        match draft.and_then(|draft| playable(&draft)) {
            Ok(scenario) => {
                (planner.is_on_show, planner.is_animating) = (false, false);
                planner.take(Tool::Select);
                planner.trial.stop();
                self.leave_the_field();
                self.menu.setup = Some(self.setup_for(Undertaking::Battle(scenario)));
            }
            Err(cause) => self.dialogs.open(Dialog::message("It cannot be played yet", cause)),
        }
    }

    pub(super) fn return_to_the_planner(&mut self) {
        self.leave_the_field();
        self.menu.setup = None;
        self.planner.iter_mut().for_each(|planner| planner.is_on_show = true);
    }

    pub(super) fn browse_house_rules(&mut self) {
        let (title, folder) = ("Choose a file of house rules", self.folders.scenarios.clone());
        self.dialogs
            .ask_what_to_open(FileWanted { title, folder, then: |file| Edit::Follow(file).into() }, &self.folders);
    }

    pub(super) fn browse_armies(&mut self, to_save: bool) {
        let (Some(planner), folder) = (self.planner.as_deref(), self.folders.armies.clone()) else { return };
        if to_save {
            let wanted = FileWanted { title: "Save the army", folder, then: |file| Edit::SaveArmy(file).into() };
            let name = file_name(&planner.sketch().sides[planner.side].name);
            self.dialogs.ask_where_to_save(wanted, (&name, "toml"), &self.folders);
        } else {
            let wanted = FileWanted { title: "Choose an army", folder, then: |file| Edit::TakeArmy(file).into() };
            self.dialogs.ask_what_to_open(wanted, &self.folders);
        }
    }

    /// To its own file, unless it has none or `asks`.
    pub(super) fn save_the_draft(&mut self, asks: bool) {
        let Some(planner) = self.planner.as_deref() else { return };
        let last = planner.keeper.filing.file.clone();
        if let Some(file) = last.clone().filter(|_| !asks) {
            if !planner.keeper.is_overtaken() {
                return self.save_the_draft_to(&file);
            }
            let text = format!("{} has been changed by another program since it was opened here.", file.display());
            let then = Box::new(Intent::SaveTheDraftTo(file));
            return self.dialogs.open(Dialog::Confirm { title: "Replace the file?", text, yes: "Replace it", then });
        }
        let folder = last.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir());
        let folder = folder.unwrap_or(&self.folders.scenarios).to_owned();
        let wanted = FileWanted { title: "Save the scenario", folder, then: Intent::SaveTheDraftTo };
        self.dialogs.ask_where_to_save(wanted, (&file_name(&planner.sketch().title), "toml"), &self.folders);
    }

    pub(super) fn save_the_draft_to(&mut self, file: &Path) {
        let Some(planner) = self.planner.as_deref_mut() else { return };
        let draft = planner.draft().clone();
        match planner.keeper.save(&draft, file) {
            Ok(remarks) => {
                planner.notice = Some(format!("Saved as {}.", file.file_name().unwrap_or_default().display()));
                if !remarks.is_empty() {
                    self.dialogs.open(Dialog::message("Its house rules", remarks.join(" ")));
                }
            }
            Err(error) => {
                let text = format!("{} cannot be written: {error}.", file.display());
                self.dialogs.open(Dialog::message("It was not saved", text));
            }
        }
    }
}
