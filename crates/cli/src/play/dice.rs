//! `--dice typed`: real dice, rolled at the table.

use std::ops::ControlFlow;

use sandtable_rules::{Action, ApplyError, Dice, RuleBook, WantedRoll};

use super::Sitting;
use crate::Failure;

impl Sitting {
    /// Asks for one roll after another until the action has all that it needs. An action that a person typed may be
    /// cancelled before its first roll.
    pub(super) fn play_with_typed_dice(&mut self, action: Action, was_typed: bool) -> Result<ControlFlow<()>, Failure> {
        let mut faces = Vec::new();
        loop {
            let wanted = match self.game.play_with(action, &mut Dice::given(&faces[..])) {
                Ok(_) => return Ok(ControlFlow::Continue(())),
                Err(ApplyError::DiceWanted(wanted)) => wanted,
                Err(error) => return Err(Failure::Refused(error.to_string())),
            };
            if faces.is_empty() && !was_typed && !self.is_secret(action) {
                self.console.say(&format!("Next: {}\n", action.text(self.game.scenario())));
            }
            self.keeper.keep(&self.game);
            let may_cancel = was_typed && faces.is_empty();
            loop {
                let Some(line) = self.console.ask(&format!("{wanted}> ")) else { return Ok(ControlFlow::Break(())) };
                match (line.to_lowercase().as_str(), read(&in_pips(&line, self.game.scenario().rules), &wanted)) {
                    (_, Ok(roll)) => break faces.extend(roll),
                    ("quit", _) => return Ok(ControlFlow::Break(())),
                    ("undo", _) if may_cancel => return Ok(ControlFlow::Continue(())),
                    (_, Err(advice)) => {
                        self.console.say(&format!("{advice}, or {}quit.\n", if may_cancel { "undo, or " } else { "" }));
                    }
                }
            }
        }
    }
}

/// Pictured dice may be typed by the names of their faces.
fn in_pips(line: &str, rules: &RuleBook) -> String {
    let pips = |word: &str| {
        let named = (1..).zip(rules.die_faces.into_iter().flatten()).find(|(_, name)| name.eq_ignore_ascii_case(word));
        named.map_or_else(|| word.to_owned(), |(pips, _): (u8, _)| pips.to_string())
    };
    line.split([' ', ',']).map(pips).collect()
}

/// `6 5 1`, `6,5,1` or `651`.
fn read(line: &str, wanted: &WantedRoll) -> Result<Vec<u8>, String> {
    let face = |c: char| c.to_digit(10).map(|pips| pips as u8).filter(|pips| (1..=wanted.sides).contains(pips));
    let faces: Option<Vec<_>> = line.chars().filter(|&c| !c.is_whitespace() && c != ',').map(face).collect();
    faces.filter(|faces| faces.len() == usize::from(wanted.count)).ok_or_else(|| match wanted.count {
        1 => format!("Type one face from 1 to {}", wanted.sides),
        count => format!("Type {count} faces, each from 1 to {}", wanted.sides),
    })
}
