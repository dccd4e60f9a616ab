//! The search for small changes that even a scenario out.

mod change;
mod forces;
mod race;
mod recruiting;
mod terms;
mod variant;

use std::sync::Arc;

use sandtable_rules::internal::Draft;
use sandtable_rules::{BySide, Scenario, Side};

use self::change::Change;
use self::race::{Entrant, FINALISTS, Race};
use self::variant::Variant;
use super::upshot::Upshot;
use super::{Appraisal, Results, Watch};

/// What is tried in turn, for as long as nothing is enough.
const STAGES: [&str; 3] = ["single changes", "pairs of changes", "sets of three changes"];
const MOST_SINGLES: usize = 64;
/// So many of a stage's best are each joined to so many single changes.
const STEMS: usize = 3;
const GRAFTS: usize = 12;

/// Up to three changes to a scenario, and how it plays with them.
#[derive(Clone, Debug, PartialEq)]
pub struct Remedy {
    /// What to do: "Take Hill Ponies away from Korvash League."
    pub sentence: String,
    /// What else the designer should know, in a sentence each: a force limit that is now broken, or the like.
    pub cautions: Vec<String>,
    /// On seeds that played no part in choosing it.
    pub results: Results,
    /// The scenario with the changes made.
    pub draft: Draft,
}

/// The changes that bring an appraised scenario nearest to even, the best first.
///
/// Each is confirmed in as many games as the appraisal had. There are none if it [favoured](Results::favoured) neither
/// side, or if nothing helps. It is the same on any number of threads, and None if it is cancelled.
pub fn balance(scenario: &Arc<Scenario>, appraisal: &Appraisal, watch: &Watch) -> Option<Vec<Remedy>> {
    let (original, before) = (Draft::of(scenario), &appraisal.results);
    let Some(stronger) = before.favoured() else { return watch.carry_on().map(|()| Vec::new()) };
    watch.begin("Looking for changes to try".into(), 0);
    let mut field = singles(&original, appraisal, stronger, watch)?;

    let race = Race { before, watch };
    let (mut remedies, mut grafts) = (Vec::<Remedy>::new(), BySide::<Vec<Change>>::default());
    grafts[stronger.enemy()] = counterweights(singles(&original, appraisal, stronger.enemy(), watch)?);
    for stage in STAGES {
        let ranked = race.rank(field, stage)?;
        if stage == STAGES[0] {
            let falling_short = ranked.iter().filter(|entrant| entrant.results.leader() == stronger);
            grafts[stronger] = falling_short.take(GRAFTS).flat_map(|entrant| entrant.variant.changes.clone()).collect();
        }
        let stems = ranked.iter().take(if stage == STAGES[2] { 0 } else { STEMS });
        field = combinations(&original, stems, &grafts, watch)?;

        let is_worth_confirming = |entrant: &&Entrant| field.is_empty() || entrant.results.may_be_even();
        let finalists = ranked.iter().take(FINALISTS).filter(is_worth_confirming).map(|entrant| &entrant.variant);
        remedies.extend(confirm(&finalists.collect::<Vec<_>>(), before, watch)?);
        if field.is_empty() || remedies.iter().any(|remedy| remedy.results.is_even()) {
            break;
        }
    }
    Some(shortlist(remedies, &race))
}

/// Those that are even come first. Any other must be a real gain, and is left out if a far better one was found.
fn shortlist(mut remedies: Vec<Remedy>, race: &Race) -> Vec<Remedy> {
    let is_mended = remedies.iter().any(|remedy| remedy.results.is_even());
    remedies.retain(|Remedy { results, .. }| {
        let doubt = if results.is_even() { 0.0 } else { results.decided[results.leader()].margin };
        race.distance(results) + doubt < race.distance(race.before) && (results.may_be_even() || !is_mended)
    });
    remedies.sort_by(|one, other| race.distance(&one.results).total_cmp(&race.distance(&other.results)));
    remedies.sort_by_key(|remedy| !remedy.results.is_even());
    remedies.truncate(FINALISTS);
    remedies
}

/// The kinds of change take turns, so that a great army's cannot crowd out the rest.
fn singles(original: &Draft, appraisal: &Appraisal, stronger: Side, watch: &Watch) -> Option<Vec<Variant>> {
    let valid = |changes: Vec<Change>| changes.into_iter().filter_map(|change| Variant::of(original, vec![change]));
    let terms = [
        terms::arrivals(original, stronger),
        terms::turn_limits(original.sketch(), appraisal),
        terms::targets(original.sketch(), stronger),
    ];
    let kinds = forces::variants(original, stronger, watch)?.into_iter().chain(terms.map(|kind| valid(kind).collect()));
    let mut singles: Vec<_> = kinds.flat_map(|kind: Vec<_>| kind.into_iter().enumerate()).collect();
    singles.sort_by_key(|&(turn, _)| turn);
    Some(singles.into_iter().map(|(_, variant)| variant).take(MOST_SINGLES).collect())
}

/// The gentler ones, to take back part of a change that goes too far.
fn counterweights(singles: Vec<Variant>) -> Vec<Change> {
    let changes = singles.into_iter().flat_map(|variant| variant.changes);
    changes.filter(|change| !matches!(change, Change::Reinforce(_) | Change::Remove(_))).take(GRAFTS).collect()
}

/// Each stem with each of the grafts that tell against the side which it leaves ahead.
fn combinations<'a>(
    original: &Draft,
    stems: impl Iterator<Item = &'a Entrant>,
    grafts: &BySide<Vec<Change>>,
    watch: &Watch,
) -> Option<Vec<Variant>> {
    let mut variants = Vec::<Variant>::new();
    for Entrant { variant: Variant { changes: stem, .. }, results, .. } in stems {
        for graft in
            grafts[results.leader()].iter().filter(|graft| !stem.iter().any(|change| change.clashes_with(graft)))
        {
            watch.carry_on()?;
            let variant = Variant::of(original, stem.iter().chain([graft]).cloned().collect());
            variants.extend(variant.filter(|new| variants.iter().all(|old| old.changes != new.changes)));
        }
    }
    Some(variants)
}

/// The winner of a search has usually been lucky in it, so its own games would flatter it.
fn confirm(finalists: &[&Variant], before: &Results, watch: &Watch) -> Option<Vec<Remedy>> {
    let (games, seed) = (before.games, before.seed.wrapping_add(2));
    watch.begin("Confirming the best on fresh dice".into(), games.saturating_mul(finalists.len() as u32));
    let confirm = |variant: &&Variant| {
        let upshots = watch.play(games, |round| Upshot::play(variant.draft.sketch(), seed, round, watch))?;
        let Variant { sentence, cautions, draft, .. } = Variant::clone(variant);
        Some(Remedy { sentence, cautions, results: Results::of(&upshots, seed), draft })
    };
    finalists.iter().map(confirm).collect()
}

#[cfg(test)]
mod tests;
