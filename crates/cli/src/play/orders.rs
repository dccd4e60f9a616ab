//! What a person types at the prompt: an action, or a command about the game.

use std::ops::ControlFlow;
use std::path::PathBuf;

use sandtable_rules::{Action, Aim, Choice, PieceId, Side, View};

use super::{Sitting, advice, roster};
use crate::arguments::Rolling;
use crate::map::Map;
use crate::words::{ALIKE, nearest};
use crate::{Failure, narration};

const COMMANDS: [&str; 7] = ["map", "pieces", "briefing", "undo", "save", "quit", "help"];

impl Sitting {
    /// Answers questions until the position changes or the player leaves.
    pub(super) fn take_orders(&mut self, side: Side) -> Result<ControlFlow<()>, Failure> {
        self.keeper.keep(&self.game);
        self.set_the_scene(side);
        let prompt = format!("{}> ", self.game.scenario().sides[side].name);
        let mut is_warned = !self.console.is_live();
        while let Some(line) = self.console.ask(&prompt) {
            let (word, rest) = split(&line);
            let battle = self.game.battle();
            let answer = match (word.as_str(), rest) {
                ("", _) => continue,
                ("help", "") => advice::commands(battle.scenario()),
                ("?", "") => advice::who_can_act(battle),
                ("?" | "help", name) => match self.piece(side, name) {
                    Ok(piece) => roster::card(battle, side, piece) + &advice::actions_of(battle, piece),
                    Err(error) => format!("{error}\n"),
                },
                ("map", "") => self.map(side),
                ("pieces", "") => roster::of_both_sides(battle, side),
                ("briefing", "") => narration::opening(&self.game),
                ("save", file) => self.save(file),
                ("undo", "") => match self.undo() {
                    Ok(()) => return Ok(ControlFlow::Continue(())),
                    Err(reason) => format!("{reason}\n"),
                },
                ("exit", "") => "To leave the game, type quit.\n".into(),
                ("quit", "") if is_warned || !self.keeper.has_unsaved(&self.game) => break,
                ("quit", "") => {
                    is_warned = true;
                    "The game is not saved. Type save to keep it, or quit again to leave.\n".into()
                }
                _ => match self.legal_action(side, &word, rest) {
                    Ok(action) => return self.perform(action, true),
                    Err(reason) => format!("{reason}\n"),
                },
            };
            self.console.say(&answer);
        }
        Ok(ControlFlow::Break(()))
    }

    /// The map once in each player turn if it has changed, the pieces the first time, and always what is to be done.
    fn set_the_scene(&mut self, side: Side) {
        let view = self.game.battle().view(side);
        let is_first = self.drawn.is_none();
        let is_stale = |drawn: &View| {
            (drawn.turn, drawn.active, drawn.phases) != (view.turn, view.active, view.phases)
                && drawn.pieces != view.pieces
        };
        if self.drawn.as_ref().is_none_or(is_stale) {
            self.console.say(&format!("\n{}", self.map(side)));
            self.drawn = Some(view.clone());
        } else if let Some(drawn) = &mut self.drawn {
            (drawn.turn, drawn.active, drawn.phases) = (view.turn, view.active, view.phases);
        }
        if is_first {
            self.console.say(&format!("\n{}", roster::of_both_sides(self.game.battle(), side)));
            self.console.say("\nType ? to see what you can do, or help for all the commands.\n");
        }
        let hint = view.prompt.and_then(|prompt| prompt.hint);
        let is_new = hint != std::mem::replace(&mut self.hint, hint.clone());
        self.console.say(&format!("\n{}", advice::task(self.game.battle(), side, hint.filter(|_| is_new))));
    }

    fn map(&self, side: Side) -> String {
        let view = self.game.battle().view(side);
        Map::new(self.game.scenario(), &view).draw(|_| true) + &roster::tracks(self.game.scenario(), &view)
    }

    fn save(&mut self, file: &str) -> String {
        let path = Some(file.trim_matches(['"', '\''])).filter(|file| !file.is_empty()).map(PathBuf::from);
        match self.keeper.save(&self.game, path) {
            Ok(path) => format!("Saved to {}.\n", path.display()),
            Err(failure) => format!("{failure}\n"),
        }
    }

    /// Real dice can be mistyped, and taking them back shows nobody the next roll, so only seeded dice are final.
    fn undo(&mut self) -> Result<(), &'static str> {
        let Some(point) = self.game.undo_point(self.rolling == Rolling::Typed) else {
            let is_past_dice = self.game.undo_point(true).is_some();
            return Err(if is_past_dice { "Dice have been rolled, so that stands." } else { "Nothing to take back." });
        };
        let action = self.game.record()[point].action.clone();
        if !self.game.rewind(point) {
            return Err("That cannot be taken back.");
        }
        self.console.say(&format!("Took back: {action}\n"));
        Ok(())
    }

    fn piece(&self, side: Side, name: &str) -> Result<PieceId, String> {
        let (scenario, view) = (self.game.scenario(), self.game.battle().view(side));
        Map::new(scenario, &view).piece(name).map_err(|error| match scenario.cell_called(name) {
            Ok(cell) => format!("there is no piece in {cell}"),
            Err(_) => error.to_string(),
        })
    }

    fn legal_action(&self, side: Side, word: &str, rest: &str) -> Result<Action, String> {
        let scenario = self.game.scenario();
        let verb = scenario.rules.verbs.iter().find(|verb| verb.word() == word.replace('_', "-"));
        let pieces = match verb.map(|verb| verb.aim()) {
            None => return Err(self.unknown(side, word)),
            Some(Aim::Nothing) => 0,
            Some(Aim::Piece) => 2,
            Some(_) => 1,
        };
        let mut text = word.to_owned();
        for (index, name) in rest.split_whitespace().enumerate() {
            text.push(' ');
            text += if index < pieces { &scenario.piece(self.piece(side, name)?).id } else { name };
        }
        let action = self.keeping_its_facing(side, scenario.action(&text).map_err(|error| error.to_string())?);
        self.game.battle().check(action).map(|()| action).map_err(|refusal| refusal.to_string())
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
                let answers = advice::answers(self.game.battle());
                format!("there is no \"{word}\"; type ?, help, quit, or one of these:\n{}", answers.trim_end())
            }
        }
    }
}

/// The first word in lower case, and the rest as it was typed. `?` needs no space after it.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = match line.strip_prefix('?') {
        Some(rest) => ("?", rest),
        None => line.split_once(char::is_whitespace).unwrap_or((line, "")),
    };
    (word.to_lowercase(), rest.trim())
}
