//! Positions in a line or two.

use sandtable_rules::internal::Proposal;

use crate::play::Play;
pub use crate::play::{state, told};

#[derive(Clone)]
pub struct Squads;

pub type Position = crate::position::Position<Squads>;

/// Each side is a list of units, such as `"a 5 power rifles+claws 600:900 hero, t vehicle light rifles 600:400"`: an id,
/// which is also its name; its figures or its type; its armour or size; its weapons; and then in any order a place, a
/// leader, a speed and settings. Every unit has a quality of 4. No side has anything in reserve.
pub fn bare(south: &str, north: &str) -> Position {
    Position::free("squads", [1200, 1200], [south, north], unit)
}

/// The same, with units that never arrive, so that a loss or two does not end the battle.
pub fn opposed(south: &str, north: &str) -> Position {
    let mut position = bare(south, north);
    for (side, pieces) in position.sides.iter_mut().enumerate() {
        pieces.extend((0..4).map(|number| unit(&format!("reserve{side}{number} 5 light rifles arrives=999"))));
    }
    position
}

pub fn pool(south: &str, north: &str) -> Position {
    opposed(south, north).with("options = { combat = 'pool' }")
}

fn unit(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let [id, kind, build, weapons, details @ ..] = &words[..] else { panic!("\"{text}\" is too short") };
    let kind = match kind.parse::<u8>() {
        Ok(figures) => format!("type = 'squad', figures = {figures}, armour = '{build}'"),
        Err(_) => format!("type = '{kind}', size = '{build}'"),
    };
    let detail = |word: &&str| match (word.split_once(':'), word.split_once('=')) {
        (Some((x, y)), _) => format!(", at = [{x}, {y}]"),
        (_, Some((key, value))) => format!(", {key} = {value}"),
        _ if ["slow", "fast"].contains(word) => format!(", {word} = true"),
        _ => format!(", leader = '{word}'"),
    };
    let (weapons, details): (Vec<_>, String) = (weapons.split('+').collect(), details.iter().map(detail).collect());
    format!("{{ id = '{id}', name = '{id}', {kind}, quality = 4, weapons = {weapons:?}{details} }}")
}

impl Position {
    /// From its north-west corner to its south-east.
    pub fn block(self, kind: &str, [west, north, east, south]: [u16; 4]) -> Self {
        self.outline(kind, &[[west, north], [east, north], [east, south], [west, south]].map(|at| at.map(f64::from)))
    }

    /// Ready for South's first roll.
    pub fn start(&self) -> Play {
        self.open().act("begin")
    }

    /// South's `a` has three actions.
    pub fn acting(&self) -> Play {
        self.start().roll("roll-3 a", &[6, 6, 6])
    }
}

pub fn proposal(play: &Play, wish: &str) -> Proposal {
    play.battle.propose(play.battle.scenario().action(wish).expect("an action of this scenario"))
}

/// Where a wish would end, to the nearest millimetre.
pub fn drawn_to(play: &Play, wish: &str) -> [f64; 2] {
    let proposal = proposal(play, wish);
    assert!(proposal.is_legal, "{proposal:?}");
    proposal.poses[0].1.at().map(f64::round)
}

/// What a unit's card says that it carries.
pub fn arms(play: &Play, unit: &str) -> String {
    let kind = play.battle.card(play.counter(unit).id).kind;
    kind.split_once(" · ").expect("a kind and its weapons").1.into()
}
