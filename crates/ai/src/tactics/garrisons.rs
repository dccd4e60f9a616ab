//! Which units are sent to hold which prizes.

use std::cell::OnceCell;
use std::sync::Arc;

use sandtable_rules::internal::Post;

use super::holdings::Holding;
use super::mission::{Stance, is_at_home};
use super::routes::Routes;
use super::survey::Survey;

impl Survey<'_> {
    /// For each piece. The pair with the most points for the least marching is settled first, so a unit that is on
    /// the spot keeps its station. A garrison also answers for the empty prizes next to its own.
    pub(super) fn post_garrisons(&self) -> Vec<Option<(usize, OnceCell<Arc<Routes>>)>> {
        let mut stations: Vec<_> = self.scenario.pieces.iter().map(|_| None).collect();
        let wanted = self.holdings.all.iter().enumerate().filter(|(_, holding)| self.is_wanted(holding));
        let mut pairs: Vec<_> = wanted
            .flat_map(|(prize, holding)| {
                self.friends.iter().filter_map(move |unit| Some((self.appeal(unit, holding)?, unit, prize)))
            })
            .collect();
        pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut is_covered = vec![false; self.holdings.all.len()];
        for (_, unit, prize) in pairs {
            if is_covered[prize] || stations[unit.piece.index()].is_some() {
                continue;
            }
            stations[unit.piece.index()] = Some((prize, OnceCell::new()));
            for hold in self.holdings.at(self.holdings.all[prize].prize.cells[0]) {
                let enemy = self.holdings.all[hold.prize].enemy;
                is_covered[hold.prize] |= hold.prize == prize || enemy.inside + enemy.beside == 0;
            }
        }
        stations
    }

    fn is_near_the_end(&self) -> bool {
        f32::from(self.turns_left()) <= self.doctrine.last_turns
    }

    /// Until the last turns, no unit is kept out of the battle to hold ground that nobody disputes.
    fn is_wanted(&self, holding: &Holding) -> bool {
        let is_at_home = is_at_home(self.battle, self.side, holding.prize.cells[0]);
        match self.mission.stance {
            Stance::Attack | Stance::Hold if self.is_near_the_end() => true,
            _ if holding.enemy.inside > 0 || !is_at_home => false,
            Stance::Hold => !holding.is_in_the_rear,
            Stance::Attack => self.counsel.defender().is_none() && !holding.is_quiet,
            _ => false,
        }
    }

    /// None if the unit cannot get there in time, or has better work to do.
    fn appeal(&self, unit: &Post, holding: &Holding) -> Option<f32> {
        let cells = holding.prize.cells.iter().filter(|&&cell| self.counsel.can_stop(unit.piece, cell));
        let gap = cells.map(|&cell| self.distance(unit.cell, cell)).min()?;
        let turns = if gap == 0 { 0.0 } else { f32::from(gap) / f32::from(self.standing(unit.piece).pace) };
        let is_in_time = turns <= f32::from(self.turns_left() + u16::from(holding.prize.is_held_from_beside));
        let is_spare = self.is_near_the_end() || !self.counsel.needs_a_spotter(unit.piece);
        let storming = if holding.enemy.inside > 0 { self.doctrine.storming } else { 0.0 };
        (is_in_time && is_spare).then(|| f32::from(holding.prize.points) / (1.0 + turns + storming))
    }
}
