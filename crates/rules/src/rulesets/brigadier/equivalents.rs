//! What another game's terrain and troops become in The Hexed Brigadier.

use crate::import::Likeness::{Close, Lacking, Rough};
use crate::import::{Arm, Equivalents, Landform, Likeness, StandIn};

const RIFLE: &str = "weapon = \"rifled-musket\"";
const ELITE: &str = "elite = true";
/// About as many as gather round one general (B3).
const UNITS_TO_A_BRIGADE: u16 = 5;

pub(super) static EQUIVALENTS: Equivalents = Equivalents {
    terrain,
    unit,
    leader: StandIn { kind: "general", keys: &[], title: "General" },
    leaders: |units| (units / UNITS_TO_A_BRIGADE).max(1),
    // B4: a scenario may put even guns in a wood or a town.
    admits: |_, _| true,
};

fn terrain(landform: Landform) -> Likeness<&'static str> {
    use Landform::*;
    match landform {
        Ford | Shallows => Close("stream"),
        Fort => Close("fortification"),
        Town => Close("town"),
        Woods => Close("woods"),
        Hill => Close("hill"),
        Road => Close("road"),
        Bridge => Rough("road"),
        River | Lake | Marsh | Gully => Rough("stream"),
        Hedgerow => Rough("woods"),
        Mountain => Rough("hill"),
        Sandbags => Rough("fortification"),
        Sea | Railway | Airfield | Beach | Obstacle | Minefield => Lacking,
    }
}

fn unit(arm: Arm) -> Likeness<StandIn> {
    let piece = |kind, title, keys| StandIn { kind, keys, title };
    match arm {
        Arm::Infantry => Close(piece("infantry", "Foot", &[RIFLE])),
        Arm::EliteInfantry => Close(piece("infantry", "Guards", &[RIFLE, ELITE])),
        Arm::Partisans => Close(piece("militia", "Militia", &[RIFLE])),
        Arm::Snipers => Close(piece("skirmishers", "Rifles", &[])),
        Arm::MachineGuns => Rough(piece("infantry", "Fusiliers", &["weapon = \"breech-loader\""])),
        Arm::Cavalry => Close(piece("light-cavalry", "Hussars", &[])),
        Arm::Armour => Rough(piece("cavalry", "Dragoons", &[])),
        Arm::EliteArmour => Rough(piece("cavalry", "Cuirassiers", &[ELITE])),
        Arm::Artillery => Close(piece("light-artillery", "Guns", &[])),
        Arm::HeavyArtillery => Close(piece("foot-artillery", "Heavy Guns", &[])),
        Arm::MobileArtillery => Close(piece("horse-artillery", "Horse Guns", &[])),
        Arm::Vehicles => Rough(piece("light-cavalry", "Scouts", &[])),
        Arm::Aircraft => Lacking,
    }
}
