//! What the editor's names for tiles, figures and markers mean. All are in small letters here.

use super::vocabulary::{Arm, Landform};

/// Empty if the tile is unknown. A first letter of `d`, `p` or `w` marks the desert, Pacific or winter one.
pub(super) fn landforms(tile: &str) -> &'static [Landform] {
    use Landform::*;
    match tile {
        "woods" | "palmtrees" | "pjungle" | "wforest" | "oasis" => &[Woods],
        "hedgerow" => &[Hedgerow],
        "marshes" | "wmarshes" | "price" => &[Marsh],
        "hills" | "highground" | "dhill" | "whill" => &[Hill],
        "mountain" | "dridge" | "descarpment" => &[Mountain],
        "whillforest" => &[Woods, Hill],
        "whillvillage" => &[Town, Hill],
        "hillroad" | "hillcurve" => &[Hill, Road],
        "pcave" => &[Fort, Hill],
        "pmcave" => &[Fort, Mountain],
        "wadi" | "wcurve" | "ravine" | "cravine" | "wravine" => &[Gully],
        "buildings" | "bled" | "pvillage" | "wvillage" | "wruins" | "church" | "wchurch" | "cemetery" | "barracks"
        | "camp" | "dcamp" | "depot" | "factory" | "wfactory" | "powerplant" | "radar" | "lighthouse" | "phospital"
        | "pheadquarter" => &[Town],
        "station" => &[Town, Railway],
        "fortress" | "wcastle" | "bunker" | "dbunker" | "pbunker" | "wbunker" | "casemate" | "ptrenches"
        | "wtrenches" => &[Fort],
        "river" | "curve" | "rivery" | "riverfl" | "riverfr" | "pmouth" => &[River],
        "pond" | "lakea" | "lakeb" | "lakec" => &[Lake],
        "wriver" | "wriverfr" | "wcurved" | "coast" | "coastcurve" => &[Shallows],
        "dam" => &[Bridge, River],
        "bridge" | "pbridge" | "wbridge" | "pontoon" | "wpontoon" | "railbridge" | "wrailbridge" | "ppier" => &[Bridge],
        "ford" => &[Ford],
        "railroad" | "wrailroad" => &[Road, Railway],
        "pbeach" => &[Beach],
        "sand" => &[Sandbags],
        "wire" | "hedgehog" | "dragonteeth" | "abatis" | "roadblock" | "droadblock" | "wroadblock" => &[Obstacle],
        _ if is_a_length_of("road", tile) => &[Road],
        _ if is_a_length_of("rail", tile) => &[Railway],
        _ if is_a_length_of("airfield", tile) => &[Airfield],
        _ => &[],
    }
}

/// Straight, curved, forked or crossed, in any landscape.
fn is_a_length_of(way: &str, tile: &str) -> bool {
    tile.split_once(way).is_some_and(|(landscape, shape)| {
        ["", "c", "d", "p", "w"].contains(&landscape) && ["", "curve", "fl", "fr", "x", "y"].contains(&shape)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alliance {
    Allies,
    Axis,
}

impl Alliance {
    pub(super) fn called(word: &str) -> Option<Self> {
        [Self::Allies, Self::Axis].into_iter().find(|alliance| alliance.name().eq_ignore_ascii_case(word))
    }

    pub(super) fn name(self) -> &'static str {
        if self == Self::Allies { "Allies" } else { "Axis" }
    }

    pub(super) fn adjective(self) -> &'static str {
        if self == Self::Allies { "Allied" } else { "Axis" }
    }

    pub(super) fn enemy(self) -> Self {
        if self == Self::Allies { Self::Axis } else { Self::Allies }
    }
}

/// A figure's name is its arm and then its army: `tank2ger`.
pub(super) fn figure(name: &str) -> Option<(Arm, Alliance)> {
    const ARMS: [(&str, Arm); 7] = [
        ("inf2", Arm::EliteInfantry),
        ("inf", Arm::Infantry),
        ("tank2", Arm::EliteArmour),
        ("tank", Arm::Armour),
        ("gun", Arm::Artillery),
        ("veh", Arm::Vehicles),
        ("pln", Arm::Aircraft),
    ];
    let (arm, army) = ARMS.into_iter().find_map(|(start, arm)| Some((arm, name.strip_prefix(start)?)))?;
    match army {
        "us" | "brit" | "ru" => Some((arm, Alliance::Allies)),
        "ger" | "jp" => Some((arm, Alliance::Axis)),
        _ => None,
    }
}

/// The arm that a badge turns a unit into, if it does.
pub(super) fn badged(arm: Arm, badge: &str) -> Option<Arm> {
    match (arm, badge) {
        (Arm::Infantry | Arm::EliteInfantry, "badge3") => Some(Arm::Partisans),
        (Arm::Infantry | Arm::EliteInfantry, "badge26" | "badge27") => Some(Arm::Snipers),
        (Arm::Infantry | Arm::EliteInfantry, "badge29") => Some(Arm::Cavalry),
        (Arm::Infantry | Arm::EliteInfantry, "badge45") => Some(Arm::MachineGuns),
        (Arm::Artillery, "badge5") => Some(Arm::HeavyArtillery),
        (Arm::Artillery, "badge35") => Some(Arm::MobileArtillery),
        _ => None,
    }
}

/// Who can win a marker, if it is a medal.
pub(super) fn medal(marker: &str) -> Option<Alliance> {
    match marker {
        "medal1" | "medal4" | "medal6" => Some(Alliance::Allies),
        "medal2" | "medal5" | "medal7" => Some(Alliance::Axis),
        _ => None,
    }
}
