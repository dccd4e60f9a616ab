//! T10 and T11: deployment and late arrivals, for every rule set that has no dice of its own for them.

use serde::{Deserialize, Serialize};

use super::verbs::{BEGIN, DEPLOY, ENTER};
use super::{Field, Piece, Ruleset, Site, require};
use crate::dice::Umpire;
use crate::table::Shape;
use crate::{Action, Cell, Choice, Edge, PieceId, PieceSetup, Place, Prompt, Refusal, Side, Target, Verb};

/// The cells in a quarter of a table, as a first guess.
const USUAL_PLACINGS: usize = 100;

/// A rule set keeps this in its state. Saves store it, so nothing in it is ever renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Muster {
    stage: Stage,
    /// Who plays first in every turn.
    pub(crate) first: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stage {
    Begin,
    Placing(Side),
    Closed,
}

impl Muster {
    pub(crate) const OPENING: Self = Self { stage: Stage::Begin, first: Side::First };

    /// The side that is to begin the battle or place a piece. None while turns are being played.
    pub(crate) fn side(self) -> Option<Side> {
        match self.stage {
            Stage::Begin => Some(Side::First),
            Stage::Placing(side) => Some(side),
            Stage::Closed => None,
        }
    }

    /// For supposing a turn in a battle that has not begun.
    pub(crate) fn close(&mut self) {
        self.stage = Stage::Closed;
    }
}

impl Piece {
    /// T10: a piece as the scenario leaves it.
    pub(crate) fn mustered(setup: &PieceSetup) -> Self {
        let place = match (setup.at, setup.arrives) {
            (Some(cell), None | Some(1)) => Place::At(cell),
            (None, None | Some(1)) if let Some(pose) = setup.pose => Place::Posed(pose),
            (None, None | Some(1)) => Place::Due,
            _ => Place::Absent,
        };
        Self { place, hits: setup.hits, status: setup.status, gauge: 0, facing: setup.facing }
    }
}

/// While [`Muster::side`] is some and it has no step of its own pending, a rule set hands its decisions to these.
pub(crate) trait Mustering: Ruleset {
    fn muster(&self) -> Muster;

    fn field_and_muster(&mut self) -> (&mut Field, &mut Muster);

    /// Whether a piece that comes onto the table may be put in this cell.
    fn has_room_for(&self, piece: PieceId, cell: Cell) -> bool;

    /// On a free table, whether the terrain lets a piece that comes on be put here.
    fn has_footing(&self, _piece: PieceId, _base: &Shape) -> Result<(), Refusal> {
        Ok(())
    }

    /// On a free table, where a piece may be put. None unless it is to be placed now.
    fn site(&self, piece: PieceId) -> Option<Site<'_, Self>> {
        Site::of(self, piece).filter(|_| self.muster().stage == Stage::Placing(self.field().side(piece)))
    }

    /// Whether a piece may deploy outside its side's quarter, as a leader may who can only join a unit.
    fn deploys_anywhere(&self, _piece: PieceId) -> bool {
        false
    }

    /// The edge by which a piece comes on, and how many rows of the table it may use. T11: the quarter nearest its
    /// side's edge; later, the edge itself.
    fn zone(&self, piece: PieceId) -> (Edge, u8) {
        let (field, table) = (self.field(), self.field().table());
        let edge = field.scenario.sides[field.side(piece)].edge;
        match field.turn {
            0 if self.deploys_anywhere(piece) => (edge, table.span(edge)),
            0 => (edge, table.quarter(edge)),
            _ => (edge, 1),
        }
    }

    /// A piece has just been put on the table, perhaps on a lone enemy leader (T12).
    fn has_entered(&mut self, _piece: PieceId, _cell: Cell) {}

    /// Everything is placed: the next turn begins, with [`Muster::first`].
    fn begin_turn(&mut self, umpire: &mut Umpire);

    fn muster_options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        match piece {
            None if self.muster().stage == Stage::Begin => choices.push(BEGIN.alone().into()),
            Some(piece) if is_awaited(self, piece) => {
                choices.reserve(USUAL_PLACINGS);
                placings(self, piece).for_each(|placing| choices.push(placing.into()));
            }
            _ => {}
        }
    }

    /// Whether [`Self::muster_options`] has anything for the piece.
    fn can_be_placed(&self, piece: PieceId) -> bool {
        is_awaited(self, piece) && placings(self, piece).next().is_some()
    }

    fn check_muster(&self, action: Action) -> Result<(), Refusal> {
        if let Some(site) = action.piece().and_then(|piece| self.site(piece))
            && let Some(pose) = site.pose_in(action)
        {
            return site.check(pose);
        }
        let reason = match (self.muster().stage, self.field().turn) {
            (Stage::Begin, _) => "the battle has not begun",
            (_, 0) => "deploy a piece where there is room for it, in the quarter of the table nearest your edge",
            _ => "first bring on the pieces that have arrived, where there is room on your edge",
        };
        let is_legal = match (action.piece(), action.target()) {
            (Some(piece), Target::Cell(cell)) if is_awaited(self, piece) && self.field().table().size().is_none() => {
                let (edge, depth) = self.zone(piece);
                let named = self.field().scenario.piece(piece).at;
                action == placing(self.field()).to(piece, cell)
                    && named.map_or_else(|| self.field().table().depth(cell, edge) < depth, |named| named == cell)
                    && self.has_room_for(piece, cell)
            }
            _ => self.muster().stage == Stage::Begin && action == BEGIN.alone(),
        };
        require(is_legal, "T11", reason)
    }

    /// The sides place a piece in turn, and the one with more to place begins.
    fn perform_muster(&mut self, action: Action, umpire: &mut Umpire) {
        let next = match (action.piece(), action.target()) {
            (Some(piece), Target::Cell(cell)) => {
                self.field_and_muster().0.place(piece, Place::At(cell), "T11", umpire);
                self.has_entered(piece, cell);
                self.field().side(piece).enemy()
            }
            (Some(piece), Target::Spot(pose)) => {
                self.field_and_muster().0.place(piece, Place::Posed(pose), "T11", umpire);
                self.field().side(piece).enemy()
            }
            _ if due(self.field(), Side::Second).count() > due(self.field(), Side::First).count() => Side::Second,
            _ => Side::First,
        };
        self.field_and_muster().1.stage = Stage::Placing(next);
    }

    /// Does what needs no decision, and says whether there was any such thing. Those with no room wait a turn.
    fn step_muster(&mut self, umpire: &mut Umpire) -> bool {
        let Stage::Placing(side) = self.muster().stage else { return false };
        let is_fixed = |&piece: &PieceId| {
            let setup = self.field().scenario.piece(piece);
            setup.at.is_some() || setup.pose.is_some()
        };
        let fixed = due(self.field(), side).filter(is_fixed).find_map(|piece| placings(self, piece).next());
        let can_place = |side| due(self.field(), side).any(|piece| placings(self, piece).next().is_some());
        if let Some(entry) = fixed {
            self.perform_muster(entry, umpire);
        } else if can_place(side) {
            return false;
        } else if can_place(side.enemy()) {
            self.field_and_muster().1.stage = Stage::Placing(side.enemy());
        } else {
            let (field, muster) = self.field_and_muster();
            if field.turn == 0 {
                muster.first = field.scenario.first.unwrap_or_else(|| umpire.roll_off("T11", "the first move"));
            }
            muster.close();
            self.begin_turn(umpire);
        }
        true
    }

    /// Both sides have played: judges the turn (T8) and, if the battle goes on, calls up those who arrive for the next.
    fn end_turn(&mut self, umpire: &mut Umpire) {
        let (field, muster) = self.field_and_muster();
        field.judge_turn(umpire);
        if field.outcome.is_none() {
            field.call_up_by_the_timetable(umpire);
            muster.stage = Stage::Placing(muster.first);
        }
    }

    /// The one phase that is shown while mustering.
    fn muster_phase(&self) -> (&'static [&'static str], &'static str) {
        if self.field().turn == 0 { (&["deploy"], "deploy") } else { (&["arrive"], "arrive") }
    }

    fn muster_prompt(&self, side: Side) -> Prompt {
        let left = due(self.field(), side).count();
        let (task, detail) = match (self.muster().stage, self.field().turn) {
            (Stage::Begin, _) => ("begin the battle".into(), "The dice decide whatever the scenario has left open."),
            (_, 0) => (
                format!("deploy a piece ({left} to go)"),
                "The sides take turns, each in its own quarter of the table.",
            ),
            _ => (format!("bring on a piece ({left} to go)"), "Reinforcements enter on their own edge."),
        };
        Prompt { side, task, detail: detail.into(), hint: None }
    }
}

fn due(field: &Field, side: Side) -> impl Iterator<Item = PieceId> {
    field.army(side).filter(|&piece| field[piece].place == Place::Due)
}

/// It is due, and it is its side's turn to place a piece.
fn is_awaited(rules: &(impl Mustering + ?Sized), piece: PieceId) -> bool {
    rules.field()[piece].place == Place::Due && rules.muster().stage == Stage::Placing(rules.field().side(piece))
}

fn placing(field: &Field) -> Verb {
    if field.turn == 0 { DEPLOY } else { ENTER }
}

/// Every cell that a piece that is due may be put in, or a sample of the spots.
fn placings(rules: &(impl Mustering + ?Sized), piece: PieceId) -> impl Iterator<Item = Action> {
    let (field, table) = (rules.field(), rules.field().table());
    let (verb, named, (edge, depth)) = (placing(field), field.scenario.piece(piece).at, rules.zone(piece));
    let zone = table.band(edge, if named.is_none() && table.size().is_none() { depth } else { 0 });
    let cells = named.into_iter().chain(zone).filter(move |&cell| rules.has_room_for(piece, cell));
    cells.map(move |cell| verb.to(piece, cell)).chain(Site::of(rules, piece).into_iter().flat_map(Site::sample))
}
