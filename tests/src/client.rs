//! A running client, watched through its probe log.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::{Desktop, program};

/// What the client last said that it shows.
pub type State = serde_json::Value;

/// Only a hung client takes this long, even with software rendering on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Client<'a> {
    desktop: &'a Desktop,
    process: Child,
    log: Receiver<String>,
    complaints: Vec<String>,
    pub state: State,
    /// Frames drawn, as far as the log has been read.
    pub frames: u64,
}

impl<'a> Client<'a> {
    /// Opens the window, which fills the display, and waits for its first screen.
    pub fn open(desktop: &'a Desktop, arguments: &[&str]) -> Self {
        let mut command = desktop.command(program());
        command
            .args(["--size", "1280x720"])
            .args(arguments)
            .env("RUST_LOG", "error,sandtable::probe=debug,sandtable::frames=trace")
            .env("NO_COLOR", "1");
        let mut process = command.stderr(Stdio::piped()).spawn().expect("the client starts");
        let lines = BufReader::new(process.stderr.take().expect("it is piped")).lines();
        let (sender, log) = mpsc::channel();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));

        let mut client = Self { desktop, process, log, complaints: Vec::new(), state: State::Null, frames: 0 };
        client.wait_for("the first screen", |_| true);
        // There is no window manager to give it the keyboard.
        desktop.xdotool(&["search", "--sync", "--name", "^Sandtable$", "windowfocus", "--sync"]);
        client
    }

    /// Waits until the window is at rest in such a state.
    pub fn wait_for(&mut self, what: &str, is_reached: impl Fn(&State) -> bool) -> &State {
        self.watch_for(what, |state| state["settled"] == true && is_reached(state))
    }

    fn watch_for(&mut self, what: &str, is_reached: impl Fn(&State) -> bool) -> &State {
        let deadline = Instant::now() + PATIENCE;
        self.catch_up();
        while !is_reached(&self.state) {
            match self.log.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) => self.read(line),
                Err(cause) => {
                    self.state["battle"]["cells"].take();
                    panic!("waiting for {what}: {cause}\n{}\n{}", self.complaints.join("\n"), self.state)
                }
            }
        }
        &self.state
    }

    /// Reads whatever has been logged so far.
    pub fn catch_up(&mut self) {
        while let Ok(line) = self.log.try_recv() {
            self.read(line);
        }
    }

    fn read(&mut self, line: String) {
        match line.split_once("sandtable::probe: ") {
            Some((_, state)) => self.state = serde_json::from_str(state).expect("the probe writes JSON"),
            None if line.ends_with("sandtable::frames: frame") => self.frames += 1,
            None => self.complaints.push(line),
        }
    }

    /// Where a button, a cell or a piece is drawn, once it is.
    pub fn find(&mut self, name: &str) -> [i64; 2] {
        let locate = |state: &State| {
            let cell = state["battle"]["pieces"][name].as_str().unwrap_or(name);
            let at = state["spots"].get(name).or(state["battle"]["cells"].get(cell))?;
            Some([at[0].as_i64()?, at[1].as_i64()?])
        };
        locate(self.wait_for(name, |state| locate(state).is_some())).expect("it was just seen")
    }

    pub fn hover(&mut self, name: &str) {
        let [x, y] = self.find(name).map(|pixel| pixel.to_string());
        self.desktop.xdotool(&["mousemove", &x, &y]);
    }

    pub fn click(&mut self, name: &str) {
        self.hover(name);
        self.send(&["click", "1"], 1);
    }

    /// With the left button, by so many pixels to the right and down.
    pub fn drag(&mut self, from: [i64; 2], by: [i64; 2]) {
        let go = |share: i64| {
            let [x, y] = [0, 1].map(|axis| (from[axis] + by[axis] * share / 2).to_string());
            self.desktop.xdotool(&["mousemove", &x, &y]);
        };
        go(0);
        self.desktop.xdotool(&["mousedown", "1"]);
        go(1);
        self.wait_for("a grip", |state| state["battle"]["gripping"] == true || state["planner"]["gripping"] == true);
        let [x, y] = [0, 1].map(|axis| (from[axis] + by[axis]).to_string());
        self.send(&["mousemove", &x, &y, "mouseup", "1"], 1);
    }

    pub fn drag_between(&mut self, from: &str, to: &str) {
        let (from, to) = (self.find(from), self.find(to));
        self.drag(from, [to[0] - from[0], to[1] - from[1]]);
    }

    /// Into the field that has the focus, in place of what is there. A last key marks the end of the typing.
    pub fn write(&mut self, text: &str) {
        self.press("ctrl+a");
        self.desktop.xdotool(&["type", "--delay", "30", text]);
        self.press("End");
    }

    /// With a key such as `shift` held down.
    pub fn holding(&mut self, key: &str, deed: impl FnOnce(&mut Self)) {
        self.desktop.xdotool(&["keydown", key]);
        deed(self);
        self.send(&["keyup", key], 1);
    }

    /// Turns the wheel away from the player.
    pub fn scroll_up(&self, notches: u8) {
        self.desktop.xdotool(&["click", "--repeat", &notches.to_string(), "--delay", "5", "4"]);
    }

    /// As xdotool names it: `Tab`, `Return`, `ctrl+z`.
    pub fn press(&mut self, key: &str) {
        self.send(&["key", key], key.split('+').count() as u64);
    }

    /// Presses one key, and waits only until the client has seen it.
    pub fn press_in_passing(&mut self, key: &str) {
        let before = self.state["releases"].as_u64();
        self.desktop.xdotool(&["key", key]);
        self.watch_for(key, |state| state["releases"].as_u64() > before);
    }

    /// Sends input that releases so many keys or buttons, and waits until the client has seen them and come to rest.
    fn send(&mut self, input: &[&str], releases: u64) {
        let wanted = self.wait_for("rest", |_| true)["releases"].as_u64().map(|before| before + releases);
        self.desktop.xdotool(input);
        self.wait_for(&input.join(" "), |state| state["releases"].as_u64() >= wanted);
    }

    /// Quits as a player would, and requires a clean exit with nothing logged as an error.
    pub fn quit(mut self) {
        self.desktop.xdotool(&["key", "ctrl+q"]);
        while let Ok(line) = self.log.recv_timeout(PATIENCE) {
            self.read(line);
        }
        assert_eq!(self.log.try_recv(), Err(mpsc::TryRecvError::Disconnected), "the client did not quit");
        assert!(self.process.wait().expect("the client was started").success(), "{:?}", self.complaints);
        assert!(!self.complaints.iter().any(|line| line.contains("ERROR")), "{:?}", self.complaints);
    }
}

impl Drop for Client<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
