//! Which models each look is made of, and where they stand: the files in `assets/models/stands/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use sandtable_rules::Side;
use sandtable_rules::internal::Livery;
use serde::Deserialize;

use crate::kit::Names;
use crate::plinth::Plinth;
use crate::{Kit, KitError, Mesh, Palette};

const TEXT: &str = concat!(
    include_str!("../../../assets/models/stands/formations.toml"),
    include_str!("../../../assets/models/stands/looks.toml"),
    include_str!("../../../assets/models/stands/free-formations.toml"),
    include_str!("../../../assets/models/stands/free-looks.toml"),
);

/// The paints that each colour of a player's own uniform goes on.
type Dyes = BTreeMap<String, Vec<String>>;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Muster {
    /// The markers that put a stand's ranks askew.
    pub askew: Vec<String>,
    dyes: Dyes,
    pub formations: BTreeMap<String, Formation>,
    pub looks: BTreeMap<String, Look>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Formation {
    /// A part or, if it has a `plinth`, the paint of its top.
    pub base: String,
    /// The base that it is made for, on a free table.
    pub plinth: Option<Plinth>,
    /// The height at which its models stand.
    pub floor: f32,
    /// The last to fall comes first.
    #[serde(default)]
    pub men: Vec<Seat>,
    /// What stays until the piece is destroyed.
    #[serde(default)]
    pub gear: Vec<Seat>,
    /// The formation that each marker changes it to.
    #[serde(default)]
    pub when: BTreeMap<String, String>,
}

/// A role or a part, its `x` and `z`, and its turn in degrees.
#[derive(Debug, Deserialize)]
pub(crate) struct Seat(pub String, pub f32, pub f32, pub f32);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Look {
    pub formation: String,
    /// The part that takes each of the formation's roles.
    #[serde(default)]
    pub cast: BTreeMap<String, String>,
    palette: String,
    #[serde(default)]
    with: Names,
    /// Those that differ from the muster's.
    #[serde(default)]
    dyes: Dyes,
    /// How much larger its models are than their parts.
    scale: Option<f32>,
}

impl Muster {
    pub fn shipped() -> &'static Muster {
        static MUSTER: LazyLock<Muster> = LazyLock::new(|| toml::from_str(TEXT).unwrap_or_default());
        &MUSTER
    }
}

impl Look {
    pub fn build(&self, kit: &Kit, part: &str, side: Side, livery: Livery) -> Result<Mesh, KitError> {
        let mut palette = Palette::of(side).with_palette(kit, &self.palette)?.with_names(&self.with);
        for (key, colour) in livery.uniform.colours() {
            let paints = self.dyes.get(key).or(Muster::shipped().dyes.get(key)).into_iter().flatten();
            palette = paints.fold(palette, |palette, paint| palette.with_colour(paint, colour.0));
        }
        let mut mesh = kit.build(part, &palette.flying(livery.flag))?;
        mesh.positions.iter_mut().for_each(|at| *at *= self.scale.unwrap_or(1.0));
        Ok(mesh)
    }
}

/// Every look that has models of its own, and the stand-ins, whose names begin with `unknown`.
pub fn looks() -> impl Iterator<Item = &'static str> {
    Muster::shipped().looks.keys().map(String::as_str)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_formation_that_is_named_exists() {
        let muster: Muster = toml::from_str(TEXT).unwrap_or_else(|error| panic!("{error}"));
        let changes = muster.formations.values().flat_map(|formation| formation.when.values());
        for name in muster.looks.values().map(|look| &look.formation).chain(changes) {
            assert!(muster.formations.contains_key(name), "there is no formation `{name}`");
        }
    }

    #[test]
    fn the_manuals_examples_can_be_built() {
        let blocks = include_str!("../../../docs/models.md").split("```toml\n").skip(1);
        let blocks: Vec<_> = blocks.filter_map(|rest| rest.split("```").next()).collect();
        let [parts, look] = blocks[..] else { panic!("each of its {} examples needs a test", blocks.len()) };

        let kit = Kit::parse([("the manual", parts)]).unwrap();
        assert!(kit.build("copse", &Palette::default()).unwrap().triangles() > 0);

        let muster: Muster = toml::from_str(&format!("{TEXT}\n{look}")).unwrap();
        let look = &muster.looks["highlanders"];
        assert!(muster.formations.contains_key(&look.formation));
        for part in look.cast.values() {
            assert_eq!(look.build(Kit::shipped(), part, Side::First, Livery::default()).err(), None);
        }
    }

    #[test]
    fn every_look_can_paint_its_cast() {
        let kit = Kit::shipped();
        for (name, look) in &Muster::shipped().looks {
            for (part, side) in look.cast.values().flat_map(|part| [(part, Side::First), (part, Side::Second)]) {
                assert_eq!(look.build(kit, part, side, Livery::default()).err(), None, "{name}");
            }
        }
    }
}
