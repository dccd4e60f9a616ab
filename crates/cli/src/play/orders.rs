//! What a person types at the prompt: an action, or a command about the game.

use std::ops::ControlFlow;
use std::path::PathBuf;

use sandtable_rules::internal::{Aim, alike};
use sandtable_rules::{Action, BySide, Choice, PieceId, Place, Side, Verb, View};

use super::{Sitting, advice, roster, ruler, tracks};
use crate::map::Map;
use crate::words::{ALIKE, either, nearest};
use crate::{Failure, narration};

const COMMANDS: [&str; 12] =
    ["ok", "hint", "map", "pieces", "briefing", "secrets", "undo", "retype", "umpire", "save", "quit", "help"];
/// While the armies deploy, the map is drawn again when this many enemy pieces have been placed.
const NEWCOMERS: usize = 3;

impl Sitting {
    /// Answers questions until the position changes or the player leaves.
    pub(super) fn take_orders(&mut self, side: Side) -> Result<ControlFlow<()>, Failure> {
        self.keeper.keep(&self.game);
        self.announce(None);
        self.set_the_scene(side);
        let prompt = format!("{}> ", self.game.scenario().sides[side].name);
        let mut is_warned = !self.console.is_live();
        let mut offer = None;
        while let Some(line) = self.console.ask(&prompt) {
            let (word, rest) = split(&line);
            let battle = self.game.battle();
            let answer = match (word.as_str(), rest) {
                ("", _) => continue,
                ("help", "") => advice::commands(battle.scenario()) + &self.overrides(),
                ("?", "") => advice::who_can_act(battle, &self.shown(side)) + &self.overrides(),
                ("?" | "help", name) => match self.piece(side, name) {
                    Ok(piece) => roster::card(battle, side, piece) + &advice::actions_of(battle, piece),
                    Err(error) => self.ground(side, name).unwrap_or(error + "\n"),
                },
                ("secrets", "") => self.secrets(side).unwrap_or("You have none.\n".into()),
                ("ok", "") => match offer {
                    Some(action) => return self.obey(side, action),
                    None => "No move has been offered.\n".into(),
                },
                ("hint", "") => {
                    let (words, action) = self.counsel(side);
                    offer = action;
                    words
                }
                ("map", "") => self.map(side),
                ("pieces", "") => roster::of_both_sides(battle, &self.shown(side)),
                ("briefing", "") => narration::opening(&self.game),
                ("save", file) => self.save(file),
                ("undo", "") => match self.undo() {
                    Ok(()) => return Ok(ControlFlow::Continue(())),
                    Err(reason) => format!("{reason}\n"),
                },
                ("retype", "") if !self.game.is_umpired() => "The program's own dice are final.\n".into(),
                ("retype", "") => match self.reopen() {
                    Ok(tray) => return self.roll_for(tray, false),
                    Err(reason) => reason,
                },
                ("umpire", ruling) => match self.overrule(side, ruling) {
                    Ok(()) => return Ok(ControlFlow::Continue(())),
                    Err(answer) => answer,
                },
                ("exit", "") => "To leave the game, type quit.\n".into(),
                ("quit", "") if is_warned || !self.keeper.has_unsaved(&self.game) => break,
                ("quit", "") => {
                    is_warned = true;
                    "The game is not saved. Type save to keep it, or quit again to leave.\n".into()
                }
                _ => match self.spaced_action(side, &line).map(|action| (action, battle.check(action))) {
                    Ok((action, Ok(()))) => return self.obey(side, action),
                    Ok((wish, Err(refusal))) => {
                        let (advice, nearest) = self.counter_offer(wish).unzip();
                        offer = nearest;
                        format!("{refusal}\n{}", advice.unwrap_or_else(|| self.verbs_instead(side, wish.verb())))
                    }
                    Err(reason) => {
                        offer = None;
                        format!("{reason}\n")
                    }
                },
            };
            self.console.say(&answer);
        }
        Ok(ControlFlow::Break(()))
    }

    /// An order that makes a secret does not stay on a screen that the enemy shares.
    fn obey(&mut self, side: Side, action: Action) -> Result<ControlFlow<()>, Failure> {
        if self.game.seats()[side.enemy()].is_human() && self.is_secret(action) {
            self.console.rub_out();
        }
        self.perform(action, true)
    }

    /// The map once in each player turn if it has changed, the pieces the first time, and always what is to be done.
    fn set_the_scene(&mut self, side: Side) {
        let view = self.shown(side);
        let is_first = self.drawn.is_none();
        let is_stale = |drawn: &View| {
            let is_later = (drawn.turn, drawn.active, drawn.phases) != (view.turn, view.active, view.phases);
            let enemies = drawn.pieces.iter().zip(&view.pieces).filter(|(_, now)| now.side != side);
            let placed = enemies.filter(|(then, now)| !then.place.is_on_the_table() && now.place.is_on_the_table());
            (is_later && drawn.pieces != view.pieces) || (view.turn == 0 && placed.count() >= NEWCOMERS)
        };
        if self.drawn.as_ref().is_none_or(is_stale) {
            self.console.say(&format!("\n{}", self.map(side)));
            self.drawn = Some(view.clone());
        } else if let Some(drawn) = &mut self.drawn {
            (drawn.turn, drawn.active, drawn.phases) = (view.turn, view.active, view.phases);
        }
        if is_first {
            self.console.say(&format!("\n{}", roster::of_both_sides(self.game.battle(), &view)));
            self.console.say("\nType ? to see what you can do, or help for all the commands.\n");
        }
        let hint = view.prompt.as_ref().and_then(|prompt| prompt.hint.clone());
        let is_new = hint != std::mem::replace(&mut self.hint, hint.clone());
        self.console.say(&format!("\n{}", advice::task(self.game.battle(), &view, hint.filter(|_| is_new))));
        if view.turn == 0
            && self.game.battle().actors().iter().any(|piece| view.pieces[piece.index()].place == Place::Unknown)
        {
            self.console.say("To see the pieces that you have to place, type secrets while your enemy looks away.\n");
        }
    }

    pub(super) fn map(&self, side: Side) -> String {
        let view = self.shown(side);
        let secrets = match self.secrets(side) {
            Some(_) if self.game.seats()[side.enemy()].is_human() => {
                "You have secret orders: type secrets while your enemy looks away.\n".into()
            }
            secrets => secrets.unwrap_or_default(),
        };
        let scenario = self.game.scenario();
        Map::new(scenario, &view).draw(|_| true) + &tracks::beside_the_table(scenario, &view) + &secrets
    }

    /// The side's secret orders, and the pieces that only it knows of.
    fn secrets(&self, side: Side) -> Option<String> {
        let (battle, shown) = (self.game.battle(), self.shown(side));
        let (view, is_hidden) =
            (battle.view(side), |piece: PieceId| shown.pieces[piece.index()].place == Place::Unknown);
        let has_hidden = battle.scenario().sides[side].pieces().any(is_hidden);
        let pieces =
            has_hidden.then(|| roster::table(battle, &view, side, is_hidden) + &advice::answers(battle, &view));
        tracks::secrets(&view).into_iter().chain(pieces).reduce(|orders, pieces| orders + &pieces)
    }

    /// None if that is not a cell, or a place on a free table.
    fn ground(&self, side: Side, name: &str) -> Option<String> {
        if self.game.scenario().table.size().is_some() {
            return ruler::ground_called(self.game.scenario(), name);
        }
        let cell = self.game.scenario().cell_called(name).ok()?;
        let ground = tracks::ground(self.game.scenario(), &self.game.battle().view(side), cell);
        Some(format!("There is no piece in {cell}.\n{}", if ground.is_empty() { "  Open ground\n" } else { &ground }))
    }

    pub(super) fn save(&mut self, file: &str) -> String {
        let path = Some(file.trim_matches(['"', '\''])).filter(|file| !file.is_empty()).map(PathBuf::from);
        match self.keeper.save(&self.game, path) {
            Ok(path) => format!("Saved to {}.\n", path.display()),
            Err(failure) => format!("{failure}\n"),
        }
    }

    /// Real dice can be mistyped, and taking them back shows nobody the next roll, so only seeded dice are final.
    pub(super) fn undo(&mut self) -> Result<(), &'static str> {
        let Some(point) = self.game.undo_point(self.game.is_umpired()) else {
            let is_past_dice = self.game.undo_point(true).is_some();
            return Err(if is_past_dice { "Dice have been rolled, so that stands." } else { "Nothing to take back." });
        };
        let action = self.game.record()[point].action.clone();
        if !self.game.rewind(point) {
            return Err("That cannot be taken back.");
        }
        (self.announced, self.opponents) = (point, BySide::default());
        self.console.say(&format!("Took back: {action}\n"));
        Ok(())
    }

    pub(super) fn piece(&self, side: Side, name: &str) -> Result<PieceId, String> {
        let (scenario, view) = (self.game.scenario(), self.game.battle().view(side));
        Map::new(scenario, &view).piece(name).map_err(|error| match scenario.cell_called(name) {
            Ok(cell) if scenario.table.size().is_none() => format!("there is no piece in {cell}"),
            _ => error,
        })
    }

    /// As it is typed or, failing that, as if its spaces were hyphens. Only the first refusal is given, unless the
    /// verb was the trouble, since the second might name a secret piece.
    fn spaced_action(&self, side: Side, line: &str) -> Result<Action, String> {
        let closed = self.game.scenario().closed_up(line);
        let [(word, rest), (whole_word, closed_rest)] = [line, &closed].map(split);
        self.typed_action(side, &word, rest).or_else(|refusal| {
            let again = self.typed_action(side, &whole_word, closed_rest);
            if word == whole_word { again.map_err(|_| refusal) } else { again }
        })
    }

    fn typed_action(&self, side: Side, word: &str, rest: &str) -> Result<Action, String> {
        let scenario = self.game.scenario();
        let verb = scenario.rules.verbs.iter().find(|verb| alike(verb.word(), word));
        let &verb = verb.ok_or_else(|| self.unknown(side, word))?;
        let pieces = match verb.aim() {
            Aim::Spot => return self.typed_spot(side, verb, rest),
            Aim::Nothing | Aim::Dice => 0,
            Aim::Piece => 2,
            _ => 1,
        };
        let mut text = word.to_owned();
        for (index, name) in self.spelt_out(side, verb, rest).iter().enumerate() {
            text.push(' ');
            text += if index < pieces { &scenario.piece(self.piece(side, name)?).id } else { name };
        }
        Ok(self.keeping_its_facing(side, scenario.action(&text).map_err(|error| error.to_string())?))
    }

    /// Nothing if the verb is one that can be used now.
    fn verbs_instead(&self, side: Side, verb: Verb) -> String {
        match advice::verbs_now(self.game.battle(), &self.shown(side)) {
            verbs if verbs.contains(&verb) => String::new(),
            verbs => format!("For now, type {}.\n", either(&verbs.into_iter().map(Verb::word).collect::<Vec<_>>())),
        }
    }

    /// The words after a verb, with what goes without saying: the only piece that can do it, as in `mine C5`, and the
    /// cell of a piece that only changes its facing, as in `turn guards ne`.
    fn spelt_out(&self, side: Side, verb: Verb, rest: &str) -> Vec<String> {
        let (battle, scenario) = (self.game.battle(), self.game.scenario());
        let mut words: Vec<_> = rest.split_whitespace().map(String::from).collect();
        let is_facing =
            |word: &String| scenario.table.facings().iter().any(|it| alike(it.word(), word) || alike(it.name(), word));
        let piece = words.first().and_then(|name| self.piece(side, name).ok());
        let lacks_its_piece = match (verb.aim(), &words[..]) {
            (Aim::Itself, []) => true,
            (Aim::Cell | Aim::Pose, [cell, rest @ ..]) => {
                piece.is_none() && scenario.cell_called(cell).is_ok() && rest.iter().all(is_facing)
            }
            (Aim::Piece, [_]) => piece.is_some_and(|target| scenario.piece(target).side != side),
            _ => false,
        };
        if lacks_its_piece && let [only] = advice::able(battle, &self.shown(side), verb)[..] {
            words.insert(0, scenario.piece(only).id.clone());
        } else if let (Aim::Pose, [_, facing]) = (verb.aim(), &words[..])
            && let Some(cell) = piece.and_then(|piece| battle.place(piece).cell()).filter(|_| is_facing(facing))
        {
            words.insert(1, cell.to_string());
        }
        words
    }

    /// A leader has no facing, but some of his actions take the unit with him along, and so give that unit's.
    fn keeping_its_facing(&self, side: Side, action: Action) -> Action {
        let battle = self.game.battle();
        let (Aim::Pose, Some(piece), None) = (action.verb().aim(), action.piece(), action.facing()) else {
            return action;
        };
        let wants_one = |choice: &Choice| choice.action.verb() == action.verb() && choice.action.facing().is_some();
        let mut together = battle.view(side).pieces.into_iter().filter(|other| other.place == battle.place(piece));
        let led = together.find_map(|other| other.facing);
        action.faced(battle.facing(piece).or(led.filter(|_| battle.options(Some(piece)).iter().any(wants_one))))
    }

    fn unknown(&self, side: Side, word: &str) -> String {
        let valid: Vec<_> = self.game.scenario().rules.verbs.iter().map(|verb| verb.word()).chain(COMMANDS).collect();
        match nearest(word, &valid) {
            _ if COMMANDS.contains(&word) => format!("write it as \"{word}\", with nothing after it"),
            _ if self.piece(side, word).is_ok() => format!("an action starts with its verb; \"? {word}\" lists them"),
            Some((meant, likeness)) if likeness >= ALIKE => {
                format!("there is no \"{word}\"; did you mean \"{meant}\"?")
            }
            _ => {
                let answers = advice::answers(self.game.battle(), &self.shown(side));
                format!("there is no \"{word}\"; type ?, help, quit, or one of these:\n{}", answers.trim_end())
            }
        }
    }
}

/// The first word in lower case, and the rest as it was typed. `?` needs no space after it.
pub(super) fn split(line: &str) -> (String, &str) {
    let (word, rest) = match line.strip_prefix('?') {
        Some(rest) => ("?", rest),
        None => line.split_once(char::is_whitespace).unwrap_or((line, "")),
    };
    (word.to_lowercase(), rest.trim())
}
