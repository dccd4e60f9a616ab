//! S8: what befalls an army on its way to a pitched battle.

use super::Scailand;
use super::occasion::{Detachment, Occasion};
use super::state::{BOGGED_DOWN, DELAYED, FLANKING, Flank, Step};
use crate::battle::{Piece, Status};
use crate::dice::{Die, Roll, Thrown, Umpire};
use crate::words::listed;
use crate::{Edge, PieceId, PieceSetup, Place, Side};

pub(super) const FLANK_MARCH_TURN: u16 = 4;
pub(super) const DELAYED_TURN: u16 = 5;
pub(super) const BOGGED_UNITS: usize = 2;
/// The units in a delay, a flank march or an advance force.
pub(super) const DETACHED_UNITS: u8 = 3;

pub(super) enum Fortune {
    BoggedDown,
    Delayed,
    Uneventful,
    FlankMarch,
}

impl Fortune {
    fn of(thrown: &Thrown) -> Self {
        Self::on(thrown.total())
    }

    pub(super) fn on(pips: u16) -> Self {
        match pips {
            1 => Self::BoggedDown,
            2 => Self::Delayed,
            6 => Self::FlankMarch,
            _ => Self::Uneventful,
        }
    }

    fn verdict(thrown: &Thrown) -> &'static str {
        ["bogged down on the march", "was delayed on the march", "marched without incident", "began a flank march"]
            [Self::of(thrown) as usize]
    }
}

/// T10: a unit as the scenario leaves it.
pub(super) fn opening(setup: &PieceSetup) -> Piece {
    let piece = Piece::mustered(setup);
    match Detachment::of(setup) {
        Some(Detachment::FlankMarch) => Piece { place: Place::Absent, status: piece.status | FLANKING, ..piece },
        _ => piece,
    }
}

impl Scailand {
    /// What comes before deployment. A side rolls no die if the scenario has detached any of its units, or left none.
    pub(super) fn approach_steps(&self) -> impl DoubleEndedIterator<Item = Step> + use<> {
        let step = |side| {
            let is_free = self.field.army(side).all(|unit| self.fixed.detachments[unit.index()].is_none());
            if self.has_a_flank_march(side) {
                Some(Step::ChooseFlank { side })
            } else {
                let rolls = self.fixed.occasion == Occasion::Pitched && is_free && self.can_spare(side) > 0;
                rolls.then_some(Step::Approach { side })
            }
        };
        Side::BOTH.map(step).into_iter().flatten()
    }

    /// T10: the scenario has said neither where nor when it comes.
    pub(super) fn is_unassigned(&self, unit: PieceId) -> bool {
        let setup = self.field.scenario.piece(unit);
        setup.at.is_none() && setup.arrives.is_none() && self.fixed.detachments[unit.index()].is_none()
    }

    /// Those of a side's unassigned units that have yet to be put on the table.
    pub(super) fn column(&self, side: Side) -> impl Iterator<Item = PieceId> {
        self.field.army(side).filter(|&unit| self.field[unit].place == Place::Due && self.is_unassigned(unit))
    }

    /// One unit always reaches the field.
    fn can_spare(&self, side: Side) -> usize {
        self.column(side).count().min(usize::from(self.field.scenario.force(side)).saturating_sub(1))
    }

    pub(super) fn roll_approach(&mut self, side: Side, umpire: &mut Umpire) {
        let thrown = umpire.roll(Roll::new("S8", "the march to the field", side, Die::D6).telling(Fortune::verdict));
        match Fortune::of(&thrown) {
            Fortune::BoggedDown => {
                let units = self.hold_back_by_lot(side, BOGGED_UNITS, BOGGED_DOWN, umpire);
                umpire.note("S8", side, || format!("{} will never arrive.", self.names(units)));
            }
            Fortune::Delayed => {
                let units = self.hold_back_by_lot(side, DETACHED_UNITS.into(), DELAYED, umpire);
                umpire.note("S8", side, || format!("{} will arrive for turn {DELAYED_TURN}.", self.names(units)));
            }
            Fortune::Uneventful => {}
            Fortune::FlankMarch => {
                let left = self.can_spare(side).min(DETACHED_UNITS.into()) as u8;
                self.then(
                    (left > 0).then_some(Step::Detach { side, left }).into_iter().chain([Step::ChooseFlank { side }]),
                );
            }
        }
    }

    /// Each unit rolls a die, and the lowest are drawn. Those tied for the last places roll again.
    fn hold_back_by_lot(&mut self, side: Side, count: usize, status: Status, umpire: &mut Umpire) -> Vec<PieceId> {
        let (count, mut drawn) = (count.min(self.can_spare(side)), Vec::new());
        let mut tied: Vec<_> = self.column(side).collect();
        while drawn.len() < count && drawn.len() + tied.len() > count {
            let thrown = umpire.roll(Roll::new("S8", "drawing lots", side, Die::D6).dice(tied.len() as u16));
            let mut lots: Vec<_> = thrown.pips().zip(tied).collect();
            lots.sort();
            let (last, _) = lots[count - drawn.len() - 1];
            drawn.extend(lots.iter().filter(|&&(pips, _)| pips < last).map(|&(_, unit)| unit));
            tied = lots.iter().filter(|&&(pips, _)| pips == last).map(|&(_, unit)| unit).collect();
        }
        drawn.extend(tied.into_iter().take(count - drawn.len()));
        drawn.sort();
        for &unit in &drawn {
            self.hold_back(unit, status, umpire);
        }
        drawn
    }

    fn hold_back(&mut self, unit: PieceId, status: Status, umpire: &mut Umpire) {
        self.field.mark(unit, status);
        self.field.place(unit, Place::Absent, "S8", umpire);
    }

    pub(super) fn detach(&mut self, unit: PieceId, left: u8, umpire: &mut Umpire) {
        self.hold_back(unit, FLANKING, umpire);
        self.then((left > 1).then_some(Step::Detach { side: self.field.side(unit), left: left - 1 }));
    }

    pub(super) fn choose_flank(&mut self, side: Side, flank: Flank, umpire: &mut Umpire) {
        self.state.flanks[side] = Some(flank);
        umpire.note("S8", side, || {
            format!("{} set off round a flank, for turn {FLANK_MARCH_TURN}.", self.names(self.marked(side, FLANKING)))
        });
    }

    pub(super) fn has_a_flank_march(&self, side: Side) -> bool {
        self.marked(side, FLANKING).next().is_some()
    }

    pub(super) fn flank_edge(&self, side: Side, flank: Flank) -> Edge {
        let quarters = if flank == Flank::Left { 1 } else { 3 };
        Edge::ALL[(self.field.scenario.sides[side].edge as usize + quarters) % 4]
    }

    /// Those whose turn is next have arrived.
    pub(super) fn call_up_the_absent(&mut self, side: Side, umpire: &mut Umpire) {
        for (status, turn) in [(FLANKING, FLANK_MARCH_TURN), (DELAYED, DELAYED_TURN)] {
            let is_due = |&unit: &PieceId| self.field.turn + 1 == turn && self.field[unit].place == Place::Absent;
            let units: Vec<_> = self.marked(side, status).filter(is_due).collect();
            for &unit in &units {
                self.field.place(unit, Place::Due, "S8", umpire);
            }
            if let Some(&first) = units.first() {
                let edge = self.entry_edge(first).word();
                umpire.note("S8", side, || format!("{} came up from the {edge}.", self.names(units)));
            }
        }
    }

    pub(super) fn marked(&self, side: Side, status: Status) -> impl Iterator<Item = PieceId> {
        self.field.army(side).filter(move |&unit| self.field.has(unit, status))
    }

    fn names(&self, units: impl IntoIterator<Item = PieceId>) -> String {
        listed(&units.into_iter().map(|unit| self.field.name(unit)).collect::<Vec<_>>())
    }
}
