//! Putting the draft on the table, as a session that is only looked at.

use std::sync::Arc;

use bevy::prelude::*;
use sandtable_rules::internal::Spot;
use sandtable_rules::{Cell, PieceId};
use sandtable_sheet::Mark;

use super::{Page, Planner, Tool};
use crate::idle::Awake;
use crate::session::{self, Exhibit, Session};
use crate::table::{Lens, nearest_cell};

/// Seconds for which a phase's markings are shown before its pieces move.
const PAUSE: f32 = 1.2;

pub(super) fn exhibit(
    mut commands: Commands,
    planner: Res<Planner>,
    session: Option<ResMut<Session>>,
    mut lens: ResMut<Lens>,
) {
    if !planner.is_on_show {
        return;
    }
    match session {
        Some(_) if !planner.is_changed() => {}
        Some(session)
            if planner.is_animating && session.stage.is_busy() && Arc::ptr_eq(session.scenario(), planner.sketch()) => {
        }
        Some(mut session) => {
            if Arc::ptr_eq(session.scenario(), planner.sketch()) {
                session.show(planner.exhibit());
            } else {
                let overlays = (session.shows_sight, session.shows_threats);
                *session = Session::exhibiting(planner.exhibit());
                (session.shows_sight, session.shows_threats) = overlays;
                lens.revise(planner.sketch());
            }
            planner.point(&mut session);
        }
        None => {
            lens.lay_out(planner.sketch());
            commands.insert_resource(Session::exhibiting(planner.exhibit()));
        }
    }
}

/// Shows each phase, moves its pieces, and goes on to the next.
pub(super) fn animate(
    mut planner: ResMut<Planner>,
    session: Option<ResMut<Session>>,
    (time, mut awake): (Res<Time>, ResMut<Awake>),
    mut progress: Local<(f32, bool)>,
) {
    let Some(mut session) = session.filter(|_| planner.is_animating) else {
        *progress = (0.0, false);
        return;
    };
    awake.stir();
    let (waited, has_moved) = &mut *progress;
    *waited += time.delta_secs().min(0.1);
    match planner.sketch().plan.get(planner.phase) {
        None => planner.is_animating = false,
        Some(_) if *waited < PAUSE || session.stage.is_busy() => {}
        Some(phase) if !*has_moved => {
            session.stage.queue(&planner.battle.clone().follow(phase, None));
            *has_moved = true;
        }
        Some(_) => {
            let next = planner.phase + 1;
            planner.show_phase(next);
            *progress = (0.0, false);
        }
    }
}

impl Planner {
    fn exhibit(&self) -> Exhibit {
        let mut battle = self.battle.clone();
        if let Some((piece, spot, degrees)) = self.carried() {
            battle.stand(piece, spot, degrees);
        }
        let mut marks = if self.page == Page::Fairness { self.trial.heat(self.draft()) } else { Vec::new() };
        if let Some(piece) = self.subject().filter(|_| self.shows_range) {
            marks.extend(battle.reach(piece).into_iter().map(|cell| (cell, Mark::FarReach)));
            marks.extend(battle.field_of_fire(piece).into_iter().map(|cell| (cell, Mark::Arc)));
        }
        marks.extend(self.cells_selected().into_iter().map(|cell| (cell, Mark::Ready)));
        Exhibit { battle, viewer: self.subject().map_or(self.side, |piece| self.sketch().piece(piece).side), marks }
    }

    /// The piece whose range is shown: the selected one, or else the one under the pointer.
    fn subject(&self) -> Option<PieceId> {
        self.piece().or(self.pointer.and_then(|touch| touch.piece))
    }

    fn cells_selected(&self) -> Vec<Cell> {
        let spots = self.selected.filter(|_| self.page == Page::Terrain).map(|part| self.draft().spots(part));
        let cell = |spot| if let Spot::Cell(cell) = spot { Some(cell) } else { None };
        spots.into_iter().flatten().filter_map(cell).filter(|&cell| self.sketch().table.contains(cell)).collect()
    }

    /// The overlays follow the session's hand.
    fn point(&self, session: &mut Session) {
        let table = &self.sketch().table;
        let zones = self.subject().filter(|_| self.shows_range).map(|piece| session.battle().zones(piece));
        let hand = &mut session.hand;
        (hand.selected, hand.tape.zones) = (self.piece(), zones.unwrap_or_default());
        hand.pointer = self.pointer.and_then(|touch| nearest_cell(table, touch.place));
        hand.tape.touch = self.pointer.filter(|_| table.size().is_some()).map(|touch| session::Touch {
            place: table.measured(touch.place.into()).into(),
            piece: touch.piece.filter(|_| self.tool == Tool::Select),
        });
    }
}
