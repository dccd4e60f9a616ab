//! The keys by which meshes are shared.

use sandtable_rules::Side;
use sandtable_rules::internal::Livery;

use crate::landscape::Country;
use crate::muster::Muster;
use crate::plinth::Plinth;
use crate::{Kit, Mesh, Palette};

/// How much darker a figure's feet are than its shoulders, and how high those are.
const WASH: f32 = 0.22;
const WASH_HEIGHT: f32 = 0.22;

/// One kind of model in one side's colours. Equal keys build equal meshes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ModelId {
    pub(crate) part: &'static str,
    /// The look whose uniform it wears.
    pub(crate) look: Option<&'static str>,
    pub(crate) side: Side,
    /// Its player's own colours and flag.
    pub(crate) livery: Option<Livery>,
    /// A percentage, which is less than 100 in a crowd.
    pub(crate) size: u8,
    /// Where it is from, if it is scenery.
    pub(crate) country: Option<Country>,
    /// Its shape, if it is a base on a free table. Then `part` is the paint of its top.
    pub(crate) plinth: Option<Plinth>,
}

impl ModelId {
    /// A puff about its origin.
    pub const SMOKE: Self = Self::plain("smoke-puff", Side::First);
    /// Falls nose first, about its origin.
    pub const BOMB: Self = Self::plain("bomb", Side::First);

    pub(crate) const fn plain(part: &'static str, side: Side) -> Self {
        Self { part, look: None, side, livery: None, size: 100, country: None, plinth: None }
    }

    /// A die with a number from 1 to 6 on top. Any other number gives the nearest.
    pub fn die(top: u8) -> Self {
        let dice = ["die-1", "die-2", "die-3", "die-4", "die-5", "die-6"];
        Self::plain(dice[usize::from(top.clamp(1, 6)) - 1], Side::First)
    }

    /// Lies just ahead of a stand that has the same origin and turn.
    pub fn arrowhead(side: Side) -> Self {
        Self::plain("arrowhead", side)
    }

    /// A token, with its origin at its cell's centre. It keeps to the rim, clear of any stand.
    pub fn token(look: &str, side: Option<Side>) -> Self {
        let name = format!("token-{look}");
        Self::plain(Kit::shipped().parts().find(|part| *part == name).unwrap_or("token"), side.unwrap_or(Side::First))
    }

    /// The same in a player's own colours, and with their flag if it carries one.
    pub fn wearing(self, mut livery: Livery) -> Self {
        livery.figures = None;
        Self { livery: Some(livery).filter(|&own| own != Livery::default()), ..self }
    }

    /// The name of the part that it is built from.
    pub fn name(self) -> &'static str {
        self.part
    }
}

/// Builds a model. It stands on `y = 0` and faces `-z`.
pub fn mesh(model: ModelId) -> Mesh {
    let (kit, livery) = (Kit::shipped(), model.livery.unwrap_or_default());
    let built = match (model.look.and_then(|look| Muster::shipped().looks.get(look)), model.plinth) {
        (Some(look), _) => look.build(kit, model.part, model.side, livery).map(washed),
        (None, Some(plinth)) => plinth.mesh(kit, &Palette::of(model.side), model.part),
        (None, None) => {
            let palette = model.country.map_or(Palette::of(model.side), |country| country.palette(kit));
            kit.build(model.part, &palette.flying(livery.flag))
        }
    };
    let mut mesh = built.unwrap_or_default();
    mesh.positions.iter_mut().for_each(|at| *at *= f32::from(model.size) / 100.0);
    mesh
}

/// Darkens a model toward its feet, as a painter's wash does, so that one rank stands out from the next.
fn washed(mut mesh: Mesh) -> Mesh {
    for (colour, at) in mesh.colours.iter_mut().zip(&mesh.positions) {
        let tone = 1.0 - WASH * (1.0 - at.y / WASH_HEIGHT).clamp(0.0, 1.0);
        *colour = colour.map(|channel| (f32::from(channel) * tone) as u8);
    }
    mesh
}
