//! Positions in a line or two.

use sandtable_rules::{Cell, Choice};

use crate::play::Play;

pub const SABRE: u8 = 1;
pub const BLANK: u8 = 2;
/// Hits foot only.
pub const FOOT: u8 = 4;
/// Hits any unit.
pub const HIT: u8 = 5;
pub const FLAG: u8 = 6;

#[derive(Clone)]
pub struct Brigadier;

pub type Position = crate::position::Position<Brigadier>;

/// Each side is a list of pieces, such as `"a infantry elite H5 ne, lee general H5"`: an id, a type, and then in any
/// order a cell, a facing, a weapon, statuses, `elite`, and settings such as `hits=2`. Infantry and militia carry rifled
/// muskets unless it says otherwise.
pub fn hexes(south: &str, north: &str) -> Position {
    Position::new("brigadier", ("hex", 15, 9), [south, north], piece)
}

pub fn squares(south: &str, north: &str) -> Position {
    Position::new("brigadier", ("square", 15, 9), [south, north], piece)
}

pub fn both(south: &str, north: &str) -> [Position; 2] {
    [hexes(south, north), squares(south, north)]
}

impl Position {
    /// Gives North units that never arrive, so that a loss or two does not end the battle.
    pub fn with_reserves(mut self) -> Self {
        self.sides[1].extend((0..5).map(|number| piece(&format!("reserve{number} infantry arrives=999"))));
        self
    }

    /// Ready for South's first order, with three to give. Every piece must be placed, or timed.
    pub fn start(&self) -> Play {
        self.with_orders(3)
    }

    pub fn with_orders(&self, pips: u8) -> Play {
        self.open().roll("begin", &[pips])
    }
}

/// Ends the player turn, and gives the next three orders.
pub fn ended(play: Play) -> Play {
    play.roll("end", &[3])
}

/// The cells that a verb may aim at for this piece now, with whatever facing, in alphabetical order.
pub fn ends(play: &Play, verb: &str, piece: &str) -> Vec<String> {
    let mut cells: Vec<_> =
        play.cells(verb, piece).iter().filter_map(|pose| Some(pose.split(' ').next()?.to_owned())).collect();
    cells.dedup();
    cells
}

pub fn shows(play: &Play, piece: &str, marker: &str) -> bool {
    play.counter(piece).markers.iter().any(|shown| shown == marker)
}

pub fn faces(play: &Play, piece: &str) -> &'static str {
    play.counter(piece).facing.map_or("none", |facing| facing.word())
}

/// How a legal action is listed.
#[track_caller]
pub fn choice(play: &Play, action: &str) -> Choice {
    let action = play.battle.scenario().action(action).expect("an action of this scenario");
    play.battle.options(action.piece()).into_iter().find(|choice| choice.action == action).expect("a listed action")
}

fn piece(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let [id, kind, details @ ..] = &words[..] else { panic!("\"{text}\" needs an id and a type") };
    let mut weapon = ["infantry", "militia"].contains(kind).then_some("rifled-musket");
    let (mut keys, mut status) = (vec![format!("id = '{id}', type = '{kind}'")], Vec::new());
    for &word in details {
        match (word, word.split_once('=')) {
            ("disordered" | "column" | "moved", _) => status.push(word),
            ("elite", _) => keys.push("elite = true".into()),
            (_, Some((key, number))) => keys.push(format!("{key} = {number}")),
            _ if word.parse::<Cell>().is_ok() => keys.push(format!("at = '{word}'")),
            _ if word.len() <= 2 => keys.push(format!("facing = '{word}'")),
            _ => weapon = Some(word),
        }
    }
    keys.extend(weapon.map(|weapon| format!("weapon = '{weapon}'")));
    format!("{{ {}, status = {status:?} }}", keys.join(", "))
}
