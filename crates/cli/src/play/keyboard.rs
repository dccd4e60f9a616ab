//! Lines from standard input, which may be a script that Notepad saved.

use std::io::{self, BufRead, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// In bytes.
pub const LONGEST_LINE: usize = 4096;
/// A script in UTF-16 is read at once. A line this long ends the input, which may be a device that never does.
const LARGEST_SCRIPT: u64 = 32 << 20;

pub enum Line {
    /// Trimmed.
    Typed(String),
    TooLong,
    End,
}

#[derive(Default)]
pub struct Keyboard(Option<Box<dyn BufRead>>);

impl Keyboard {
    pub fn line(&mut self) -> Line {
        read(self.0.get_or_insert_with(open)).unwrap_or(Line::End)
    }
}

fn open() -> Box<dyn BufRead> {
    let (mut input, mut script) = (io::stdin().lock(), Vec::new());
    match input.fill_buf().ok().and_then(Encoding::for_bom) {
        Some((encoding, _)) if encoding != UTF_8 => {
            // What was read before a failure is still played.
            input.take(LARGEST_SCRIPT).read_to_end(&mut script).ok();
            Box::new(Cursor::new(encoding.decode(&script).0.into_owned()))
        }
        _ => Box::new(input),
    }
}

fn read(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    let count = input.take(LARGEST_SCRIPT).read_until(b'\n', &mut bytes)?;
    if count == 0 || count as u64 == LARGEST_SCRIPT {
        return Ok(Line::End);
    }
    if bytes.trim_ascii_end().len() > LONGEST_LINE {
        return Ok(Line::TooLong);
    }
    let line = std::str::from_utf8(&bytes).map_or_else(|_| WINDOWS_1252.decode(&bytes).0, Into::into);
    Ok(Line::Typed(line.replace(|letter: char| letter.is_control() || letter == '\u{feff}', " ").trim().into()))
}
