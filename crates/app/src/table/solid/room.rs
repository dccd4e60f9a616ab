//! What lies beyond the table: a pool of lamplight on the floor or, for a soldier, the sky.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::paint::Paints;
use super::{DRESSING, meshes, shown_if};
use crate::table::entities::{Costume, DressedAs};
use crate::table::{Lens, rect};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (furnish, look_about).chain().in_set(DRESSING));
}

#[derive(Component, PartialEq)]
#[require(Costume, NotShadowCaster)]
enum Backdrop {
    Floor,
    Sky,
}

fn furnish(
    mut commands: Commands,
    tabletop: Single<Entity, Changed<DressedAs>>,
    (lens, paints, night): (Res<Lens>, Res<Paints>, Res<ClearColor>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Some((_, landscape)) = lens.solid() else { return };
    let (cloth, colour) = (rect(landscape.bounds), |red, green, blue| Color::srgb_u8(red, green, blue).to_linear());
    let floor = [(0.0, 0.0, colour(30, 23, 17)), (0.45, 0.0, colour(58, 44, 31)), (1.25, 0.0, night.0.to_linear())];
    let haze = colour(226, 222, 204);
    let sky = [
        (0.0, -1.0, haze),
        (4.0, 0.0, haze),
        (3.9, 0.5, colour(170, 196, 214)),
        (3.0, 2.0, colour(112, 152, 196)),
        (0.0, 3.0, colour(96, 136, 188)),
    ];
    for (backdrop, rings, level) in
        [(Backdrop::Floor, &floor[..], landscape.table.bounds().0.y), (Backdrop::Sky, &sky, 0.0)]
    {
        let place = Transform::from_xyz(cloth.center().x, level, cloth.center().y)
            .with_scale(Vec3::splat(cloth.size().length()));
        let mesh = Mesh3d(meshes.add(meshes::rings(rings, 32)));
        commands.spawn((backdrop, mesh, MeshMaterial3d(paints.scenery.clone()), place, ChildOf(*tabletop)));
    }
}

fn look_about(lens: Res<Lens>, mut backdrops: Query<(&Backdrop, &mut Visibility)>) {
    for (backdrop, mut visibility) in &mut backdrops {
        visibility.set_if_neq(shown_if((*backdrop == Backdrop::Sky) == lens.is_stooping()));
    }
}
