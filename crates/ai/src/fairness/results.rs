//! Who won a series of games, and what that says of the scenario.

use sandtable_rules::{BySide, Scenario, Side};
use serde::Serialize;

use super::Rate;
use super::upshot::{Upshot, mean};

/// The most of the decided games that a side wins in a fair battle.
const FAIR: f64 = 0.6;
/// The least that it wins in a lopsided one.
const LOPSIDED: f64 = 0.75;

/// How a series of games between recruits ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Results {
    pub games: u32,
    /// They are the games that [`simulate`](crate::simulate) plays with this seed.
    pub seed: u64,
    /// Of all the games.
    pub wins: BySide<Rate>,
    pub draws: Rate,
    /// Each side's wins, of the games that were not drawn. Fairness is judged by this.
    pub decided: BySide<Rate>,
    /// Games that reached the turn limit, whoever won them.
    pub timeouts: Rate,
    pub mean_turns: f64,
    pub mean_units_lost: BySide<f64>,
}

impl Results {
    pub(super) fn of(upshots: &[Upshot], seed: u64) -> Self {
        let won_by = |winner| upshots.iter().filter(|upshot| upshot.winner == winner).count();
        let (games, draws) = (upshots.len(), won_by(None));
        Self {
            games: games as u32,
            seed,
            wins: BySide::from_fn(|side| Rate::of(won_by(Some(side)), games)),
            draws: Rate::of(draws, games),
            decided: BySide::from_fn(|side| Rate::of(won_by(Some(side)), games - draws)),
            timeouts: Rate::of(upshots.iter().filter(|upshot| upshot.at_limit).count(), games),
            mean_turns: mean(upshots.iter().map(|upshot| upshot.turns.into())),
            mean_units_lost: BySide::from_fn(|side| mean(upshots.iter().map(|upshot| upshot.units_lost[side].into()))),
        }
    }

    /// The decided games were split 60 to 40, or closer.
    pub fn is_even(&self) -> bool {
        self.lead().count > 0 && self.lead().share <= FAIR
    }

    /// The side that won more than chance explains, however slightly.
    pub fn favoured(&self) -> Option<Side> {
        Some(self.leader()).filter(|_| self.lead().low > 0.5)
    }

    /// More games might show it to be even.
    pub(super) fn may_be_even(&self) -> bool {
        self.lead().low <= FAIR
    }

    /// The side with more wins, or the first.
    pub(super) fn leader(&self) -> Side {
        if self.wins[Side::Second].count > self.wins[Side::First].count { Side::Second } else { Side::First }
    }

    /// From 0 if the wins are equal, to 0.5 if one side has them all or there are none.
    pub(super) fn tilt(&self) -> f64 {
        (self.lead().share - 0.5).abs()
    }

    /// It claims no more than the margin of error allows.
    pub(super) fn verdict(&self, scenario: &Scenario) -> String {
        let (lead, leader) = (self.lead(), &scenario.sides[self.leader()].name);
        let share = (100.0 * lead.share).round();
        let of = if self.draws.share >= 0.05 { " in the games that were not drawn" } else { "" };
        let split = format!("{share} to {}{of}", 100.0 - share);
        match (self.is_even(), self.favoured()) {
            _ if lead.count == 0 => "Neither side won a single game.".into(),
            (true, None) if lead.high <= FAIR => format!("It is fair: the wins are split {split}."),
            (true, None) => format!("It looks fair, at {split}, but it would take more games to be sure."),
            (true, Some(_)) => format!("It is fair enough, with a slight edge to {leader}: {split}."),
            (false, None) => format!("It may favour {leader}, at {split}, but these are too few games to tell."),
            (false, Some(_)) if lead.share < LOPSIDED => format!("It favours {leader}, by {split}."),
            (false, Some(_)) => format!("It is lopsided in favour of {leader}, by {split}."),
        }
    }

    fn lead(&self) -> Rate {
        self.decided[self.leader()]
    }
}

#[cfg(test)]
mod tests {
    use sandtable_rules::Shipped;

    use super::*;

    #[test]
    fn the_verdict_claims_no_more_than_the_games_show() {
        let scenario = Shipped::find("fort-patience").unwrap().scenario();
        for (first, second, drawn, verdict) in [
            (255, 245, 0, "It is fair: the wins are split 51 to 49."),
            (11, 9, 0, "It looks fair, at 55 to 45, but it would take more games to be sure."),
            (200, 300, 0, "It is fair enough, with a slight edge to Korvash League: 60 to 40."),
            (7, 3, 0, "It may favour Garrison, at 70 to 30, but these are too few games to tell."),
            (140, 60, 300, "It favours Garrison, by 70 to 30 in the games that were not drawn."),
            (50, 450, 1, "It is lopsided in favour of Korvash League, by 90 to 10."),
            (0, 0, 9, "Neither side won a single game."),
        ] {
            let upshot = |winner| Upshot { winner, turns: 1, at_limit: false, units_lost: BySide::default() };
            let games = [(Some(Side::First), first), (Some(Side::Second), second), (None, drawn)];
            let upshots = games.map(|(winner, count)| vec![upshot(winner); count]).concat();
            assert_eq!(Results::of(&upshots, 0).verdict(&scenario), verdict);
        }
    }
}
