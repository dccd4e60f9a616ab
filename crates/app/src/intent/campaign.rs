//! What the player can ask of the campaign that is open.

use sandtable_rules::Cell;
use sandtable_rules::internal::{BattleResult, Order, Picks};

use super::{Desk, Intent};
use crate::headquarters::Page;

#[derive(Clone, Debug)]
pub enum Command {
    Turn(Page),
    /// Shows the war as it was after so many chapters.
    LookBack(usize),
    Target(Option<Cell>),
    Order(Order),
    Pick(Picks),
    Muster,
    /// Opens the next battle on the screen, or goes on with it.
    Fight,
    /// Leaves it to the computer.
    Resolve,
    StopResolving,
    Record(BattleResult),
    /// Closes the battle on the screen. If it is over, its result counts.
    Return,
    /// Forgets how far the battle has got.
    StartAgain,
    TakeBack,
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Desk<'_, '_> {
    pub(super) fn command(&mut self, command: Command) {
        let Some(headquarters) = &mut self.headquarters else { return };
        match command {
            Command::Turn(page) => headquarters.page = page,
            Command::LookBack(chapters) => headquarters.look_back(chapters),
            Command::Target(square) => (headquarters.target, headquarters.objection) = (square, None),
            Command::Order(order) => {
                headquarters.is_pressing_on = order != Order::Pass;
                headquarters.change(|war| war.order(order));
            }
            Command::Pick(picks) => (headquarters.picks, headquarters.objection) = (Some(picks), None),
            Command::Muster => {
                if let Some(picks) = headquarters.picks.clone() {
                    headquarters.is_pressing_on = true;
                    headquarters.change(|war| war.muster(&picks));
                }
            }
            Command::Fight => {
                headquarters.stop_resolving();
                if let Some(game) = headquarters.war().fight() {
                    self.take_the_field(game);
                }
            }
            Command::Resolve => headquarters.resolve(),
            Command::StopResolving => headquarters.stop_resolving(),
            Command::Record(result) => headquarters.change(|war| war.record(result)),
            Command::Return => {
                let Some(game) = self.session.as_ref().map(|session| session.game()) else { return };
                headquarters.keep(game);
                headquarters.change(|war| if game.battle().outcome().is_some() { war.conclude(game) } else { Ok(()) });
                self.leave_the_field();
            }
            Command::StartAgain => headquarters.change(|war| {
                war.abandon();
                Ok(())
            }),
            Command::TakeBack => {
                let mut taken = None;
                headquarters.change(|war| {
                    taken = war.take_back();
                    Ok(())
                });
                (headquarters.page, headquarters.taken_back) = (Page::Battle, taken);
            }
        }
        self.autosave_or_warn();
    }
}
