//! Greedy play: each order goes to the move and attack with the best expected result. The levels differ in their brief.

mod activations;
mod agenda;
mod arcs;
mod atlas;
mod blocking;
mod brief;
mod combat;
mod command;
mod deployment;
mod doctrine;
mod free;
mod garrisons;
mod gravity;
mod ground;
mod holdings;
mod lanes;
mod lore;
mod mission;
mod motive;
mod orders;
mod plan;
mod reply;
mod routes;
mod school;
mod spotting;
mod survey;
mod tasks;
mod trail;
mod weights;

use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, Side};

use crate::Temperament;
use atlas::Atlas;
pub(crate) use brief::{Bent, Brief, Posture};
use ground::Scout;
pub(crate) use motive::{Motive, motive};
pub(crate) use school::{School, Style, VETERAN};
use survey::Survey;
pub(crate) use trail::gap_from;
pub(crate) use weights::RAIDING;

/// One side's greedy player.
#[derive(Clone, Debug)]
pub(crate) struct Tactician {
    pub(crate) brief: Brief,
    atlas: Atlas,
    effort: usize,
}

impl Tactician {
    pub(crate) fn new(brief: Brief) -> Self {
        Self { brief, atlas: Atlas::default(), effort: 0 }
    }

    pub(crate) fn choose(&mut self, battle: &Battle, whim: &mut Pcg32) -> Option<Action> {
        let decision = battle.decision()?;
        if let Some((_, standing)) = decision.standing {
            return Some(standing);
        }
        if self.brief.is_seasoned() && decision.side == battle.counsel().active() {
            self.brief.trail.observe(battle, decision.side);
        }
        let action = match battle.outlook(decision.side) {
            Some(outlook) => {
                free::choose(&outlook, &self.brief, self.brief.free_doctrine(battle), whim, &mut self.effort)
            }
            None => {
                let atlas = std::mem::take(&mut self.atlas).kept_for(battle, &self.brief);
                let survey = Survey::with(atlas, battle, decision.side, &self.brief);
                let action = survey.next_action(whim, &mut self.effort);
                self.atlas = survey.atlas.into_inner();
                action
            }
        }?;
        self.brief.trail.note(battle, action);
        Some(action)
    }

    /// The work done so far, in units that take about the same time on any table, and count the same on any machine.
    pub(crate) fn effort(&self) -> usize {
        self.effort
    }
}

/// What a side's position is worth besides its pieces: the ground that it holds, less the way that it has to go.
pub(crate) fn footing(battle: &Battle, side: Side, brief: &Brief) -> f32 {
    if let Some(outlook) = battle.outlook(side) {
        return free::footing(&outlook, brief, brief.free_doctrine(battle));
    }
    let survey = Survey::of(battle, side, brief);
    let on_objectives = |posts: &[sandtable_rules::internal::Post]| {
        posts.iter().filter(|it| survey.mission.prizes.contains(&it.cell)).count() as f32
    };
    let progress = survey.friends.iter().map(|unit| Scout::new(&survey, unit.piece).progress(unit.cell));
    progress.sum::<f32>()
        + survey.holdings.balance()
        + survey.doctrine.objective
            * survey.mission.urge
            * (on_objectives(&survey.friends) - on_objectives(&survey.enemies))
}

/// The points that a side holds less the enemy's, from -1 to 1. None if the rules count no ground.
pub(crate) fn share_of_prizes(battle: &Battle, side: Side) -> Option<f32> {
    let brief = Brief::new(None, Temperament::Steady);
    (!battle.counsel().prizes().is_empty()).then(|| Survey::of(battle, side, &brief).holdings.share())
}
