//! Spending a bound's orders as a whole, and on moves that pay only when they are made together.

use rand_pcg::Pcg32;
use sandtable_rules::internal::Outlook;
use sandtable_rules::{Action, Target, VerbKind};

use super::array::Array;
use super::{Insight, Stand};
use crate::tactics::free::weights::DRESSED;
use crate::tactics::plan::fancy;

/// So many of the best charges are tried with help.
const CHARGES: usize = 8;
/// In base widths: two moves that end this near to one another want the same place.
const ROOM: f64 = 0.6;

/// One order, or several that go together.
#[derive(Clone)]
struct Scheme {
    actions: Vec<Action>,
    cost: u16,
    gain: f32,
    /// Each piece that moves, and where it ends.
    ends: Vec<(usize, Stand)>,
    /// The enemies that those pieces would then be fighting.
    foes: Vec<usize>,
}

/// What the position is worth before any order.
struct Before {
    array: Array,
    worth: f32,
    /// For each friend.
    ground: Vec<f32>,
}

impl Insight<'_> {
    /// The order that begins the best use of all that are left. None if none gains anything, unless one must be chosen.
    pub(in crate::tactics::free) fn direct(&self, actions: &[Action], must: bool, whim: &mut Pcg32) -> Option<Action> {
        let (outlook, array) = (self.appreciation.outlook, self.array());
        let ground = self.side_of(0).map(|friend| self.ground(outlook, friend)).collect();
        let before = Before { worth: self.worth(outlook, &array), array, ground };
        let mut schemes: Vec<_> = actions.iter().filter_map(|&action| self.scheme(vec![action], &before)).collect();
        schemes.iter_mut().for_each(|scheme| scheme.gain += fancy(whim) * f32::from(scheme.gain > 0.0));
        schemes.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        let charges = schemes.iter().filter(|scheme| !scheme.foes.is_empty()).take(CHARGES);
        let helped: Vec<_> = charges.flat_map(|charge| self.helped(charge, &schemes, &before)).collect();
        schemes.extend(helped);
        schemes.retain(|scheme| must || scheme.gain > 0.0);
        schemes.sort_by(|a, b| (b.gain / f32::from(b.cost.max(1))).total_cmp(&(a.gain / f32::from(a.cost.max(1)))));

        let has_same_movers = |a: &Scheme, b: &Scheme| a.ends.iter().map(|it| it.0).eq(b.ends.iter().map(|it| it.0));
        let firsts =
            schemes.iter().enumerate().filter(|(nth, it)| !schemes[..*nth].iter().any(|x| has_same_movers(x, it)));
        let bounds = firsts.map(|(_, first)| (first.actions[0], self.bound_from(first, &schemes)));
        bounds.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
    }

    /// The gain of a bound that begins so, and goes on with whatever gains most for its cost.
    fn bound_from(&self, first: &Scheme, schemes: &[Scheme]) -> f32 {
        let (mut chosen, mut left) = (vec![first], self.appreciation.outlook.orders_left().saturating_sub(first.cost));
        for next in schemes {
            let is_apart = |it: &&Scheme| !self.clash(it, next) && !it.foes.iter().any(|foe| next.foes.contains(foe));
            if next.cost <= left && next.gain > 0.0 && chosen.iter().all(is_apart) {
                left -= next.cost;
                chosen.push(next);
            }
        }
        first.gain + self.doctrine.sequel * chosen[1..].iter().map(|scheme| scheme.gain).sum::<f32>()
    }

    /// A charge with the best move that supports it, and then with a second.
    fn helped(&self, charge: &Scheme, schemes: &[Scheme], before: &Before) -> Vec<Scheme> {
        let is_at_a_foe = |&(number, end): &(usize, Stand)| {
            let corners =
                |stand: Stand| [-0.5, 0.5].map(|it| stand.front + stand.right() * it * self.units[number].width());
            let theirs = charge.foes.iter().filter_map(|&foe| self.stands[foe]).flat_map(corners);
            theirs.into_iter().any(|his| corners(end).iter().any(|&own| (own - his).length_squared() <= DRESSED))
        };
        let helps: Vec<_> = schemes.iter().filter(|scheme| scheme.ends.iter().any(is_at_a_foe)).collect();
        let with_help = |so_far: &Scheme| {
            let is_possible = |help: &&&Scheme| {
                so_far.cost + help.cost <= self.appreciation.outlook.orders_left() && !self.clash(so_far, help)
            };
            let together = |help: &&Scheme| self.scheme([&so_far.actions[..], &help.actions].concat(), before);
            helps.iter().filter(is_possible).filter_map(together).max_by(|a, b| a.gain.total_cmp(&b.gain))
        };
        std::iter::successors(with_help(charge), with_help).take(2).collect()
    }

    /// They need the same piece, or the same place.
    fn clash(&self, one: &Scheme, other: &Scheme) -> bool {
        one.ends.iter().any(|(mover, end)| {
            let room = (ROOM * self.units[*mover].width()).powi(2);
            other.ends.iter().any(|(other, his)| mover == other || (end.centre - his.centre).length_squared() < room)
        })
    }

    /// None if it is not to be done.
    fn scheme(&self, actions: Vec<Action>, before: &Before) -> Option<Scheme> {
        let (appreciation, outlook) = (self.appreciation, self.appreciation.outlook);
        let cost = actions.iter().map(|&action| u16::from(outlook.cost(action))).sum();
        let (mut ends, mut foes) = (Vec::new(), Vec::new());
        let gain = appreciation.gain(actions[0], || {
            let after = actions[1..].iter().fold(outlook.after(actions[0]), |so_far, &action| so_far.after(action));
            let movers = actions.iter().flat_map(|&action| outlook.party(action)).map(|it| self.number_of(it));
            let movers: Vec<_> = movers.collect();
            let mut gain = -self.doctrine.settled * (actions.len() - 1) as f32;
            for &mover in &movers {
                gain += self.ground(&after, mover) - before.ground[mover];
                gain -= appreciation.reluctance(&after, self.units[mover])?;
            }
            let array = self.array_after(&before.array, &after, &movers);
            ends.extend(movers.iter().filter_map(|&mover| Some((mover, array.stands[mover]?))));
            let fights = movers.iter().filter_map(|&mover| array.blows[mover].now).filter(|blow| blow.is_close);
            foes.extend(fights.map(|blow| blow.target));
            Some(gain + self.worth(&after, &array) - before.worth)
        })?;
        Some(Scheme { actions, cost, gain, ends, foes })
    }

    fn ground(&self, outlook: &Outlook, friend: usize) -> f32 {
        let unit = self.units[friend];
        outlook.place(unit.piece).pose().map_or(0.0, |pose| self.appreciation.ground(outlook, unit, pose))
    }
}

/// Whether an action puts a piece somewhere.
pub(in crate::tactics::free) fn is_a_move(action: Action) -> bool {
    action.verb().kind() != VerbKind::Attack && matches!(action.target(), Target::Spot(_))
}
