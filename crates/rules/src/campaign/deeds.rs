//! P4: the deeds of a battle, read from its events under any rule set.

use serde::{Deserialize, Serialize};

use crate::generator::WATERS;
use crate::rulesets::Layer;
use crate::words::within_a_sentence;
use crate::{Battle, Cell, Event, Feature, Game, Manner, PieceId, Place, Role, Scenario, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DeedKind {
    /// Taking a named position that the enemy held.
    Glorious,
    /// Holding one to the end, after being attacked in it.
    Valiant,
    /// Destroying a unit by a cavalry charge.
    Charge,
}

/// Something for the newspapers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deed {
    pub side: Side,
    pub kind: DeedKind,
    /// One of [`Fixture::positions`](crate::Fixture::positions). None for a charge.
    pub position: Option<String>,
    /// Who did it, if that is known.
    pub unit: Option<PieceId>,
}

impl DeedKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Glorious => "glorious action",
            Self::Valiant => "valiant defence",
            Self::Charge => "cavalry charge",
        }
    }
}

impl Deed {
    pub fn glorious(side: Side, position: impl Into<String>, unit: Option<PieceId>) -> Self {
        Self { side, kind: DeedKind::Glorious, position: Some(position.into()), unit }
    }

    pub fn valiant(side: Side, position: impl Into<String>, unit: Option<PieceId>) -> Self {
        Self { side, kind: DeedKind::Valiant, position: Some(position.into()), unit }
    }

    pub fn charge(side: Side, unit: Option<PieceId>) -> Self {
        Self { side, kind: DeedKind::Charge, position: None, unit }
    }

    /// "Valiant defence of Otterby (2nd Fusiliers)".
    pub fn text(&self, scenario: &Scenario) -> String {
        let position = within_a_sentence(self.position.as_deref().unwrap_or_default());
        let unit = self.unit.and_then(|unit| scenario.pieces.get(unit.index()));
        let unit = unit.map(|unit| format!(" ({})", unit.name)).unwrap_or_default();
        match self.kind {
            DeedKind::Glorious => format!("Glorious action at {position}{unit}"),
            DeedKind::Valiant => format!("Valiant defence of {position}{unit}"),
            DeedKind::Charge => format!("Cavalry charge{unit}"),
        }
    }
}

/// Named ground. Features of one name are one position.
pub(super) struct Position<'a> {
    pub(super) name: &'a str,
    cells: Vec<Cell>,
}

/// Roads and water are no positions. A cell is in one at most, so that a town on a hill is not taken twice.
pub(super) fn positions(scenario: &Scenario) -> Vec<Position<'_>> {
    let is_ground = |feature: &&Feature| {
        feature.kind.layer != Layer::Way && !WATERS.contains(&feature.kind.word) && feature.kind.word != "marsh"
    };
    let name_at = |cell| {
        scenario.features_at(cell).filter(is_ground).filter_map(|one| one.name.as_deref()).find(|name| !name.is_empty())
    };
    let mut positions = Vec::<Position>::new();
    for &cell in scenario.terrain.iter().filter(is_ground).flat_map(|feature| &feature.cells) {
        let Some(name) = name_at(cell) else { continue };
        match positions.iter_mut().find(|position| position.name == name) {
            Some(position) => position.cells.push(cell),
            None => positions.push(Position { name, cells: vec![cell] }),
        }
    }
    positions
}

/// One side's hold on a position.
#[derive(Clone, Copy)]
struct Tenure {
    side: Side,
    /// The last of its units to be attacked there.
    attacked: Option<PieceId>,
    /// The enemy has been in it.
    entered: bool,
}

/// Follows a battle event by event.
struct Correspondent<'a> {
    scenario: &'a Scenario,
    /// Of every piece that stands on the table.
    cells: Vec<Option<Cell>>,
    ground: Vec<(Position<'a>, Option<Tenure>)>,
    /// The cavalry and its target, until something else happens.
    charge: Option<(PieceId, PieceId)>,
    deeds: Vec<Deed>,
}

/// The deeds so far, with the defences that count if the battle ends as it stands.
pub(super) fn witness(game: &Game) -> Vec<Deed> {
    let (scenario, start) = (game.scenario(), Battle::new(game.scenario().clone()));
    let mut correspondent = Correspondent {
        scenario,
        cells: (0..scenario.pieces.len()).map(|index| standing(start.place(PieceId::new(index)))).collect(),
        ground: positions(scenario).into_iter().map(|position| (position, None)).collect(),
        charge: None,
        deeds: Vec::new(),
    };
    correspondent.survey();
    for entry in game.record() {
        // An answer out of turn, such as where to retreat, is still part of the charge.
        correspondent.charge = correspondent.charge.filter(|_| entry.reply);
        entry.events.iter().for_each(|event| correspondent.see(event));
    }
    correspondent.close()
}

fn standing(place: Place) -> Option<Cell> {
    if let Place::At(cell) = place { Some(cell) } else { None }
}

impl Correspondent<'_> {
    fn see(&mut self, event: &Event) {
        match *event {
            Event::TurnBegan { .. } => self.charge = None,
            Event::Attacked { attacker, target, manner } => self.attack(attacker, target, manner),
            Event::Moved { piece, ref path, gait, .. } => {
                self.cells[piece.index()] = path.last().and_then(|&end| standing(gait.ending_in(end)));
                self.survey();
            }
            Event::Placed { piece, to, .. } => {
                if let Some((cavalry, _)) = self.charge.filter(|&(_, target)| target == piece && to == Place::Lost) {
                    self.credit(Deed::charge(self.scenario.piece(cavalry).side, Some(cavalry)));
                }
                self.cells[piece.index()] = standing(to);
                self.survey();
            }
            _ => {}
        }
    }

    fn attack(&mut self, attacker: PieceId, target: PieceId, manner: Manner) {
        let (kind, victim) = (self.scenario.piece(attacker).kind, self.scenario.piece(target));
        let is_a_charge =
            matches!(manner, Manner::Charge | Manner::Melee) && self.scenario.rules.cavalry.contains(&kind);
        self.charge = (is_a_charge && victim.counts).then_some((attacker, target));
        // A unit that is only answered began the fight itself.
        if matches!(manner, Manner::StrikeBack | Manner::ReturnFire) {
            return;
        }
        for index in 0..self.ground.len() {
            if self.garrison(index, victim.side).any(|unit| unit == target)
                && let Some(tenure) = self.ground[index].1.as_mut().filter(|tenure| tenure.side == victim.side)
            {
                tenure.attacked = Some(target);
            }
        }
    }

    /// A position changes hands when one side alone has units in it. One that is left before the enemy has attacked
    /// or entered it is nobody's.
    fn survey(&mut self) {
        for index in 0..self.ground.len() {
            let [first, second] = Side::BOTH.map(|side| self.garrison(index, side).next());
            let (name, tenure) = (self.ground[index].0.name, self.ground[index].1);
            self.ground[index].1 = match (first, second) {
                (Some(_), Some(_)) => tenure.map(|tenure| Tenure { entered: true, ..tenure }),
                (None, None) => tenure.filter(|tenure| tenure.entered || tenure.attacked.is_some()),
                (Some(unit), None) | (None, Some(unit)) => {
                    let side = self.scenario.piece(unit).side;
                    if tenure.is_some_and(|tenure| tenure.side != side) {
                        self.credit(Deed::glorious(side, name, Some(unit)));
                    }
                    tenure.filter(|tenure| tenure.side == side).or(Some(Tenure {
                        side,
                        attacked: None,
                        entered: false,
                    }))
                }
            };
        }
    }

    fn close(mut self) -> Vec<Deed> {
        for index in 0..self.ground.len() {
            let Some(Tenure { side, attacked: Some(attacked), .. }) = self.ground[index].1 else { continue };
            let defender = self.garrison(index, side).min_by_key(|&unit| unit != attacked);
            if defender.is_some() && self.garrison(index, side.enemy()).next().is_none() {
                self.credit(Deed::valiant(side, self.ground[index].0.name, defender));
            }
        }
        self.deeds
    }

    fn garrison(&self, position: usize, side: Side) -> impl Iterator<Item = PieceId> {
        self.scenario.sides[side].pieces().filter(move |&piece| {
            let setup = self.scenario.piece(piece);
            let is_in_it = self.cells[piece.index()].is_some_and(|cell| self.ground[position].0.cells.contains(&cell));
            is_in_it && setup.role == Role::Unit && setup.counts
        })
    }

    fn credit(&mut self, deed: Deed) {
        if !self.deeds.iter().any(|earlier| earlier.repeats(&deed)) {
            self.deeds.push(deed);
        }
    }
}

impl Deed {
    /// Each position counts once for a side, and each cavalry unit once.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        let is_known = self.position.is_some() || self.unit.is_some();
        (self.side, &self.position) == (other.side, &other.position)
            && is_known
            && (self.position.is_some() || self.unit == other.unit)
    }
}
