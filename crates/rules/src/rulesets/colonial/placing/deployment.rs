//! C6: the defender deploys, and then the attacker.

use super::most_in_ambush;
use crate::battle::require;
use crate::dice::Umpire;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::ground::Ground;
use crate::rulesets::colonial::profile::{Medium, Troops, paces};
use crate::rulesets::colonial::state::Stage;
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::{Frame, Line, TOLERANCE};
use crate::{Cell, PieceId, Place, Refusal, Scenario, Side};

pub(in crate::rulesets::colonial) const DEFENDER_WITHIN: f64 = paces(600);
pub(in crate::rulesets::colonial) const ATTACKER_WITHIN: f64 = paces(1200);
/// From the middle of the base edge to the nearest part of a camp.
const CAMP_WITHIN: f64 = paces(400);
/// A shore is seldom straight, so a base this near the water is on it.
const BEACH: f64 = paces(100);

/// At the middle of a side's base edge, facing into the table. C3: a waterway along that edge brings it to the shore.
pub(in crate::rulesets::colonial) fn baseline(scenario: &Scenario, ground: &Ground, side: Side) -> Frame {
    let (edge, _, span) = scenario.table.baseline(scenario.sides[side].edge);
    let is_dry = |&ahead: &u16| !ground.covers(edge.point(0.0, f64::from(ahead) + TOLERANCE), Land::Waterway);
    edge.shifted(0.0, (0..(span / 2.0) as u16).find(is_dry).unwrap_or(0).into())
}

impl Colonial {
    pub(in crate::rulesets::colonial) fn is_to_deploy(&self, piece: PieceId) -> bool {
        let is_placed_by_hand = self.may_enter(piece) && !self.is_held_by_the_scenario(piece);
        self.field.turn == 0 && self.field[piece].place == Place::Due && is_placed_by_hand
    }

    fn undeployed(&self) -> impl Iterator<Item = PieceId> {
        self.field.army(self.field.active).filter(|&piece| self.is_to_deploy(piece))
    }

    pub(in crate::rulesets::colonial) fn begin_deployment(&mut self) {
        (self.state.stage, self.field.active) = (Stage::Deploying, self.defender());
    }

    /// A side with nothing left to deploy is not asked.
    pub(in crate::rulesets::colonial) fn step_deployment(&mut self, umpire: &mut Umpire) -> bool {
        let is_done = self.undeployed().next().is_none();
        if is_done {
            self.end_deployment(umpire);
        }
        is_done
    }

    /// C7: those that the defender leaves are his ambush. An element with no room may be left too, and comes on later.
    pub(in crate::rulesets::colonial) fn check_ending_deployment(&self) -> Result<(), Refusal> {
        let board = self.board();
        let has_room = |&piece: &PieceId| board.placings(piece).next().is_some();
        let mut left = self.undeployed().filter(|&piece| !self.may_hide(piece));
        require(!left.any(|piece| has_room(&piece)), "C6", "first deploy the rest of your army")?;
        let hidden = self.field.army(self.field.active).filter(|&piece| self.is_in_ambush(piece)).count();
        let is_few = hidden <= most_in_ambush(&self.field.scenario);
        require(is_few || !self.undeployed().any(|piece| has_room(&piece)), "C7", "that leaves too many in ambush")
    }

    pub(in crate::rulesets::colonial) fn end_deployment(&mut self, umpire: &mut Umpire) {
        if self.field.active == self.defender() {
            self.field.active = self.defender().enemy();
        } else {
            self.begin_turn(umpire);
        }
    }

    pub(super) fn baseline(&self, side: Side) -> Frame {
        self.fixed.baselines[side]
    }

    pub(super) fn deploys_within(&self, side: Side) -> f64 {
        if side == self.defender() { DEFENDER_WITHIN } else { ATTACKER_WITHIN }
    }

    /// Whether all of a base is within so many millimetres of a side's base edge.
    pub(super) fn lies_within(&self, side: Side, base: &Base, depth: f64) -> bool {
        base.corners.iter().all(|&corner| self.baseline(side).sees(corner).1 <= depth + TOLERANCE)
    }

    fn is_on_the_edge(&self, side: Side, base: &Base) -> bool {
        let (baseline, mut water) = (self.baseline(side), self.ground().areas(Lands::of(&[Land::Waterway])));
        let shore = water.find(|water| water.contains(baseline.point(0.0, -TOLERANCE)));
        let is_on_the_beach = |corner| shore.is_some_and(|water| water.gap_to(corner) <= BEACH);
        base.corners.iter().any(|&corner| baseline.sees(corner).1 <= TOLERANCE || is_on_the_beach(corner))
    }

    /// C2: a boat or a train whose water or railway lies out of its side's reach starts anywhere on it.
    fn starts_anywhere(&self, piece: PieceId, within: f64) -> bool {
        let baseline = self.baseline(self.field.side(piece));
        self.profile(piece).way().is_some_and(|way| {
            let mut lines = self.ground().areas(Lands::of(&[way])).flat_map(|area| area.lines());
            lines.all(|line| baseline.sees(line.p0).1.min(baseline.sees(line.p1).1) > within)
        })
    }

    pub(super) fn check_deployment(&self, piece: PieceId, base: &Base) -> Result<(), Refusal> {
        let (side, profile) = (self.field.side(piece), self.profile(piece));
        if profile.troops == Troops::Camp {
            return self.check_camp(side, base);
        }
        let is_in_town = self.is_in_town(side, base);
        require(is_in_town || profile.is_troops(), "C6", "denizens stand in the defender's town")?;
        let within = self.deploys_within(side);
        let is_in_the_zone = self.lies_within(side, base, within)
            || is_in_town
            || profile.medium != Medium::Land && self.starts_anywhere(piece, within - base.depth);
        let zone = match side == self.defender() {
            true => "the defender deploys within 600p of his base edge",
            false => "the attacker deploys within 1,200p of his base edge",
        };
        require(is_in_the_zone, "C6", zone)
    }

    fn is_in_town(&self, side: Side, base: &Base) -> bool {
        side == self.defender() && self.ground().areas(Lands::TOWNS).any(|town| town.contains(base.centre()))
    }

    /// A town takes one of the defender's elements, besides its denizens and his camp.
    pub(super) fn check_garrison(&self, piece: PieceId, base: &Base) -> Result<(), Refusal> {
        let side = self.field.side(piece);
        for town in
            self.ground().areas_near(base.vicinity(), Lands::TOWNS).filter(|town| town.holds_part_of(&base.shape()))
        {
            let is_inside = side == self.defender() && town.contains(base.centre());
            require(is_inside, "C6", "only the defender deploys in a town, and well inside it")?;
            let mut troops = self.bases(side).filter(|&(other, _)| self.profile(other).is_troops());
            let is_held = troops.any(|(_, other)| town.contains(other.centre()));
            require(!is_held || !self.profile(piece).is_troops(), "C17", "only one element may occupy a town")?;
        }
        Ok(())
    }

    pub(super) fn check_arrival(&self, piece: PieceId, base: &Base) -> Result<(), Refusal> {
        let is_on_the_edge =
            self.is_on_the_edge(self.field.side(piece), base) || self.starts_anywhere(piece, TOLERANCE);
        require(is_on_the_edge, "T11", "a late arrival must touch its base edge")
    }

    fn check_camp(&self, side: Side, base: &Base) -> Result<(), Refusal> {
        let (ground, shape) = (self.ground(), base.shape());
        if self.is_in_town(side, base) {
            return Ok(());
        }
        let is_central = shape.gap_to(self.baseline(side).origin) <= CAMP_WITHIN + TOLERANCE;
        let is_on_the_edge = is_central && self.is_on_the_edge(side, base);
        require(is_on_the_edge, "C6", "a camp stands on its base edge, within 400p of the centre")?;
        let lands = ground.under(&shape);
        let is_good = !lands.has_any(Lands::BAD) && !lands.has_any(Lands::TOWNS) && !lands.has(Land::River);
        require(is_good, "C6", "a camp stands in good going")?;
        require(!self.is_cut_off(side, base), "C6", "a camp cannot be cut off by impassable ground")
    }

    /// Whether no way leads from a base to the far half of the table, by the middles of the table's squares.
    fn is_cut_off(&self, side: Side, base: &Base) -> bool {
        let (table, barriers) = (self.field.table(), Lands::of(&[Land::Cliff, Land::Waterway]));
        let (edge, _, span) = table.baseline(self.field.scenario.sides[side].edge);
        let is_open =
            |from, to: Cell| !self.ground().areas(barriers).any(|it| it.meets(Line::new(from, table.middle(to))));
        let is_near = |&cell: &Cell| table.middle(cell).distance(base.centre()) <= self.field.scenario.cell_size.into();
        let mut open: Vec<_> = table.cells().filter(is_near).filter(|&cell| is_open(base.centre(), cell)).collect();
        let mut is_seen = vec![false; table.area()];
        while let Some(cell) = open.pop() {
            if edge.sees(table.middle(cell)).1 >= span / 2.0 {
                return false;
            }
            for &next in table.neighbours(cell) {
                if !is_seen[table.index(next)] && is_open(table.middle(cell), next) {
                    is_seen[table.index(next)] = true;
                    open.push(next);
                }
            }
        }
        true
    }
}
