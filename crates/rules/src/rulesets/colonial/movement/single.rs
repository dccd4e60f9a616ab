//! C9: a single element moves any way, so long as neither front corner travels beyond its allowance.

use super::course::Course;
use super::{A_HAIR, Board, Party, ROUNDING, TOO_FAR, Track};
use crate::Refusal;
use crate::battle::require;
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::profile::Medium;
use crate::rulesets::colonial::terrain::Land;
use crate::table::{Point, Vec2};

/// The ways of getting somewhere, the plainest first.
#[derive(Clone, Copy)]
enum Way {
    /// Straight there, turning after this share of the distance.
    Direct(f64),
    /// Round the one point that stays where it is.
    Swing,
    /// Sideways and then ahead, or the reverse; in the old facing, or in the new.
    Dogleg {
        sideways_first: bool,
        turns_first: bool,
    },
    Along(Land),
}

const ON_LAND: [Way; 9] = [
    Way::Direct(1.0),
    Way::Direct(0.0),
    Way::Along(Land::Road),
    Way::Swing,
    Way::Direct(0.5),
    Way::Dogleg { sideways_first: true, turns_first: false },
    Way::Dogleg { sideways_first: false, turns_first: false },
    Way::Dogleg { sideways_first: true, turns_first: true },
    Way::Dogleg { sideways_first: false, turns_first: true },
];

impl Board<'_> {
    /// The distance and the allowance of the first way that is open. If none is, the refusal is the plainest way's.
    pub(super) fn single_move(&self, party: &Party, end: &Base) -> Result<(f64, f64), Refusal> {
        let mover = party.leader();
        if mover.base.distance_to(end) > mover.profile.best_pace() + ROUNDING {
            return Err(TOO_FAR);
        }
        self.check_end(party, mover, end)?;
        self.check_breaking_off(party, end)?;
        let is_a_train = mover.profile.medium == Medium::Rail;
        require(!is_a_train || mover.base.frame.turn_to(end.frame).abs() < 90.0, "C1", "a train cannot turn round")?;
        let ways: &[Way] = if is_a_train { &[Way::Along(Land::Railway), Way::Direct(1.0)] } else { &ON_LAND };
        let mut refusal = None;
        for course in ways.iter().filter_map(|&way| self.course(&mover.base, end, way)) {
            match self.follow(party, &course) {
                Ok(measures) => return Ok(measures),
                Err(cause) => refusal = refusal.or(Some(cause)),
            }
        }
        Err(refusal.unwrap_or(TOO_FAR))
    }

    fn follow(&self, party: &Party, course: &Course) -> Result<(f64, f64), Refusal> {
        let mover = party.leader();
        if course.length > mover.profile.best_pace() + ROUNDING {
            return Err(TOO_FAR);
        }
        self.check_way(party, mover, course)?;
        let allowance = self.allowance(party, mover, course)?;
        allowance.covers(course.length)?;
        self.check_control(party, std::slice::from_ref(course))?;
        Ok((course.length, allowance.millimetres))
    }

    /// None if that way is no different from a plainer one.
    fn course(&self, start: &Base, end: &Base, way: Way) -> Option<Course> {
        let (turn, by) = (start.frame.turn_to(end.frame), end.centre() - start.centre());
        let (turns, course) = (turn.abs() > A_HAIR, || Course::from(start));
        match way {
            Way::Direct(share) if turns || share == 1.0 => {
                let turned = end.centred(start.centre() + by * share);
                let turned = course().slide(by * share).then(turned).measuring(start.distance_to(end));
                Some(if share < 1.0 { turned.slide(by * (1.0 - share)) } else { turned })
            }
            Way::Swing if turn.abs() > 1.0 => {
                Some(course().wheel(pivot(start, end, turn), turn).then(*end).measuring(start.distance_to(end)))
            }
            Way::Dogleg { sideways_first, turns_first } if turns || !turns_first => {
                let facing = if turns_first { end.centred(start.centre()) } else { *start };
                let axis = if sideways_first { facing.frame.right() } else { facing.frame.ahead };
                let first = axis * by.dot(axis);
                let (corner, has_a_bend) = (facing.moved(first), first.length().min((by - first).length()) > 1.0);
                let length = start.distance_to(&corner) + corner.distance_to(end);
                has_a_bend.then(|| course().then(facing).slide(first).slide(by - first).then(*end).measuring(length))
            }
            Way::Along(land) => Track::under(self.game.ground(), land, start)?.course(start, end),
            _ => None,
        }
    }
}

/// The point about which one base turns into the other.
fn pivot(start: &Base, end: &Base, degrees: f64) -> Point {
    let (from, to) = (start.frame.origin, end.frame.origin);
    let to_the_right = Vec2::new(from.y - to.y, to.x - from.x);
    from.midpoint(to) + to_the_right / (2.0 * libm::tan(degrees.to_radians() / 2.0))
}
