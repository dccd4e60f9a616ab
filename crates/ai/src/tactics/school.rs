//! The veteran's doctrines: one for each style of game, told apart by what the rule set reports.

use std::sync::{Arc, LazyLock};

use sandtable_rules::{Battle, Side};
use serde::Deserialize;

use super::doctrine::Doctrine;
use super::free;

pub(crate) const VETERAN: &str = include_str!("veteran.toml");

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct School {
    orders: Doctrine,
    brigades: Doctrine,
    activations: Doctrine,
    lines: Doctrine,
    firefights: Doctrine,
    defences: Doctrine,
    elements: free::Doctrine,
    skirmishes: free::Doctrine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// There are only so many orders in a turn.
    Orders,
    /// The same, and units have flanks.
    Brigades,
    /// A failed roll ends the turn.
    Activations,
    /// Every unit acts, and has flanks.
    Lines,
    /// Every unit acts, and fights all round.
    Firefights,
    /// The same, for a side that begins among the prizes and has only to keep them.
    Defences,
    /// Orders, on a free table.
    Elements,
    /// Activations, on a free table.
    Skirmishes,
}

impl Style {
    pub(crate) fn of(battle: &Battle, side: Side) -> Self {
        let (counsel, scenario) = (battle.counsel(), battle.scenario());
        let (is_free, is_at_liberty) = (scenario.table.size().is_some(), counsel.orders_left() == u16::MAX);
        match (counsel.failure_ends_the_turn(), counsel.units_have_flanks()) {
            (true, _) if is_free => Self::Skirmishes,
            _ if is_free => Self::Elements,
            (true, _) => Self::Activations,
            (_, true) if is_at_liberty => Self::Lines,
            _ if is_at_liberty && counsel.defender() == Some(side) => Self::Defences,
            _ if is_at_liberty => Self::Firefights,
            (_, true) => Self::Brigades,
            _ => Self::Orders,
        }
    }

    /// Its table in `veteran.toml`.
    pub(crate) fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl School {
    pub(crate) fn veteran() -> Arc<Self> {
        static SCHOOL: LazyLock<Arc<School>> =
            LazyLock::new(|| Arc::new(toml::from_str(VETERAN).expect("every test of the veteran reads it")));
        Arc::clone(&SCHOOL)
    }

    pub(super) fn on_a_free_table(&self, battle: &Battle) -> &free::Doctrine {
        if battle.counsel().failure_ends_the_turn() { &self.skirmishes } else { &self.elements }
    }

    pub(super) fn on_a_grid(&self, battle: &Battle, side: Side) -> &Doctrine {
        match Style::of(battle, side) {
            Style::Orders | Style::Elements => &self.orders,
            Style::Brigades => &self.brigades,
            Style::Activations | Style::Skirmishes => &self.activations,
            Style::Lines => &self.lines,
            Style::Firefights => &self.firefights,
            Style::Defences => &self.defences,
        }
    }
}
