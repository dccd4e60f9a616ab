//! Starting, opening and leaving battles and campaigns. A file that fails is a message, and what was open stays open.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use sandtable_rules::internal::{Campaign, Draft, FileKind, ShippedCampaign, War};
use sandtable_rules::{BySide, Game, RuleBook, Scenario, Seat, Shipped, Side, VerbKind};

use super::{Desk, Destination, Intent};
use crate::headquarters::Headquarters;
use crate::planner::Planner;
use crate::session::Session;
use crate::storage::{Filing, Slot};
use crate::table::Look;
use crate::ui::{Dialog, Setup, Tab, Undertaking};

pub(super) fn open_what_was_asked_for(mut desk: Desk) {
    desk.menu.refresh(&desk.folders);
    desk.lens.apply(Look::As(desk.arguments.view));
    let Some(file) = desk.arguments.file.clone() else { return };
    match read(&file, desk.arguments.plan || desk.folders.autosaves.holds(&file)) {
        Ok(Opened::Draft(draft)) => desk.plan(draft, Some(file).filter(|file| file.is_file())),
        Ok(Opened::Map) => desk.dialogs.open(Dialog::Import(file)),
        Ok(Opened::Game(game)) => desk.resume_battle(game, file, desk.arguments.players.clone()),
        Ok(Opened::War(war)) => desk.resume_war(*war, file, desk.arguments.players.clone()),
        Ok(Opened::New(undertaking)) => desk.begin(desk.setup_for(undertaking), false),
        // With a screenshot to take there is no one to read a message.
        Err(cause) if desk.arguments.screenshot.is_some() => {
            eprintln!("{cause}");
            desk.exit.write(AppExit::error());
        }
        Err(cause) => desk.cannot_open(file, &cause),
    }
}

enum Opened {
    New(Undertaking),
    Game(Game),
    War(Box<War>),
    Draft(Draft),
    /// Another program's, for which the rules have yet to be chosen.
    Map,
}

/// `plans`: a scenario is for the planner.
fn read(file: &Path, plans: bool) -> Result<Opened, String> {
    if !file.is_file() && file.extension().is_none() {
        return shipped(&file.to_string_lossy()).map(|undertaking| match undertaking {
            Undertaking::Battle(scenario) if plans => Opened::Draft(Draft::of(&scenario)),
            undertaking => Opened::New(undertaking),
        });
    }
    if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("m44")) {
        return Ok(Opened::Map);
    }
    let unreadable = |error| format!("{} {error}.", file.display());
    match FileKind::of(file) {
        FileKind::SavedGame => Game::load(file).map(Opened::Game).map_err(unreadable),
        FileKind::SavedWar => War::load(file).map(|war| Opened::War(Box::new(war))).map_err(unreadable),
        FileKind::Campaign => {
            Campaign::load(file).map(Undertaking::Campaign).map(Opened::New).map_err(|error| error.to_string())
        }
        _ if plans => Draft::load(file).map(Opened::Draft).map_err(|error| error.to_string()),
        _ => Scenario::load(file).map(Undertaking::Battle).map(Opened::New).map_err(|error| error.to_string()),
    }
}

fn shipped(id: &str) -> Result<Undertaking, String> {
    let battle = Shipped::find(id).map(|shipped| Undertaking::Battle(shipped.scenario()));
    battle.or_else(|| Some(Undertaking::Campaign(ShippedCampaign::find(id)?.campaign()))).ok_or_else(|| {
        let scenarios: Vec<_> = Shipped::all().into_iter().map(Shipped::id).collect();
        let campaigns: Vec<_> = ShippedCampaign::all().into_iter().map(ShippedCampaign::id).collect();
        let (scenarios, campaigns) = (scenarios.join(", "), campaigns.join(", "));
        format!(
            "{id} is neither a file nor a shipped scenario. Those are: {scenarios}. The campaigns are: {campaigns}."
        )
    })
}

impl Desk<'_, '_> {
    pub(super) fn leave(&mut self, destination: Destination) {
        let (title, save, error) = if let Err(error) = self.autosave_the_draft() {
            ("Leave this scenario unsaved?", Intent::AskWhereToSaveTheDraft, error)
        } else if let Err(error) = self.autosave() {
            let is_a_campaign = self.headquarters.is_some();
            let title = if is_a_campaign { "Leave this campaign unsaved?" } else { "Leave this battle unsaved?" };
            (title, Intent::AskWhereToSave, error)
        } else {
            return self.go_to(destination);
        };
        let (text, answers) = (format!("Its autosave {error}."), Box::new([save, Intent::Abandon(destination)]));
        self.dialogs.open(Dialog::Unsaved { title, text, answers });
    }

    pub(super) fn go_to(&mut self, destination: Destination) {
        match destination {
            Destination::Menu => self.show_menu(None),
            Destination::Begin(setup) => self.begin(setup, true),
            Destination::File(file) => {
                let is_browsing_drafts = self.session.is_none() && self.menu.tab == Tab::Planner;
                let plans = self.planning().is_some() || is_browsing_drafts || self.folders.autosaves.holds(&file);
                self.open(file, plans);
            }
            Destination::Spare(slot) => self.open_the_spare(slot),
            Destination::Edit(file) => self.open(file, true),
            Destination::Plan(draft) => self.plan(draft, None),
            Destination::Import(file, rules) => self.import(&file, rules),
            Destination::Planner => self.return_to_the_planner(),
            Destination::Earlier(entries) => {
                if let Some(session) = &mut self.session {
                    let slot = if self.headquarters.is_some() { Slot::Campaign } else { Slot::Battle };
                    *self.filing = Filing::fresh(&self.folders, slot);
                    session.rewind(entries);
                }
            }
            Destination::Desktop => {
                self.exit.write(AppExit::Success);
            }
        }
    }

    fn open(&mut self, file: PathBuf, plans: bool) {
        match read(&file, plans) {
            Ok(Opened::Game(game)) => self.resume_battle(game, file, None),
            Ok(Opened::War(war)) => self.resume_war(*war, file, None),
            Ok(Opened::New(undertaking)) => self.show_menu(Some(self.setup_for(undertaking))),
            Ok(Opened::Draft(draft)) => self.plan(draft, Some(file)),
            Ok(Opened::Map) => self.dialogs.open(Dialog::Import(file)),
            Err(cause) => self.cannot_open(file, &cause),
        }
    }

    pub(super) fn prepare_random(&mut self, rules: &'static RuleBook) {
        let seats = self.menu.setup.as_ref().map(|setup| setup.seats.clone());
        match Scenario::parse("the random battle", &rules.generate(rand::random::<u32>().into())) {
            Ok(scenario) => {
                let setup = self.setup_for(Undertaking::Battle(scenario));
                self.menu.setup = Some(Setup { seats: seats.unwrap_or(setup.seats), is_random: true, ..setup });
            }
            Err(error) => self.dialogs.open(Dialog::message("No battle could be made", error.to_string())),
        }
    }

    /// A campaign's battle, whose briefing was on the campaign's own page.
    pub(super) fn take_the_field(&mut self, game: Game) {
        let mut session = Session::new(game);
        begin_at_once(&mut session);
        self.sit_down(session);
    }

    pub(super) fn leave_the_field(&mut self) {
        self.dialogs.close_all_but_messages();
        self.commands.remove_resource::<Session>();
        self.session.iter_mut().for_each(|session| session.is_unsaved = false);
    }

    pub(super) fn setup_for(&self, undertaking: Undertaking) -> Setup {
        let setup = Setup::of(undertaking);
        Setup { seats: self.arguments.players.clone().unwrap_or(setup.seats), ..setup }
    }

    /// `is_briefed`: the player has just read the briefing and asked to begin, so he is not asked again.
    fn begin(&mut self, setup: Setup, is_briefed: bool) {
        let seed = self.arguments.seed.or(setup.seed).unwrap_or_else(rand::random);
        match setup.undertaking.clone() {
            Undertaking::Battle(scenario) => {
                let scenario = match setup.handicapped(&scenario) {
                    Ok(scenario) => scenario,
                    Err(error) => {
                        return self.dialogs.open(Dialog::message("The handicap cannot be given", error.to_string()));
                    }
                };
                let mut game = Game::new(scenario, setup.seats, seed);
                game.set_umpired(setup.is_umpired);
                let mut session = Session::new(game);
                if is_briefed {
                    begin_at_once(&mut session);
                }
                self.clear_all_but_the_planner(Filing::fresh(&self.folders, Slot::Battle));
                self.sit_down(session);
            }
            Undertaking::Campaign(campaign) => self.declare_war(campaign, setup.seats, seed),
        }
    }

    fn declare_war(&mut self, campaign: Arc<Campaign>, seats: BySide<Seat>, seed: u64) {
        match War::new(campaign, seats, seed) {
            Ok(war) => {
                self.clear_the_desk(Filing::fresh(&self.folders, Slot::Campaign));
                self.commands.insert_resource(Headquarters::new(war, true));
            }
            Err(objection) => self.dialogs.open(Dialog::message("The campaign cannot begin", objection.to_string())),
        }
    }

    fn resume_battle(&mut self, game: Game, file: PathBuf, seats: Option<BySide<Seat>>) {
        let mut session = Session::new(game);
        seats.into_iter().for_each(|seats| session.reseat(seats));
        self.clear_the_desk(Filing::of(file, &self.folders, Slot::Battle));
        self.sit_down(session);
    }

    fn resume_war(&mut self, mut war: War, file: PathBuf, seats: Option<BySide<Seat>>) {
        for (side, seat) in Side::BOTH.into_iter().zip(seats.into_iter().flat_map(|seats| seats.0)) {
            war.set_seat(side, seat);
        }
        self.clear_the_desk(Filing::of(file, &self.folders, Slot::Campaign));
        self.commands.insert_resource(Headquarters::new(war, false));
    }

    fn sit_down(&mut self, session: Session) {
        self.lens.lay_out(session.scenario());
        self.commands.insert_resource(session);
    }

    fn show_menu(&mut self, setup: Option<Setup>) {
        self.clear_the_desk(Filing::default());
        self.menu.refresh(&self.folders);
        self.menu.setup = setup;
    }

    pub(super) fn clear_the_desk(&mut self, filing: Filing) {
        self.commands.remove_resource::<Planner>();
        self.clear_all_but_the_planner(filing);
    }

    /// What was open stays until the frame's intents are done, so it is marked as having nothing more to save.
    fn clear_all_but_the_planner(&mut self, filing: Filing) {
        self.leave_the_field();
        self.commands.remove_resource::<Headquarters>();
        self.headquarters.iter_mut().for_each(|headquarters| headquarters.is_unsaved = false);
        (self.menu.setup, *self.filing) = (None, filing);
    }
}

/// Begins a battle that waits only to be begun.
fn begin_at_once(session: &mut Session) {
    if let ([opening], [], []) =
        (&session.battle().options(None)[..], &session.battle().actors()[..], session.game().record())
        && opening.action.verb().kind() == VerbKind::Proceed
    {
        session.play(opening.action);
    }
}
