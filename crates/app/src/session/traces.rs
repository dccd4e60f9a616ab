//! What the last player turn left on the table, so that the next player can see what was done to him.

use bevy::math::Vec2;
use sandtable_rules::{Event, PieceId, Place, Table, View};

use super::centre;

#[derive(Debug, Default)]
pub struct Traces {
    /// The path of each move.
    pub trails: Vec<Vec<Vec2>>,
    /// The pieces that moved or attacked.
    pub actors: Vec<PieceId>,
    /// What each piece lost.
    pub losses: Vec<(PieceId, u8)>,
    /// Where pieces were destroyed.
    pub wrecks: Vec<Vec2>,
}

impl Traces {
    /// `view` is the table before the event.
    pub fn record(&mut self, event: &Event, view: &View, table: &Table) {
        match event {
            Event::Moved { piece, path, .. } => {
                self.trails.push(path.iter().map(|&cell| table.centre(cell).into()).collect());
                self.actors.push(*piece);
            }
            Event::Shifted { moves, .. } => {
                for &(piece, to) in moves {
                    let before = &view.pieces[piece.index()];
                    let after = before.footprint.map(|footprint| table.drawn(footprint.centre(to)).into());
                    self.trails.push(centre(before, table).into_iter().chain(after).collect());
                    self.actors.push(piece);
                }
            }
            Event::Attacked { attacker, .. } => self.actors.push(*attacker),
            Event::Hit { piece, loss, .. } => match self.losses.iter_mut().find(|(known, _)| known == piece) {
                Some((_, total)) => *total = total.saturating_add(*loss),
                None => self.losses.push((*piece, *loss)),
            },
            Event::Placed { piece, to: Place::Lost, .. } => {
                self.wrecks.extend(centre(&view.pieces[piece.index()], table))
            }
            _ => {}
        }
    }
}
