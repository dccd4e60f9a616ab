//! W4 and W5: the dice for a force, and a type for each.

use super::Part;
use crate::generator::Assault;
use crate::rulesets::ww2::forces::{AVERAGE_DIE, Forces};
use crate::rulesets::ww2::profile::{PROFILES, Profile};
use crate::{Levy, Requisition, Side};

/// How much a commander wants his first unit of a type, in attack and in defence, and the percentage of that wish
/// that is left after each one that he takes.
const WISHES: [(&str, [u32; 2], u32); 15] = [
    ("infantry", [30, 34], 85),
    ("mortar", [24, 26], 60),
    ("anti-tank-gun", [24, 46], 65),
    ("field-gun", [44, 42], 65),
    ("anti-aircraft-gun", [0, 32], 30),
    ("motorised-infantry", [42, 28], 75),
    ("observer", [36, 26], 40),
    ("tank-destroyer", [48, 56], 70),
    ("self-propelled-gun", [56, 50], 70),
    ("armoured-infantry", [58, 50], 70),
    ("armoured-car", [52, 44], 50),
    ("tank", [72, 66], 80),
    ("heavy-tank", [90, 90], 80),
    ("pillbox", [0, 95], 0),
    ("aircraft", [95, 0], 0),
];

pub(super) fn roll(assault: &Assault, side: Side) -> Levy {
    let lot = &mut Part::Force(side).lot(assault);
    let size = Forces::of(&assault.options).size((side == assault.attacker).then_some(assault.effort));
    let size_dice: Vec<_> = (0..size.dice).map(|_| *lot.one(&AVERAGE_DIE)).collect();
    let unit_dice = (0..size.units(size_dice.iter().sum())).map(|_| lot.between(1, 6)).collect();
    Levy { size_dice, unit_dice }
}

pub(super) fn catalogue(assault: &Assault, side: Side) -> Vec<Requisition> {
    let open = PROFILES.iter().filter(|profile| profile.is_open_to(side == assault.attacker));
    open.map(|profile| Requisition {
        kind: profile.word,
        look: profile.look,
        figures: crate::rulesets::ww2::card::figures(profile),
        roll: profile.roll,
        most: profile.is_unique().then_some(1),
    })
    .collect()
}

/// The low dice are spent first, so that the high ones can make up what the force lacks.
pub(super) fn pick(assault: &Assault, side: Side, levy: &Levy) -> Vec<&'static str> {
    let stance = usize::from(side != assault.attacker);
    let mut wishes = WISHES.map(|(kind, wish, left)| (kind, 100 * wish[stance], left));
    let mut dice: Vec<_> = levy.unit_dice.iter().copied().enumerate().collect();
    dice.sort_by_key(|&(_, die)| die);
    let mut picks = vec![WISHES[0].0; dice.len()];
    for (index, die) in dice {
        let affordable = wishes.iter_mut().filter(|(kind, wish, _)| *wish > 0 && Profile::called(kind).roll <= die);
        if let Some((kind, wish, left)) = affordable.max_by_key(|(_, wish, _)| *wish) {
            (picks[index], *wish) = (kind, *wish * *left / 100);
        }
    }
    picks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Traits;
    use crate::{BySide, Effort, Landscape};

    #[test]
    fn w5_every_pick_is_open_to_its_side_within_its_die_and_within_its_limit() {
        for (seed, side) in (0..200).flat_map(|seed| Side::BOTH.map(|side| (seed, side))) {
            let assault = Assault {
                seed,
                landscape: Landscape::Clear,
                place: String::new(),
                effort: Effort::AllOut,
                attacker: Side::First,
                names: BySide::default(),
                options: Traits::default(),
                preamble: String::new(),
            };
            let (levy, catalogue) = (roll(&assault, side), catalogue(&assault, side));
            let picks = pick(&assault, side, &levy);
            assert_eq!(picks.len(), levy.unit_dice.len());
            for (kind, die) in picks.iter().zip(levy.unit_dice) {
                let wanted = catalogue.iter().find(|open| open.kind == *kind).unwrap();
                let taken = picks.iter().filter(|other| *other == kind).count();
                assert!(wanted.roll <= die && wanted.most.is_none_or(|most| taken <= most.into()), "{seed}: {kind}");
            }
        }
    }
}
