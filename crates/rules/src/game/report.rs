//! A game's figures, from its stored events.

use crate::battle::{UMPIRE, score};
use crate::{BySide, Event, Face, Game, Place, Role, Side};

/// How a side's attack dice fell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Luck {
    pub dice: u32,
    /// As the dice gave them, which may be more than the enemy's [`Report::losses`]: a hit can be cancelled, fall on a
    /// unit with no strength left to lose, or only disorder its target.
    pub hits: u32,
    /// The hits that the same dice give on average.
    pub expected: f64,
    /// The variance of that number.
    pub variance: f64,
}

impl Luck {
    fn add(&mut self, faces: &[Face], yields: [u8; 6]) {
        let mean = yields.iter().copied().map(f64::from).sum::<f64>() / 6.0;
        let variance = yields.iter().map(|&hits| (f64::from(hits) - mean).powi(2)).sum::<f64>() / 6.0;
        self.dice += faces.len() as u32;
        self.hits += score(faces, yields) as u32;
        self.expected += faces.len() as f64 * mean;
        self.variance += faces.len() as f64 * variance;
    }

    fn add_total(&mut self, faces: &[Face], hits_on: u8) {
        let totals = (1..=6).flat_map(|first| (1..=6).map(move |second| first + second));
        let chance = totals.filter(|&total| total >= hits_on).count() as f64 / 36.0;
        self.dice += faces.len() as u32;
        self.hits += u32::from(faces.iter().map(|face| u32::from(face.pips)).sum::<u32>() >= hits_on.into());
        self.expected += chance;
        self.variance += chance * (1.0 - chance);
    }
}

/// What a battle has cost each side.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The strength that its units lost in each turn that has begun, from turn 1.
    pub losses: Vec<BySide<u32>>,
    pub units_lost: BySide<u32>,
    pub leaders_lost: BySide<u32>,
    pub luck: BySide<Luck>,
}

impl Report {
    /// What an umpire gives back comes off the latest losses.
    fn make_good(&mut self, side: Side, mut gain: u32) {
        for losses in self.losses.iter_mut().rev() {
            let undone = gain.min(losses[side]);
            (losses[side], gain) = (losses[side] - undone, gain - undone);
        }
    }
}

#[doc(hidden)]
impl Game {
    pub fn report(&self) -> Report {
        let scenario = self.scenario();
        let mut report = Report::default();
        for event in self.record().iter().flat_map(|entry| &entry.events) {
            match *event {
                Event::TurnBegan { turn, .. } => report.losses.resize(turn.into(), BySide::default()),
                Event::Hit { piece, loss, .. } if scenario.piece(piece).role != Role::Leader => {
                    if let Some(losses) = report.losses.last_mut() {
                        losses[scenario.piece(piece).side] += u32::from(loss);
                    }
                }
                Event::Placed { piece, to: Place::Lost, .. } => {
                    let piece = scenario.piece(piece);
                    report.units_lost[piece.side] += u32::from(piece.counts);
                    report.leaders_lost[piece.side] += u32::from(piece.role == Role::Leader);
                }
                Event::Placed { piece, from: Place::Lost, ref rule, .. }
                    if rule == UMPIRE || !scenario.rules.is_enforced() =>
                {
                    let piece = scenario.piece(piece);
                    let (units, leaders) = (&mut report.units_lost[piece.side], &mut report.leaders_lost[piece.side]);
                    *units = units.saturating_sub(piece.counts.into());
                    *leaders = leaders.saturating_sub((piece.role == Role::Leader).into());
                }
                Event::Mended { piece, gain, .. } if scenario.piece(piece).role != Role::Leader => {
                    report.make_good(scenario.piece(piece).side, gain.into());
                }
                Event::Rolled { side, ref faces, yields: Some(yields), .. } => report.luck[side].add(faces, yields),
                Event::Rolled { side, ref faces, hits_on: Some(least), .. } => {
                    report.luck[side].add_total(faces, least)
                }
                _ => {}
            }
        }
        report
    }
}
