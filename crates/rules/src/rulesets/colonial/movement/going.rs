//! C1 and C5: how far the ground lets an element go.

use super::course::Course;
use super::{Board, OFF_THE_TABLE, Party, ROUNDING, Stand, TOO_FAR};
use crate::battle::require;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::book::MOUNTAIN;
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::profile::{Medium, Profile, Troops, paces};
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::{PieceId, Refusal};

/// C1: paces across a river.
pub(in crate::rulesets::colonial) const WADING: u16 = 100;
/// C5: paces lost to each contour of a steep ascent.
const CLIMBING: u16 = 100;

/// What a course has met, off any road.
#[derive(Default)]
struct Going {
    leaves_the_road: bool,
    is_bad: bool,
    wades: bool,
    steepness: u16,
}

/// How far an element may go on a course, and what to say of going further.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) millimetres: f64,
    limit: Refusal,
}

impl Allowance {
    pub(super) fn covers(self, distance: f64) -> Result<(), Refusal> {
        if distance <= self.millimetres + ROUNDING { Ok(()) } else { Err(self.limit) }
    }
}

impl Profile {
    /// The furthest that it can go on any ground, in millimetres.
    pub(super) fn best_pace(&self) -> f64 {
        paces(self.good.max(self.road))
    }

    /// Why it cannot stand on ground that does not bear it.
    pub(in crate::rulesets::colonial) fn bar(&self) -> Refusal {
        match self.medium {
            Medium::Land => Refusal::new("C5", "a cliff or a waterway is impassable"),
            Medium::Water => Refusal::new("C1", "it must keep to the water"),
            Medium::Rail => Refusal::new("C1", "a train must keep to its railway"),
        }
    }
}

impl Colonial {
    /// C5: whether it can go on a steep ascent.
    pub(in crate::rulesets::colonial) fn climbs(&self, piece: PieceId) -> bool {
        self.profile(piece).troops == Troops::Skirmishers || self.field.scenario.piece(piece).traits.flag(MOUNTAIN)
    }
}

impl Board<'_> {
    pub(super) fn allowance(&self, party: &Party, mover: &Stand, course: &Course) -> Result<Allowance, Refusal> {
        let (mut going, profile) = (Going::default(), mover.profile);
        for stance in course.stances() {
            self.tread(party, mover, &stance, &mut going)?;
        }
        let must_file = going.is_bad || going.wades;
        require(party.is_a_column || !must_file, "C9", "in bad going or across a river, a group must be a column")?;
        let (pace, limit) = match going {
            Going { leaves_the_road: false, .. } => (profile.road, TOO_FAR),
            Going { wades: true, .. } => (WADING, Refusal::new("C1", "a river is crossed at 100p")),
            Going { is_bad: true, .. } if profile.bad < profile.good => {
                (profile.bad, Refusal::new("C5", "that is beyond its move in bad going"))
            }
            _ => (profile.good, TOO_FAR),
        };
        let limit = if going.steepness > 0 { Refusal::new("C5", "a steep ascent shortens its move") } else { limit };
        Ok(Allowance { millimetres: paces(pace.saturating_sub(CLIMBING * going.steepness)), limit })
    }

    fn tread(&self, party: &Party, mover: &Stand, stance: &Base, going: &mut Going) -> Result<(), Refusal> {
        let (ground, shape, profile) = (self.game.ground(), stance.shape(), mover.profile);
        if profile.medium != Medium::Land {
            going.leaves_the_road = true;
            return if ground.bears(profile, &shape) { Ok(()) } else { Err(profile.bar()) };
        }
        let lands = ground.under(&shape);
        let is_on_a_road = party.is_a_column && lands.has(Land::Road) && ground.is_along(&shape, Land::Road);
        if lands.has_any(Lands::of(&[Land::Cliff, Land::Waterway])) {
            return Err(profile.bar());
        }
        self.game.check_walls(mover.piece, stance, true)?;
        let is_exposed = profile.troops == Troops::Lurkers && !lands.has_any(Lands::BAD);
        require(!is_exposed, "C11", "lurkers never leave their bad going")?;
        if is_on_a_road {
            return Ok(());
        }
        going.leaves_the_road = true;
        going.is_bad |= lands.is_bad_for(profile);
        going.wades |= lands.has(Land::River);
        going.steepness = going.steepness.max(ground.steepness(&shape));
        require(
            going.steepness == 0 || self.game.climbs(mover.piece),
            "C5",
            "only skirmishers and mountain guns climb a steep ascent",
        )
    }

    /// Refuses an end where no move may stop, whatever the course.
    pub(super) fn check_end(&self, party: &Party, mover: &Stand, end: &Base) -> Result<(), Refusal> {
        if !end.shape().lies_within(self.game.ground().size) {
            return Err(OFF_THE_TABLE);
        }
        if mover.profile.medium == Medium::Land {
            self.game.check_walls(mover.piece, end, false)?;
        }
        self.check_room(party, end)
    }
}
