//! C17 and C18: camps and towns.
//!
//! A place is its walls: a town's outline, or the ground on which a camp was pitched. Its keepers, the denizens or the
//! camp's guard, are a piece that stands within them, and is off the table while troops are there.

mod capture;
mod entry;
mod keepers;
mod walls;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Colonial;
use super::profile::Troops;
use super::terrain::Lands;
use crate::battle::Field;
use crate::battle::verbs::verbs;
use crate::dice::Umpire;
use crate::table::Point;
use crate::{Action, Choice, PieceId, Pose, Refusal, Side, Verb};
pub(super) use walls::Walls;

verbs! {
    OCCUPY: "occupy", "Move in", Task, Itself;
    REVOLT: "revolt", "Raise a revolt", Task, Nothing;
    REJOIN: "rejoin", "Rejoin", Place, Spot;
}

/// The orders that are given here, among the moves.
pub(super) const VERBS: &[Verb] = &[OCCUPY, REVOLT, REJOIN];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    /// Empty until the first bound.
    holds: SmallVec<[Hold; 2]>,
}

/// A camp or a town, and who has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Hold {
    pub(super) site: Site,
    pub(super) owner: Side,
    pub(super) holder: Side,
    keepers: Option<Keepers>,
    sacker: Option<PieceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Site {
    /// By its place in the scenario's terrain.
    Town(usize),
    Camp(Pose),
}

/// A town's denizens, or a camp's guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Keepers {
    piece: PieceId,
    /// Where they stand when the place is theirs to defend.
    post: Pose,
    spirit: Spirit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Spirit {
    Loyal,
    /// They defend the town for no one.
    Cowed,
    /// They defend it for the enemy.
    Surrendered,
}

impl State {
    pub(super) fn fits(&self, field: &Field) -> bool {
        let exists = |piece: PieceId| piece.index() < field.scenario.pieces.len();
        // Troops would make way for themselves, and take over again, for ever.
        let could_keep = |piece: PieceId| {
            let setup = field.scenario.pieces.get(piece.index());
            setup.is_some_and(|it| !super::Numbers::of(&field.scenario, it.side).profile(it.kind).is_troops())
        };
        let is_on_the_table = |pose| field.scenario.has_place(crate::Place::Posed(pose));
        self.holds.iter().all(|hold| {
            hold.sacker.is_none_or(exists)
                && hold.keepers.is_none_or(|keepers| could_keep(keepers.piece) && is_on_the_table(keepers.post))
                && match hold.site {
                    Site::Town(feature) => feature < field.scenario.terrain.len(),
                    Site::Camp(pose) => is_on_the_table(pose),
                }
        })
    }
}

impl Hold {
    pub(super) fn is_a_camp(&self) -> bool {
        matches!(self.site, Site::Camp(_))
    }

    pub(super) fn has_fallen(&self) -> bool {
        self.holder != self.owner
    }
}

impl Colonial {
    /// Every place, fallen camps included.
    pub(super) fn all_holds(&self) -> &[Hold] {
        &self.state.places.holds
    }

    /// The places that can still be fought for. A fallen camp is looted and gone.
    pub(super) fn holds(&self) -> impl Iterator<Item = &Hold> {
        self.all_holds().iter().filter(|hold| !(hold.is_a_camp() && hold.has_fallen()))
    }

    /// The place that a piece is in, on the side of those who hold it.
    pub(super) fn hold_of(&self, piece: PieceId) -> Option<&Hold> {
        let middle = self.middle_of(piece)?;
        self.holds().find(|hold| self.walls(hold).contains(middle) && hold.holder == self.allegiance(piece))
    }

    /// It is in a camp or a town, where no rule of contact applies to it.
    pub(super) fn is_sheltered(&self, piece: PieceId) -> bool {
        self.hold_of(piece).is_some()
    }

    /// Whether the middle of its base is inside the walls.
    fn is_within(&self, piece: PieceId, hold: &Hold) -> bool {
        self.middle_of(piece).is_some_and(|middle| self.walls(hold).contains(middle))
    }

    #[inline(always)]
    fn middle_of(&self, piece: PieceId) -> Option<Point> {
        Some(self.field.pose(piece)?.frame().point(0.0, -f64::from(self.profile(piece).depth) / 2.0))
    }

    /// The side that a piece fights for: its own, unless it is denizens who have surrendered.
    pub(super) fn allegiance(&self, piece: PieceId) -> Side {
        let mut keepers = self.all_holds().iter().filter_map(|hold| hold.keepers);
        let has_turned = !self.profile(piece).is_troops()
            && keepers.any(|keepers| keepers.piece == piece && keepers.spirit == Spirit::Surrendered);
        if has_turned { self.field.side(piece).enemy() } else { self.field.side(piece) }
    }

    /// A side's element in a place. A scenario may crowd in several, and then a general comes last.
    fn occupant(&self, hold: &Hold, side: Side) -> Option<PieceId> {
        let near = self.field.near(self.walls(hold).bounds()).filter(|&piece| self.field.side(piece) == side);
        let inside = near.filter(|&piece| self.profile(piece).is_troops() && self.is_within(piece, hold));
        inside.min_by_key(|&piece| self.profile(piece).troops == Troops::General)
    }

    /// The one piece that fights for a place: the element in it, or else its keepers.
    pub(super) fn defender_of(&self, hold: &Hold) -> Option<PieceId> {
        let keepers = hold.keepers.filter(|keepers| keepers.spirit != Spirit::Cowed).map(|keepers| keepers.piece);
        self.occupant(hold, hold.holder).or(keepers.filter(|&piece| self.is_within(piece, hold)))
    }

    pub(super) fn is_sacking(&self, piece: PieceId) -> bool {
        self.all_holds().iter().any(|hold| hold.sacker == Some(piece))
    }

    /// "the camp", "Berber".
    pub(super) fn name_of(&self, hold: &Hold) -> String {
        let Site::Town(feature) = hold.site else { return "the camp".into() };
        let feature = &self.field.scenario.terrain[feature];
        feature.name.clone().unwrap_or_else(|| format!("the {}", feature.kind.word))
    }

    /// Takes note of the towns, and of any camp that has been pitched since it last did.
    pub(super) fn survey_places(&mut self) {
        let profiles = &self.fixed.profiles;
        let posed = |troops| self.field.ids().filter(move |piece| profiles[piece.index()].troops == troops);
        let keepers = |piece| Some(Keepers { piece, post: self.field.pose(piece)?, spirit: Spirit::Loyal });
        let bare = |site, owner| Hold { site, owner, holder: owner, keepers: None, sacker: None };
        let mut holds = self.state.places.holds.clone();
        for (feature, _) in self.ground().plots.iter().enumerate().filter(|(_, plot)| Lands::TOWNS.has(plot.land)) {
            let town = bare(Site::Town(feature), self.defender());
            if holds.iter().all(|known| known.site != town.site) {
                let denizens = posed(Troops::Denizens).find(|&piece| self.is_within(piece, &town));
                let waiting = self.field.active.enemy();
                let first_in = denizens.or(self.occupant(&town, waiting)).or(self.occupant(&town, waiting.enemy()));
                let owner = first_in.map_or(town.owner, |piece| self.field.side(piece));
                holds.push(Hold { keepers: denizens.and_then(keepers), ..bare(town.site, owner) });
            }
        }
        for guard in posed(Troops::Camp).filter_map(keepers) {
            let is_known = |hold: &Hold| hold.keepers.is_some_and(|keepers| keepers.piece == guard.piece);
            if !holds.iter().any(|hold| is_known(hold) || self.is_within(guard.piece, hold)) {
                holds.push(Hold { keepers: Some(guard), ..bare(Site::Camp(guard.post), self.field.side(guard.piece)) });
            }
        }
        self.state.places.holds = holds;
    }

    /// The active side's PIPs are known, and it has yet to move.
    pub(super) fn has_rolled_for_pips(&mut self, umpire: &mut Umpire) {
        self.survey_places();
        self.restore_order(umpire);
    }

    pub(super) fn place_options(&self, piece: Option<PieceId>, choices: &mut Vec<Choice>) {
        let order = piece.map_or(REVOLT.alone(), |piece| OCCUPY.by(piece));
        let legal = self.check_place_order(order).map(|()| order).into_iter();
        let legal = legal.chain(piece.map(|piece| self.ways_to_rejoin(piece)).unwrap_or_default());
        choices.extend(legal.map(|order| Choice { attacks_after: true, ..order.into() }));
    }

    /// The verb is one of [`VERBS`].
    pub(super) fn check_place_order(&self, action: Action) -> Result<(), Refusal> {
        match action.piece() {
            Some(_) if action.verb() == REJOIN => self.check_rejoining(action),
            Some(piece) => self.way_in(piece).map(drop),
            None => self.town_to_raise().map(drop),
        }
    }

    pub(super) fn obey_place_order(&mut self, action: Action, umpire: &mut Umpire) {
        match action.piece() {
            Some(_) if action.verb() == REJOIN => self.rejoin(action, umpire),
            Some(piece) => self.occupy(piece, umpire),
            None => self.revolt(umpire),
        }
    }
}
