//! Saved battles, campaigns and scenarios, as a list shows them.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sandtable_rules::internal::{Draft, FileKind, War, is_from_a_newer_release};
use sandtable_rules::{BySide, Game, Seat};

const FINISHED: &str = "finished";

#[derive(Clone, Debug)]
pub struct Recent {
    pub path: PathBuf,
    pub title: String,
    /// "turn 4".
    pub progress: String,
    /// "person against bold veteran · 2 hours ago".
    pub particulars: String,
    pub is_finished: bool,
    /// It can be opened.
    pub is_sound: bool,
}

impl Recent {
    /// A damaged save is listed too, so that opening it says what is wrong.
    pub fn of(path: PathBuf) -> Self {
        let age = modified(&path).and_then(|time| time.elapsed().ok()).map_or(0, |age| age.as_secs());
        if let Some(draft) = (!Game::is_save(&path)).then(|| Draft::load(&path).ok()).flatten() {
            let (title, particulars) =
                (draft.sketch().title.clone(), format!("{} · {}", ago(age), draft.sketch().rules.title));
            let progress = if is_toml(&path) && super::Slot::of(&path).is_none() { "scenario" } else { "draft" };
            let particulars = match path.file_name().filter(|_| progress == "scenario") {
                Some(name) => format!("{particulars} · {}", name.display()),
                None => particulars,
            };
            return Self { path, title, progress: progress.into(), particulars, is_finished: false, is_sound: true };
        }
        let Some((title, progress, seats)) = read(&path) else {
            let title = path.file_name().unwrap_or_default().display().to_string();
            let progress = if is_from_a_newer_release(&path) { "from a newer Sandtable" } else { "unreadable" }.into();
            return Self { path, title, progress, particulars: ago(age), is_finished: false, is_sound: false };
        };
        let [first, second] = seats.0.each_ref().map(player);
        let particulars = format!("{first} against {second} · {}", ago(age));
        Self { path, title, is_finished: progress == FINISHED, progress, particulars, is_sound: true }
    }
}

/// Its title, its progress and its players.
fn read(path: &Path) -> Option<(String, String, BySide<Seat>)> {
    if FileKind::of(path) == FileKind::SavedWar {
        let war = War::load(path).ok()?;
        return Some((war.campaign().title.clone(), progress_of(&war), war.seats().clone()));
    }
    let game = Game::load(path).ok()?;
    let progress = match game.battle().turn() {
        _ if game.battle().outcome().is_some() => FINISHED.into(),
        0 => "deploying".into(),
        turn => format!("turn {turn}"),
    };
    Some((game.scenario().title.clone(), progress, game.seats().clone()))
}

/// "battle 3 of 6".
pub fn progress_of(war: &War) -> String {
    let next = war.battles().count() + 1;
    match war.campaign().press() {
        _ if war.ending().is_some() => FINISHED.into(),
        Some(press) => format!("battle {next} of {}", press.battles),
        None => format!("battle {next}"),
    }
}

fn player(seat: &Seat) -> String {
    match seat.name.trim() {
        _ if !seat.is_human() => seat.player.replace('-', " "),
        "" => "person".into(),
        name => name.into(),
    }
}

fn ago(seconds: u64) -> String {
    match [("day", 86_400), ("hour", 3600), ("minute", 60)].into_iter().find(|&(_, length)| seconds >= length) {
        Some((unit, length)) if seconds / length == 1 => format!("1 {unit} ago"),
        Some((unit, length)) => format!("{} {unit}s ago", seconds / length),
        None => "just now".into(),
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "toml")
}

/// A folder's JSON and TOML files; none if it does not exist.
pub fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut saves: Vec<_> =
        files.filter(|path| is_toml(path) || path.extension().is_some_and(|extension| extension == "json")).collect();
    saves.sort_by_cached_key(|path| Reverse((modified(path), path.clone())));
    saves
}
