//! A war told in words. The past tense suits names singular and plural alike.

use super::supply::tonnes;
use super::{Episode, Occasion, Step, War};
use crate::words::{capitalised, counted, spelt_out};
use crate::{BySide, Side};

impl War {
    /// One chapter in a sentence.
    pub fn summary(&self, chapter: usize) -> Option<String> {
        let (fixture, result) = match &self.history.get(chapter)?.episode {
            Episode::Pass(side) => return Some(capitalised(&format!("{} passed.", self.called(*side)))),
            Episode::Battle { fixture, result } => (fixture, result),
        };
        let (place, kind) = (&fixture.place, fixture.occasion.name());
        Some(capitalised(&match (fixture.occasion, result.winner) {
            (Occasion::Attack(attack), winner) => {
                let (attacker, defender) = (self.called(attack.attacker), self.called(attack.attacker.enemy()));
                if winner == Some(attack.attacker) {
                    format!("{attacker} took {place} in {}.", attack.effort.with_article())
                } else {
                    format!("{defender} held {place} against {}.", attack.effort.with_article())
                }
            }
            (_, None) => format!("the {kind} at {place} was drawn."),
            (Occasion::Rearguard(retreating), Some(winner)) if winner == retreating => {
                format!("the rearguard of {} held off the pursuit at {place}.", self.called(winner))
            }
            (Occasion::Rearguard(_), Some(winner)) => {
                format!("{} broke through the rearguard at {place}.", self.called(winner))
            }
            (_, Some(winner)) => format!("{} won the {kind} at {place}.", self.called(winner)),
        }))
    }

    /// The story so far, in a few sentences, for players who come back to it.
    pub fn story(&self) -> String {
        let recent = (self.history.len().saturating_sub(2)..self.history.len()).filter_map(|one| self.summary(one));
        let sentences = [self.tally()].into_iter().chain(recent).chain([self.situation(), self.prospect()]);
        sentences.map(|sentence| capitalised(&sentence)).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn called(&self, side: Side) -> &str {
        &self.campaign.sides[side].called
    }

    fn tally(&self) -> String {
        let wins = BySide::from_fn(|side| self.battles().filter(|(_, result)| result.winner == Some(side)).count());
        let [first, second] = Side::BOTH.map(|side| (self.called(side), wins[side]));
        match self.battles().count() {
            0 => format!("no battle has been fought between {} and {}.", first.0, second.0),
            1 => "one battle has been fought.".into(),
            battles => {
                let battles = spelt_out(battles, "battle");
                format!("of {battles}, {} won {} and {} won {}.", first.0, first.1, second.0, second.1)
            }
        }
    }

    fn situation(&self) -> String {
        let opinion = self.opinion().pop().unwrap_or_default();
        let front = self.front();
        let [first, second] = Side::BOTH.map(|side| match &front {
            Some(front) => {
                let (squares, left) = (counted(front.squares(side), "square"), tonnes(front.supplies[side]));
                format!("{squares} and {left} for {}", self.called(side))
            }
            None => format!("{}% for {}", opinion[side], self.called(side)),
        });
        if front.is_some() {
            format!("the map shows {first}, against {second}.")
        } else {
            format!("public opinion stands at {first} and {second}.")
        }
    }

    fn prospect(&self) -> String {
        match &self.step {
            Step::Order(side) => format!("it is the turn of {} to attack or pass.", self.called(*side)),
            Step::Muster(call_up) => format!("the forces are being picked for the attack on {}.", call_up.place),
            Step::Battle(fixture) => {
                let (kind, place) = (fixture.occasion.name(), &fixture.place);
                match self.game.as_ref().map(|game| game.battle()) {
                    Some(battle) if battle.outcome().is_some() => {
                        format!("the {kind} at {place} is over, and its result has yet to be entered.")
                    }
                    Some(battle) if battle.turn() > 0 => format!("the {kind} at {place} is in turn {}.", battle.turn()),
                    _ => format!("next comes the {kind} at {place}."),
                }
            }
            Step::Over(ending) => ending.reason.clone(),
        }
    }
}
