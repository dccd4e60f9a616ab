//! Draws a contact sheet of parts, each from the front for the first side and from behind for the second.
//!
//! `cargo run -p sandtable-models --example preview -- sheet.png tank 'house-*'`
//!
//! Given a shipped scenario's id or a scenario file instead, it draws the table.

mod picture;
mod table;

use std::error::Error;

use glam::Affine3A;
use sandtable_models::{Kit, Palette};
use sandtable_rules::{Scenario, Shipped, Side};

use crate::picture::{Camera, Picture};

const CLOTH: [u8; 3] = [122, 142, 84];
const SHEET_WIDTH: usize = 1800;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (path, patterns) = arguments.split_first().ok_or("name a PNG file to write, and then some parts")?;
    let kit = Kit::read().map_err(|error| error.to_string())?;
    if let [name] = patterns
        && let Some(scenario) = Shipped::find(name).map(Shipped::scenario).or(Scenario::load(name.as_ref()).ok())
    {
        return table::table(&scenario).save(path);
    }
    let parts: Vec<_> = patterns.iter().flat_map(|pattern| kit.parts().filter(|part| fits(pattern, part))).collect();
    contact_sheet(&kit, &parts)?.save(path)
}

fn fits(pattern: &str, name: &str) -> bool {
    pattern.split_once('*').map_or(pattern == name, |(start, end)| name.starts_with(start) && name.ends_with(end))
}

fn contact_sheet(kit: &Kit, parts: &[&str]) -> Result<Picture, Box<dyn Error>> {
    let columns = 2 * ((parts.len() as f32 * 0.7).sqrt().ceil() as usize).max(2);
    let size = SHEET_WIDTH / columns;
    let mut picture = Picture::new(SHEET_WIDTH, (2 * parts.len()).div_ceil(columns) * size, CLOTH);
    for (index, part) in parts.iter().enumerate() {
        for (side, turn) in [(Side::First, 2.5), (Side::Second, -1.0)] {
            let mesh = kit.build(part, &Palette::of(side))?;
            let (least, most) = mesh.bounds();
            let (seat, place) = (2 * index + side.index(), Affine3A::from_rotation_y(turn));
            let camera = Camera {
                target: place.transform_point3(least.midpoint(most)),
                bearing: 0.0,
                elevation: 25.0,
                zoom: size as f32 / least.distance(most),
                frame: [seat % columns * size, seat / columns * size, size, size],
            };
            picture.draw(&camera, &mesh, place);
            if side == Side::First {
                println!("{part}: {} triangles", mesh.triangles());
            }
        }
    }
    Ok(picture)
}
