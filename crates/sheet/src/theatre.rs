//! The colours of the ground, from `assets/theatres.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::assets;

const USUAL: &str = "savanna";

static THEATRES: LazyLock<BTreeMap<String, Palette>> =
    LazyLock::new(|| toml::from_str(assets::text("theatres.toml")).unwrap_or_default());

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Palette {
    pub ground: String,
    pub flock: String,
    pub light: String,
    pub dark: String,
    pub growth: String,
    pub ink: String,
    pub shore: String,
    pub shallow: String,
    pub deep: String,
    pub tufts: f32,
    pub ripples: f32,
    #[serde(default)]
    pub craters: f32,
    pub engraved: [String; 2],
    pub trees: Option<String>,
    pub houses: Option<String>,
    pub farms: Option<String>,
    pub church: Option<String>,
    pub scrub: Option<String>,
    #[serde(default)]
    pub hedges: bool,
    #[serde(default)]
    pub meadows: bool,
    #[serde(default)]
    pub stone_bridges: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Theatre(&'static str);

impl Theatre {
    pub fn named(word: &str) -> Self {
        Self(THEATRES.get_key_value(word).map_or(USUAL, |(name, _)| name))
    }

    pub fn palette(self) -> Palette {
        THEATRES.get(self.0).cloned().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn theatres_parse_and_an_unknown_one_is_the_usual() {
        let theatres: BTreeMap<String, Palette> = toml::from_str(assets::text("theatres.toml")).unwrap();
        assert_eq!(Theatre::named("moon").palette().ground, theatres[USUAL].ground);
        assert_ne!(Theatre::named("desert").palette().ground, theatres[USUAL].ground);
    }

    #[test]
    fn every_prop_that_a_theatre_names_is_drawn() {
        for Palette { trees, houses, farms, church, scrub, engraved, .. } in THEATRES.values() {
            for name in engraved {
                assert!(assets::Asset::engraved(name).id().ends_with(name), "there is no {name}");
            }
            for name in [trees, houses, farms, church, scrub].into_iter().flatten() {
                assert!(!assets::Asset::props(name).is_empty(), "there is no {name}");
            }
        }
    }
}
