//! N1: every look that the art has. The tests of the art and of the models keep this list complete.

use crate::{Footprint, Role};

/// Looks that stand on the same base unless a scenario says otherwise.
struct Family {
    role: Role,
    base: Footprint,
    /// With spaces between them.
    looks: &'static str,
}

const fn oblong(depth: u16, looks: &'static str) -> Family {
    Family { role: Role::Unit, base: Footprint::Base { width: 60, depth }, looks }
}

const fn round(diameter: u16, looks: &'static str) -> Family {
    Family { role: Role::Unit, base: Footprint::Disc { diameter }, looks }
}

/// In the order to offer them. The first of each role is its usual look.
const FAMILIES: [Family; 9] = [
    oblong(
        40,
        "line-infantry regulars grenadiers fusiliers militia skirmishers jaegers rangers warriors spearmen archers \
         riflemen askaris native-riflemen native-spearmen rifle-line scouts swordsmen spear-line warband horde lurkers \
         water-lurkers denizens rifle-section aircrew observer",
    ),
    oblong(
        50,
        "dragoons hussars cuirassiers lancers troopers mounted-rifles native-horse mailed-horse lancers-in-line camelry \
         mounted-general",
    ),
    oblong(
        60,
        "mounted-infantry elephant light-cannon medium-cannon foot-artillery light-artillery horse-artillery \
         field-battery field-gun heavy-gun screw-gun siege-mortar gatling machine-gun mortar anti-tank-gun howitzer \
         anti-aircraft-gun pillbox camp",
    ),
    oblong(
        70,
        "wagon truck bowser lorried-infantry armoured-car scout-car half-track tank heavy-tank tank-destroyer \
         self-propelled-gun aeroplane fighter-bomber canoe launch gunboat",
    ),
    oblong(120, "dhow river-gunboat armoured-train"),
    round(90, "guardsmen armoured-troopers heavy-troopers swarm bug-warriors bug-brutes"),
    round(60, "skimmer walker grav-tank stalker ravager behemoth"),
    Family { role: Role::Leader, ..round(40, "general commander") },
    Family { role: Role::Leader, ..round(30, "captain officer chief") },
];

pub(super) fn all() -> Vec<&'static str> {
    FAMILIES.iter().flat_map(|family| family.looks.split(' ')).collect()
}

/// Those that were drawn for it, though a piece may take any.
pub(super) fn of_role(role: Role) -> Vec<&'static str> {
    FAMILIES.iter().filter(|family| family.role == role).flat_map(|family| family.looks.split(' ')).collect()
}

pub(super) fn usual_base(look: &str) -> Footprint {
    FAMILIES.iter().find(|family| family.looks.split(' ').any(|own| own == look)).unwrap_or(&FAMILIES[0]).base
}
