//! What a veteran sees that a recruit does not: the enemy's next turn, and the whole of his own.

mod array;
mod blows;
mod bound;
mod exposure;
mod pressure;
mod room;
mod sallies;
mod stakes;

use std::cell::RefCell;

use kurbo::{Point, Vec2};
use sandtable_rules::PieceId;
use sandtable_rules::internal::{Lie, Onset, Opening, Outlook};

use super::appreciation::{Appreciation, Unit, heading, spot};
use super::doctrine::Doctrine;
pub(super) use bound::is_a_move;
pub(super) use exposure::Exposure;

/// Where a piece is, in a position that may be only supposed.
#[derive(Clone, Copy)]
struct Stand {
    centre: Point,
    /// The middle of its front edge.
    front: Point,
    /// Of length 1.
    ahead: Vec2,
    lie: Lie,
    /// The length of its next move.
    stride: f64,
}

/// The harm that an attack does to its target, and to the attacker.
#[derive(Clone, Copy, Default)]
struct Duel {
    dealt: f32,
    taken: f32,
}

/// One attacker's supposed attacks on one target, so far as they have been asked for.
type Duels = Vec<(Lie, Onset, Duel)>;

/// Pieces go by their number here: the friends first, and then the enemies.
pub(super) struct Insight<'a> {
    appreciation: &'a Appreciation<'a>,
    doctrine: &'a Doctrine,
    units: Vec<&'a Unit>,
    /// As they are before the decision. None off the table.
    stands: Vec<Option<Stand>>,
    duels: RefCell<Vec<Duels>>,
}

impl Stand {
    fn of(outlook: &Outlook, unit: &Unit) -> Option<Self> {
        let pose = outlook.place(unit.piece).pose()?;
        let centre = unit.centre_at(pose);
        let stride = outlook.footing(unit.piece, [centre.x, centre.y]).pace.min(unit.mettle.pace);
        Some(Self { centre, front: spot(pose), ahead: heading(pose.degrees()), lie: outlook.lie(unit.piece), stride })
    }

    /// Of length 1.
    fn right(&self) -> Vec2 {
        self.ahead.turn_90()
    }

    /// How far a spot is to the right of the middle of its front, and how far ahead.
    fn sees(&self, spot: Point) -> (f64, f64) {
        ((spot - self.front).dot(self.right()), (spot - self.front).dot(self.ahead))
    }
}

impl<'a> Insight<'a> {
    pub(super) fn of(appreciation: &'a Appreciation<'a>) -> Self {
        let units: Vec<_> = appreciation.friends.iter().chain(&appreciation.enemies).collect();
        Self {
            appreciation,
            doctrine: appreciation.doctrine,
            stands: units.iter().map(|unit| Stand::of(appreciation.outlook, unit)).collect(),
            duels: RefCell::new(vec![Vec::new(); units.len() * units.len()]),
            units,
        }
    }

    fn number_of(&self, friend: PieceId) -> usize {
        self.appreciation.number_of(friend)
    }

    fn is_a_friend(&self, number: usize) -> bool {
        number < self.appreciation.friends.len()
    }

    /// The side that a piece is on, itself included.
    fn side_of(&self, number: usize) -> std::ops::Range<usize> {
        let friends = self.appreciation.friends.len();
        if number < friends { 0..friends } else { friends..self.units.len() }
    }

    fn foes_of(&self, number: usize) -> std::ops::Range<usize> {
        self.side_of(if self.is_a_friend(number) { self.units.len() } else { 0 })
    }

    /// `lie` is the target's in this outlook. Both harms are 0 if there could be no such attack.
    fn duel(&self, outlook: &Outlook, [attacker, target]: [usize; 2], lie: Lie, onset: Onset) -> Duel {
        let known = &mut self.duels.borrow_mut()[attacker * self.units.len() + target];
        if let Some(&(.., duel)) = known.iter().find(|it| (it.0, it.1) == (lie, onset)) {
            return duel;
        }
        let [attacker, target] = [attacker, target].map(|number| self.units[number]);
        let prospect = outlook.prospect(attacker.piece, target.piece, Opening::Pressed(onset));
        let duel = prospect.map_or_else(Duel::default, |it| Duel {
            dealt: self.appreciation.harm(&it.target, target),
            taken: self.appreciation.harm(&it.attacker, attacker),
        });
        known.push((lie, onset, duel));
        duel
    }

    /// What an attack in a later turn is worth to whoever makes it. He would not make a bad one.
    fn promise(&self, outlook: &Outlook, pair: [usize; 2], lie: Lie, onset: Onset) -> f32 {
        let Duel { dealt, taken } = self.duel(outlook, pair, lie, onset);
        (dealt - self.doctrine.deterrence * taken).max(0.0)
    }
}
