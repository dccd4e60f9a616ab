//! `--dice typed`: real dice, rolled at the table.

use std::ops::ControlFlow;

use sandtable_rules::WantedRoll;
use sandtable_rules::internal::Tray;

use super::Sitting;
use super::orders::split;
use crate::columns::Columns;
use crate::words::counted;
use crate::{Failure, narration};

impl Sitting {
    /// Asks for one roll after another, telling what comes of each, and then plays the action. One that a person
    /// typed may be cancelled before its first roll.
    pub(super) fn roll_for(&mut self, mut tray: Tray, mut was_typed: bool) -> Result<ControlFlow<()>, Failure> {
        let mut told = 0;
        while let Some(wanted) = tray.wanted().cloned() {
            self.console.say(&narration::dispatches(&tray.events()[told..], self.game.scenario()));
            told = tray.events().len();
            self.keeper.keep(&self.game);
            let prompt = format!("{}: {wanted}> ", self.game.scenario().sides[wanted.side].name);
            let Some(line) = self.console.ask(&prompt) else { return Ok(ControlFlow::Break(())) };
            let (word, rest) = split(&line);
            let answer = match (word.as_str(), rest) {
                ("" | "?" | "help", "") => help(&wanted),
                ("quit", "") => return Ok(ControlFlow::Break(())),
                ("save", file) => self.save(file),
                ("map", "") => self.map(wanted.side),
                ("roll" | "r", "") => {
                    tray.roll();
                    continue;
                }
                ("undo" | "retype", "") if let Some(handful) = tray.take_back() => {
                    told = tray.events().len();
                    format!("Took back the roll of {handful:?}.\n")
                }
                ("undo", "") if was_typed => return Ok(ControlFlow::Continue(())),
                ("undo" | "retype", "") => match self.reopen() {
                    Ok(earlier) => {
                        (tray, was_typed, told) = (earlier, false, 0);
                        continue;
                    }
                    Err(reason) => reason,
                },
                ("umpire", _) if !tray.handfuls().is_empty() => "Finish this action's rolls first.\n".into(),
                ("umpire", ruling) => match self.overrule(wanted.side, ruling) {
                    Ok(()) => return Ok(ControlFlow::Continue(())),
                    Err(answer) => answer,
                },
                _ => tray.enter(&line).err().map(|fault| format!("Try again: {fault}.\n")).unwrap_or_default(),
            };
            self.console.say(&answer);
        }
        let events = self.game.settle(&tray).map_err(|error| Failure::Refused(error.to_string()))?.events.clone();
        self.console.say(&narration::dispatches(&events[told..], self.game.scenario()));
        self.announced = self.game.record().len();
        Ok(ControlFlow::Continue(()))
    }

    /// `retype`: goes back to the last roll, and says what that undoes.
    pub(super) fn reopen(&mut self) -> Result<Tray, String> {
        let played = self.game.record().len();
        let tray = self.game.reopen_last_roll().ok_or("There is no roll to take back.\n")?;
        self.announced = self.game.record().len();
        let since = match played - self.announced - 1 {
            0 => String::new(),
            later => format!(", and {} since", counted(later, "action")),
        };
        self.console.say(&format!("Took back the last roll{since}.\n"));
        Ok(tray)
    }
}

fn help(wanted: &WantedRoll) -> String {
    let example: Vec<_> =
        (1..=wanted.sides).rev().cycle().take(wanted.count.into()).map(|pips| pips.to_string()).collect();
    let faces = match wanted.pictures {
        Some(names) => format!("the faces, by number or by name: 1 to 6 are {}", names.join(", ")),
        None if wanted.sides == 3 => "the faces, from 1 to 3: halve a D6, rounding up".into(),
        None => "the faces that you rolled".into(),
    };
    let mut list = Columns::bare();
    for (command, purpose) in [
        (example.join(" ").as_str(), faces.as_str()),
        ("roll", "let the program roll this one"),
        ("undo", "take back the last roll, or an action that has had none yet"),
        ("umpire ...", "make an override, before an action's first roll"),
        ("map, save, quit", "as at any other time"),
    ] {
        list.row([&command, &purpose]);
    }
    list.to_string()
}
