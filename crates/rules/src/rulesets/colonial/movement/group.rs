//! C9: a group goes straight ahead or wheels on a front corner, and may slide half a base width to line up.

use smallvec::SmallVec;

use super::course::Course;
use super::{A_HAIR, Board, Party, ROUNDING, TOO_FAR};
use crate::Refusal;
use crate::battle::require;
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::profile::BASE_WIDTH;
use crate::table::TOLERANCE;

pub(super) const SLIDE: f64 = BASE_WIDTH / 2.0;
/// The widest wheel, in degrees.
pub(super) const WIDEST: f64 = 90.0;

/// A wheel, and then so far to the right and ahead.
#[derive(Clone, Copy)]
struct Evolution {
    degrees: f64,
    right: f64,
    ahead: f64,
}

impl Board<'_> {
    /// Its distance and its allowance. Only to line up with an enemy may a group do more than one thing.
    pub(super) fn group_move(&self, party: &Party, ends: &[Base]) -> Result<(f64, f64), Refusal> {
        let degrees = party.leader().base.frame.turn_to(ends[0].frame);
        let (right, ahead) = party.wheeled(degrees).sees(ends[0].frame.origin);
        let is_plain = right.abs() <= TOLERANCE && (degrees.abs() <= A_HAIR || ahead <= TOLERANCE);
        let lines_up = || right.abs() <= SLIDE + TOLERANCE && ends.iter().any(|end| self.is_lined_up(party, end));
        let is_drill = degrees.abs() <= WIDEST && ahead >= -TOLERANCE && (is_plain || lines_up());
        require(is_drill, "C9", "a group goes straight ahead, or wheels forward on a front corner")?;
        if party.radius(degrees) * degrees.abs().to_radians() + ahead > party.best_pace() + TOLERANCE {
            return Err(TOO_FAR);
        }
        party.members.iter().zip(ends).try_for_each(|(member, end)| self.check_end(party, member, end))?;
        self.game.check_crowding(ends)?;
        let evolution = Evolution { degrees, right, ahead };
        match self.drill(party, evolution, true) {
            Err(refusal) if right.abs() > TOLERANCE => self.drill(party, evolution, false).map_err(|_| refusal),
            verdict => verdict,
        }
    }

    fn drill(&self, party: &Party, evolution: Evolution, slides_first: bool) -> Result<(f64, f64), Refusal> {
        let Evolution { degrees, right, ahead } = evolution;
        let (pivot, frame) = (party.pivot(degrees), party.wheeled(degrees));
        let mut legs = [frame.right() * right, frame.ahead * ahead];
        legs.rotate_left(usize::from(!slides_first));
        let course = |start: &Base| {
            let course = Course::from(start);
            let wheeled = if degrees.abs() > A_HAIR { course.wheel(pivot, degrees) } else { course };
            let length = wheeled.length + if ahead > ROUNDING { ahead } else { 0.0 };
            legs.into_iter().filter(|leg| leg.length() > A_HAIR).fold(wheeled, Course::slide).measuring(length)
        };
        let courses: SmallVec<[Course; 2]> = party.dressed_on(party.leader().base.frame).iter().map(course).collect();
        let (distance, mut least) = (courses.iter().map(|course| course.length).fold(0.0, f64::max), f64::INFINITY);
        for (member, course) in party.members.iter().zip(&courses) {
            self.check_way(party, member, course)?;
            let allowance = self.allowance(party, member, course)?;
            allowance.covers(distance)?;
            least = least.min(allowance.millimetres);
        }
        self.check_control(party, &courses)?;
        Ok((distance, least))
    }
}
