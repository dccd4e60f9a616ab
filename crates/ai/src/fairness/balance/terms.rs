//! Changes to the terms of a battle that may help the weaker side.

use std::collections::{BTreeMap, BTreeSet};

use sandtable_rules::internal::{Draft, Goal};
use sandtable_rules::{Scenario, Side};

use super::Change;
use crate::Appraisal;

/// A turn limit that would alter fewer games than this is not worth trying.
const LEAST_SHARE: f64 = 0.1;

/// Pieces that arrive together are hurried or delayed together.
pub(super) fn arrivals(draft: &Draft, stronger: Side) -> Vec<Change> {
    let (scenario, mut waves) = (draft.sketch(), BTreeMap::<_, Vec<_>>::new());
    for side in Side::BOTH {
        for piece in scenario.sides[side].pieces() {
            let turn = draft.get(draft.part_of(piece), "arrives").and_then(|turn| turn.number());
            if let Some(turn) = turn.map(|turn| turn as u16).filter(|&turn| turn > 1) {
                waves.entry((side, turn)).or_default().push(piece);
            }
        }
    }
    let mut changes = Vec::new();
    for step in [2, 1, 4] {
        for (&(side, from), pieces) in &waves {
            let to = if side == stronger { from + step } else { from.saturating_sub(step) };
            changes.extend((1..=scenario.turns).contains(&to).then(|| Change::Arrival {
                pieces: pieces.clone(),
                from,
                to,
            }));
        }
    }
    changes
}

/// Longer and shorter, since only play can tell whom time favours.
pub(super) fn turn_limits(scenario: &Scenario, appraisal: &Appraisal) -> Vec<Change> {
    let (turns, results) = (scenario.turns, &appraisal.results);
    let steps = BTreeSet::from([1, 2, turns / 4, turns / 3]);
    let steps = steps.iter().filter(|&step| (1..=turns / 2).contains(step));
    let cuts_short = |&limit: &u16| {
        let longer: u32 = appraisal.lengths.iter().skip(usize::from(limit) + 1).sum();
        f64::from(longer) >= LEAST_SHARE * f64::from(results.games)
    };
    let shorter = steps.clone().map(|step| turns - step).filter(cuts_short);
    let longer = steps.map(|step| turns + step).filter(|_| results.timeouts.share >= LEAST_SHARE);
    shorter.chain(longer).map(Change::TurnLimit).collect()
}

/// More is asked of the stronger side, and less of the weaker.
pub(super) fn targets(scenario: &Scenario, stronger: Side) -> Vec<Change> {
    let mut changes = Vec::new();
    for step in [1, 2] {
        for (objective, terms) in scenario.objectives.iter().enumerate() {
            let (Goal::Hold { need, .. } | Goal::Exit { units: need, .. }) = terms.goal else { continue };
            let needs = if terms.side == stronger { need + step } else { need.saturating_sub(step) };
            changes.extend((needs > 0).then_some(Change::Target { objective, needs }));
        }
    }
    changes
}
