//! The 3D table before any piece is put on it: its ground, its scenery and its woodwork.

mod bridge;
mod cells;
mod flock;
mod footprint;
mod free;
mod joinery;
mod layout;
mod lie;
mod relief;
mod setting;
mod shadows;
mod stock;
mod surface;

use glam::{Affine3A, Quat, Vec2, Vec3};
use sandtable_rules::{Cell, Scenario};
use sandtable_sheet::{Bounds, Drawing, Raster};

use self::bridge::{Deck, Decks};
use self::cells::Cells;
use self::free::{Land, Scatter};
use self::lie::Lie;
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
/// The greatest gradient that a base is tilted to.
const STEEPEST_BASE: f32 = 0.5;

/// A scenario's table. The same scenario always gives the same one.
pub struct Landscape {
    /// The cloth, whose `y` is `z` in space.
    pub bounds: Bounds,
    /// White, with smooth normals. [`Self::picture`] is draped on it by position.
    pub ground: Mesh,
    /// The rail round the cloth, and the apron and legs under it. On a free table it has the buildings and the
    /// railways too, which are made to measure.
    pub table: Mesh,
    pub scenery: Vec<Scenery>,
    cloth: Drawing,
    buildings: Mesh,
    lie: Box<dyn Lie>,
    surface: Surface,
    decks: Decks,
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
    /// It is lifted off while a piece stands in this cell or, on a free table, while a base covers its place.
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
        let cloth = sandtable_sheet::ground(scenario);
        let shares = (Cells::of(&scenario.table).count() as f32 / USUAL_CELLS).clamp(1.0, MOST_SHARES);
        let [ground, scenery] = [GROUND_TRIANGLES, SCENERY_TRIANGLES].map(|usual| (usual * shares) as usize);
        if let Some(land) = Land::of(scenario) {
            let (surface, bridges) = (Surface::over(&land, cloth.bounds(), ground), land.bridges());
            let scenery = Scatter::new(scenario, &land, &surface).finish(&bridges, scenery);
            let decks = Decks::of(bridges.into_iter().map(|(_, deck)| deck));
            let [buildings, rails] = free::works(scenario, &land, &surface, |at| decks.over(at, &surface));
            let mut landscape = Self::laid(scenario, cloth, Box::new(land), surface, decks);
            [&buildings, &rails].into_iter().for_each(|mesh| landscape.table.add(mesh, Affine3A::IDENTITY));
            return Self { scenery, buildings, ..landscape };
        }
        let relief = Relief::of(scenario);
        let bridges: Vec<Deck> = relief.survey.bridges.iter().filter_map(|bridge| Deck::of(bridge, &relief)).collect();
        let surface = Surface::over(&relief, cloth.bounds(), ground);
        let scenery = Setting::new(scenario, &relief, &surface).finish(&bridges, scenery);
        Self { scenery, ..Self::laid(scenario, cloth, Box::new(relief), surface, Decks::of(bridges)) }
    }

    /// With nothing standing on it.
    fn laid(scenario: &Scenario, cloth: Drawing, lie: Box<dyn Lie>, surface: Surface, decks: Decks) -> Self {
        let (bounds, ground) = (cloth.bounds(), surface.mesh(&*lie));
        let table = joinery::table(bounds, scenario.cell_size);
        Self { bounds, ground, table, scenery: Vec::new(), buildings: Mesh::default(), cloth, lie, surface, decks }
    }

    /// The surface that pieces and marks lie on: the ground, the water or the deck of a bridge.
    pub fn height(&self, x: f32, z: f32) -> f32 {
        self.decks.over(Vec2::new(x, z), &self.surface)
    }

    /// Where a base on a free table comes to rest: tilted with the ground under it, and clear of the highest of that.
    /// `size` is its width and its depth, and `turn` is in radians, counter-clockwise as seen from above.
    pub fn rest(&self, centre: Vec2, size: Vec2, turn: f32) -> Affine3A {
        let way = Vec2::from_angle(-turn);
        let samples = [0u8, 1, 2, 3, 4, 5, 6, 7, 8].map(|nth| {
            let offset = way.rotate((Vec2::new(f32::from(nth % 3), f32::from(nth / 3)) - 1.0) * size * 0.45);
            (offset, self.height(centre.x + offset.x, centre.y + offset.y))
        });
        let along = |axis: Vec2| {
            let moment: f32 = samples.iter().map(|(offset, height)| offset.dot(axis) * height).sum();
            axis * moment / samples.iter().map(|(offset, _)| offset.dot(axis).powi(2)).sum::<f32>().max(1e-6)
        };
        let gradient = (along(way) + along(way.perp())).clamp_length_max(STEEPEST_BASE);
        let height = samples.iter().map(|(offset, height)| height - offset.dot(gradient)).fold(f32::MIN, f32::max);
        let tilt = Quat::from_rotation_arc(Vec3::Y, Vec3::new(-gradient.x, 1.0, -gradient.y).normalize());
        Affine3A::from_rotation_translation(tilt * Quat::from_rotation_y(turn), Vec3::new(centre.x, height, centre.y))
    }

    /// The cloth from above, covering [`Self::bounds`] with so many pixels to a cell, or fewer if it is huge. In place
    /// of alpha is how much of the [`SUN`] gets past the scenery that does not make way: 255 in the open.
    pub fn picture(&self, density: f32) -> Raster {
        let mut picture = self.cloth.raster(density);
        flock::scatter(&*self.lie, &self.surface, self.bounds, &mut picture);
        shadows::cast(&self.scenery, &self.buildings, self.bounds, &mut picture);
        picture
    }
}
