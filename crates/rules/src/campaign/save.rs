//! The saved campaign: one self-contained JSON file, sealed as a saved game is.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::chapter::Situation;
use super::supply::Preparation;
use super::{Campaign, Chapter, Ending, Fixture, Occasion, Step, War};
use crate::game::{FORMAT, damaged, read_save, seal, stored, unseal, write_save};
use crate::{BySide, Game, SaveError, Seat, Side};

#[derive(Serialize, Deserialize)]
struct Save {
    format: u64,
    /// The campaign file's whole text.
    campaign: String,
    players: BySide<Seat>,
    #[serde(with = "as_text")]
    seed: u64,
    history: Vec<Chapter>,
    step: Waiting,
    /// A saved game, without its seal.
    game: Option<Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Waiting {
    Order(Side),
    Muster(Preparation),
    Battle(Fixture),
    Over(Ending),
}

impl War {
    /// The text of a save.
    pub fn to_json(&self) -> String {
        let save = Save {
            format: FORMAT,
            campaign: self.campaign.source.clone(),
            players: self.seats.clone(),
            seed: self.seed,
            history: self.history.clone(),
            step: match self.step.clone() {
                Step::Order(side) => Waiting::Order(side),
                Step::Muster(call_up) => Waiting::Muster(call_up.preparation),
                Step::Battle(fixture) => Waiting::Battle(fixture),
                Step::Over(ending) => Waiting::Over(ending),
            },
            game: self.game.as_ref().map(Game::to_value),
        };
        seal(stored(save))
    }

    /// Reads the stored history and battles. Nothing that has been rolled is rolled again.
    pub fn from_json(text: &str) -> Result<Self, SaveError> {
        let value = unseal(text)?;
        if value["campaign"].is_null() && !value["position"].is_null() {
            return Err(SaveError::Battle);
        }
        let Save { campaign, players, seed, history, step, game, .. } =
            serde_json::from_value(value).map_err(damaged)?;
        let campaign = Campaign::parse("its campaign", &campaign).map_err(damaged)?;
        if !history.iter().all(|chapter| chapter.fits(&campaign)) {
            return Err(damaged("its history names something that is not in its campaign"));
        }
        let mut war = Self { campaign, seats: players, seed, history, step: Step::Order(Side::First), game: None };
        war.step = match step {
            Waiting::Order(side) if war.campaign.map().is_some() => Step::Order(side),
            Waiting::Muster(preparation) => war.call_up(preparation).map_err(damaged)?,
            Waiting::Battle(fixture) if fixture.fits(&war.campaign) => Step::Battle(fixture),
            Waiting::Over(ending) => Step::Over(ending),
            _ => return Err(damaged("it waits for something that is not in its campaign")),
        };
        if let Some(game) = game {
            war.keep(Game::from_value(game)?).map_err(damaged)?;
        }
        Ok(war)
    }

    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        write_save(path, &self.to_json())
    }

    /// Never changes the file.
    pub fn load(path: &Path) -> Result<Self, SaveError> {
        Self::from_json(&read_save(path)?)
    }
}

impl Chapter {
    fn fits(&self, campaign: &Campaign) -> bool {
        let is_whole = match &self.after {
            Situation::Opinion(opinion) => {
                campaign.press().is_some() && self.battle().is_some() && opinion.0.iter().all(|&level| level <= 100)
            }
            Situation::Front(front) => campaign.map().is_some_and(|map| front.fits(map)),
        };
        is_whole && self.battle().is_none_or(|(fixture, result)| fixture.fits(campaign) && result.fits(fixture))
    }
}

impl Fixture {
    fn fits(&self, campaign: &Campaign) -> bool {
        match self.occasion {
            Occasion::Attack(attack) => campaign.map().is_some_and(|map| map.square(attack.square).is_some()),
            _ => campaign.press().is_some(),
        }
    }
}

/// A seed is stored as text, because many JSON tools round numbers this large.
pub(super) mod as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| D::Error::custom("a seed is not a number"))
    }
}

/// A scenario is stored as its whole text.
pub(super) mod as_source {
    use std::sync::Arc;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Scenario;

    pub fn serialize<S: Serializer>(scenario: &Arc<Scenario>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&scenario.source)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Scenario>, D::Error> {
        Scenario::parse("one of its battles", &String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
