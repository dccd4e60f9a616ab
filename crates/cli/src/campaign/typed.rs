//! A result from a real table, read from the flags of `campaign record`. The rules judge whether it is possible.

use sandtable_rules::Scenario;
use sandtable_rules::internal::{BattleResult, Deed, Fixture, Loss};

use super::arguments::Record;
use super::names::{self, Who};
use crate::Failure;
use crate::words::counted;

pub fn result(fixture: &Fixture, request: &Record) -> Result<BattleResult, Failure> {
    let (scenario, details) = (&*fixture.scenario, &request.details);
    let winner = request.winner.as_deref().map(|typed| names::side(scenario, typed)).transpose()?;
    let mut result = BattleResult::won_by(winner);
    for typed in details.lost.iter().filter(|typed| !typed.trim().is_empty()) {
        lose(&mut result, scenario, typed)?;
    }
    for typed in &details.rolls {
        roll(&mut result, scenario, typed)?;
    }
    for typed in &details.glorious {
        let (Who { side, unit }, position) = at_a_position(scenario, "glorious", typed)?;
        result.deeds.push(Deed::glorious(side, position, unit));
    }
    for typed in &details.valiant {
        let (Who { side, unit }, position) = at_a_position(scenario, "valiant", typed)?;
        result.deeds.push(Deed::valiant(side, position, unit));
    }
    for typed in &details.charge {
        let Who { side, unit } = names::who(scenario, typed)?;
        result.deeds.push(Deed::charge(side, unit));
    }
    Ok(result)
}

/// `UNIT` or `SIDE=N`.
fn lose(result: &mut BattleResult, scenario: &Scenario, typed: &str) -> Result<(), Failure> {
    let (name, count) = typed.split_once('=').map_or((typed, None), |(name, count)| (name, Some(count.trim().parse())));
    let is_an_id = count.is_none() && scenario.pieces.iter().any(|piece| piece.id == name.trim());
    let who = if is_an_id { names::unit(scenario, name) } else { names::who(scenario, name) };
    match (who?, count) {
        (Who { side, unit: None }, Some(Ok(count))) => result.lose(side, count),
        (Who { side, unit: unit @ Some(_) }, None) => result.losses.push(Loss::new(side, unit)),
        (Who { side, .. }, _) => {
            let army = &scenario.sides[side].name;
            let advice = format!("name a unit alone, or give a side a number of units, as in \"{army}=2\"");
            return Err(Failure::Refused(format!("--lost \"{typed}\" is not a loss: {advice}")));
        }
    }
    Ok(())
}

/// `SIDE=4,2`, `SIDE=4 2` or `SIDE=42`.
fn roll(result: &mut BattleResult, scenario: &Scenario, typed: &str) -> Result<(), Failure> {
    let malformed = || {
        let army = &scenario.sides.0[0].name;
        Failure::Refused(format!("--rolls \"{typed}\" needs one side and its dice, as in \"{army}=4,2\""))
    };
    let (name, faces) = typed.split_once('=').ok_or_else(malformed)?;
    let side = names::side(scenario, name)?;
    let faces = faces.chars().filter(|&face| face != ',' && !face.is_whitespace()).map(|face| face.to_digit(10));
    let faces = faces.collect::<Option<Vec<_>>>().ok_or_else(malformed)?;
    let losses: Vec<_> = result.losses.iter_mut().filter(|loss| loss.side == side).collect();
    let army = &scenario.sides[side].name;
    if losses.iter().any(|loss| loss.roll.is_some()) {
        return Err(Failure::Refused(format!("{army} has --rolls twice; give all of its dice in one")));
    }
    if losses.len() != faces.len() {
        let (lost, rolls) = (counted(losses.len(), "unit"), counted(faces.len(), "saving roll"));
        return Err(Failure::Refused(format!("{army} lost {lost}, and has {rolls}: give one for each (P3)")));
    }
    losses.into_iter().zip(faces).for_each(|(loss, face)| loss.roll = Some(face as u8));
    Ok(())
}

/// `WHO=POSITION`.
fn at_a_position<'a>(scenario: &Scenario, flag: &str, typed: &'a str) -> Result<(Who, &'a str), Failure> {
    let Some((name, position)) = typed.split_once('=') else {
        let example = format!("{}=POSITION", scenario.sides.0[0].name);
        return Err(Failure::Refused(format!("--{flag} \"{typed}\" needs who did it and where, as in \"{example}\"")));
    };
    Ok((names::who(scenario, name)?, position.trim()))
}
