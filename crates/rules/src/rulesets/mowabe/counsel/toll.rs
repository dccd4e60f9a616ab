//! What one roll of battle dice does on average. Each kind of roll is worked out once, when it is first asked for.

use std::sync::OnceLock;

use crate::rulesets::mowabe::attack::Strike;
use crate::rulesets::mowabe::profile::Hull;
use crate::{Post, Toll};

/// A unit that can retreat this far is taken to be able to retreat any distance.
pub(super) const AMPLE_ROOM: u8 = 2;
/// Below this chance of losing its officer, as under fire, a unit is taken to keep him for the rest of the attack.
pub(super) const SLIGHT_RISK: f32 = 0.05;
const MOST_DICE: u8 = 8;
const MOST_FIGURES: u8 = 8;

/// How many values each part of a [`Throw`] takes, in the order of [`Throw::index`].
const SPANS: [usize; 7] = [MOST_DICE as usize + 1, 4, 2, 2, AMPLE_ROOM as usize + 1, 3, MOST_FIGURES as usize + 1];
const THROWS: usize = SPANS[0] * SPANS[1] * SPANS[2] * SPANS[3] * SPANS[4] * SPANS[5] * SPANS[6];
static TOLLS: [OnceLock<Toll>; THROWS] = [const { OnceLock::new() }; THROWS];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hits {
    None,
    Sixes,
    FivesButTheFirst,
    Fives,
}

/// All that decides what a roll does to a unit.
struct Throw {
    dice: u8,
    hits: Hits,
    flags: bool,
    supported: bool,
    room: u8,
    hull: Hull,
    figures: u8,
}

pub(super) fn on_a_unit(strike: &Strike, post: &Post, hull: Hull, figures: u8) -> Toll {
    let throw = Throw {
        dice: strike.dice().min(MOST_DICE),
        hits: match (strike.hurts, strike.bonus, strike.first_bonus_ignored) {
            (false, ..) => Hits::None,
            (true, false, _) => Hits::Sixes,
            (true, true, true) => Hits::FivesButTheFirst,
            (true, true, false) => Hits::Fives,
        },
        flags: strike.flags,
        supported: post.supported,
        room: post.room,
        hull,
        figures: figures.min(MOST_FIGURES),
    };
    let toll = *TOLLS[throw.index()].get_or_init(|| throw.toll());
    Toll { leader_lost: if post.led { officers_risk(strike.melee) } else { 0.0 }, ..toll }
}

/// M18.
pub(super) fn on_a_lone_officer(melee: bool) -> Toll {
    let risk = officers_risk(melee);
    Toll { loss: risk, destroyed: risk, driven_back: if melee { 1.0 - risk } else { 0.0 }, ..Toll::default() }
}

fn officers_risk(melee: bool) -> f32 {
    if melee { 1.0 / 6.0 } else { 1.0 / 36.0 }
}

impl Throw {
    fn index(&self) -> usize {
        let Self { dice, hits, flags, supported, room, hull, figures } = *self;
        let parts = [dice, hits as u8, flags.into(), supported.into(), room, hull as u8, figures];
        parts.into_iter().zip(SPANS).fold(0, |index, (part, span)| index * span + usize::from(part))
    }

    fn toll(&self) -> Toll {
        let mut mean = Toll::default();
        for (sixes, of_sixes) in spread(self.dice, 6) {
            for (fives, of_fives) in spread(self.dice - sixes, 5) {
                for (ones, of_ones) in spread(self.dice - sixes - fives, 4) {
                    mean = mean.plus(self.toll_of(sixes, fives, ones).times(of_sixes * of_fives * of_ones));
                }
            }
        }
        mean
    }

    /// M12, M13, M15, M16 and M22 to M24.
    fn toll_of(&self, sixes: u8, fives: u8, ones: u8) -> Toll {
        let hexes = if self.flags { ones.saturating_sub(self.supported.into()) } else { 0 };
        let blocked = if self.room < AMPLE_ROOM { hexes.saturating_sub(self.room) } else { 0 };
        let hits = match self.hits {
            Hits::None => 0,
            Hits::Sixes => blocked + sixes,
            Hits::FivesButTheFirst => blocked + sixes + fives.saturating_sub(1),
            Hits::Fives => blocked + sixes + fives,
        };
        let destroyed = match self.hull {
            Hull::None => f32::from(hits >= self.figures),
            Hull::Soft => 1.0 - repeated(2.0 / 3.0, hits),
            Hull::Armour => 1.0 - repeated(5.0 / 6.0, hits),
        };
        Toll {
            loss: if self.hull == Hull::None { hits.min(self.figures).into() } else { destroyed },
            destroyed,
            driven_back: if hexes > blocked { 1.0 - destroyed } else { 0.0 },
            ..Toll::default()
        }
    }
}

/// Each number of dice that can show one face of so many, with its chance.
fn spread(dice: u8, faces: u8) -> impl Iterator<Item = (u8, f32)> {
    let each = 1.0 / f32::from(faces);
    (0..=dice).map(move |count| {
        let ways: f32 = (0..count).map(|taken| f32::from(dice - taken) / f32::from(taken + 1)).product();
        (count, ways * repeated(each, count) * repeated(1.0 - each, dice - count))
    })
}

/// By plain multiplication, since `powi` may round differently from one machine to another.
fn repeated(chance: f32, times: u8) -> f32 {
    (0..times).map(|_| chance).product()
}
