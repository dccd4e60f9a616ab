//! W8: the control of ground, and victory.

use super::Ww2;
use super::ground::Terrain;
use crate::dice::Umpire;
use crate::{BySide, Cell, Outcome, Place, Side};

/// The lines of the score, and the terrain that each counts.
const LINES: [(&str, &[&str]); 5] = [
    ("Crossings", &["bridge", "ford"]),
    ("Buildings", &["buildings"]),
    ("Woods", &["woods"]),
    ("Hills", &["hill"]),
    ("Fields", &["fields"]),
];

impl Ww2 {
    /// The side that occupies a square or, if it is empty, the only one next to it.
    fn controller(&self, cell: Cell) -> Option<Side> {
        if let Some(unit) = self.field.unit_at(cell) {
            return Some(self.field.side(unit));
        }
        Side::BOTH.into_iter().find(|&side| self.is_in_contact(side.enemy(), cell) && !self.is_in_contact(side, cell))
    }

    /// The squares that score and are under a side's control.
    pub(super) fn held(&self) -> impl Iterator<Item = (Cell, Side)> {
        let prizes = self.field.table().cells().filter(|&cell| self.ground(cell).points > 0);
        prizes.filter_map(|cell| Some((cell, self.controller(cell)?)))
    }

    pub(super) fn points(&self) -> BySide<u16> {
        self.held().fold(BySide::default(), |mut points: BySide<u16>, (cell, side)| {
            points[side] = points[side].saturating_add(self.ground(cell).points.into());
            points
        })
    }

    /// A line for each kind of feature that the table has.
    pub(super) fn points_by_feature(&self) -> Vec<(String, BySide<u16>)> {
        let line = |(title, words): (&str, &[&str])| {
            let worth = Terrain::called(words[0])?.ground.points;
            let features = self.field.scenario.terrain.iter().filter(|feature| words.contains(&feature.kind.word));
            let mut cells = features.flat_map(|feature| &feature.cells).peekable();
            cells.peek()?;
            let mut points = BySide::<u16>::default();
            for side in cells.filter_map(|&cell| self.controller(cell)) {
                points[side] = points[side].saturating_add(worth.into());
            }
            Some((format!("{title} ({worth} each)"), points))
        };
        LINES.into_iter().filter_map(line).collect()
    }

    /// The side with more points; in a tie, the defender.
    pub(super) fn leader(&self, points: BySide<u16>) -> Side {
        let attacker = self.attacker();
        if points[attacker] > points[attacker.enemy()] { attacker } else { attacker.enemy() }
    }

    /// After both sides have played. A scenario's own terms (T8) come before the points.
    pub(super) fn judge_turn(&mut self, umpire: &mut Umpire) {
        if self.field.turn < self.field.scenario.turns || self.field.holder().is_some() {
            return self.field.judge_turn(umpire);
        }
        let points = self.points();
        let winner = self.leader(points);
        let [own, other] = [winner, winner.enemy()].map(|side| (&self.field.scenario.sides[side].name, points[side]));
        let tie = if own.1 == other.1 { " A tie goes to the defender." } else { "" };
        let reason =
            format!("The last turn is over. Points for ground: {} {}, {} {}.{tie}", own.0, own.1, other.0, other.1);
        self.field.end(Outcome { winner: Some(winner), at_limit: true, reason, rule: "W8".into() }, umpire);
    }

    /// A side that has lost its last unit, with none to come, has lost the battle.
    pub(super) fn judge_losses(&mut self, side: Side, umpire: &mut Umpire) {
        let (lost, left) =
            (self.field.units_that_are(side, Place::Lost), self.field.units_that_are(side, Place::Exited));
        if lost > 0 && lost + left == self.field.scenario.force(side) {
            self.field.win(side.enemy(), "W8", "destroyed the enemy's last unit", umpire);
        }
    }
}
