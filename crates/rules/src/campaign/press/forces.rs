//! Who is sent to a battle.

use super::{Commander, Nation, Regiment};
use crate::generator::{Entry, Force, Lot};
use crate::{Occasion, Role, RuleBook, Side};

/// The most units that a side may bring.
pub(super) const LARGEST: u16 = 30;

/// The units that a side brings to each kind of battle.
#[derive(Debug)]
pub(super) struct Sizes {
    pub(super) small: usize,
    pub(super) pitched: usize,
    pub(super) rearguard: usize,
    pub(super) pursuit: usize,
}

impl Sizes {
    pub(super) fn of(&self, occasion: Occasion, side: Side) -> usize {
        match occasion {
            Occasion::Pitched => self.pitched,
            Occasion::Rearguard(retreating) if retreating == side => self.rearguard,
            Occasion::Rearguard(_) => self.pursuit,
            _ => self.small,
        }
    }

    pub(super) fn largest(&self) -> usize {
        self.small.max(self.pitched).max(self.rearguard).max(self.pursuit)
    }
}

impl Nation {
    /// So many regiments, with each arm in about the share that it has in the whole army. Among regiments that are
    /// alike, those that are `refitting` go last, so that earlier results change the names in a force and nothing else.
    pub(super) fn detach(&self, lot: &mut Lot, size: usize, refitting: &[&str]) -> Vec<&Regiment> {
        let first = |is_like: &dyn Fn(&Regiment) -> bool| self.regiments.iter().position(is_like);
        let arm = |regiment: &Regiment| {
            let is_alike = |other: &Regiment| other.kind == regiment.kind && other.traits == regiment.traits;
            (first(&|other| other.kind == regiment.kind), first(&is_alike))
        };
        let mut army: Vec<_> = self.regiments.iter().collect();
        lot.shuffle(&mut army);
        army.sort_by_cached_key(|regiment| (arm(regiment), refitting.contains(&regiment.id.as_str())));

        // Even steps down the list, from a place that is drawn by lot.
        let start = usize::from(lot.between(0, army.len() as u8 - 1));
        let arms: Vec<_> = (0..size).map(|nth| arm(army[(start + nth * army.len()) / size])).collect();
        let draw = |wanted| army.iter().position(|regiment| arm(regiment) == wanted).map(|place| army.remove(place));
        let mut force: Vec<_> = arms.into_iter().filter_map(draw).collect();
        force.sort_by_key(|regiment| (arm(regiment).0, regiment.line));
        force
    }

    /// The senior commander leads in a pitched battle, and any of them in another.
    pub(super) fn staff(&self, lot: &mut Lot, occasion: Occasion) -> Vec<&Commander> {
        let mut staff: Vec<_> = self.commanders.iter().collect();
        if occasion != Occasion::Pitched {
            lot.shuffle(&mut staff);
        }
        staff
    }
}

/// Commanders take the rule set's types of leader in order, and the rest its last. Without leaders, they stay off the
/// table.
pub(super) fn force(rules: &RuleBook, name: &str, staff: &[&Commander], regiments: &[&Regiment]) -> Force {
    let ranks: Vec<_> = rules.kinds.iter().filter(|kind| kind.role == Role::Leader).map(|kind| kind.word).collect();
    let leader = |(nth, commander): (usize, &&Commander)| {
        let Commander { id, name, traits, .. } = commander;
        let kind = *ranks.get(nth).or(ranks.last())?;
        Some(Entry { id: id.clone(), name: name.clone(), kind, keys: traits.lines(), at: None })
    };
    let unit = |Regiment { id, name, kind, traits, .. }: &Regiment| Entry {
        id: id.clone(),
        name: name.clone(),
        kind,
        keys: traits.lines(),
        at: None,
    };
    Force {
        name: name.into(),
        aims: &[],
        leaders: staff.iter().enumerate().filter_map(leader).collect(),
        units: regiments.iter().copied().map(unit).collect(),
    }
}
