//! What the client keeps on disk: settings, autosaves and saves.

mod autosave;
#[cfg(test)]
mod corpus;
mod naming;
mod recent;
mod settings;
mod spare;

use std::path::PathBuf;

use bevy::prelude::*;
use directories::{ProjectDirs, UserDirs};

pub use autosave::{Autosaves, Fallback, Slot};
pub use naming::file_name;
pub use recent::{Recent, progress_of};
pub use settings::{Pace, Quality, Settings};
pub use spare::{remove_autosave, restore_autosave, write_autosave};

use crate::ui::{Dialog, Dialogs};

pub fn plugin(app: &mut App) {
    app.insert_resource(Folders::of_this_user())
        .init_resource::<Settings>()
        .init_resource::<Filing>()
        .add_systems(PreStartup, read_settings);
}

/// Where the battle, campaign or draft that is open is saved.
#[derive(Resource, Debug, Default)]
pub struct Filing {
    pub autosave: PathBuf,
    /// Where the player last saved it.
    pub file: Option<PathBuf>,
}

impl Filing {
    pub fn fresh(folders: &Folders, slot: Slot) -> Self {
        Self { autosave: folders.autosaves.new_slot(slot), file: None }
    }

    /// For what was read from a file. An autosave goes on in the same one.
    pub fn of(file: PathBuf, folders: &Folders, slot: Slot) -> Self {
        if folders.autosaves.holds(&file) {
            return Self { autosave: file, file: None };
        }
        Self { file: Some(file), ..Self::fresh(folders, slot) }
    }
}

/// The platform's places for this program's files.
#[derive(Resource, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub saves: PathBuf,
    pub scenarios: PathBuf,
    pub armies: PathBuf,
    pub prints: PathBuf,
    photos: PathBuf,
    pub autosaves: Autosaves,
}

impl Folders {
    pub fn recent_saves(&self, count: usize) -> Vec<Recent> {
        recent::newest_first(&self.saves).into_iter().take(count).map(Recent::of).collect()
    }

    pub fn recent_scenarios(&self, count: usize) -> Vec<Recent> {
        recent::newest_first(&self.scenarios).into_iter().take(count).map(Recent::of).collect()
    }

    /// A name that no photo has yet. If the folder cannot be made, writing the photo says so.
    pub fn new_photo(&self, title: &str) -> PathBuf {
        std::fs::create_dir_all(&self.photos).ok();
        let numbered = |number: u32| self.photos.join(format!("{} {number}.png", file_name(title)));
        (1..).map(numbered).find(|file| !file.exists()).unwrap_or_default()
    }

    /// A user without a home folder gets a folder in the current one.
    fn of_this_user() -> Self {
        let folders = ProjectDirs::from("", "", "Sandtable");
        let folder = |of: fn(&ProjectDirs) -> &std::path::Path| {
            folders.as_ref().map_or(".sandtable".into(), |folders| of(folders).to_owned())
        };
        let (config, data): (PathBuf, PathBuf) = (folder(ProjectDirs::config_dir), folder(ProjectDirs::data_dir));
        let pictures = UserDirs::new().and_then(|user| user.picture_dir().map(PathBuf::from));
        let documents = UserDirs::new().and_then(|user| user.document_dir().map(PathBuf::from));
        Self {
            settings: config.join("settings.toml"),
            saves: data.join("saves"),
            scenarios: data.join("scenarios"),
            armies: data.join("armies"),
            prints: documents.map_or_else(|| data.join("prints"), |documents| documents.join("Sandtable")),
            photos: pictures.map_or_else(|| data.join("photos"), |pictures| pictures.join("Sandtable")),
            autosaves: Autosaves::in_folder(data.join("autosaves")),
        }
    }
}

fn read_settings(folders: Res<Folders>, mut settings: ResMut<Settings>, mut dialogs: ResMut<Dialogs>) {
    let (read, notice) = Settings::read(&folders.settings);
    *settings = read;
    if let Some(notice) = notice {
        dialogs.open(Dialog::message("The settings cannot all be read", notice));
    }
}
