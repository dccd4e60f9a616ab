//! The conversation with the people at the keyboard.

use std::io::{self, IsTerminal, Write};

use super::keyboard::{Keyboard, LONGEST_LINE, Line};
use crate::Output;

pub struct Console {
    out: Box<dyn Write>,
    keyboard: Keyboard,
    /// Nobody reads what is said any more, so nobody can answer.
    is_deserted: bool,
}

impl Console {
    /// With `--json`, standard output is kept for the result.
    pub fn new(output: Output, is_attended: bool) -> Self {
        let out: Box<dyn Write> = match (output.json, is_attended) {
            (false, _) => Box::new(io::stdout()),
            (true, true) => Box::new(io::stderr()),
            (true, false) => Box::new(io::sink()),
        };
        Self { out, keyboard: Keyboard::default(), is_deserted: false }
    }

    /// Whether a person types the answers, and not a script.
    pub fn is_live(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub fn say(&mut self, text: &str) {
        self.is_deserted |= self.out.write_all(text.as_bytes()).and_then(|()| self.out.flush()).is_err();
    }

    /// Takes the line that was just typed off a terminal's screen.
    pub fn rub_out(&mut self) {
        if self.is_live() && io::stdout().is_terminal() {
            self.say("\x1b[1A\x1b[2KThe order is sealed.\n");
        }
    }

    /// The next line, trimmed. None at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Option<String> {
        let line = loop {
            self.say(prompt);
            match (!self.is_deserted).then(|| self.keyboard.line()) {
                Some(Line::Typed(line)) => break Some(line),
                Some(Line::TooLong) => self.say(&format!("\nA line may have at most {LONGEST_LINE} bytes.\n")),
                Some(Line::End) | None => break None,
            }
        };
        // A terminal shows what is typed; a script's lines are echoed so that the transcript reads alike.
        if line.is_none() || !self.is_live() {
            self.say(&format!("{}\n", line.as_deref().unwrap_or_default()));
        }
        line
    }
}
