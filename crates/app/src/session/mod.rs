//! The battle that is open: its game, what is on show, and who is to move.

mod attention;
mod click;
mod computer;
mod hand;
mod names;
mod preview;
mod replay;
mod stage;
mod tape;
#[cfg(test)]
mod tests;
mod traces;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::Task;
use sandtable_rules::{Action, ApplyError, Battle, BySide, Cell, Event, Game, PieceId, Refusal, Scenario, Seat, Side};

pub use click::{Click, aimed_at, centre, is_off_the_table, stack, whereabouts};
pub use hand::Hand;
pub use names::PlaceName;
pub use preview::{Posing, Preview, Rehearsal};
pub use replay::Replay;
pub use stage::{Beat, Stage};
pub use tape::{Grip, Tape, Touch};

use crate::idle::Awake;
use crate::intent::Intent;
use crate::photo::Shutter;
use crate::storage::{Pace, Settings};
use crate::ui::{Dialog, Dialogs};
use crate::{Frame, players};

pub fn plugin(app: &mut App) {
    // Each set has its own condition, because the session may be closed between them.
    app.add_systems(Update, animate.in_set(Frame::Animate).run_if(is_in_play))
        .add_systems(Update, direct.in_set(Frame::Play).run_if(is_in_play));
}

/// A line in the prompt bar: why something was refused, or that it was done.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    /// The rule behind a refusal.
    pub rule: Option<&'static str>,
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self { text: refusal.reason.into(), rule: Some(refusal.rule) }
    }
}

#[derive(Debug)]
enum Waiting {
    /// The next decision has not been put to anyone yet.
    Stage,
    Person,
    /// Dropping the task cancels it.
    Computer(Task<Option<Action>>),
    Nobody,
}

#[derive(Resource, Debug)]
pub struct Session {
    game: Game,
    waiting: Waiting,
    /// For each side, the turn and phase that a person has handed to the computer.
    delegated: BySide<Option<(u16, &'static str)>>,
    /// Animation is skipped until this side's player turn is over.
    hurried: Option<Side>,
    pub stage: Stage,
    pub hand: Hand,
    pub place_names: Vec<PlaceName>,
    pub replay: Option<Replay>,
    pub notice: Option<Notice>,
    pub shows_sight: bool,
    pub shows_threats: bool,
    /// A drag lays the ruler, and moves nothing.
    pub is_measuring: bool,
    /// Nothing is shown until the player of this side has the screen to himself.
    pub curtain: Option<Side>,
    /// Whose view was last shown.
    seen_by: Option<Side>,
    /// The scenario has given advice, so the prompt bar keeps room for it.
    pub has_hints: bool,
    /// It has changed since it was autosaved.
    pub is_unsaved: bool,
    /// A player turn has ended since it was autosaved.
    autosave_is_due: bool,
    /// It has just ended, and the report has not been shown.
    report_is_due: bool,
}

impl Session {
    pub fn new(game: Game) -> Self {
        let viewer = attention::sole_person(&game).unwrap_or(Side::First);
        Self {
            stage: Stage::after(game.scenario(), game.record(), viewer),
            place_names: names::lay_out(game.scenario(), &Stage::after(game.scenario(), &[], viewer).view),
            report_is_due: game.battle().outcome().is_some(),
            game,
            waiting: Waiting::Stage,
            delegated: BySide::default(),
            hurried: None,
            hand: Hand::default(),
            replay: None,
            notice: None,
            shows_sight: false,
            shows_threats: false,
            is_measuring: false,
            curtain: None,
            seen_by: None,
            has_hints: false,
            is_unsaved: false,
            autosave_is_due: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn battle(&self) -> &Battle {
        self.game.battle()
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        self.game.scenario()
    }

    /// The table shows the battle as it stands, and not some earlier moment.
    pub fn is_live(&self) -> bool {
        self.replay.is_none() && !self.stage.is_busy()
    }

    /// Pieces are being deployed or brought on, which is a phase by itself.
    pub fn is_between_turns(&self) -> bool {
        self.stage.view.turn == 0 || self.stage.view.phases.len() == 1
    }

    pub fn is_on_a_free_table(&self) -> bool {
        self.scenario().table.size().is_some()
    }

    /// The hand, to change, with the battle that it acts on.
    pub fn hand_and_battle(&mut self) -> (&mut Hand, &Battle) {
        (&mut self.hand, self.game.battle())
    }

    pub fn play(&mut self, action: Action) {
        match self.game.play(action) {
            Ok(entry) => {
                let closes_turn = |event: &Event| matches!(event, Event::TurnBegan { .. } | Event::Ended { .. });
                if entry.events.iter().any(closes_turn) {
                    (self.autosave_is_due, self.hand.selected) = (true, None);
                }
                self.stage.queue(&entry.events);
                self.report_is_due = self.game.battle().outcome().is_some();
                (self.is_unsaved, self.notice) = (true, None);
                self.await_decision();
            }
            Err(ApplyError::Illegal(refusal)) => self.notice = Some(refusal.into()),
            Err(error) => self.notify(error.to_string()),
        }
    }

    pub fn notify(&mut self, text: String) {
        self.notice = Some(Notice { text, rule: None });
    }

    pub fn select(&mut self, piece: Option<PieceId>) {
        self.hand.select(self.game.battle(), piece);
        self.notice = piece.and_then(|piece| self.hand.why_idle(self.game.battle(), piece));
    }

    pub fn point(&mut self, cell: Option<Cell>) {
        self.hand.point(self.game.battle(), cell);
    }

    /// As the game's, except that beginning the battle is never taken back.
    pub fn undo_point(&self, past_dice: bool) -> Option<usize> {
        self.game.undo_point(past_dice).filter(|&entries| entries > 0)
    }

    /// Goes back to the position after so many entries.
    pub fn rewind(&mut self, entries: usize) {
        let undone = self.game.record().get(entries).and_then(|entry| self.scenario().action(&entry.action).ok());
        if self.game.rewind(entries) {
            (self.replay, self.is_unsaved, self.delegated) = (None, true, BySide::default());
            self.hand.selected = undone.and_then(Action::piece);
            self.restage();
        }
    }

    pub fn reseat(&mut self, seats: BySide<Seat>) {
        for (side, seat) in Side::BOTH.into_iter().zip(seats.0) {
            self.game.set_seat(side, seat);
        }
        self.is_unsaved = true;
        self.await_decision();
    }

    /// The computer plays the rest of this phase for the person who is to decide.
    pub fn delegate(&mut self) {
        if let Some(decision) = self.battle().decision() {
            self.delegated[decision.side] = Some((self.stage.view.turn, self.stage.view.phase));
            self.await_decision();
        }
    }

    /// Skips the animation, and any more of it until a person is to decide or the player turn is over.
    pub fn hurry(&mut self) {
        self.stage.finish();
        self.hurried = Some(self.stage.view.active).filter(|_| self.replay.is_none());
    }

    /// Once the stage has caught up, puts the next decision to its player. Standing choices are made at once.
    pub fn settle(&mut self, settings: &Settings) {
        if !matches!(self.waiting, Waiting::Stage) || !self.is_live() {
            return;
        }
        let decision = self.battle().decision();
        self.take_a_view();
        self.has_hints |= self.stage.view.prompt.as_ref().is_some_and(|prompt| prompt.hint.is_some());
        self.hurried = self.hurried.filter(|&side| side == self.stage.view.active);
        let Some(decision) = decision else {
            self.waiting = Waiting::Nobody;
            return;
        };
        let is_delegated = self.delegated[decision.side] == Some((self.stage.view.turn, self.stage.view.phase));
        let level =
            players::level(&self.game.seats()[decision.side]).or(is_delegated.then_some(players::DEFAULT_LEVEL));
        match (level, decision.standing) {
            (Some(level), _) => self.waiting = Waiting::Computer(self.think(level)),
            (None, Some((reply, standing))) if !settings.asks(self.scenario().rules, reply) => self.play(standing),
            (None, _) => {
                (self.waiting, self.hurried) = (Waiting::Person, None);
                self.hand.deal(self.game.battle());
            }
        }
    }

    fn await_decision(&mut self) {
        self.waiting = Waiting::Stage;
        self.hand.put_down();
    }

    fn restage(&mut self) {
        self.stage = Stage::after(self.game.scenario(), self.game.record(), self.viewer());
        self.notice = None;
        self.await_decision();
    }

    /// Of the animation; None while it is skipped. A replay is always animated.
    fn speed(&self, settings: &Settings) -> Option<f32> {
        let in_a_replay = self.replay.and(Pace::Fast.speed());
        settings.pace.speed().or(in_a_replay).filter(|_| self.hurried.is_none())
    }

    /// Something will happen without any input.
    fn is_running(&self) -> bool {
        let decides_next = matches!(self.waiting, Waiting::Stage | Waiting::Computer(_));
        self.stage.is_busy() || self.replay.map_or(decides_next, |replay| replay.playing)
    }
}

/// A dialog pauses the battle behind it, and it stands still for a photograph.
fn is_in_play(session: Option<Res<Session>>, dialogs: Res<Dialogs>, shutter: Res<Shutter>) -> bool {
    session.is_some() && !dialogs.is_open() && !shutter.wants_a_bare_table()
}

fn animate(mut session: ResMut<Session>, time: Res<Time>, settings: Res<Settings>) {
    if session.stage.is_busy() {
        match session.speed(&settings) {
            Some(speed) => session.stage.advance(time.delta_secs() * speed),
            None => session.stage.finish(),
        }
    }
}

fn direct(
    mut session: ResMut<Session>,
    settings: Res<Settings>,
    mut dialogs: ResMut<Dialogs>,
    mut intents: MessageWriter<Intent>,
    mut awake: ResMut<Awake>,
) {
    if !session.is_running() {
        return;
    }
    session.play_on(&settings);
    if session.replay.is_some_and(|replay| replay.playing) && !session.stage.is_busy() {
        session.replay_next();
    }
    if std::mem::take(&mut session.autosave_is_due) {
        intents.write(Intent::Autosave);
    }
    if session.is_live() && std::mem::take(&mut session.report_is_due) {
        dialogs.open(Dialog::Report(session.game.report()));
    }
    awake.stir();
}
