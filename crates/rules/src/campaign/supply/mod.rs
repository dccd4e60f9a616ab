//! The supply campaign: attacks on a map, for as long as the supplies last.

mod call_up;
mod map;

use serde::{Deserialize, Serialize};

pub(super) use call_up::Preparation;
pub use call_up::{CallUp, Pick, Picks};
pub(super) use map::{KEYS, read};
pub use map::{Map, Square};

use super::chapter::Situation;
use super::war::ahead;
use super::{BattleResult, Ending, Episode, Fixture, Objection, Occasion, Step, War, insist};
use crate::words::{capitalised, counted};
use crate::{BySide, Cell, Effort, Side};

/// W2: tonnes for each square that a side does not hold.
const ALLOWANCE: u32 = 200;

/// W3: what a side does in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    Attack(Cell, Effort),
    Pass,
}

/// An attack that has been ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attack {
    pub attacker: Side,
    pub square: Cell,
    pub effort: Effort,
}

/// Who holds what, and what each side has left to spend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Front {
    /// In tonnes.
    pub supplies: BySide<u32>,
    /// Each side's squares, in order.
    held: BySide<Vec<Cell>>,
}

impl Effort {
    pub const ALL: [Self; 2] = [Self::Limited, Self::AllOut];

    /// W3: in tonnes.
    pub const fn cost(self) -> u32 {
        match self {
            Self::Limited => 200,
            Self::AllOut => 400,
        }
    }

    pub(super) const fn with_article(self) -> &'static str {
        match self {
            Self::Limited => "a limited attack",
            Self::AllOut => "an all-out attack",
        }
    }
}

pub(super) fn terms() -> Vec<(String, &'static str)> {
    let [limited, all_out] = Effort::ALL.map(|effort| tonnes(effort.cost()));
    vec![
        ("Hold more squares of the map when both sides pass, or neither can pay for an attack.".into(), "W3"),
        (format!("Each side starts with {} for every square that it does not hold.", tonnes(ALLOWANCE)), "W2"),
        (format!("A limited attack costs {limited}. An all-out attack costs {all_out}, and brings more units."), "W4"),
    ]
}

/// "3,600 tonnes".
pub(super) fn tonnes(supplies: u32) -> String {
    match supplies {
        0..1000 => format!("{supplies} tonnes"),
        _ => format!("{},{:03} tonnes", supplies / 1000, supplies % 1000),
    }
}

impl Front {
    /// None off the map.
    pub fn holder(&self, square: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.held[side].contains(&square))
    }

    /// How many a side holds.
    pub fn squares(&self, side: Side) -> usize {
        self.held[side].len()
    }

    /// W2.
    fn opening(mut held: BySide<Vec<Cell>>) -> Self {
        held.0.iter_mut().for_each(|squares| squares.sort());
        Self { supplies: BySide::from_fn(|side| ALLOWANCE * held[side.enemy()].len() as u32), held }
    }

    /// W3: the attack is paid for, and takes its square if it was won.
    pub(super) fn after(mut self, fixture: &Fixture, result: &BattleResult) -> Self {
        let Occasion::Attack(attack @ Attack { attacker, square, .. }) = fixture.occasion else { return self };
        self.pay_for(attack);
        if result.winner == Some(attacker) && self.holder(square) != Some(attacker) {
            self.held[attacker.enemy()].retain(|&other| other != square);
            self.held[attacker].push(square);
            self.held[attacker].sort();
        }
        self
    }

    pub(super) fn fits(&self, map: &Map) -> bool {
        self.squares(Side::First) + self.squares(Side::Second) == map.squares.len()
            && map.squares.iter().all(|square| self.holder(square.cell).is_some())
    }

    fn pay_for(&mut self, attack: Attack) {
        self.supplies[attack.attacker] = self.supplies[attack.attacker].saturating_sub(attack.effort.cost());
    }
}

impl Map {
    /// After the last chapter.
    pub(super) fn front(&self, war: &War) -> Front {
        war.front_after(war.history.len()).unwrap_or_else(|| self.opening.clone())
    }

    /// W3: the sides take turns, and one that cannot attack passes without being asked.
    pub(super) fn next_step(&self, war: &War) -> Step {
        let front = self.front(war);
        let can_attack = |side| self.attacks(&front, side).next().is_some();
        let mut latest = war.history.iter().rev().map(|chapter| match &chapter.episode {
            Episode::Battle { fixture: Fixture { occasion: Occasion::Attack(attack), .. }, .. } => (attack.attacker, 0),
            Episode::Battle { .. } => (self.first, 0),
            Episode::Pass(side) => (*side, 1),
        });
        let (last, passes) = latest.next().unwrap_or((self.first.enemy(), 0));
        let passes = if passes > 0 { passes + latest.next().map_or(0, |(_, passes)| passes) } else { 0 };
        let in_turn = [last.enemy(), last];
        if let Some(&side) = in_turn[..2 - passes].iter().find(|&&side| can_attack(side)) {
            return Step::Order(side);
        }

        let cause = if passes > 0 { "both sides passed in turn" } else { "neither side could attack again" };
        let squares = BySide::from_fn(|side| front.squares(side));
        let winner = ahead(&squares);
        let verdict = match winner {
            Some(side) => {
                let (own, other) = (counted(squares[side], "square"), squares[side.enemy()]);
                format!("{} won the campaign, by {own} to {other}", war.called(side))
            }
            None => format!("the campaign was drawn, at {} each", counted(squares[Side::First], "square")),
        };
        Step::Over(Ending { winner, reason: capitalised(&format!("{cause}, and {verdict}.")), rule: "W3".into() })
    }

    fn attacks(&self, front: &Front, attacker: Side) -> impl Iterator<Item = Attack> {
        let all = self
            .squares
            .iter()
            .flat_map(move |square| Effort::ALL.map(|effort| Attack { attacker, square: square.cell, effort }));
        all.filter(move |&attack| self.check(front, attack).is_ok())
    }

    /// W3: an enemy square beside one of the attacker's own, and the supplies for it.
    fn check(&self, front: &Front, Attack { attacker, square, effort }: Attack) -> Result<(), Objection> {
        let name = self.table.cell_called(&square.to_string()).map(|cell| self.place(cell));
        let name = name.map_err(|cause| Objection { rule: "W1", reason: cause.replace("table", "map") })?;
        insist(front.holder(square) == Some(attacker.enemy()), "W3", || format!("you already hold {name}"))?;
        let is_beside = self.table.neighbours(square).iter().any(|&near| front.holder(near) == Some(attacker));
        insist(is_beside, "W3", || format!("you hold no square that shares a side with {name}"))?;
        insist(front.supplies[attacker] >= effort.cost(), "W3", || {
            let (cost, left) = (tonnes(effort.cost()), tonnes(front.supplies[attacker]));
            format!("{} costs {cost}, and you have {left}", effort.with_article())
        })
    }
}

impl War {
    /// The map of a supply campaign as it stands, with any attack under way already paid for.
    pub fn front(&self) -> Option<Front> {
        let mut front = self.campaign.map()?.front(self);
        self.attack().into_iter().for_each(|attack| front.pay_for(attack));
        Some(front)
    }

    /// The map after so many chapters: with 0, at the start.
    pub fn front_after(&self, chapters: usize) -> Option<Front> {
        let Some(last) = chapters.checked_sub(1) else { return Some(self.campaign.map()?.opening.clone()) };
        if let Situation::Front(front) = &self.history.get(last)?.after { Some(front.clone()) } else { None }
    }

    /// The attack that is being mustered or fought.
    pub fn attack(&self) -> Option<Attack> {
        match &self.step {
            Step::Muster(call_up) => Some(call_up.attack),
            Step::Battle(Fixture { occasion: Occasion::Attack(attack), .. }) => Some(*attack),
            _ => None,
        }
    }

    /// Every legal order, with the pass last. Empty unless the war waits for one.
    pub fn orders(&self) -> Vec<Order> {
        let (Step::Order(side), Some(map)) = (&self.step, self.campaign.map()) else { return Vec::new() };
        let front = map.front(self);
        let attacks = map.attacks(&front, *side).map(|attack| Order::Attack(attack.square, attack.effort));
        attacks.chain([Order::Pass]).collect()
    }

    /// Gives the order of the side whose turn it is. An attack leads to the two musters, and then to the battle.
    pub fn order(&mut self, order: Order) -> Result<(), Objection> {
        let (&Step::Order(attacker), Some(map)) = (&self.step, self.campaign.map()) else {
            return Err(self.out_of_step());
        };
        let front = map.front(self);
        let Order::Attack(square, effort) = order else {
            return self.write(Episode::Pass(attacker), Situation::Front(front));
        };
        let attack = Attack { attacker, square, effort };
        map.check(&front, attack)?;
        self.step = self.call_up(self.prepare(attack)?)?;
        Ok(())
    }
}
