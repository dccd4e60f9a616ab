//! What the player can ask of the scenario in the planner.

use std::path::PathBuf;

use sandtable_rules::internal::{Addition, Draft, Part, Setting, Shelf, Value, write_atomically};
use sandtable_rules::{PieceId, Scenario, Side, Table};

use super::Intent;
use crate::planner::{Leaf, Page, Planner, Question, Run, Tool, Touch};

/// A key turns a piece on a free table by so many degrees.
const TURN: f64 = 15.0;

#[derive(Clone, Debug)]
pub enum Edit {
    Turn(Page),
    Take(Tool),
    Select(Option<Part>),
    Serve(Side),
    Set(Part, &'static str, Option<Value>),
    Remove(Part),
    Duplicate(PieceId),
    /// Takes a piece off the table.
    HoldBack(PieceId),
    /// Adds one of a stock, off the table.
    Reserve(usize),
    /// Turns what is selected so many steps clockwise.
    Wheel(i8),
    RollTable,
    AddExit,
    AddHint,
    AddPhase,
    ShowPhase(usize),
    Animate(bool),
    ToggleRange,
    Measure {
        is_metric: bool,
    },
    Point(Option<Touch>),
    Grab(Touch),
    LetGo,
    Click(Touch),
    /// Makes terrain or a zone of the points that have been clicked.
    Finish,
    /// Drops the line, the selection or the tool, whichever came last.
    Cancel,
    Step {
        back: bool,
    },
    Ask(Question),
    StopAsking,
    Show(Leaf),
    /// Shows a type's numbers, or the thresholds, for one side or for both.
    Study(Option<(&'static str, &'static str)>, Option<Side>),
    /// Gives a number a value for the side that is being studied.
    Amend(Setting, i16),
    /// Adds a type of this name, like the one that is being studied.
    AddLike(String),
    RemoveLike(Addition),
    /// Plays by a file of house rules as well.
    Follow(PathBuf),
    /// Gives the side the army in a file.
    TakeArmy(PathBuf),
    SaveArmy(PathBuf),
    /// Takes a changed draft in place of the present one.
    Adopt(Draft),
}

impl From<Edit> for Intent {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl Edit {
    pub(super) fn apply(self, planner: &mut Planner) {
        match self {
            // It was made in the frame in which that piece was removed.
            Self::Point(Some(touch)) | Self::Grab(touch) | Self::Click(touch)
                if touch.piece.is_some_and(|piece| piece.index() >= planner.sketch().pieces.len()) => {}
            Self::Turn(page) => planner.turn_to(page),
            Self::Take(tool) => planner.take(tool),
            Self::Select(part) => planner.select(part),
            Self::Serve(side) => (planner.side, planner.selected) = (side, None),
            Self::Set(part, key, value) => {
                planner.change(Some(Run::Typing(part, key)), |draft| draft.set(part, key, value));
                if let Some(before) = planner.before_the_run().filter(|_| part == Part::Table && key != "grid") {
                    planner.notice = planner.notice.clone().or(cropped(before.sketch(), planner.sketch()));
                }
                if part == Part::Options {
                    planner.stocks = planner.draft().stocks();
                }
            }
            Self::Remove(part) => {
                (planner.selected, planner.grip) = (None, None);
                planner.change(None, |draft| draft.remove(part));
            }
            Self::Duplicate(piece) => planner.selected = planner.change(None, |draft| draft.duplicate(piece)),
            Self::HoldBack(piece) => _ = planner.change(None, |draft| draft.place(piece, None)),
            Self::Reserve(stock) => planner.enlist(stock, None),
            Self::Wheel(steps) => wheel(planner, steps),
            Self::RollTable => {
                planner.selected = None;
                planner.change(None, |draft| draft.roll_table(rand::random::<u32>().into()));
            }
            Self::AddExit => add_exit(planner),
            Self::AddHint => {
                planner.selected = planner.change(None, |draft| draft.add(Shelf::Hints, &[("text", "".into())]))
            }
            Self::AddPhase => {
                let phase = planner.change(None, |draft| draft.add(Shelf::Phases, &[]));
                planner.select(phase);
            }
            Self::ShowPhase(phase) => {
                planner.is_animating = false;
                planner.show_phase(phase);
            }
            Self::Animate(is_on) => {
                if is_on && planner.phase == planner.sketch().plan.len() {
                    planner.show_phase(0);
                }
                (planner.is_animating, planner.selected) = (is_on, None);
            }
            Self::ToggleRange => planner.shows_range ^= true,
            Self::Measure { is_metric } => planner.is_metric = is_metric,
            Self::Point(touch) => planner.point_at(touch),
            Self::Grab(touch) => planner.grab(touch),
            Self::LetGo => planner.let_go(),
            Self::Click(touch) => planner.click(touch),
            Self::Finish => planner.finish(),
            Self::Cancel if !planner.trace.is_empty() || planner.grip.is_some() => planner.take(planner.tool),
            Self::Cancel if planner.tool != Tool::Select => planner.take(Tool::Select),
            Self::Cancel => (planner.selected, planner.is_animating) = (None, false),
            Self::Step { back } => planner.step(back),
            Self::Ask(Question::WhatDoTheHouseRulesDo { .. })
                if let Err(error) = planner.draft().without_house_rules().and_then(|before| before.scenario()) =>
            {
                let cause = error.problems.first().map(|problem| problem.cause.as_str()).unwrap_or_default();
                planner.notice = Some(format!("Without its house rules it cannot be played: {cause}."));
            }
            Self::Ask(question) => {
                let draft = planner.draft().clone();
                planner.trial.ask(question, draft);
            }
            Self::StopAsking => planner.trial.stop(),
            Self::Show(leaf) => {
                planner.take(Tool::Select);
                planner.leaf = leaf;
            }
            Self::Study(subject, side) => (planner.subject, planner.beneficiary) = (subject, side),
            Self::Amend(setting, value) => amend(planner, &setting, value),
            Self::AddLike(name) => add_like(planner, &name),
            Self::RemoveLike(addition) => _ = planner.change(None, |draft| draft.remove_like(addition)),
            Self::Follow(file) => _ = planner.change(None, |draft| draft.adopt(&file)),
            Self::TakeArmy(file) => {
                let side = planner.side;
                if let Some(remarks) = planner.change(None, |draft| draft.load_army(side, &file)) {
                    (planner.notice, planner.selected) =
                        (Some(format!("The army is loaded. {}", remarks.join(" "))), None);
                }
            }
            Self::SaveArmy(file) => {
                let name = file.file_name().unwrap_or_default().display();
                planner.notice = Some(match write_atomically(&file, planner.draft().army(planner.side).as_bytes()) {
                    Ok(()) => format!("The army is saved as {name}."),
                    Err(error) => format!("{name} cannot be written: {error}."),
                });
            }
            Self::Adopt(changed) => {
                planner.change(None, |draft| Ok(std::mem::replace(draft, changed)));
            }
        }
    }
}

/// What a smaller table had no room for.
fn cropped(before: &Scenario, after: &Scenario) -> Option<String> {
    let area =
        |table: &Table| table.size().unwrap_or([table.columns(), table.rows()].map(f64::from)).iter().product::<f64>();
    let placed = |scenario: &Scenario| scenario.pieces.iter().filter(|piece| piece.spot().is_some()).count();
    let extents = |scenario: &Scenario| {
        let on_a_grid = |cells: &[_]| if scenario.table.size().is_none() { cells.len() } else { 0 };
        scenario.terrain.iter().map(|it| (on_a_grid(&it.cells), it.points.clone())).collect::<Vec<_>>()
    };
    let pieces = match placed(before).saturating_sub(placed(after)) {
        0 => None,
        1 => Some("1 piece is now off the table.".into()),
        count => Some(format!("{count} pieces are now off the table.")),
    };
    let terrain = (extents(before) != extents(after)).then(|| "Terrain past the edge is cut off.".into());
    let markings = |scenario: &Scenario| scenario.plan.iter().map(|phase| phase.markings.len()).sum::<usize>();
    let plan = (markings(after) < markings(before)).then(|| "Part of the plan is gone.".into());
    let losses: Vec<String> = terrain.into_iter().chain(pieces).chain(plan).collect();
    (area(&after.table) < area(&before.table) && !losses.is_empty())
        .then(|| format!("{} Undo restores it all.", losses.join(" ")))
}

/// No rule is written if the number has that value without one.
fn amend(planner: &mut Planner, setting: &Setting, value: i16) {
    let side = planner.beneficiary;
    let has_it = |now: &Setting| {
        let mut sides = Side::BOTH.into_iter().filter(|&one| side.is_none_or(|side| side == one));
        (now.subject, now.key) == (setting.subject, setting.key) && sides.all(|side| now.present[side] == value)
    };
    planner.change(None, |draft| {
        let mut without = draft.clone();
        if without.set_number(setting, side, None).is_err() || !without.sketch().settings().iter().any(has_it) {
            return draft.set_number(setting, side, Some(value));
        }
        *draft = without;
        Ok(())
    });
}

fn add_like(planner: &mut Planner, name: &str) {
    let Some((group, model)) = planner.subject else { return };
    let known = planner.sketch().rules.additions();
    planner.change(None, |draft| draft.add_like(group, name, model));
    let added = planner.sketch().rules.additions().iter().find(|addition| !known.contains(addition));
    planner.subject = added.map(|added| (added.group, added.word)).or(planner.subject);
}

fn wheel(planner: &mut Planner, steps: i8) {
    let table = &planner.sketch().table;
    let step = if table.size().is_some() { TURN } else { 360.0 / table.facings().len() as f64 };
    if let Some((part, degrees)) = planner.selected.zip(planner.bearing()) {
        planner.change(Some(Run::Typing(part, "facing")), |draft| draft.face(part, degrees + step * f64::from(steps)));
    }
}

/// Half the side's units, by the enemy's edge.
fn add_exit(planner: &mut Planner) {
    let (sketch, side) = (planner.sketch(), planner.side);
    let edge = sketch.sides[side.enemy()].edge;
    let units = (sketch.force(side) / 2).max(1);
    let entries =
        [("side", sketch.sides[side].name.as_str().into()), ("exit", edge.word().into()), ("units", units.into())];
    planner.selected = planner.change(None, |draft| draft.add(Shelf::Objectives, &entries));
}

#[cfg(test)]
mod tests {
    use sandtable_rules::Shipped;

    use super::*;

    #[test]
    fn a_table_that_shrinks_says_what_it_lost_and_one_that_grows_again_does_not() {
        let whole = Shipped::all()[0].scenario();
        let mut draft = Draft::of(&whole);
        draft.set(Part::Table, "columns", Some(9.into())).unwrap();
        let notice = cropped(&whole, draft.sketch()).unwrap();
        assert!(notice.contains("Terrain past the edge") && notice.contains("2 pieces"), "{notice}");
        assert_eq!(cropped(draft.sketch(), &whole), None);
    }
}
