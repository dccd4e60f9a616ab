//! C7: the defender may hold back a few elements in secret, and place them in one terrain feature.

use serde::{Deserialize, Serialize};

use crate::battle::require;
use crate::dice::Umpire;
use crate::rulesets::colonial::book::AMBUSH;
use crate::rulesets::colonial::contact::Base;
use crate::rulesets::colonial::movement::Board;
use crate::rulesets::colonial::profile::army_size;
use crate::rulesets::colonial::terrain::Lands;
use crate::rulesets::colonial::{Colonial, defender};
use crate::table::Area;
use crate::{PieceId, Place, Refusal, Scenario};

/// The last of the defender's bounds in which it can be sprung.
const LAST_TURN: u16 = 2;

/// One that has been sprung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::rulesets::colonial) struct Ambush {
    /// Its place in the scenario's terrain.
    feature: usize,
    /// The last in which its PIP was paid.
    turn: u16,
}

pub(in crate::rulesets::colonial) fn most_in_ambush(scenario: &Scenario) -> usize {
    if army_size(scenario, defender(scenario)) >= 36 { 6 } else { 4 }
}

impl Colonial {
    pub(super) fn may_hide(&self, piece: PieceId) -> bool {
        let is_here = self.field.scenario.piece(piece).arrives.is_none_or(|turn| turn == 1);
        is_here && self.field.side(piece) == self.defender() && self.profile(piece).can_ambush()
    }

    pub(in crate::rulesets::colonial) fn is_held_by_the_scenario(&self, piece: PieceId) -> bool {
        self.may_hide(piece) && self.field.scenario.piece(piece).traits.flag(AMBUSH)
    }

    pub(in crate::rulesets::colonial) fn is_in_ambush(&self, piece: PieceId) -> bool {
        self.field[piece].place == Place::Due && self.may_hide(piece)
    }

    /// One PIP places them all.
    pub(super) fn cost_of_ambush(&self) -> u8 {
        self.state.ambush.is_none_or(|ambush| ambush.turn != self.field.turn).into()
    }

    pub(super) fn spring_ambush(&mut self, base: &Base) {
        let feature = self.board().hiding_place(base);
        self.state.ambush = feature.map(|feature| Ambush { feature, turn: self.field.turn });
    }

    /// Whether ending the moves now would lose some who are still in ambush.
    pub(in crate::rulesets::colonial) fn is_last_chance_for_ambush(&self) -> bool {
        self.field.turn >= LAST_TURN && self.field.army(self.field.active).any(|piece| self.is_in_ambush(piece))
    }

    /// The moves are over.
    pub(in crate::rulesets::colonial) fn abandon_ambush(&mut self, umpire: &mut Umpire) {
        if self.is_last_chance_for_ambush() {
            umpire.note("C7", self.field.active, || "Those still in ambush lost heart, and count as lost.".into());
            let hidden: Vec<_> = self.field.army(self.field.active).filter(|&one| self.is_in_ambush(one)).collect();
            hidden.into_iter().for_each(|piece| self.field.rout(piece, "C7", umpire));
        }
    }
}

impl Board<'_> {
    /// The features that the ambush may be placed in, each with its place in the scenario's terrain.
    pub(super) fn hiding_places(&self) -> impl Iterator<Item = (usize, &Area)> {
        let game = self.game;
        let is_chosen = move |feature| game.state.ambush.is_none_or(|ambush| ambush.feature == feature);
        let is_free = move |area: &Area| {
            let enemies = game.field.near(area.bounds()).filter(|&piece| game.field.side(piece) != game.defender());
            enemies.filter_map(|enemy| game.base(enemy)).all(|enemy| !area.holds_part_of(&enemy.shape()))
        };
        let plots = game.ground().plots.iter().enumerate().filter(move |(feature, _)| is_chosen(*feature));
        let cover = plots.filter(|(_, plot)| Lands::BAD.has(plot.land) || Lands::HILLS.has(plot.land));
        cover.map(|(feature, plot)| (feature, &plot.area)).filter(move |(_, area)| is_free(area))
    }

    fn hiding_place(&self, base: &Base) -> Option<usize> {
        self.hiding_places().find(|(_, area)| area.contains(base.centre())).map(|(feature, _)| feature)
    }

    pub(super) fn check_ambush(&self, base: &Base) -> Result<(), Refusal> {
        let reason = match self.game.state.ambush {
            Some(_) => "the whole ambush is placed in one feature, free of enemy",
            None => "an ambush is placed in bad going or on a hill, in a feature free of enemy",
        };
        require(self.hiding_place(base).is_some(), "C7", reason)
    }
}
