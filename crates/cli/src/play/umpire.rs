//! A game on a real table: the computer's orders read out, and the umpire's overrides.

use std::ops::ControlFlow;
use std::sync::Arc;

use sandtable_rules::internal::{Draft, Override};
use sandtable_rules::{Action, Entry, Event, Gait, Scenario, Side};

use super::Sitting;
use crate::columns::Columns;
use crate::words::{either, wrapped};
use crate::{Failure, narration};

impl Sitting {
    /// The computer's orders are held back until something comes of them, so that one piece's make one sentence.
    pub(super) fn perform_on_the_table(&mut self, action: Action, was_typed: bool) -> Result<ControlFlow<()>, Failure> {
        let (tray, scenario) = (self.game.tray(action)?, self.game.scenario().clone());
        let is_a_persons = self.game.battle().decision().is_some_and(|it| self.game.seats()[it.side].is_human());
        if is_a_persons || tray.wanted().is_some() {
            self.announce(Some(action));
            if is_a_persons && !was_typed && tray.wanted().is_some() {
                self.console.say(&format!("Next: {}\n", action.text(&scenario)));
            }
            return self.roll_for(tray, was_typed);
        }
        let entry = self.game.settle(&tray).map_err(|error| Failure::Refused(error.to_string()))?;
        let news = narration::dispatches(&beyond_its_order(entry, action, &scenario), &scenario);
        if !news.is_empty() {
            self.announce(None);
            self.console.say(&news);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Reads out the orders that have been held back, and that of an action which is about to be rolled for.
    pub(super) fn announce(&mut self, pending: Option<Action>) {
        if self.game.is_umpired() {
            for order in self.game.orders(self.announced, pending) {
                self.console.say(&format!("»{}", &wrapped(&order, "  ")[1..]));
            }
        }
        self.announced = self.game.record().len();
    }

    /// `umpire ...`. Unless it makes an override, it gives what to say instead.
    pub(super) fn overrule(&mut self, side: Side, typed: &str) -> Result<(), String> {
        let scenario = self.game.scenario().clone();
        match typed.to_lowercase().as_str() {
            _ if !self.game.is_umpired() => return Err("Only a game with --dice typed has an umpire.\n".into()),
            "" | "?" | "help" => return Err(self.overrides()),
            "stock" => return Err(stock(&scenario)),
            _ => {}
        }
        let ruling = scenario.ruling(&self.with_its_id(side, typed));
        let entry = ruling.and_then(|ruling| self.game.overrule(ruling)).map_err(|error| format!("{error}\n"))?.clone();
        let mut news = narration::dispatches(&entry.events, self.game.scenario());
        for piece in self.game.scenario().pieces.iter().skip(scenario.pieces.len()) {
            news += &format!("  Its id is {}.\n", piece.id);
        }
        self.console.say(&news);
        Ok(())
    }

    /// The piece may be named as in any action, by its cell or its letters on the map.
    fn with_its_id(&self, side: Side, typed: &str) -> String {
        if typed.contains('{') {
            return typed.into();
        }
        let typed = typed.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let mut words: Vec<_> = typed.split_whitespace().collect();
        if let Some(piece) = words.get(1).and_then(|name| self.piece(side, name).ok()) {
            words[1] = &self.game.scenario().piece(piece).id;
        }
        words.join(" ")
    }

    /// The umpire's commands. Nothing unless the game has one.
    pub(super) fn overrides(&self) -> String {
        if !self.game.is_umpired() {
            return String::new();
        }
        let (battle, scenario, mut list) = (self.game.battle(), self.game.scenario(), Columns::bare());
        let has_facings = battle.open_view().pieces.iter().any(|piece| piece.facing.is_some());
        list.row([&"retype", &"go back to the last roll, and type it again"]);
        for (form, purpose) in Override::FORMS {
            let form = match scenario.table.size() {
                Some(_) => form.replace("PLACE", "X,Y").replace("FACING", "DEGREES"),
                None if has_facings => form.replace("PLACE", "CELL"),
                None => form.replace("PLACE", "CELL").replace(" [FACING]", ""),
            };
            list.row([&format!("umpire {form}"), &purpose]);
        }
        list.row([&"umpire stock", &"the KEYS of every kind of piece"]);
        let pieces = scenario.everyone();
        let mut statuses: Vec<_> = pieces.flat_map(|piece| battle.statuses(piece)).map(|(word, _)| word).collect();
        statuses.sort();
        statuses.dedup();
        format!("As umpire:\n{list}STATUS is {}.\n", either(&statuses))
    }

    /// A mistyped roll or a wrong override may have ended the battle. Breaks if the players let the end stand.
    pub(super) fn confirm_the_end(&mut self) -> Result<ControlFlow<()>, Failure> {
        while let Some(line) = self.console.ask("The battle is over. Press Enter, or type retype or undo> ") {
            let refusal = match line.to_lowercase().as_str() {
                "retype" => match self.reopen() {
                    Ok(tray) => return self.roll_for(tray, false),
                    Err(reason) => reason,
                },
                "undo" => match self.undo() {
                    Ok(()) => return Ok(ControlFlow::Continue(())),
                    Err(reason) => format!("{reason}\n"),
                },
                _ => break,
            };
            self.console.say(&refusal);
        }
        Ok(ControlFlow::Break(()))
    }
}

/// The events that its order in words does not already tell.
fn beyond_its_order(entry: &Entry, action: Action, scenario: &Scenario) -> Vec<Event> {
    let is_ordered = |piece| action.party(scenario).any(|own| own == piece);
    let is_told = |event: &Event| match *event {
        Event::Moved { piece, gait, .. } => gait == Gait::March || is_ordered(piece),
        Event::Shifted { ref moves, .. } => moves.iter().all(|&(piece, _)| is_ordered(piece)),
        Event::Turned { piece, .. } => is_ordered(piece),
        Event::Placed { piece, to, .. } => is_ordered(piece) && to.is_on_the_table(),
        _ => false,
    };
    entry.events.iter().filter(|event| !is_told(event)).cloned().collect()
}

fn stock(scenario: &Arc<Scenario>) -> String {
    let mut list = Columns::bare();
    for stock in Draft::of(scenario).stocks() {
        list.row([&stock.sample.name, &stock.keys()]);
    }
    format!("{list}Any other key of a unit may be given too, such as name = \"Guards\".\n")
}
