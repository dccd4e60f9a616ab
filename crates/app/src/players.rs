//! Who can sit at a side of the table.

use sandtable_ai::Level;
use sandtable_rules::{BySide, RuleBook, Seat};

/// Plays wherever the computer is wanted and no level is named.
pub const DEFAULT_LEVEL: Level = Level::Recruit;

pub fn solo() -> BySide<Seat> {
    BySide([Seat::human(), Seat::new(DEFAULT_LEVEL.word())])
}

/// Where the rules are the players' own, the computer can take no seat.
pub fn fit(seats: BySide<Seat>, rules: &RuleBook) -> BySide<Seat> {
    BySide(seats.0.map(|seat| if seat.is_human() || rules.is_enforced() { seat } else { Seat::human() }))
}

/// The seat for `human` or a level's name.
pub fn seat(word: &str) -> Result<Seat, String> {
    let seat = Seat::new(word.trim().to_lowercase());
    if seat.is_human() || seat.player.parse::<Level>().is_ok() {
        return Ok(seat);
    }
    Err(format!("\"{word}\" is not a player; choose from human, {}", Level::ALL.map(Level::word).join(", ")))
}

/// None for a person. A save may name a level from a later release, and then the default plays.
pub fn level(seat: &Seat) -> Option<Level> {
    (!seat.is_human()).then(|| seat.player.parse().unwrap_or(DEFAULT_LEVEL))
}
