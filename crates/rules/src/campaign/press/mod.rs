//! The press campaign: a few battles, and what the newspapers make of them.

mod account;
mod calendar;
mod colours;
mod forces;
mod gazette;
mod read;
mod staging;

pub use account::{Account, Item, Stake};
pub use colours::{Colours, Honour};
pub use gazette::{Column, Engraving, FrontPage};
pub(super) use read::{KEYS, read};

use super::chapter::Situation;
use super::fortune::Use;
use super::war::ahead;
use super::{Ending, Objection, Occasion, Step, War};
use crate::scenario::Traits;
use crate::words::{capitalised, spelt_out};
use crate::{BySide, Side};

/// The terms of a press campaign.
#[derive(Debug)]
#[non_exhaustive]
pub struct Press {
    /// How many are fought, unless a country sues for peace.
    pub battles: u16,
    /// At the start.
    pub opinion: BySide<u8>,
    calendar: calendar::Calendar,
    sizes: forces::Sizes,
    nations: BySide<Nation>,
}

#[derive(Debug)]
struct Nation {
    /// "Ustorian".
    adjective: String,
    newspaper: String,
    slant: Slant,
    /// The senior first.
    commanders: Vec<Commander>,
    regiments: Vec<Regiment>,
}

/// What a newspaper makes of its own government.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slant {
    Loyal,
    Critical,
}

#[derive(Debug)]
struct Commander {
    id: String,
    name: String,
    traits: Traits,
    line: usize,
}

#[derive(Debug)]
struct Regiment {
    /// Its id in every battle.
    id: String,
    name: String,
    kind: &'static str,
    traits: Traits,
    line: usize,
}

impl War {
    /// P1: public opinion at the start and after each battle. Empty in a supply campaign.
    pub fn opinion(&self) -> Vec<BySide<u8>> {
        let after = self.history.iter().filter_map(|chapter| match chapter.after {
            Situation::Opinion(opinion) => Some(opinion),
            Situation::Front(_) => None,
        });
        self.campaign.press().map(|press| press.opinion).into_iter().chain(after).collect()
    }
}

impl Press {
    pub(super) fn next_step(&self, war: &War) -> Result<Step, Objection> {
        if let Some(ending) = self.ending(war) {
            return Ok(Step::Over(ending));
        }
        let (occasion, why) = occasion(war);
        self.stage(war, occasion, why).map(Step::Battle)
    }

    fn opinion_now(&self, war: &War) -> BySide<u8> {
        war.opinion().pop().unwrap_or(self.opinion)
    }

    /// P1: after the last battle, or as soon as a country is at 0.
    fn ending(&self, war: &War) -> Option<Ending> {
        let (opinion, battles) = (self.opinion_now(war), spelt_out(war.history.len(), "battle"));
        let has_collapsed = opinion.0.contains(&0);
        let winner = ahead(&opinion);
        let reason = match winner {
            _ if !has_collapsed && war.history.len() < self.battles.into() => return None,
            Some(side) if has_collapsed => {
                let (victor, loser) = (war.called(side), war.called(side.enemy()));
                format!("with no support left at home, {loser} sued for peace, and {victor} won the war.")
            }
            None if has_collapsed => "with no support left at home, both sides sued for peace: a draw.".into(),
            Some(side) => {
                let (victor, own, other) = (war.called(side), opinion[side], opinion[side.enemy()]);
                format!("after {battles} {victor} won the war, by {own}% to {other}%.")
            }
            None => format!("after {battles} the war was drawn, at {}% each.", opinion[Side::First]),
        };
        Some(Ending { winner, reason: capitalised(&reason), rule: "P1".into() })
    }
}

/// P2: the kind of the next battle, and why.
fn occasion(war: &War) -> (Occasion, String) {
    let Some((last, result)) = war.battles().next_back() else {
        return (Occasion::Small, "A war opens with a small engagement.".into());
    };
    if let (Occasion::Pitched, Some(winner)) = (last.occasion, result.winner) {
        let (loser, place) = (war.called(winner.enemy()), &last.place);
        let why = format!("{loser} lost the pitched battle at {place}, and must cover the retreat.");
        return (Occasion::Rearguard(winner.enemy()), capitalised(&why));
    }
    match war.fortune().lot(Use::Occasion).between(1, 6) {
        roll @ 1..=3 => (Occasion::Pitched, format!("The die showed {roll}, and 1 to 3 is a pitched battle.")),
        roll => (Occasion::Small, format!("The die showed {roll}, and 4 to 6 is a small engagement.")),
    }
}
