//! The numbers that house rules may change.

use std::sync::LazyLock;

use super::ground::{MINEFIELD, TERRAIN, Terrain};
use super::profile::{Body, PROFILES, Profile};
use crate::house::{self, Dials, Entry, Group, Rounding, Tables, UNIT, Victory, dial, known_by};
use crate::rulesets::Layer;
use crate::scenario::Traits;
use crate::{Scenario, Side};

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) profiles: Vec<Profile>,
    pub(super) terrain: Vec<Terrain>,
    /// W13: alone, and next to a friend in good order.
    recovery: [u8; 2],
    /// W7.
    pub(super) reserves_on: u8,
    /// W12: to beat the defence of one of the side's units by so much destroys it outright.
    pub(super) destroyed_by: i8,
    /// W5: those that come with a pillbox.
    pub(super) minefields: u8,
    /// W8.
    pub(super) victory: Victory,
}

pub(super) static STANDARD: LazyLock<Numbers> = LazyLock::new(|| Numbers {
    profiles: PROFILES.to_vec(),
    terrain: TERRAIN.to_vec(),
    recovery: [4, 3],
    reserves_on: 5,
    destroyed_by: 3,
    minefields: 3,
    victory: Victory::new(100, Rounding::Up),
});

impl Numbers {
    pub(super) fn of(scenario: &Scenario, side: Side) -> &'static Self {
        scenario.rules.tables(side)
    }

    /// The scenario reader admits no other words.
    pub(super) fn profile(&self, word: &str) -> &Profile {
        self.profiles.iter().find(|profile| profile.word == word).unwrap_or(&self.profiles[0])
    }

    /// The minefield of this type, or else one that a pillbox brings.
    pub(super) fn factor_of_mines(&self, word: Option<&str>) -> i8 {
        self.terrain.iter().find(|terrain| terrain.word == word.unwrap_or(MINEFIELD)).map_or(0, |mines| mines.factor)
    }

    pub(super) fn recovers_on(&self, helped: bool) -> u8 {
        self.recovery[usize::from(helped)]
    }
}

impl Tables for Numbers {
    fn groups(&mut self) -> Vec<(&'static str, &mut dyn Group)> {
        vec![(UNIT, &mut self.profiles), (house::TERRAIN, &mut self.terrain)]
    }

    fn thresholds(&mut self, _options: &Traits) -> Dials<'_> {
        let [alone, helped] = &mut self.recovery;
        self.victory.after(vec![
            dial("recover-on", "Score to recover", 1..=6, alone),
            dial("recover-helped-on", "Score to recover next to a friend", 1..=6, helped),
            dial("reserves-on", "Score for reserves to arrive", 1..=6, &mut self.reserves_on),
            dial("destroyed-by", "Margin over its defence that destroys a unit", 1..=6, &mut self.destroyed_by),
            dial("minefields", "Minefields that come with a pillbox", 0..=6, &mut self.minefields),
        ])
    }
}

impl Entry for Profile {
    known_by!(word, name);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let roll = dial("buy-on", "Score to buy it", 1..=6, &mut self.roll);
        if self.body == Body::Aircraft {
            let [clear, through_flak] = &mut self.sortie;
            return vec![
                roll,
                dial("flies-on", "Score to fly", 1..=6, &mut self.flies_on),
                dial("against-vehicles", "Factor against vehicles", -3..=5, clear),
                dial("through-flak", "Factor through flak", -3..=5, through_flak),
            ];
        }
        let moves = self.body != Body::Pillbox;
        // No factor brings a defence below 2, the least on two dice.
        let mut dials = vec![
            roll,
            dial("move", "Move", 1..=6, &mut self.pace).filter(|_| moves),
            dial("road-move", "Move by road", 1..=8, &mut self.road_pace).filter(|_| moves),
            dial("defence", "Defence", 7..=14, &mut self.defence),
            dial("spots", "Spotting range", 1..=8, &mut self.spots),
            dial("indirect", "Fires indirectly", 0..=1, &mut self.indirect),
            dial("flak-range", "Range of its flak, or 0 for none", 0..=8, &mut self.flak),
        ];
        if let Some(fire) = &mut self.against_soft {
            dials.push(dial("against-soft", "Factor against soft", -3..=5, &mut fire.factor));
            dials.push(dial("range", "Range against soft", 1..=12, &mut fire.range));
        }
        if let Some(fire) = &mut self.against_armour {
            dials.push(dial("against-armour", "Factor against armour", -3..=5, &mut fire.factor));
            dials.push(dial("armour-range", "Range against armour", 1..=12, &mut fire.range));
        }
        dials
    }
}

impl Entry for Terrain {
    known_by!(word);

    fn dials(&mut self, _options: &Traits) -> Dials<'_> {
        let is_ground = matches!(self.layer, Layer::Surface | Layer::Height) && !self.ground.impassable;
        vec![
            dial("cover", "Added to defence", 0..=4, &mut self.ground.cover).filter(|_| is_ground),
            dial("points", "Points for each square", 0..=12, &mut self.ground.points).filter(|_| is_ground),
            dial("blocks-sight", "Blocks sight", 0..=1, &mut self.ground.blocks_sight).filter(|_| is_ground),
            dial("factor", "Factor of its attack", -3..=5, &mut self.factor).filter(|_| self.layer == Layer::Token),
        ]
    }

    fn effects(&self) -> Option<String> {
        Some(self.summary())
    }
}
