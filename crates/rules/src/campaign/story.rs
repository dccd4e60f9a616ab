//! A war told in words. The past tense suits names singular and plural alike.

use super::supply::tonnes;
use super::{Attack, Chapter, Episode, Occasion, Step, War};
use crate::words::{capitalised, counted, in_words, spelt_out};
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
                let (effort, victor) = (attack.effort.with_article(), winner.unwrap_or(attack.attacker.enemy()));
                let cost = match [victor, victor.enemy()].map(|side| result.losses_of(side).count()) {
                    [0, 0] => "with no unit lost on either side".into(),
                    [own, 0] => format!("losing {} while the enemy lost none", spelt_out(own, "unit")),
                    [0, other] => format!("without loss, while the enemy lost {}", spelt_out(other, "unit")),
                    [own, other] => format!("losing {} to the enemy's {}", spelt_out(own, "unit"), in_words(other)),
                };
                if victor == attack.attacker {
                    format!("{attacker} took {place} in {effort}, {cost}.")
                } else if self.was_held_before(chapter, attack) {
                    format!("{defender} held {place} once more, against {effort}, {cost}.")
                } else {
                    format!("{defender} held {place} against {effort}, {cost}.")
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

    /// Whether the last battle for the square was an attack by the same side, which must then have failed.
    fn was_held_before(&self, chapter: usize, attack: Attack) -> bool {
        let mut earlier = self.history[..chapter].iter().rev().filter_map(Chapter::battle);
        let last = earlier.find_map(|(fixture, _)| match fixture.occasion {
            Occasion::Attack(past) if past.square == attack.square => Some(past.attacker),
            _ => None,
        });
        last == Some(attack.attacker)
    }

    fn tally(&self) -> String {
        let wins = BySide::from_fn(|side| self.battles().filter(|(_, result)| result.winner == Some(side)).count());
        let [first, second] = Side::BOTH.map(|side| (self.called(side), wins[side]));
        match self.battles().count() {
            0 => format!("no battle has been fought between {} and {}.", first.0, second.0),
            1 => "one battle has been fought.".into(),
            battles => {
                let [ahead, behind] = if second.1 > first.1 { [second, first] } else { [first, second] };
                let all = spelt_out(battles, "battle");
                match (ahead.1, behind.1) {
                    (0, _) => format!("{all} have been fought, and nobody has won any."),
                    (2, _) if battles == 2 => format!("{} won both battles.", ahead.0),
                    (most, _) if most == battles => format!("{} won all {all}.", ahead.0),
                    (most, fewest) => {
                        let drawn = match battles - most - fewest {
                            0 => String::new(),
                            draws => format!(", with {} drawn", in_words(draws)),
                        };
                        let [most, fewest] = [most, fewest].map(in_words);
                        format!("of {all}, {} won {most} and {} {fewest}{drawn}.", ahead.0, behind.0)
                    }
                }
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
