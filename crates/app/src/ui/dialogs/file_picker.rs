//! Choosing a file to open or save to.

use std::path::Path;

use bevy_egui::egui::{self, Align2};
use egui_file_dialog::{DialogMode, DialogState, FileDialog};

use super::Dialogs;
use crate::intent::{Destination, Intent};
use crate::storage::Folders;
use crate::ui::Studio;

pub(super) struct FilePicker(Box<FileDialog>);

impl Dialogs {
    pub fn ask_what_to_open(&mut self, folders: &Folders) {
        let mut dialog = dialog("Open a save, a scenario or a campaign", &folders.saves, folders);
        dialog.pick_file();
        self.picker = Some(FilePicker(Box::new(dialog)));
    }

    /// `last`: where it was last saved, if it has been.
    pub fn ask_where_to_save(&mut self, folders: &Folders, name: &str, last: Option<&Path>) {
        let folder = last.and_then(Path::parent).filter(|folder| folder.is_dir());
        let mut dialog = dialog("Save", folder.unwrap_or(&folders.saves), folders)
            .add_save_extension("Sandtable save", "json")
            .default_save_extension("Sandtable save")
            .default_file_name(&format!("{name}.json"));
        dialog.save_file();
        self.picker = Some(FilePicker(Box::new(dialog)));
    }
}

fn dialog(title: &str, start: &Path, folders: &Folders) -> FileDialog {
    // If the folder cannot be made, the picker says so and another can be chosen.
    std::fs::create_dir_all(&folders.saves).ok();
    FileDialog::new()
        .title(title)
        .initial_directory(start.into())
        .add_quick_access("Sandtable", |places| {
            places.add_path("Saves", &folders.saves);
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
        self.0.update(context);
        match (self.0.take_picked(), self.0.mode()) {
            (Some(file), DialogMode::SaveFile) => studio.emit(Intent::SaveTo(file)),
            (Some(file), _) => studio.emit(Destination::File(file)),
            (None, _) => {}
        }
        matches!(self.0.state(), DialogState::Open)
    }
}
