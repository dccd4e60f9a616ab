//! What is on show. It runs behind the battle, catching up one animated event at a time.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::math::Vec2;
use sandtable_rules::{Battle, Dispatch, Entry, Event, Face, Gait, PieceId, Place, Scenario, Side, View};

use super::centre;
use super::traces::Traces;

/// Seconds for a roll that has no place on the table, and so shows only in the dispatches.
const UNSEEN_ROLL: f32 = 0.12;

/// An event while it is animated.
#[derive(Debug)]
pub struct Beat {
    pub event: Event,
    elapsed: f32,
    seconds: f32,
}

impl Beat {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.elapsed / self.seconds).clamp(0.0, 1.0)
    }
}

/// The latest dice, which stay beside the piece that they concern while their effects are shown.
#[derive(Debug)]
pub struct Throw {
    pub at: Vec2,
    /// Where the attack comes from, if they are an attack's.
    pub from: Option<Vec2>,
    /// What they were rolled for, if they are not.
    pub purpose: Option<String>,
    pub faces: Vec<Face>,
}

#[derive(Debug)]
pub struct Stage {
    pub view: View,
    pub dispatches: Vec<Dispatch>,
    pub beat: Option<Beat>,
    pub throw: Option<Throw>,
    /// What the last player turn did, until this one does something.
    pub last_turn: Traces,
    pub this_turn: Traces,
    queue: VecDeque<Event>,
    scenario: Arc<Scenario>,
}

impl Stage {
    /// The table after these entries, from their stored events alone. It keeps the secrets of the viewer's enemy.
    pub fn after(scenario: &Arc<Scenario>, entries: &[Entry], viewer: Side) -> Self {
        let mut stage = Self {
            view: Battle::new(Arc::clone(scenario)).view(viewer),
            dispatches: Vec::new(),
            beat: None,
            throw: None,
            last_turn: Traces::default(),
            this_turn: Traces::default(),
            queue: entries.iter().flat_map(|entry| &entry.events).cloned().collect(),
            scenario: Arc::clone(scenario),
        };
        stage.finish();
        stage
    }

    pub fn is_busy(&self) -> bool {
        self.beat.is_some() || !self.queue.is_empty()
    }

    pub fn queue(&mut self, events: &[Event]) {
        self.queue.extend(events.iter().cloned());
        self.advance(0.0);
    }

    pub fn finish(&mut self) {
        self.advance(f32::INFINITY);
    }

    pub fn advance(&mut self, mut seconds: f32) {
        while let Some(mut beat) = self.beat.take().or_else(|| self.begin_next()) {
            let left = beat.seconds - beat.elapsed;
            if seconds < left {
                beat.elapsed += seconds;
                self.beat = Some(beat);
                return;
            }
            seconds -= left;
            if shows_when_over(&beat.event) {
                self.view.show(&beat.event, &self.scenario);
            }
        }
        self.throw = None;
    }

    fn begin_next(&mut self) -> Option<Beat> {
        let event = self.queue.pop_front()?;
        self.dispatches.extend(event.dispatch(&self.scenario));
        self.this_turn.record(&event, &self.view, &self.scenario.table);
        match event {
            Event::TurnBegan { .. } => self.last_turn = std::mem::take(&mut self.this_turn),
            Event::Moved { .. } | Event::Shifted { .. } | Event::Attacked { .. } => self.last_turn = Traces::default(),
            _ => {}
        }
        if !shows_when_over(&event) {
            self.view.show(&event, &self.scenario);
        }
        let place = |piece: &PieceId| centre(&self.view.pieces[piece.index()], &self.scenario.table);
        let mut seconds = seconds_for(&event);
        match &event {
            Event::Attacked { attacker, target, .. } => {
                self.throw =
                    place(target).map(|at| Throw { at, from: place(attacker), purpose: None, faces: Vec::new() });
            }
            Event::Rolled { piece, purpose, yields, .. } => {
                let faces = self.dispatches.last().map(|told| told.faces.clone()).unwrap_or_default();
                let attack = self.throw.take().filter(|throw| yields.is_some() && throw.from.is_some());
                let own = || {
                    Some(Throw {
                        at: place(piece.as_ref()?)?,
                        from: None,
                        purpose: Some(purpose.to_string()),
                        faces: Vec::new(),
                    })
                };
                self.throw = attack.or_else(own).map(|throw| Throw { faces, ..throw });
                if self.throw.is_none() {
                    seconds = UNSEEN_ROLL;
                }
            }
            Event::TurnBegan { .. } => {
                (self.throw, self.view.phase) = (None, self.view.phases.first().copied().unwrap_or_default())
            }
            Event::Moved { gait: Gait::March, .. } | Event::Shifted { gait: Gait::March, .. } => self.throw = None,
            _ => {}
        }
        Some(Beat { seconds, elapsed: 0.0, event })
    }
}

/// A piece that moves or leaves is drawn from its old place until its beat is over.
fn shows_when_over(event: &Event) -> bool {
    match event {
        Event::Placed { to, .. } => !to.is_on_the_table(),
        event => {
            matches!(event, Event::Moved { .. } | Event::Shifted { .. } | Event::Turned { .. } | Event::Ended { .. })
        }
    }
}

/// At the normal pace.
fn seconds_for(event: &Event) -> f32 {
    match event {
        Event::Moved { path, gait: Gait::Fly | Gait::Land | Gait::TakeOff, .. } => 0.2 + 0.1 * path.len() as f32,
        Event::Moved { path, .. } => 0.05 + 0.16 * path.len() as f32,
        Event::Shifted { millimetres, .. } => 0.3 + 0.002 * f32::from(*millimetres),
        Event::Rolled { yields: Some(_), .. } => 0.9,
        Event::Rolled { .. } => 0.6,
        Event::Turned { .. } => 0.15,
        Event::Placed { to: Place::Absent | Place::Due, .. } => 0.0,
        Event::Placed { to: Place::Lost, .. } | Event::Hit { .. } | Event::Commanded { .. } | Event::Ended { .. } => {
            0.7
        }
        Event::Attacked { .. } | Event::TurnBegan { .. } => 0.55,
        Event::Placed { .. } | Event::Scored { .. } | Event::Noted { .. } => 0.25,
        _ => 0.0,
    }
}
