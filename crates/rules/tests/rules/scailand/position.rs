//! Positions in a line or two.

use sandtable_rules::internal::Track;
use sandtable_rules::{Cell, Side};

use crate::play::{Play, phase};

#[derive(Clone)]
pub struct Scailand;

pub type Position = crate::position::Position<Scailand>;

/// Each side is a list of units, such as `"a infantry L9 ne, b cavalry hits=8"`: an id, a type, and then in any order a
/// square, a facing, statuses, a detachment and settings. The era is the musket's.
pub fn table(south: &str, north: &str) -> Position {
    Position::new("scailand", ("square", 24, 16), [south, north], unit)
}

/// So many infantry that the scenario leaves unplaced: `s1`, `s2` and so on.
pub fn column(letter: char, units: u8) -> String {
    (1..=units).map(|number| format!("{letter}{number} infantry")).collect::<Vec<_>>().join(",")
}

impl Position {
    pub fn option(self, key: &str, word: &str) -> Self {
        self.with(&format!("options.{key} = '{word}'"))
    }

    /// Gives North units that never arrive, so that a loss does not end the battle.
    pub fn with_reserves(mut self) -> Self {
        self.sides[1].extend((0..3).map(|number| unit(&format!("reserve{number} infantry arrives=999"))));
        self
    }

    /// At the start of South's first turn, if every unit is placed or timed.
    pub fn start(&self) -> Play {
        self.open().act("begin")
    }
}

/// The squares that a verb may aim at for this unit now, with whatever facing, in alphabetical order.
pub fn ends(play: &Play, verb: &str, unit: &str) -> Vec<String> {
    let mut cells: Vec<_> =
        play.cells(verb, unit).iter().filter_map(|pose| Some(pose.split(' ').next()?.to_owned())).collect();
    cells.dedup();
    cells
}

/// How many squares north a unit in column `L` may move now.
pub fn stride(play: &Play, unit: &str) -> usize {
    let row = |name: &str| name.parse::<Cell>().expect("a square").row();
    ends(play, "move", unit).iter().filter(|end| end.starts_with('L') && row(end) < row(&play.at(unit))).count()
}

/// The hits that an attack on `t` inflicts with this die, if it stands.
#[track_caller]
pub fn hits(play: &Play, attack: &str, pips: u8) -> u8 {
    play.figures("t") - play.clone().fight(attack, &[pips]).figures("t")
}

pub fn shows(play: &Play, unit: &str, marker: &str) -> bool {
    play.counter(unit).markers.iter().any(|shown| shown == marker)
}

/// Both sides pass.
pub fn idle(play: Play, turns: u16) -> Play {
    (0..turns).fold(play, |play, _| play.act("end").act("end"))
}

/// Puts units in the first squares offered, for as long as any is to be placed.
pub fn placed(mut play: Play) -> Play {
    while ["deploy", "arrive"].contains(&phase(&play)) {
        let first = play.battle.options(play.battle.actors().first().copied())[0].action.text(play.battle.scenario());
        play = play.act(&first);
    }
    play
}

/// The lines of every roster that a side is shown.
pub fn rosters(play: &Play, viewer: Side) -> Vec<String> {
    let lines = |track| if let Track::Roster { lines, .. } = track { lines } else { Vec::new() };
    play.battle.view(viewer).tracks.into_iter().flat_map(lines).collect()
}

fn unit(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let [id, kind, details @ ..] = &words[..] else { panic!("\"{text}\" needs an id and a type") };
    let (mut keys, mut status) = (vec![format!("id = '{id}', name = '{id}', type = '{kind}'")], Vec::new());
    for &word in details {
        match (word, word.split_once('=')) {
            ("disorganised" | "moved", _) => status.push(word),
            ("flank-march" | "advance-force", _) => keys.push(format!("detachment = '{word}'")),
            (_, Some((key, number))) => keys.push(format!("{key} = {number}")),
            _ if word.parse::<Cell>().is_ok() => keys.push(format!("at = '{word}'")),
            _ => keys.push(format!("facing = '{word}'")),
        }
    }
    format!("{{ {}, status = {status:?} }}", keys.join(", "))
}
