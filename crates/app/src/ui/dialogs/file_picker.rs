//! Choosing a file to open or save to.

use std::path::PathBuf;

use bevy_egui::egui::{self, Align2, LayerId, Order};
use egui_file_dialog::{DialogState, FileDialog};

use super::Dialogs;
use crate::intent::Intent;
use crate::storage::Folders;
use crate::ui::Studio;

const ID: &str = "file picker";

pub(super) struct FilePicker(Box<FileDialog>, fn(PathBuf) -> Intent);

/// What a file is to be chosen for.
pub struct FileWanted {
    pub title: &'static str,
    /// Where to start looking.
    pub folder: PathBuf,
    pub then: fn(PathBuf) -> Intent,
}

impl Dialogs {
    pub fn ask_what_to_open(&mut self, wanted: FileWanted, folders: &Folders) {
        let mut dialog = dialog(&wanted, folders);
        dialog.pick_file();
        self.picker = Some(FilePicker(Box::new(dialog), wanted.then));
    }

    pub fn ask_where_to_save(&mut self, wanted: FileWanted, (name, extension): (&str, &str), folders: &Folders) {
        let kind = format!("{} file", extension.to_uppercase());
        let mut dialog = dialog(&wanted, folders)
            .add_save_extension(&kind, extension)
            .default_save_extension(&kind)
            .default_file_name(&format!("{name}.{extension}"));
        dialog.save_file();
        self.picker = Some(FilePicker(Box::new(dialog), wanted.then));
    }
}

fn dialog(wanted: &FileWanted, folders: &Folders) -> FileDialog {
    // If a folder cannot be made, the picker says so and another can be chosen.
    for folder in [&wanted.folder, &folders.saves, &folders.scenarios] {
        std::fs::create_dir_all(folder).ok();
    }
    FileDialog::new()
        .id(ID)
        .title(wanted.title)
        .initial_directory(wanted.folder.clone())
        .add_quick_access("Sandtable", |places| {
            places.add_path("Saves", &folders.saves);
            places.add_path("Scenarios", &folders.scenarios);
            places.add_path("Autosaves", folders.autosaves.folder());
        })
        .anchor(Align2::CENTER_CENTER, [0.0, 0.0])
        .default_size([820.0, 420.0])
        .show_devices(false)
        .show_menu_button(false)
        .show_forward_button(false)
        .show_back_button(false)
        .resizable(false)
}

impl FilePicker {
    /// False once it has closed.
    pub(super) fn show(&mut self, context: &egui::Context, studio: &mut Studio) -> bool {
        // Left to the dialog, the first Esc would only take the cursor out of the file's name.
        if context.input(|input| input.key_pressed(egui::Key::Escape)) {
            return false;
        }
        // Tab would otherwise reach the buttons behind it.
        context.memory_mut(|memory| memory.set_modal_layer(LayerId::new(Order::Middle, ID.into())));
        self.0.update(context);
        studio.intents.extend(self.0.take_picked().map(self.1));
        matches!(self.0.state(), DialogState::Open)
    }
}
