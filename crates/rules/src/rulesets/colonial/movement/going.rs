//! C1 and C5: how far the ground lets an element go.

use super::course::Course;
use super::{Board, OFF_THE_TABLE, Party, ROUNDING, Stand, TOO_FAR};
use crate::battle::require;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::book::{MOUNTAIN, TRAP};
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::numbers::Numbers;
use crate::rulesets::colonial::profile::{Medium, Profile, Troops, paces};
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::Frame;
use crate::{PieceId, Refusal, Spot};

/// What a course has met, off any road.
#[derive(Default)]
struct Going {
    leaves_the_road: bool,
    is_bad: bool,
    wades: bool,
    steepness: u16,
}

impl Going {
    fn allowance(&self, profile: &Profile, numbers: &Numbers) -> Allowance {
        let (pace, limit) = match *self {
            Self { leaves_the_road: false, .. } => (profile.road, TOO_FAR),
            Self { wades: true, .. } => {
                (profile.pace_in_a_river(), Refusal::new("C1", "that is beyond its move across a river"))
            }
            Self { is_bad: true, .. } if profile.bad < profile.good => {
                (profile.bad, Refusal::new("C5", "that is beyond its move in bad going"))
            }
            _ => (profile.good, TOO_FAR),
        };
        let limit = if self.steepness > 0 { Refusal::new("C5", "a steep ascent shortens its move") } else { limit };
        Allowance { millimetres: paces(pace.saturating_sub(numbers.climbing * self.steepness)), limit }
    }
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
    /// Alone, and facing along its way. Camps and towns are no obstacle, since who holds them may change.
    pub(in crate::rulesets::colonial) fn turns_to_follow(&self, piece: PieceId, spots: &[Spot]) -> Option<u16> {
        let (profile, trail) = (self.profile(piece), self.field.table().trail(spots)?);
        let can_move = profile.is_troops() && !self.field.scenario.piece(piece).traits.flag(TRAP);
        let depth = f64::from(profile.depth);
        trail.moves(|place| {
            let [front, rear] = [0.0, depth].map(|behind| trail.point(place.max(depth) - behind));
            let mut going = Going::default();
            self.tread(piece, true, &Base::new(Frame::toward(front, front - rear), depth), &mut going).ok()?;
            can_move.then(|| going.allowance(profile, self.numbers(self.field.side(piece))).millimetres)
        })
    }

    fn tread(&self, piece: PieceId, is_a_column: bool, stance: &Base, going: &mut Going) -> Result<(), Refusal> {
        let (ground, shape, profile) = (self.ground(), stance.shape(), self.profile(piece));
        if profile.medium != Medium::Land {
            going.leaves_the_road = true;
            return if ground.bears(profile, &shape) { Ok(()) } else { Err(profile.bar()) };
        }
        let lands = ground.under(&shape);
        let is_on_a_road = is_a_column && lands.has(Land::Road) && ground.is_along(&shape, Land::Road);
        if lands.has_any(Lands::of(&[Land::Cliff, Land::Waterway])) {
            return Err(profile.bar());
        }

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
            going.steepness == 0 || self.climbs(piece),
            "C5",
            "only skirmishers and mountain guns climb a steep ascent",
        )
    }

    /// C5: whether it can go on a steep ascent.
    pub(in crate::rulesets::colonial) fn climbs(&self, piece: PieceId) -> bool {
        self.profile(piece).troops == Troops::Skirmishers || self.field.scenario.piece(piece).traits.flag(MOUNTAIN)
    }
}

impl Board<'_> {
    pub(super) fn allowance(&self, party: &Party, mover: &Stand, course: &Course) -> Result<Allowance, Refusal> {
        let (mut going, profile) = (Going::default(), mover.profile);
        let (game, swathe) = (self.game, course.swathe());
        let is_uniform = profile.is_troops() && game.ground().is_uniform(&swathe) && !game.may_touch_walls(&swathe);
        for stance in course.stances().take(if is_uniform { 1 } else { usize::MAX }) {
            game.tread(mover.piece, party.is_a_column, &stance, &mut going)?;
            game.check_walls(mover.piece, &stance, true)?;
        }
        let must_file = going.is_bad || going.wades;
        require(party.is_a_column || !must_file, "C9", "in bad going or across a river, a group must be a column")?;
        Ok(going.allowance(profile, game.numbers(game.field.side(mover.piece))))
    }

    /// Refuses an end where no move may stop, whatever the course.
    pub(super) fn check_end(&self, party: &Party, mover: &Stand, end: &Base) -> Result<(), Refusal> {
        if !end.shape().lies_within(self.game.ground().size) {
            return Err(OFF_THE_TABLE);
        }
        self.game.check_walls(mover.piece, end, false)?;
        self.check_room(party, end)
    }
}
