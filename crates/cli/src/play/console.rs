//! The conversation with the people at the keyboard.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::Output;

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4096;

pub struct Console {
    out: Box<dyn Write>,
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
        Self { out, is_deserted: false }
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
        self.say(prompt);
        let line = if self.is_deserted { None } else { read_line().ok().flatten() };
        // A terminal shows what is typed; a script's lines are echoed so that the transcript reads alike.
        if line.is_none() || !self.is_live() {
            self.say(&format!("{}\n", line.as_deref().unwrap_or_default()));
        }
        line
    }
}

fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    if read as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes).replace(|c: char| c.is_control() || c == '\u{feff}', " ");
    Ok((read > 0).then(|| line.trim().to_owned()))
}
