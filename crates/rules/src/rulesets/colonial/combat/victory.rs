//! C19: army points lost, and how a battle is won.

use crate::battle::Ruleset;
use crate::dice::Umpire;
use crate::rulesets::colonial::book::POINTS;
use crate::rulesets::colonial::profile::{Troops, army_size};
use crate::rulesets::colonial::{Colonial, Numbers};
use crate::{BySide, PieceId, Place, Scenario, Side, Track};

/// The army points that a camp or a town costs.
pub(in crate::rulesets::colonial) const PLACE: u16 = 4;

/// Half its army, unless house rules ask otherwise.
pub(in crate::rulesets::colonial) fn breaking_point(scenario: &Scenario, side: Side) -> u16 {
    let points = army_size(scenario, side);
    Numbers::of(scenario, side.enemy()).victory.of(points).min(points)
}

impl Colonial {
    fn points_of(&self, pieces: impl Iterator<Item = PieceId>) -> u16 {
        pieces.map(|piece| u16::from(self.profile(piece).points)).sum()
    }

    /// In elements, camps and towns.
    fn losses(&self, side: Side) -> [u16; 3] {
        let elements = self.points_of(self.field.army(side).filter(|&piece| self.field[piece].place == Place::Lost));
        let towns = self.holds().filter(|hold| hold.owner == side && hold.has_fallen()).count();
        [elements, PLACE * self.camps_lost(side) as u16, PLACE * towns as u16]
    }

    pub(in crate::rulesets::colonial) fn points_lost(&self, side: Side) -> u16 {
        self.losses(side).into_iter().sum()
    }

    /// In a battle that is only imagined, the pieces that have been struck out do not count.
    pub(in crate::rulesets::colonial) fn breaking_point(&self, side: Side) -> u16 {
        let is_known = |&piece: &PieceId| self.field[piece].place != Place::Unknown;
        if self.field.army(side).all(|piece| is_known(&piece)) {
            return breaking_point(&self.field.scenario, side);
        }
        self.breaking_point_as_seen(side, self.field.army(side).filter(is_known))
    }

    fn breaking_point_as_seen(&self, side: Side, seen: impl Iterator<Item = PieceId>) -> u16 {
        if self.field.scenario.options.number(POINTS).is_some() {
            return breaking_point(&self.field.scenario, side);
        }
        let seen = self.points_of(seen);
        self.numbers(side.enemy()).victory.of(seen).min(seen)
    }

    fn has_lost_its_general(&self, side: Side) -> bool {
        let is_dead = |piece| self.profile(piece).troops == Troops::General && self.field[piece].place == Place::Lost;
        self.field.army(side).any(is_dead)
    }

    /// The bound is over.
    pub(in crate::rulesets::colonial) fn judge_bound(&mut self, umpire: &mut Umpire) {
        let lost = BySide::from_fn(|side| self.points_lost(side));
        let Some(behind) = Side::BOTH.into_iter().find(|&side| lost[side] > lost[side.enemy()]) else { return };
        let deed = match () {
            () if lost[behind] >= self.breaking_point(behind) => {
                self.numbers(behind.enemy()).victory.deed("cost the enemy half his army points")
            }
            () if self.has_lost_its_general(behind) => "killed the enemy's general, and lost fewer army points",
            () => return,
        };
        self.field.win(behind.enemy(), "C19", deed, umpire);
    }

    /// Unless the scenario names the size of the armies, it tells only of what both sides can see.
    pub(super) fn losses_track(&self) -> Track {
        let losses = BySide::from_fn(|side| self.losses(side));
        let line = |(part, title): (usize, &str)| (title.to_owned(), BySide::from_fn(|side| losses[side][part]));
        let lines = ["For elements", "For camps", "For towns"].into_iter().enumerate().map(line);
        let is_named = self.field.scenario.options.number(POINTS).is_some();
        let [first, second] = Side::BOTH.map(|side| {
            let at = self.breaking_point_as_seen(side, self.field.army(side).filter(|&piece| !self.is_secret(piece)));
            format!("{at} for {}", self.field.scenario.sides[side].name)
        });
        let hidden = if is_named { "" } else { " Any troops in hiding would raise that." };
        Track::Score {
            title: "Army points lost",
            points: BySide::from_fn(|side| losses[side].into_iter().sum()),
            lines: lines.filter(|(_, points)| *points != BySide::default()).collect(),
            note: format!(
                "The side that has lost more is beaten if its general is dead, or if its losses reach {first} or {second}.{hidden}"
            ),
        }
    }
}
