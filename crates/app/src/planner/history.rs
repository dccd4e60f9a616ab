//! Undo and redo.

use sandtable_rules::ScenarioError;
use sandtable_rules::internal::{Draft, Part};

const MOST_STEPS: usize = 500;

/// Changes that follow one another and are undone together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Run {
    /// Each adds to the one before, as the cells of a brush's stroke do.
    Stroke,
    /// Each takes the place of the one before, so a table that is shrunk and grown again loses nothing.
    Typing(Part, &'static str),
}

pub(super) struct History {
    done: Vec<Draft>,
    draft: Draft,
    undone: Vec<Draft>,
    run: Option<Run>,
}

impl History {
    pub(super) fn of(draft: Draft) -> Self {
        Self { done: Vec::new(), draft, undone: Vec::new(), run: None }
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(super) fn change<T>(
        &mut self,
        run: Option<Run>,
        edit: impl FnOnce(&mut Draft) -> Result<T, ScenarioError>,
    ) -> Result<T, ScenarioError> {
        let goes_on = run.is_some() && run == self.run;
        let before_the_run = self.done.last().filter(|_| goes_on && run != Some(Run::Stroke));
        let mut draft = before_the_run.unwrap_or(&self.draft).clone();
        let result = edit(&mut draft)?;
        if draft != self.draft {
            let before = std::mem::replace(&mut self.draft, draft);
            self.done.extend((!goes_on).then_some(before));
            self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
            (self.undone, self.run) = (Vec::new(), run);
        }
        Ok(result)
    }

    /// None unless a run is under way.
    pub(super) fn before_the_run(&self) -> Option<&Draft> {
        self.run.and(self.done.last())
    }

    pub(super) fn end_the_run(&mut self) {
        self.run = None;
    }

    pub(super) fn can_step(&self, back: bool) -> bool {
        !if back { &self.done } else { &self.undone }.is_empty()
    }

    pub(super) fn step(&mut self, back: bool) {
        let (from, to) = if back { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
        to.extend(from.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
        self.run = None;
    }
}

#[cfg(test)]
mod tests {
    use sandtable_rules::Shipped;

    use super::*;

    #[test]
    fn a_number_that_is_typed_through_a_smaller_one_loses_nothing_and_is_one_step() {
        let first = Draft::of(&Shipped::all()[0].scenario());
        let mut history = History::of(first.clone());
        for columns in [2, 20] {
            let run = Some(Run::Typing(Part::Table, "columns"));
            history.change(run, |draft| draft.set(Part::Table, "columns", Some(columns.into()))).unwrap();
        }
        let last = history.draft().clone();
        assert_eq!(last.text(), first.text().replace("columns = 15", "columns = 20"));
        history.step(true);
        assert!(*history.draft() == first && !history.can_step(true));
        history.step(false);
        assert!(*history.draft() == last && !history.can_step(false));
    }
}
