//! The one context that rules run in: it rolls their dice and hears what happens.

use std::cmp::Ordering;

use std::borrow::Cow;

use super::{Branches, Dice, Die, Reading, Thrown, WantedRoll};
use crate::{Event, PieceId, Scenario, Side};

/// A rule's request for dice.
#[derive(Clone, Copy)]
pub(crate) struct Roll {
    rule: &'static str,
    purpose: &'static str,
    side: Side,
    piece: Option<PieceId>,
    count: u16,
    die: Die,
    yields: Option<[u8; 6]>,
    hits_on: Option<u8>,
    verdict: Option<fn(&Thrown) -> &'static str>,
}

impl Roll {
    /// One die. `purpose` completes "roll for ...".
    pub(crate) fn new(rule: &'static str, purpose: &'static str, side: Side, die: Die) -> Self {
        Self { rule, purpose, side, piece: None, count: 1, die, yields: None, hits_on: None, verdict: None }
    }

    pub(crate) fn dice(self, count: impl Into<u16>) -> Self {
        Self { count: count.into(), ..self }
    }

    pub(crate) fn about(self, piece: PieceId) -> Self {
        Self { piece: Some(piece), ..self }
    }

    /// What the dice mean, to follow the piece's name in the dispatches: "was unhurt".
    pub(crate) fn telling(self, verdict: fn(&Thrown) -> &'static str) -> Self {
        Self { verdict: Some(verdict), ..self }
    }

    /// These dice count toward the side's luck: one hit for each face that reads as one.
    pub(crate) fn attacking(self) -> Self {
        self.yielding(self.die.readings.map(|reading| u8::from(matches!(reading, Reading::Hit | Reading::Bonus))))
    }

    /// The same, for a die whose faces from 1 to 6 score these hits.
    pub(crate) fn yielding(self, hits: [u8; 6]) -> Self {
        Self { yields: Some(hits), ..self }
    }

    /// Two attack dice that hit if they add up to `least`. They count toward the side's luck.
    pub(crate) fn totalling(self, least: u8) -> Self {
        Self { count: 2, hits_on: Some(least), ..self }
    }
}

enum Cup<'a> {
    Dice(&'a mut Dice),
    EveryOutcome(&'a mut Branches),
}

pub(crate) struct Umpire<'a> {
    cup: Cup<'a>,
    events: Option<&'a mut Vec<Event>>,
    wanted: Option<Roll>,
    /// Dice made up after given ones ran out. They vary, so that a roll repeated until it is decisive still ends.
    made_up: u8,
}

impl<'a> Umpire<'a> {
    pub(crate) fn new(dice: &'a mut Dice, events: Option<&'a mut Vec<Event>>) -> Self {
        Self { cup: Cup::Dice(dice), events, wanted: None, made_up: 0 }
    }

    pub(crate) fn of_every_outcome(branches: &'a mut Branches) -> Self {
        Self { cup: Cup::EveryOutcome(branches), events: None, wanted: None, made_up: 0 }
    }

    /// Never fails, so rules need no error paths: when given dice run out, the rule finishes on made-up dice and the
    /// caller, seeing [`Self::wanted`], throws its work away.
    pub(crate) fn roll(&mut self, roll: Roll) -> Thrown {
        self.throw(roll, |thrown| roll.verdict.map(|verdict| verdict(thrown).into()))
    }

    /// The same, with a verdict that depends on more than the dice. It is worded only if someone listens.
    pub(crate) fn roll_and_tell(&mut self, roll: Roll, verdict: impl FnOnce(&Thrown) -> String) -> Thrown {
        self.throw(roll, |thrown| Some(verdict(thrown).into()))
    }

    fn throw(&mut self, roll: Roll, verdict: impl FnOnce(&Thrown) -> Option<Cow<'static, str>>) -> Thrown {
        let thrown = match &mut self.cup {
            Cup::EveryOutcome(branches) => branches.roll(roll.count, roll.die),
            Cup::Dice(dice) => {
                let mut pips = || {
                    // Once one is wanted no more are taken, so that a face which did not fit is the first unused.
                    self.wanted.is_none().then(|| dice.next(roll.die.sides)).flatten().unwrap_or_else(|| {
                        self.wanted.get_or_insert(roll);
                        self.made_up = self.made_up % roll.die.sides + 1;
                        self.made_up
                    })
                };
                Thrown((0..roll.count).map(|_| roll.die.face(pips())).collect())
            }
        };
        self.tell(|| Event::Rolled {
            side: roll.side,
            piece: roll.piece,
            purpose: roll.purpose.into(),
            rule: roll.rule.into(),
            faces: thrown.0.to_vec(),
            yields: roll.yields,
            hits_on: roll.hits_on,
            verdict: verdict(&thrown),
        });
        thrown
    }

    /// T9: each side rolls a D6, again on a tie. Gives the higher.
    pub(crate) fn roll_off(&mut self, rule: &'static str, purpose: &'static str) -> Side {
        loop {
            let mut throw = |side, verdict: &dyn Fn(u16) -> String| {
                self.roll_and_tell(Roll::new(rule, purpose, side, Die::D6), |thrown| verdict(thrown.total())).total()
            };
            let first = throw(Side::First, &|_| format!("rolled for {purpose}"));
            let second = throw(Side::Second, &|second| match second.cmp(&first) {
                Ordering::Greater => format!("rolled higher, and took {purpose}"),
                Ordering::Less => format!("rolled lower, and gave the enemy {purpose}"),
                Ordering::Equal => "rolled the same, so both rolled again".into(),
            });
            if first != second {
                return if first > second { Side::First } else { Side::Second };
            }
        }
    }

    /// Makes a throw again and again until it gives a result. It must change nothing, and be the first dice of its step.
    /// None if this run of the rule is to be thrown away.
    pub(crate) fn until_decisive<T>(&mut self, throw: impl Fn(&mut Self) -> Option<T>) -> Option<T> {
        loop {
            let result = throw(self);
            if let Cup::EveryOutcome(branches) = &mut self.cup {
                branches.is_void = result.is_none();
            }
            if result.is_some() || self.wanted.is_some() || self.is_weighing_odds() {
                return result;
            }
        }
    }

    /// Whether only an attack's odds are wanted, so that a roll which cannot change them may be left out.
    pub(crate) fn is_weighing_odds(&self) -> bool {
        matches!(self.cup, Cup::EveryOutcome(_))
    }

    /// Whether events are told, so that what only they would show may be left out.
    pub(crate) fn is_heard(&self) -> bool {
        self.events.is_some()
    }

    /// The event is made only if someone listens. Nobody hears what comes of made-up dice.
    pub(crate) fn tell(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events
            && self.wanted.is_none()
        {
            events.push(event());
        }
    }

    pub(crate) fn note(&mut self, rule: &'static str, side: Side, text: impl FnOnce() -> String) {
        self.tell(|| Event::Noted { side, text: text(), rule: rule.into() });
    }

    pub(crate) fn lacks_dice(&self) -> bool {
        self.wanted.is_some()
    }

    #[inline]
    pub(crate) fn wanted(&self, scenario: &Scenario) -> Option<WantedRoll> {
        self.wanted.map(|Roll { rule, purpose, side, piece, count, die, .. }| {
            let name = piece.map_or(&scenario.sides[side].name, |piece| &scenario.piece(piece).name);
            let pictures = scenario.rules.die_faces.as_ref().filter(|_| die.pictured);
            WantedRoll { count, sides: die.sides, purpose: format!("{purpose}: {name}"), rule, side, piece, pictures }
        })
    }
}
