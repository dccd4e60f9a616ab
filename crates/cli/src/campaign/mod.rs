//! `campaign`: a war fought one command at a time. A command changes its file wholly or not at all.

pub mod arguments;
mod computer;
mod data;
mod files;
mod front;
mod names;
mod picks;
mod press;
mod prospect;
mod story;
mod typed;

use std::path::Path;

use sandtable_rules::internal::{Effort, FileKind, Order, War};
use sandtable_rules::{BySide, Seat, Side};

use crate::arguments::seed_or_new;
use crate::files::{are_one, claim};
use crate::words::{for_the_shell, wrapped};
use crate::{Failure, Output, open, output, player};
use arguments::{Auto, Command, New, Next, Record, Status};

pub fn run(command: Command, output: Output) -> Result<(), Failure> {
    match command {
        Command::New(request) => new(request, output),
        Command::Status(request) => status(&request, output),
        Command::Next(request) => next(&request, output),
        Command::Record(request) => change(&request.save, output, |war| record(war, &request)),
        Command::Auto(request) => auto(&request, output),
        Command::Attack { save, square, all_out } => change(&save, output, |war| {
            let effort = if all_out { Effort::AllOut } else { Effort::Limited };
            Ok(war.order(Order::Attack(names::square(war, &square)?, effort))?)
        }),
        Command::Pass { save } => change(&save, output, |war| Ok(war.order(Order::Pass)?)),
        Command::Pick(request) => change(&request.save, output, |war| picks::give(war, &request)),
        Command::Undo { save } => undo(&save, output),
    }
}

fn new(request: New, output: Output) -> Result<(), Failure> {
    let campaign = open::campaign(&request.kind)?;
    let save = request.save.unwrap_or_else(|| open::unused_name("campaign"));
    claim(&save, request.force)?;
    let seats = request.players.unwrap_or_else(player::default_seats);
    let mut war = War::new(campaign, seats, seed_or_new(request.seed))?;
    computer::answer(&mut war)?;
    files::keep(&war, &save)?;
    output::remark(&format!("Saved to {}.", save.display()));
    output.result(&data::of(&war, Some(&save)), || {
        let briefing = wrapped(&war.campaign().briefing, "");
        let (heading, standing) = (story::heading(&war), story::standing(&war));
        story::paragraphs([heading, briefing, story::news(&war, 0), standing, prospect::in_brief(&war, &save)])
    })
}

fn status(request: &Status, output: Output) -> Result<(), Failure> {
    let war = open::war(&request.save)?;
    let chapter = story::chapter_of(&war, request.battle)?;
    output.result(&data::of(&war, Some(&request.save)), || {
        story::paragraphs([
            story::heading(&war),
            wrapped(&war.story(), ""),
            story::chronicle(&war),
            front::map(&war),
            chapter.map(|chapter| story::battle(&war, chapter)).unwrap_or_default(),
            if request.regiments { press::regiments(&war) } else { String::new() },
            if war.ending().is_none() { prospect::in_brief(&war, &request.save) } else { String::new() },
        ])
    })
}

fn next(request: &Next, output: Output) -> Result<(), Failure> {
    let mut war = open::war(&request.save)?;
    let told = war.history().len();
    // The window may have been closed while the computer was to move.
    let has_moved = computer::answer(&mut war)?;
    let written = request.output.as_deref();
    if let Some(file) = written {
        files::write_battle(&war, &request.save, file, request.force)?;
    }
    if has_moved {
        files::keep(&war, &request.save)?;
    }
    output.result(&data::of(&war, Some(&request.save)), || {
        story::paragraphs([story::news(&war, told), prospect::in_full(&war, &request.save, written)])
    })
}

/// Does something to a saved campaign, lets the computer answer, and tells what came of it.
fn change(save: &Path, output: Output, act: impl FnOnce(&mut War) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut war = open::war(save)?;
    let told = war.history().len();
    act(&mut war)?;
    computer::answer(&mut war)?;
    files::keep(&war, save)?;
    output.result(&data::of(&war, Some(save)), || {
        let standing = if war.history().len() > told { story::standing(&war) } else { String::new() };
        story::paragraphs([story::news(&war, told), standing, prospect::in_brief(&war, save)])
    })
}

fn record(war: &mut War, request: &Record) -> Result<(), Failure> {
    let fixture = war.fixture().ok_or_else(|| prospect::no_battle(war, &request.save))?;
    if let Some(file) = &request.game {
        let game = open::save(file)?;
        let advice = if game.scenario().source == fixture.scenario.source {
            format!("finish it with `play {0} --save {0}`", for_the_shell(file.display()))
        } else {
            format!("play the file from `campaign next {} -o FILE`, unedited", for_the_shell(request.save.display()))
        };
        let refusal = |objection| Failure::Refused(format!("{}: {objection}; {advice}", file.display()));
        return war.conclude(&game).map_err(refusal);
    }
    if request.computer {
        return Ok(computer::step(war)?);
    }
    let (result, was_begun) = (typed::result(fixture, request)?, war.game().is_some());
    let is_more_than_heeded = !result.deeds.is_empty() || !request.details.rolls.is_empty();
    war.record(result)?;
    if is_more_than_heeded && war.campaign().press().is_none() {
        output::remark("warning: this campaign has no deeds or saving rolls, so they are left out");
    }
    if was_begun {
        output::remark("warning: this result takes the place of the game that was in progress");
    }
    Ok(())
}

fn undo(save: &Path, output: Output) -> Result<(), Failure> {
    let mut war = open::war(save)?;
    let chapter = story::chapter_of(&war, None)?;
    let summary = chapter.and_then(|chapter| war.summary(chapter)).unwrap_or_default();
    war.take_back().ok_or_else(|| Failure::Refused("no battle has a result to take back".into()))?;
    files::keep(&war, save)?;
    output.result(&data::of(&war, Some(save)), || {
        story::paragraphs([wrapped(&format!("Took back: {summary}"), ""), prospect::in_brief(&war, save)])
    })
}

fn auto(request: &Auto, output: Output) -> Result<(), Failure> {
    let is_save = open::kind(&request.source) == Some(FileKind::SavedWar);
    let mut war = if is_save {
        open::war(&request.source)?
    } else {
        let seats = BySide::from_fn(|_| Seat::new(computer::STAND_IN.word()));
        War::new(open::campaign(&request.source)?, seats, seed_or_new(request.seed))?
    };
    if request.seed.is_some_and(|seed| seed != war.seed()) {
        output::remark(&format!("warning: a save keeps its own seed, {}, so --seed is ignored", war.seed()));
    }
    for (side, player) in Side::BOTH.into_iter().zip(request.players.into_iter().flatten()) {
        war.set_seat(side, Seat::new(player.to_string()));
    }
    if let Some(save) = &request.save {
        claim(save, request.force || (is_save && are_one(save, &request.source)))?;
    }
    computer::finish(&mut war)?;
    match &request.save {
        Some(save) => files::keep(&war, save).map(|()| output::remark(&format!("Saved to {}.", save.display())))?,
        None if is_save => output::remark("The save is left as it was. To keep this ending, name it with --save."),
        None => {}
    }
    output.result(&data::of(&war, request.save.as_deref()), || {
        story::paragraphs([story::heading(&war), story::chronicle(&war), front::map(&war), story::verdict(&war)])
    })
}
