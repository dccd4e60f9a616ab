//! What the client keeps on disk: settings, autosaves and saves.

mod autosave;
mod recent;
mod settings;

use std::path::PathBuf;

use bevy::prelude::*;
use directories::ProjectDirs;

pub use autosave::Autosaves;
pub use recent::Recent;
pub use settings::{Pace, Settings};

use crate::ui::{Dialog, Dialogs};

pub fn plugin(app: &mut App) {
    app.insert_resource(Folders::of_this_user()).init_resource::<Settings>().add_systems(PreStartup, read_settings);
}

/// The platform's places for this program's files.
#[derive(Resource, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub saves: PathBuf,
    pub autosaves: Autosaves,
}

impl Folders {
    pub fn recent_saves(&self, count: usize) -> Vec<Recent> {
        recent::newest_first(&self.saves).into_iter().take(count).map(Recent::of).collect()
    }

    /// A user without a home folder gets a folder in the current one.
    fn of_this_user() -> Self {
        let folders = ProjectDirs::from("", "", "Sandtable");
        let folder = |of: fn(&ProjectDirs) -> &std::path::Path| {
            folders.as_ref().map_or(".sandtable".into(), |folders| of(folders).to_owned())
        };
        let (config, data): (PathBuf, PathBuf) = (folder(ProjectDirs::config_dir), folder(ProjectDirs::data_dir));
        Self {
            settings: config.join("settings.toml"),
            saves: data.join("saves"),
            autosaves: Autosaves::in_folder(data.join("autosaves")),
        }
    }
}

fn read_settings(folders: Res<Folders>, mut settings: ResMut<Settings>, mut dialogs: ResMut<Dialogs>) {
    match Settings::read(&folders.settings) {
        Ok(read) => *settings = read,
        Err(cause) => dialogs.open(Dialog::message(
            "The settings cannot be read",
            format!(
                "{}: {cause}\n\nThe defaults are in use. Changing a setting keeps that file as settings.old.",
                folders.settings.display()
            ),
        )),
    }
}
