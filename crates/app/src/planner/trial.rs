//! The computer's games of a draft, played in the background.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use sandtable_ai::{Appraisal, Comparison, Heat, Progress, Remedy, Watch, appraise, balance, compare};
use sandtable_rules::Cell;
use sandtable_rules::internal::Draft;
use sandtable_sheet::Mark;

use super::Planner;
use crate::idle::Awake;

/// Between redrawings of the progress bar. Drawing every frame would take a core from the games.
const TICK: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    IsItFair { games: u32 },
    WhatWouldEvenIt,
    WhatDoTheHouseRulesDo { games: u32 },
}

/// What has been learnt of one draft.
#[derive(Clone)]
pub struct Findings {
    pub draft: Draft,
    pub appraisal: Appraisal,
    /// None until they have been looked for.
    pub remedies: Option<Vec<Remedy>>,
}

enum Answer {
    Findings(Box<Findings>),
    Comparison(Draft, Box<Comparison>),
}

struct Work {
    watch: Arc<Watch>,
    thread: Option<JoinHandle<Option<Answer>>>,
    has_a_clock: bool,
}

impl Drop for Work {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}

#[derive(Default)]
pub struct Trial {
    pub findings: Option<Findings>,
    /// A draft without its house rules and with them.
    comparison: Option<(Draft, Comparison)>,
    work: Option<Work>,
}

impl Trial {
    pub fn stop(&mut self) {
        self.work = None;
    }

    /// Any work under way is stopped.
    pub fn ask(&mut self, question: Question, draft: Draft) {
        self.work = draft.scenario().ok().filter(|scenario| scenario.rules.is_enforced()).map(|scenario| {
            let (watch, earlier) = (Arc::new(Watch::default()), self.of(&draft).cloned());
            let (shared, seed) = (Arc::clone(&watch), rand::random::<u32>().into());
            let answer = move || match question {
                Question::IsItFair { games } => {
                    let appraisal = appraise(&scenario, games, seed, &shared)?;
                    Some(Answer::Findings(Box::new(Findings { draft, appraisal, remedies: None })))
                }
                Question::WhatWouldEvenIt => {
                    let earlier = earlier?;
                    let remedies = Some(balance(&scenario, &earlier.appraisal, &shared)?);
                    Some(Answer::Findings(Box::new(Findings { remedies, ..earlier })))
                }
                Question::WhatDoTheHouseRulesDo { games } => {
                    let before = draft.without_house_rules().and_then(|before| before.scenario()).ok()?;
                    Some(Answer::Comparison(draft, Box::new(compare(&before, &scenario, games, seed, &shared)?)))
                }
            };
            Work { watch, thread: Some(thread::spawn(answer)), has_a_clock: false }
        });
    }

    pub fn progress(&self) -> Option<Progress> {
        self.work.as_ref().map(|work| work.watch.progress())
    }

    /// The findings, unless the draft has changed since.
    pub fn of(&self, draft: &Draft) -> Option<&Findings> {
        self.findings.as_ref().filter(|findings| findings.draft == *draft)
    }

    pub fn comparison_of(&self, draft: &Draft) -> Option<&Comparison> {
        self.comparison.as_ref().filter(|(of, _)| of == draft).map(|(_, comparison)| comparison)
    }

    /// Each cell's attacks, against those in the hottest.
    pub(super) fn heat(&self, draft: &Draft) -> Vec<(Cell, Mark)> {
        let Some(cells) = self.of(draft).map(|findings| &findings.appraisal.heat) else { return Vec::new() };
        let most = cells.values().map(|heat| heat.attacks).fold(f64::MIN_POSITIVE, f64::max);
        let level = |heat: &Heat| ((heat.attacks / most).sqrt() * (f64::from(Mark::HOTTEST) + 0.99)) as u8;
        let mut levels: Vec<_> = cells.iter().map(|(&cell, heat)| (level(heat), cell)).collect();
        levels.sort();
        levels.into_iter().filter(|&(level, _)| level > 0).map(|(level, cell)| (cell, Mark::Heat(level))).collect()
    }
}

pub(super) fn collect(mut planner: ResMut<Planner>, proxy: Res<EventLoopProxyWrapper>, mut awake: ResMut<Awake>) {
    let Some(work) = &mut planner.bypass_change_detection().trial.work else { return };
    if !std::mem::replace(&mut work.has_a_clock, true) {
        let (watch, proxy) = (Arc::downgrade(&work.watch), (**proxy).clone());
        thread::spawn(move || {
            while watch.strong_count() > 0 && proxy.send_event(WinitUserEvent::WakeUp).is_ok() {
                thread::sleep(TICK);
            }
        });
    }
    if let Some(thread) = work.thread.take_if(|thread| thread.is_finished()) {
        let trial = &mut planner.trial;
        match thread.join().ok().flatten() {
            Some(Answer::Findings(findings)) => trial.findings = Some(*findings),
            Some(Answer::Comparison(draft, comparison)) => trial.comparison = Some((draft, *comparison)),
            None => {}
        }
        trial.stop();
        awake.stir();
    }
}
