//! Greedy play on a free table. It is given an [`Outlook`] and never the battle, so it can know no secret.

mod actions;
mod appreciation;
mod doctrine;
mod errands;
mod insight;
mod mesh;
mod motive;
mod orders;
mod placing;
mod recall;
mod stance;
mod ways;
mod weights;

use rand_pcg::Pcg32;
use sandtable_rules::internal::{Outlook, Purpose};
use sandtable_rules::{Action, Choice, PieceId};

use super::Brief;
use appreciation::Appreciation;
pub(super) use doctrine::Doctrine;
pub(super) use motive::motive;

/// See [`Tactician::effort`](super::Tactician::effort). A veteran takes about as long over one in either style of game.
const EFFORT_OF_A_CHOICE: usize = 650;

/// The pieces that can act, and what each can do.
type Offers = [(PieceId, Vec<Choice>)];

/// See [`super::footing`].
pub(super) fn footing(outlook: &Outlook, brief: &Brief, doctrine: &Doctrine) -> f32 {
    let appreciation = Appreciation::of(outlook, brief, doctrine);
    let progress = appreciation.friends.iter().filter_map(|unit| Some(appreciation.progress(unit, unit.centre?)));
    progress.sum::<f32>() + doctrine.objective * appreciation.lead_in_objectives()
}

pub(super) fn choose(
    outlook: &Outlook,
    brief: &Brief,
    doctrine: &Doctrine,
    whim: &mut Pcg32,
    effort: &mut usize,
) -> Option<Action> {
    let as_a_whole: Vec<_> = outlook.options(None).into_iter().map(|choice| choice.action).collect();
    if let Some(&seizure) = as_a_whole.iter().find(|&&action| outlook.purpose(action) == Some(Purpose::Seize)) {
        return Some(seizure);
    }
    if outlook.turns()[0] == 0
        && let Some(placing) = Appreciation::of(outlook, brief, doctrine).deploy(whim)
    {
        return Some(placing);
    }
    let proceed = as_a_whole.first().copied();
    let offers = outlook.army().map(|piece| (piece, outlook.options(Some(piece))));
    let offers: Vec<_> = offers.filter(|(_, choices)| !choices.is_empty()).collect();
    let Some(first) = offers.first().map(|(_, choices)| choices[0].action) else { return proceed };

    *effort += EFFORT_OF_A_CHOICE * offers.iter().map(|(_, choices)| choices.len()).sum::<usize>();
    let appreciation = Appreciation::of(outlook, brief, doctrine);
    let chosen = (appreciation.spend_own_actions(&offers))
        .or_else(|| appreciation.roll_for_actions(&offers, whim))
        .or_else(|| appreciation.give_an_order(&offers, proceed.is_none(), whim));
    chosen.or(proceed).or(Some(first))
}
