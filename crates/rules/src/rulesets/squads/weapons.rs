//! Q5, Q8 and Q9: the weapons. Each list of three is against a squad, a vehicle and a creature.

use crate::Yardstick;

pub(super) const INCH: f64 = Yardstick::INCHES.millimetres;

#[derive(Debug, PartialEq)]
pub(super) struct Weapon {
    pub(super) word: &'static str,
    /// In millimetres; 0 if it does not shoot.
    pub(super) range: f64,
    /// Q5: its bonus to a shot, if it can shoot at such a target.
    pub(super) shoots: [Option<u8>; 3],
    /// Q5: its bonus in close combat.
    pub(super) fights: [u8; 3],
    /// Q8: the dice that it adds to a shot.
    pub(super) fire_dice: [u8; 3],
    /// Q9: the dice that it adds to an assault.
    pub(super) assault_dice: [u8; 3],
}

const BARE: Weapon =
    Weapon { word: "", range: 0.0, shoots: [None; 3], fights: [0; 3], fire_dice: [0; 3], assault_dice: [0; 3] };

/// The most dangerous last, which is the order in which an enemy would pick off their bearers.
pub(super) static WEAPONS: [Weapon; 9] = [
    Weapon { word: "pistols", range: 12.0 * INCH, shoots: [Some(0), None, None], ..BARE },
    Weapon { word: "rifles", range: 24.0 * INCH, shoots: [Some(0), None, None], ..BARE },
    Weapon { word: "grenades", range: 6.0 * INCH, shoots: [None, Some(0), Some(0)], ..BARE },
    Weapon { word: "claws", fights: [2, 0, 0], assault_dice: [1, 0, 1], ..BARE },
    Weapon { word: "power-claws", fights: [2; 3], assault_dice: [1; 3], ..BARE },
    Weapon {
        word: "flamethrower",
        range: 6.0 * INCH,
        shoots: [Some(2), None, None],
        fights: [2, 0, 0],
        assault_dice: [1; 3],
        ..BARE
    },
    Weapon { word: "missile-launcher", range: 12.0 * INCH, shoots: [Some(2); 3], fire_dice: [1; 3], ..BARE },
    Weapon { word: "anti-tank", range: 24.0 * INCH, shoots: [None, Some(2), Some(2)], fire_dice: [0, 2, 0], ..BARE },
    Weapon { word: "support-weapon", range: 24.0 * INCH, shoots: [Some(2), None, None], fire_dice: [2, 0, 2], ..BARE },
];

impl Weapon {
    pub(super) fn called(word: &str) -> Option<&'static Self> {
        WEAPONS.iter().find(|weapon| weapon.word == word)
    }

    pub(super) fn danger(&self) -> usize {
        WEAPONS.iter().position(|weapon| weapon.word == self.word).unwrap_or_default()
    }
}
