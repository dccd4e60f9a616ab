//! The numbers that house rules may change.

use std::sync::LazyLock;

use super::ground::{TERRAIN, Terrain};
use super::profile::{Fire, LONGEST_RANGE, MOST_DICE, TYPES, Type, WEAPONS, Weapon};
use crate::house::{self, Dials, Entry, Group, Rounding, Tables, UNIT, Victory, dial, known_by};
use crate::scenario::Traits;
use crate::{Role, Scenario, Side};

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) types: Vec<Type>,
    pub(super) weapons: Vec<Weapon>,
    pub(super) terrain: Vec<Terrain>,
    /// B1.
    pub(super) elite_hits: u8,
    /// B3: added to the order die.
    pub(super) extra_orders: u8,
    /// B4: added to a march in column.
    pub(super) road_bonus: u8,
    pub(super) victory: Victory,
}

pub(super) static STANDARD: LazyLock<Numbers> = LazyLock::new(|| Numbers {
    types: TYPES.to_vec(),
    weapons: WEAPONS.to_vec(),
    terrain: TERRAIN.to_vec(),
    elite_hits: 1,
    extra_orders: 0,
    road_bonus: 1,
    victory: Victory::new(50, Rounding::Up),
});

impl Numbers {
    pub(super) fn of(scenario: &Scenario, side: Side) -> &'static Self {
        scenario.rules.tables(side)
    }
}

impl Tables for Numbers {
    fn groups(&mut self) -> Vec<(&'static str, &mut dyn Group)> {
        vec![(UNIT, &mut self.types), ("weapon", &mut self.weapons), (house::TERRAIN, &mut self.terrain)]
    }

    fn thresholds(&mut self, _options: &Traits) -> Dials<'_> {
        self.victory.after(vec![
            dial("elite-hits", "Extra hits of an elite unit", 0..=3, &mut self.elite_hits),
            dial("extra-orders", "Extra orders", 0..=4, &mut self.extra_orders),
            dial("road-bonus", "Added to a march in column", 0..=3, &mut self.road_bonus),
        ])
    }

    fn bearing_on(&self, terrain: &str) -> &'static [&'static str] {
        if terrain == "road" { &["road-bonus"] } else { &[] }
    }
}

impl Fire {
    fn dials(&mut self) -> Dials<'_> {
        macro_rules! ranges {
            ($($range:literal)+) => { [$((concat!("dice-at-", $range), concat!("Dice at range ", $range))),+] };
        }
        let ranges: [_; LONGEST_RANGE] = ranges!(1 2 3 4 5 6 7 8 9 10);
        self.0.iter_mut().zip(ranges).map(|(dice, (key, label))| dial(key, label, 0..=MOST_DICE.into(), dice)).collect()
    }
}

impl Entry for Type {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let pace = dial("move", "Move", 1..=5, &mut self.pace);
        if self.role == Role::Leader {
            return vec![pace];
        }
        let [least, most] = &mut self.recoil;
        let mut dials = vec![
            dial("hits", "Hits that destroy it", 1..=9, &mut self.hits),
            pace,
            dial("move-and-charge", "Move and still charge", 0..=5, &mut self.charge_pace),
            dial("retreat", "Retreat for a flag", 1..=3, least),
            dial("longest-retreat", "Longest retreat for a flag", 1..=3, most),
            dial("evades", "Evades", 0..=1, &mut self.evades),
            dial("pursues", "Pursues", 0..=1, &mut self.pursues),
        ];
        if !self.takes_weapon {
            dials.push(dial("charge-dice", "Dice in a charge", 0..=MOST_DICE.into(), &mut self.charge));
            dials.extend(self.fire.dials());
        }
        dials
    }
}

impl Entry for Weapon {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        self.fire.dials()
    }
}

impl Entry for Terrain {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        vec![
            dial("cover", "Hits or flags cancelled", 0..=3, &mut self.ground.cover),
            dial("cover-from-below", "Cancelled from lower ground", 0..=3, &mut self.ground.from_below)
                .filter(|_| self.ground.is_high),
            dial("delay", "Extra cost to enter", 0..=2, &mut self.ground.delay),
            dial("blocks-sight", "Blocks sight", 0..=1, &mut self.ground.blocks_sight),
        ]
    }
}
