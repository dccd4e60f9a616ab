//! A game on a real table: the players' own dice, the computer's orders in words, and the umpire's overrides.

use sandtable_rules::internal::{Draft, Override, Recruit, Spot, Station, Stock, Tray};
use sandtable_rules::{Action, Decision, Entry, Event, PieceId, Role, WantedRoll};

use super::{Session, Waiting};

/// An action that waits for real dice.
#[derive(Debug)]
pub struct Rolling {
    pub tray: Tray,
    /// How many of its events the stage has been given.
    shown: usize,
    /// A person chose it, and so may think better of it before any die is rolled.
    is_chosen: bool,
}

/// What the umpire has in hand while he overrules the game.
#[derive(Debug)]
pub struct Gavel {
    pub stocks: Vec<Stock>,
    /// The piece that the next click on the table adds, and what to call it.
    pub recruit: Option<(Recruit, String)>,
}

impl Session {
    pub fn set_umpired(&mut self, is_umpired: bool) {
        self.game.set_umpired(is_umpired);
        (self.is_unsaved, self.gavel) = (true, None);
        self.restage();
    }

    pub fn wanted_roll(&self) -> Option<&WantedRoll> {
        self.rolling.as_ref()?.tray.wanted()
    }

    /// A turn has begun whose orders have yet to be rolled for, so the dice on show are the last turn's.
    pub fn awaits_command_dice(&self) -> bool {
        let events = self.rolling.iter().flat_map(|rolling| rolling.tray.events());
        let mut latest =
            events.rev().filter(|event| matches!(event, Event::TurnBegan { .. } | Event::Commanded { .. }));
        matches!(latest.next(), Some(Event::TurnBegan { .. }))
    }

    pub(super) fn play_with_real_dice(&mut self, action: Action) {
        match self.game.tray(action) {
            Ok(tray) => {
                self.rolling = Some(Rolling { tray, shown: 0, is_chosen: matches!(self.waiting, Waiting::Person) });
                self.roll_on();
            }
            Err(refusal) => self.notice = Some(refusal.into()),
        }
    }

    /// Takes the wanted roll as it was typed, or with None from the game's own dice. A wrong one is wanted again.
    pub fn roll(&mut self, typed: Option<&str>) {
        let Some(Rolling { tray, .. }) = &mut self.rolling else { return };
        match typed.map(|typed| tray.enter(typed)) {
            Some(Err(misroll)) => return self.notify(format!("Roll again: {misroll}.")),
            Some(Ok(())) => {}
            None => tray.roll(),
        }
        self.roll_on();
    }

    /// Shows what the dice so far have done, and plays the action once it has them all.
    fn roll_on(&mut self) {
        let Some(mut rolling) = self.rolling.take() else { return };
        if rolling.tray.wanted().is_some() {
            self.stage.queue(&rolling.tray.events()[rolling.shown..]);
            rolling.shown = rolling.tray.events().len();
            self.hand.put_down();
            (self.rolling, self.waiting, self.notice, self.advice) = (Some(rolling), Waiting::Nobody, None, None);
            return self.read_the_orders();
        }
        match self.game.settle(&rolling.tray) {
            Ok(_) => self.show_the_last_entry(rolling.shown),
            Err(error) => self.notify(error.to_string()),
        }
    }

    /// Takes back the last handful, an order that has had none, or whatever was done since the last roll. False if there is nothing to take back.
    pub fn take_back_a_roll(&mut self) -> bool {
        let reopened = |tray| Rolling { tray, shown: 0, is_chosen: false };
        let since_the_last_roll = self.undo_point(false);
        let rolling = match &mut self.rolling {
            Some(Rolling { tray, is_chosen, .. }) if !tray.handfuls().is_empty() => {
                tray.take_back();
                Some(Rolling { is_chosen: *is_chosen, ..reopened(tray.clone()) })
            }
            Some(rolling) if rolling.is_chosen => None,
            _ if let Some(entries) = since_the_last_roll => {
                self.rewind(entries);
                return true;
            }
            _ => match self.game.reopen_last_roll() {
                Some(tray) => {
                    let is_asked = |it: Decision| it.standing.is_none() && self.game.seats()[it.side].is_human();
                    Some(Rolling { is_chosen: self.battle().decision().is_some_and(is_asked), ..reopened(tray) })
                }
                None => return false,
            },
        };
        (self.is_unsaved, self.hand.selected, self.gavel) = (true, None, None);
        self.restage();
        self.rolling = rolling;
        self.roll_on();
        self.stage.finish();
        true
    }

    /// Those of the computer's latest turn, which stay up while the other side plays.
    pub(super) fn read_the_orders(&mut self) {
        let (record, seats) = (self.game.record(), self.game.seats());
        let is_a_persons = |entry: &Entry| !entry.reply && seats[entry.side].is_human();
        let is_deciding =
            self.battle().decision().is_some_and(|it| !seats[it.side].is_human() && it.standing.is_none());
        let pending = self.rolling.as_ref().map(|rolling| rolling.tray.action());
        let latest = match pending.filter(|_| is_deciding) {
            Some(_) => record.len(),
            None => record.iter().rposition(|entry| !entry.reply && !is_a_persons(entry)).unwrap_or(0),
        };
        let since = record[..latest].iter().rposition(is_a_persons).map_or(0, |before| before + 1);
        self.orders = if self.game.is_umpired() { self.game.orders(since, pending) } else { Vec::new() };
    }

    /// Stops the game for the umpire, or lets it go on.
    pub fn toggle_the_gavel(&mut self) {
        let objection = match self.battle().check_overruling() {
            _ if self.gavel.is_some() => None,
            _ if self.rolling.is_some() => Some("The umpire can step in once these dice are rolled.".into()),
            result => result.err().map(|error| sentence(&error)),
        };
        if let Some(objection) = objection {
            return self.notify(objection);
        }
        let stocks = || Draft::of(self.game.scenario().as_written()).stocks();
        self.gavel = self.gavel.is_none().then(|| Gavel { stocks: stocks(), recruit: None });
        self.restage();
    }

    pub fn overrule(&mut self, ruling: Override) {
        let adds = ruling.piece().is_none();
        if let Err(error) = self.game.overrule(ruling) {
            return self.notify(sentence(&error));
        }
        self.show_the_last_entry(0);
        if adds {
            self.restage();
            self.hand.selected = self.scenario().added().last();
            self.gavel.iter_mut().for_each(|gavel| gavel.recruit = None);
        }
    }

    /// A click on a piece takes it in hand. One on the ground puts there whatever is in hand.
    pub fn rule_at(&mut self, spot: Spot, piece: Option<PieceId>) {
        let (at, recruit) =
            (Station { spot, degrees: None }, self.gavel.as_ref().and_then(|gavel| gavel.recruit.clone()));
        let is_a_leader = |piece: PieceId| self.scenario().piece(piece).role == Role::Leader;
        let joins = |held: PieceId| {
            piece.is_none_or(|other| {
                is_a_leader(held)
                    && !is_a_leader(other)
                    && self.scenario().piece(held).side == self.scenario().piece(other).side
                    && self.battle().place(held) != self.battle().place(other)
            })
        };
        match (recruit, self.hand.selected) {
            (Some((recruit, _)), _) => self.overrule(Override::Add { recruit, at }),
            (_, Some(held)) if joins(held) => self.overrule(Override::Move { piece: held, to: at }),
            _ => (self.hand.selected, self.notice) = (piece, None),
        }
    }
}

fn sentence(error: &impl ToString) -> String {
    format!("{}.", crate::ui::capitalised(&error.to_string()))
}
