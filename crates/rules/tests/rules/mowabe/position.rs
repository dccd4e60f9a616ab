//! Positions in a line or two.

use sandtable_rules::{Cell, Dice};

use crate::play::Play;

/// Command dice that are no double: three orders for one officer or none, and one more for each other officer.
const COMMAND: [u8; 4] = [3, 1, 1, 1];

#[derive(Clone)]
pub struct Mowabe;

pub type Position = crate::position::Position<Mowabe>;

/// Each side is a list of pieces, such as `"rifles foot red magazine-rifle H5, hale officer H5"`: an id, a type, and then
/// in any order a cell, a grade, a weapon, statuses, flags such as `native`, and settings such as `hits=2`. Troops are
/// blue and carry their type's plainest weapon unless it says otherwise.
pub fn position(south: &str, north: &str) -> Position {
    Position::new("mowabe", ("hex", 15, 9), [south, north], piece)
}

/// A position on open ground, ready for South's first order.
pub fn start(south: &str, north: &str) -> Play {
    position(south, north).start()
}

impl Position {
    /// Gives each side units that never arrive, so that a loss or two does not end the battle.
    pub fn with_reserves(mut self) -> Self {
        for (side, pieces) in self.sides.iter_mut().enumerate() {
            pieces.extend((0..9).map(|number| piece(&format!("reserve{side}{number} foot arrives=999"))));
        }
        self
    }

    /// Ready for South's first order. Every piece must be placed, or timed.
    pub fn start(&self) -> Play {
        self.open().commanded_after("begin")
    }
}

impl Play {
    /// Ends the player turn, and gives the next its usual orders.
    pub fn end(self) -> Self {
        self.commanded_after("end")
    }

    /// Ends this player turn and the enemy's.
    pub fn next_turn(self) -> Self {
        self.end().end()
    }

    #[track_caller]
    fn commanded_after(mut self, action: &str) -> Self {
        assert_eq!(self.apply(action, &mut Dice::given(COMMAND)), Ok(()), "{action}");
        self
    }
}

fn piece(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let [id, kind, details @ ..] = &words[..] else { panic!("\"{text}\" needs an id and a type") };
    let mut weapon = match *kind {
        "foot" | "cavalry" => Some("breech-loader"),
        "machine-gun" => Some("early-machine-gun"),
        "artillery" => Some("field-gun"),
        _ => None,
    };
    let (mut keys, mut grade, mut status) = (vec![format!("id = '{id}', type = '{kind}'")], "blue", Vec::new());
    for &word in details {
        match (word, word.split_once('=')) {
            ("red" | "blue" | "green", _) => grade = word,
            ("moved" | "set-up" | "landed", _) => status.push(word),
            ("native" | "armoured", _) => keys.push(format!("{word} = true")),
            (_, Some(("aboard", carrier))) => keys.push(format!("aboard = '{carrier}'")),
            (_, Some((key, number))) => keys.push(format!("{key} = {number}")),
            _ if word.parse::<Cell>().is_ok() => keys.push(format!("at = '{word}'")),
            _ => weapon = Some(word),
        }
    }
    keys.extend(weapon.map(|weapon| format!("grade = '{grade}', weapon = '{weapon}'")));
    format!("{{ {}, status = {status:?} }}", keys.join(", "))
}
