//! What the player asks for. Panels emit intents, and one system carries them out.

mod campaign;
mod editing;
mod gesture;
mod opening;
mod planning;
mod play;
mod printing;
mod recovering;
mod saving;
mod umpiring;

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use sandtable_rules::internal::Draft;
use sandtable_rules::{BySide, RuleBook, Seat};

pub use campaign::Command;
pub use editing::Edit;
pub use gesture::Gesture;
pub use play::Play;
pub use printing::Print;
pub use umpiring::Umpire;

use crate::Frame;
use crate::arguments::Arguments;
use crate::headquarters::Headquarters;
use crate::idle::Awake;
use crate::photo::Shutter;
use crate::planner::Planner;
use crate::printer::Printer;
use crate::session::Session;
use crate::storage::{Filing, Folders, Settings};
use crate::table::{Lens, Look};
use crate::ui::{Dialog, Dialogs, Menu, Setup, Tab};

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(Startup, opening::open_what_was_asked_for)
        .add_systems(Update, (hear_the_desktop, obey).chain().in_set(Frame::Obey));
}

#[derive(Message, Clone, Debug)]
pub enum Intent {
    Play(Play),
    Command(Command),
    Edit(Edit),
    Print(Print),
    Umpire(Umpire),
    Look(Look),
    Open(Dialog),
    CloseDialog,
    /// Shows the screen before a battle or a campaign, or with None the menu.
    Prepare(Option<Setup>),
    /// Shows a tab of the menu, for a rule set if it has one.
    Browse(Tab, &'static RuleBook),
    /// Leaves the planner waiting, and prepares a game of its scenario.
    PlayFromHere,
    PrepareRandom(&'static RuleBook),
    /// Closes whatever is open and goes on to something else, once it is safely autosaved.
    Leave(Destination),
    /// The same, although it could not be autosaved.
    Abandon(Destination),
    Reseat(BySide<Seat>),
    Configure(Settings),
    /// Saves a picture of the table without the panels.
    Photograph,
    Autosave,
    /// To the file last saved to, asking for one if there is none.
    Save,
    AskWhereToSave,
    SaveTo(PathBuf),
    /// The planner's, even if it is waiting behind a game.
    AskWhereToSaveTheDraft,
    SaveTheDraftTo(PathBuf),
    /// Lists the latest saves, or if there are none browses.
    AskWhatToOpen,
    BrowseFiles,
    BrowseMaps,
    BrowseHouseRules,
    /// For the side that the planner shows.
    BrowseArmies {
        to_save: bool,
    },
}

#[derive(Clone, Debug)]
pub enum Destination {
    Menu,
    Begin(Setup),
    /// A scenario, a campaign, or a save of either.
    File(PathBuf),
    /// What a damaged autosave held the time before.
    Spare(PathBuf),
    /// The planner, with this in it.
    Plan(Draft),
    /// The planner, with a scenario's file in it, however unfinished.
    Edit(PathBuf),
    /// The planner, with another program's map in it.
    Import(PathBuf, &'static RuleBook),
    /// The planner that is waiting behind a game.
    Planner,
    /// The same battle from an earlier point. What came after stays in its old autosave.
    Earlier(usize),
    Desktop,
}

impl From<Play> for Intent {
    fn from(play: Play) -> Self {
        Self::Play(play)
    }
}

impl From<Look> for Intent {
    fn from(look: Look) -> Self {
        Self::Look(look)
    }
}

impl From<Dialog> for Intent {
    fn from(dialog: Dialog) -> Self {
        Self::Open(dialog)
    }
}

impl From<Destination> for Intent {
    fn from(destination: Destination) -> Self {
        Self::Leave(destination)
    }
}

/// Everything that an intent can change.
#[derive(SystemParam)]
struct Desk<'w, 's> {
    commands: Commands<'w, 's>,
    session: Option<ResMut<'w, Session>>,
    headquarters: Option<ResMut<'w, Headquarters>>,
    planner: Option<ResMut<'w, Planner>>,
    printer: Option<ResMut<'w, Printer>>,
    filing: ResMut<'w, Filing>,
    menu: ResMut<'w, Menu>,
    dialogs: ResMut<'w, Dialogs>,
    lens: ResMut<'w, Lens>,
    shutter: ResMut<'w, Shutter>,
    settings: ResMut<'w, Settings>,
    folders: Res<'w, Folders>,
    arguments: Res<'w, Arguments>,
    exit: MessageWriter<'w, AppExit>,
}

fn hear_the_desktop(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut intents: MessageWriter<Intent>,
) {
    intents.write_batch(closes.read().map(|_| Destination::Desktop.into()));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            intents.write(Destination::File(path_buf.clone()).into());
        }
    }
}

fn obey(mut intents: MessageReader<Intent>, mut desk: Desk, mut awake: ResMut<Awake>) {
    for intent in intents.read() {
        desk.obey(intent.clone());
        awake.stir();
    }
}

impl Desk<'_, '_> {
    fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Play(play) => {
                let session = self.session.as_deref_mut();
                if let Some(question) = session.and_then(|session| play.apply(session, &self.settings)) {
                    self.dialogs.open(question);
                }
            }
            Intent::Command(command) => self.command(command),
            Intent::Edit(edit) => self.planning().into_iter().for_each(|planner| edit.clone().apply(planner)),
            Intent::Print(print) => self.print(print),
            Intent::Umpire(umpire) => self.session.iter_mut().for_each(|session| umpire.clone().apply(session)),
            Intent::Look(look) => self.lens.apply(look),
            Intent::Open(dialog) => self.dialogs.open(dialog),
            Intent::CloseDialog => self.dialogs.close(),
            Intent::Prepare(None) => self.return_to_the_planner(),
            Intent::Prepare(setup) => self.menu.setup = setup,
            Intent::Browse(tab, rules) => (self.menu.tab, self.menu.rules) = (tab, rules),
            Intent::PlayFromHere => self.play_from_here(),
            Intent::PrepareRandom(rules) => self.prepare_random(rules),
            Intent::Leave(destination) => self.leave(destination),
            Intent::Abandon(destination) => self.go_to(destination),
            Intent::Reseat(seats) => match (&mut self.session, &mut self.headquarters) {
                (Some(session), _) => session.reseat(seats),
                (_, Some(headquarters)) => headquarters.reseat(seats),
                _ => {}
            },
            Intent::Configure(settings) => self.configure(settings),
            Intent::Photograph => {
                if let Some(session) = &self.session {
                    self.shutter.photograph_the_table(self.folders.new_photo(&session.scenario().title));
                }
            }
            Intent::Autosave => self.autosave_or_warn(),
            Intent::Save if self.planning().is_some() => self.save_the_draft(false),
            Intent::AskWhereToSave if self.planning().is_some() => self.save_the_draft(true),
            Intent::AskWhereToSaveTheDraft => self.save_the_draft(true),
            Intent::SaveTheDraftTo(file) => self.save_the_draft_to(&file),
            Intent::Save => match self.filing.file.clone() {
                Some(file) => self.save_to(file),
                None => self.ask_where_to_save(),
            },
            Intent::AskWhereToSave => self.ask_where_to_save(),
            Intent::SaveTo(file) => self.save_to(file),
            Intent::AskWhatToOpen => self.ask_what_to_open(),
            Intent::BrowseFiles => self.browse("Open a save, a scenario or a campaign"),
            Intent::BrowseHouseRules => self.browse_house_rules(),
            Intent::BrowseArmies { to_save } => self.browse_armies(to_save),
            Intent::BrowseMaps => self.browse("Import a map from a .m44 file"),
        }
    }
}
