//! The value of `--players`.

use sandtable_ai::{Level, Player, Temperament};
use sandtable_rules::{BySide, Seat};

use crate::words::{either, suggestion};

const TEMPERAMENTS: &str = "A level may have bold-, cautious- or secret- before it";

pub fn seats(text: &str) -> Result<BySide<Seat>, String> {
    let seat = |word: &str| match word.parse::<Player>() {
        Ok(player) => Ok(Seat::new(player.to_string())),
        Err(_) if Seat::new(word).is_human() => Ok(Seat::human()),
        Err(_) => Err(unknown(word, &players())),
    };
    let [first, second] = pair(text)?;
    Ok(BySide([seat(&first)?, seat(&second)?]))
}

pub fn levels(text: &str) -> Result<[Player; 2], String> {
    let player = |word: &str| match word.parse() {
        Ok(player) => Ok(player),
        Err(_) if Seat::new(word).is_human() => Err(format!("only the computer plays here: {}", either(&computers()))),
        Err(_) => Err(unknown(word, &computers())),
    };
    let [first, second] = pair(text)?;
    Ok([player(&first)?, player(&second)?])
}

pub fn default_seats() -> BySide<Seat> {
    BySide([Seat::human(), Seat::new(Level::Recruit.word())])
}

pub fn seats_help(other_default: &str) -> String {
    let BySide([first, second]) = default_seats();
    let (players, first, second) = (either(&players()), first.player, second.player);
    format!("Who plays each side: {players}. {TEMPERAMENTS} [default: {first},{second}{other_default}]")
}

pub fn levels_help() -> String {
    format!("Who plays each side: {}. {TEMPERAMENTS}", either(&computers()))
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
    let tempered = |level| Temperament::ALL.map(|temperament| Player { level, temperament }.to_string());
    let is_tempered = word.contains(['-', '_', ' ']);
    let valid = if is_tempered { Level::ALL[1..].iter().copied().flat_map(tempered).collect() } else { valid.to_vec() };
    format!("there is no player \"{word}\"{}", suggestion(word, &valid))
}
