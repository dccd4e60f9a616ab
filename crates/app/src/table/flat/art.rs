//! Drawings as sprites, rasterised at the size that they have on the screen so that they stay sharp at any zoom.

use std::collections::{HashMap, HashSet};

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite::Anchor;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use sandtable_sheet::{Drawing, Raster};

use super::Lens;
use crate::Frame;
use crate::idle::Awake;
use crate::planner::Planner;
use crate::table::TableView;

/// A drawing wider than this many cells is slow to paint, and is not allowed to hold up the small ones.
const LARGE: f32 = 3.0;
/// The most pixels along a large drawing's longer side.
const LARGEST: f32 = 3600.0;
/// Prints that nothing shows are kept up to this many, since a counter or mark soon comes back.
const SPARE_PRINTS: usize = 200;

pub fn plugin(app: &mut App) {
    // The prints are left alone while the other view is shown, so that coming back is instant.
    let print =
        (collect_prints, order_prints, show_prints).chain().run_if(|lens: Res<Lens>| lens.view() == TableView::Flat);
    app.init_resource::<Prints>().add_systems(Update, print.after(Frame::Dress));
}

/// What an entity looks like. The entity's origin is the drawing's.
#[derive(Component, PartialEq)]
#[require(Sprite)]
pub struct Art(pub Drawing);

struct Print {
    image: Handle<Image>,
    density: u32,
}

type Batch = Task<Vec<(Drawing, u32, Raster)>>;

#[derive(Resource, Default)]
struct Prints {
    ready: HashMap<Drawing, Print>,
    /// Small drawings, then large ones.
    under_way: [Option<Batch>; 2],
}

/// Paints a drawing for the table.
///
/// SVG blends in sRGB and Bevy in linear light, which would wash out every shadow. So each translucent pixel gets the
/// alpha that gives, over ground of the usual lightness, what the artist saw.
pub fn print(drawing: &Drawing, density: u32) -> Raster {
    const GROUND: f32 = 0.74;
    let mut raster = drawing.raster(density as f32);
    for pixel in raster.rgba.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| (1..u8::MAX).contains(&pixel[3])) {
        let [red, green, blue, alpha] = pixel.map(|channel| f32::from(channel) / 255.0);
        let lightness = 0.3 * red + 0.6 * green + 0.1 * blue;
        let [ground, own, blend] = [GROUND, lightness, GROUND.lerp(lightness, alpha)].map(Srgba::gamma_function);
        if (own - ground).abs() > 0.01 {
            pixel[3] = ((blend - ground) / (own - ground) * 255.0).round() as u8;
        }
    }
    raster
}

pub fn image(raster: Raster) -> Image {
    let size = Extent3d { width: raster.width, height: raster.height, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, raster.rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}

/// Pixels to a table unit.
pub fn density(lens: &Lens) -> u32 {
    (lens.scale() * lens.pixels_per_point).ceil().max(4.0) as u32
}

fn longer_side(drawing: &Drawing) -> f32 {
    drawing.bounds().width.max(drawing.bounds().height)
}

/// Small art is painted at twice the screen's density. The sampler then averages four texels to a pixel wherever the
/// sprite lies, where at the screen's own density it would blur any sprite that is not on a whole pixel.
fn density_for(drawing: &Drawing, lens: &Lens) -> u32 {
    match longer_side(drawing) {
        side if side > LARGE => density(lens).min((LARGEST / side) as u32),
        _ => 2 * density(lens),
    }
}

fn collect_prints(mut prints: ResMut<Prints>, mut images: ResMut<Assets<Image>>, mut awake: ResMut<Awake>) {
    let Prints { ready, under_way } = &mut *prints;
    for slot in under_way {
        let Some(batch) = slot else { continue };
        awake.stir();
        if let Some(painted) = check_ready(batch) {
            *slot = None;
            ready.extend(
                painted
                    .into_iter()
                    .map(|(drawing, density, raster)| (drawing, Print { image: images.add(image(raster)), density })),
            );
        }
    }
}

/// A small drawing with no print at all is painted at once, so that a counter never blinks, and so is a river that is
/// being edited. The rest are painted off the main thread, while the old print is stretched.
fn order_prints(
    mut prints: ResMut<Prints>,
    shown: Query<&Art>,
    (lens, planner): (Res<Lens>, Option<Res<Planner>>),
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
) {
    let shown: HashSet<&Drawing> = shown.iter().map(|art| &art.0).collect();
    let has_room = prints.ready.len() < shown.len() + SPARE_PRINTS;
    prints.ready.retain(|drawing, _| shown.contains(drawing) || has_room && longer_side(drawing) <= LARGE);

    let mut wanted = [Vec::new(), Vec::new()];
    for drawing in shown {
        let (density, is_large) = (density_for(drawing, &lens), longer_side(drawing) > LARGE);
        match prints.ready.get(drawing) {
            Some(print) if print.density == density => {}
            None if !is_large || planner.as_ref().is_some_and(|planner| planner.is_painting()) => {
                let image = images.add(image(print(drawing, density)));
                prints.ready.insert(drawing.clone(), Print { image, density });
            }
            _ => wanted[usize::from(is_large)].push((drawing.clone(), density)),
        }
    }
    for (slot, wanted) in
        prints.under_way.iter_mut().zip(wanted).filter(|(slot, wanted)| slot.is_none() && !wanted.is_empty())
    {
        let paint = |(drawing, density): (Drawing, u32)| {
            let raster = print(&drawing, density);
            (drawing, density, raster)
        };
        *slot = Some(AsyncComputeTaskPool::get().spawn(async move { wanted.into_iter().map(paint).collect() }));
        awake.stir();
    }
}

fn show_prints(prints: Res<Prints>, mut sprites: Query<(&Art, &mut Sprite, &mut Anchor)>) {
    for (Art(drawing), mut sprite, mut anchor) in &mut sprites {
        let Some(print) = prints.ready.get(drawing) else {
            sprite.custom_size = Some(Vec2::ZERO);
            continue;
        };
        if sprite.image != print.image {
            let bounds = drawing.bounds();
            sprite.image = print.image.clone();
            sprite.custom_size = Some(Vec2::new(bounds.width, bounds.height));
            *anchor = Anchor(Vec2::new(-bounds.x / bounds.width - 0.5, bounds.y / bounds.height + 0.5));
        }
    }
}
