//! The cloth, the grid's tiles and the terrain.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use sandtable_rules::{Cell, Grid, Table};
use sandtable_sheet::{self as sheet, Drawing};

use super::art::{self, Art};
use super::{DRESSING, Layer, Lens};
use crate::idle::Awake;
use crate::table::entities::{Costume, DressedAs, Tabletop, Terrain};

pub fn plugin(app: &mut App) {
    app.add_plugins(TilemapPlugin).add_systems(Update, (dress_table, lay_tiles).in_set(DRESSING));
}

/// The tilemap, and the density that its tiles were painted at.
#[derive(Component)]
struct Tiles(u32);

fn dress_table(
    mut commands: Commands,
    laid: Single<(Entity, &Tabletop), Changed<DressedAs>>,
    features: Query<(Entity, &Terrain)>,
) {
    let (tabletop, Tabletop(scenario)) = *laid;
    commands.spawn((
        Costume,
        Art(sheet::cloth(scenario)),
        Transform::from_translation(Layer::Cloth.at(Vec2::ZERO, 0.0)),
        ChildOf(tabletop),
    ));
    let patches = sheet::terrain(scenario);
    let count = patches.len() as f32;
    for (order, patch) in patches.into_iter().enumerate() {
        let feature = features.iter().find(|(_, terrain)| Some(terrain.0) == patch.feature);
        let place = Transform::from_translation(Layer::Terrain.at(patch.origin.into(), order as f32 / count));
        commands.spawn((Costume, Art(patch.drawing), place, ChildOf(feature.map_or(tabletop, |(feature, _)| feature))));
    }
}

/// How a table lies in a tilemap, whose rows count northward where ours count southward (T1).
struct Tiling {
    size: TilemapSize,
    kind: TilemapType,
    /// From one tile to the next, for tiles 1.0 apart.
    grid: Vec2,
}

impl Tiling {
    fn of(table: &Table) -> Self {
        let size = TilemapSize::new(table.columns().into(), table.rows().into());
        // Counted from the south, the rows that sit to the east (T2) are the odd ones only if the rows are odd in number.
        let rows = if table.rows() % 2 == 1 { HexCoordSystem::RowOdd } else { HexCoordSystem::RowEven };
        match table.grid() {
            Grid::Hex => Self { size, kind: TilemapType::Hexagon(rows), grid: Vec2::new(1.0, 2.0 / 3.0_f32.sqrt()) },
            _ => Self { size, kind: TilemapType::Square, grid: Vec2::ONE },
        }
    }

    fn tile(&self, cell: Cell) -> TilePos {
        TilePos::new(cell.column().into(), self.size.y - 1 - u32::from(cell.row()))
    }

    /// Where the tilemap itself puts a cell, in table units from its own origin.
    fn centre(&self, cell: Cell) -> Vec2 {
        let tile_size = TilemapTileSize::new(self.grid.x, self.grid.y);
        self.tile(cell).center_in_world(&self.size, &self.grid.into(), &tile_size, &self.kind, &TilemapAnchor::None)
    }
}

/// Tiles are painted again whenever the zoom has changed by enough to show. The tilemap never lets go of an image that
/// it has been given, so each is painted only once.
fn lay_tiles(
    mut commands: Commands,
    laid: Single<(Entity, &Tabletop)>,
    mut tiles: Query<(&mut Tiles, &mut TilemapTexture, &mut TilemapTileSize, &mut TilemapGridSize, &mut Transform)>,
    lens: Res<Lens>,
    (mut images, mut awake): (ResMut<Assets<Image>>, ResMut<Awake>),
    mut painted: Local<HashMap<(Drawing, u32), Handle<Image>>>,
) {
    let (tabletop, Tabletop(scenario)) = *laid;
    let density = (art::density(&lens) * 3 / 2).next_multiple_of(32);
    if scenario.table.size().is_some() || tiles.iter().any(|(tiles, ..)| tiles.0 == density) {
        return;
    }
    awake.stir();
    let (drawings, tiling) = (sheet::ground_tiles(scenario), Tiling::of(&scenario.table));
    let paint = |drawing: &Drawing| {
        let tile = painted.entry((drawing.clone(), density));
        tile.or_insert_with(|| images.add(art::image(art::print(drawing, density)))).clone()
    };
    let textures: Vec<_> = drawings.iter().map(paint).collect();
    let Some((drawing, image)) = drawings.first().zip(textures.first().and_then(|tile| images.get(tile))) else {
        return;
    };
    let tile_size = TilemapTileSize::from(image.size_f32());
    let pixel = Vec2::new(drawing.bounds().width / tile_size.x, drawing.bounds().height / tile_size.y);
    let origin = Layer::Tiles.at(Vec2::ZERO, 0.0) - tiling.centre(Cell::new(0, 0)).extend(0.0);
    let transform = Transform::from_translation(origin).with_scale(pixel.extend(1.0));
    let texture = TilemapTexture::Vector(textures);
    let grid_size = TilemapGridSize::from(tiling.grid / pixel);

    if let Ok(mut old) = tiles.single_mut() {
        (*old.0, *old.1, *old.2, *old.3, *old.4) = (Tiles(density), texture, tile_size, grid_size, transform);
        return;
    }
    let map = commands.spawn((Tiles(density), Costume, ChildOf(tabletop))).id();
    let mut storage = TileStorage::empty(tiling.size);
    for cell in scenario.table.cells() {
        let (position, texture_index) = (tiling.tile(cell), TileTextureIndex(sheet::ground_variant(cell) as u32));
        let tile = TileBundle { position, texture_index, tilemap_id: TilemapId(map), ..default() };
        storage.set(&position, commands.spawn((tile, ChildOf(map))).id());
    }
    let (size, map_type) = (tiling.size, tiling.kind);
    // One chunk, because the tilemap places further chunks without its scale.
    let render_settings = TilemapRenderSettings { render_chunk_size: size.into(), ..default() };
    commands.entity(map).insert(TilemapBundle {
        grid_size,
        size,
        storage,
        texture,
        tile_size,
        map_type,
        transform,
        render_settings,
        ..default()
    });
}

#[cfg(test)]
mod tests {
    use sandtable_rules::{Scenario, Shipped};

    use super::*;

    #[test]
    fn every_tile_lies_on_its_cell_whether_the_rows_are_odd_or_even_in_number() {
        let source = &Shipped::all()[0].scenario().source;
        for rows in [9, 10] {
            let scenario = Scenario::parse("table", &source.replace("rows = 9", &format!("rows = {rows}"))).unwrap();
            let tiling = Tiling::of(&scenario.table);
            assert_eq!(tiling.size.y, rows);
            for cell in scenario.table.cells() {
                let wanted = Layer::Tiles.at(scenario.table.centre(cell).into(), 0.0).truncate();
                assert!((tiling.centre(cell) - tiling.centre(Cell::new(0, 0))).distance(wanted) < 1e-4, "{cell}");
            }
        }
    }
}
