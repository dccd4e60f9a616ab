//! `play`: a battle in the terminal, between people, computers or both.

mod advice;
mod console;
mod dice;
mod hint;
mod keeper;
mod keyboard;
mod orders;
mod roster;
mod ruler;
mod spots;
mod tracks;
mod umpire;

use std::ops::ControlFlow;

use sandtable_ai::{Opponent, Player, Temperament};
use sandtable_rules::{Action, BySide, Decision, Dice, Event, Game, Place, Seat, Side, View};

use crate::arguments::{self, Rolling};
use crate::{Failure, Output, narration, open, output, player};
use console::Console;
use keeper::Keeper;

/// A game being played, with the terminal and the file that it is kept in.
struct Sitting {
    game: Game,
    console: Console,
    keeper: Keeper,
    /// Whichever made each side's last decision, with its plan for the turn.
    opponents: BySide<Option<Opponent>>,
    /// The entries of the record whose orders have been read out.
    announced: usize,
    /// Choices out of turn are put to a person, and not left to stand.
    asks: bool,
    /// The pieces as the map last showed them unasked, and the turn of the last prompt.
    drawn: Option<View>,
    /// The hint at the last prompt, which is not repeated.
    hint: Option<String>,
}

pub fn run(request: arguments::Play, output: Output) -> Result<(), Failure> {
    // A pipe can be read only once, so only a file is looked into.
    let is_save = request.source.is_file() && Game::is_save(&request.source);
    let mut game = if is_save { resume(&request)? } else { start(&request)? };
    if !game.seats().0.iter().all(Seat::is_human) {
        open::require_rules(game.scenario())?;
    }
    game.set_umpired(request.dice.map_or(game.is_umpired(), |dice| dice == Rolling::Typed));
    let is_attended = game.is_umpired() || game.seats().0.iter().any(Seat::is_human);
    let mut sitting = Sitting {
        keeper: Keeper::new(&game, request.save, is_save.then_some(request.source))?,
        console: Console::new(output, is_attended),
        announced: game.record().len(),
        game,
        opponents: BySide::default(),
        asks: request.ask,
        drawn: None,
        hint: None,
    };
    sitting.console.say(&narration::opening(&sitting.game));
    let played = sitting.play(is_attended);
    sitting.reveal_temperaments();
    let kept = sitting.keeper.finish(&sitting.game);
    output.result(&narration::result_data(&sitting.game), || narration::result(&sitting.game))?;
    kept.and(played)
}

fn start(request: &arguments::Play) -> Result<Game, Failure> {
    let scenario = open::scenario(&request.source)?;
    let usual = if scenario.rules.is_enforced() { player::default_seats() } else { BySide::from_fn(|_| Seat::human()) };
    let seats = request.players.clone().unwrap_or(usual);
    let seed = arguments::seed_or_new(request.seed.or(scenario.seed));
    Ok(Game::new(scenario, seats, seed))
}

fn resume(request: &arguments::Play) -> Result<Game, Failure> {
    let mut game = open::save(&request.source)?;
    if request.seed.is_some_and(|seed| seed != game.seed()) {
        output::remark(&format!("warning: a save keeps its own seed, {}, so --seed is ignored", game.seed()));
    }
    for (side, seat) in Side::BOTH.into_iter().zip(request.players.iter().flat_map(|BySide(seats)| seats)) {
        if game.seats()[side].player != seat.player {
            game.set_seat(side, seat.clone());
        }
    }
    for seat in game.seats().0.iter().filter(|seat| !seat.is_human()) {
        player(seat)?;
    }
    Ok(game)
}

fn player(seat: &Seat) -> Result<Player, Failure> {
    let unknown = |_| format!("this Sandtable has no player \"{}\"; choose others with --players", seat.player);
    seat.player.parse().map_err(unknown).map_err(Failure::Refused)
}

impl Sitting {
    /// Until the battle is over, or a person leaves.
    fn play(&mut self, is_attended: bool) -> Result<(), Failure> {
        loop {
            let flow = match self.game.battle().decision() {
                Some(decision) => match self.unprompted(decision)? {
                    Some(action) => self.perform(action, false)?,
                    None => self.take_orders(decision.side)?,
                },
                None if self.game.is_umpired() => self.confirm_the_end()?,
                None => break,
            };
            if flow.is_break() {
                break;
            }
            let mut events = self.game.record().last().into_iter().flat_map(|entry| &entry.events);
            if is_attended && events.any(|event| matches!(event, Event::TurnBegan { .. })) {
                self.keeper.keep(&self.game);
            }
        }
        Ok(())
    }

    fn reveal_temperaments(&mut self) {
        for side in Side::BOTH.into_iter().filter(|_| self.game.battle().outcome().is_some()) {
            if let Ok(secret @ Player { temperament: Temperament::Secret, .. }) = player(&self.game.seats()[side]) {
                let (army, drawn) = (&self.game.scenario().sides[side].name, secret.drawn(self.game.seed(), side));
                self.console.say(&format!("The {} of {army} was {}.\n", drawn.level.word(), drawn.temperament.word()));
            }
        }
    }

    /// The action that is taken without asking a person, if there is one.
    fn unprompted(&mut self, decision: Decision) -> Result<Option<Action>, Failure> {
        let seat = &self.game.seats()[decision.side];
        if seat.is_human() {
            return Ok(decision.standing.filter(|_| !self.asks).map(|(_, action)| action));
        }
        let side = decision.side;
        let opponent = Opponent::seated_at(&self.game, player(seat)?, self.opponents[side].take());
        let action = self.opponents[side].insert(opponent).choose(self.game.battle());
        action.map(Some).ok_or_else(|| Failure::Refused(format!("{} found nothing to do", seat.player)))
    }

    /// Whether it gives its side new secret orders, or is the deed of a piece that the enemy will not know of.
    fn is_secret(&self, action: Action) -> bool {
        let (before, mut after) = (self.game.battle(), self.game.battle().clone());
        let Some(Decision { side, .. }) = before.decision() else { return false };
        if after.apply_quietly(action, &mut Dice::seeded(0)).is_err() {
            return false;
        }
        action.piece().is_some_and(|piece| after.view(side.enemy()).pieces[piece.index()].place == Place::Unknown)
            || tracks::secrets(&after.view(side)).is_some_and(|now| Some(now) != tracks::secrets(&before.view(side)))
    }

    /// What the screen shows a side unasked. Two people share it, so then it has neither side's secret pieces.
    fn shown(&self, side: Side) -> View {
        let mut view = self.game.battle().view(side);
        if self.game.seats()[side.enemy()].is_human() {
            let hidden =
                self.game.battle().view(side.enemy()).pieces.into_iter().filter(|it| it.place == Place::Unknown);
            hidden.for_each(|piece| view.pieces[piece.id.index()] = piece.clone());
        }
        view
    }

    /// Plays an action and tells of it. Breaks if the player leaves in place of typing its dice.
    fn perform(&mut self, action: Action, was_typed: bool) -> Result<ControlFlow<()>, Failure> {
        if self.game.is_umpired() {
            return self.perform_on_the_table(action, was_typed);
        }
        let scenario = self.game.scenario().clone();
        let entry = self.game.play(action).map_err(|error| Failure::Refused(error.to_string()))?;
        self.console.say(&narration::dispatches(&entry.events, &scenario));
        Ok(ControlFlow::Continue(()))
    }
}
