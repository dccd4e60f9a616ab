//! C3: the features that the defender picks.

use crate::generator::Lot;
use crate::rulesets::colonial::terrain::Land::{self, *};
use crate::rulesets::colonial::terrain::Lands;

/// Each optional type, its share of the lot, and the most that he takes, which may be fewer than he is allowed. They are
/// laid in this order, so that water has its bed, roads know where the town is, and patches fill what is left.
const OPTIONAL: [(Land, u8, usize); 13] = [
    (Waterway, 5, 1),
    (River, 3, 1),
    (Town, 5, 1),
    (Wadi, 3, 1),
    (Railway, 4, 1),
    (Road, 3, 2),
    (MudFlats, 6, 2),
    (DifficultHill, 6, 3),
    (GentleHill, 5, 3),
    (Dunes, 4, 3),
    (Woods, 3, 3),
    (Marsh, 2, 2),
    (Oasis, 3, 1),
];
/// He never has something from both halves of a pair.
const RIVALS: [[Lands; 2]; 2] =
    [[Lands::of(&[DifficultHill]), Lands::of(&[Marsh, MudFlats])], [Lands::of(&[Woods]), Lands::of(&[Dunes])]];
pub(super) const WATERS: Lands = Lands::of(&[Waterway, River]);
/// The chances that he takes a second rough, a third optional feature, and a difficult hill of double size.
const SECOND_ROUGH: f64 = 0.6;
const THIRD_FEATURE: f64 = 0.85;
const DOUBLE_HILL: f64 = 0.35;

#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub(super) land: Land,
    /// C5: a double hill, which counts as two features.
    pub(super) is_double: bool,
}

/// The compulsory ones first.
pub(super) fn pick(lot: &mut Lot) -> Vec<Pick> {
    let roughs = 1 + usize::from(lot.chance(SECOND_ROUGH));
    let mut picks = vec![Pick { land: Rough, is_double: false }; roughs];
    let mut left = 2 + u8::from(lot.chance(THIRD_FEATURE));
    while left > 0 {
        let open = OPTIONAL.into_iter().filter(|&(land, _, most)| may_add(&picks, land, most));
        let Some(land) = lot.by_share(open.map(|(land, share, _)| (land, share))) else { break };
        let is_double = land == DifficultHill && left >= 2 && lot.chance(DOUBLE_HILL);
        picks.push(Pick { land, is_double });
        left -= 1 + u8::from(is_double);
    }
    picks.sort_by_key(|pick| OPTIONAL.iter().position(|optional| optional.0 == pick.land));
    picks
}

/// Mud flats would only be discarded, without water.
fn may_add(picks: &[Pick], land: Land, most: usize) -> bool {
    let has = |lands: Lands| picks.iter().any(|pick| lands.has(pick.land));
    let has_a_rival = RIVALS.iter().any(|&[one, other]| one.has(land) && has(other) || other.has(land) && has(one));
    picks.iter().filter(|pick| pick.land == land).count() < most && !has_a_rival && (land != MudFlats || has(WATERS))
}
