//! Which pieces are bodies of men, whose number a player may choose.

use std::ops::RangeInclusive;

/// The looks of each arm.
const FOOT: &str = "archers askaris fusiliers grenadiers horde jaegers line-infantry lurkers militia \
    mounted-infantry native-riflemen native-spearmen rangers regulars rifle-line rifle-section \
    riflemen scouts skirmishers spear-line spearmen swordsmen warband warriors";
const HORSE: &str = "camelry cuirassiers dragoons hussars lancers lancers-in-line mailed-horse mounted-rifles \
    native-horse troopers";
const GUNS: &str = "anti-aircraft-gun anti-tank-gun field-battery field-gun foot-artillery gatling heavy-gun \
    horse-artillery howitzer light-artillery light-cannon machine-gun medium-cannon mortar screw-gun \
    siege-mortar";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arm {
    Foot,
    Horse,
    Guns,
}

impl Arm {
    pub const ALL: [Self; 3] = [Self::Foot, Self::Horse, Self::Guns];

    /// None for a leader, a vehicle or the like.
    pub fn of(look: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|arm| arm.looks().any(|own| own == look))
    }

    pub fn looks(self) -> impl Iterator<Item = &'static str> {
        [FOOT, HORSE, GUNS][self as usize].split(' ')
    }

    /// How many figures a stand has room for.
    pub const fn figures(self) -> RangeInclusive<u16> {
        1..=[48, 18, 8][self as usize]
    }

    /// A side's key for the figures in each of its units of this arm.
    pub const fn key(self) -> &'static str {
        ["figures", "riders", "crew"][self as usize]
    }
}
