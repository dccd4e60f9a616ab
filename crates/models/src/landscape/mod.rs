//! The 3D table before any piece is put on it: its ground, its scenery and its woodwork.

mod bridge;
mod cells;
mod flock;
mod footprint;
mod joinery;
mod layout;
mod relief;
mod setting;
mod shadows;
mod stock;
mod surface;

use glam::{Affine3A, Quat, Vec2, Vec3};
use rustc_hash::FxHashMap;
use sandtable_rules::{Cell, Scenario};
use sandtable_sheet::{Bounds, Drawing, Raster};

use self::bridge::Deck;
use self::relief::Relief;
use self::setting::Setting;
pub(crate) use self::stock::Country;
use self::surface::Surface;
use crate::{Mesh, ModelId};

/// The direction toward the light: south-west, and 50 degrees up.
pub const SUN: Vec3 = Vec3::new(-0.454_519, 0.766_044, 0.454_519);

/// The triangles allowed on a table of up to `USUAL_CELLS`. A larger one gets more, up to `MOST_SHARES` times as many.
const GROUND_TRIANGLES: f32 = 14_000.0;
const SCENERY_TRIANGLES: f32 = 24_000.0;
const USUAL_CELLS: f32 = 384.0;
const MOST_SHARES: f32 = 12.0;

/// A scenario's table. The same scenario always gives the same one.
pub struct Landscape {
    /// The cloth, whose `y` is `z` in space.
    pub bounds: Bounds,
    /// White, with smooth normals. [`Self::picture`] is draped on it by position.
    pub ground: Mesh,
    /// The rail round the cloth, and the apron and legs under it.
    pub table: Mesh,
    pub scenery: Vec<Scenery>,
    cloth: Drawing,
    relief: Relief,
    surface: Surface,
    /// Filed under every cell that they reach into.
    decks: FxHashMap<Cell, Vec<Deck>>,
}

/// One thing that stands on the ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenery {
    pub model: ModelId,
    pub at: Vec3,
    /// In radians, counter-clockwise as seen from above.
    pub turn: f32,
    /// Along the model's own axes: a wall or a bridge is stretched to length.
    pub scale: Vec3,
    /// Its place in the scenario's terrain.
    pub feature: Option<usize>,
    /// It is lifted off while a piece stands in this cell.
    pub makes_way: Option<Cell>,
}

impl Scenery {
    pub fn place(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, Quat::from_rotation_y(self.turn), self.at)
    }
}

impl Landscape {
    /// The flat top of the rail, which starts at [`Self::bounds`].
    pub const RAIL_WIDTH: f32 = 0.5;
    pub const RAIL_HEIGHT: f32 = 0.04;

    pub fn of(scenario: &Scenario) -> Self {
        let (cloth, relief) = (sandtable_sheet::ground(scenario), Relief::of(scenario));
        let bounds = cloth.bounds();
        let shares = (relief.cells.count() as f32 / USUAL_CELLS).clamp(1.0, MOST_SHARES);
        let bridges: Vec<Deck> = relief.survey.bridges.iter().filter_map(|bridge| Deck::of(bridge, &relief)).collect();
        let mut decks = FxHashMap::<_, Vec<_>>::default();
        for deck in &bridges {
            let around = scenario.table.neighbours(deck.cell).iter().chain([&deck.cell]);
            around.for_each(|&cell| decks.entry(cell).or_default().push(*deck));
        }
        let surface = Surface::over(&relief, bounds, (GROUND_TRIANGLES * shares) as usize);
        Self {
            ground: surface.mesh(&relief),
            table: joinery::table(bounds, scenario.cell_size),
            scenery: Setting::new(scenario, &relief, &surface).finish(&bridges, (SCENERY_TRIANGLES * shares) as usize),
            bounds,
            cloth,
            relief,
            surface,
            decks,
        }
    }

    /// The surface that pieces and marks lie on: the ground, the water or the deck of a bridge.
    pub fn height(&self, x: f32, z: f32) -> f32 {
        let place = Vec2::new(x, z);
        let decks = self.relief.cells.at(place).and_then(|cell| self.decks.get(&cell)).into_iter().flatten();
        decks.filter_map(|deck| deck.height(place)).fold(self.surface.height(place), f32::max)
    }

    /// The cloth from above, covering [`Self::bounds`] with so many pixels to a cell, or fewer if it is huge. In place
    /// of alpha is how much of the [`SUN`] gets past the scenery that does not make way: 255 in the open.
    pub fn picture(&self, density: f32) -> Raster {
        let mut picture = self.cloth.raster(density);
        flock::scatter(&self.relief, &self.surface, self.bounds, &mut picture);
        shadows::cast(&self.scenery, self.bounds, &mut picture);
        picture
    }
}
