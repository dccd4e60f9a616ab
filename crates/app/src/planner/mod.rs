//! The scenario that is open in the planner: its draft, and what is being done to it.

mod display;
mod history;
mod keeper;
mod pen;
mod sketching;
mod swatch;
mod tool;
mod trial;

use std::sync::Arc;

use bevy::prelude::*;
use sandtable_rules::internal::{Draft, Marking, Part, Review, Setting, Shelf, Spot, Stock};
use sandtable_rules::{Battle, PieceId, Place, Scenario, ScenarioError, Side};

pub use history::Run;
pub use keeper::Keeper;
pub use pen::{Grip, Touch};
pub use swatch::Swatch;
pub use tool::{Leaf, Page, Tool};
pub use trial::{Findings, Question, Trial};

use crate::Frame;
use history::History;

pub fn plugin(app: &mut App) {
    let work = (keeper::autosave, trial::collect, display::animate, display::exhibit).chain();
    app.add_systems(Update, work.in_set(Frame::Play).run_if(resource_exists::<Planner>));
}

#[derive(Resource)]
pub struct Planner {
    history: History,
    pub keeper: Keeper,
    /// False while its scenario is being played.
    pub is_on_show: bool,
    pub page: Page,
    pub tool: Tool,
    pub selected: Option<Part>,
    /// Who gets the next unit, objective, zone or note.
    pub side: Side,
    /// The phase of the plan that is on show. One past the last shows where the plan ends.
    pub phase: usize,
    pub leaf: Leaf,
    /// The type whose numbers the page of house rules shows, or with None the thresholds.
    pub subject: Option<(&'static str, &'static str)>,
    /// The side that those numbers are for, or with None both.
    pub beneficiary: Option<Side>,
    /// The plan is being played through.
    pub is_animating: bool,
    /// Where the selected piece can move and shoot is marked.
    pub shows_range: bool,
    /// The table's size is given in centimetres, and not in feet and inches.
    pub is_metric: bool,
    pub pointer: Option<Touch>,
    pub grip: Option<Grip>,
    /// The points of a line that is being drawn.
    pub trace: Vec<Spot>,
    /// The last thing measured, in table units.
    pub ruled: Option<[Vec2; 2]>,
    pub trial: Trial,
    pub notice: Option<String>,
    pub stocks: Vec<Stock>,
    pub swatches: Vec<Swatch>,
    pub settings: Vec<Setting>,
    pub reviews: Vec<Review>,
    /// The table before the phase on show, with those that arrive later standing where they will enter.
    pub battle: Battle,
    /// For each marking of that phase, the turns that it takes.
    pub marches: Vec<Option<u16>>,
}

impl Planner {
    pub fn new(draft: Draft, keeper: Keeper) -> Self {
        let mut planner = Self {
            keeper,
            is_on_show: true,
            page: if draft.sketch().pieces.is_empty() { Page::Table } else { Page::Forces },
            tool: Tool::Select,
            selected: None,
            side: Side::First,
            phase: 0,
            leaf: if draft.sketch().pieces.is_empty() { Leaf::Stocks } else { Leaf::Roster },
            subject: None,
            beneficiary: None,
            is_animating: false,
            shows_range: false,
            is_metric: draft.sketch().table.size().is_some(),
            pointer: None,
            grip: None,
            trace: Vec::new(),
            ruled: None,
            trial: Trial::default(),
            notice: None,
            stocks: Vec::new(),
            settings: Vec::new(),
            swatches: Vec::new(),
            reviews: Vec::new(),
            battle: Battle::new(Arc::clone(draft.sketch())),
            marches: Vec::new(),
            history: History::of(draft),
        };
        planner.take_stock();
        planner
    }

    pub fn draft(&self) -> &Draft {
        self.history.draft()
    }

    pub fn sketch(&self) -> &Arc<Scenario> {
        self.draft().sketch()
    }

    pub fn piece(&self) -> Option<PieceId> {
        self.draft().piece_in(self.selected?)
    }

    pub fn is_painting(&self) -> bool {
        self.is_on_show && self.page == Page::Terrain
    }

    /// Changes the draft, as one step to undo unless it goes on with a run. A change that is refused is a notice.
    pub fn change<T>(
        &mut self,
        run: Option<Run>,
        edit: impl FnOnce(&mut Draft) -> Result<T, ScenarioError>,
    ) -> Option<T> {
        let result = self.history.change(run, edit);
        self.notice =
            result.as_ref().err().and_then(|error| error.problems.first()).map(|problem| problem.cause.clone());
        self.take_stock();
        result.ok()
    }

    pub fn before_the_run(&self) -> Option<&Draft> {
        self.history.before_the_run()
    }

    pub fn end_the_run(&mut self) {
        self.history.end_the_run();
    }

    pub fn can_step(&self, back: bool) -> bool {
        self.history.can_step(back)
    }

    /// Undoes or redoes. A section's number may then be another's, so nothing stays selected.
    pub fn step(&mut self, back: bool) {
        self.history.step(back);
        (self.selected, self.grip, self.notice, self.is_animating) = (None, None, None, false);
        self.take_stock();
    }

    pub fn turn_to(&mut self, page: Page) {
        if page != self.page {
            (self.page, self.selected, self.is_animating) = (page, None, false);
            self.take(Tool::Select);
            self.take_stock();
        }
    }

    pub fn take(&mut self, tool: Tool) {
        (self.tool, self.grip, self.ruled, self.notice) = (tool, None, None, None);
        self.trace.clear();
    }

    /// Selects a section, and turns to its page.
    pub fn select(&mut self, part: Option<Part>) {
        self.end_the_run();
        part.into_iter().for_each(|part| self.turn_to(Page::of(part)));
        match part {
            Some(Part::On(Shelf::Units(side), _)) => {
                (self.side, self.leaf) = (side, if self.tool == Tool::Select { Leaf::Roster } else { Leaf::Stocks })
            }
            Some(Part::On(Shelf::Sides, index)) => (self.side, self.leaf) = (Side::BOTH[index.min(1)], Leaf::Stocks),
            Some(Part::On(Shelf::Phases, phase) | Part::On(Shelf::Markings(phase, _), _)) => self.show_phase(phase),
            _ => {}
        }
        self.selected =
            part.filter(|part| matches!(part, Part::On(shelf, _) if ![Shelf::Sides, Shelf::Phases, Shelf::HouseRules].contains(shelf)));
    }

    pub fn show_phase(&mut self, phase: usize) {
        if phase != self.phase {
            (self.phase, self.selected) = (phase, None);
            self.take_stock();
        }
    }

    /// How many phases of the plan the table shows as done.
    pub fn phases_done(&self) -> usize {
        if self.page == Page::Plan { self.phase } else { 0 }
    }

    /// The markings on show.
    pub fn markings(&self) -> &[Marking] {
        let phase = self.sketch().plan.get(self.phase).filter(|_| self.page == Page::Plan);
        phase.map_or(&[], |phase| &phase.markings)
    }

    /// Works out again all that follows from the draft and the phase.
    fn take_stock(&mut self) {
        let sketch = Arc::clone(self.sketch());
        self.phase = self.phase.min(sketch.plan.len());
        if sketch.pieces.len() != self.battle.scenario().pieces.len() {
            // The pieces have other numbers now.
            (self.pointer, self.grip) = (None, None);
        }
        self.reviews = self.draft().reviews();
        let was = self.battle.scenario();
        let has_new_rules = !std::ptr::eq(was.rules, sketch.rules) || self.stocks.is_empty();
        if has_new_rules || (was.table.grid(), was.theatre) != (sketch.table.grid(), sketch.theatre) {
            (self.stocks, self.swatches, self.tool) = (self.draft().stocks(), Swatch::all(&sketch), Tool::Select);
        }
        if self.page == Page::HouseRules {
            self.settings = sketch.settings();
            self.subject = self.subject.filter(|&subject| self.settings.iter().any(|it| it.subject == Some(subject)));
        }
        self.battle = Battle::arranged(Arc::clone(&sketch), self.phases_done(), None);
        for piece in sketch.sides.0.iter().flat_map(|army| army.pieces()) {
            let is_to_come = matches!(self.battle.place(piece), Place::Absent | Place::Due);
            if let Some(spot) = sketch.piece(piece).spot().filter(|_| is_to_come) {
                self.battle.stand(piece, spot, None);
            }
        }
        self.marches = self.markings().iter().map(|marking| marking.turns(&self.battle)).collect();
    }
}
