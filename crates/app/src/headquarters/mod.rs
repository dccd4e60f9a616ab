//! The campaign that is open: its war, the page on show, and what a player has begun to fill in.

mod dossier;
mod staff;

use crate::thought::Thought;
use bevy::prelude::*;
use sandtable_rules::internal::{BattleResult, Objection, Picks, Stake, Step, War};
use sandtable_rules::{BySide, Cell, Game, Seat, Side};

pub use dossier::{Dossier, Paper};

use crate::Frame;
use crate::session::Session;

pub fn plugin(app: &mut App) {
    let systems =
        (staff::work.run_if(not(resource_exists::<Session>)), weigh_stakes.run_if(resource_exists::<Session>));
    app.add_systems(Update, systems.in_set(Frame::Play).run_if(resource_exists::<Headquarters>));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Opinion,
    Papers,
    Regiments,
    Map,
    Muster,
    Battle,
}

/// While one of its battles is on the screen, the [`Session`] is open as well and has the latest game.
#[derive(Resource)]
pub struct Headquarters {
    war: War,
    pub page: Page,
    /// How many chapters of the war the pages look back over. It is all of them unless an earlier one was picked.
    chapters: usize,
    pub dossier: Dossier,
    /// The square that a person means to attack.
    pub target: Option<Cell>,
    /// His answer to a call-up, as it stands.
    pub picks: Option<Picks>,
    pub objection: Option<Objection>,
    /// That it was saved, or that the autosave failed.
    pub notice: Option<String>,
    /// A person has given an order or mustered, so each step that follows is turned to as it comes.
    pub is_pressing_on: bool,
    /// The result that was taken back, to be corrected.
    pub taken_back: Option<BattleResult>,
    /// In a press campaign's battle, with the number of entries that they were weighed from.
    stakes: Option<(usize, BySide<Stake>)>,
    /// A battle that the computer is fighting out of sight. Dropping it cancels it.
    resolving: Option<Thought<Game>>,
    /// The war has just ended, and the players have not been told.
    peace_is_news: bool,
    /// It has changed since it was autosaved.
    pub is_unsaved: bool,
}

impl Headquarters {
    pub fn new(war: War, is_unsaved: bool) -> Self {
        let mut headquarters = Self {
            dossier: Dossier::of(&war, 0),
            war,
            page: Page::Battle,
            chapters: 0,
            target: None,
            picks: None,
            objection: None,
            notice: None,
            is_pressing_on: false,
            taken_back: None,
            stakes: None,
            resolving: None,
            peace_is_news: false,
            is_unsaved,
        };
        headquarters.catch_up();
        headquarters.page = if headquarters.war.game().is_some() { Page::Battle } else { headquarters.first_page() };
        headquarters
    }

    pub fn war(&self) -> &War {
        &self.war
    }

    pub fn chapters(&self) -> usize {
        self.chapters
    }

    pub fn stakes(&self) -> Option<&BySide<Stake>> {
        self.stakes.as_ref().map(|(_, stakes)| stakes)
    }

    pub fn is_resolving(&self) -> bool {
        self.resolving.is_some()
    }

    /// Those that have something to show, in the order that they are read after a battle.
    pub fn pages(&self) -> Vec<Page> {
        let is_press = self.war.campaign().press().is_some();
        let pages = [
            (Page::Opinion, is_press),
            (Page::Papers, is_press && !self.war.history().is_empty()),
            (Page::Regiments, is_press),
            (Page::Map, !is_press),
            (Page::Muster, self.picks.is_some()),
            (Page::Battle, self.war.fixture().is_some()),
        ];
        pages.into_iter().filter_map(|(page, is_open)| is_open.then_some(page)).collect()
    }

    /// The side whose order or muster the war waits for.
    pub fn deciding(&self) -> Option<Side> {
        match self.war.step() {
            Step::Order(side) => Some(*side),
            Step::Muster(call_up) => Some(call_up.side),
            _ => None,
        }
    }

    /// Changes the war, unless it objects.
    pub fn change(&mut self, change: impl FnOnce(&mut War) -> Result<(), Objection>) {
        let (battles, was_over) = (self.war.battles().count(), self.war.ending().is_some());
        (self.objection, self.notice) = (change(&mut self.war).err(), None);
        if self.objection.is_some() {
            return;
        }
        (self.is_unsaved, self.peace_is_news) = (true, !was_over && self.war.ending().is_some());
        self.catch_up();
        if self.war.battles().count() > battles {
            (self.page, self.is_pressing_on, self.taken_back) = (self.first_page(), false, None);
        } else if self.is_pressing_on || !self.pages().contains(&self.page) {
            self.go_on();
        }
    }

    /// Turns to the page on which the next thing is done.
    fn go_on(&mut self) {
        let is_a_step = |page: &Page| matches!(page, Page::Muster | Page::Battle);
        self.page = self.pages().into_iter().find(is_a_step).unwrap_or(self.first_page());
    }

    pub fn look_back(&mut self, chapters: usize) {
        self.chapters = chapters.min(self.war.history().len());
        self.dossier = Dossier::of(&self.war, self.chapters);
        if !matches!(self.page, Page::Opinion | Page::Papers) {
            self.page = self.pages()[0];
        }
    }

    pub fn reseat(&mut self, seats: BySide<Seat>) {
        self.change(|war| {
            Side::BOTH.into_iter().zip(seats.0).for_each(|(side, seat)| war.set_seat(side, seat));
            Ok(())
        });
    }

    /// Takes the battle as it stands, with whoever now plays each side.
    pub fn keep(&mut self, game: &Game) {
        if self.war.keep(game.clone()).is_ok() {
            Side::BOTH.into_iter().for_each(|side| self.war.set_seat(side, game.seats()[side].clone()));
            self.is_unsaved = true;
        }
    }

    fn first_page(&self) -> Page {
        if self.war.history().is_empty() && self.war.fixture().is_some() { Page::Battle } else { self.pages()[0] }
    }

    fn catch_up(&mut self) {
        self.chapters = self.war.history().len();
        self.dossier = Dossier::of(&self.war, self.chapters);
        (self.target, self.stakes, self.resolving) = (None, None, None);
        self.picks = match self.war.step() {
            Step::Muster(call_up) if self.war.seats()[call_up.side].is_human() => Some(call_up.suggestion.clone()),
            _ => None,
        };
    }
}

/// Only when the table has caught up, so that the panel never tells of a loss before it is seen.
fn weigh_stakes(mut headquarters: ResMut<Headquarters>, session: Res<Session>) {
    let entries = session.game().record().len();
    if headquarters.stakes.as_ref().is_none_or(|(weighed, _)| *weighed != entries && session.is_live()) {
        headquarters.stakes = headquarters.war.stakes(session.game()).map(|stakes| (entries, stakes));
    }
}
