//! What the last player turn left on the table, so that the next player can see what was done to him.

use sandtable_rules::{Cell, Event, PieceId, Place, View};

#[derive(Debug, Default)]
pub struct Traces {
    /// The path of each move.
    pub trails: Vec<Vec<Cell>>,
    /// The pieces that moved or attacked.
    pub actors: Vec<PieceId>,
    /// What each piece lost.
    pub losses: Vec<(PieceId, u8)>,
    /// Where pieces were destroyed.
    pub wrecks: Vec<Cell>,
}

impl Traces {
    /// `view` is the table before the event.
    pub fn record(&mut self, event: &Event, view: &View) {
        match event {
            Event::Moved { piece, path, .. } => {
                self.trails.push(path.clone());
                self.actors.push(*piece);
            }
            Event::Attacked { attacker, .. } => self.actors.push(*attacker),
            Event::Hit { piece, loss, .. } => match self.losses.iter_mut().find(|(known, _)| known == piece) {
                Some((_, total)) => *total = total.saturating_add(*loss),
                None => self.losses.push((*piece, *loss)),
            },
            Event::Placed { piece, to: Place::Lost, .. } => self.wrecks.extend(view.pieces[piece.index()].place.cell()),
            _ => {}
        }
    }
}
