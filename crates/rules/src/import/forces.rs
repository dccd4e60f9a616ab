//! The two armies, each unit in a cell of its own where it may stand.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::board::Board;
use super::ground::Ground;
use super::loose::Loose;
use super::notes::{Heading, Notes};
use super::tiles::{self, Alliance};
use super::vocabulary::{Arm, Equivalents, Likeness, StandIn};
use crate::generator::{EDGES, Entry, Force};
use crate::typed::hyphenated;
use crate::words::{counted, spaced};
use crate::{Cell, Edge, Table};

#[derive(Clone, Copy)]
pub(super) struct Unit {
    alliance: Alliance,
    arm: Arm,
    stand_in: StandIn,
    cell: Cell,
}

/// Those that the rule set has something for, where the board has them.
pub(super) fn read(board: &Board, equivalents: &Equivalents, notes: &mut Notes) -> Vec<Unit> {
    let figures = board.hexes.iter().flat_map(|&(cell, hex)| hex.get("unit").items().map(move |unit| (cell, unit)));
    figures.filter_map(|(cell, unit)| read_unit(unit, cell, equivalents, notes)).collect()
}

fn read_unit(unit: Loose, cell: Cell, equivalents: &Equivalents, notes: &mut Notes) -> Option<Unit> {
    let (name, badge) = (unit.name(), unit.get("badge").word());
    let Some((figure, alliance)) = tiles::figure(&name) else {
        notes.add(Heading::LeftOut, &format!("the unit \"{name}\""), [cell]);
        return None;
    };
    let arm = tiles::badged(figure, &badge).unwrap_or(figure);
    let likeness = (equivalents.unit)(arm);
    match likeness {
        Likeness::Close(_) => {}
        Likeness::Rough(other) => {
            notes.add(Heading::Changed, &format!("{} to {}", arm.plural(), spaced(other.kind)), [cell]);
        }
        Likeness::Lacking => notes.add(Heading::LeftOut, arm.plural(), [cell]),
    }
    let stand_in = likeness.nearest()?;
    if arm == figure && !badge.is_empty() {
        notes.add(Heading::LeftOut, "the badges of units, and any rules that go with them", [cell]);
    }
    if unit.get("nbr_units").is_given() {
        notes.add(Heading::Changed, "units with their own number of figures to the usual strength", [cell]);
    }
    Some(Unit { alliance, arm, stand_in, cell })
}

/// The side at the south and the side at the north. The first player sits at the north; if the file does not say who
/// that is, the units do.
pub(super) fn seating(terms: Loose, units: &[Unit]) -> [Alliance; 2] {
    let player = |key| Alliance::called(&terms.get(key).word());
    let mean_row = |alliance| {
        let rows = units.iter().filter(|unit| unit.alliance == alliance).map(|unit| f64::from(unit.cell.row()));
        rows.clone().sum::<f64>() / rows.count() as f64
    };
    let nearer = if mean_row(Alliance::Allies) < mean_row(Alliance::Axis) { Alliance::Allies } else { Alliance::Axis };
    let north = player("side_player1").or(player("side_player2").map(Alliance::enemy)).unwrap_or(nearer);
    [north.enemy(), north]
}

pub(super) struct Parade<'a> {
    pub(super) table: &'a Table,
    pub(super) ground: &'a Ground,
    pub(super) equivalents: &'a Equivalents,
    pub(super) sides: [Alliance; 2],
}

impl Parade<'_> {
    pub(super) fn forces(&self, units: Vec<Unit>, notes: &mut Notes) -> [Force; 2] {
        let units = self.settle(units, notes);
        let mut numbers = BTreeMap::new();
        self.sides.map(|alliance| {
            let own: Vec<_> = units.iter().copied().filter(|unit| unit.alliance == alliance).collect();
            let mut enlist = |StandIn { kind, keys, title }, at| {
                let number = numbers.entry(title).and_modify(|number| *number += 1).or_insert(1);
                let name = format!("{} {title} {number}", alliance.adjective());
                let (id, keys) = (format!("{}{number}", hyphenated(title)), keys.iter().map(ToString::to_string));
                Entry { id, name, kind, keys: keys.collect(), at }
            };
            let (leader, posts) = (self.equivalents.leader, self.posts(&own, self.edge(alliance)));
            if own.is_empty() {
                let what = format!("the {} have none, so it cannot be played until you add some", alliance.name());
                notes.add(Heading::Wanted, &what, []);
            } else {
                let what = format!("{} for the {}", counted(posts.len(), leader.kind), alliance.name());
                notes.add(Heading::Added, &what, posts.iter().flatten().copied());
            }
            let leaders = posts.into_iter().map(|at| enlist(leader, at)).collect();
            let units = own.iter().map(|unit| enlist(unit.stand_in, Some(unit.cell))).collect();
            Force { name: alliance.name().into(), aims: &[], leaders, units }
        })
    }

    fn edge(&self, alliance: Alliance) -> Edge {
        EDGES[usize::from(alliance == self.sides[1])]
    }

    /// Those that can stay where they are do so. The rest take the nearest cells that are left, toward their own edge.
    fn settle(&self, units: Vec<Unit>, notes: &mut Notes) -> Vec<Unit> {
        let mut free: Vec<_> = self.table.cells().collect();
        let mut take = |unit: &Unit, reach| {
            let is_fit =
                |cell| self.ground.underfoot(cell).all(|word| (self.equivalents.admits)(unit.stand_in.kind, word));
            let rank = |cell| (self.table.distance(unit.cell, cell), self.table.depth(cell, self.edge(unit.alliance)));
            let within = free.iter().copied().filter(|&cell| rank(cell).0 <= reach && is_fit(cell));
            let cell = within.min_by_key(|&cell| rank(cell))?;
            free.retain(|&other| other != cell);
            Some(cell)
        };
        let (mut settled, displaced): (Vec<_>, Vec<_>) = units.into_iter().partition(|unit| take(unit, 0).is_some());
        for unit in displaced {
            let Some(cell) = take(&unit, u16::MAX) else {
                notes.add(Heading::LeftOut, "units with nowhere to stand", [unit.cell]);
                continue;
            };
            let what = format!("{} moved to {cell}, from a cell that is taken or closed to them", unit.arm.plural());
            notes.add(Heading::Changed, &what, [unit.cell]);
            settled.push(Unit { cell, ..unit });
        }
        settled
    }

    /// Each leader joins the unit with most friends round it that have no leader near. With none to join he has no
    /// cell, and his player deploys him.
    fn posts(&self, units: &[Unit], edge: Edge) -> Vec<Option<Cell>> {
        let mut posts = Vec::new();
        let due = if units.is_empty() { 0 } else { (self.equivalents.leaders)(units.len() as u16) };
        let is_near = |one, other| self.table.distance(one, other) <= 1;
        for _ in 0..due {
            let is_led = |unit: &&Unit| posts.iter().flatten().any(|&post| is_near(post, unit.cell));
            let unled: Vec<_> = units.iter().filter(|unit| !is_led(unit)).collect();
            let following = |cell| unled.iter().filter(|unit| is_near(cell, unit.cell)).count();
            let hosts = units.iter().filter(|unit| unit.arm != Arm::Aircraft).map(|unit| unit.cell);
            let hosts = hosts.filter(|&cell| !posts.contains(&Some(cell)));
            let post = hosts.min_by_key(|&cell| (Reverse(following(cell)), self.table.depth(cell, edge)));
            posts.push(post);
        }
        posts
    }
}
