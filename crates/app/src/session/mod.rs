//! The battle that is open: its game, what is on show, and who is to move.

mod advice;
mod attention;
mod click;
mod computer;
mod director;
mod exhibit;
mod hand;
mod names;
mod preview;
mod replay;
mod stage;
mod tape;
#[cfg(test)]
mod tests;
mod traces;
mod umpiring;

use std::sync::Arc;

use bevy::prelude::*;
use sandtable_ai::Opponent;
use sandtable_rules::{
    Action, ApplyError, Battle, BySide, Cell, Decision, Event, Game, PieceId, Refusal, Scenario, Seat, Side,
};

pub use advice::Advice;
pub use click::{Click, aimed_at, centre, is_off_the_table, stack, whereabouts};
pub use director::plugin;
pub use exhibit::Exhibit;
pub use hand::Hand;
pub use names::PlaceName;
pub use preview::{Posing, Preview, Rehearsal};
pub use replay::Replay;
pub use stage::{Beat, Stage};
pub use tape::{Grip, Tape, Touch};
pub use umpiring::{Gavel, Rolling};

use crate::players;
use crate::storage::{Pace, Settings};
use crate::thought::Thought;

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
    Computer(Thought<computer::Decided>),
    Nobody,
}

#[derive(Resource, Debug)]
pub struct Session {
    game: Game,
    waiting: Waiting,
    /// Whichever made each side's last decision. They forget when the battle is taken back or overruled.
    opponents: BySide<Option<Opponent>>,
    pub advice: Option<Advice>,
    /// For each side, the turn and phase that a person has handed to the computer.
    delegated: BySide<Option<(u16, &'static str)>>,
    /// Animation is skipped until this side's player turn is over.
    hurried: Option<Side>,
    pub stage: Stage,
    pub hand: Hand,
    pub place_names: Vec<PlaceName>,
    pub replay: Option<Replay>,
    /// What the planner shows in place of the game.
    pub exhibit: Option<Exhibit>,
    pub rolling: Option<Rolling>,
    /// While the umpire has stopped the game.
    pub gavel: Option<Gavel>,
    /// In an umpired game, what the computer has last told its pieces to do.
    pub orders: Vec<String>,
    pub notice: Option<Notice>,
    pub shows_sight: bool,
    pub shows_threats: bool,
    /// A drag lays the ruler, and moves nothing.
    pub is_measuring: bool,
    /// Nothing is shown until the player of this side has the screen to himself.
    pub curtain: Option<Side>,
    /// Whose view was last shown.
    seen_by: Option<Side>,
    /// While there are secrets, the side that was last asked to decide, in whoever's turn.
    guest: Option<Side>,
    /// The scenario has given advice, so the prompt bar keeps room for it.
    pub has_hints: bool,
    /// And so it does once the general has been asked.
    pub has_sought_advice: bool,
    /// It has changed since it was autosaved.
    pub is_unsaved: bool,
    /// A player turn has ended since it was autosaved.
    autosave_is_due: bool,
    /// It has just ended, and the report has not been shown.
    report_is_due: bool,
}

impl Session {
    pub fn new(mut game: Game) -> Self {
        let seats = game.seats().clone();
        seat(&mut game, seats);
        let viewer = attention::sole_person(&game).unwrap_or(Side::First);
        Self {
            stage: Stage::after(game.scenario(), game.record(), viewer),
            place_names: names::lay_out(game.scenario(), &Stage::after(game.scenario(), &[], viewer).view),
            report_is_due: game.battle().outcome().is_some(),
            game,
            waiting: Waiting::Stage,
            opponents: BySide::default(),
            advice: None,
            has_sought_advice: false,
            delegated: BySide::default(),
            hurried: None,
            hand: Hand::default(),
            replay: None,
            exhibit: None,
            rolling: None,
            gavel: None,
            orders: Vec::new(),
            notice: None,
            shows_sight: false,
            shows_threats: false,
            is_measuring: false,
            curtain: None,
            seen_by: None,
            guest: None,
            has_hints: false,
            is_unsaved: false,
            autosave_is_due: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn battle(&self) -> &Battle {
        self.exhibit.as_ref().map_or(self.game.battle(), |exhibit| &exhibit.battle)
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        self.game.scenario()
    }

    /// The table shows the battle as it stands, and not some earlier moment.
    pub fn is_live(&self) -> bool {
        self.replay.is_none() && self.rolling.is_none() && !self.stage.is_busy()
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
        if self.game.is_umpired() {
            return self.play_with_real_dice(action);
        }
        match self.game.play(action) {
            Ok(_) => self.show_the_last_entry(0),
            Err(ApplyError::Illegal(refusal)) => self.notice = Some(refusal.into()),
            Err(error) => self.notify(error.to_string()),
        }
    }

    /// The stage has had so many of its events already. Real dice cannot be rolled again, so each roll is autosaved.
    fn show_the_last_entry(&mut self, shown: usize) {
        let Some(entry) = self.game.record().last() else { return };
        let closes_turn = |event: &Event| matches!(event, Event::TurnBegan { .. } | Event::Ended { .. });
        if entry.events.iter().any(closes_turn) {
            (self.autosave_is_due, self.hand.selected) = (true, None);
        }
        self.autosave_is_due |= self.game.is_umpired() && (!entry.dice.is_empty() || entry.ruling().is_some());
        self.stage.queue(entry.events.get(shown..).unwrap_or_default());
        self.report_is_due = self.game.battle().outcome().is_some();
        (self.is_unsaved, self.notice) = (true, None);
        self.await_decision();
    }

    pub fn notify(&mut self, text: String) {
        self.notice = Some(Notice { text, rule: None });
    }

    pub fn select(&mut self, piece: Option<PieceId>) {
        let may_take = !self.hand.is_questioned() || piece.is_some_and(|piece| self.hand.can_act(piece));
        self.hand.select(self.game.battle(), if may_take { piece } else { self.hand.selected });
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
        seat(&mut self.game, seats);
        self.is_unsaved = true;
        if self.rolling.is_none() {
            self.await_decision();
        }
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
        let is_asked = |decision: &Decision| {
            decision.standing.is_none_or(|(reply, _)| settings.asks(self.scenario().rules, reply))
        };
        self.take_a_view(decision.filter(is_asked).map(|decision| decision.side));
        self.has_hints |= self.stage.view.prompt.as_ref().is_some_and(|prompt| prompt.hint.is_some());
        self.hurried = self.hurried.filter(|&side| side == self.stage.view.active);
        if self.game.is_umpired() {
            self.read_the_orders();
        }
        let Some(decision) = decision.filter(|_| self.gavel.is_none()) else {
            self.waiting = Waiting::Nobody;
            return;
        };
        let is_delegated = self.delegated[decision.side] == Some((self.stage.view.turn, self.stage.view.phase));
        let stand_in = is_delegated.then_some(players::DEFAULT_LEVEL.into());
        match (players::computer(&self.game.seats()[decision.side]).or(stand_in), decision.standing) {
            (Some(player), _) => self.waiting = Waiting::Computer(self.think(player, decision.side)),
            (None, Some((reply, standing))) if !settings.asks(self.scenario().rules, reply) => self.play(standing),
            (None, _) => {
                (self.waiting, self.hurried) = (Waiting::Person, None);
                self.hand.deal(self.game.battle());
            }
        }
    }

    fn await_decision(&mut self) {
        (self.waiting, self.advice) = (Waiting::Stage, None);
        self.hand.put_down();
    }

    fn restage(&mut self) {
        self.stage = Stage::after(self.game.scenario(), self.game.record(), self.viewer());
        (self.notice, self.rolling, self.orders) = (None, None, Vec::new());
        self.opponents = BySide::default();
        self.await_decision();
    }

    /// Of the animation; None while it is skipped. A replay or a plan is always animated.
    fn speed(&self, settings: &Settings) -> Option<f32> {
        let at_least = Pace::Fast.speed().filter(|_| self.replay.is_some() || self.exhibit.is_some());
        settings.pace.speed().or(at_least).filter(|_| self.hurried.is_none())
    }

    /// Something will happen without any input.
    fn is_running(&self) -> bool {
        let decides_next = matches!(self.waiting, Waiting::Stage | Waiting::Computer(_));
        self.stage.is_busy() || self.is_being_advised() || self.replay.map_or(decides_next, |replay| replay.playing)
    }
}

fn seat(game: &mut Game, seats: BySide<Seat>) {
    for (side, seat) in Side::BOTH.into_iter().zip(players::fit(seats, game.scenario().rules).0) {
        game.set_seat(side, seat);
    }
}
