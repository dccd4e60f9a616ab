//! A virtual display and an empty home folder: one user's computer.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// The client, as `cargo build --workspace` left it.
pub fn program() -> PathBuf {
    let this = std::env::current_exe().expect("a test knows its own path");
    let target = this.ancestors().nth(3).expect("a test lives in target/<profile>/deps");
    let program = target.join("debug/sandtable");
    assert!(program.exists(), "{} is not built: use tests/run", program.display());
    program
}

pub struct Desktop {
    server: Child,
    display: String,
    home: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        // The server picks a free display, and writes its number when it is ready.
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed: tests/run sees to it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().expect("it is piped"))
            .read_line(&mut number)
            .expect("Xvfb names its display");
        assert!(!number.is_empty(), "Xvfb did not start");
        Self {
            server,
            display: format!(":{}", number.trim()),
            home: TempDir::new().expect("a home folder can be made"),
        }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Writes the client's settings file.
    pub fn configure(&self, settings: &str) {
        let folder = self.home().join("config/sandtable");
        std::fs::create_dir_all(&folder).expect("the home folder is writable");
        std::fs::write(folder.join("settings.toml"), settings).expect("the home folder is writable");
    }

    /// The files in one of the client's data folders, without the spare that lies beside an autosave.
    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.home().join("data/sandtable").join(folder));
        let files = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        files.filter(|file| file.extension().is_none_or(|extension| extension != "before")).collect()
    }

    /// A program that sees only this display and this home.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.home())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("XDG_RUNTIME_DIR", self.home())
            .env("XDG_DATA_HOME", self.home().join("data"))
            .env("XDG_CONFIG_HOME", self.home().join("config"));
        command
    }

    pub(crate) fn xdotool(&self, arguments: &[&str]) {
        let status =
            self.command("xdotool").args(arguments).status().expect("xdotool is installed: tests/run sees to it");
        assert!(status.success(), "xdotool {arguments:?} failed");
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}
