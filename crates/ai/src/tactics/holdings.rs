//! Who holds the ground that the rules count at the turn limit, and what one unit adds to that.

use sandtable_rules::internal::{Post, Prize};
use sandtable_rules::{Battle, Cell, Side};

use super::doctrine::Doctrine;
use super::weights::THREATENED;

/// A side's units in a prize, and those next to it.
#[derive(Clone, Copy, Default)]
pub(super) struct Presence {
    pub(super) inside: i8,
    pub(super) beside: i8,
}

pub(super) struct Holding {
    pub(super) prize: Prize,
    /// What holding it is worth now. It grows as the limit nears.
    pub(super) stake: f32,
    /// It is in the third of the table nearest the side's edge.
    pub(super) is_in_the_rear: bool,
    /// And no enemy is near it.
    pub(super) is_quiet: bool,
    /// An enemy could be next to it before the prizes are counted.
    is_within_reach: bool,
    own: Presence,
    pub(super) enemy: Presence,
}

/// A prize that a unit in some cell would be in, or next to.
#[derive(Clone, Copy)]
pub(super) struct Hold {
    pub(super) prize: usize,
    is_inside: bool,
}

#[derive(Default)]
pub(super) struct Holdings {
    pub(super) all: Vec<Holding>,
    tenuous: f32,
    columns: usize,
    /// For each cell.
    holds: Vec<Vec<Hold>>,
}

impl Presence {
    fn add(&mut self, hold: Hold, units: i8) {
        let count = if hold.is_inside { &mut self.inside } else { &mut self.beside };
        *count = count.saturating_add(units);
    }

    /// 1 if the prize is this side's, -1 if it is the enemy's, and otherwise 0.
    fn against(self, enemy: Self) -> f32 {
        let is_empty = self.inside == 0 && enemy.inside == 0;
        let [own, other] = [self, enemy].map(|side| if is_empty { side.beside } else { side.inside });
        f32::from(own.signum() - other.signum())
    }
}

impl Holdings {
    pub(super) fn of(battle: &Battle, side: Side, doctrine: &Doctrine, friends: &[Post], enemies: &[Post]) -> Self {
        let (scenario, prizes) = (battle.scenario(), battle.counsel().prizes());
        if prizes.is_empty() {
            return Self::default();
        }
        let turns_after = scenario.turns.saturating_sub(battle.turn());
        let points: f32 = prizes.iter().map(|prize| f32::from(prize.points)).sum();
        let finally = (0..turns_after).fold(doctrine.prizes_at_the_end, |worth, _| worth * doctrine.distant);

        let (table, columns) = (&scenario.table, usize::from(scenario.table.columns()));
        let mut holdings = Self {
            all: Vec::new(),
            tenuous: doctrine.tenuous,
            columns,
            holds: table.cells().map(|_| Vec::new()).collect(),
        };
        for (index, prize) in prizes.into_iter().enumerate() {
            let around = prize.cells.iter().filter(|_| prize.is_held_from_beside).flat_map(|&it| table.neighbours(it));
            for (&cell, is_inside) in prize.cells.iter().map(|cell| (cell, true)).chain(around.map(|it| (it, false))) {
                let cell = holdings.index(cell);
                holdings.holds[cell].push(Hold { prize: index, is_inside });
            }
            let depth = |side| u16::from(table.depth(prize.cells[0], scenario.sides[side].edge));
            let is_in_the_rear = 2 * depth(side) < depth(side.enemy());
            let is_far = |enemy: &Post| table.distance(enemy.cell, prize.cells[0]) > THREATENED;
            let is_quiet = is_in_the_rear && !enemies.is_empty() && enemies.iter().all(is_far);
            let could_come = |enemy: &Post| {
                table.distance(enemy.cell, prize.cells[0]) <= u16::from(battle.counsel().standing(enemy.piece).pace) + 1
            };
            let has_the_last_word = turns_after == 0 && battle.counsel().defender() == Some(side);
            let is_within_reach = doctrine.tenuous > 0.0 && !has_the_last_word && enemies.iter().any(could_come);
            let (share, nobody) = (f32::from(prize.points) / points, Presence::default());
            let stake =
                finally * share + if is_quiet { 0.0 } else { (doctrine.prizes * share).min(doctrine.greatest_prize) };
            holdings.all.push(Holding {
                prize,
                stake,
                is_in_the_rear,
                is_quiet,
                is_within_reach,
                own: nobody,
                enemy: nobody,
            });
        }
        for (post, is_own) in friends.iter().map(|it| (it, true)).chain(enemies.iter().map(|it| (it, false))) {
            for &hold in &holdings.holds[holdings.index(post.cell)] {
                let holding = &mut holdings.all[hold.prize];
                if is_own { &mut holding.own } else { &mut holding.enemy }.add(hold, 1);
            }
        }
        holdings
    }

    pub(super) fn at(&self, cell: Cell) -> &[Hold] {
        self.holds.get(self.index(cell)).map_or(&[], Vec::as_slice)
    }

    /// The stakes of the prizes that are the side's, less those that are the enemy's.
    pub(super) fn balance(&self) -> f32 {
        self.all.iter().map(|holding| holding.stake * holding.own.against(holding.enemy)).sum()
    }

    /// The same in points, as a share of them all.
    pub(super) fn share(&self) -> f32 {
        let points = |holding: &Holding| f32::from(holding.prize.points);
        let held = self.all.iter().map(|holding| points(holding) * holding.own.against(holding.enemy));
        held.sum::<f32>() / self.all.iter().map(points).sum::<f32>()
    }

    /// Of the prizes that a cell is part of, and this share of the empty ones that it is next to.
    pub(super) fn stake_in(&self, cell: Cell, beside: f32) -> f32 {
        let stake = |hold: &Hold| match &self.all[hold.prize] {
            holding if hold.is_inside => holding.stake,
            holding if holding.own.inside + holding.enemy.inside == 0 => beside * holding.stake,
            _ => 0.0,
        };
        self.at(cell).iter().map(stake).sum()
    }

    /// What the side gains by having a unit in a cell, over not having it at all. `from` is where it stands now.
    pub(super) fn claim(&self, from: Option<Cell>, cell: Cell) -> f32 {
        self.claim_by(from, cell, |holding| holding.stake)
    }

    pub(super) fn claim_in_points(&self, from: Option<Cell>, cell: Cell) -> f32 {
        self.claim_by(from, cell, |holding| holding.prize.points.into())
    }

    fn claim_by(&self, from: Option<Cell>, cell: Cell, worth: impl Fn(&Holding) -> f32) -> f32 {
        let given_up = from.map_or(&[][..], |from| self.at(from));
        let gain = |&hold: &Hold| {
            let Holding { mut own, enemy, is_within_reach, .. } = self.all[hold.prize];
            given_up.iter().filter(|other| other.prize == hold.prize).for_each(|&other| own.add(other, -1));
            let held = |own: Presence| {
                let is_tenuous = is_within_reach && own.inside == 0 && own.against(enemy) > 0.0;
                own.against(enemy) - if is_tenuous { self.tenuous } else { 0.0 }
            };
            let without = held(own);
            own.add(hold, 1);
            worth(&self.all[hold.prize]) * (held(own) - without)
        };
        self.at(cell).iter().map(gain).sum()
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * self.columns + usize::from(cell.column())
    }
}
