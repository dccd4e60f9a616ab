//! The numbers that house rules may change.

use std::sync::LazyLock;

use super::ground::{Ground, TERRAIN};
use super::profile::{ARMOURS, Build, Combat, KINDS, Kind, LEADERS, Leader, SIZES};
use super::weapons::{INCH, WEAPONS, Weapon};
use crate::house::{self, Dials, Entry, Group, Rounding, Tables, UNIT, Victory, dial, known_by};
use crate::scenario::Traits;
use crate::{Scenario, Side};

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) kinds: Vec<Kind>,
    pub(super) armours: Vec<Build>,
    pub(super) sizes: Vec<Build>,
    pub(super) weapons: Vec<Weapon>,
    pub(super) leaders: Vec<Leader>,
    pub(super) terrain: Vec<(&'static str, Ground)>,
    /// Q2: taken from every unit's quality, which stays within 2 and 6.
    pub(super) quality_bonus: i8,
    /// Q4: a squad tests when it is down to so many figures.
    pub(super) remnant: u8,
    /// Q6: added to the margin that kills a squad in cover.
    pub(super) cover_margin: u8,
    /// Q8: dice lost by a shot at a unit in cover.
    pub(super) cover_dice: i8,
    /// Q8 and Q9: the ranges of pool combat.
    shooting_inches: u8,
    assault_inches: u8,
    /// Q2.
    pub(super) victory: Victory,
}

pub(super) static STANDARD: LazyLock<Numbers> = LazyLock::new(|| Numbers {
    kinds: KINDS.to_vec(),
    armours: ARMOURS.to_vec(),
    sizes: SIZES.to_vec(),
    weapons: WEAPONS.into_iter().zip(0..).map(|(weapon, danger)| Weapon { danger, ..weapon }).collect(),
    leaders: LEADERS.to_vec(),
    terrain: TERRAIN.to_vec(),
    quality_bonus: 0,
    remnant: 2,
    cover_margin: 1,
    cover_dice: 1,
    shooting_inches: 24,
    assault_inches: 6,
    victory: Victory::new(50, Rounding::Over),
});

impl Numbers {
    pub(super) fn of(scenario: &Scenario, side: Side) -> &'static Self {
        scenario.rules.tables(side)
    }

    /// In millimetres.
    pub(super) fn pool_range(&self) -> f64 {
        f64::from(self.shooting_inches) * INCH
    }

    pub(super) fn assault_range(&self) -> f64 {
        f64::from(self.assault_inches) * INCH
    }
}

impl Tables for Numbers {
    fn groups(&mut self) -> Vec<(&'static str, &mut dyn Group)> {
        vec![
            (UNIT, &mut self.kinds),
            ("armour", &mut self.armours),
            ("size", &mut self.sizes),
            ("weapon", &mut self.weapons),
            ("leader", &mut self.leaders),
            (house::TERRAIN, &mut self.terrain),
        ]
    }

    fn thresholds(&mut self, options: &Traits) -> Dials<'_> {
        let is_pool = Combat::of(options) == Combat::Pool;
        self.victory.after(vec![
            dial("quality-bonus", "Added to every quality die", -2..=2, &mut self.quality_bonus),
            dial("morale-at", "Figures left at which a squad tests", 0..=5, &mut self.remnant),
            dial("shooting-range", "Range of a shot, in inches", 1..=48, &mut self.shooting_inches).filter(|_| is_pool),
            dial("assault-range", "Range of an assault, in inches", 1..=12, &mut self.assault_inches)
                .filter(|_| is_pool),
            dial("cover-margin", "Added to the margin to kill in cover", 0..=3, &mut self.cover_margin)
                .filter(|_| !is_pool),
            dial("cover-dice", "Dice lost by a shot at cover", 0..=1, &mut self.cover_dice).filter(|_| is_pool),
        ])
    }
}

impl Entry for Kind {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let [crawl, slow, ordinary, fast] = &mut self.paces;
        vec![
            dial("move", "Move, in mm", 25..=300, ordinary),
            dial("fast-move", "Move if fast", 25..=300, fast),
            dial("slow-move", "Move if slow or in difficult ground", 25..=300, slow),
            dial("slowest-move", "Move if slow and in difficult ground", 25..=300, crawl),
            dial("diameter", "Diameter of its disc, in mm", 40..=160, &mut self.diameter),
        ]
    }
}

impl Entry for Build {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let is_big = self.hit_points > 0;
        vec![
            // Two squads fight until one falls, so a margin of 5 must always do.
            dial("margin", "Margin to kill, in opposed combat", if is_big { 1..=9 } else { 1..=5 }, &mut self.cost),
            dial("harmed-on", "Score to harm, in pool combat", 2..=6, &mut self.falls_on),
            dial("hit-points", "Hit points, in pool combat", 1..=10, &mut self.hit_points).filter(|_| is_big),
        ]
    }
}

impl Entry for Weapon {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        macro_rules! against {
            ($key:literal, $label:literal) => {
                [
                    (concat!($key, "-squads"), concat!($label, " squads")),
                    (concat!($key, "-vehicles"), concat!($label, " vehicles")),
                    (concat!($key, "-creatures"), concat!($label, " creatures")),
                ]
            };
        }
        let is_ranged = self.inches > 0;
        let mut dials = vec![dial("range", "Range, in inches", 1..=48, &mut self.inches).filter(|_| is_ranged)];
        let shots = self.shoots.iter_mut().zip(against!("shooting", "Bonus shooting at"));
        dials.extend(shots.map(|(bonus, (key, label))| dial(key, label, 0..=4, bonus.as_mut()?)));
        let lists = [
            (true, &mut self.fights, 4, against!("fighting", "Bonus fighting")),
            (is_ranged, &mut self.fire_dice, 3, against!("fire-dice", "Dice shooting at")),
            (true, &mut self.assault_dice, 2, against!("assault-dice", "Dice assaulting")),
        ];
        for (_, amounts, most, names) in lists.into_iter().filter(|list| list.0) {
            dials
                .extend(amounts.iter_mut().zip(names).map(|(amount, (key, label))| dial(key, label, 0..=most, amount)));
        }
        dials
    }
}

impl Entry for Leader {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        vec![dial("bonus", "Bonus in opposed combat", 0..=3, &mut self.bonus)]
    }
}

impl Entry for (&'static str, Ground) {
    known_by!(0);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let is_solid = self.1.is_solid;
        vec![
            dial("difficult", "Difficult, and cover", 0..=1, &mut self.1.is_difficult).filter(|_| !is_solid),
            dial("blocks-sight", "Blocks sight", 0..=1, &mut self.1.blocks_sight),
        ]
    }

    fn effects(&self) -> Option<String> {
        Some(self.1.summary())
    }
}
