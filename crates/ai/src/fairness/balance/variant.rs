//! A scenario with some changes made.

use sandtable_rules::internal::{Draft, Part, Review, Shelf};

use super::Change;

/// Its draft has no errors, so the sketch can be played.
#[derive(Clone, Debug)]
pub(super) struct Variant {
    /// In the order in which they were made.
    pub(super) changes: Vec<Change>,
    pub(super) sentence: String,
    pub(super) cautions: Vec<String>,
    pub(super) draft: Draft,
}

impl Variant {
    /// None unless the changes can be made, and leave it [sound](is_sound).
    pub(super) fn of(original: &Draft, mut changes: Vec<Change>) -> Option<Self> {
        changes.sort_by_key(Change::order);
        let mut draft = original.clone();
        let clauses: Vec<_> = changes.iter().map(|change| change.make(original, &mut draft)).collect::<Option<_>>()?;
        if !is_sound(&draft, original) {
            return None;
        }
        let known = &original.sketch().warnings;
        let is_new = |review: &Review| known.iter().all(|old| old.cause != review.problem.cause);
        let warnings = draft.reviews().into_iter().filter(is_new).map(|review| review.problem.cause + ".");
        let cautions = warnings.chain(changes.iter().filter_map(|change| change.caution(original))).collect();
        Some(Self { changes, sentence: sentence(&clauses)?, cautions, draft })
    }
}

/// It has no errors, and no more doubts than before about a piece or an objective, such as a unit in a lake. Those
/// about a whole army are let through, since a force limit is what a handicap breaks.
pub(super) fn is_sound(draft: &Draft, before: &Draft) -> bool {
    let doubts = |draft: &Draft| {
        draft.reviews().iter().filter(|review| !matches!(review.part, Part::On(Shelf::Sides, _))).count()
    };
    draft.scenario().is_ok() && (draft.sketch().warnings.is_empty() || doubts(draft) <= doubts(before))
}

fn sentence(clauses: &[String]) -> Option<String> {
    let mut sentence = match clauses.split_last()? {
        (only, []) => format!("{only}."),
        (last, others) => format!("{}; and {last}.", others.join("; ")),
    };
    sentence.get_mut(..1)?.make_ascii_uppercase();
    Some(sentence)
}
