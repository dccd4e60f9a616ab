//! Positions in a line or two.

use sandtable_rules::{Activation, Cell, Dice, Side};

use crate::play::Play;

#[derive(Clone)]
pub struct FrenchIndian;

pub type Position = crate::position::Position<FrenchIndian>;

/// Each side is a list of pieces, such as `"a line F6 hits=2 disrupted, wolfe commander F6"`: an id, which is also its
/// name, a type, and then in any order a cell, statuses and settings. No side has anything in reserve.
pub fn bare(south: &str, north: &str) -> Position {
    Position::new("french-indian", ("square", 12, 8), [south, north], piece)
}

/// The same, with units that never arrive, so that a loss or two does not end the battle.
pub fn revised(south: &str, north: &str) -> Position {
    let mut position = bare(south, north);
    for (side, pieces) in position.sides.iter_mut().enumerate() {
        pieces.extend((0..6).map(|number| piece(&format!("reserve{side}{number} line arrives=999"))));
    }
    position
}

pub fn draft(south: &str, north: &str) -> Position {
    revised(south, north).with("options = { edition = 'draft' }")
}

/// The revised edition on open ground, ready for South's first activation.
pub fn start(south: &str, north: &str) -> Play {
    revised(south, north).start()
}

impl Position {
    /// Ready for South's first activation. Every piece must be placed or timed, and none of South's disrupted.
    pub fn start(&self) -> Play {
        self.open().act("begin")
    }
}

/// The roll that an action needs. None if the action is not offered, or needs no roll.
pub fn activation(play: &Play, action: &str) -> Option<Activation> {
    let action = play.battle.scenario().action(action).expect("an action of this scenario");
    play.battle.options(action.piece()).into_iter().find(|choice| choice.action == action)?.activation
}

pub fn needs(play: &Play, action: &str) -> Option<u8> {
    activation(play, action).map(|activation| activation.needs)
}

/// A piece's badges, or "lost".
pub fn state(play: &Play, piece: &str) -> String {
    if play.at(piece) == "lost" { "lost".into() } else { play.counter(piece).markers.join(" ") }
}

pub fn hits(play: &Play, piece: &str) -> u8 {
    play.counter(piece).full_strength - play.figures(piece)
}

pub fn phase(play: &Play) -> &'static str {
    play.battle.view(Side::First).phase
}

/// The dispatches of one action.
pub fn told(play: &Play, action: &str, faces: &[u8]) -> Vec<String> {
    let (mut battle, scenario) = (play.battle.clone(), play.battle.scenario());
    let action = scenario.action(action).expect("an action of this scenario");
    let events = battle.apply(action, &mut Dice::given(faces)).expect("a legal action, with dice enough");
    events.iter().filter_map(|event| Some(event.dispatch(scenario)?.text)).collect()
}

fn piece(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let [id, kind, details @ ..] = &words[..] else { panic!("\"{text}\" needs an id and a type") };
    let (mut keys, mut status) = (vec![format!("id = '{id}', name = '{id}', type = '{kind}'")], Vec::new());
    for &word in details {
        match word.split_once('=') {
            Some((key, value)) => keys.push(format!("{key} = {value}")),
            None if word.parse::<Cell>().is_ok() => keys.push(format!("at = '{word}'")),
            None => status.push(word),
        }
    }
    format!("{{ {}, status = {status:?} }}", keys.join(", "))
}
