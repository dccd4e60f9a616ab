//! A game's figures, from its stored events.

use crate::{BySide, Event, Game, Place, Reading, Role};

/// How a side's attack dice fell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Luck {
    pub dice: u32,
    pub hits: u32,
    /// The hits that the same dice give on average.
    pub expected: f64,
}

/// What a battle has cost each side.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The strength lost in each turn, from turn 1.
    pub losses: Vec<BySide<u32>>,
    pub units_lost: BySide<u32>,
    pub leaders_lost: BySide<u32>,
    pub luck: BySide<Luck>,
}

impl Game {
    pub fn report(&self) -> Report {
        let scenario = self.scenario();
        let mut report = Report::default();
        for event in self.record().iter().flat_map(|entry| &entry.events) {
            match *event {
                Event::TurnBegan { turn, .. } => report.losses.resize(turn.into(), BySide::default()),
                Event::Hit { piece, loss, .. } => {
                    if let Some(losses) = report.losses.last_mut() {
                        losses[scenario.piece(piece).side] += u32::from(loss);
                    }
                }
                Event::Placed { piece, to: Place::Lost, .. } => {
                    let piece = scenario.piece(piece);
                    report.units_lost[piece.side] += u32::from(piece.counts);
                    report.leaders_lost[piece.side] += u32::from(piece.role == Role::Leader);
                }
                Event::Rolled { side, ref faces, hit_chance_in_six: Some(chance), .. } => {
                    let luck = &mut report.luck[side];
                    luck.dice += faces.len() as u32;
                    luck.hits +=
                        faces.iter().filter(|face| matches!(face.reading, Reading::Hit | Reading::Bonus)).count()
                            as u32;
                    luck.expected += faces.len() as f64 * f64::from(chance) / 6.0;
                }
                _ => {}
            }
        }
        report
    }
}
