//! An empty folder with `duel.toml` in it, and the program run there.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const DUEL: &str = include_str!("duel.toml");

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().expect("a temporary folder"));
        desk.write("duel.toml", DUEL);
        desk
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The names of all that is on it, in order.
    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.path()).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.file_name().display().to_string()).collect();
        names.sort();
        names
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let file = self.path().join(name);
        let written =
            file.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(&file, contents));
        written.expect("the folder can be written");
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).expect("UTF-8")
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).expect("the file was written")
    }

    /// The actions in a save's record.
    pub fn actions(&self, save: &str) -> Vec<String> {
        let save: Value = serde_json::from_str(&self.read(save)).expect("a save is JSON");
        let record = save["record"].as_array().into_iter().flatten();
        record.filter_map(|entry| entry["action"].as_str()).map(String::from).collect()
    }

    /// The command is refused for this reason, and the file is the same to the byte.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, file: &str, reason: &[&str]) {
        let before = self.read(file);
        self.run(arguments).fails(1, reason);
        assert!(self.read(file) == before, "{arguments} changed {file}");
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable-cli"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.typing(arguments, "")
    }

    pub fn typing(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        self.write("input", input);
        let input = std::fs::File::open(self.0.path().join("input")).expect("the input was written");
        Run::of(self.command(arguments).stdin(input))
    }

    /// For arguments that have spaces in them.
    pub fn with_words(&self, words: &[String]) -> Run {
        Run::of(self.command("").args(words))
    }
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().expect("the program starts");
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).expect("UTF-8"));
        Self { status: output.status.code(), out: out.replace('\r', ""), err }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.err);
        serde_json::from_str(&self.out).expect("standard output is JSON and nothing else")
    }

    /// It succeeded, and printed these in this order.
    #[track_caller]
    pub fn shows(&self, parts: &[&str]) {
        assert_eq!(self.status, Some(0), "{}", self.err);
        assert_in_order(&self.out, parts);
    }

    #[track_caller]
    pub fn fails(&self, status: i32, parts: &[&str]) {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert_in_order(&self.err, parts);
    }
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { panic!("{part:?} is missing or out of order in:\n{text}") };
        rest = after;
    }
}
