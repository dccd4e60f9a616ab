//! Dialogs: a stack, of which the top one is shown and has all the input.

mod file_picker;
mod game_menu;
mod import;
mod manual;
mod print;
mod reference;
mod report;
mod result;
pub(super) mod saves;
mod settings;
mod which;

use std::path::PathBuf;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Color32, Ui};
use sandtable_rules::RuleBook;
use sandtable_rules::internal::Report;

use super::{Studio, Undertaking, seats, terms, theme, widgets};
use crate::intent::{Intent, Umpire};
use crate::session::Session;
use file_picker::FilePicker;
pub use file_picker::FileWanted;
use manual::Bookmark;
pub use result::ResultForm;
pub use saves::Shelves;
pub use which::Meaning;

#[derive(Clone, Debug)]
pub enum Dialog {
    Message {
        title: &'static str,
        text: String,
    },
    Confirm {
        title: &'static str,
        text: String,
        yes: &'static str,
        then: Box<Intent>,
    },
    Which(Vec<Meaning>),
    /// The player is leaving something that could not be autosaved.
    Unsaved {
        title: &'static str,
        text: String,
        /// To save it elsewhere, and to leave all the same.
        answers: Box<[Intent; 2]>,
    },
    Saves(Shelves),
    Manual(Bookmark),
    Settings,
    GameMenu,
    Briefing,
    Players,
    Report(Report),
    Result(ResultForm),
    Reference,
    Print,
    /// Asks which rules a map is to be imported for.
    Import(PathBuf),
}

impl Dialog {
    pub fn message(title: &'static str, text: String) -> Self {
        Self::Message { title, text }
    }

    pub fn manual() -> Self {
        Self::Manual(Bookmark::default())
    }

    /// The manual, open at a rule.
    pub fn rule(rule: &str) -> Self {
        Self::Manual(Bookmark::at_rule(rule))
    }

    /// The manual, open at a rule set's page.
    pub fn rules_of(rules: &RuleBook) -> Self {
        Self::Manual(Bookmark::at_heading(|heading| heading == rules.title))
    }

    pub fn planning() -> Self {
        Self::Manual(Bookmark::at_heading(|heading| heading == "Planning a battle"))
    }

    /// Its name, for the probe, and its width.
    fn name_and_width(&self) -> (&'static str, f32) {
        match self {
            Self::Message { .. } => ("message", 560.0),
            Self::Confirm { .. } => ("confirm", 480.0),
            Self::Which(meanings) => ("which", which::width(meanings)),
            Self::Unsaved { .. } => ("unsaved", 520.0),
            Self::Saves(_) => ("saves", 560.0),
            Self::Manual(_) => ("manual", 940.0),
            Self::Settings => ("settings", 520.0),
            Self::GameMenu => ("menu", 460.0),
            Self::Briefing => ("briefing", 620.0),
            Self::Players => ("players", 420.0),
            Self::Report(_) => ("report", 700.0),
            Self::Result(_) => ("result", 900.0),
            Self::Reference => ("reference", 760.0),
            Self::Print => ("print", 800.0),
            Self::Import(_) => ("import", 480.0),
        }
    }

    /// What Esc does, or a click beside it.
    fn dismissal(&self) -> Intent {
        match self {
            Self::Result(form) if form.is_begun() => Intent::Open(Self::Confirm {
                title: "Discard this result?",
                text: "What you have filled in has not been recorded.".into(),
                yes: "Discard it",
                then: Box::new(Intent::CloseDialog),
            }),
            _ => Intent::CloseDialog,
        }
    }

    fn show(&mut self, ui: &mut Ui, session: Option<&Session>, studio: &mut Studio) {
        let war = studio.headquarters.map(|headquarters| headquarters.war());
        let battle = session.map(|session| (Undertaking::Battle(session.scenario().clone()), session.game().seats()));
        let open = battle.or(war.map(|war| (Undertaking::Campaign(war.campaign().clone()), war.seats())));
        match (self, session) {
            (Self::Message { title, text }, _) => page(ui, title, "Close", studio, |ui, _| drop(ui.label(&*text))),
            (Self::Confirm { title, text, yes, then }, _) => confirm(ui, (title, text), yes, then, studio),
            (Self::Which(meanings), Some(session)) => which::show(ui, meanings, session, studio),
            (Self::Unsaved { title, text, answers }, _) => unsaved(ui, (title, text), answers, studio),
            (Self::Saves(shelves), _) => saves::show(ui, shelves, studio),
            (Self::Manual(bookmark), _) => manual::show(ui, bookmark, studio),
            (Self::Settings, _) => page(ui, "Settings", "Done", studio, settings::show),
            (Self::Report(report), Some(session)) => report::show(ui, report, session, studio),
            (Self::Result(form), _) if let Some(war) = war => result::show(ui, form, war, studio),
            (Self::Print, _) if let Some(printer) = studio.printer => print::show(ui, printer, studio),
            (Self::Reference, Some(session)) => {
                page(ui, "Reference sheet", "Close", studio, |ui, _| reference::show(ui, session.scenario()));
            }
            (Self::Import(file), _) => import::show(ui, file, studio),
            (Self::GameMenu, _) if open.is_some() => game_menu::show(ui, session, studio),
            (Self::Briefing, _) if let Some((undertaking, _)) = open => {
                let (title, briefing, _) = undertaking.heading();
                page(ui, title, "Close", studio, |ui, studio| {
                    widgets::prose(ui, briefing);
                    terms::show(ui, &undertaking, studio);
                });
            }
            (Self::Players, _) if let Some((undertaking, seats)) = open => {
                page(ui, "Players", "Done", studio, |ui, studio| {
                    if let Some(seats) = seats::show(ui, &undertaking, seats) {
                        studio.emit(Intent::Reseat(seats));
                    }
                    if session.is_some() && war.is_some() {
                        widgets::small(ui, "A change holds for the rest of the campaign too.");
                    }
                    let attends = session.and_then(|session| seats::umpire(ui, session.game().is_umpired()));
                    studio.intents.extend(attends.map(|is_umpired| Umpire::Attend(is_umpired).into()));
                });
            }
            _ => studio.emit(Intent::CloseDialog),
        }
    }
}

#[derive(Resource, Default)]
pub struct Dialogs {
    stack: Vec<Dialog>,
    /// It is above the stack while it is open.
    picker: Option<FilePicker>,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        self.name().is_some()
    }

    pub fn name(&self) -> Option<&'static str> {
        self.picker.as_ref().map(|_| "file").or(self.stack.last().map(|dialog| dialog.name_and_width().0))
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.picker = None;
        self.stack.push(dialog);
    }

    pub fn close(&mut self) {
        self.stack.pop();
    }

    /// A message is never taken away unread.
    pub fn close_all_but_messages(&mut self) {
        self.picker = None;
        self.stack.retain(|dialog| matches!(dialog, Dialog::Message { .. }));
    }

    pub(super) fn show(&mut self, context: &egui::Context, session: Option<&Session>, studio: &mut Studio) {
        if let Some(picker) = &mut self.picker {
            if !picker.show(context, studio) {
                self.picker = None;
            }
        } else if let Some(dialog) = self.stack.last_mut() {
            let (name, width) = dialog.name_and_width();
            let modal = egui::Modal::new(name.into())
                .area(egui::Modal::default_area(name.into()).fade_in(false))
                .frame(theme::floating().inner_margin(22));
            let shown = modal.backdrop_color(Color32::from_black_alpha(215)).show(context, |ui| {
                ui.set_width(width.min(context.content_rect().width() - 80.0));
                dialog.show(ui, session, studio);
            });
            if shown.should_close() {
                studio.emit(dialog.dismissal());
            }
        }
    }
}

/// The height that a dialog's body may take before it scrolls.
fn room(ui: &Ui) -> f32 {
    ui.ctx().content_rect().height() - 180.0
}

fn scrolling(ui: &mut Ui, body: impl FnOnce(&mut Ui)) {
    let height = room(ui);
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, body);
}

/// A title, a body and one button that closes it.
fn page(ui: &mut Ui, title: &str, close: &str, studio: &mut Studio, body: impl FnOnce(&mut Ui, &mut Studio)) {
    widgets::title(ui, title, 24.0);
    ui.add_space(4.0);
    scrolling(ui, |ui| body(ui, studio));
    if button_row(ui, |ui| widgets::primary(ui, close).clicked()) || widgets::confirmed(ui) {
        studio.emit(Intent::CloseDialog);
    }
}

fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(10.0);
    let size = egui::vec2(ui.available_width(), 32.0);
    ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(egui::Align::Center), buttons).inner
}

fn cancel(ui: &mut Ui, studio: &mut Studio) {
    if widgets::button(ui, "Cancel").clicked() {
        studio.emit(Intent::CloseDialog);
    }
}

/// Closes the dialog, then does this.
fn conclude(studio: &mut Studio, intent: impl Into<Intent>) {
    studio.emit(Intent::CloseDialog);
    studio.emit(intent);
}

fn confirm(ui: &mut Ui, (title, text): (&str, &str), yes: &str, then: &Intent, studio: &mut Studio) {
    widgets::title(ui, title, 24.0);
    scrolling(ui, |ui| drop(ui.label(text)));
    button_row(ui, |ui| {
        if widgets::primary(ui, yes).clicked() || widgets::confirmed(ui) {
            conclude(studio, then.clone());
        }
        cancel(ui, studio);
    });
}

/// Enter saves, since the other answer cannot be taken back.
fn unsaved(ui: &mut Ui, (title, text): (&str, &str), [save, leave]: &[Intent; 2], studio: &mut Studio) {
    widgets::title(ui, title, 24.0);
    scrolling(ui, |ui| drop(ui.label(text)));
    button_row(ui, |ui| {
        if widgets::primary(ui, "Save it elsewhere").clicked() || widgets::confirmed(ui) {
            conclude(studio, save.clone());
        }
        cancel(ui, studio);
        if widgets::button(ui, "Leave without saving").clicked() {
            conclude(studio, leave.clone());
        }
    });
}
