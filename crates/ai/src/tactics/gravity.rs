//! Which losses would decide the battle.

use sandtable_rules::internal::Standing;
use sandtable_rules::{Battle, PieceId, Place, Side};

use super::doctrine::Doctrine;

/// What a piece's wounds and its loss are multiplied by.
#[derive(Clone, Copy)]
pub(super) struct Gravity {
    pub(super) wounds: f32,
    pub(super) loss: f32,
}

/// For each piece. A side breaks when so many more of its units fall, and the weakest are the likeliest to be those.
pub(super) fn gravities(battle: &Battle, doctrine: &Doctrine, standings: &[Standing]) -> Vec<Gravity> {
    let mut gravities = vec![Gravity { wounds: 1.0, loss: 1.0 }; standings.len()];
    for side in Side::BOTH.into_iter().filter(|_| doctrine.brink > 0.0) {
        let Some(breaking_point) = battle.counsel().breaking_point(side) else { continue };
        let units = battle.scenario().sides[side].pieces().filter(|&piece| battle.scenario().piece(piece).counts);
        let lost = units.filter(|&unit| battle.place(unit) == Place::Lost).count();
        let to_fall = usize::from(breaking_point).saturating_sub(lost).max(1);
        let is_in_the_field =
            |&piece: &PieceId| battle.scenario().piece(piece).counts && battle.place(piece).cell().is_some();
        let fielded: Vec<_> = battle.scenario().sides[side].pieces().filter(is_in_the_field).collect();
        let wear = |unit: PieceId| battle.scenario().piece(unit).strength - standings[unit.index()].strength;
        let loss = 1.0 + doctrine.brink / to_fall as f32;
        for &unit in &fielded {
            let is_nearer = |&&other: &&PieceId| {
                wear(other) > 0 && standings[other.index()].strength < standings[unit.index()].strength
            };
            let places_off = (fielded.iter().filter(is_nearer).count() + 1).saturating_sub(to_fall);
            gravities[unit.index()] = Gravity { wounds: loss / (1.0 + doctrine.shortlist * places_off as f32), loss };
        }
    }
    gravities
}
