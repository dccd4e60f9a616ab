//! A battle's position in the stable form that saves keep, whatever the engine's layout in memory.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Battle, Field, Piece, Status};
use crate::dice::Umpire;
use crate::game::{checksum, stored};
use crate::{Dice, Facing, Outcome, Place, Scenario, Side};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Position {
    turn: u16,
    active: Side,
    outcome: Option<Outcome>,
    pieces: Vec<StoredPiece>,
    /// The rule set's own state, pending steps included.
    state: serde_json::Value,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredPiece {
    id: String,
    place: Place,
    hits: u8,
    status: Vec<String>,
    gauge: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    facing: Option<Facing>,
}

impl Position {
    pub(crate) fn of(battle: &Battle) -> Self {
        let field = battle.field();
        let store = |piece| {
            let Piece { place, hits, status, gauge, facing } = field[piece];
            let status = field.scenario.rules.status_words(status).map(String::from).collect();
            StoredPiece { id: field.scenario.piece(piece).id.clone(), place, hits, status, gauge, facing }
        };
        Self {
            turn: field.turn,
            active: field.active,
            outcome: field.outcome.clone(),
            pieces: field.ids().map(store).collect(),
            state: battle.0.state().expect("a rule set's state is plain data"),
        }
    }

    pub(crate) fn checksum(&self) -> String {
        checksum(&mut stored(self))
    }

    /// The battle, or what is wrong with the position.
    pub(crate) fn restore(self, scenario: Arc<Scenario>) -> Result<Battle, String> {
        if !self.pieces.iter().map(|piece| &piece.id).eq(scenario.pieces.iter().map(|piece| &piece.id)) {
            return Err("its pieces are not the scenario's".into());
        }
        if self.turn > scenario.turns {
            return Err("it is past the last turn".into());
        }
        let restore = |(stored, setup): (&StoredPiece, &crate::PieceSetup)| {
            let StoredPiece { ref id, place, hits, gauge, facing, .. } = *stored;
            let status =
                stored.status.iter().try_fold(Status::default(), |all, word| Some(all | scenario.rules.status(word)?));
            let can_face = facing.is_some() == setup.facing.is_some()
                && facing.is_none_or(|facing| scenario.table.facings().contains(&facing));
            let is_sound = scenario.has_place(place) && hits <= setup.strength && can_face;
            let status =
                status.filter(|_| is_sound).ok_or_else(|| format!("the piece \"{id}\" is in an impossible state"))?;
            Ok(Piece { place, hits, status, gauge, facing })
        };
        let pieces = self.pieces.iter().zip(&scenario.pieces).map(restore).collect::<Result<_, String>>()?;

        let mut field = Field::new(Arc::clone(&scenario), pieces);
        (field.turn, field.active, field.outcome) = (self.turn, self.active, self.outcome);
        let mut battle = Battle::new(scenario);
        if !battle.0.restore(field, self.state).map_err(|error| error.to_string())? {
            return Err("its position names something that is not in its scenario".into());
        }
        let goes_on_unasked = || battle.0.duplicate().step(&mut Umpire::new(&mut Dice::seeded(0), None));
        if battle.outcome().is_none() && goes_on_unasked() {
            return Err("its position waits for no decision".into());
        }
        Ok(battle)
    }
}
