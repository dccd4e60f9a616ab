//! What another game's terrain and troops become in Mowabe.

use super::ground::{GROUNDS, OPEN};
use super::profile::TYPES;
use super::vet::officers_due;
use crate::Role;
use crate::import::Likeness::{Close, Lacking, Rough};
use crate::import::{Arm, Equivalents, Landform, Likeness, StandIn};

const RED: &str = "grade = \"red\"";
const BLUE: &str = "grade = \"blue\"";
const GREEN: &str = "grade = \"green\"";
const RIFLE: &str = "weapon = \"breech-loader\"";
/// M3: the guns were in action where they stood.
const SET_UP: &str = "status = [\"set-up\"]";

pub(super) static EQUIVALENTS: Equivalents = Equivalents {
    terrain,
    unit,
    leader: StandIn { kind: "officer", keys: &[], title: "Officer" },
    leaders: officers_due,
    admits,
};

fn terrain(landform: Landform) -> Likeness<&'static str> {
    use Landform::*;
    match landform {
        Bridge => Close("bridge"),
        Ford => Close("ford"),
        Fort => Close("fortification"),
        Town => Close("town"),
        River | Lake => Close("water"),
        Woods => Close("woods"),
        Shallows | Sea => Rough("ford"),
        Marsh | Hedgerow => Rough("scrub"),
        Mountain | Hill | Gully => Rough("rocks"),
        Sandbags => Rough("fortification"),
        Road | Railway | Airfield | Beach | Obstacle | Minefield => Lacking,
    }
}

fn unit(arm: Arm) -> Likeness<StandIn> {
    let piece = |kind, title, keys| StandIn { kind, keys, title };
    let field_gun = piece("artillery", "Guns", &[BLUE, "weapon = \"field-gun\"", SET_UP]);
    match arm {
        Arm::Infantry => Close(piece("foot", "Foot", &[BLUE, RIFLE])),
        Arm::EliteInfantry => Close(piece("foot", "Regulars", &[RED, RIFLE])),
        Arm::Partisans => Close(piece("foot", "Partisans", &[GREEN, RIFLE, "native = true"])),
        Arm::Snipers => Rough(piece("foot", "Marksmen", &[GREEN, "weapon = \"magazine-rifle\""])),
        Arm::MachineGuns => Close(piece("machine-gun", "Machine Gun", &[BLUE, "weapon = \"late-machine-gun\""])),
        Arm::Cavalry => Close(piece("cavalry", "Horse", &[BLUE, "weapon = \"carbine\""])),
        Arm::Armour | Arm::EliteArmour => Rough(piece("armoured-car", "Armoured Car", &[])),
        Arm::Artillery => Close(field_gun),
        Arm::MobileArtillery => Rough(field_gun),
        Arm::HeavyArtillery => Close(piece("artillery", "Heavy Guns", &[BLUE, "weapon = \"heavy-gun\"", SET_UP])),
        Arm::Vehicles => Rough(piece("truck", "Truck", &[])),
        Arm::Aircraft => Close(piece("aeroplane", "Aeroplane", &[])),
    }
}

/// M21, and M25: an aeroplane starts in flight.
fn admits(piece: &str, terrain: &str) -> bool {
    let ground = GROUNDS.iter().find(|ground| ground.word == terrain).unwrap_or(&OPEN);
    let kind = TYPES.iter().find(|kind| kind.word == piece);
    kind.is_some_and(|kind| kind.role == Role::Aircraft || ground.admits.contains(&kind.footing))
}
