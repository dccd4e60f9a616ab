//! Who can sit at a side of the table.

use sandtable_ai::{Level, Player};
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

/// The seat for `human` or a computer player's name.
pub fn seat(word: &str) -> Result<Seat, String> {
    match word.parse::<Player>() {
        Ok(player) => Ok(Seat::new(player.to_string())),
        Err(_) if Seat::new(word.trim().to_lowercase()).is_human() => Ok(Seat::human()),
        Err(_) => {
            Err(format!("\"{word}\" is not a player; choose from human, {}", Level::ALL.map(Level::word).join(", ")))
        }
    }
}

/// None for a person. A save may name a player from a later release, and then the default plays.
pub fn computer(seat: &Seat) -> Option<Player> {
    (!seat.is_human()).then(|| seat.player.parse().unwrap_or(DEFAULT_LEVEL.into()))
}
