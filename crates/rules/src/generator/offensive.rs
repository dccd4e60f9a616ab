//! Staging one attack of a supply campaign (W3).

use crate::{BySide, Edge, Side};

/// W1: what a square of the campaign's map is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landscape {
    Clear,
    Woods,
    Town,
    River,
    TownOnRiver,
}

/// W3: how hard an attack is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effort {
    Limited,
    AllOut,
}

/// One attack, as the campaign describes it to a rule set.
pub(crate) struct Assault {
    /// For every die and lot. The same seed must give the same table, whatever is picked afterwards.
    pub(crate) seed: u64,
    pub(crate) landscape: Landscape,
    /// The square's name, for the title and for the square's own town, wood or bridge.
    pub(crate) place: String,
    pub(crate) effort: Effort,
    pub(crate) attacker: Side,
    /// The sides' names. The scenario has them in this order, whichever attacks.
    pub(crate) names: BySide<String>,
    /// The campaign's `[options]`, to read and to write out again with `lines`.
    pub(crate) options: crate::scenario::Traits,
    /// The first paragraph of the briefing.
    pub(crate) preamble: String,
}

/// W4 and W5: one side's dice.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Levy {
    /// The average dice, as they read.
    pub size_dice: Vec<u8>,
    /// A D6 for each unit. There are as many more of these than `size_dice` add up to as the rules add.
    pub unit_dice: Vec<u8>,
}

/// A type that a side may pick for a die.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Requisition {
    /// Its `type`.
    pub kind: &'static str,
    /// The name of its silhouette.
    pub look: &'static str,
    /// As on its [`Card`](crate::Card).
    pub figures: Vec<(&'static str, String)>,
    /// The lowest die that buys it.
    pub roll: u8,
    /// How many of it a force may have, if there is a limit.
    pub most: Option<u8>,
}

/// The functions by which a rule set stages a supply campaign's attacks. Each depends on its arguments alone, and the
/// campaign checks a player's picks against `catalogue` before it calls `write`.
#[derive(Clone, Copy)]
pub(crate) struct Offensive {
    /// W4 and W5: rolls for a side's force.
    pub(crate) levy: fn(&Assault, Side) -> Levy,
    /// W5: every type that is open to a side in this attack. Some type has a roll of 1 and no limit.
    pub(crate) catalogue: fn(&Assault, Side) -> Vec<Requisition>,
    /// A sensible type for each of a side's unit dice, in the order of the dice.
    pub(crate) pick: fn(&Assault, Side, &Levy) -> Vec<&'static str>,
    /// W7: the edge that suits the defender best.
    pub(crate) edge: fn(&Assault) -> Edge,
    /// The scenario's text, from W6's table, each side's types and the defender's edge. It is also called with the
    /// automatic picks, to show the players the table.
    pub(crate) write: fn(&Assault, &BySide<Vec<&'static str>>, Edge) -> String,
}
