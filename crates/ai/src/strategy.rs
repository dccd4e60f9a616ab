//! Spending a supply campaign's supplies (W3).

use std::collections::BTreeMap;

use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Effort, Episode, Front, Landscape, Map, Order, War};
use sandtable_rules::{Cell, Side};

use crate::Level;

/// A square, against winning the campaign. It keeps a side fighting well when the result is all but settled.
const SQUARE: f32 = 0.01;
/// For each side that an attacked square shares with the attacker's own, so that the front stays in one piece.
const TIDINESS: f32 = 0.000_1;
/// Limited attacks that are weighed one by one. Supplies beyond them count as the squares that they would take.
const HORIZON: u32 = 20;

/// How often a recruit's attack on a recruit succeeds. `docs/benchmarks.md` has the measurements.
fn odds(landscape: Landscape, effort: Effort) -> f32 {
    let [limited, all_out] = match landscape {
        Landscape::Clear => [0.72, 0.86],
        Landscape::Woods => [0.61, 0.86],
        Landscape::Town => [0.6, 0.77],
        Landscape::River => [0.82, 0.89],
        _ => [0.75, 0.88],
    };
    if effort == Effort::Limited { limited } else { all_out }
}

pub(crate) fn order(war: &War, side: Side, level: Level, whim: &mut Pcg32) -> Order {
    let mut orders = war.orders();
    let best = match (level, war.campaign().map().zip(war.front())) {
        (level, Some((map, front))) if level != Level::Random => {
            // Equal orders fall differently from war to war.
            orders.shuffle(whim);
            let enemy_passed = war.history().last().is_some_and(|last| matches!(last.episode, Episode::Pass(_)));
            best_order(&orders, map, &front, side, enemy_passed)
        }
        _ => orders.choose(whim).copied(),
    };
    best.unwrap_or(Order::Pass)
}

/// A failed attack costs nothing but supplies, so it passes only to end a campaign that it has won.
fn best_order(orders: &[Order], map: &Map, front: &Front, side: Side, enemy_passed: bool) -> Option<Order> {
    let lead = front.squares(side) as i32 - front.squares(side.enemy()) as i32;
    if lead > 0 && (enemy_passed || front.supplies[side.enemy()] < Effort::Limited.cost()) {
        return Some(Order::Pass);
    }
    let held_beside = |cell: Cell, side: Side| {
        map.table.neighbours(cell).iter().filter(|&&near| front.holder(near) == Some(side)).count()
    };
    let usual_odds = |side: Side, effort: Effort| {
        let enemy = map.squares.iter().filter(|square| front.holder(square.cell) == Some(side.enemy()));
        let targets = enemy.filter(|square| held_beside(square.cell, side) > 0);
        targets.map(|square| odds(square.landscape, effort)).fold(0.0, f32::max)
    };
    let sides = [side, side.enemy()];
    let odds_of = sides.map(|side| Effort::ALL.map(|effort| usual_odds(side, effort)));
    let funds = sides.map(|side| front.supplies[side] / Effort::Limited.cost());
    let beyond = |own: usize| funds[own].saturating_sub(HORIZON) as f32 * odds_of[own][0];
    let lead = lead + 2 * (beyond(0) - beyond(1)).round() as i32;
    let ledger = Ledger { mover: 0, lead, funds: funds.map(|funds| funds.min(HORIZON)) };

    let mut forecast = Forecast { odds: odds_of, known: BTreeMap::new() };
    let weighed = orders.iter().filter_map(|&order| {
        let Order::Attack(cell, effort) = order else { return None };
        let worth = forecast.attack(ledger, effort, odds(map.square(cell)?.landscape, effort))?;
        Some((worth + TIDINESS * held_beside(cell, side) as f32, order))
    });
    weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, order)| order)
}

/// A campaign without its map, as the side whose turn it is sees it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ledger {
    /// 0 for the side that is choosing its order, and 1 for the other.
    mover: usize,
    /// Its squares less the enemy's.
    lead: i32,
    /// The limited attacks that it, and then the enemy, can pay for.
    funds: [u32; 2],
}

impl Ledger {
    fn handed_over(self) -> Self {
        Self { mover: 1 - self.mover, lead: -self.lead, funds: [self.funds[1], self.funds[0]] }
    }
}

/// Plays out the rest of a campaign, supposing that each side's targets stay as good as they are.
struct Forecast {
    /// For each mover and effort.
    odds: [[f32; 2]; 2],
    known: BTreeMap<Ledger, f32>,
}

impl Forecast {
    /// To the mover: from about -1 for a certain defeat to about 1 for a certain victory.
    fn worth(&mut self, ledger: Ledger) -> f32 {
        if ledger.funds == [0, 0] {
            return ledger.lead.signum() as f32 + SQUARE * ledger.lead as f32;
        }
        if let Some(&worth) = self.known.get(&ledger) {
            return worth;
        }
        let efforts = Effort::ALL.into_iter().zip(self.odds[ledger.mover]);
        let best = efforts.filter_map(|(effort, odds)| self.attack(ledger, effort, odds)).reduce(f32::max);
        let worth = best.unwrap_or_else(|| -self.worth(ledger.handed_over()));
        self.known.insert(ledger, worth);
        worth
    }

    /// None if the mover cannot pay for it.
    fn attack(&mut self, ledger: Ledger, effort: Effort, odds: f32) -> Option<f32> {
        let funds = [ledger.funds[0].checked_sub(effort.cost() / Effort::Limited.cost())?, ledger.funds[1]];
        let mut after = |lead| -self.worth(Ledger { lead, funds, ..ledger }.handed_over());
        Some(odds * after(ledger.lead + 2) + (1.0 - odds) * after(ledger.lead))
    }
}
