//! Q5, Q8 and Q9: the weapons. Each list of three is against a squad, a vehicle and a creature.

use crate::Yardstick;

pub(super) const INCH: f64 = Yardstick::INCHES.millimetres;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Weapon {
    pub(super) word: &'static str,
    /// Its range; 0 if it does not shoot.
    pub(super) inches: u8,
    /// Q5: its bonus to a shot, if it can shoot at such a target.
    pub(super) shoots: [Option<u8>; 3],
    /// Q5: its bonus in close combat.
    pub(super) fights: [u8; 3],
    /// Q8: the dice that it adds to a shot.
    pub(super) fire_dice: [u8; 3],
    /// Q9: the dice that it adds to an assault.
    pub(super) assault_dice: [u8; 3],
    /// Its place in [`WEAPONS`], or its model's.
    pub(super) danger: u8,
}

const BARE: Weapon = Weapon {
    word: "",
    inches: 0,
    shoots: [None; 3],
    fights: [0; 3],
    fire_dice: [0; 3],
    assault_dice: [0; 3],
    danger: 0,
};

/// The most dangerous last, which is the order in which an enemy would pick off their bearers.
pub(super) const WEAPONS: [Weapon; 9] = [
    Weapon { word: "pistols", inches: 12, shoots: [Some(0), None, None], ..BARE },
    Weapon { word: "rifles", inches: 24, shoots: [Some(0), None, None], ..BARE },
    Weapon { word: "grenades", inches: 6, shoots: [None, Some(0), Some(0)], ..BARE },
    Weapon { word: "claws", fights: [2, 0, 0], assault_dice: [1, 0, 1], ..BARE },
    Weapon { word: "power-claws", fights: [2; 3], assault_dice: [1; 3], ..BARE },
    Weapon {
        word: "flamethrower",
        inches: 6,
        shoots: [Some(2), None, None],
        fights: [2, 0, 0],
        assault_dice: [1; 3],
        ..BARE
    },
    Weapon { word: "missile-launcher", inches: 12, shoots: [Some(2); 3], fire_dice: [1; 3], ..BARE },
    Weapon { word: "anti-tank", inches: 24, shoots: [None, Some(2), Some(2)], fire_dice: [0, 2, 0], ..BARE },
    Weapon { word: "support-weapon", inches: 24, shoots: [Some(2), None, None], fire_dice: [2, 0, 2], ..BARE },
];

impl Weapon {
    /// In millimetres.
    pub(super) fn range(&self) -> f64 {
        f64::from(self.inches) * INCH
    }
}
