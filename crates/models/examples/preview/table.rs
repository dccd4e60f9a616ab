//! A scenario's table as it is set out: from the south seat, and then close up on two parts of it.

use std::sync::Arc;

use glam::{Affine3A, Mat3, Vec2, Vec3};
use sandtable_models::{Landscape, Mesh, Scenery, free_stand, mesh, stand};
use sandtable_rules::{Battle, Edge, PieceView, Place, Role, Scenario, Side};

use crate::picture::{Camera, Picture, lit};

const ROOM: [u8; 3] = [40, 38, 38];
const SIGHTS: [&str; 6] = ["town", "buildings", "fortification", "bridge", "ruins", "railway"];
const DENSITY: f32 = 128.0;

pub fn table(scenario: &Arc<Scenario>) -> Picture {
    let landscape = Landscape::of(scenario);
    let (bounds, cloth) = (landscape.bounds, landscape.picture(DENSITY));
    let pieces = Battle::new(scenario.clone()).view(Side::First).pieces;
    let mut things = troops(scenario, &landscape, &pieces);
    let standing = landscape.scenery.iter().filter(|thing| !pieces.iter().any(|piece| lifts(scenario, piece, thing)));
    standing.for_each(|thing| things.add(&mesh(thing.model), thing.place()));
    things.add(&landscape.table, Affine3A::IDENTITY);
    let triangles: usize = landscape.scenery.iter().map(|thing| mesh(thing.model).triangles()).sum();
    println!("{}: {} triangles of ground, {triangles} of scenery", scenario.title, landscape.ground.triangles());
    let texel = |at: Vec3| {
        let x = (((at.x - bounds.x) / bounds.width * cloth.width as f32) as u32).min(cloth.width - 1);
        let y = (((at.z - bounds.y) / bounds.height * cloth.height as f32) as u32).min(cloth.height - 1);
        std::array::from_fn(|channel| cloth.rgba[(y * cloth.width + x) as usize * 4 + channel])
    };
    let spot = |east: f32, south: f32| Vec3::new(bounds.x + east * bounds.width, 0.0, bounds.y + south * bounds.height);
    let landmarks = scenario.terrain.iter().filter(|feature| SIGHTS.contains(&feature.kind.word));
    let mut sights = landmarks
        .filter_map(|feature| feature.cells.get(feature.cells.len() / 2))
        .map(|&cell| scenario.table.centre(cell))
        .map(|[x, z]| Vec3::new(x, 0.1, z));
    let [first, last] = [sights.next(), sights.next_back()].map(|sight| sight.unwrap_or(spot(0.5, 0.5)));
    let whole = (1450.0 / (bounds.width + 1.0)).min(1050.0 / (bounds.height + 1.0));
    let mut picture = Picture::new(1800, 1600, ROOM);
    for camera in [
        Camera { target: spot(0.5, 0.57), bearing: 0.0, elevation: 46.0, zoom: whole, frame: [0, 0, 1800, 1000] },
        Camera { target: first, bearing: -25.0, elevation: 35.0, zoom: 250.0, frame: [0, 1000, 898, 600] },
        Camera { target: last, bearing: 150.0, elevation: 35.0, zoom: 250.0, frame: [902, 1000, 898, 600] },
    ] {
        drape(&mut picture, &camera, &landscape.ground, texel);
        picture.draw(&camera, &things, Affine3A::IDENTITY);
    }
    picture
}

/// Draws the ground, with a colour and a share of sunlight for each place on it.
fn drape(picture: &mut Picture, camera: &Camera, mesh: &Mesh, texel: impl Fn(Vec3) -> [u8; 4] + Copy) {
    picture.cover(camera, mesh, Affine3A::IDENTITY, |[a, b, c]| {
        let [places, normals] = [&mesh.positions, &mesh.normals].map(|all| Mat3::from_cols(all[a], all[b], all[c]));
        move |share| {
            let [colour @ .., sunlight] = texel(places * share);
            lit(colour, normals * share, f32::from(sunlight) / 255.0)
        }
    });
}

/// Whether a thing makes way for a piece.
fn lifts(scenario: &Scenario, piece: &PieceView, thing: &Scenery) -> bool {
    thing.makes_way.is_some_and(|cell| match (piece.place, piece.footprint) {
        (Place::Posed(pose), Some(base)) => base.covers(pose, scenario.table.measured([thing.at.x, thing.at.z])),
        _ => piece.role != Role::Leader && piece.place.cell() == Some(cell),
    })
}

/// The units that start on the table.
fn troops(scenario: &Scenario, landscape: &Landscape, pieces: &[PieceView]) -> Mesh {
    let (mut troops, table, measure) = (Mesh::default(), &scenario.table, scenario.rules.measure);
    for piece in pieces {
        let (stand, place) = if let (Place::Posed(pose), Some(base)) = (piece.place, piece.footprint) {
            let size = Vec2::from(table.drawn(base.size())) - Vec2::from(table.drawn([0.0; 2]));
            let place =
                landscape.rest(table.drawn(base.centre(pose)).into(), size, -pose.degrees().to_radians() as f32);
            (free_stand(piece, measure, base.size()[0] as f32 / size.x), place)
        } else if let Some(cell) = piece.place.cell().filter(|_| piece.role != Role::Leader) {
            let [x, z] = table.centre(cell);
            let turn = if scenario.sides[piece.side].edge == Edge::North { std::f32::consts::PI } else { 0.0 };
            let at = Affine3A::from_translation(Vec3::new(x, landscape.height(x, z), z));
            (stand(piece, measure), at * Affine3A::from_rotation_y(turn))
        } else {
            continue;
        };
        troops.add(&mesh(stand.base), place);
        stand.models.iter().for_each(|model| troops.add(&mesh(model.model), place * model.transform()));
    }
    troops
}
