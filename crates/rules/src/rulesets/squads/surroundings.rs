//! Q3: what lies around a disc that is about to move, and how far it can go in a straight line.

use smallvec::SmallVec;

use super::Squads;
use crate::table::{Area, Frame, Line, Point, TOLERANCE, around, distance_to, gap_between, may_meet, point, sides};
use crate::{PieceId, Pose, Refusal};

/// A move that the program draws up overruns a limit by no more than rounding its end can, in millimetres.
const ROUNDING: f64 = 0.1;
const HALVINGS: u8 = 12;

const TOO_FAR: Refusal = Refusal::new("Q3", "that is further than one move");
const SLOWED: Refusal = Refusal::new("Q3", "a move through difficult ground is shorter");
const UNIT: Refusal = Refusal::new("Q3", "another unit is in the way");
const BUILDING: Refusal = Refusal::new("Q3", "a building is in the way");
const EDGE: Refusal = Refusal::new("T3", "all of its disc must stay on the table");

/// Something that the disc's centre must keep its distance from. A unit is a line with no length.
struct Obstacle {
    line: Line,
    clearance: f64,
    /// From where the centre starts.
    gap: f64,
    refusal: Refusal,
}

pub(super) struct Surroundings<'a> {
    pub(super) from: Point,
    /// In the open, and through difficult ground.
    paces: [f64; 2],
    obstacles: Vec<Obstacle>,
    difficult: Vec<&'a Area>,
}

impl Squads {
    /// For a move of up to so many millimetres, in the open and through difficult ground. A unit that a scenario has put
    /// in a building may walk out of it.
    pub(super) fn surroundings(&self, unit: PieceId, paces: [f64; 2]) -> Option<Surroundings<'_>> {
        let (disc, [width, depth]) = (self.disc(unit)?, self.field.table().size()?);
        let (from, radius) = (disc.centre(), disc.radius());
        let (side, reach) = (self.field.side(unit), paces[0] + TOLERANCE);
        let near = around(from, radius + reach + TOLERANCE);
        let others = self.units_near(near).filter(|&(other, _)| other != unit);
        let others = others.map(|(_, other)| (Line::new(other.centre(), other.centre()), other.radius(), UNIT));
        let buildings = self.features(side, near, |ground| ground.is_solid).filter(|it| !it.area.holds_part_of(&disc));
        let walls = buildings
            .flat_map(|feature| feature.area.lines().map(|wall| (wall, feature.width.unwrap_or(0.0) / 2.0, BUILDING)));
        let corners = [[0.0, 0.0], [width, 0.0], [width, depth], [0.0, depth]].map(point);
        let obstacles = others.chain(walls).chain(sides(&corners).map(|edge| (edge, 0.0, EDGE)));
        let obstacles = obstacles.map(|(line, thickness, refusal)| Obstacle {
            line,
            clearance: radius + thickness,
            gap: distance_to(line, from),
            refusal,
        });
        let obstacles = obstacles.filter(|obstacle| obstacle.gap <= obstacle.clearance + reach).collect();
        let difficult = self.features(side, near, |ground| ground.is_difficult).map(|feature| &feature.area);
        Some(Surroundings {
            from,
            paces,
            obstacles,
            difficult: difficult.filter(|it| it.reaches(from, reach)).collect(),
        })
    }
}

impl Surroundings<'_> {
    /// It is the centre's path that counts.
    pub(super) fn allowance(&self, to: Point) -> f64 {
        self.paces[usize::from(self.difficult.iter().any(|area| area.meets(Line::new(self.from, to))))]
    }

    pub(super) fn check(&self, to: Point) -> Result<(), Refusal> {
        self.check_within(to, TOLERANCE, self.obstacles.iter())
    }

    /// As far toward a point as it can go, facing that way, and what stops it short. None if it cannot move at all.
    pub(super) fn furthest(&self, wish: Point) -> (Option<Pose>, Option<Refusal>) {
        let (heading, wanted) = (Frame::toward(self.from, wish - self.from), self.from.distance(wish));
        let (mut clear, mut barred) = (0.0, wanted.min(self.paces[0]));
        let way = Line::new(self.from, heading.point(0.0, barred));
        let ahead = self.obstacles.iter().filter(|it| may_meet(way, it.line, it.clearance + ROUNDING));
        let ahead: SmallVec<[_; 8]> = ahead.collect();
        let end = |length| {
            let at = heading.shifted(0.0, length).pose().map(|pose| point(pose.at())).ok_or(EDGE)?;
            self.check_within(at, ROUNDING, ahead.iter().copied()).map(|()| at)
        };
        let (at, limit) = match end(barred) {
            Ok(at) => (at, (wanted > barred + TOLERANCE).then_some(TOO_FAR)),
            Err(mut limit) => {
                let mut at = self.from;
                for _ in 0..HALVINGS {
                    let length = f64::midpoint(clear, barred);
                    match end(length) {
                        Ok(further) => (clear, at) = (length, further),
                        Err(refusal) => (barred, limit) = (length, refusal),
                    }
                }
                (at, Some(limit))
            }
        };
        let pose = Pose::new([at.x, at.y], heading.degrees.round());
        (pose.filter(|_| self.from.distance(at) > TOLERANCE), limit)
    }

    /// `give` is how far a limit may be overrun. A disc that starts against something may slide along it.
    fn check_within<'a>(
        &self,
        to: Point,
        give: f64,
        mut obstacles: impl Iterator<Item = &'a Obstacle>,
    ) -> Result<(), Refusal> {
        let (path, length) = (Line::new(self.from, to), self.from.distance(to));
        let is_struck = |obstacle: &&Obstacle| {
            let least = (obstacle.clearance - give).min(obstacle.gap - ROUNDING).max(obstacle.clearance - TOLERANCE);
            obstacle.gap - length < least
                && may_meet(path, obstacle.line, least)
                && gap_between(path, obstacle.line) < least
        };
        if length > self.paces[0] + give {
            Err(TOO_FAR)
        } else if let Some(obstacle) = obstacles.find(is_struck) {
            Err(obstacle.refusal)
        } else if length > self.paces[1] + give && length > self.allowance(to) + give {
            Err(SLOWED)
        } else {
            Ok(())
        }
    }
}
