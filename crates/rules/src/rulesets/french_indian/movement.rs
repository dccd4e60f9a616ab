//! F7: moving.

use super::FrenchIndian;
use super::ground::Footing;
use super::profile::Profile;
use super::routes::Route;
use crate::battle::require;
use crate::dice::Umpire;
use crate::table::Stride;
use crate::{Cell, Gait, PieceId, Refusal, Side};

impl FrenchIndian {
    /// F2: a leader goes at the pace of the unit that the scenario puts him with.
    pub(super) fn mover(&self, piece: PieceId) -> Option<&'static Profile> {
        let at = |piece| self.field.scenario.piece(piece).at;
        let is_his = |&unit: &PieceId| !self.profile(unit).is_leader() && at(unit).is_some() && at(unit) == at(piece);
        let unit =
            if self.profile(piece).is_leader() { self.field.army(self.field.side(piece)).find(is_his)? } else { piece };
        Some(self.profile(unit))
    }

    /// A move carried on into one more square.
    pub(super) fn stride(&self, side: Side, profile: &Profile, so_far: Stride, from: Cell, to: Cell) -> Option<Stride> {
        let ground = self.ground_for(side, to);
        let is_hampered = so_far.is_hampered || ground.footing == Footing::Difficult;
        let stride = Stride { is_hampered, ..so_far.on(self.ground(from).road && ground.road) };
        let pace =
            profile.pace(is_hampered, self.fixed.drills[side].road_bonus * u8::from(!stride.has_left_the_road))?;
        (ground.admits(profile) && stride.steps <= pace.squares).then_some(stride)
    }

    /// The route to a square, or the plainest reason that there is none.
    pub(super) fn route_to(&self, unit: PieceId, end: Cell) -> Result<Route, Refusal> {
        if let Some(&route) = self.routes_toward(unit, Some(end)).iter().find(|route| route.end == end) {
            return Ok(route);
        }
        let (profile, side) = (self.profile(unit), self.field.side(unit));
        let (start, ground) = (self.square_of(unit)?, self.ground_for(side, end));
        let pace = profile.in_the_open.ok_or(Refusal::new("F1", "medium artillery never moves"))?;
        require(end != start, "F7", "the unit is already there")?;
        require(self.field.unit_at(end).is_none(), "F7", "a square holds only one unit")?;
        require(ground.footing != Footing::Impassable, "F8", "that ground is impassable")?;
        require(ground.admits(profile), "F1", "a gun enters difficult ground only by road, bridge or ford")?;
        let by_road = profile.gains_by_road() && ground.road && self.ground(start).road;
        let distance = self.field.table().distance(start, end);
        let is_within = |squares: u8| distance <= u16::from(squares + self.drill(unit).road_bonus * u8::from(by_road));
        require(is_within(pace.squares), "F1", "that is further than the unit can move")?;
        let is_slowed =
            ground.footing == Footing::Difficult && profile.into_difficult.is_none_or(|pace| !is_within(pace.squares));
        require(!is_slowed, "F1", "that is further than it can move into difficult ground")?;
        let reason = if self.is_in_contact(side, start) {
            "a unit next to an enemy may step only to a square that is next to none"
        } else {
            "the ground bars the way there, or the unit would have to stop next to an enemy"
        };
        Err(Refusal::new("F7", reason))
    }

    pub(super) fn square_of(&self, unit: PieceId) -> Result<Cell, Refusal> {
        self.field.cell(unit).ok_or(Refusal::new("F6", "that unit is not on the table"))
    }

    /// F2: its leader goes with it.
    pub(super) fn travel(&mut self, unit: PieceId, via: Option<Cell>, end: Cell, gait: Gait, umpire: &mut Umpire) {
        let long = via.filter(|_| self.goes_far(unit)).and_then(|_| self.long_path(unit, end));
        let path = long.unwrap_or_else(|| self.field.cell(unit).into_iter().chain(via).chain([end]).collect());
        let escort = self.field.leader_with(unit).map(|leader| (leader, end));
        self.field.travel(unit, &path, gait, escort, umpire);
    }
}
