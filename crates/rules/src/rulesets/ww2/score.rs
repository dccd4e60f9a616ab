//! W8: the control of ground, and victory.

use super::{Numbers, Ww2};
use crate::dice::Umpire;
use crate::{BySide, Cell, Chart, Outcome, Place, Scenario, Side};

/// The lines of the score, and the terrain that each counts.
const LINES: [(&str, &[&str]); 5] = [
    ("Crossings", &["bridge", "ford"]),
    ("Buildings", &["buildings"]),
    ("Woods", &["woods"]),
    ("Hills", &["hill"]),
    ("Fields", &["fields"]),
];

/// The units lost that end the battle against a side: all of them, unless house rules ask for fewer.
pub(super) fn breaking_point(scenario: &Scenario, side: Side) -> u16 {
    let force = scenario.force(side);
    Numbers::of(scenario, side.enemy()).victory.of(force).min(force)
}

impl Ww2 {
    /// The side that occupies a square or, if it is empty, the only one next to it.
    fn controller(&self, cell: Cell) -> Option<Side> {
        if let Some(unit) = self.field.unit_at(cell) {
            return Some(self.field.side(unit));
        }
        Side::BOTH.into_iter().find(|&side| self.is_in_contact(side.enemy(), cell) && !self.is_in_contact(side, cell))
    }

    /// What a square scores for the side that it is worth more to.
    pub(super) fn most_points(&self, cell: Cell) -> u8 {
        self.ground_for(Side::First, cell).points.max(self.ground_for(Side::Second, cell).points)
    }

    /// The squares that score for the side that controls them.
    pub(super) fn held(&self) -> impl Iterator<Item = (Cell, Side)> {
        let prizes = self.field.table().cells().filter(|&cell| self.most_points(cell) > 0);
        let held = prizes.filter_map(|cell| Some((cell, self.controller(cell)?)));
        held.filter(|&(cell, side)| self.ground_for(side, cell).points > 0)
    }

    pub(super) fn points(&self) -> BySide<u16> {
        self.held().fold(BySide::default(), |mut points: BySide<u16>, (cell, side)| {
            points[side] = points[side].saturating_add(self.ground_for(side, cell).points.into());
            points
        })
    }

    /// A line for each kind of feature that the table has.
    pub(super) fn points_by_feature(&self) -> Vec<(String, BySide<u16>)> {
        let line = |(title, worth, words): (String, BySide<u8>, Vec<&str>)| {
            let features = self.field.scenario.terrain.iter().filter(|feature| words.contains(&feature.kind.word));
            let mut cells = features.flat_map(|feature| &feature.cells).peekable();
            cells.peek()?;
            let mut points = BySide::<u16>::default();
            for side in cells.filter_map(|&cell| self.controller(cell)) {
                points[side] = points[side].saturating_add(worth[side].into());
            }
            let BySide([first, second]) = worth;
            let worth = if first == second { first.to_string() } else { format!("{first} / {second}") };
            Some((format!("{title} ({worth} each)"), points))
        };
        let mut lines = Vec::<(String, BySide<u8>, Vec<&str>)>::new();
        let [first, second] = self.fixed.numbers.0.map(|numbers| numbers.terrain.iter());
        let worths = first.zip(second).map(|(one, other)| (one.word, BySide([one.ground.points, other.ground.points])));
        let mut scoring: Vec<_> = worths.filter(|(_, worth)| worth.0 != [0; 2]).collect();
        let place = |word| LINES.iter().position(|line| line.1.contains(&word));
        scoring.sort_by_key(|&(word, _)| place(word).unwrap_or(LINES.len()));
        for (word, worth) in scoring {
            let title = place(word).map_or_else(|| Chart::name(word), |place| LINES[place].0.into());
            match lines.last_mut().filter(|last| last.0 == title && last.1 == worth) {
                Some(last) => last.2.push(word),
                None => lines.push((title, worth, vec![word])),
            }
        }
        lines.into_iter().filter_map(line).collect()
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
        let (force, victory) = (self.field.scenario.force(side), self.fixed.numbers[side.enemy()].victory);
        if lost > 0 && lost + left == force || lost >= victory.of(force) {
            self.field.win(side.enemy(), "W8", victory.deed("destroyed the enemy's last unit"), umpire);
        }
    }
}
