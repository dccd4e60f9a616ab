//! Positions in a line or two.

use sandtable_rules::Side;
use sandtable_rules::internal::Track;

use crate::play::Play;
use crate::position::piece;

#[derive(Clone)]
pub struct Ww2;

pub type Position = crate::position::Position<Ww2>;

/// Each side is a list of pieces, such as `"a tank D6 moved, b infantry arrives=2"`.
pub fn bare(south: &str, north: &str) -> Position {
    Position::new("ww2", ("square", 8, 8), [south, north], piece)
}

/// The same, with a unit in a corner of each baseline, so that no loss ends the battle and no player turn is skipped.
pub fn field(south: &str, north: &str) -> Position {
    bare(&format!("{south}, rear infantry H8"), &format!("{north}, depot infantry H1"))
}

/// On open ground, ready for South's first move.
pub fn start(south: &str, north: &str) -> Play {
    field(south, north).start()
}

impl Position {
    /// Ready for South's first move. Every piece must be placed or timed.
    pub fn start(&self) -> Play {
        self.open().act("begin")
    }
}

/// Two dice that add up to this.
pub fn total(total: u8) -> [u8; 2] {
    [total / 2, total - total / 2]
}

/// The lowest 2D6 with which an attack has any effect, and the lowest that destroys; 13 for none.
pub fn needs(play: &Play, attack: &str) -> [u8; 2] {
    let fate = play.odds(attack).target;
    let ways = |least: u8| (least..=12).map(|total| 6 - total.abs_diff(7)).sum::<u8>();
    [fate.destroyed + fate.disordered, fate.destroyed].map(|chance| {
        (2..=13).find(|&least| (f64::from(ways(least)) / 36.0 - chance).abs() < 1e-9).expect("a chance on 2D6")
    })
}

/// The squares that have a token of this look, each with the initial of its side if it has one.
pub fn tokens(play: &Play, look: &str) -> Vec<String> {
    let tokens = play.battle.view(Side::First).tokens.into_iter().filter(|token| token.look == look);
    tokens.map(|token| format!("{}{}", token.cell, token.side.map_or("", |side| [" S", " N"][side.index()]))).collect()
}

pub fn roster(play: &Play, of: Side) -> Vec<String> {
    let read = |track| match track {
        Track::Roster { side, lines, .. } if side == of => Some(lines),
        _ => None,
    };
    play.battle.view(Side::First).tracks.into_iter().find_map(read).expect("a roster")
}

pub fn task(play: &Play) -> String {
    play.battle.view(Side::First).prompt.expect("a battle that is not over").task
}
