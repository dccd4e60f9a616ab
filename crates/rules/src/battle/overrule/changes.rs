//! What each override does to the pieces.

use super::{Override, OverrideError, Station, UMPIRE, insist};
use crate::battle::Field;
use crate::dice::Umpire;
use crate::words::{counted, either, listed};
use crate::{Battle, Cell, Event, Measure, PieceId, Place, Pose, Role, Side, Spot};

/// What was done, to follow "The umpire".
type Deed = Result<String, OverrideError>;

impl Battle {
    /// Gives the side whose piece it is, and the deed. An added piece is already the scenario's last.
    pub(super) fn carry_out(
        &mut self,
        ruling: &Override,
        umpire: &mut Umpire,
    ) -> Result<(Side, String), OverrideError> {
        let piece = ruling.piece().unwrap_or(PieceId::new(self.scenario().pieces.len() - 1));
        let (side, name) = (self.field().side(piece), self.field().name(piece).to_owned());
        let deed = match *ruling {
            Override::Add { at, .. } => {
                self.station(piece, Some(at), umpire)?;
                // No view has seen it face any way yet.
                self.facing(piece).into_iter().for_each(|facing| umpire.tell(|| Event::Turned { piece, facing }));
                format!("added {name} {}", self.whereabouts(piece, "at"))
            }
            Override::Move { to, .. } if self.place(piece) == Place::Lost => {
                self.revive(piece, u8::MAX, Some(to), umpire)?
            }
            Override::Move { to, .. } => self.shift(piece, to, umpire)?,
            Override::Damage { hits, .. } => self.damage(piece, hits, umpire)?,
            Override::Restore { hits, at, .. } if self.place(piece) == Place::Lost => {
                self.revive(piece, hits, at, umpire)?
            }
            Override::Restore { hits, at, .. } => {
                self.check_in_play(piece)?;
                insist(at.is_none(), || format!("{name} is not lost, so move it instead"))?;
                insist(self.field()[piece].hits > 0, || format!("{name} is at full strength"))?;
                let gain = self.0.field_mut().mend(piece, hits, umpire);
                format!("gave {name} back {}", self.amount(piece, gain))
            }
            Override::Remove { .. } => format!("removed {} as lost", self.take_off(piece, Place::Lost, umpire)?),
            Override::Withdraw { .. } => format!("withdrew {}", self.take_off(piece, Place::Withdrawn, umpire)?),
            Override::Status { status, on, .. } => self.set_status(piece, status, on)?,
        };
        Ok((side, deed))
    }

    fn shift(&mut self, piece: PieceId, to: Station, umpire: &mut Umpire) -> Deed {
        let (from, leader) = (self.place(piece), self.field().leader_with(piece));
        self.station(piece, Some(to), umpire)?;
        let (place, field) = (self.place(piece), self.0.field_mut());
        let name = field.name(piece).to_owned();
        if let Some(leader) = leader.filter(|_| field.leader_with(piece).is_none()) {
            field.place(leader, place, UMPIRE, umpire);
        }
        Ok(match from {
            _ if from == place => format!("turned {name}"),
            _ if from.is_on_the_table() => format!("moved {name} {}", self.whereabouts(piece, "to")),
            _ => format!("brought on {name} {}", self.whereabouts(piece, "at")),
        })
    }

    fn damage(&mut self, piece: PieceId, hits: u8, umpire: &mut Umpire) -> Deed {
        self.check_in_play(piece)?;
        let loss = hits.min(self.field().strength(piece));
        if !self.0.field_mut().wound(piece, loss, UMPIRE, umpire) {
            self.take_off(piece, Place::Lost, umpire)?;
        }
        let name = self.field().name(piece);
        Ok(match self.scenario().piece(piece).measure {
            Measure::Figures => format!("took {} from {name}", self.amount(piece, loss)),
            Measure::Hits => format!("gave {name} {}", self.amount(piece, loss)),
        })
    }

    fn revive(&mut self, piece: PieceId, hits: u8, at: Option<Station>, umpire: &mut Umpire) -> Deed {
        insist(hits > 0, || "a lost piece needs some strength to come back".into())?;
        self.station(piece, at, umpire)?;
        self.0.field_mut().mend(piece, hits, umpire);
        Ok(format!("brought back {} {}", self.field().name(piece), self.whereabouts(piece, "at")))
    }

    /// Its load shares its fate. Gives their names.
    fn take_off(&mut self, piece: PieceId, fate: Place, umpire: &mut Umpire) -> Deed {
        self.check_not_gone(piece)?;
        let field = self.0.field_mut();
        let party: Vec<_> = [piece].into_iter().chain(field.passengers(piece)).collect();
        for &piece in &party {
            field.dismiss(piece, fate, umpire);
        }
        Ok(listed(&party.iter().map(|&piece| field.name(piece)).collect::<Vec<_>>()))
    }

    fn set_status(&mut self, piece: PieceId, word: &str, on: bool) -> Deed {
        self.check_in_play(piece)?;
        let (valid, name): (Vec<_>, _) =
            (self.statuses(piece).into_iter().map(|(word, _)| word).collect(), self.field().name(piece).to_owned());
        let status = self.scenario().rules.status(word).filter(|_| valid.contains(&word));
        let status = status.ok_or_else(|| match valid[..] {
            [] => OverrideError(format!("{name} has no status of its own")),
            _ => OverrideError(format!("{name} cannot be marked \"{word}\", only {}", either(&valid))),
        })?;
        if on {
            self.0.field_mut().mark(piece, status)
        } else {
            self.0.field_mut().unmark(piece, status)
        }
        Ok(format!("{} {name} as \"{word}\"", if on { "marked" } else { "no longer counts" }))
    }

    fn check_not_gone(&self, piece: PieceId) -> Result<(), OverrideError> {
        let is_gone = matches!(self.place(piece), Place::Lost | Place::Withdrawn | Place::Exited);
        insist(!is_gone, || {
            format!("{} has left the battle; move it back onto the table first", self.field().name(piece))
        })
    }

    /// No event may tell of a secret piece until one places it.
    fn check_in_play(&self, piece: PieceId) -> Result<(), OverrideError> {
        self.check_not_gone(piece)?;
        insist(!self.0.is_secret(piece), || "that piece is still a secret; move it onto the table first".into())
    }

    /// Stands a piece where it is wished, if there is room for it.
    fn station(&mut self, piece: PieceId, at: Option<Station>, umpire: &mut Umpire) -> Result<(), OverrideError> {
        let wished = at.map(|at| self.place_meant(piece, at)).transpose()?;
        let place = self.0.posting(piece, wished).map_err(|reason| OverrideError(reason.into()))?;
        let place =
            place.ok_or_else(|| OverrideError(format!("say where {} is to stand", self.field().name(piece))))?;
        let obstacle = match place {
            Place::At(cell) => self.obstacle_in(piece, cell),
            Place::Posed(pose) => self.obstacle_at(piece, pose)?,
            _ => None,
        };
        if let Some(other) = obstacle {
            return Err(OverrideError(format!("{} is in the way", self.field().name(other))));
        }
        let field = self.0.field_mut();
        if field[piece].place != place {
            field.place(piece, place, UMPIRE, umpire);
        }
        let degrees = at.and_then(|at| at.degrees).filter(|_| field[piece].facing.is_some());
        field.face(piece, degrees.map(|degrees| field.table().facing_nearest(degrees)), umpire);
        Ok(())
    }

    fn place_meant(&self, piece: PieceId, at: Station) -> Result<Place, OverrideError> {
        let edge = self.scenario().sides[self.field().side(piece)].edge;
        let degrees = at.degrees.or(self.place(piece).pose().map(Pose::degrees)).unwrap_or(edge.facing_away());
        let place = match at.spot {
            Spot::Cell(cell) => Some(Place::At(cell)),
            Spot::Point(point) => Pose::new(point, degrees).map(Place::Posed),
        };
        let place = place.filter(|&place| self.scenario().has_place(place));
        place.ok_or_else(|| OverrideError(format!("{} is not on the table", at.spot)))
    }

    /// T12: only a unit and a leader of the same side share a cell.
    fn obstacle_in(&self, piece: PieceId, cell: Cell) -> Option<PieceId> {
        let (field, is_leader) = (self.field(), |piece| self.scenario().piece(piece).role == Role::Leader);
        let present = field
            .unit_at(cell)
            .into_iter()
            .chain(Side::BOTH.into_iter().filter_map(|side| field.leader_at(cell, side)));
        let may_share = |other| field.side(other) == field.side(piece) && is_leader(other) != is_leader(piece);
        present.filter(|&other| other != piece).find(|&other| !may_share(other))
    }

    fn obstacle_at(&self, piece: PieceId, pose: Pose) -> Result<Option<PieceId>, OverrideError> {
        let field = self.field();
        let Some(base) = field.scenario.piece(piece).footprint.map(|base| base.at(pose.frame())) else {
            return Ok(None);
        };
        insist(field.table().size().is_some_and(|size| base.lies_within(size)), || {
            format!("part of {} would be off the table", field.name(piece))
        })?;
        Ok(field.ids().find(|&other| other != piece && field.shape(other).is_some_and(|shape| shape.overlaps(&base))))
    }

    fn whereabouts(&self, piece: PieceId, preposition: &str) -> String {
        match self.place(piece) {
            Place::At(cell) | Place::Aloft(cell) => format!("{preposition} {cell}"),
            Place::Posed(pose) => format!("{preposition} {}", self.scenario().table.by_its_edges(pose)),
            _ => "on call".into(),
        }
    }

    fn amount(&self, piece: PieceId, hits: u8) -> String {
        counted(hits, if self.scenario().piece(piece).measure == Measure::Figures { "figure" } else { "hit" })
    }
}

impl Field {
    /// The umpire takes a piece out of the battle. One that is lost has no strength left.
    pub(crate) fn dismiss(&mut self, piece: PieceId, fate: Place, umpire: &mut Umpire) {
        // Placed first, since no event may tell of a secret piece before that.
        self.place(piece, fate, UMPIRE, umpire);
        if fate == Place::Lost {
            self.wound(piece, u8::MAX, UMPIRE, umpire);
        }
    }
}
