//! Changes to the two armies that should help the weaker.

use sandtable_rules::internal::{Blank, Draft, Filling, Value};
use sandtable_rules::{Battle, PieceId, Role, Scenario, Side};

use super::{Change, Variant};
use crate::Watch;

/// Keys of a unit's form that do not say what troops it is.
const PERSONAL: [&str; 7] = ["name", "type", "facing", "arrives", "aboard", "hits", "status"];
/// Of each side's sorts of troops, no more are changed.
const MOST_SORTS: usize = 16;
/// In a force of so many units or fewer, half a unit is a large step.
const SMALL_FORCE: u16 = 4;

/// Removals, reinforcements, losses and refits. Units that are alike would play alike, so one of each sort is changed.
pub(super) fn variants(original: &Draft, stronger: Side, watch: &Watch) -> Option<[Vec<Variant>; 4]> {
    let [mut removals, mut reinforcements, mut losses, mut refits] = [const { Vec::new() }; 4];
    for side in Side::BOTH {
        for sort in sorts(original, side).into_iter().take(MOST_SORTS) {
            let first_sound = |change: &dyn Fn(PieceId) -> Option<Change>| {
                let mut pieces = sort.iter().take_while(|_| !watch.is_cancelled());
                pieces.find_map(|&piece| Variant::of(original, vec![change(piece)?]))
            };
            let (piece, hits) = (sort[0], hits(original, sort[0]));
            if side == stronger {
                removals.extend(first_sound(&|piece| (!is_laden(original, piece)).then_some(Change::Remove(piece))));
                for loss in wounds(original.sketch(), piece, hits) {
                    losses.extend(first_sound(&|piece| Some(Change::Losses { piece, hits: hits + loss })));
                }
            } else {
                reinforcements.extend(first_sound(&|piece| Some(Change::Reinforce(piece))));
                losses.extend(first_sound(&|piece| (hits > 0).then_some(Change::Losses { piece, hits: 0 })));
            }
            for blank in traits(original, piece) {
                watch.carry_on()?;
                refits.extend(refit(original, piece, &blank, side != stronger));
            }
        }
    }
    watch.carry_on().map(|()| [removals, reinforcements, losses, refits])
}

/// A side's fighting pieces, with those that are alike together. The last in the file come first, as the least missed.
fn sorts(draft: &Draft, side: Side) -> Vec<Vec<PieceId>> {
    let scenario = draft.sketch();
    let outlook = Battle::new(scenario.clone()).outlook(side);
    let commands = |piece| outlook.as_ref().is_some_and(|outlook| outlook.mettle(piece).command > 0.0);
    let fights = |&piece: &PieceId| scenario.piece(piece).counts || scenario.piece(piece).role == Role::Aircraft;
    let pieces: Vec<_> = scenario.sides[side].pieces().filter(fights).filter(|&piece| !commands(piece)).collect();

    let mut sorts = Vec::<(_, Vec<_>)>::new();
    for piece in pieces.into_iter().rev() {
        let keys = traits(draft, piece).map(|blank| blank.key).chain(["hits", "arrives"]);
        let values: Vec<_> = keys.map(|key| draft.get(draft.part_of(piece), key)).collect();
        let likeness = (scenario.piece(piece).kind, values);
        match sorts.iter_mut().find(|(known, _)| *known == likeness) {
            Some((_, sort)) => sort.push(piece),
            None => sorts.push((likeness, vec![piece])),
        }
    }
    sorts.into_iter().map(|(_, sort)| sort).collect()
}

/// The rule set's own keys for a piece.
fn traits(draft: &Draft, piece: PieceId) -> impl Iterator<Item = Blank> {
    draft.form(draft.part_of(piece)).into_iter().filter(|blank| !PERSONAL.contains(&blank.key))
}

fn hits(draft: &Draft, piece: PieceId) -> u16 {
    draft.get(draft.part_of(piece), "hits").and_then(|hits| hits.number()).map_or(0, |hits| hits as u16)
}

/// Half the strength that it has left, and in a small force a quarter too.
fn wounds(scenario: &Scenario, piece: PieceId, hits: u16) -> impl Iterator<Item = u16> {
    let setup = scenario.piece(piece);
    let (left, is_small) = (u16::from(setup.strength) - hits, scenario.force(setup.side) <= SMALL_FORCE);
    [left / 2].into_iter().chain(is_small.then_some(left / 4)).filter(|&loss| loss > 0)
}

fn is_laden(draft: &Draft, carrier: PieceId) -> bool {
    let (scenario, setup) = (draft.sketch(), draft.sketch().piece(carrier));
    let mut friends = scenario.sides[setup.side].pieces();
    friends.any(|friend| draft.get(draft.part_of(friend), "aboard").is_some_and(|id| id.is(&setup.id)))
}

/// The least change to one key that the rule set reckons to make a piece better, or worse.
fn refit(original: &Draft, piece: PieceId, blank: &Blank, is_for_the_better: bool) -> Option<Variant> {
    let was = might(original, piece);
    let weigh = |value| {
        let variant = Variant::of(original, vec![Change::Refit { piece, key: blank.key, value }])?;
        let gain = might(&variant.draft, piece) - was;
        (gain != 0.0 && (gain > 0.0) == is_for_the_better).then_some((gain.abs(), variant))
    };
    let weighed = alternatives(original, piece, blank).into_iter().filter_map(weigh);
    weighed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, variant)| variant)
}

/// A word is borrowed only from friends of the same type, so that foot are not given lances.
fn alternatives(draft: &Draft, piece: PieceId, blank: &Blank) -> Vec<Value> {
    let (scenario, setup) = (draft.sketch(), draft.sketch().piece(piece));
    let value_of = |piece| draft.get(draft.part_of(piece), blank.key);
    match &blank.filling {
        Filling::Flag => vec![Value::Flag(value_of(piece) != Some(Value::Flag(true)))],
        Filling::Number(_) => {
            let number = value_of(piece).and_then(|value| value.number());
            number.into_iter().flat_map(|number| [number - 1.0, number + 1.0]).map(Value::Number).collect()
        }
        Filling::Word(words) => {
            let alike = scenario.sides[setup.side].pieces().filter(|&friend| scenario.piece(friend).kind == setup.kind);
            let in_use: Vec<_> = alike.filter_map(value_of).collect();
            let words = words.iter().map(|(word, _)| word.as_str());
            words.filter(|word| in_use.iter().any(|value| value.is(word))).map(Value::from).collect()
        }
        _ => Vec::new(),
    }
}

/// It only tells better from worse. The games tell by how much.
fn might(draft: &Draft, piece: PieceId) -> f32 {
    let standing = Battle::new(draft.sketch().clone()).counsel().standing(piece);
    f32::from(standing.strength) * (standing.worth + standing.punch)
}
