//! C2: gunboats, transports and trains carry other elements.

use crate::battle::require;
use crate::dice::Umpire;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::profile::paces;
use crate::rulesets::colonial::state::{MOVED, Stage};
use crate::rulesets::colonial::verbs::LOAD;
use crate::table::TOLERANCE;
use crate::{Action, PieceId, Place, Refusal, Target};

/// How far from its carrier an element boards or lands.
pub(in crate::rulesets::colonial) const GANGWAY: f64 = paces(100);

impl Colonial {
    pub(in crate::rulesets::colonial) fn loadings(&self, piece: PieceId) -> impl Iterator<Item = Action> {
        let carriers = self.field.army(self.field.side(piece)).filter(|&other| self.profile(other).is_carrier());
        carriers.map(move |carrier| LOAD.on(piece, carrier)).filter(|&action| self.check_loading(action).is_ok())
    }

    /// While a side deploys, an element that is not yet on the table may be put aboard for nothing.
    pub(in crate::rulesets::colonial) fn check_loading(&self, action: Action) -> Result<(), Refusal> {
        let (Some(piece), Target::Piece(carrier)) = (action.piece(), action.target()) else {
            return Err(Refusal::new("C2", "name an element and its carrier"));
        };
        let are_own = [piece, carrier].into_iter().all(|one| self.field.side(one) == self.field.active);
        require(are_own, "C2", "a side loads its own elements, in its own bound")?;
        require(self.profile(piece).can_board(), "C2", "that cannot be carried")?;
        let has_a_berth = self.field.passengers(carrier).count() < self.profile(carrier).berths.into();
        require(has_a_berth, "C2", "it has no room for another element")?;
        self.check_handling(piece, carrier)?;
        if self.state.stage == Stage::Deploying {
            return require(self.is_to_deploy(piece), "C6", "it is not waiting to be deployed");
        }
        self.check_pips(1)?;
        self.check_leave_to_move(piece)?;
        require(!self.is_engaged(piece), "C10", "an element in contact with an enemy cannot board")?;
        self.check_gangway(carrier, &self.base(piece).ok_or(Refusal::new("C2", "it is not on the table"))?)
    }

    /// What loading and unloading both need.
    pub(super) fn check_handling(&self, piece: PieceId, carrier: PieceId) -> Result<(), Refusal> {
        require(!self.field.has(piece, MOVED), "C8", "it has moved in this bound")?;
        require(self.field.pose(carrier).is_some(), "C2", "the carrier is not on the table")?;
        require(!self.is_engaged(carrier), "C2", "a carrier in contact with an enemy neither loads nor unloads")
    }

    pub(super) fn check_gangway(&self, carrier: PieceId, base: &Base) -> Result<(), Refusal> {
        let is_near = self.base(carrier).is_some_and(|own| own.shape().gap(&base.shape()) <= GANGWAY + TOLERANCE);
        require(is_near, "C2", "an element boards or lands within 100p of its carrier")
    }

    pub(in crate::rulesets::colonial) fn load(&mut self, piece: PieceId, carrier: PieceId, umpire: &mut Umpire) {
        if self.state.stage != Stage::Deploying {
            self.spend(1);
            self.field.mark(piece, MOVED);
        }
        self.field.place(piece, Place::Aboard(carrier), "C2", umpire);
    }
}
