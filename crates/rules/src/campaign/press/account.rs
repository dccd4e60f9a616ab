//! P3 and P4: what a battle does to public opinion.

use super::Press;
use crate::campaign::fortune::Use;
use crate::words::spelt_out;
use crate::{BattleResult, BySide, Deed, DeedKind, Game, Loss, Side, War};

/// What a deed gains, and what a unit that is not saved costs.
const POINTS: i16 = 5;
const SAVE: u8 = 4;

/// One country's reckoning after a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    pub before: u8,
    /// The losses, then the deeds. They add up to the change, unless that would have passed 0 or 100.
    pub items: Vec<Item>,
    pub after: u8,
}

/// One line of an account.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    pub text: String,
    /// The saving roll, if it is a loss.
    pub roll: Option<u8>,
    pub points: i16,
    pub rule: &'static str,
}

/// What a battle in progress has put at stake for one country.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stake {
    /// Before the battle.
    pub opinion: u8,
    /// Units, each of which will need a saving roll.
    pub lost: u16,
    /// Deeds that nothing can undo.
    pub won: Vec<Deed>,
    /// Defences that will count if they are held to the end. A finished battle has them in `won`.
    pub holding: Vec<Deed>,
    /// Opinion if every unit lost so far is saved and every defence is held.
    pub best: u8,
    /// Opinion if none is.
    pub worst: u8,
}

impl Loss {
    /// P3: whether its saving roll has been made and passed.
    pub fn is_saved(&self) -> bool {
        self.roll.is_some_and(|roll| roll >= SAVE)
    }
}

/// P1: opinion stays within 0 to 100.
fn swayed(opinion: u8, deeds: usize, unsaved: usize) -> u8 {
    (i64::from(opinion) + i64::from(POINTS) * (deeds as i64 - unsaved as i64)).clamp(0, 100) as u8
}

impl Press {
    pub(in crate::campaign) fn terms(&self) -> Vec<(String, &'static str)> {
        let battles = spelt_out(self.battles.into(), "battle");
        vec![
            (format!("Have more of the public behind you after {battles}. At 0% a country sues for peace."), "P1"),
            (format!("Each unit lost costs {POINTS} points, unless a die saves it on {SAVE} or more."), "P3"),
            (format!("Taking a position, defending one to the end, or riding down a unit gains {POINTS}."), "P4"),
        ]
    }

    /// Makes the saving rolls that have not been made, and gives the new opinion.
    pub(in crate::campaign) fn reckon(&self, war: &War, result: &mut BattleResult) -> BySide<u8> {
        let before = self.opinion_now(war);
        BySide::from_fn(|side| {
            let mut dice = war.fortune().lot(Use::Saves(side));
            for loss in result.losses.iter_mut().filter(|loss| loss.side == side) {
                loss.roll = loss.roll.or(Some(dice.between(1, 6)));
            }
            let unsaved = result.losses_of(side).filter(|loss| !loss.is_saved());
            swayed(before[side], result.deeds_of(side).count(), unsaved.count())
        })
    }
}

impl War {
    /// A country's account for a chapter of a press campaign.
    pub fn account(&self, chapter: usize, side: Side) -> Option<Account> {
        let ((fixture, result), opinion) = (self.history.get(chapter)?.battle()?, self.opinion());
        let losses = result.losses_of(side).map(|loss| {
            let name = loss.unit.map_or("A unit", |unit| &fixture.scenario.piece(unit).name);
            let (fate, points) = match loss.is_saved() {
                true => (format!("but saved on {SAVE} or more: it rallied, and costs no support"), 0),
                false => (format!("and not saved: it needed {SAVE} or more to rally"), -POINTS),
            };
            Item { text: format!("{name} lost, {fate}"), roll: loss.roll, points, rule: "P3" }
        });
        let deed = |deed: &Deed| Item { text: deed.text(&fixture.scenario), roll: None, points: POINTS, rule: "P4" };
        Some(Account {
            before: opinion.get(chapter)?[side],
            items: losses.chain(result.deeds_of(side).map(deed)).collect(),
            after: opinion.get(chapter + 1)?[side],
        })
    }

    /// What a game of a press campaign's next battle has put at stake so far. It reads the game's whole record.
    pub fn stakes(&self, game: &Game) -> Option<BySide<Stake>> {
        let (opinion, result) = (self.opinion().pop()?, BattleResult::of(game));
        let is_won = |deed: &Deed| deed.kind != DeedKind::Valiant || game.battle().outcome().is_some();
        Some(BySide::from_fn(|side| {
            let (won, holding): (Vec<_>, Vec<_>) = result.deeds_of(side).cloned().partition(is_won);
            let (opinion, lost) = (opinion[side], result.losses_of(side).count());
            let (best, worst) = (swayed(opinion, won.len() + holding.len(), 0), swayed(opinion, won.len(), lost));
            Stake { opinion, lost: lost as u16, won, holding, best, worst }
        }))
    }
}
