//! The numbers that house rules may change.

use std::sync::LazyLock;

use super::ground::{GROUNDS, Ground};
use super::profile::{Bonus, Footing, Hull, MOST_FUEL, TYPES, Type, WEAPONS, Weapon};
use crate::house::{self, Dials, Entry, Group, Rounding, Tables, UNIT, Victory, dial, known_by};
use crate::scenario::Traits;
use crate::{Role, Scenario, Side};

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) types: Vec<Type>,
    pub(super) weapons: Vec<Weapon>,
    pub(super) grounds: Vec<Ground>,
    /// M1, for each grade.
    pub(super) dice: [u8; 3],
    /// M25.
    pub(super) bomb_dice: u8,
    /// M8: added to the command dice, but not to a double.
    pub(super) extra_orders: u8,
    /// M7.
    pub(super) victory: Victory,
}

pub(super) static STANDARD: LazyLock<Numbers> = LazyLock::new(|| Numbers {
    types: TYPES.to_vec(),
    weapons: WEAPONS.to_vec(),
    grounds: GROUNDS.to_vec(),
    dice: [4, 3, 2],
    bomb_dice: 4,
    extra_orders: 0,
    victory: Victory::new(33, Rounding::Down),
});

impl Numbers {
    pub(super) fn of(scenario: &Scenario, side: Side) -> &'static Self {
        scenario.rules.tables(side)
    }

    pub(super) fn kind(&self, word: &str) -> &Type {
        self.types.iter().find(|kind| kind.word == word).expect("the vocabulary is made from these types")
    }

    pub(super) fn weapon(&self, word: &str) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| weapon.word == word)
    }

    /// Of a type that has no choice of it. A car's gun is one of M2's, and changes with it.
    pub(super) fn armament<'a>(&'a self, kind: &'a Type) -> Option<(&'a Weapon, u8)> {
        let (own, dice) = kind.armament.as_ref()?;
        Some((self.weapon(own.word).filter(|_| kind.role != Role::Aircraft).unwrap_or(own), *dice))
    }
}

impl Tables for Numbers {
    fn groups(&mut self) -> Vec<(&'static str, &mut dyn Group)> {
        vec![(UNIT, &mut self.types), ("weapon", &mut self.weapons), (house::TERRAIN, &mut self.grounds)]
    }

    fn thresholds(&mut self, _options: &Traits) -> Dials<'_> {
        let [red, blue, green] = &mut self.dice;
        self.victory.after(vec![
            dial("red-dice", "Dice of a red unit", 1..=6, red),
            dial("blue-dice", "Dice of a blue unit", 1..=6, blue),
            dial("green-dice", "Dice of a green unit", 1..=6, green),
            dial("bomb-dice", "Dice of a bomb", 1..=6, &mut self.bomb_dice),
            dial("extra-orders", "Extra orders, unless on a double", 0..=4, &mut self.extra_orders),
        ])
    }
}

impl Entry for Type {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let (flies, has_figures) = (self.role == Role::Aircraft, self.hull == Hull::None && self.role == Role::Unit);
        let (fights, carries) = (self.armament.is_some() || self.is_graded(), self.footing != Footing::Land && !flies);
        let (range, dice) = self.armament.as_mut().map(|(weapon, dice)| (&mut weapon.range, dice)).unzip();
        vec![
            dial("figures", "Figures", 1..=12, &mut self.figures).filter(|_| has_figures),
            dial("move", "Move", if flies { 2..=8 } else { 1..=6 }, &mut self.pace),
            dial("move-and-battle", "Move and still battle", 0..=8, &mut self.battle_pace).filter(|_| fights),
            dice.and_then(|dice| dial("dice", "Dice", 1..=6, dice)),
            dial("extra-dice", "Extra dice", 0..=2, &mut self.extra_dice).filter(|_| fights),
            range.filter(|_| flies).and_then(|range| dial("range", "Range", 1..=6, range)),
            dial("fuel", "Turns of fuel", 1..=MOST_FUEL.into(), &mut self.fuel).filter(|_| flies),
            dial("capacity", "Units carried", 0..=9, &mut self.capacity).filter(|_| carries),
        ]
    }
}

impl Entry for Weapon {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let within = if let Bonus::Within(range) = &mut self.bonus { Some(range) } else { None };
        vec![
            dial("range", "Range", 1..=15, &mut self.range),
            dial("extra-dice", "Extra dice", 0..=2, &mut self.extra_dice),
            within.and_then(|range| dial("fives-hit-within", "A 5 hits within", 1..=15, range)),
        ]
    }
}

impl Entry for Ground {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        vec![
            dial("cover", "Dice fewer against it", 0..=3, &mut self.cover),
            dial("blocks-sight", "Blocks sight", 0..=1, &mut self.blocks_sight),
            dial("stops", "Ends a move", 0..=1, &mut self.stops),
            dial("supports", "Supports a unit", 0..=1, &mut self.supports),
        ]
    }

    fn effects(&self) -> Option<String> {
        Some(self.summary())
    }
}
