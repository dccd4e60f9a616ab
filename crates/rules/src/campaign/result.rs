//! What a campaign is told of a battle, however it was fought.

use serde::{Deserialize, Serialize};

use super::deeds::witness;
use super::{Deed, DeedKind, Fixture, Objection, insist};
use crate::typed::{gist, hyphenated, nearest};
use crate::words::{counted, listed};
use crate::{Battle, Game, PieceId, PieceSetup, Place, Side};

/// The winner, the losses and the deeds. It is read from a game with [`Self::of`], or built from what a player types.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BattleResult {
    /// None in a draw.
    pub winner: Option<Side>,
    pub losses: Vec<Loss>,
    /// A supply campaign ignores them.
    pub deeds: Vec<Deed>,
}

/// One unit lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loss {
    pub side: Side,
    /// None if only the number of losses is known.
    pub unit: Option<PieceId>,
    /// P3: its saving roll. A press campaign makes any that the players have not made themselves.
    pub roll: Option<u8>,
}

impl Loss {
    pub fn new(side: Side, unit: Option<PieceId>) -> Self {
        Self { side, unit, roll: None }
    }
}

impl BattleResult {
    /// With no losses and no deeds yet.
    pub fn won_by(winner: Option<Side>) -> Self {
        Self { winner, ..Self::default() }
    }

    /// From a game's events. An unfinished game has no winner, and has the deeds that it would have if it ended now.
    /// A piece that an umpire added is not the campaign's, so it is no loss and its deeds name no unit.
    pub fn of(game: &Game) -> Self {
        let (battle, scenario) = (game.battle(), game.scenario());
        let written = scenario.as_written();
        let units = written.everyone();
        let own = |deed: Deed| Deed { unit: deed.unit.filter(|unit| unit.index() < written.pieces.len()), ..deed };
        let lost = units.filter(|&unit| scenario.piece(unit).counts && battle.place(unit) == Place::Lost);
        Self {
            winner: battle.outcome().and_then(|outcome| outcome.winner),
            losses: lost.map(|unit| Loss::new(scenario.piece(unit).side, Some(unit))).collect(),
            deeds: witness(game).into_iter().map(own).collect(),
        }
    }

    /// Adds so many losses without saying which units they were.
    pub fn lose(&mut self, side: Side, units: u16) {
        self.losses.extend(std::iter::repeat_n(Loss::new(side, None), units.into()));
    }

    pub fn losses_of(&self, side: Side) -> impl Iterator<Item = &Loss> {
        self.losses.iter().filter(move |loss| loss.side == side)
    }

    pub fn deeds_of(&self, side: Side) -> impl Iterator<Item = &Deed> {
        self.deeds.iter().filter(move |deed| deed.side == side)
    }

    /// In one order and one spelling, so that the same result makes the same chapter however it was told.
    pub(super) fn tidied(mut self, fixture: &Fixture) -> Self {
        let positions = fixture.positions();
        let plain = |name: &str| gist(hyphenated(name).trim_start_matches("the-")).replace('\'', "");
        for typed in self.deeds.iter_mut().filter_map(|deed| deed.position.as_mut()) {
            let known =
                positions.iter().filter(|known| plain(known) == plain(typed)).min_by_key(|known| *known != typed);
            if let Some(known) = known {
                *typed = (*known).into();
            }
        }
        self.losses.sort_by_key(|loss| (loss.side, loss.unit.is_none(), loss.unit));
        self.deeds.sort();
        self
    }

    /// Whether every piece and die that it names exists.
    pub(super) fn fits(&self, fixture: &Fixture) -> bool {
        let mut units = self.losses.iter().map(|loss| loss.unit).chain(self.deeds.iter().map(|deed| deed.unit));
        units.all(|unit| unit.is_none_or(|unit| unit.index() < fixture.scenario.pieces.len()))
            && self.losses.iter().all(|loss| loss.roll.is_none_or(|roll| (1..=6).contains(&roll)))
    }

    /// Objects to what no battle could have brought about. `rule` is the one to cite for a winner or a loss.
    pub(super) fn vet(&self, fixture: &Fixture, rule: &'static str) -> Result<(), Objection> {
        let is_a_face = |roll: u8| (1..=6).contains(&roll);
        insist(self.losses.iter().filter_map(|loss| loss.roll).all(is_a_face), rule, || {
            "a saving roll is from 1 to 6".into()
        })?;
        insist(self.fits(fixture), rule, || "that names a unit that is not in this battle".into())?;
        insist(self.winner.is_some() || fixture.allows_a_draw(), rule, || {
            format!("this {} cannot be drawn: name its winner", fixture.occasion.name())
        })?;
        for side in Side::BOTH {
            self.vet_losses(fixture, side, rule)?;
        }
        Side::BOTH.into_iter().try_for_each(|side| self.vet_deeds(fixture, side))?;
        self.vet_winner(fixture)
    }

    /// A side whose losses ended the battle against it has neither won nor drawn.
    fn vet_winner(&self, fixture: &Fixture) -> Result<(), Objection> {
        let (battle, lost) = (Battle::new(fixture.scenario.clone()), |side| self.losses_of(side).count());
        let broken = |side| battle.breaks_at(side).filter(|point| lost(side) >= point.units.max(1).into());
        for side in Side::BOTH.into_iter().filter(|side| self.winner != Some(side.enemy())) {
            let Some(point) = broken(side) else { continue };
            let is_mutual = self.winner.is_some() && broken(side.enemy()).is_some();
            insist(is_mutual && lost(side) <= point.survivable.into(), point.rule, || {
                let (army, claim) = (army(fixture, side), if self.winner.is_some() { "won" } else { "drawn" });
                let (lost, limit) = (counted(lost(side), "unit"), point.units);
                format!("{army} cannot have {claim} with {lost} lost: losing {limit} loses this battle")
            })?;
        }
        Ok(())
    }

    fn vet_losses(&self, fixture: &Fixture, side: Side, rule: &'static str) -> Result<(), Objection> {
        let (army, units, lost) = (army(fixture, side), fixture.units(side), self.losses_of(side).count());
        insist(lost <= units.len(), rule, || {
            format!("{army} had only {} in this battle, and so cannot have lost {lost}", counted(units.len(), "unit"))
        })?;
        let named: Vec<_> = self.losses_of(side).filter_map(|loss| loss.unit).collect();
        for (index, unit) in named.iter().enumerate() {
            let name = &piece(fixture, *unit).name;
            insist(units.contains(unit), rule, || format!("{name} is not a unit of {army}"))?;
            insist(!named[..index].contains(unit), rule, || format!("{name} cannot be lost twice"))?;
        }
        Ok(())
    }

    fn vet_deeds(&self, fixture: &Fixture, side: Side) -> Result<(), Objection> {
        let (army, deeds): (_, Vec<_>) = (army(fixture, side), self.deeds_of(side).collect());
        for (index, deed) in deeds.iter().enumerate() {
            if let Some(unit) = deed.unit {
                let name = &piece(fixture, unit).name;
                insist(fixture.units(side).contains(&unit), "P4", || format!("{name} is not a unit of {army}"))?;
            }
            match deed.kind {
                DeedKind::Charge => vet_charge(fixture, deed)?,
                _ => self.vet_position(fixture, deed)?,
            }
            insist(!deeds[..index].iter().any(|earlier| earlier.repeats(deed)), "P4", || match deed.unit {
                Some(unit) if deed.position.is_none() => {
                    format!("a charge by {} counts only once in a battle", piece(fixture, unit).name)
                }
                _ => format!("{} counts only once for {army}", deed.position.as_deref().unwrap_or_default()),
            })?;
        }
        let count = |kind| deeds.iter().filter(|deed| deed.kind == kind).count();
        let (charges, cavalry) = (count(DeedKind::Charge), fixture.cavalry(side).len());
        insist(charges <= cavalry, "P4", || {
            format!(
                "{army} had {}, and so cannot count {}",
                counted(cavalry, "cavalry unit"),
                counted(charges, "charge")
            )
        })?;
        let destroyed = self.losses_of(side.enemy()).count();
        insist(charges <= destroyed, "P4", || {
            let (charges, destroyed) = (counted(charges, "charge"), counted(destroyed, "unit"));
            format!(
                "a charge counts only if it destroys a unit: {army} claims {charges}, and the enemy lost {destroyed}"
            )
        })?;
        let (defences, left) = (count(DeedKind::Valiant), fixture.units(side).len() - self.losses_of(side).count());
        insist(defences <= left, "P4", || {
            format!("{army} had {} left, too few to hold {}", counted(left, "unit"), counted(defences, "position"))
        })
    }

    fn vet_position(&self, fixture: &Fixture, deed: &Deed) -> Result<(), Objection> {
        let (positions, position) = (fixture.positions(), deed.position.as_deref().unwrap_or_default());
        insist(positions.contains(&position), "P4", || match nearest(position, positions.iter().copied()) {
            Some(near) => format!(
                "this battle has no position called \"{position}\"; did you mean \"{near}\"? It has {}",
                listed(&positions)
            ),
            None => "this battle has no named positions".into(),
        })?;
        if deed.kind != DeedKind::Valiant {
            return Ok(());
        }
        let defences = || self.deeds.iter().filter(|other| other.kind == DeedKind::Valiant);
        let is_disputed = defences().any(|other| other.side != deed.side && other.position == deed.position);
        insist(!is_disputed, "P4", || format!("only one side can have held {position} to the end"))?;
        let Some(unit) = deed.unit else { return Ok(()) };
        let name = &piece(fixture, unit).name;
        insist(self.losses.iter().all(|loss| loss.unit != deed.unit), "P4", || {
            format!("{name} cannot both be lost and hold {position} to the end")
        })?;
        let is_elsewhere = defences().any(|other| other.unit == deed.unit && other.position != deed.position);
        insist(!is_elsewhere, "P4", || format!("{name} cannot hold two positions to the end"))
    }
}

fn vet_charge(fixture: &Fixture, deed: &Deed) -> Result<(), Objection> {
    insist(deed.position.is_none(), "P4", || "a charge is made by a unit, and not at a position".into())?;
    let Some(unit) = deed.unit else { return Ok(()) };
    insist(fixture.cavalry(deed.side).contains(&unit), "P4", || {
        format!("only a charge by cavalry is a deed, and {} is not cavalry", piece(fixture, unit).name)
    })
}

fn army(fixture: &Fixture, side: Side) -> &str {
    &fixture.scenario.sides[side].name
}

fn piece(fixture: &Fixture, unit: PieceId) -> &PieceSetup {
    fixture.scenario.piece(unit)
}
