//! The value of `--players`.

use sandtable_ai::Level;
use sandtable_rules::{BySide, Seat};

use crate::words::{either, suggestion};

pub fn seats(text: &str) -> Result<BySide<Seat>, String> {
    let players = players();
    let seat = |word: &str| match players.iter().find(|player| *player == word) {
        Some(player) => Ok(Seat::new(player)),
        None => Err(unknown(word, &players)),
    };
    let [first, second] = pair(text)?;
    Ok(BySide([seat(&first)?, seat(&second)?]))
}

pub fn levels(text: &str) -> Result<[Level; 2], String> {
    let level = |word: &str| match word.parse() {
        Ok(level) => Ok(level),
        Err(_) if Seat::new(word).is_human() => Err(format!("only the computer plays here: {}", either(&computers()))),
        Err(_) => Err(unknown(word, &computers())),
    };
    let [first, second] = pair(text)?;
    Ok([level(&first)?, level(&second)?])
}

pub fn default_seats() -> BySide<Seat> {
    BySide([Seat::human(), Seat::new(Level::Recruit.word())])
}

pub fn seats_help(other_default: &str) -> String {
    let BySide([first, second]) = default_seats();
    let (players, first, second) = (either(&players()), first.player, second.player);
    format!("Who plays each side: {players} [default: {first},{second}{other_default}]")
}

pub fn levels_help() -> String {
    format!("Who plays each side: {}", either(&computers()))
}

fn computers() -> Vec<String> {
    Level::ALL.iter().map(|level| level.word().into()).collect()
}

fn players() -> Vec<String> {
    [vec![Seat::human().player], computers()].concat()
}

fn pair(text: &str) -> Result<[String; 2], String> {
    let words: Vec<_> = text.split(',').map(|word| word.trim().to_lowercase()).collect();
    words.try_into().map_err(|_| "name two players with a comma between them, such as random,recruit".into())
}

fn unknown(word: &str, valid: &[String]) -> String {
    format!("there is no player \"{word}\"{}", suggestion(word, valid))
}
