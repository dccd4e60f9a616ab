//! An army raised to its points (C1).

use super::line::Position;
use super::rosters::{Roster, Troops};
use crate::Pose;
use crate::generator::{Entry, Force, Lot};
use crate::rulesets::colonial::profile::{self, Profile};
use crate::rulesets::colonial::terrain::Land;

/// The army for which a roster's numbers are given.
const STANDARD: u16 = 24;

pub(super) struct Element {
    entry: Entry,
    pub(super) profile: &'static Profile,
    pub(super) pose: Option<Pose>,
}

pub(super) struct Levy {
    name: String,
    aims: &'static [&'static str],
    /// The general first, and then in the order of the roster.
    pub(super) elements: Vec<Element>,
}

impl Levy {
    pub(super) fn raise(lot: &mut Lot, roster: &'static Roster, points: u16, position: &Position) -> Self {
        let usable: Vec<_> = roster.troops.iter().filter(|it| position.has_use_for(Profile::called(it.kind))).collect();
        let (general, rank) = (lot.fresh(roster.names), *lot.one(roster.ranks));
        let mut entries = vec![Entry::leader("general", rank, general)];
        for troops in spend(lot, &usable, points) {
            let leader = format!("{}'s", lot.fresh(roster.names));
            let keys = troops.keys.iter().map(ToString::to_string).collect();
            entries.push(Entry { keys, ..Entry::unit(troops.kind, &leader, troops.title) });
        }
        if position.defends {
            entries.push(home(position, general));
        }
        let element = |entry: Entry| Element { profile: Profile::called(entry.kind), entry, pose: None };
        let name = lot.one(roster.titles).replace("{}", general);
        Self { name, aims: roster.aims, elements: entries.into_iter().map(element).collect() }
    }

    /// A town's denizens are at home even if the army is left to deploy.
    pub(super) fn into_force(self, is_pitched: bool) -> Force {
        let entry = |Element { mut entry, profile, pose }| {
            if let Some(pose) = pose.filter(|_| is_pitched || profile.troops == profile::Troops::Denizens) {
                entry.keys.push(format!("at = [{}, {}], facing = {}", pose.at()[0], pose.at()[1], pose.degrees()));
            }
            entry
        };
        let mut leaders: Vec<_> = self.elements.into_iter().map(entry).collect();
        let units = leaders.split_off(1);
        Force { name: self.name, aims: self.aims, leaders, units }
    }
}

/// C6: the defender has a camp unless he has a town.
fn home(position: &Position, general: &str) -> Entry {
    let town = position.survey.plots.iter().find(|plot| plot.land == Land::Town).and_then(|plot| plot.name.as_ref());
    let (kind, name) = match town {
        Some(town) => ("denizens", format!("People of {town}")),
        None => ("camp", format!("{general}'s Camp")),
    };
    Entry { id: kind.into(), name, kind, keys: Vec::new(), at: None }
}

/// Exactly so many points. A kind is the likelier the more places it has left.
fn spend(lot: &mut Lot, roster: &[&'static Troops], points: u16) -> Vec<&'static Troops> {
    let cost = |troops: &Troops| u16::from(Profile::called(troops.kind).points);
    let limits = |troops: &Troops| troops.number.map(|number| number * points / STANDARD);
    loop {
        let mut army: Vec<_> = roster.iter().map(|&troops| (troops, limits(troops)[0])).collect();
        let mut left = points - army.iter().map(|&(troops, number)| cost(troops) * number).sum::<u16>();
        loop {
            let open = army.iter().enumerate().filter(|(_, (troops, _))| cost(troops) <= left);
            let places = open.map(|(index, &(troops, number))| (index, (limits(troops)[1] - number) as u8));
            let Some(index) = lot.by_share(places) else { break };
            army[index].1 += 1;
            left -= cost(army[index].0);
        }
        if left == 0 {
            return army.into_iter().flat_map(|(troops, number)| std::iter::repeat_n(troops, number.into())).collect();
        }
    }
}
