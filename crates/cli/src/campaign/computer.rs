//! The computer's part in a war.

use sandtable_ai::{Level, Player, take_step};
use sandtable_rules::Side;
use sandtable_rules::internal::{Objection, Step, War};

/// Takes the place of a person who leaves his part to the computer.
pub const STAND_IN: Level = Level::Recruit;

/// Gives the orders and picks of the computer's own sides, up to a battle or a person's turn. Whether there were any.
pub fn answer(war: &mut War) -> Result<bool, Objection> {
    let mut has_answered = false;
    while asked(war).is_some_and(|side| !war.seats()[side].is_human()) {
        step(war)?;
        has_answered = true;
    }
    Ok(has_answered)
}

/// Does the one thing that the war waits for, whoever's part it is.
pub fn step(war: &mut War) -> Result<(), Objection> {
    let player = asked(war).and_then(|side| war.seats()[side].player.parse::<Player>().ok());
    take_step(war, player.map_or(STAND_IN, |player| player.level))
}

pub fn finish(war: &mut War) -> Result<(), Objection> {
    while war.ending().is_none() {
        step(war)?;
    }
    Ok(())
}

fn asked(war: &War) -> Option<Side> {
    match war.step() {
        Step::Order(side) => Some(*side),
        Step::Muster(call_up) => Some(call_up.side),
        _ => None,
    }
}
