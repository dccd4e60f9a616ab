//! Draws the stands of both sides face to face, as a player sees them.
//!
//! The arguments are a PNG file to write, the width of a cell in pixels, and some looks, or none for all of them. A
//! look may have markers: `cargo run -p sandtable-models --example parade -- parade.png 200 tank militia+column`
//!
//! An argument such as `coat=scarlet` or `figures=12` is given to both sides, as in a scenario.

#[path = "preview/picture.rs"]
mod picture;

use std::error::Error;

use glam::{Affine3A, Quat, Vec3};
use sandtable_models::{Mesh, Stand, looks, mesh, stand};
use sandtable_rules::internal::{Arm, Draft, Measure, Part, Value};
use sandtable_rules::{Battle, Shipped, Side};

use crate::picture::{Camera, Picture};

const CLOTH: [u8; 3] = [190, 196, 132];
const SHEET_WIDTH: usize = 1400;
/// The least room for one stand, and the least gap between two.
const ROOM: Vec3 = Vec3::new(0.8, 0.0, 0.75);
const GAP: f32 = 0.25;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, zoom, wanted @ ..] = &arguments[..] else { return Err("name a PNG file and a cell's width".into()) };
    let zoom = zoom.parse::<usize>()?.clamp(20, SHEET_WIDTH / 2);
    let (keys, wanted): (Vec<_>, Vec<_>) = wanted.iter().partition(|word| word.contains('='));
    let wanted: Vec<&str> = match &wanted[..] {
        [] => looks().map(|look| look as &str).collect(),
        some => some.iter().map(|name| name.as_str()).collect(),
    };
    let scenario = Shipped::all().into_iter().next().ok_or("there is no scenario")?.scenario();
    let mut draft = Draft::of(&scenario);
    for (key, value) in keys.iter().filter_map(|word| word.split_once('=')) {
        let value = value.parse::<u16>().map_or(value.into(), Value::from);
        Side::BOTH.into_iter().try_for_each(|side| draft.set(Part::side(side), key, Some(value.clone())))?;
    }
    let scenario = draft.scenario()?;
    let figures = |arm: Arm| draft.get(Part::side(Side::First), arm.key())?.number().map(|count| count as u8);
    let mut piece = Battle::new(scenario.clone()).view(Side::First).pieces.swap_remove(0);
    let mut pairs = Vec::new();
    for name in &wanted {
        let mut words = name.split('+');
        let word = words.next();
        piece.look = looks().find(|&look| Some(look) == word).ok_or(format!("there is no look `{name}`"))?;
        piece.markers = words.map(String::from).collect();
        pairs.push([Side::First, Side::Second].map(|side| {
            (piece.side, piece.livery) = (side, scenario.sides[side].livery);
            piece.livery.figures = Arm::of(piece.look).and_then(figures);
            stand(&piece, Measure::Hits)
        }));
    }
    let room = pairs.iter().map(|[stand, _]| 2.0 * mesh(stand.base).bounds().1).fold(ROOM, Vec3::max) + GAP;
    let berth = room * Vec3::new(1.0, 0.0, 2.2);

    let columns = ((SHEET_WIDTH as f32 * 0.82 / zoom as f32 / berth.x) as usize).max(1);
    let rows = wanted.len().div_ceil(columns);
    let height = ((rows as f32 * berth.z * 0.76 + 0.6) * zoom as f32) as usize;
    let target = berth * Vec3::new(columns as f32 - 1.0, 0.0, rows as f32 - 1.0) * Vec3::new(0.5, 0.0, 0.6);
    let camera =
        Camera { target, bearing: 0.0, elevation: 45.0, zoom: zoom as f32, frame: [0, 0, SHEET_WIDTH, height] };
    let mut picture = Picture::new(SHEET_WIDTH, height, CLOTH);
    for (index, pair) in pairs.iter().enumerate() {
        let middle = berth * Vec3::new((index % columns) as f32, 0.0, (index / columns) as f32);
        for (stand, (z, turn)) in pair.iter().zip([(0.5, 0.0), (-0.5, std::f32::consts::PI)]) {
            let place = Affine3A::from_rotation_translation(Quat::from_rotation_y(turn), middle + Vec3::Z * z * room);
            picture.draw(&camera, &assembled(stand, place), Affine3A::IDENTITY);
        }
    }
    picture.save(path)
}

fn assembled(stand: &Stand, place: Affine3A) -> Mesh {
    let mut whole = Mesh::default();
    whole.add(&mesh(stand.base), place);
    stand.models.iter().for_each(|placed| whole.add(&mesh(placed.model), place * placed.transform()));
    whole
}
