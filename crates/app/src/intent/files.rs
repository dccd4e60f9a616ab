//! Starting, leaving, saving and opening battles. A file that fails is a message, and what was open stays open.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use sandtable_rules::{Game, RuleBook, SaveError, Scenario, Shipped, VerbKind};

use super::{Desk, Destination, Intent};
use crate::session::{Notice, Session};
use crate::storage::Settings;
use crate::ui::{Dialog, Setup};

/// With a screenshot to take there is no one to read a message, so a bad file is an error instead.
pub(super) fn open_what_was_asked_for(mut desk: Desk) {
    desk.menu.refresh(&desk.folders);
    let Some(file) = desk.arguments.file.clone() else { return };
    match read(&file) {
        Ok(Opened::Save(game)) => desk.resume(game, file, true),
        Ok(Opened::Scenario(scenario)) => {
            let game = desk.new_game(desk.setup_for(scenario));
            desk.sit_down(Session::new(game, desk.folders.autosaves.new_slot()));
        }
        Err(cause) if desk.arguments.screenshot.is_some() => {
            eprintln!("{cause}");
            desk.exit.write(AppExit::error());
        }
        Err(cause) => desk.dialogs.open(cannot_open(file, &cause)),
    }
}

/// Saves of each kind that the list to open from shows.
const LISTED: usize = 5;

/// The player can correct the file in an editor, and try again from here.
fn cannot_open(file: PathBuf, cause: &str) -> Dialog {
    let (name, whole) = (file.file_name().unwrap_or_default().display().to_string(), file.display().to_string());
    let text = cause.replace(&whole, &name);
    Dialog::Confirm {
        title: "That file cannot be opened",
        text,
        yes: "Try again",
        then: Box::new(Destination::File(file).into()),
    }
}

enum Opened {
    Scenario(Arc<Scenario>),
    Save(Game),
}

fn read(file: &Path) -> Result<Opened, String> {
    if let Some(shipped) = file.to_str().and_then(Shipped::find).filter(|_| !file.is_file()) {
        Ok(Opened::Scenario(shipped.scenario()))
    } else if !file.exists() && file.extension().is_none() {
        let ids: Vec<_> = Shipped::all().into_iter().map(Shipped::id).collect();
        Err(format!("{} is neither a file nor a shipped scenario. Those are: {}.", file.display(), ids.join(", ")))
    } else if Game::is_save(file) {
        Game::load(file).map(Opened::Save).map_err(|error| format!("{} {error}.", file.display()))
    } else {
        Scenario::load(file).map(Opened::Scenario).map_err(|error| error.to_string())
    }
}

impl Desk<'_, '_> {
    pub(super) fn leave(&mut self, destination: Destination) {
        match self.autosave() {
            Ok(()) => self.go_to(destination),
            Err(error) => self.dialogs.open(Dialog::Confirm {
                title: "Leave this battle unsaved?",
                text: format!("Its autosave {error}. To keep it, cancel and save it somewhere else."),
                yes: "Leave without saving",
                then: Box::new(Intent::Abandon(destination)),
            }),
        }
    }

    pub(super) fn go_to(&mut self, destination: Destination) {
        match destination {
            Destination::Menu => self.show_menu(None),
            Destination::Battle(setup) => self.begin(setup),
            Destination::File(file) => match read(&file) {
                Ok(Opened::Save(game)) => self.resume(game, file, false),
                Ok(Opened::Scenario(scenario)) => self.show_menu(Some(self.setup_for(scenario))),
                Err(cause) => self.dialogs.open(cannot_open(file, &cause)),
            },
            Destination::Earlier(entries) => {
                if let Some(session) = &mut self.session {
                    (session.autosave, session.file) = (self.folders.autosaves.new_slot(), None);
                    session.rewind(entries);
                }
            }
            Destination::Desktop => {
                self.exit.write(AppExit::Success);
            }
        }
    }

    pub(super) fn prepare_random(&mut self, rules: &'static RuleBook) {
        let seats = self.menu.setup.as_ref().map(|setup| setup.seats.clone());
        match Scenario::parse("the random battle", &rules.generate(rand::random::<u32>().into())) {
            Ok(scenario) => {
                let setup = self.setup_for(scenario);
                self.menu.setup = Some(Setup { seats: seats.unwrap_or(setup.seats), is_random: true, ..setup });
            }
            Err(error) => self.dialogs.open(Dialog::message("No battle could be made", error.to_string())),
        }
    }

    fn setup_for(&self, scenario: Arc<Scenario>) -> Setup {
        let setup = Setup::of(scenario);
        Setup { seats: self.arguments.players.clone().unwrap_or(setup.seats), ..setup }
    }

    fn new_game(&self, setup: Setup) -> Game {
        let seed = self.arguments.seed.or(setup.seed).unwrap_or_else(rand::random);
        Game::new(setup.scenario, setup.seats, seed)
    }

    /// The player has just read the briefing and asked to begin, so he is not asked again.
    fn begin(&mut self, setup: Setup) {
        let mut session = Session::new(self.new_game(setup), self.folders.autosaves.new_slot());
        if let ([opening], []) = (&session.battle().options(None)[..], &session.battle().actors()[..])
            && opening.action.verb().kind() == VerbKind::Proceed
        {
            session.play(opening.action);
        }
        self.sit_down(session);
    }

    fn resume(&mut self, game: Game, file: PathBuf, from_arguments: bool) {
        let is_autosave = self.folders.autosaves.holds(&file);
        let mut session =
            Session::new(game, if is_autosave { file.clone() } else { self.folders.autosaves.new_slot() });
        session.file = Some(file).filter(|_| !is_autosave);
        if let Some(seats) = self.arguments.players.clone().filter(|_| from_arguments) {
            session.reseat(seats);
        }
        self.sit_down(session);
    }

    fn sit_down(&mut self, session: Session) {
        self.dialogs.close_all_but_messages();
        self.menu.setup = None;
        self.lens.lay_out(session.scenario());
        self.commands.insert_resource(session);
    }

    fn show_menu(&mut self, setup: Option<Setup>) {
        self.dialogs.close_all_but_messages();
        self.commands.remove_resource::<Session>();
        self.menu.refresh(&self.folders);
        self.menu.setup = setup;
    }

    fn autosave(&mut self) -> Result<(), SaveError> {
        if let Some(session) = self.session.as_mut().filter(|session| session.is_unsaved) {
            self.folders.autosaves.write(&session.autosave, session.game())?;
            session.is_unsaved = false;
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
        match (self.folders.recent_saves(LISTED), self.folders.autosaves.recent(LISTED)) {
            (saves, autosaves) if saves.is_empty() && autosaves.is_empty() => {
                self.dialogs.ask_what_to_open(&self.folders)
            }
            (saves, autosaves) => self.dialogs.open(Dialog::Saves { saves, autosaves }),
        }
    }

    pub(super) fn ask_where_to_save(&mut self) {
        if let Some(session) = &self.session {
            self.dialogs.ask_where_to_save(&self.folders, session);
        }
    }

    /// The autosave is brought up to date too, so that Continue never opens something older than the last save.
    pub(super) fn save_to(&mut self, file: PathBuf) {
        let Some(session) = &mut self.session else { return };
        if let Err(error) = session.game().save(&file) {
            return self
                .dialogs
                .open(Dialog::message("The battle was not saved", format!("{} {error}.", file.display())));
        }
        let name = file.file_name().unwrap_or_default().display().to_string();
        session.file = Some(file);
        if let (Err(_), Some(session)) = (self.autosave(), &mut self.session) {
            session.is_unsaved = false;
        }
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

    fn notify(&mut self, text: String) {
        if let Some(session) = &mut self.session {
            session.notice = Some(Notice { text, rule: None });
        }
    }
}
