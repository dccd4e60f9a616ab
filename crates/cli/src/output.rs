//! Results go to standard output and remarks to standard error. `println!` would panic on a closed pipe.

use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use crate::Failure;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints a command's result, for programs or for people. A reader that has seen enough is no failure.
    pub fn result(self, data: &impl Serialize, text: impl FnOnce() -> String) -> Result<(), Failure> {
        let text = if self.json { serde_json::to_string(data).map_err(io::Error::from)? + "\n" } else { text() };
        let mut out = io::stdout().lock();
        match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }
}

/// If standard error is closed, there is nowhere left to say so.
pub fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
